"""What a frame is made of: plain values that can be compared, so that only what differs is painted again."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QTransform

from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.paints import picture


class Drawable(Protocol):
    def bounds(self, geometry: FarmGeometry) -> QRect: ...

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None: ...


class Sprite(NamedTuple):
    """A picture `width` centimetres wide. Its `pivot`, given in shares of its size, lies at `at`."""

    name: str
    at: Point
    width: float
    turn: float = 0.0
    scale: float = 1.0
    opacity: float = 1.0
    aspect: float = 1.0
    pivot: Point = (0.5, 0.5)
    smooth: bool = True
    mirrored: bool = False

    def bounds(self, geometry: FarmGeometry) -> QRect:
        left, top, width, height, _ = _measures(self.width * geometry.unit, self.aspect, self.pivot)
        if self._is_upright:
            return QRect(*self._corner(geometry, left - 1, top - 1), width + 2, height + 2)
        return (
            self._placing(geometry)
            .mapRect(QRect(left - 2, top - 2, width + 4, height + 4))
            .adjusted(-1, -1, 1, 1)
        )

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None:
        left, top, _, _, size = _measures(self.width * geometry.unit, self.aspect, self.pivot)
        pixmap = art.pixmap(picture(self.name), size, geometry.ratio)
        if self.opacity != 1:
            painter.setOpacity(self.opacity)
        if self._is_upright:
            painter.drawPixmap(*self._corner(geometry, left, top), pixmap)
        else:
            painter.setTransform(self._placing(geometry))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.smooth)
            painter.drawPixmap(left, top, pixmap)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.resetTransform()
        if self.opacity != 1:
            painter.setOpacity(1)

    @property
    def _is_upright(self) -> bool:
        return self.turn == 0 and self.scale == 1 and not self.mirrored

    def _corner(self, geometry: FarmGeometry, left: int, top: int) -> tuple[int, int]:
        unit = geometry.unit
        return round(geometry.x + self.at[0] * unit) + left, round(geometry.y + self.at[1] * unit) + top

    def _placing(self, geometry: FarmGeometry) -> QTransform:
        along, across = self.scale * cos(radians(self.turn)), self.scale * sin(radians(self.turn))
        flip = -1 if self.mirrored else 1
        x, y = geometry.x + self.at[0] * geometry.unit, geometry.y + self.at[1] * geometry.unit
        return QTransform(flip * along, flip * across, -across, along, x, y)


# Dozens of sprites are placed in a frame, and each call into Qt costs more than the arithmetic.
@lru_cache(maxsize=128)
def _measures(pixels: float, aspect: float, pivot: Point) -> tuple[int, int, int, int, QSize]:
    """Left and top from the pivot, width and height, and those as a size."""
    width, height = round(pixels), round(pixels / aspect)
    return round(-pivot[0] * width), round(-pivot[1] * height), width, height, QSize(width, height)
