"""What lies behind the opening: walls, card, frames, weather and fog, slid by whole pixels."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from rulespal_desktop.schattenwald.sight import CARD_WIDTH, Tilt
from rulespal_desktop.schattenwald.sight.geometry import SLOTS, card_depth, frame_depth, slide
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.forest_box import layers
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene

_CONTRAST_WALL = QColor("#505050")
_FLAKES_IN_A_GAP = 6


class _Flake(NamedTuple):
    x: int
    y: int
    depth: float
    phase: float
    picture: QPixmap


class Interior:
    """An open box's inside, for one size in device pixels. It can be painted once `bake` has run."""

    def __init__(self, scene: BoxScene, size: QSize, *, high_contrast: bool) -> None:
        self._size = size
        self._scale = size.width() / CARD_WIDTH
        compartment = scene.compartment if scene.cards else SLOTS - 1
        # The lantern brings the card to the front, whole.
        self._depth = 0.0 if scene.lantern else card_depth(compartment)
        self._scene, self._high_contrast = scene, high_contrast
        self._ceiling, self._floor = (
            QColor(scene.setting.style.sky).darker(200),
            QColor(scene.setting.style.ground).darker(140),
        )
        self.back = QPixmap()
        self.frames: list[QPixmap] = []
        self._wall: QPixmap | None = None
        self._fog: QPixmap | None = None
        self._shown = () if scene.lantern else scene.frames[: compartment + 1]
        # Scattered by the frames alone, so they say nothing about the card.
        self._flakes = [
            [] if high_contrast else self._swarm(frame, slot) for slot, frame in enumerate(self._shown)
        ]

    def bake(self) -> layers.Baking[None]:
        scene, size, setting, contrast = self._scene, self._size, self._scene.setting, self._high_contrast
        dense = scene.dense and not scene.lantern
        # The frames behind the card too, so that no later card has to wait for one.
        for slot, frame in enumerate(scene.frames if self._shown else ()):
            layer = yield from layers.frame_layer(
                frame, slot, size, setting, dense=dense, high_contrast=contrast
            )
            if slot < len(self._shown):
                self.frames.append(layer)
        if not contrast:
            self._wall = yield from layers.wall_layer(size, setting)
        if scene.fog and not scene.lantern:
            self._fog = yield from layers.fog_layer(size)
        if scene.cards:
            self.back = yield from layers.card_layer(
                scene.spots, size, setting, dense=dense, fog=self._fog is not None, high_contrast=contrast
            )
        else:
            self.back = layers.bare_layer(size, setting)

    def card_offset(self, tilt: Tilt) -> QPoint:
        return QPoint(*self._offset(self._depth, tilt))

    def paint(self, painter: QPainter, tilt: Tilt, fog_phase: float) -> None:
        """The painter's origin is the opening's corner, and it is clipped to the opening."""
        x, y = self._offset(self._depth, tilt)
        self._paint_walls(painter, x, y)
        painter.drawPixmap(x, y, self.back)
        for slot in reversed(range(len(self.frames))):
            self._paint_weather(painter, self._flakes[slot], tilt)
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
            painter.fillRect(
                0, 0 if y > 0 else height + y, width, abs(y), self._ceiling if y > 0 else self._floor
            )
        if x:
            length = max(1, round(self._wall.width() * self._depth / card_depth(SLOTS - 1)))
            painter.save()
            painter.setTransform(QTransform(x / length, y / length, 0, 1, 0 if x > 0 else width, 0), True)
            painter.drawPixmap(QPoint(), self._wall, QRect(0, 0, length, height))
            painter.restore()

    def _swarm(self, frame: int, slot: int) -> list[_Flake]:
        chance, width = Random(frame), self._size.width()
        return [
            _Flake(
                round(chance.uniform(0.06, 0.9) * width),
                round(chance.uniform(0.2, 0.86) * self._size.height()),
                frame_depth(slot) + chance.random() * card_depth(0),
                chance.uniform(0, math.tau),
                art.pixmap(
                    pictures.weather(self._scene.setting),
                    QSize(1, 1) * max(2, width // chance.choice((22, 28, 36))),
                    1,
                ),
            )
            for _ in range(_FLAKES_IN_A_GAP)
        ]

    def _paint_weather(self, painter: QPainter, swarm: list[_Flake], tilt: Tilt) -> None:
        """It dances as the box moves, and needs no timer of its own."""
        turn, sway = 3 * tilt.x + 2 * tilt.y, 2 * self._scale
        for flake in swarm:
            x, y = self._offset(flake.depth, tilt)
            painter.drawPixmap(
                flake.x + x, flake.y + y + round(sway * math.sin(flake.phase + turn)), flake.picture
            )
