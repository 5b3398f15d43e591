import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid
from support.imports import saved
from support.reading import click_words, highlighted, is_at_top, named, open_reader, press, rect_of, settle
from support.waiting import until

from rulespal_desktop.schattenwald.campaign.novelties import milestones_of
from rulespal_desktop.schattenwald.campaign.progress import Bookmark
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.reading import open_reading
from rulespal_desktop.ui.rulebook.page.contents import SECTION_ROLE
from rulespal_desktop.ui.services.launch import RuleLink


def test_the_contents_lead_to_a_section_and_follow_the_scrolling(window, qtmodeltester):
    tab = open_reader(window).rulebook
    tree, index = tab.contents.tree, tab.contents.model.index_of("your-turn")
    QTest.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.visualRect(index).center())
    assert is_at_top(tab.page, "your-turn")
    bar = tab.page.verticalScrollBar()
    bar.setValue(bar.value() + rect_of(tab.page, tab.page.manuscript.starts["game-tips"]).top())
    assert tree.currentIndex().data(SECTION_ROLE) == "game-tips"
    qtmodeltester.check(tab.contents.model)


def test_the_place_outlasts_language_zoom_scheme_and_size(window):
    reader = open_reader(window, "koettel-alarm", "how-to-sweep")
    page = reader.rulebook.page
    for change in (
        lambda: window.languages.choose("de"),
        lambda: press(reader, "zoom-in"),
        lambda: window.services.preferences.update(scheme="dark"),
        lambda: press(reader, "side-by-side"),
        lambda: window.resize(1000, 640),
    ):
        change()
        QTest.qWait(0)
        assert is_at_top(page, "how-to-sweep")
    assert reader.state.language == "de"


def test_a_link_leads_on_and_back_and_forward_retrace_it(window):
    reader = open_reader(window, section="goal-of-the-game")
    page = reader.rulebook.page
    assert not named(reader, "back")[0].isEnabled()
    link = next(
        s for s in reader.state.book.edition("en").section("goal-of-the-game").blocks[-1].spans if s.link
    )
    click_words(page, link.text, after="goal-of-the-game")
    assert is_at_top(page, link.link)
    QTest.keyClick(page, Qt.Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert is_at_top(page, "goal-of-the-game")
    press(reader, "forward")
    assert is_at_top(page, link.link)


def test_place_bookmarks_and_zoom_are_there_next_time(window, folders, qtmodeltester):
    reader = open_reader(window, "koettel-alarm", "end-of-a-round")
    press(reader, "bookmark")
    press(reader, "zoom-in")
    window.show_library()
    tab = open_reader(window, "koettel-alarm").rulebook
    assert is_at_top(tab.page, "end-of-a-round")
    assert [section.id for section in tab.contents.bookmarks.rows] == ["end-of-a-round"]
    qtmodeltester.check(tab.contents.bookmarks)
    window.close()
    stored = open_reading(folders).content
    assert (stored.zoom, stored.books["koettel-alarm"].place.section) == (1.1, "end-of-a-round")


def test_side_by_side_each_section_starts_level_with_its_translation(window):
    reader = open_reader(window, "koettel-alarm")
    press(reader, "side-by-side")
    page = reader.rulebook.page
    tops = {"de": {}, "en": {}}
    for one in page.manuscript.sections:
        tops[one.language][one.section.id] = rect_of(page, one.position).top()
    assert len(tops["de"]) == 8
    assert tops["de"] == tops["en"]


def test_typing_highlights_and_jumps_and_enter_steps_on(window, run_async, qtmodeltester):
    reader = open_reader(window)
    tab, search = reader.rulebook, reader.rulebook.search

    async def test():
        window.menus.search.trigger()
        QTest.keyClicks(QApplication.focusWidget(), "BOOKMARK")
        await until(lambda: search.current)
        first = search.current
        assert first.section == "playing-another-time"
        assert {word.lower() for word in highlighted(tab.page)} == {"bookmark"}
        assert tab.page.viewport().rect().contains(tab.page.cursorRect(tab.page.extraSelections()[-1].cursor))
        QTest.keyClick(search.field, Qt.Key.Key_Return)
        assert search.current != first
        press(reader, "previous-match")
        assert search.current == first
        qtmodeltester.check(search.hit_list.hits)
        QTest.keyClick(search.field, Qt.Key.Key_Escape)
        assert (highlighted(tab.page), tab.contents.isVisible()) == ([], True)
        press(reader, "back")
        assert tab.page.verticalScrollBar().value() == 0

    run_async(test())


def test_a_hit_in_another_book_opens_that_book(window, run_async):
    search = open_reader(window).rulebook.search

    async def test():
        search.everywhere.setChecked(True)
        QTest.keyClicks(search.field, "pitchfork")
        await until(lambda: search.hit_list.hits.rows)
        QTest.keyClick(search.field, Qt.Key.Key_Return)
        await until(lambda: highlighted(window.page.reader.rulebook.page))
        assert "Köttel-Alarm" in window.windowTitle()

    run_async(test())


def test_a_spoiler_is_out_of_page_and_search_until_the_reader_asks(window, run_async):
    reader = open_reader(window, section="new-rules")
    page, search = reader.rulebook.page, reader.rulebook.search
    secret = reader.state.book.edition("en").section("the-fog").lines[0].text

    async def test():
        QTest.keyClicks(search.field, "fog sheet")
        await until(search.unfold.isVisible)
        assert "the-fog" not in [hit.section for hit in search.hit_list.hits.rows]
        assert secret not in page.toPlainText()
        page.reveal("the-fog", page.document().find("The Fog", page.manuscript.starts["the-fog"]).position())
        click_words(page, "The Fog", after="the-fog")
        assert secret in page.toPlainText()
        assert "the-owls" in reader.state.folded
        await until(lambda: "the-fog" in [hit.section for hit in search.hit_list.hits.rows])
        reader.tools.fold.trigger()
        assert secret not in page.toPlainText()

    run_async(test())


def test_the_campaign_unfolds_the_rules_that_it_reaches(services):
    book, record = services.rulebooks.library.book("schattenwald"), services.profiles.current.record(Record)
    assert services.rulebooks.spoilers.folded(book) == set(book.spoilers)
    progress = replace(record.progress, bookmark=Bookmark(1, won=True))
    services.profiles.keep(record.with_progress(progress))
    folded = services.rulebooks.spoilers.folded(book)
    assert "new-forest-spirits" not in folded
    assert "the-hourglass" in folded
    assert (
        book.folded(milestones_of(record.with_progress(replace(progress, bookmark=Bookmark(17, True)))))
        == set()
    )


def test_a_game_opens_even_a_folded_rule_in_the_panel(window):
    window.show_library()
    window.show_rule(RuleLink("schattenwald", "the-owls"))
    QTest.qWait(0)
    reader = window.screen_area.drawer.panel.reader
    assert "the-owls" not in reader.state.folded
    assert is_at_top(reader.rulebook.page, "the-owls")
    assert reader.rulebook.page.horizontalScrollBar().maximum() == 0
    press(reader, "show-contents")
    QTest.keyClick(reader.rulebook.contents.tree, Qt.Key.Key_Home)
    QTest.keyClick(reader.rulebook.contents.tree, Qt.Key.Key_Return)
    assert is_at_top(reader.rulebook.page, "components")
    QTest.keyClick(reader.rulebook.page, Qt.Key.Key_Escape)
    assert not window.screen_area.shows_rulebook


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_Backtab])
def test_tab_passes_the_links_in_view_and_every_named_control_without_moving_the_page(window, key):
    page = open_reader(window, section="goal-of-the-game").rulebook.page
    stops, links = [], set()
    for _ in range(40):
        QTest.keyClick(QApplication.focusWidget(), key)
        stops.append(QApplication.focusWidget())
        links.add(page.textCursor().selectedText())
    assert {"search", "contents", "bookmark", "tab-chat", "page"} <= {stop.objectName() for stop in stops}
    assert all(stop.accessibleName() or stop.text() for stop in stops)
    assert len(links) > 2
    assert is_at_top(page, "goal-of-the-game")


