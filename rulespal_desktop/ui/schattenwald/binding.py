"""The open book on its table, without anything written in it."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald.theme import Metrics

_COVER = QColor("#3d3179")
_SHADE = QColor("#6b4a1c")
_NIGHT = QColor("#060912")
_GLOW = ((0, 0.7), (0.2, 0.25), (1, 0))


def paint_table(painter: QPainter, room: QRectF, metrics: Metrics) -> None:
    if metrics.high_contrast:
        painter.fillRect(room, Qt.GlobalColor.black)
        return
    light = QRadialGradient(room.center(), max(room.width(), room.height()) * 0.7)
    light.setStops([(0, QColor("#24455a")), (0.6, QColor("#172a42")), (1, QColor("#0d1428"))])
    painter.fillRect(room, light)
    chance = Random(7)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(150):
        firefly = QPointF(chance.random() * room.width(), chance.random() * room.height())
        radius = chance.uniform(3, 9) * metrics.scale
        glow = QRadialGradient(firefly, radius)
        glow.setStops([(place, faded(metrics.gold, alpha)) for place, alpha in _GLOW])
        painter.setBrush(glow)
        painter.drawEllipse(firefly, radius, radius)


def paint_book(painter: QPainter, pages: QRectF, metrics: Metrics) -> None:
    unit = metrics.scale
    cover = pages.adjusted(-17 * unit, -9 * unit, 17 * unit, 11 * unit)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(_NIGHT, 0.09))
    for step in range(1, 9):
        reach = step * 1.6 * unit
        painter.drawRoundedRect(
            cover.adjusted(-reach, -reach / 3, reach, reach), 14 * unit + reach, 14 * unit + reach
        )
    painter.setBrush(_COVER)
    painter.drawRoundedRect(cover, 12 * unit, 12 * unit)
    painter.setPen(QPen(faded(metrics.gold, 0.75), 1.2 * unit))
    painter.drawRoundedRect(cover.adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit), 9 * unit, 9 * unit)
    painter.setPen(QPen(faded(_SHADE, 0.45), 0.8 * unit))
    for sheet in (3, 2, 1):
        painter.setBrush(metrics.paper.darker(100 + 4 * sheet))
        edge = pages.adjusted(-2.6 * sheet * unit, sheet * unit, 2.6 * sheet * unit, sheet * unit)
        painter.drawRoundedRect(edge, 5 * unit, 5 * unit)
    painter.setBrush(metrics.paper)
    painter.drawRoundedRect(pages, 5 * unit, 5 * unit)
    if not metrics.high_contrast:
        _age(painter, pages, unit)
    painter.setPen(QPen(faded(_SHADE, 0.55), unit))
    painter.drawLine(QPointF(pages.center().x(), pages.top()), QPointF(pages.center().x(), pages.bottom()))


def _age(painter: QPainter, pages: QRectF, unit: float) -> None:
    """The shade of the gutter, darker edges, and the specks of handmade paper."""
    across = QLinearGradient(pages.topLeft(), pages.topRight())
    half = ((0, 0.13), (0.03, 0.02), (0.3, 0), (0.44, 0.01), (0.48, 0.1), (0.499, 0.34))
    stops = (*half, *((1 - place, depth) for place, depth in reversed(half)))
    across.setStops([(place, faded(_SHADE, depth)) for place, depth in stops])
    down = QLinearGradient(pages.topLeft(), pages.bottomLeft())
    down.setStops(
        [(place, faded(_SHADE, depth)) for place, depth in ((0, 0.08), (0.04, 0), (0.95, 0), (1, 0.1))]
    )
    painter.setPen(Qt.PenStyle.NoPen)
    for shade in (across, down):
        painter.setBrush(shade)
        painter.drawRoundedRect(pages, 5 * unit, 5 * unit)
    chance = Random(3)
    for _ in range(700):
        speck = pages.topLeft() + QPointF(chance.random() * pages.width(), chance.random() * pages.height())
        painter.setBrush(faded(_SHADE, chance.uniform(0.03, 0.09)))
        painter.drawEllipse(speck, chance.uniform(0.5, 1.8) * unit, chance.uniform(0.4, 1) * unit)
