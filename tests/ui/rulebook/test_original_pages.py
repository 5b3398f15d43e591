import asyncio
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from support.imports import SNAILS, saved
from support.pdfs import PICTURE, pdf, prose, text
from support.reading import highlighted, named, open_reader, press, settle
from support.waiting import until

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.document import SYMBOL, Figure, Paragraph, Span
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.storage.books.book_file import write_book
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.ui.rulebook.reader import Reader
from rulespal_desktop.ui.rulebook.screen import ReaderScreen
from rulespal_desktop.ui.rulebook.title_check import TitleCheck
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.rulebooks.recognition import Recogniser
from rulespal_desktop.ui.services.screen import Screen

TOPICS = {"Setup": "cards", "Sailing": "wind", "Pirates": "cannon", "Winning": "crates"}
PAGES = [
    text(50, 780, title, 20, bold=True)
    + prose(50, 750, f"All of the players think of the {word} in their turn. " * 12)
    + text(50, 300, f"Only the {title.lower()} master may light the beacon{'abcd'[number] * 3}.")
    for number, (title, word) in enumerate(TOPICS.items())
]


@pytest.fixture
def book(services, tmp_path):
    entry = import_file(services.rulebooks.library, saved(tmp_path, "harbour.pdf", pdf(*PAGES))).entry
    services.rulebooks.refresh()
    return entry.id


@pytest.fixture
def run_async(run_async, window):
    """A page that was painted after the loop had stopped would start a task outside it."""

    async def then_hide(test):
        await test
        window.hide()
        await until(lambda: not window.services.rulebooks.pictures.is_busy)

    return lambda test: run_async(then_hide(test))


async def drawn(window, widget):
    """Until all that the widget shows has come."""
    pictures = window.services.rulebooks.pictures

    def is_complete():
        image = widget.grab().toImage()
        return not pictures.is_busy and image

    return await until(is_complete)


async def pages_of(window, book, section=None, **more):
    view = open_reader(window, book, section, **more).rulebook.view
    await until(lambda: view.pages.strip)
    return view.pages


def dark_share(image, rect):
    rect = rect.toRect()
    points = [(x, y) for x in range(rect.left(), rect.right()) for y in range(rect.top(), rect.bottom())]
    return sum(image.pixelColor(*point).lightness() < 90 for point in points) / len(points)


def test_a_hit_names_its_page_and_opens_it_with_the_words_marked(window, book, run_async):
    async def test():
        pages = await pages_of(window, book)
        search = window.page.reader.rulebook.search
        search.field.setText("beaconccc")
        (box,) = await until(lambda: pages.current)
        assert "Page 3" in search.hit_list.hits.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
        assert search.hit_list.hits.place_of(search.hit_list.hits.rows[0]).quote.marks == (box,)
        assert box.page == pages.number.value() == 3
        assert box.top < 1 - 302 / 842 < box.bottom
        assert pages.viewport().rect().contains(pages.rect_of(box).toRect())
        image = await drawn(window, pages.viewport())
        assert dark_share(image, pages.rect_of(box)) > 0.05
        press(window.page, "as-text")
        assert highlighted(window.page.reader.rulebook.page)[-1] == "beaconccc"
        press(window.page, "as-text")
        assert pages.viewport().rect().contains(pages.rect_of(box).toRect())

    run_async(test())


def test_a_hit_in_the_library_leads_to_the_words_and_not_only_their_heading(window, book, run_async):
    async def test():
        pages = await pages_of(window, book, "pirates", query="beaconccc")
        (box,) = await until(lambda: pages.current)
        assert pages.viewport().rect().contains(pages.rect_of(box).toRect())

    run_async(test())


