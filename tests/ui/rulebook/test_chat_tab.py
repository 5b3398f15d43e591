import sys
import threading

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QLabel, QMessageBox
from shiboken6 import isValid
from support.imports import saved
from support.models import write_model
from support.reading import highlighted, named, open_reader, press
from support.rulebooks import HARBOUR
from support.waiting import until

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.rulebook.semantic.embedder import Embedder
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.storage.conversations import open_conversation
from rulespal_desktop.storage.notes import open_notes
from rulespal_desktop.ui.rulebook.book_menu import BookMenu
from rulespal_desktop.ui.rulebook.chat.house_rule import HouseRuleDialog
from rulespal_desktop.ui.rulebook.chat.meaning import MeaningSettings
from rulespal_desktop.ui.rulebook.chat.session import ConversationModel
from rulespal_desktop.ui.services.launch import RuleLink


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
        assert len(named(reader.chat, "passage")) == 5
        QTest.keyClick(reader.chat.field, Qt.Key.Key_Backtab)
        assert reader.focusWidget() is named(reader.chat, "suggestion")[-1]
        press(reader.chat, "open-passage")
        assert reader.state.language == "de"
        assert highlighted(reader.rulebook.page) == [best.text[slice(*best.sentence)]]
        assert reader.rulebook.isVisible()

    run_async(test())


def test_an_answer_from_the_guide_opens_it_and_the_games_conversation_stays(window, run_async):
    async def test():
        reader = open_reader(window, "koettel-alarm", tab="chat")
        answer = await ask(reader.chat, "Can I sweep with the keyboard?")
        press(reader.chat, "open-passage")
        assert (reader.state.book.id, reader.tabs["rulebook"].accessibleName()) == ("guide", "Guide")
        assert highlighted(reader.rulebook.page)[0].startswith("On the keyboard")
        reader.show_tab("chat")
        assert list(reader.chat.model.rows) == [answer]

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


def add_book(window, tmp_path, text=HARBOUR):
    rulebooks = window.services.rulebooks
    entry = import_file(rulebooks.library, saved(tmp_path, "a.md", text)).entry
    rulebooks.refresh()
    return entry.id


def agree(parent, verb):
    box = next(box for box in parent.findChildren(QMessageBox) if box.isVisible())
    next(button for button in box.buttons() if button.text().startswith(verb)).click()


def test_the_models_come_after_one_consent_with_progress_cancel_and_resume(window, run_async, tmp_path, hub):
    book, models = add_book(window, tmp_path), window.services.rulebooks.meaning

    async def test():
        chat = open_reader(window, book, tab="chat").chat
        press(chat, "by-meaning")
        assert "MB" in chat.findChild(QMessageBox).text()
        await ask(chat, "Who wins?")
        assert hub.requests == []
        hub.flowing.clear()
        agree(chat, "Download")
        await until(lambda: chat.meaning.progress.bar.value() > 20)
        assert len((await ask(chat, "Where does the lighthouse go?")).passages) == 1
        press(chat, "cancel-meaning")
        await until(lambda: not models._jobs)
        assert (chat.meaning.button.text(), models.is_on()) == ("Resume the download", False)
        hub.flowing.set()
        press(chat, "by-meaning")
        await until(lambda: len(chat.model.rows[-1].passages) == 4)
        assert hub.requests[1][1] > 0

        settings = MeaningSettings(models)
        settings.setParent(window)
        settings.show()
        assert settings.space.text() == "The models take 1 MB."
        press(settings, "free-models")
        agree(settings, "Remove")
        await until(lambda: settings.space.text().startswith("No models"))
        assert chat.meaning.button.text() == "Match by meaning…"

    run_async(test())


def test_the_word_match_shows_at_once_and_the_one_by_meaning_takes_its_place(
    window, run_async, tmp_path, monkeypatch
):
    """With a model that was chosen for this book, as version 1 let the user do."""
    book, store, may_read = (
        add_book(window, tmp_path),
        window.services.rulebooks.reading_store,
        threading.Event(),
    )
    store.update(model=str(write_model(tmp_path / "tiny")))
    store.update_book(book, by_meaning=True)
    embed = Embedder.embed
    monkeypatch.setattr(Embedder, "embed", lambda *given: may_read.wait(30) and embed(*given))

    async def test():
        chat = open_reader(window, book, tab="chat").chat
        assert (await ask(chat, "lighthouse gale")).passages[0].section == "setup"
        may_read.set()
        await until(lambda: [card.passage.section for card in named(chat, "passage")[:1]] == ["your-turn"])
        assert len(store.conversation(book).answers) == 1

    run_async(test())


