"""The main window: it shows one screen at a time."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.sounds import Sounds
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.preferences import Preferences
from rulespal_desktop.ui.profiles import Profiles
from rulespal_desktop.ui.screen import Screen
from rulespal_desktop.ui.services import Services
from rulespal_desktop.ui.shell.games import GAMES


class MainWindow(QMainWindow):
    def __init__(self, folders: Folders, preferences: Preferences, profiles: Profiles, tasks: Tasks) -> None:
        super().__init__()
        self.services = Services(folders, preferences, profiles, self, Sounds(preferences, self), tasks)
        self.page: Screen | None = None
        self.setWindowTitle("RulesPal")
        self.resize(1280, 720)

    def show_screen(self, screen: Screen) -> None:
        if self.page:
            self.page.leave()
        self.page = screen
        self.setCentralWidget(screen)

    def show_library(self) -> None:
        self.show_screen(Screen())

    def play(self, game: str, request: PlayRequest | None = None) -> None:
        self.show_screen(next(entry for entry in GAMES if entry.id == game).open(self.services, request))

    def read(self, link: RuleLink) -> None:
        from rulespal_desktop.ui.rulebook.screen import open_screen

        self.show_screen(open_screen(self.services, link))

    def show_rule(self, link: RuleLink) -> None:
        self.read(link)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.page:
            self.page.leave()
        super().closeEvent(event)
