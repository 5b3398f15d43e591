import asyncio

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QLabel, QMessageBox
from support.imports import SCHNECKEN, SNAILS, saved
from support.pdfs import PICTURE, pdf, prose
from support.reading import highlighted, named, open_reader, press
from support.waiting import until

from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.ui.rulebook.file_dialog import choose_files
from rulespal_desktop.ui.rulebook.imported import ImportedBooks


def books_in(window):
    window.show_library()
    QTest.qWait(0)
    return window.page.findChild(ImportedBooks)


def titles(window):
    return [(entry.title("en"), entry.languages) for entry in window.services.rulebooks.model.rows]


def choose(books, name):
    menu = books.offer_menu(QPoint())
    menu.findChild(QAction, name).trigger()
    menu.close()


@pytest.fixture
def two_books(window, tmp_path):
    for source in (SNAILS, SCHNECKEN):
        import_file(window.services.rulebooks.library, saved(tmp_path, "a.md", source))
    return books_in(window)


def test_dropped_files_are_imported_and_a_refusal_is_told(window, run_async, tmp_path, qtmodeltester):
    books, data = books_in(window), QMimeData()
    data.setUrls([QUrl.fromLocalFile(saved(tmp_path, n, c)) for n, c in (("bad.pdf", "x"), ("a.md", SNAILS))])

    async def test():
        buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
        await until(lambda: titles(window))
        assert titles(window) == [("Snail Race", ("en",))]
        assert any(
            "“bad.pdf” was not imported" in label.text() for label in window.strip.findChildren(QLabel)
        )
        qtmodeltester.check(window.services.rulebooks.model)
        QTest.keyClick(window.page.findChild(ImportedBooks).books, Qt.Key.Key_Return)
        assert window.page.title() == "Snail Race"

    assert books.message.isVisible()
    run_async(test())


def test_the_dialog_imports_what_is_chosen(window, run_async, tmp_path):
    async def test():
        dialog = choose_files(window.services.rulebooks, window)
        dialog.selectFile(str(saved(tmp_path, "a.md", SNAILS)))
        dialog.accept()
        assert await until(lambda: titles(window)) == [("Snail Race", ("en",))]

    run_async(test())


def test_an_import_shows_progress_and_can_be_called_off(window, run_async, tmp_path):
    books, rulebooks = books_in(window), window.services.rulebooks
    long = saved(tmp_path, "long.pdf", pdf(*[prose(50, 780, "Roll the die and move. " * 150)] * 300))

    async def test():
        rulebooks.imports.add([long])
        await until(lambda: books.progress.bar.value() > 0)
        press(books, "cancel-import")
        await asyncio.sleep(0)
        await until(lambda: not books.progress.isVisible())
        # Imports take turns, so when this one is in, the first has ended for good.
        rulebooks.imports.add([saved(tmp_path, "a.md", SNAILS)])
        assert await until(lambda: titles(window)) == [("Snail Race", ("en",))]

    run_async(test())


def test_a_book_can_be_renamed_paired_and_removed_with_its_bookmarks(window, two_books):
    store = window.services.rulebooks.reading_store
    store.update_book("schneckenrennen", bookmarks=("sieg",))
    choose(two_books, "rename")
    dialog = two_books.findChildren(QInputDialog)[-1]
    dialog.setTextValue("<b>R&D</b>")
    dialog.accept()
    assert titles(window)[0] == ("<b>R&D</b>", ("de",))
    choose(two_books, "pair")
    two_books.findChildren(QInputDialog)[-1].accept()
    assert titles(window) == [("Snail Race", ("de", "en"))]
    choose(two_books, "remove")
    next(button for button in two_books.findChild(QMessageBox).buttons() if button.text() == "Remove").click()
    assert titles(window) == []
    assert store.book("schneckenrennen").bookmarks == ()


def test_the_library_is_searched_as_a_whole_and_a_hit_opens_highlighted(window, two_books, run_async):
    async def test():
        QTest.keyClicks(two_books.field, "slowest snail")
        await until(lambda: two_books.hit_list and two_books.hit_list.hits.rows)
        QTest.keyClick(two_books.field, Qt.Key.Key_Return)
        assert window.page.reader.state.place.section == "winning"
        assert "slowest" in " ".join(await until(lambda: highlighted(window.page.reader.rulebook.page)))

    run_async(test())


def test_pairing_keeps_both_conversations_and_separating_gives_each_its_bookmarks(
    window, two_books, run_async
):
    rulebooks = window.services.rulebooks

    async def test():
        for book, question in (("snail-race", "Who wins?"), ("schneckenrennen", "Wer gewinnt?")):
            open_reader(window, book, tab="chat").chat.ask(question)
            await until(lambda book=book: rulebooks.reading_store.conversation(book).answers)

    run_async(test())
    rulebooks.reading_store.update_book("schneckenrennen", bookmarks=("sieg",))
    rulebooks.pair("snail-race", "schneckenrennen")
    asked = [answer.question for answer in rulebooks.reading_store.conversation("snail-race").answers]
    assert asked == ["Who wins?", "Wer gewinnt?"]
    rulebooks.unpair("snail-race")
    bookmarks = [rulebooks.reading_store.book(book).bookmarks for book in ("snail-race", "snail-race-de")]
    assert bookmarks == [("winning",), ("sieg",)]


def test_pages_that_were_left_out_are_named_at_the_import_and_in_the_book(window, run_async, tmp_path):
    book = saved(tmp_path, "a.pdf", pdf(prose(50, 780, "Roll the die and move. " * 9), PICTURE))

    async def test():
        window.services.rulebooks.imports.add([book])
        await until(
            lambda: any("picture on page 2" in label.text() for label in window.strip.findChildren(QLabel))
        )
        window.services.rulebooks.reading_store.update(as_text=True)
        assert "picture on page 2" in open_reader(window, "a").rulebook.page.toPlainText()

    run_async(test())


def test_the_title_that_is_asked_about_is_the_marked_books_and_the_newest_comes_first(
    window, run_async, tmp_path
):
    books, imports = books_in(window), window.services.rulebooks.imports

    def marked_and_asked():
        return books.books.currentIndex().data(), named(books, "new-title")[0].text()

    async def test():
        for count, title in enumerate(("Ants", "Zebras"), 1):
            imports.add([saved(tmp_path, "a.md", SNAILS.replace("Snail Race", title))])
            await until(lambda count=count: len(titles(window)) == count)
        assert marked_and_asked() == ("Zebras", "Zebras")
        press(books, "confirm-title")
        assert marked_and_asked() == ("Ants", "Ants")

    run_async(test())


def test_the_smallest_window_has_room_for_four_books(window, two_books):
    window.resize(900, 480)
    QTest.qWait(0)
    assert two_books.books.viewport().height() >= 4 * two_books.books.sizeHintForRow(0)