def test_a_pin_and_a_house_rule_come_first_and_outlast_the_conversation(window, run_async, tmp_path, folders):
    book = add_book(window, tmp_path)

    async def test():
        chat = open_reader(window, book, tab="chat").chat
        second = (await ask(chat, "What happens to a crate?")).passages[1]
        named(chat, "pin-passage")[1].click()
        await until(lambda: chat.model.rows[0].passages[0].pinned and named(chat, "add-house-rule"))
        press(chat, "add-house-rule")
        dialog = await until(lambda: chat.findChild(HouseRuleDialog))
        dialog.editor.setPlainText("<b>Crates</b> float.")
        dialog.accept()
        await until(lambda: named(chat, "house-rule"))
        chat.session.clear()
        answer = await ask(chat, "what happens to crates")
        assert (answer.passages[0].text, answer.house_rules[0].text) == (second.text, "<b>Crates</b> float.")
        assert chat.noted.isVisible()
        await until(lambda: open_notes(folders).content.of(book).house_rules)
        press(chat, "pin-passage")
        await until(lambda: not chat.model.rows[0].passages[0].pinned and named(chat, "change-house-rule"))
        press(chat, "change-house-rule")
        await until(lambda: named(chat, "remove-house-rule"))
        press(chat, "remove-house-rule")
        await until(lambda: not named(chat, "house-rule") and not open_notes(folders).content.books)

    run_async(test())


def test_an_attached_book_answers_under_its_own_name_and_opens_at_the_words(window, run_async, tmp_path):
    faq = add_book(window, tmp_path, "# Errata\n\n## Whales\n\nA whale swallows one crate.")

    async def test():
        menu = BookMenu(window.services, window.services.rulebooks.library.entry(faq), window)
        menu.findChild(QAction, "attach").trigger()
        window.findChild(QInputDialog).accept()
        reader = open_reader(window, "koettel-alarm", tab="chat")
        await ask(reader.chat, "What does a whale swallow?")
        assert "Errata" in named(reader.chat, "passage")[0].findChild(QLabel).text()
        press(reader.chat, "open-passage")
        assert highlighted(reader.rulebook.page) == ["A whale swallows one crate."]
        reader.show_tab("chat")
        assert len(reader.chat.model.rows) == 1

    run_async(test())


def test_the_library_asks_the_shelf_and_keeps_spoilers_back(window, run_async, tmp_path):
    add_book(window, tmp_path)

    async def test():
        window.show_library()
        named(window.page, "search-library")[0].setText("What drives off the pirates?")
        named(window.page, "ask-shelf")[0].click()
        chat = window.page.chat
        await until(lambda: named(chat, "open-passage"))
        fog = await ask(chat, "Where does the fog sheet go in Schattenwald?")
        assert fog.folded
        assert "the-fog" not in [passage.section for passage in fog.passages]
        press(chat, "open-passage")
        assert highlighted(window.page.reader.rulebook.page) == [chat.model.rows[0].passages[0].sentence_text]

    run_async(test())


def test_the_oldest_answer_makes_room_without_touching_the_others(qtbot, qtmodeltester):
    model, answers = ConversationModel(), [Answer(question, "en") for question in "abcd"]
    model.show_answers(answers[:3])
    with qtbot.assertNotEmitted(model.dataChanged):
        model.show_answers(answers[1:])
    assert model.rows == answers[1:]
    qtmodeltester.check(model)


def test_leaving_the_reader_under_an_open_house_rule_is_no_error(window, run_async, monkeypatch):
    """A second launch can send the window elsewhere while the dialog is open."""
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))

    async def test():
        chat = open_reader(window, "koettel-alarm", tab="chat").chat
        await ask(chat, "Who starts?")
        press(chat, "add-house-rule")
        dialog = await until(lambda: chat.findChild(HouseRuleDialog))
        window.show_library()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not isValid(dialog)
        await window.services.tasks.cancel_all()

    run_async(test())
    assert errors == []


def test_the_guides_chat_speaks_of_the_app_and_offers_no_house_rule(window, run_async):
    async def test():
        chat = open_reader(window, "guide", tab="chat").chat
        await ask(chat, "How do I print?")
        assert chat.field.placeholderText() == "Ask about the app"
        assert chat.transcript.heading.text() == "Ask about RulesPal"
        assert not named(chat, "add-house-rule")

    run_async(test())


def test_the_shelf_suggests_a_question_for_each_book_which_that_book_answers(window, run_async, tmp_path):
    own = import_file(window.services.rulebooks.library, saved(tmp_path, "a.md", HARBOUR)).entry
    window.services.rulebooks.refresh()
    window.read(RuleLink(WHOLE_LIBRARY, tab="chat"))

    async def test():
        chat = window.page.chat
        questions = [chip.caption for chip in await until(lambda: named(chat, "suggestion"))]
        return [(await ask(chat, question)).passages[0].book for question in questions]

    assert run_async(test()) == [own.id, "schattenwald", "koettel-alarm"]
