"""The banner for a call such as “Droppings Panic!”, in the caller's colour."""

from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import CARD_WIDTH, FarmGeometry
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS, picture

_HEIGHT: Final = 5.4
_Y: Final = -13.3


class Shout(NamedTuple):
    """In the sky above the caller's card, which stands at `x`. So it hides nothing of the game."""

    text: str
    colour: Colour
    emblem: str
    x: float
    scale: float = 1.0
    opacity: float = 1.0

    def bounds(self, geometry: FarmGeometry) -> QRect:
        return self._rect(geometry, self.scale).toAlignedRect().adjusted(-1, -1, 1, 1)

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None:
        size, key = self._rect(geometry, 1).size().toSize(), (self.text, self.colour, self.emblem)
        banner = art.painted(key, size, painter.device().devicePixelRatioF(), partial(self._draw, geometry))
        painter.setOpacity(self.opacity)
        if self.scale == 1:
            painter.drawPixmap(self._rect(geometry, 1).topLeft().toPoint(), banner)
        else:
            painter.drawPixmap(self._rect(geometry, self.scale), banner, QRectF(banner.rect()))
        painter.setOpacity(1)

    def _rect(self, geometry: FarmGeometry, scale: float) -> QRectF:
        return geometry.around((self.x, _Y), CARD_WIDTH * scale, _HEIGHT * scale)

    def _draw(self, geometry: FarmGeometry, painter: QPainter) -> None:
        paint, unit = PAINTS[self.colour], geometry.unit
        rect = QRectF(0, 0, CARD_WIDTH * unit, _HEIGHT * unit)
        for inset, fill in ((0.05, INK), (0.2, CREAM), (0.42, paint.main)):
            edge = inset * unit
            art.rounded(painter, rect.adjusted(edge, edge, -edge, -edge), 1.8 * unit - edge, QColor(fill))
        art.draw_vector(painter, picture(self.emblem), QRectF(0.6 * unit, 0.9 * unit, 3.6 * unit, 3.6 * unit))
        room, size = rect.adjusted(4.2 * unit, 0, -0.8 * unit, 0), 1.75 * unit
        longest = max(
            map(
                QFontMetricsF(display_font(size, bold=True)).horizontalAdvance,
                self.text.replace("-", "- ").split(),
            )
        )
        painter.setFont(display_font(size * min(1.0, 0.97 * room.width() / longest), bold=True))
        painter.setPen(QPen(QColor(paint.ink)))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.text)
