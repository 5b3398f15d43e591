"""A clear ring around Qt's standard controls, whose own sign of focus is too faint for poor sight."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFocusFrame,
    QPushButton,
    QRadioButton,
    QSlider,
    QToolButton,
    QWidget,
)
from shiboken6 import isValid

# Subclasses and styled controls draw their own.
_STANDARD_CONTROLS = (QCheckBox, QComboBox, QPushButton, QRadioButton, QSlider, QToolButton)


class _Ring(QFocusFrame):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().accent(), 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 4, 4)


class FocusRing(QObject):
    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        self._ring: _Ring | None = None
        app.focusChanged.connect(self._follow)

    def _follow(self) -> None:
        # A ring belongs to the parent of its control, and may have been deleted with it.
        if self._ring and isValid(self._ring):
            self._ring.hide()
            self._ring.deleteLater()
        self._ring = None
        control = QApplication.focusWidget()
        if control and _needs_ring(control):
            self._ring = _Ring(control.parentWidget())
            self._ring.setWidget(control)


def _needs_ring(control: QWidget) -> bool:
    by_keyboard = control.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    styled = control.testAttribute(Qt.WidgetAttribute.WA_StyleSheet)
    return by_keyboard and not styled and type(control) in _STANDARD_CONTROLS
