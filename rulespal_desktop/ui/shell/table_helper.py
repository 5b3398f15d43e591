"""The table helper's screen: four tabs."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget, QVBoxLayout

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.koettel_alarm.helper.score_tab import ScoreTab
from rulespal_desktop.ui.schattenwald.helper.hourglass_tab import HourglassTab
from rulespal_desktop.ui.schattenwald.helper.progress_tab import ProgressTab
from rulespal_desktop.ui.schattenwald.helper.set_up_tab import SetUpTab
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import HelperTab
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.screen import Screen

if TYPE_CHECKING:
    from rulespal_desktop.ui.services.printout import Printout


class TableHelperScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.progress, self.set_up = ProgressTab(services), SetUpTab(services)
        self.hourglass, self.score = HourglassTab(services), ScoreTab(services)
        self._icons: dict[HelperTab, str] = {
            self.progress: "schattenwald/pieces/bookmark-green",
            self.set_up: "schattenwald/pieces/backpack",
            self.hourglass: "schattenwald/pieces/hourglass",
            self.score: "koettel-alarm/token",
        }
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.setObjectName("table-helper-tabs")
        self._tabs.setIconSize(QSize(em(self, 1.9), em(self, 1.9)))
        self._tabs.tabBar().setExpanding(False)
        for tab, icon in self._icons.items():
            # Only very large text needs the scroll bars.
            area = QScrollArea(widgetResizable=True)
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(tab)
            self._tabs.addTab(area, art.icon(icon), "")
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        self.setFocusProxy(self._tabs)
        self.retranslate()

    @property
    def tab(self) -> HelperTab:
        return list(self._icons)[self._tabs.currentIndex()]

    def show_tab(self, tab: HelperTab) -> None:
        self._tabs.setCurrentIndex(list(self._icons).index(tab))

    def retranslate(self) -> None:
        names = (
            self.tr("Bookmark and bonus page"),
            self.tr("Set-up"),
            self.tr("Hourglass and drops"),
            self.tr("Köttel-Alarm scores"),
        )
        for index, name in enumerate(names):
            self._tabs.setTabText(index, name)
        self._tabs.tabBar().setAccessibleName(self.title())
        self.commands_changed.emit()

    def title(self) -> str:
        return self.tr("Table helper")

    def help_link(self) -> RuleLink:
        return self.tab.help_link()

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.hourglass.shortcuts() if self.tab is self.hourglass else []

    def printout(self) -> "Printout | None":
        from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
        from rulespal_desktop.ui.printing.references import SchattenwaldReference

        if self.tab is self.score:
            return ScoreSheet(self.score.named_pad)
        return None if self.tab is self.progress else SchattenwaldReference()

    def leave(self) -> None:
        self.hourglass.pause()


def open_screen(services: Services) -> TableHelperScreen:
    return TableHelperScreen(services)
