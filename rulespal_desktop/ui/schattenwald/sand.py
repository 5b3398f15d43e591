"""An hourglass with as much sand in each half as there really is."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from rulespal_desktop.ui.kit import art

_OUTLINE = QColor("#241a3d")
_GLASS = QColor("#dcf4ff")
_SAND = QColor("#f2a52b")
_WOOD = QColor("#9c6238")
_POST = QColor("#d89a5b")


def minutes_and_seconds(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def paint_hourglass(
    painter: QPainter, rect: QRectF, left_share: float, running: bool, turn_degrees: float = 0.0
) -> None:
    """`left_share` of the sand is in the upper half."""
    room = art.fitted(QSizeF(76, 100), rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(room.center())
    painter.rotate(turn_degrees)
    painter.scale(room.height() / 100, room.height() / 100)
    glass = _glass()
    painter.fillPath(glass, _GLASS)
    painter.fillPath(glass.intersected(_sand(left_share, running and left_share > 0)), _SAND)
    painter.strokePath(glass, QPen(_OUTLINE, 2.2))
    painter.setPen(QPen(_OUTLINE, 2))
    painter.setBrush(_POST)
    for x in (-33, 28):
        painter.drawRect(QRectF(x, -40, 5, 80))
    painter.setBrush(_WOOD)
    for y in (-48, 38):
        painter.drawRoundedRect(QRectF(-37, y, 74, 10), 4, 4)
    painter.setPen(QPen(QColor(255, 255, 255, 210), 2.4, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(-17, -32), QPointF(-15.5, -23))
    painter.restore()


def _glass() -> QPainterPath:
    path = QPainterPath(QPointF(-22, -38))
    path.cubicTo(-26, -12, -5, -8, -3, 0)
    path.cubicTo(-5, 8, -26, 12, -22, 38)
    path.lineTo(22, 38)
    path.cubicTo(26, 12, 5, 8, 3, 0)
    path.cubicTo(5, -8, 26, -12, 22, -38)
    path.closeSubpath()
    return path


def _sand(left_share: float, falling: bool) -> QPainterPath:
    path = QPainterPath()
    # The funnel narrows, so its last sand sinks fastest.
    above = 32 * math.sqrt(left_share)
    path.addRect(QRectF(-30, -above, 60, above))
    fallen = 1 - left_share
    heap, peak = 38 - 19 * fallen, 11 * min(1, fallen * 6)
    if fallen > 0:
        path.moveTo(-30, 40)
        path.lineTo(-30, heap + 2)
        path.quadTo(0, heap - 2 * peak, 30, heap + 2)
        path.lineTo(30, 40)
        path.closeSubpath()
    if falling:
        stream = QPainterPath()
        stream.addRect(QRectF(-1.1, 0, 2.2, 38))
        return path.united(stream)
    return path
