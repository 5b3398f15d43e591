"""The bar above the board that shows how long the sweeper still has the fork."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from rulespal_desktop.koettel_alarm.physics.layout import EDGE
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK

_HEIGHT: Final = 0.85


class Fuse(NamedTuple):
    share: float

    def bounds(self, geometry: FarmGeometry) -> QRect:
        return self._rect(geometry).toAlignedRect().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = _HEIGHT / 2 * geometry.unit
        art.rounded(painter, self._rect(geometry), radius, QColor(CREAM), QColor(INK), 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def _rect(self, geometry: FarmGeometry) -> QRectF:
        return geometry.around((0, -EDGE - 0.65), _HEIGHT + self.share * (2 * EDGE - _HEIGHT), _HEIGHT)
