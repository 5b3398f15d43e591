"""What a frame is made of: plain values that can be compared, so that only what differs is painted again."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QRect, QRectF, QSize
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
        return self._placing(geometry).mapRect(self._rect(geometry)).toAlignedRect().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None:
        rect = self._rect(geometry)
        pixmap = art.pixmap(picture(self.name), rect.size().toSize(), painter.device().devicePixelRatioF())
        painter.setOpacity(self.opacity)
        if self.turn == 0 and self.scale == 1 and not self.mirrored:
            painter.drawPixmap((geometry.pixel(self.at) + rect.topLeft()).toPoint(), pixmap)
        else:
            painter.setTransform(self._placing(geometry))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.smooth)
            painter.drawPixmap(rect.topLeft(), pixmap)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.resetTransform()
        painter.setOpacity(1)

    def _rect(self, geometry: FarmGeometry) -> QRectF:
        size = QSize(round(self.width * geometry.unit), round(self.width * geometry.unit / self.aspect))
        return QRectF(
            -self.pivot[0] * size.width(), -self.pivot[1] * size.height(), size.width(), size.height()
        )

    def _placing(self, geometry: FarmGeometry) -> QTransform:
        pixel = geometry.pixel(self.at)
        return (
            QTransform.fromTranslate(pixel.x(), pixel.y())
            .rotate(self.turn)
            .scale(-self.scale if self.mirrored else self.scale, self.scale)
        )