def test_an_answer_shows_a_cut_out_that_opens_its_page(window, book, run_async):
    async def test():
        reader = open_reader(window, book, tab="chat")
        reader.chat.ask("Who may light the beaconbbb?")
        cut_out, *_ = await until(lambda: named(reader, "cut-out"))
        settle()
        image = await drawn(window, cut_out)
        middle = [
            image.pixelColor(image.width() // 2 + x, y).name()
            for x in range(9)
            for y in range(image.height())
        ]
        assert "#fff176" in middle
        cut_out.click()
        pages = reader.rulebook.view.pages
        await until(lambda: pages.strip)
        assert tuple(pages.marks) == cut_out.quote.marks
        assert pages.viewport().rect().contains(pages.rect_of(pages.marks[0]).toRect())

    run_async(test())


def test_the_place_is_followed_kept_and_shared_with_the_text(window, book, run_async):
    async def test():
        pages = await pages_of(window, book)
        pages.number.setValue(3)
        QTest.keyClick(pages, Qt.Key.Key_Down)
        QTest.keyClick(pages, Qt.Key.Key_Down)
        offset = pages.offset
        assert window.page.reader.rulebook.contents.tree.currentIndex().data() == "Pirates"
        window.show_library()
        assert (await pages_of(window, book)).offset == offset
        press(window.page, "as-text")
        assert window.page.reader.rulebook.page.place.section == "pirates"

    run_async(test())


def test_zooming_keeps_the_point_under_the_mouse_and_draws_it_anew(window, book, run_async):
    async def test():
        pages = await pages_of(window, book, "sailing")
        heading = window.page.reader.state.book.edition("en").section("sailing").heading_box
        point, control = pages.rect_of(heading).center(), Qt.KeyboardModifier.ControlModifier
        rest = Qt.MouseButton.NoButton, control, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(
            pages.viewport(), QWheelEvent(point, QPointF(), QPoint(), QPoint(0, 960), *rest)
        )
        assert pages.zoom > 5
        assert (pages.rect_of(heading).center() - point).manhattanLength() < 8
        image, y = await drawn(window, pages.viewport()), round(point.y())
        row = [image.pixelColor(x, y).lightness() for x in range(5, image.width())]
        assert sum(20 < shade < 235 for shade in row) < sum(shade <= 20 for shade in row) / 4

    run_async(test())


def test_a_finger_scrolls_the_pages(window, book, run_async):
    async def test():
        pages = await pages_of(window, book)
        before, finger, target = pages.offset.y(), QTest.createTouchDevice(), pages.viewport()
        QTest.touchEvent(target, finger, False).press(0, QPoint(300, 500), target).commit(False)
        for y in range(480, 200, -20):
            await asyncio.sleep(0.01)
            QTest.touchEvent(target, finger, False).move(0, QPoint(300, y), target).commit(False)
        await until(lambda: pages.offset.y() > before + 100)
        QTest.touchEvent(target, finger, False).release(0, QPoint(300, 220), target).commit(False)

    run_async(test())


def test_damaged_pages_leave_the_text_and_say_so(window, book, run_async):
    library = window.services.rulebooks.library
    library.original(library.book(book).edition("en")).write_bytes(b"%PDF-")

    async def test():
        view = open_reader(window, book).rulebook.view
        await until(lambda: not view.pages)
        assert "beaconaaa" in view.text.toPlainText()
        assert "Import its file again" in window.strip.notices[-1].text.to("en")

    run_async(test())


def test_a_scan_shows_at_once_and_its_recognition_stops_and_goes_on(window, run_async, tmp_path, monkeypatch):
    recognise, may_end = Recogniser._recognise, threading.Event()

    def held_up(self, book_id, progress):
        while not may_end.wait(0.01):
            progress(0.5)
        return recognise(self, book_id, progress)

    monkeypatch.setattr(Recogniser, "_recognise", held_up)
    rulebooks = window.services.rulebooks

    async def test():
        rulebooks.imports.add([saved(tmp_path, "a.pdf", pdf(PAGES[0], PICTURE))])
        (entry,) = await until(lambda: rulebooks.model.rows)
        assert len((await pages_of(window, entry.id)).strip.rects) == 2
        row = window.page.reader.rulebook.view.recognition
        await until(lambda: row.progress.bar.value() == 50)
        press(row, "pause-recognition")
        assert not rulebooks.recogniser.current
        press(row, "resume-recognition")
        may_end.set()
        await until(lambda: not row.isVisible())
        assert not window.page.reader.state.book.edition("en").original.pending_pages

    run_async(test())


def test_a_new_book_s_title_is_confirmed_or_corrected(window, run_async, tmp_path):
    window.resize(900, 480)
    window.show_library()
    rulebooks = window.services.rulebooks

    async def test():
        rulebooks.imports.add([saved(tmp_path, "a.md", SNAILS)])
        check = await until(lambda: window.page.findChild(TitleCheck))
        await until(lambda: check.field.visibleRegion().boundingRect() == check.field.rect())
        assert check.field.text() == "Snail Race"
        QTest.keyClicks(check.field, "Big ")
        QTest.keyClick(check.field, Qt.Key.Key_Return)
        assert rulebooks.model.rows[0].title("en") == "Big Snail Race"
        assert not check.isVisible()

    run_async(test())


@pytest.mark.parametrize("way", ["read", "show_rule"])
def test_a_truncated_book_leaves_no_half_built_reader(window, book, folders, way):
    (file,) = folders.books.glob(f"{book}.*")
    file.write_bytes(file.read_bytes()[:-200])
    window.show_library()
    with pytest.raises(UserError) as failure:
        getattr(window, way)(RuleLink(book))
    assert failure.traceback  # It would keep what was begun alive.
    assert not [widget for widget in QApplication.allWidgets() if isinstance(widget, Reader | ReaderScreen)]
    assert window.screen_area.drawer is None


def test_any_screen_that_fails_while_it_is_built_is_gone(window, monkeypatch):
    class Broken(Screen):
        def __init__(self, *_):
            super().__init__()
            raise OSError("unreadable")

    monkeypatch.setattr("rulespal_desktop.ui.shell.table_helper.open_screen", Broken)
    with pytest.raises(OSError, match="unreadable") as failure:
        window.show_table_helper()
    assert failure.traceback
    assert not [widget for widget in QApplication.allWidgets() if isinstance(widget, Broken)]


def test_icons_pictures_recognised_text_and_another_language_show_as_such(window, book, run_async):
    rulebooks = window.services.rulebooks
    edition = rulebooks.library.book(book).edition("en")
    spans = Span("Pay "), Span(SYMBOL, cut=Box(1, 0.08, 0.05, 0.12, 0.08)), Span(" to the bank.")
    first = replace(edition.sections[0], blocks=(Paragraph(spans), Figure(Box(1, 0, 0, 0.5, 0.2))))
    original = replace(edition.original, recognised_pages=(1,))
    french = replace(edition, sections=(first,), original=original, foreign="fr")
    write_book(next(window.services.folders.books.glob(f"{book}.*")), [(french, "")])
    rulebooks.refresh()
    rulebooks.reading_store.update(as_text=True)
    assert rulebooks.model.index(0).data(Qt.ItemDataRole.UserRole) == "FR"

    async def test():
        tab = open_reader(window, book, query="bank").rulebook
        await until(lambda: len(tab.page.manuscript.clippings.cuts) == 2)
        assert set(await until(lambda: highlighted(tab.page))) == {"bank"}
        assert "Recognised text: check page 1" in tab.page.toPlainText()
        assert "recognised text" in tab.search.hit_list.hits.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
        await drawn(window, tab.page.viewport())
        assert len(rulebooks.pictures.tiles_of(rulebooks.library.original(edition), 1)) == 2

    run_async(test())
