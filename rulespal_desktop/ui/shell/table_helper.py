"""The table helper's screen: the tabs that the games bring."""

from pkgutil import resolve_name

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QToolButton, QVBoxLayout

from rulespal_desktop.games import GAMES
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import scrolling
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import HelperTab
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import Screen

_LINES_FOR_ALL_NAMES = 48


class TableHelperScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._games = [game.title for game in GAMES for _ in game.helper_tabs]
        self.tabs: list[HelperTab] = [
            resolve_name(tab)(services) for game in GAMES for tab in game.helper_tabs
        ]
        self._status = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._status.setObjectName("helper-status")
        self._status.clicked.connect(self._show_reporting_tab)
        self._reporting = self.tabs[0]
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setObjectName("table-helper-tabs")
        self._tabs.tabBar().setExpanding(False)
        for tab in self.tabs:
            tab.commands_changed.connect(self.commands_changed)
            tab.status_changed.connect(self._show_status)
            self._tabs.addTab(scrolling(tab), art.icon(tab.icon), "")
        self._tabs.setCornerWidget(self._status)
        self._status.setIconSize(QSize(em(self, 1.8), em(self, 1.8)))
        self._status.hide()
        self._tabs.currentChanged.connect(self.retranslate)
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
        self._name_tabs()
        self._tabs.tabBar().setAccessibleName(self.title())
        self.commands_changed.emit()

    def title(self) -> str:
        return self.tr("Table helper")

    def help_link(self) -> RuleLink:
        return self.tab.help_link()

    def guide_section(self) -> str:
        return "table-helper"

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.tab.shortcuts()

    def printout(self) -> Printout | None:
        return self.tab.printout()

    def undo_text(self) -> str | None:
        return self.tab.undo_text()

    def redo_text(self) -> str | None:
        return self.tab.redo_text()

    def undo(self) -> None:
        self.tab.undo()

    def redo(self) -> None:
        self.tab.redo()

    def leave(self) -> None:
        for tab in self.tabs:
            tab.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()
        super().changeEvent(event)

    def _arrange(self) -> None:
        # A tab is as high as its icon, and has two lines.
        self._tabs.setIconSize(QSize(em(self, 2), em(self, 2)))
        for tab in self.tabs:
            if (narrow := self.width() < em(self, tab.lines_for_columns)) != tab.narrow:
                tab.set_narrow(narrow)
        self._name_tabs()

    def _name_tabs(self) -> None:
        crowded = self.width() < em(self, _LINES_FOR_ALL_NAMES)
        for index, tab in enumerate(self.tabs):
            text = f"{self._games[index]}\n{say(tab.title)}"
            self._tabs.setTabText(index, "" if crowded and tab is not self.tab else text)
            self._tabs.setTabToolTip(index, text)
            self._tabs.tabBar().setAccessibleTabName(index, text.replace("\n", ": "))

    def _show_status(self, text: str) -> None:
        if isinstance(tab := self.sender(), HelperTab):
            self._reporting = tab
            self._status.setIcon(art.icon(tab.icon))
            self._status.setText(text)
            self._status.setAccessibleName(f"{say(tab.title)}: {text}")
            self._status.setVisible(bool(text))

    def _show_reporting_tab(self) -> None:
        self.show_tab(self._reporting)


def open_screen(services: Services) -> TableHelperScreen:
    return TableHelperScreen(services)
