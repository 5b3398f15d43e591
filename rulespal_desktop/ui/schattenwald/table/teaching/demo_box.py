"""A real forest box for a lesson, with a card of its own that is no part of the game."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import CARD_WIDTH, SYMBOL_SIZE, Spot, Thing, Tilt, place
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox, Pose, paint_ring
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT

FRAMES = (0, 4, 8)
COMPARTMENT = 2
FOUND_AT = Tilt(0.9, 0)
BEGINS_AT = Tilt(-0.4, 0)


class DemoBox:
    """It tilts as the gesture goes on, until `thing` shows. Once `found`, it stays there."""

    def __init__(
        self,
        thing: Thing,
        setting: Setting,
        *,
        face: Face = Face.OPEN,
        fog: bool = False,
        dense: bool = False,
        found: bool = False,
    ) -> None:
        self._thing, self._setting, self._face, self._fog, self._dense = thing, setting, face, fog, dense
        self._found = found
        self._baked: BakedBox | None = None

    @cached_property
    def spot(self) -> Spot:
        spots = place((self._thing,), FRAMES, COMPARTMENT, (FOUND_AT,), 1)
        return next(spot for spot in spots if spot.what is self._thing)

    def draw(self, painter: QPainter, room: QRectF, done: float) -> None:
        done = 1 if self._found else done
        ratio, rect = painter.device().devicePixelRatioF(), art.fitted(QSizeF(ASPECT, 1), room)
        box, tilt = (
            self._box((rect.size() * ratio).toSize()),
            Tilt(BEGINS_AT.x + (FOUND_AT.x - BEGINS_AT.x) * done, 0),
        )
        painter.translate(rect.topLeft())
        painter.scale(1 / ratio, 1 / ratio)
        box.paint(painter, Pose(tilt=tilt))
        if done == 1 and box.interior:
            card = QRectF(box.card_rect(tilt))
            scale = card.width() / CARD_WIDTH
            paint_ring(
                painter, card.topLeft() + QPointF(self.spot.x, self.spot.y) * scale, SYMBOL_SIZE * 0.7 * scale
            )

    def _box(self, pixels: QSize) -> BakedBox:
        if self._baked is None or self._baked.room != pixels:
            scene = BoxScene(
                setting=self._setting,
                face=self._face,
                cards=1,
                frames=FRAMES,
                spots=(self.spot,),
                compartment=COMPARTMENT,
                fog=self._fog,
                dense=self._dense,
            )
            self._baked = BakedBox(scene, pixels, high_contrast=False)
        return self._baked
