"""The box's outside, the only part that is really turned in perspective.

Its measures are shares of the opening's width, from the opening's centre.
"""

from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap, QTransform

from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.schattenwald.box import layers

_OPENING = QRectF(-0.5, -0.375, 1, 0.75)
_BEZEL = 0.046
_FRONT = _OPENING.adjusted(-_BEZEL, -_BEZEL, _BEZEL, _BEZEL)
_ROOM = QRectF(-0.61, -0.54, 1.22, 1.02)
_KEYSTONE = 0.016
_FRONT_SWING = QPointF(0.035, 0.016)
_REAR_SWING = QPointF(-0.115, -0.085)
_REAR_SCALE = 0.965
_TAB = QRectF(0.17, _FRONT.top() - 0.072, 0.21, 0.18)
_TAB_TRAVEL = 0.03
_MOON_WIDTH = 0.25

ASPECT = _ROOM.width() / _ROOM.height()
"""The width for height that a box fills, with room to turn."""

_GOLD = QColor("#e9c46f")
_INK = QColor("#2a2150")
_FOCUS = QColor("#fff3c4")
# Top, right, bottom, left: the moon shines from above.
_SIDES = (QColor("#5a4ca6"), QColor("#211a4e"), QColor("#181340"), QColor("#2a2160"))


def opening_size(room: QSize) -> QSize:
    quarter = max(2, int(min(room.width() / _ROOM.width(), room.height() / _ROOM.height()) / 4))
    return QSize(4 * quarter, 3 * quarter)


