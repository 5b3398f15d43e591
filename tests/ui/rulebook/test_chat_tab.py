import threading

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox
from support.imports import SNAILS, saved
from support.reading import highlighted, named, open_reader, press
from support.waiting import until

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.rulebook.semantic.models import DEFAULT_MODEL
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.conversations import open_conversation
from rulespal_desktop.ui.rulebook.chat.meaning import ModelDialog
from rulespal_desktop.ui.rulebook.chat.transcript import ConversationModel
from rulespal_desktop.ui.services.rulebooks import answerer


async def ask(chat, question):
    before = len(chat.model.rows)
    chat.field.setText(question)
    QTest.keyClick(chat.field, Qt.Key.Key_Return)
    await until(lambda: len(chat.model.rows) > before and named(chat, "open-passage"))
    return chat.model.rows[-1]


def test_an_answer_is_one_click_from_its_sentence_in_the_edition_of_the_question(window, run_async):
    async def test():
        reader = open_reader(window, "koettel-alarm", tab="chat")
        best = (await ask(reader.chat, "Wer fängt an?")).passages[0]
        assert len(named(reader.chat, "passage")) == 3
        QTest.keyClick(reader.chat.field, Qt.Key.Key_Backtab)
        assert reader.focusWidget() is named(reader.chat, "suggestion")[-1]
        press(reader.chat, "open-passage")
        assert reader.state.language == "de"
        assert highlighted(reader.rulebook.page) == [best.text[slice(*best.sentence)]]
        assert reader.rulebook.isVisible()

    run_async(test())


def test_a_suggestion_is_asked_and_the_conversation_is_kept_until_cleared(window, run_async, folders):
    async def test():
        chat = open_reader(window, "koettel-alarm", tab="chat").chat
        question = (await until(lambda: named(chat, "suggestion")))[0].caption
        press(chat, "suggestion")
        await until(lambda: chat.model.rows)
        assert not open_reader(window, "schattenwald", tab="chat").chat.model.rows
        chat = open_reader(window, "koettel-alarm", tab="chat").chat
        assert [answer.question for answer in chat.model.rows] == [question]
        await until(lambda: open_conversation(folders, "koettel-alarm").content.answers)
        press(chat, "clear-conversation")
        box = chat.findChild(QMessageBox)
        next(button for button in box.buttons() if button.text() == "Clear").click()
        assert not named(chat, "passage")
        await until(lambda: not open_conversation(folders, "koettel-alarm").content.answers)

    run_async(test())


def test_the_chat_keeps_a_spoiler_back_until_asked(window, run_async):
    async def test():
        reader = open_reader(window, tab="chat")
        answer = await ask(reader.chat, "Where does the fog sheet go in the forest box?")
        assert not {passage.section for passage in answer.passages} & reader.state.folded
        press(reader.chat, "unfold-answer")
        await until(lambda: len(reader.chat.model.rows) == 2)
        assert reader.chat.model.rows[1].passages[0].section == "the-fog"
        reader.tools.fold.trigger()
        assert "The Fog" not in [way.caption for way in named(reader.chat, "open-passage")]

    run_async(test())


def test_typed_and_imported_markup_stays_text(window, run_async, tmp_path):
    source = '<i>Snails</i>\n\nSETUP\n\nPut the <img src="leaf.png"> snail down.\n\nEND\n\nStop now.'
    entry = import_file(window.services.rulebooks.library, saved(tmp_path, "a.txt", source)).entry

    async def shown():
        chat = open_reader(window, entry.id, tab="chat").chat
        await ask(chat, "<img src=x> where is the snail put?")
        return [label for label in chat.findChildren(QLabel) if "img" in label.text()]

    labels = run_async(shown())
    assert len(labels) >= 2
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText or "<img" not in label.text() for label in labels
    )


def test_matching_by_meaning_is_opt_in_and_can_be_called_off(window, run_async, tmp_path, monkeypatch):
    entry = import_file(window.services.rulebooks.library, saved(tmp_path, "a.md", SNAILS)).entry
    sources, stopped = [], threading.Event()

    def endless_download(source, cache, progress):
        sources.append(source)
        try:
            while not stopped.wait(0.01):
                progress(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr(answerer, "fetch_model", endless_download)

    async def test():
        chat = open_reader(window, entry.id, tab="chat").chat
        press(chat, "by-meaning")
        await ask(chat, "Who wins?")
        assert sources == []
        chat.findChild(ModelDialog).accept()
        await until(lambda: chat.meaning.progress.value() == 40)
        assert (await ask(chat, "Where do we place the snails?")).passages[0].section == "setup"
        press(chat, "by-meaning")
        await until(stopped.is_set)
        assert sources == [DEFAULT_MODEL]
        assert not chat.meaning.progress.isVisible()
        assert not window.services.rulebooks.reading_store.book(entry.id).by_meaning

    run_async(test())


def test_the_oldest_answer_makes_room_without_touching_the_others(qtbot, qtmodeltester):
    model, answers = ConversationModel(), [Answer(question, "en") for question in "abcd"]
    model.show_answers(answers[:3])
    with qtbot.assertNotEmitted(model.dataChanged):
        model.show_answers(answers[1:])
    assert model.rows == answers[1:]
    qtmodeltester.check(model)
