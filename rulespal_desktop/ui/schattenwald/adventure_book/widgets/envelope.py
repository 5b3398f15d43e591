"""An envelope that opens, and what flies out of it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRadialGradient

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.elements import Growing
from rulespal_desktop.ui.schattenwald.theme import Metrics

_MILLISECONDS = 1300
_SHAKING = 0.3
_SPARKS = 14


class Gift(NamedTuple):
    picture: str
    name: str
    letter: str = ""


class Envelope(Growing):
    """It can be clicked, but its page always has a button that does the same."""

    clicked = Signal()

    def __init__(
        self, metrics: Metrics, sealed: str, unsealed: str, gifts: Sequence[Gift], *, is_open: bool
    ) -> None:
        super().__init__(metrics, 130, 330)
        self._pictures = sealed, unsealed
        self._gifts = gifts
        self._opened = float(is_open)
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.setObjectName("envelope")
        self._show_state(is_open)

    def open(self) -> None:
        self._show_state(True)
        self._tween.play(_MILLISECONDS, cut=self.metrics.reduced_motion)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._opened and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        flight = max(0.0, (self._opened - _SHAKING) / (1 - _SHAKING))
        eased = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(flight)
        lowered = min(1.0, eased) if self._gifts else 0
        side = self.height() * (0.8 - 0.26 * lowered)
        middle = QPointF(self.width() / 2, self.height() * (0.5 + 0.21 * lowered))
        with paint.smooth_painter(self) as painter:
            self._draw_glow(painter, flight)
            painter.save()
            painter.translate(middle)
            if not flight:
                painter.rotate(6 * math.sin(self._opened / _SHAKING * 4 * math.pi))
            art.draw_vector(painter, self._pictures[flight > 0], QRectF(-side / 2, -side / 2, side, side))
            painter.restore()
            for place, gift in enumerate(self._gifts if flight else ()):
                self._draw_gift(painter, gift, place, middle, eased)

    def _step(self, progress: float) -> None:
        self._opened = progress
        self.update()

    def _show_state(self, is_open: bool) -> None:
        self.setCursor(Qt.CursorShape.ArrowCursor if is_open else Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(", ".join(gift.name for gift in self._gifts) if is_open else "")

    def _draw_glow(self, painter: QPainter, flight: float) -> None:
        middle, radius = QRectF(self.rect()).center(), self.height() / 2
        glow = QRadialGradient(middle, radius)
        glow.setStops([(0, faded(self.metrics.gold, 0.75)), (1, faded(self.metrics.gold, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawEllipse(middle, radius, radius)
        painter.setBrush(self.metrics.gold.darker(115))
        size = self.metrics.px(6) * math.sin(flight * math.pi)
        for spark in range(_SPARKS if 0 < flight < 1 else 0):
            angle, reach = spark * math.tau / _SPARKS, radius * flight * (1 - 0.25 * (spark % 2))
            painter.drawEllipse(middle + QPointF(1.5 * math.cos(angle), math.sin(angle)) * reach, size, size)

    def _draw_gift(self, painter: QPainter, gift: Gift, place: int, start: QPointF, flown: float) -> None:
        count = len(self._gifts)
        step = min(self.width() / (count + 0.4), self.height() * 0.4)
        offset = place - (count - 1) / 2
        goal = QPointF(
            self.width() / 2 + offset * step, self.height() * (0.21 + 0.2 * (offset / count * 2) ** 2)
        )
        side = step * 0.88 * flown
        rect = QRectF(0, 0, side, side)
        rect.moveCenter(start + (goal - start) * flown)
        art.draw_vector(painter, gift.picture, rect)
        if gift.letter:
            font = self.metrics.font(1, bold=True)
            font.setPixelSize(max(1, round(side * 0.45)))
            painter.setFont(font)
            painter.setPen(self.metrics.accent)
            painter.drawText(rect, paint.CENTRE, gift.letter)
