import asyncio

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QPushButton, QScrollArea
from support.saves import AWKWARD_NAMES, profile_in_play
from support.screens import named, press
from support.waiting import until

from rulespal_desktop.errors import UserError
from rulespal_desktop.games.entry import GameEntry
from rulespal_desktop.koettel_alarm.record import Record as KoettelAlarmRecord
from rulespal_desktop.schattenwald.record import Record as SchattenwaldRecord
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.ui.services.launch import Launch, RuleLink
from rulespal_desktop.ui.services.screen import Screen
from rulespal_desktop.ui.shell.library.screen import LibraryScreen
from rulespal_desktop.ui.shell.window import MainWindow


class Game(Screen):
    """A screen that notes what the shell tells it."""

    def __init__(self):
        super().__init__()
        self.heard, self.step = [], None
        self.button = QPushButton("Draw", self)
        self.button.setFocus()

    def retranslate(self):
        pass

    def title(self):
        return "<b>[*]"

    def help_link(self):
        return RuleLink("koettel-alarm")

    def undo_text(self):
        return self.step

    def undo(self):
        self.heard.append("undo")

    def resume(self):
        self.heard.append("resume")

    def set_interrupted(self, interrupted):
        self.heard.append("paused" if interrupted else "running")

    def leave(self):
        self.heard.append("leave")


@pytest.fixture
def game(window, monkeypatch):
    monkeypatch.setattr(GameEntry, "open", lambda *_: Game())
    window.play("schattenwald")
    return window.page


@pytest.fixture
def library(window):
    window.show_library()
    return window.page


def test_the_library_offers_continue_only_with_a_game_under_way(library, services, qtmodeltester):
    qtmodeltester.check(library.model)
    assert named(library, "continue-schattenwald").isHidden()
    services.profiles.keep(profile_in_play().record(SchattenwaldRecord))
    assert named(library, "continue-schattenwald").text() == "Continue chapter 1"
    assert named(library, "continue-schattenwald").isVisible()
    assert named(library, "continue-koettel-alarm").isHidden()


def test_continue_has_the_focus_and_is_one_press(window, services, qtbot, monkeypatch):
    monkeypatch.setattr(GameEntry, "open", lambda *_: Game())
    services.profiles.keep(profile_in_play().record(KoettelAlarmRecord))
    window.show_library()
    assert QApplication.focusWidget().objectName() == "continue-koettel-alarm"
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert window.page.heard == ["resume"]


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
def test_any_name_is_shown_as_text_and_leaves_the_library_its_size(library, services, name):
    switcher = named(library, "profile-switcher")
    size = switcher.size()
    services.profiles.update(name=name, people=first_people(*[name] * 4))
    library.grab()
    assert switcher.accessibleName() == f"Profile: {name}"
    assert switcher.size() == size


@pytest.mark.parametrize("text_scale", [1, 1.5, 2])
def test_the_library_never_scrolls_sideways_nor_at_all_at_the_usual_text_size(window, library, text_scale):
    window.languages.choose("de")
    window.services.preferences.update(text_scale=text_scale)
    for _ in range(3):
        QApplication.processEvents()
    scroll = library.findChild(QScrollArea)
    assert scroll.horizontalScrollBar().maximum() == 0
    assert text_scale > 1 or scroll.verticalScrollBar().maximum() == 0


def test_a_change_of_language_reaches_the_menus_the_library_and_qts_own_words(window, library):
    window.languages.choose("de")
    QApplication.processEvents()
    assert window.menus.quit.text() == "&Beenden"
    assert named(library, "play-schattenwald").text() == "Spielen"
    assert window.menus.quit.shortcut().toString(QKeySequence.SequenceFormat.NativeText) == "Strg+Q"
    box = QMessageBox(window)
    assert box.addButton(QMessageBox.StandardButton.Cancel).text().replace("&", "") == "Abbrechen"


def test_the_name_that_we_gave_a_profile_follows_the_language_and_a_chosen_one_does_not(window, services):
    services.profiles.create("Owls")
    window.languages.choose("de")
    assert [profile.name for profile in services.profiles.all] == ["Owls", "Unsere Runde"]


def test_a_language_asked_for_at_launch_is_not_stored(window, library):
    window.go(Launch(language="de"))
    QApplication.processEvents()
    assert (window.menus.quit.text(), window.services.preferences.value.language) == ("&Beenden", None)


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_two_commands_share_a_shortcut_or_a_letter_in_their_menu(window, language):
    window.languages.choose(language)
    QApplication.processEvents()
    keys = [keys.toString() for action in window.menus.with_shortcuts() for keys in action.shortcuts()]
    assert len(keys) == len(set(keys))
    titles = [menu.menuAction() for menu in window.menus.menus]
    for actions in (titles, *(menu.actions() for menu in window.menus.menus)):
        letters = [action.text().partition("&")[2][:1].lower() for action in actions if "&" in action.text()]
        assert len(letters) == len(set(letters)), [action.text() for action in actions]


