"""Colours and shapes that any painter may need."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPolygonF


def blend(ground: QColor | str, tint: QColor | str, share: float) -> QColor:
    channels = zip(QColor(ground).getRgbF(), QColor(tint).getRgbF(), strict=True)  # type: ignore[call-overload]
    return QColor.fromRgbF(*(old + (new - old) * share for old, new in channels))


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def star(centre: QPointF, radius: float, *, tips: int = 5, waist: float = 0.44) -> QPolygonF:
    """With a tip upward. Between the tips it narrows to `waist` times the radius."""
    return QPolygonF(
        [
            centre + QPointF(sin(n * pi / tips), -cos(n * pi / tips)) * radius * (waist if n % 2 else 1)
            for n in range(2 * tips)
        ]
    )