def test_enter_follows_the_link_that_tab_has_reached(window):
    reader = open_reader(window, section="setup")
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(reader.rulebook.page, key)
    assert is_at_top(reader.rulebook.page, "chapter-setup")


def test_documents_end_with_their_turn_on_the_page(window):
    reader = open_reader(window, "koettel-alarm")
    documents = [reader.rulebook.page.document()]
    press(reader, "zoom-in")
    documents.append(reader.rulebook.page.document())
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert list(map(isValid, documents)) == [False, True]
    window.show_library()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not isValid(documents[1])


def test_a_very_long_book_is_shown_a_part_at_a_time(window, tmp_path):
    source = "".join(f"## Round {number}\n\n{'Roll the die. ' * 300}\n\n" for number in range(60))
    entry = import_file(window.services.rulebooks.library, saved(tmp_path, "long.md", source)).entry
    page = open_reader(window, entry.id, "round-30").rulebook.page
    shown = list(page.manuscript.starts)
    assert is_at_top(page, "round-30")
    assert 1 < len(shown) < 30
    page.reveal(shown[-1], page.document().find("Read on").position())
    click_words(page, "Read on", after=shown[-1])
    assert next(iter(page.manuscript.starts)) == f"round-{int(shown[-1].removeprefix('round-')) + 1}"


def test_a_whole_hit_is_in_view_at_double_text_size(window, run_async):
    async def test():
        window.services.preferences.update(text_scale=2)
        window.resize(1280, 720)
        search = open_reader(window).rulebook.search
        search.field.setText("backpack")
        await until(lambda: search.hit_list.hits.rows)
        settle()
        assert search.hit_list.viewport().height() >= search.hit_list.sizeHintForRow(0)

    run_async(test())