def test_undo_is_offered_by_name_only_while_the_screen_has_a_step(window, game):
    press(window, "Ctrl+Z")
    game.step = "Swap & go"
    game.commands_changed.emit()
    press(window, "Ctrl+Z")
    assert (game.heard, window.menus.undo.text()) == (["undo"], "&Undo: Swap && go")


def test_the_title_is_plain_text(window, game):
    assert window.windowHandle().title() == "<b>[*] – RulesPal"


def test_the_rulebook_slides_over_a_game_stops_its_clocks_and_gives_the_focus_back(window, game):
    press(window, "F1")
    panel = window.screen_area.drawer.panel
    assert (window.page, game.heard, panel.shown_book()) == (game, ["paused"], "koettel-alarm")
    stops = {press(window, "Tab") or QApplication.focusWidget() for _ in range(20)}
    assert len(stops) > 2
    assert all(map(panel.isAncestorOf, stops))
    press(window, "Esc")
    assert (game.heard, panel.isVisible(), game.button.hasFocus()) == (["paused", "running"], False, True)


def test_a_click_beside_the_rulebook_closes_it_and_makes_no_move(window, game, qtbot):
    press(window, "F1")
    with qtbot.assertNotEmitted(game.button.pressed):
        place = game.button.mapTo(window, game.button.rect().center())
        qtbot.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert not window.screen_area.shows_rulebook


def test_a_dialog_stops_the_clocks(window, game):
    window.menus.about.trigger()
    assert game.heard == ["paused"]
    QApplication.activeModalWidget().close()


def test_a_game_is_left_before_another_profile_takes_over(window, game, services):
    other = services.profiles.create("Füchse")
    seen = []
    game.leave = lambda: seen.append(services.profiles.current.name)
    services.profiles.switch_to(other.id)
    assert seen == ["Our table"]
    assert isinstance(window.page, LibraryScreen)


def test_a_screen_that_cannot_open_leads_to_the_library(window, game):
    with pytest.raises(UserError, match="no book"):
        window.read(RuleLink("chess"))
    assert isinstance(window.page, LibraryScreen)
    assert game.heard == ["leave"]


def test_a_file_dropped_on_the_window_is_imported(window, library, tmp_path, run_async):
    (path := tmp_path / "mau-mau.md").write_text(
        "# Mau-Mau\n\n## Aim\n\nBe the first to play all your cards.\n"
    )
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *how))
    (book,) = run_async(until(lambda: window.services.rulebooks.model.rows))
    assert book.title("en") == "Mau-Mau"


def reopened(window):
    window.close()
    services = window.services
    again = MainWindow(services.folders, services.preferences, services.profiles, services.tasks)
    geometry = again.geometry()
    again.finish()
    again.deleteLater()
    return geometry


def test_the_window_comes_back_in_its_size(window, library):
    window.setGeometry(0, 40, 980, 620)
    assert reopened(window).height() == 620


def test_a_window_whose_monitor_is_gone_comes_back_on_one_that_is_there(window, library):
    window.move(9000, 5000)
    assert reopened(window).intersects(window.screen().availableGeometry())


def test_full_screen_is_one_key_each_way(window, library):
    press(window, "F11")
    assert window.isFullScreen()
    press(window, "F11")
    assert not window.isFullScreen()


def test_the_text_size_steps_up_and_down_within_its_limits(window, library, services, run_async):
    height = named(library, "play-schattenwald").height()
    press(window, "Ctrl+-")
    assert services.preferences.value.text_scale == 1
    for _ in range(9):
        press(window, "Ctrl+=")
    run_async(asyncio.sleep(0))
    assert services.preferences.value.text_scale == 2
    assert named(library, "play-schattenwald").height() > 1.7 * height


def test_the_sheet_of_shortcuts_lists_the_screens_own_keys_beside_the_menus(window, game):
    game.shortcuts = lambda: [("D", "Draw a card")]
    press(window, "Ctrl+/")
    sheet = QApplication.activeModalWidget()
    assert {"Draw a card", "Ctrl+Q", "Full Screen"} <= {label.text() for label in sheet.findChildren(QLabel)}
    sheet.close()
