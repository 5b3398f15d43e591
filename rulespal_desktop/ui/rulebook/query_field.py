"""The rounded line in which one types a search or a question."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QLineEdit, QToolButton

from rulespal_desktop.ui.kit.controls import em

_LONGEST = 400


class QueryField(QLineEdit):
    stepped = Signal(int)  # The Down key is 1, and Up is -1.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFrame(False)
        self.setMaxLength(_LONGEST)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        self.setTextMargins(8, 0, 4, 0)
        # Only this role is set, so the others go on following the app's scheme.
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)

    def set_prompt(self, prompt: str) -> None:
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        for button in self.findChildren(QToolButton):
            button.setAccessibleName(self.tr("Clear the search"))

    def sizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 2.1))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 4), em(self, 2.1))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, radius = self.window().palette(), em(self, 0.55)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(palette.accent(), 2) if self.hasFocus() else QPen(palette.placeholderText(), 1)
            )
            painter.setBrush(palette.base())
            inset = painter.pen().widthF() / 2
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), radius, radius
            )
        super().paintEvent(event)
