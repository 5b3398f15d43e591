"""The main window: it shows one screen at a time, and leads from one to the next."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from rulespal_desktop.games import GAMES, game_entry
from rulespal_desktop.i18n import Language, Phrase
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.widgets import announce, discarding_on_failure
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.devices import Devices
from rulespal_desktop.ui.services.launch import Launch, PlayRequest, RuleLink
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.screen import PlayCommand, Screen
from rulespal_desktop.ui.services.sounds import Sounds
from rulespal_desktop.ui.services.speech import Speech
from rulespal_desktop.ui.shell.bar import Bar
from rulespal_desktop.ui.shell.dialogs.commands import DialogCommands
from rulespal_desktop.ui.shell.interruptions import Interruptions
from rulespal_desktop.ui.shell.language_switch import LanguageSwitch
from rulespal_desktop.ui.shell.library.screen import LibraryScreen
from rulespal_desktop.ui.shell.menus import Menus
from rulespal_desktop.ui.shell.notices import Notice, NoticeStrip
from rulespal_desktop.ui.shell.placement import take_place
from rulespal_desktop.ui.shell.read_along import ReadAlong
from rulespal_desktop.ui.shell.save_watch import SaveWatch
from rulespal_desktop.ui.shell.screen_area import ScreenArea
from rulespal_desktop.ui.shell.theme import Theme


class MainWindow(QMainWindow):
    def __init__(
        self,
        folders: Folders,
        preferences: Preferences,
        profiles: Profiles,
        tasks: Tasks,
        language: Language | None = None,
    ) -> None:
        super().__init__()
        sounds, speech = Sounds(preferences, self), Speech(preferences, profiles, self.notify, self)
        self.services = Services(folders, preferences, profiles, self, sounds, tasks, speech, Devices(self))
        ReadAlong(self.services, self)
        self.languages = LanguageSwitch(preferences, language, self)
        self.languages.switched.connect(profiles.translate_default_name)
        if language:
            profiles.translate_default_name(language)
        self._theme = Theme(preferences, self)
        # Qt would tell the window of the theme's font after the first paint, and do all of that again.
        QApplication.sendEvent(self, QEvent(QEvent.Type.ApplicationFontChange))
        self._game: str | None = None
        self.screen_area = ScreenArea(self.services)
        self.strip = NoticeStrip()
        self.menus = Menus(self, preferences, self.languages)
        self.dialog_commands = DialogCommands(self, self.services)
        self._bar = Bar(self.menus)
        self._interruptions = Interruptions(self, self.screen_area, self.menus.menus)
        self._saves = SaveWatch(self, self.services, self.strip, self.dialog_commands.export_current_profile)
        central = QWidget()
        vbox(self._bar, self.strip, (self.screen_area, 1), on=central, margins=0, spacing=0)
        self.setCentralWidget(central)
        self.setAcceptDrops(True)
        self._connect_menus()
        self.screen_area.rulebook_toggled.connect(self._show_commands)
        profiles.leaving.connect(self._leave_game)
        preferences.changed.connect(self._offer_voice)
        self._is_cramped = take_place(self, preferences.value.window, self.screen().availableGeometry())

    @property
    def page(self) -> Screen | None:
        return self.screen_area.page

    def appear(self) -> None:
        if self._is_cramped:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def go(self, launch: Launch) -> None:
        """Do what a command line asks for. A bare one leaves an open screen as it is."""
        if launch.language:
            self.languages.speak(launch.language)
        if launch.game:
            self.play(launch.game, launch.request)
        elif launch.link:
            self.read(launch.link)
        elif self.page is None:
            self.show_library()
        if launch.files:
            self.dialog_commands.take_in([Path(os.fsdecode(file)) for file in launch.files])

    def show_screen(self, screen: Screen) -> None:
        self._open(lambda: screen)

    def show_library(self) -> None:
        if isinstance(self.page, LibraryScreen):
            self.screen_area.hide_rulebook()
            return
        self.screen_area.clear()
        library = LibraryScreen(self.services)
        library.resume_asked.connect(self.resume)
        library.profiles_asked.connect(self.dialog_commands.manage_profiles)
        library.new_profile_asked.connect(self.dialog_commands.new_profile)
        self._present(library, None)

    def play(self, game: str, request: PlayRequest | None = None) -> None:
        self._open(partial(game_entry(game).open, self.services, request), game)

    def resume(self, game: str) -> None:
        self.play(game)
        if self.page:
            self.page.resume()

    def read(self, link: RuleLink) -> None:
        from rulespal_desktop.ui.rulebook.screen import open_screen

        self._open(partial(open_screen, self.services, link))

    def show_rule(self, link: RuleLink) -> None:
        self.screen_area.show_rulebook(link)

    def show_table_helper(self) -> None:
        from rulespal_desktop.ui.shell.table_helper import open_screen

        self._open(partial(open_screen, self.services))

    def show_print_preview(self, printout: Printout) -> None:
        self.dialog_commands.show_print_preview(printout)

    def print_bonus_page(self) -> None:
        self.dialog_commands.print_bonus_page()

    def print_rulebook(self, book: str) -> None:
        self.dialog_commands.print_rulebook(book)

    def notify(self, text: Phrase) -> None:
        self.strip.post(Notice(text, passing=True))

    def finish(self) -> None:
        """Have everything saved, without asking: the window closes, or the system ends the app."""
        if self.page:
            self.screen_area.clear()
            self.services.preferences.update(window=bytes(self.saveGeometry().data()))
        self.services.speech.stop()
        self.services.close()
        self._theme.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.menus.retranslate()
            self._show_commands()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dialog_commands.take_in(_local_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._saves.lets_go(self.close):
            self.finish()
        else:
            event.ignore()

    def _open(self, build: Callable[[], Screen], game: str | None = None) -> None:
        self.screen_area.clear()
        try:
            with discarding_on_failure():
                screen = build()
            self._present(screen, game)
        finally:
            if self.page is None:
                self.show_library()

    def _present(self, screen: Screen, game: str | None) -> None:
        self._game = game
        self.strip.drop_those_read()
        self.services.speech.set_game(game)
        self._offer_voice()
        self.screen_area.show_screen(screen)
        screen.commands_changed.connect(self._show_commands)
        self._interruptions.tell_new_page()
        self._show_commands()
        announce(self, self.windowTitle())

    def _offer_voice(self) -> None:
        due = self._game is not None and self.services.preferences.value.voice is None
        if due and not self._bar.offer:
            from rulespal_desktop.ui.shell.voice_offer import VoiceOffer

            self._bar.show_offer(VoiceOffer(self.services))
        elif self._bar.offer and not due:
            self._bar.show_offer(None)

    def _leave_game(self) -> None:
        if self._game:
            self.show_library()

    def _show_commands(self) -> None:
        if page := self.page:
            title = page.title()
            # Qt takes "[*]" in a title for the place of a "modified" mark, and two of them for one.
            self.setWindowTitle(f"{title.replace('[*]', '[*][*]')} – RulesPal" if title else "RulesPal")
            self.menus.show_page(page, covered=self.screen_area.shows_rulebook)
            at_home = isinstance(page, LibraryScreen)
            self._bar.show_page(title, at_home=at_home, has_rulebook=page.help_link() is not None)

    def _connect_menus(self) -> None:
        menus, dialogs = self.menus, self.dialog_commands
        commands: dict[QAction, Callable[[], object]] = {
            menus.library: self.show_library,
            menus.import_book: dialogs.import_books,
            menus.print: lambda: dialogs.print_for(self.page),
            menus.print_bonus_page: dialogs.print_bonus_page,
            menus.profiles: dialogs.manage_profiles,
            menus.settings: lambda: dialogs.show_settings(self.languages),
            menus.quit: self.close,
            menus.undo: lambda: self.page.undo() if self.page and self.page.undo_text() else None,
            menus.redo: lambda: self.page.redo() if self.page and self.page.redo_text() else None,
            menus.search: self._search,
            menus.table_helper: self.show_table_helper,
            menus.full_screen: lambda: self.setWindowState(
                self.windowState() ^ Qt.WindowState.WindowFullScreen
            ),
            menus.guide: self._show_guide,
            menus.rulebook: self._toggle_rulebook,
            menus.chat: lambda: self._consult(RuleLink(self._help_link().book, tab="chat")),
            menus.shortcuts: lambda: dialogs.show_shortcuts(menus.with_shortcuts(), self.page),
            menus.about: dialogs.show_about,
            **{action: partial(self._give, command) for command, action in menus.play_commands.items()},
            **{action: partial(self.play, game) for game, action in menus.play.items()},
            **{action: partial(self.print_rulebook, book) for book, action in menus.print_rulebook.items()},
        }
        for action, command in commands.items():
            action.triggered.connect(lambda _=False, run=command: run())

    def _give(self, command: PlayCommand) -> None:
        if self.page and (run := self.page.play_commands().get(command)):
            run()

    @property
    def _book_in_reader(self) -> str | None:
        """The reader is the screen that shows a book and has none to point to."""
        return self.page.shown_book() if self.page and not self.page.help_link() else None

    def _help_link(self) -> RuleLink:
        link = self.page.help_link() if self.page else None
        return link or RuleLink(self._game or self._book_in_reader or GAMES[0].id)

    def _consult(self, link: RuleLink) -> None:
        if self._book_in_reader:
            self.read(link)
        else:
            self.show_rule(link)

    def _show_guide(self) -> None:
        section = self.page.guide_section() if self.page else None
        self._consult(RuleLink(self.services.rulebooks.library.guide_id, section))

    def _toggle_rulebook(self) -> None:
        if self.screen_area.shows_rulebook:
            self.screen_area.hide_rulebook()
        else:
            self._consult(self._help_link())

    def _search(self) -> None:
        if self.screen_area.drawer and self.screen_area.shows_rulebook:
            self.screen_area.drawer.panel.start_search()
        elif not (self.page and self.page.start_search()):
            self.screen_area.show_rulebook(self._help_link()).panel.start_search()


def _local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
