"""A row of stars. One that is not earned is hollow, so the count reads without colour."""

from math import ceil, pi, sin

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.kit.trail.places import MOST_STARS
from rulespal_desktop.ui.kit.widgets import Retranslating

STAR = "shell/star"
HOLLOW_STAR = "shell/star-hollow"
_MILLISECONDS_A_STAR = 450


def draw_stars(painter: QPainter, room: QRectF, earned: float) -> None:
    """In the middle of `room`, as shapes, so on paper too. A fraction is a star that is just arriving."""
    side = min(room.height(), room.width() / MOST_STARS)
    left = room.center().x() - MOST_STARS / 2 * side
    for index in range(MOST_STARS):
        cell = QRectF(left + index * side, room.center().y() - side / 2, side, side)
        share = min(1.0, earned - index)
        if share < 1:
            art.draw_vector(painter, HOLLOW_STAR, cell)
        if share > 0:
            margin = side / 2 * (1 - share - 0.35 * sin(pi * share))
            art.draw_vector(painter, STAR, inset(cell, margin))


class StarRow(Retranslating, QWidget):
    """So many lines of text high. `star_arrived` gives each star's number while they are counted out."""

    star_arrived = Signal(int)

    def __init__(self, lines: float, earned: int = 0) -> None:
        super().__init__()
        self._lines = lines
        self._counting = Tween(self, self._count, QEasingCurve.Type.Linear)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.show_stars(earned)

    def show_stars(self, earned: int) -> None:
        self._counting.stop()
        self.earned, self._shown = earned, float(earned)
        self.retranslate()
        self.update()

    def count_out(self, *, cut: bool = False) -> None:
        self._shown = 0.0
        self._counting.play(_MILLISECONDS_A_STAR * self.earned, cut=cut or not self.earned)

    def retranslate(self) -> None:
        self.setAccessibleName(self.tr("{stars} of {most} stars").format(stars=self.earned, most=MOST_STARS))

    def sizeHint(self) -> QSize:
        return QSize(MOST_STARS * em(self, self._lines), em(self, self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_stars(painter, QRectF(self.rect()), self._shown)

    def _count(self, progress: float) -> None:
        before, self._shown = self._shown, progress * self.earned
        if ceil(self._shown) > ceil(before):
            self.star_arrived.emit(ceil(self._shown))
        self.update()
