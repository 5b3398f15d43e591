"""A board that is held up in front of the farm while the game stands still."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.koettel_alarm.signs.controls import label


class _Scrim(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(30, 24, 8, 45))


class Sign(Retranslating, QScrollArea):
    """Fill `body`. It scrolls only when large text leaves no other way."""

    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title = label("title", wrap=True)
        board = QFrame()
        board.setObjectName("board")
        self.body = vbox(self.title, on=board)
        scrim = _Scrim()
        scrim.setObjectName("scrim")
        self.viewport().setObjectName("scrim")
        middle = QGridLayout(scrim)
        middle.addWidget(board, 1, 1)
        for outer in (0, 2):
            middle.setRowStretch(outer, 1)
            middle.setColumnStretch(outer, 1)
        self.setWidget(scrim)

    def set_title(self, text: str) -> None:
        self.title.setText(text)
        self.setAccessibleName(text)

    def add_buttons(self, *buttons: QWidget) -> None:
        """The last is the one that the sign is there for, and gets the focus."""
        self.body.addLayout(hbox(*buttons))
        self.main_button = buttons[-1]

    def space_for(self, text_size: int) -> None:
        for layout in self.findChildren(QLayout):
            layout.setSpacing(round(0.55 * text_size))
        side, top = round(1.5 * text_size), round(0.9 * text_size)
        self.body.setContentsMargins(side, top, side, top)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()
        else:
            super().keyPressEvent(event)
