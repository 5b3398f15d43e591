import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox
from support.saves import chapter_after
from support.screens import close_dialogs, named, press

from rulespal_desktop.schattenwald.campaign.progress import Bookmark
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.koettel_alarm.helper.score_tab import ScoreTab
from rulespal_desktop.ui.printing.dialog import PreviewDialog
from rulespal_desktop.ui.schattenwald.helper.hourglass_tab import HourglassTab
from rulespal_desktop.ui.schattenwald.helper.progress_tab import ProgressTab
from rulespal_desktop.ui.schattenwald.helper.set_up_tab import SetUpTab
from rulespal_desktop.ui.schattenwald.printouts.team import progress_of


@pytest.fixture
def companion(window, services):
    services.profiles.update(people=first_people("Zoë"))
    window.show_table_helper()
    yield window.page
    close_dialogs()


def on_disk(services):
    services.profiles.saving.flush()
    return ProfileStore(services.folders).find(services.profiles.current.name)


def test_the_paper_game_leaves_the_one_on_screen_alone_and_prints_its_own_page(companion, window, services):
    on_screen = Record().with_chapter_begun(chapter_after(8))
    services.profiles.keep(on_screen)
    companion.findChild(ProgressTab).chapter.setValue(7)
    assert on_disk(services).record(Record).campaign == on_screen.campaign
    assert len(services.profiles.all) == 1
    press(window, "Ctrl+P")
    assert progress_of(window.findChild(PreviewDialog).printout.profile).bookmark == Bookmark(7, won=True)


def test_ctrl_z_takes_back_a_mark(companion, window, services):
    grid = companion.findChild(ProgressTab).grid
    grid.setFocus()
    marks = []
    for keys in ("Space", "Right", "Space", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z"):
        press(window, keys)
        marks.append(len(services.profiles.record(Record).tabletop.progress.bonus_page.sections[0]))
    assert marks == [1, 1, 2, 1, 0, 0, 1]


def test_tabs_name_their_game_and_a_running_glass_shows_on_all(companion):
    tabs, status = named(companion, "table-helper-tabs"), named(companion, "helper-status")
    assert [tabs.tabText(index).split("\n")[0] for index in range(4)] == [
        *["Schattenwald"] * 3,
        "Köttel-Alarm",
    ]
    assert not status.isVisible()
    glass = companion.findChild(HourglassTab)
    glass.start.click()
    glass.advance(60_000)
    assert (status.isVisible(), status.text()) == (True, "2:00")
    status.click()
    assert companion.tab is glass


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("text_scale", [1, 1.25, 1.5, 2])
def test_nothing_scrolls_sideways_in_the_smallest_window(window, services, qtbot, language, text_scale):
    window.languages.speak(language)
    services.preferences.update(text_scale=text_scale)
    window.resize(900, 480)
    qtbot.wait(1)
    window.show_table_helper()
    too_wide = {}
    for tab in window.page.tabs:
        window.page.show_tab(tab)
        for step in range(len(tab.model.rows) if isinstance(tab, SetUpTab) else 1):
            if step:
                tab.on.click()
            qtbot.wait(1)
            if (excess := tab.minimumSizeHint().width() - tab.parentWidget().width()) > 0:
                too_wide[type(tab).__name__, step] = excess
    assert (window.width(), too_wide) == (900, {})


def test_the_bookmark_is_set_by_hand(companion, services):
    tab = companion.findChild(ProgressTab)
    tab.chapter.setValue(7)
    assert tab.outlook.text() == "Next: chapter 8"
    tab.red.click()
    assert tab.outlook.text() == "Next: chapter 7 again"
    assert on_disk(services).record(Record).tabletop.progress.bookmark == Bookmark(7, won=False)


def test_a_click_marks_and_another_takes_the_mark_back(companion, services, qtbot, qtmodeltester):
    grid = companion.findChild(ProgressTab).grid
    qtmodeltester.check(grid.marks)
    honey = grid.visualRect(grid.marks.index(2, 2)).center()
    for expected in ((Ingredient.HONEY,), ()):
        qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=honey)
        assert on_disk(services).record(Record).tabletop.progress.bonus_page.sections == ((), (), expected)


def test_filling_any_section_by_keyboard_announces_the_first_envelope(companion, qtbot):
    grid = companion.findChild(ProgressTab).grid
    grid.setCurrentIndex(grid.marks.index(2, 0))
    for _ in Ingredient:
        assert companion.findChild(QMessageBox) is None
        qtbot.keyClick(grid, Qt.Key.Key_Space)
        qtbot.keyClick(grid, Qt.Key.Key_Right)
    assert companion.findChild(QMessageBox).text() == "Section 3 is full. Open bonus envelope 1!"


def test_the_set_up_steps_through_to_the_loading_for_this_many_players(companion, qtmodeltester):
    companion.show_tab(tab := companion.findChild(SetUpTab))
    qtmodeltester.check(tab.model)
    tab.seats.setValue(3)
    for _ in tab.model.rows:
        if not tab.step.fills_boxes:
            tab.on.click()
    shown = [[label.text() for label in box] for box in tab.boxes if box[0].isVisible()]
    assert shown == [["Box 1", "2", "2", "2"], ["Box 2", "2", "2", "1"], ["Box 3", "2", "2", "1"]]
    assert companion.help_link().section == "preparing-the-forest-box"


def test_the_hourglass_ticks_only_while_sand_runs(companion, window):
    companion.show_tab(tab := companion.findChild(HourglassTab))
    ticks = tab.findChild(QTimer)
    assert not ticks.isActive()
    press(window, "1")
    assert ticks.isActive()
    tab.advance(180_000)
    assert not ticks.isActive()
    assert tab.news.text() == "The sand has run out."
    press(window, "3")
    assert ticks.isActive()
    assert tab.count.text() == "2 drops left"
    for _ in range(3):
        press(window, "4")
    assert tab.count.text() == "The chapter is lost"
    assert not ticks.isActive()


def test_a_slow_clock_gives_more_time_and_leaving_keeps_the_sand(companion, window, services):
    services.preferences.update(clock_speed=0.25)
    companion.findChild(HourglassTab).start.click()
    companion.findChild(HourglassTab).advance(240_000)
    window.show_library()
    assert 60_000 <= on_disk(services).record(Record).tabletop.timekeeper.fallen < 120_000


def test_droppings_left_give_tokens_and_the_winner_which_ctrl_p_prints(companion, window, qtbot):
    companion.show_tab(tab := companion.findChild(ScoreTab))
    for (seat, index), typed in {(0, 0): "0", (1, 0): "12", (0, 1): "4x", (1, 1): "0"}.items():
        qtbot.keyClicks(tab.lines[seat].counts[index], typed)
    assert [line.total.text() for line in tab.lines[:2]] == ["4", "3"]
    assert tab.result.text() == "Zoë wins!"
    press(window, "Ctrl+P")
    rows = window.findChild(PreviewDialog).printout.pad.rows
    assert [(row.name, row.left) for row in rows] == [("Zoë", (0, 4)), ("Player 2", (12, 0))]


def test_an_unfinished_game_is_wiped_only_after_a_question(companion, qtbot):
    companion.show_tab(tab := companion.findChild(ScoreTab))
    qtbot.keyClicks(tab.lines[0].counts[0], "3")
    tab.clear.click()
    assert not tab.pad.is_blank
    (wipe,) = (button for button in tab.findChild(QMessageBox).buttons() if button.text() == "Wipe")
    wipe.click()
    assert tab.lines[0].counts[0].text() == ""
