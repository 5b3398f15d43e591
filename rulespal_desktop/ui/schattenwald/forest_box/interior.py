"""What lies behind the opening: walls, card, frames, fireflies and fog, slid by whole pixels."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from rulespal_desktop.schattenwald.sight import CARD_WIDTH, Tilt
from rulespal_desktop.schattenwald.sight.geometry import SLOTS, card_depth, frame_depth, slide
from rulespal_desktop.ui.schattenwald.forest_box import layers
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene

_CEILING = QColor("#101a3e")
_FLOOR = QColor("#122c46")
_CONTRAST_WALL = QColor("#505050")
_FIREFLIES_IN_A_GAP = 5


class _Firefly(NamedTuple):
    x: int
    y: int
    depth: float
    phase: float
    picture: QPixmap


class Interior:
    """An open box's inside, baked for one size in device pixels."""

    def __init__(self, scene: BoxScene, size: QSize, *, high_contrast: bool) -> None:
        self._size = size
        self._scale = size.width() / CARD_WIDTH
        compartment = scene.compartment if scene.cards else SLOTS - 1
        # The lantern brings the card to the front, whole.
        self._depth = 0.0 if scene.lantern else card_depth(compartment)
        dense = scene.dense and not scene.lantern
        frames = () if scene.lantern else scene.frames[: compartment + 1]
        self.back = (
            layers.card_layer(scene.spots, size, dense=dense, high_contrast=high_contrast)
            if scene.cards
            else layers.bare_layer(size)
        )
        self.frames = [
            layers.frame_layer(frame, slot, size, dense=dense, high_contrast=high_contrast)
            for slot, frame in enumerate(frames)
        ]
        self._wall = None if high_contrast else layers.wall_layer(size)
        self._fog = layers.fog_layer(size) if scene.fog and not scene.lantern else None
        # Scattered by the frames alone, so they say nothing about the card.
        self._fireflies = [
            [] if high_contrast else self._swarm(frame, slot) for slot, frame in enumerate(frames)
        ]

    def card_offset(self, tilt: Tilt) -> QPoint:
        return QPoint(*self._offset(self._depth, tilt))

    def paint(self, painter: QPainter, tilt: Tilt, fog_phase: float) -> None:
        """The painter's origin is the opening's corner, and it is clipped to the opening."""
        x, y = self._offset(self._depth, tilt)
        self._paint_walls(painter, x, y)
        painter.drawPixmap(x, y, self.back)
        for slot in reversed(range(len(self.frames))):
            self._paint_fireflies(painter, self._fireflies[slot], tilt)
            if slot == 0 and self._fog:
                overhang = self._fog.width() - self._size.width()
                painter.drawPixmap(round(overhang * (math.sin(fog_phase) - 1) / 2), 0, self._fog)
            painter.drawPixmap(*self._offset(frame_depth(slot), tilt), self.frames[slot])

    def _offset(self, depth: float, tilt: Tilt) -> tuple[int, int]:
        x, y = slide(depth, tilt)
        return round(x * self._scale), round(y * self._scale)

    def _paint_walls(self, painter: QPainter, x: int, y: int) -> None:
        """Fill what the card, slid by x and y, lays bare."""
        width, height = self._size.width(), self._size.height()
        if not self._wall:
            painter.fillRect(0, 0, width, height, _CONTRAST_WALL)
            return
        if y:
            painter.fillRect(0, 0 if y > 0 else height + y, width, abs(y), _CEILING if y > 0 else _FLOOR)
        if x:
            length = max(1, round(self._wall.width() * self._depth / card_depth(SLOTS - 1)))
            painter.save()
            painter.setTransform(QTransform(x / length, y / length, 0, 1, 0 if x > 0 else width, 0), True)
            painter.drawPixmap(QPoint(), self._wall, QRect(0, 0, length, height))
            painter.restore()

    def _swarm(self, frame: int, slot: int) -> list[_Firefly]:
        chance, width = Random(frame), self._size.width()
        return [
            _Firefly(
                round(chance.uniform(0.06, 0.9) * width),
                round(chance.uniform(0.2, 0.86) * self._size.height()),
                frame_depth(slot) + chance.random() * card_depth(0),
                chance.uniform(0, math.tau),
                layers.firefly(max(2, width // chance.choice((20, 27, 36)))),
            )
            for _ in range(_FIREFLIES_IN_A_GAP)
        ]

    def _paint_fireflies(self, painter: QPainter, swarm: list[_Firefly], tilt: Tilt) -> None:
        """They dance as the box moves, and need no timer of their own."""
        turn, sway = 3 * tilt.x + 2 * tilt.y, 2 * self._scale
        for fly in swarm:
            x, y = self._offset(fly.depth, tilt)
            painter.drawPixmap(fly.x + x, fly.y + y + round(sway * math.sin(fly.phase + turn)), fly.picture)