class Shell:
    """The outside of a box that fills `room`, in device pixels."""

    def __init__(self, room: QSize, cards: int, *, high_contrast: bool) -> None:
        self.size = opening_size(room)
        self._unit = unit = self.size.width()
        self._centre = QPointF(room.width() / 2, room.height() / 2) - _ROOM.center() * unit
        self._high_contrast = high_contrast
        self._moon = layers.picture("moon", self.size * _MOON_WIDTH)
        self._tab = _tab_picture(cards, unit) if cards else None
        lacquer = QLinearGradient(0, self._centre.y() - unit * 0.4, 0, self._centre.y() + unit * 0.4)
        lacquer.setStops([(0.0, QColor("#4a3c96")), (1.0, QColor("#2e2570"))])
        self._lacquer = QBrush(Qt.GlobalColor.black) if high_contrast else QBrush(lacquer)

    def opening(self, tilt: Tilt) -> QRect:
        corner = self._centre + (_OPENING.topLeft() + _swung(_FRONT_SWING, tilt)) * self._unit
        return QRect(corner.toPoint(), self.size)

    def tab(self, tilt: Tilt, pull: float = 0) -> QRect:
        """The part of the card's tab that stands above the box."""
        turn = self._turn(tilt)
        corner = turn.map(_TAB.topLeft()) - QPointF(0, pull * _TAB_TRAVEL * self._unit)
        foot = turn.map(QPointF(_TAB.left(), _FRONT.top())).y()
        return QRectF(corner.x(), corner.y(), _TAB.width() * self._unit, foot - corner.y()).toRect()

    def paint_body(self, painter: QPainter, tilt: Tilt, pull: float) -> None:
        """The sides that face the viewer, and the tab: all that lies behind the front."""
        turn = self._turn(tilt)
        corners = (_FRONT.topLeft(), _FRONT.topRight(), _FRONT.bottomRight(), _FRONT.bottomLeft())
        front = [turn.map(corner) for corner in corners]
        middle, swing = turn.map(QPointF()), _swung(_REAR_SWING, tilt) * self._unit
        rear = [middle + (corner - middle) * _REAR_SCALE + swing for corner in front]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(Qt.GlobalColor.white) if self._high_contrast else Qt.PenStyle.NoPen)
        for side, colour in enumerate(_SIDES):
            following = (side + 1) % 4
            edge, depth = front[following] - front[side], rear[side] - front[side]
            if edge.x() * depth.y() < edge.y() * depth.x():
                painter.setBrush(Qt.GlobalColor.black if self._high_contrast else colour)
                painter.drawConvexPolygon([front[side], front[following], rear[following], rear[side]])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if self._tab:
            painter.drawPixmap(self.tab(tilt, pull).topLeft(), self._tab)

    def paint_front(self, painter: QPainter, tilt: Tilt, *, focused: bool) -> None:
        turn = self._turn(tilt)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(turn.map(_ring(0, _BEZEL)), self._lacquer)
        trim = Qt.GlobalColor.white if self._high_contrast else _GOLD
        for part in _inlay():
            painter.fillPath(turn.map(part), trim)
        if focused:
            painter.fillPath(turn.map(_ring(_BEZEL - 0.006, _BEZEL + 0.003)), _FOCUS)
            painter.fillPath(turn.map(_ring(_BEZEL + 0.003, _BEZEL + 0.006)), _INK)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        crest = turn.map(QPointF(0, _FRONT.top() + 0.004)).toPoint()
        painter.drawPixmap(crest - QPoint(self._moon.width() // 2, self._moon.height() // 2), self._moon)

    def _turn(self, tilt: Tilt) -> QTransform:
        """From measures to pixels. The nearest corner stays put, so the opening never outgrows its layers."""
        across, down = _KEYSTONE * tilt.x / _OPENING.right(), _KEYSTONE * tilt.y / _OPENING.bottom()
        distance = 1 + _KEYSTONE * (abs(tilt.x) + abs(tilt.y))
        perspective = QTransform(1, 0, across, 0, 1, down, 0, 0, distance)
        centre = QRectF(self.opening(tilt)).center()
        return perspective * QTransform(self._unit, 0, 0, self._unit, centre.x(), centre.y())


def _swung(swing: QPointF, tilt: Tilt) -> QPointF:
    return QPointF(swing.x() * tilt.x, swing.y() * tilt.y)


@cache
def _ring(inner: float, outer: float) -> QPainterPath:
    """A band round the opening, between two distances from it."""
    ring = QPainterPath()
    for margin in (inner, outer):
        ring.addRect(_OPENING.adjusted(-margin, -margin, margin, margin))
    return ring


@cache
def _inlay() -> tuple[QPainterPath, ...]:
    """Gold on the front: a lip round the opening, and stars along the bezel."""
    track = _OPENING.adjusted(-_BEZEL * 0.54, -_BEZEL * 0.54, _BEZEL * 0.54, _BEZEL * 0.54)
    stars = []
    for column in range(11):
        for row in range(9):
            on_edge = column in (0, 10) or row in (0, 8)
            if on_edge and not (row == 0 and 3 < column < 7):
                centre = track.topLeft() + QPointF(track.width() * column / 10, track.height() * row / 8)
                corner = column in (0, 10) and row in (0, 8)
                stars.append(_star(centre, 0.019 if corner else 0.0055 if (column + row) % 2 else 0.012))
    return (_ring(-0.001, 0.004), *stars)


def _star(centre: QPointF, radius: float) -> QPainterPath:
    star = QPainterPath(centre + QPointF(radius, 0))
    for x, y in ((0, 1), (-1, 0), (0, -1), (1, 0)):
        star.lineTo(centre + QPointF(x + y, y - x) * radius * 0.24)
        star.lineTo(centre + QPointF(x, y) * radius)
    return star


def _tab_picture(cards: int, unit: int) -> QPixmap:
    """A parchment tab with an arrow, and the number of cards where that can be read."""
    pixmap = art.blank((_TAB.size() * unit).toSize(), 1)
    face = QRectF(0, 0.004 * unit, pixmap.width(), 0.07 * unit)
    font = display_font(face.height() * 0.76, bold=True)
    numbered = font.pixelSize() >= 11
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paper = QLinearGradient(0, 0, 0, unit * 0.11)
        paper.setStops([(0.0, QColor("#fff4d6")), (1.0, QColor("#dcbd80"))])
        line = max(1, unit * 0.003)
        painter.setBrush(paper)
        painter.setPen(QPen(QColor("#8a6a30"), line))
        painter.drawRoundedRect(
            QRectF(pixmap.rect()).adjusted(line, line, -line, 0), unit * 0.03, unit * 0.03
        )
        pen = QPen(_INK, unit * 0.008, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        arrow = face.center() - QPointF(unit * 0.04 if numbered else 0, 0)
        painter.drawPolyline(
            [arrow + QPointF(x, y) * unit for x, y in ((-0.017, 0), (0, -0.017), (0.017, 0))]
        )
        painter.drawLine(arrow + QPointF(0, -0.015 * unit), arrow + QPointF(0, 0.018 * unit))
        if numbered:
            painter.setFont(font)
            painter.drawText(face.adjusted(unit * 0.066, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, str(cards))
    return pixmap
