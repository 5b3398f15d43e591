"""The banner for a call such as “Droppings Panic!”, in the caller's colour."""

from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from rulespal_desktop.koettel_alarm.physics.layout import EDGE
from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import picture
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS

WIDTH: Final = 22.0
HEIGHT: Final = 3.4
# Over the top edge, where it hides least of the game.
_CENTRE: Final = (0.0, 0.1 - EDGE)


class Shout(NamedTuple):
    text: str
    colour: Colour
    emblem: str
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
        return geometry.around(_CENTRE, WIDTH * scale, HEIGHT * scale)

    def _draw(self, geometry: FarmGeometry, painter: QPainter) -> None:
        paint, unit = PAINTS[self.colour], geometry.unit
        rect = QRectF(0, 0, WIDTH * unit, HEIGHT * unit)
        for inset, fill in ((0.05, INK), (0.2, CREAM), (0.42, paint.main)):
            edge = inset * unit
            art.rounded(painter, rect.adjusted(edge, edge, -edge, -edge), 1.5 * unit - edge, QColor(fill))
        icon = QRectF(0.9 * unit, 0.55 * unit, 2.3 * unit, 2.3 * unit)
        art.draw_vector(painter, picture(f"tiles/{self.colour}"), icon)
        icon.moveRight(rect.right() - 0.9 * unit)
        art.draw_vector(painter, picture(self.emblem), icon)
        room = rect.adjusted(3.4 * unit, 0, -3.4 * unit, 0)
        natural = QFontMetricsF(display_font(2.1 * unit, bold=True)).horizontalAdvance(self.text)
        painter.setFont(display_font(2.1 * unit * min(1.0, 0.97 * room.width() / natural), bold=True))
        painter.setPen(QPen(QColor(paint.ink)))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, self.text)
