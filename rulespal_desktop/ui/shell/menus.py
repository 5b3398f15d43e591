"""The window's menus and their shortcuts. The window says what each command does."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from rulespal_desktop.games import GAMES
from rulespal_desktop.i18n import LANGUAGE_NAMES, Language
from rulespal_desktop.storage.settings import Scheme
from rulespal_desktop.ui.kit.widgets import plain_caption
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.screen import PlayCommand, Screen
from rulespal_desktop.ui.shell.language_switch import LanguageSwitch

Key = QKeySequence.StandardKey
# On macOS, Cmd+M minimises.
_MUTE_KEYS = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"
TEXT_SCALES = (1.0, 1.15, 1.3, 1.5, 1.75, 2.0)


class Menus(QObject):
    def __init__(self, window: QWidget, preferences: Preferences, languages: LanguageSwitch) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._languages = languages
        self._captions: dict[QAction, Callable[[], str]] = {}
        self._ticks: dict[QAction, Callable[[], bool]] = {}
        self.menus = [self._file(), self._edit(), self._play(), self._view(), self._help()]
        preferences.changed.connect(self._show_ticks)
        self.retranslate()

    def with_shortcuts(self) -> list[QAction]:
        return [action for action in self._captions if not action.shortcut().isEmpty()]

    def show_page(self, page: Screen, *, covered: bool) -> None:
        """Offer what this screen can do now. A screen that the rulebook covers takes no moves."""
        steps = (
            (self.undo, page.undo_text(), self.tr("&Undo"), self.tr("&Undo: {step}")),
            (self.redo, page.redo_text(), self.tr("&Redo"), self.tr("&Redo: {step}")),
        )
        for action, step, bare, named in steps:
            action.setEnabled(bool(step) and not covered)
            action.setText(named.format(step=plain_caption(step)) if step else bare)
        offered = page.play_commands()
        for command, action in self.play_commands.items():
            action.setEnabled(command in offered and not covered)

    def retranslate(self) -> None:
        for action, caption in self._captions.items():
            action.setText(caption())
        self._show_ticks()

    def _file(self) -> QMenu:
        self.library = self._action(lambda: self.tr("&Library"), "Ctrl+L")
        self.import_book = self._action(lambda: self.tr("&Import a Rulebook…"), Key.Open)
        self.print = self._action(lambda: self.tr("&Print…"), Key.Print)
        self.print_bonus_page = self._action(lambda: self.tr("Print the &Bonus Page…"))
        self.print_rulebook = {game.id: self._action(partial(str, game.title)) for game in GAMES}
        self.profiles = self._action(lambda: self.tr("Pr&ofiles…"))
        self.settings = self._action(lambda: self.tr("&Settings…"), "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit = self._action(lambda: self.tr("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        rulebooks = self._menu(lambda: self.tr("Print a &Rulebook"), self.print_rulebook.values())
        return self._menu(
            lambda: self.tr("&File"),
            [self.library, self.import_book],
            [self.print, self.print_bonus_page, rulebooks.menuAction()],
            [self.profiles, self.settings],
            [self.quit],
        )

    def _edit(self) -> QMenu:
        self.undo = self._action(lambda: self.tr("&Undo"), Key.Undo)
        self.redo = self._action(lambda: self.tr("&Redo"), Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.search = self._action(lambda: self.tr("&Find in the Rulebook"), Key.Find)
        return self._menu(lambda: self.tr("&Edit"), [self.undo, self.redo], [self.search])

    def _play(self) -> QMenu:
        self.play = {game.id: self._action(partial(str, game.title)) for game in GAMES}
        self.table_helper = self._action(lambda: self.tr("&Table Helper for the Printed Games"))
        self.play_commands = {
            PlayCommand.NEW_GAME: self._action(lambda: self.tr("&New Game"), Key.New),
            PlayCommand.PAUSE: self._action(lambda: self.tr("&Pause"), "Pause"),
            PlayCommand.RESTART: self._action(lambda: self.tr("&Restart"), "Ctrl+R"),
        }
        return self._menu(
            lambda: self.tr("&Play"), self.play_commands.values(), self.play.values(), [self.table_helper]
        )

    def _view(self) -> QMenu:
        languages = [
            self._language(None, lambda: self.tr("Follow the &System")),
            *(self._language(code, partial(str, name)) for code, name in LANGUAGE_NAMES.items()),
        ]
        schemes = [
            self._scheme("system", lambda: self.tr("Follow the &System")),
            self._scheme("light", lambda: self.tr("&Light")),
            self._scheme("dark", lambda: self.tr("&Dark")),
        ]
        for choices in (languages, schemes):
            group = QActionGroup(self)
            for action in choices:
                group.addAction(action)
        contrast = self._switch("high_contrast", lambda: self.tr("&High Contrast"))
        larger = self._action(lambda: self.tr("L&arger Text"), Key.ZoomIn, "Ctrl+=")
        larger.triggered.connect(lambda: self._step_text(1))
        smaller = self._action(lambda: self.tr("S&maller Text"), Key.ZoomOut)
        smaller.triggered.connect(lambda: self._step_text(-1))
        normal = self._action(lambda: self.tr("&Normal Text"), "Ctrl+0")
        normal.triggered.connect(lambda: self._preferences.update(text_scale=1.0))
        self.mute = self._switch("muted", lambda: self.tr("Sound &Off"), _MUTE_KEYS)
        self.full_screen = self._action(lambda: self.tr("&Full Screen"), "F11", Key.FullScreen)
        self.full_screen.setCheckable(True)
        submenus = [
            self._menu(lambda: self.tr("&Language"), languages).menuAction(),
            self._menu(lambda: self.tr("&Colours"), schemes, [contrast]).menuAction(),
        ]
        view = self._menu(
            lambda: self.tr("&View"), submenus, [larger, smaller, normal], [self.mute, self.full_screen]
        )
        view.aboutToShow.connect(self._show_ticks)
        return view

    def _help(self) -> QMenu:
        self.guide = self._action(lambda: self.tr("&Guide to RulesPal"), "Shift+F1")
        self.rulebook = self._action(lambda: self.tr("&Rulebook"), "F1")
        self.chat = self._action(lambda: self.tr("Ask a Rules &Question"), "F2")
        self.shortcuts = self._action(lambda: self.tr("&Keyboard Shortcuts"), "Ctrl+/")
        self.about = self._action(lambda: self.tr("&About RulesPal"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        return self._menu(
            lambda: self.tr("&Help"), [self.guide, self.rulebook, self.chat], [self.shortcuts, self.about]
        )

    def _menu(self, caption: Callable[[], str], *groups: Iterable[QAction]) -> QMenu:
        menu = QMenu(self._window)
        self._captions[menu.menuAction()] = caption
        for group in groups:
            if not menu.isEmpty():
                menu.addSeparator()
            menu.addActions(list(group))
        return menu

    def _action(self, caption: Callable[[], str], *keys: str | Key) -> QAction:
        action = QAction(self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        sequences = (
            sequence
            for key in keys
            for sequence in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        )
        # The same keys twice on one action would count as ambiguous.
        action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
        self._captions[action] = caption
        self._window.addAction(action)
        return action

    def _choice(
        self, caption: Callable[[], str], choose: Callable[[], None], chosen: Callable[[], bool], *keys: str
    ) -> QAction:
        action = self._action(caption, *keys)
        action.setCheckable(True)
        action.triggered.connect(lambda: choose())
        self._ticks[action] = chosen
        return action

    def _scheme(self, scheme: Scheme, caption: Callable[[], str]) -> QAction:
        choose = partial(self._preferences.update, scheme=scheme)
        return self._choice(caption, choose, lambda: self._preferences.value.scheme == scheme)

    def _switch(self, setting: str, caption: Callable[[], str], *keys: str) -> QAction:
        def is_on() -> bool:
            return bool(getattr(self._preferences.value, setting))

        return self._choice(caption, lambda: self._preferences.update(**{setting: not is_on()}), is_on, *keys)

    def _language(self, language: Language | None, caption: Callable[[], str]) -> QAction:
        choose = partial(self._languages.choose, language)
        return self._choice(caption, choose, lambda: self._languages.choice == language)

    def _show_ticks(self) -> None:
        for action, chosen in self._ticks.items():
            action.setChecked(chosen())

    def _step_text(self, direction: int) -> None:
        now = self._preferences.value.text_scale
        further = (scale for scale in TEXT_SCALES[::direction] if (scale - now) * direction > 0)
        self._preferences.update(text_scale=next(further, now))
