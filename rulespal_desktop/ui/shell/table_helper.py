"""The table helper's screen: the tabs that the games bring."""

from pkgutil import resolve_name

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QVBoxLayout

from rulespal_desktop.games import GAMES
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import HelperTab
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import Screen


class TableHelperScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.tabs: list[HelperTab] = [
            resolve_name(tab)(services) for game in GAMES for tab in game.helper_tabs
        ]
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setObjectName("table-helper-tabs")
        self._tabs.setIconSize(QSize(em(self, 1.9), em(self, 1.9)))
        self._tabs.tabBar().setExpanding(False)
        for tab in self.tabs:
            # Only very large text needs the scroll bars.
            area = QScrollArea(widgetResizable=True)
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(tab)
            self._tabs.addTab(area, art.icon(tab.icon), "")
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        self.setFocusProxy(self._tabs)
        self.retranslate()

    @property
    def tab(self) -> HelperTab:
        return self.tabs[self._tabs.currentIndex()]

    def show_tab(self, tab: HelperTab) -> None:
        self._tabs.setCurrentIndex(self.tabs.index(tab))

    def retranslate(self) -> None:
        for index, tab in enumerate(self.tabs):
            self._tabs.setTabText(index, say(tab.title))
        self._tabs.tabBar().setAccessibleName(self.title())
        self.commands_changed.emit()

    def title(self) -> str:
        return self.tr("Table helper")

    def help_link(self) -> RuleLink:
        return self.tab.help_link()

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.tab.shortcuts()

    def printout(self) -> Printout | None:
        return self.tab.printout()

    def leave(self) -> None:
        for tab in self.tabs:
            tab.leave()


def open_screen(services: Services) -> TableHelperScreen:
    return TableHelperScreen(services)
