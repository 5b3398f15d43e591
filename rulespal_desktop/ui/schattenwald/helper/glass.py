"""The large hourglass, and the row of drops."""

from PySide6.QtCore import QEasingCurve, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.pieces import MAX_DROPS
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald.sand import paint_hourglass

_TURN_MS = 450


class Glass(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._left_share, self._running = 1.0, False
        self._angle = 0.0
        self._turning = Tween(self, self._turn_to, QEasingCurve.Type.Linear)

    def show_sand(self, left_share: float, running: bool) -> None:
        self._left_share, self._running = left_share, running
        self.update()

    def turn(self) -> None:
        self._turning.play(_TURN_MS)

    def _turn_to(self, progress: float) -> None:
        self._angle = -180 * (1 - progress)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, 10))

    def paintEvent(self, event: QPaintEvent) -> None:
        flowing = self._running and not self._turning.running
        with QPainter(self) as painter:
            paint_hourglass(painter, QRectF(self.rect()), self._left_share, flowing, self._angle)


class DropRow(QWidget):
    """Each drop that is gone leaves the X field in its place."""

    def __init__(self) -> None:
        super().__init__()
        self._left = self._total = 0

    def show_drops(self, left: int, total: int) -> None:
        if (left, total) != (self._left, self._total):
            self._left, self._total = left, total
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 2 * MAX_DROPS), em(self, 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        row = art.fitted(QSizeF(max(1, self._total), 1), QRectF(self.rect()))
        side = row.height()
        with QPainter(self) as painter:
            for index in range(self._total):
                place = QRectF(row.left() + index * side, row.top(), side, side)
                margin = side * (0.03 if index < self._left else 0.2)
                piece = "drop" if index < self._left else "x-field"
                art.draw(painter, f"schattenwald/pieces/{piece}", inset(place, margin))
