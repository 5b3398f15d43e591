"""The reader as a panel that slides in beside a game."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.rulebook.screen import ReaderScreen
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.container import Services


class ReaderPanel(ReaderScreen):
    closed = Signal()

    def __init__(self, services: Services, book_id: str, parent: QWidget) -> None:
        super().__init__(services, book_id, close := Tool("close-rulebook", "close"))
        self.setParent(parent)
        self._close = close
        self._close.clicked.connect(self.closed)
        self.retranslate()

    def retranslate(self) -> None:
        self._close.set_name(self.tr("Close the rulebook"), self.tr("Esc"))

    def hideEvent(self, event: QHideEvent) -> None:
        self.leave()
