"""The box's outside, the only part that is really turned in perspective.

Its measures are shares of the opening's width, from the opening's centre.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QTransform

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.painting import star
from rulespal_desktop.ui.schattenwald.forest_box import layers

_OPENING = QRectF(-0.5, -0.375, 1, 0.75)
_BEZEL = 0.046
_LIP = 0.004
_FRONT = _OPENING.adjusted(-_BEZEL, -_BEZEL, _BEZEL, _BEZEL)
_ROOM = QRectF(-0.61, -0.54, 1.22, 1.02)
_KEYSTONE = 0.016
_FRONT_SWING = QPointF(0.035, 0.016)
_REAR_SWING = QPointF(-0.115, -0.085)
_REAR_SCALE = 0.965
_TAB = QRectF(0.17, _FRONT.top() - 0.072, 0.21, 0.18)
_TAB_TRAVEL = 0.03
_CREST_WIDTH = 0.25

ASPECT = _ROOM.width() / _ROOM.height()
"""The width for height that a box fills, with room to turn."""

_INK = QColor("#2a2150")
_GILT = QColor("#f0d083")
_FOCUS = QColor("#fff3c4")
_EDGES = ((0, 1), (1, 2), (2, 3), (3, 0))


class _Paints(NamedTuple):
    """Sides and bezel run top, right, bottom, left."""

    sides: Sequence[QColor]
    bezel: Sequence[QColor]
    seam: QColor
    trim: QColor


_CONTRAST = _Paints([QColor("black")] * 4, [QColor("black")] * 4, QColor("white"), QColor("white"))


def _lacquered(colour: QColor) -> _Paints:
    sides, bezel = (
        [colour.lighter(light) for light in lights] for lights in ((116, 58, 46, 66), (100, 86, 74, 92))
    )
    return _Paints(sides, bezel, colour.lighter(128), _GILT)


def opening_size(room: QSize) -> QSize:
    quarter = max(2, int(min(room.width() / _ROOM.width(), room.height() / _ROOM.height()) / 4))
    return QSize(4 * quarter, 3 * quarter)


class Shell:
    """The outside of a box that fills `room`, in device pixels."""

    def __init__(self, room: QSize, cards: int, setting: Setting, *, high_contrast: bool) -> None:
        self.size = opening_size(room)
        self._unit = unit = self.size.width()
        self._centre = QPointF(room.width() / 2, room.height() / 2) - _ROOM.center() * unit
        self._paints = _CONTRAST if high_contrast else _lacquered(QColor(setting.style.lacquer))
        self._tab = _tab_picture(cards, unit) if cards else None
        emblem = "moon" if setting.style.moon else "hook"
        crest = QPointF(0, _FRONT.top() + _LIP), layers.picture(emblem, self.size * _CREST_WIDTH, setting)
        self._ornaments = [
            (place, QPoint(picture.width() // 2, picture.height() // 2), picture)
            for place, picture in (*_stars(unit, self._paints.trim), crest)
        ]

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
        front = _corners(turn, _BEZEL)
        middle, swing = turn.map(QPointF()), _swung(_REAR_SWING, tilt) * self._unit
        rear = [middle + (corner - middle) * _REAR_SCALE + swing for corner in front]
        for (start, end), colour in zip(_EDGES, self._paints.sides, strict=True):
            edge, depth = front[end] - front[start], rear[start] - front[start]
            if edge.x() * depth.y() < edge.y() * depth.x():
                side = [front[start], rear[start], rear[end], front[end]]
                _fill(painter, side, colour)
                _trace(painter, side, self._paints.seam)
        if self._tab:
            painter.drawPixmap(self.tab(tilt, pull).topLeft(), self._tab)

    def paint_front(self, painter: QPainter, tilt: Tilt, *, focused: bool) -> None:
        turn, paints = self._turn(tilt), self._paints
        _band(painter, turn, _LIP, _BEZEL, paints.bezel, paints.seam)
        _band(painter, turn, 0, _LIP, (paints.trim,) * 4, paints.trim)
        if focused:
            _band(painter, turn, _BEZEL - 0.004, _BEZEL + 0.006, (_FOCUS,) * 4, _INK)
        for place, half, picture in self._ornaments:
            painter.drawPixmap(turn.map(place).toPoint() - half, picture)

    def _turn(self, tilt: Tilt) -> QTransform:
        """From measures to pixels. The nearest corner stays put, so the opening never outgrows its layers."""
        across, down = _KEYSTONE * tilt.x / _OPENING.right(), _KEYSTONE * tilt.y / _OPENING.bottom()
        distance = 1 + _KEYSTONE * (abs(tilt.x) + abs(tilt.y))
        perspective = QTransform(1, 0, across, 0, 1, down, 0, 0, distance)
        centre = QRectF(self.opening(tilt)).center()
        return perspective * QTransform(self._unit, 0, 0, self._unit, centre.x(), centre.y())


def _swung(swing: QPointF, tilt: Tilt) -> QPointF:
    return QPointF(swing.x() * tilt.x, swing.y() * tilt.y)


def _corners(turn: QTransform, margin: float) -> list[QPointF]:
    """Clockwise from the top left, at this distance round the opening."""
    x, y = _OPENING.right() + margin, _OPENING.bottom() + margin
    return [turn.map(QPointF(*corner)) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))]


def _band(
    painter: QPainter, turn: QTransform, near: float, far: float, colours: Sequence[QColor], line: QColor
) -> None:
    """Four mitred strips round the opening."""
    inner, outer = _corners(turn, near), _corners(turn, far)
    for (start, end), colour in zip(_EDGES, colours, strict=True):
        _fill(painter, [inner[start], outer[start], outer[end], inner[end]], colour)
    _trace(painter, [*inner, inner[0]], line)
    _trace(painter, [*outer, outer[0]], line)


def _fill(painter: QPainter, corners: list[QPointF], colour: QColor) -> None:
    # A hard-edged fill under a smooth hairline costs a fifth of a smooth fill.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawConvexPolygon(corners)


def _trace(painter: QPainter, corners: list[QPointF], colour: QColor) -> None:
    painter.setPen(QPen(colour, 0))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.drawPolyline(corners)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _stars(unit: int, colour: QColor) -> Iterator[tuple[QPointF, QPixmap]]:
    """Along the bezel: large in the corners, then small and middling in turn."""
    large, middling, small = (_star(radius * unit, colour) for radius in (0.018, 0.012, 0.007))
    x, y = _OPENING.right() + _BEZEL * 0.54, _OPENING.bottom() + _BEZEL * 0.54
    for side in (-1, 1):
        for end in (-1, 1):
            yield QPointF(side * x, end * y), large
            yield QPointF(side * x * 0.7, end * y), small
            yield QPointF(side * x * 0.4, end * y), middling
            yield QPointF(side * x, end * y * 0.5), small
        yield QPointF(side * x, 0), middling
    yield QPointF(0, y), small


def _star(radius: float, colour: QColor) -> QPixmap:
    pixmap = art.blank(QSize(1, 1) * 2 * math.ceil(radius), 1)
    centre = QRectF(pixmap.rect()).center()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(star(centre, radius, tips=4, waist=0.34))
    return pixmap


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
