"""A whole box, or a card's front alone, ready to paint."""

from collections.abc import Iterable, Sequence

import msgspec
from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import STRAIGHT, Spot, Tilt
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.tasks import all_at_once
from rulespal_desktop.ui.schattenwald.forest_box import layers
from rulespal_desktop.ui.schattenwald.forest_box.card_face import spot_rect
from rulespal_desktop.ui.schattenwald.forest_box.interior import Interior
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import Shell


class Pose(msgspec.Struct, frozen=True, kw_only=True):
    """What changes from one frame of motion to the next. `pull` and `curtain` run from 0 to 1."""

    tilt: Tilt = STRAIGHT
    pull: float = 0
    curtain: float = 0
    fog_phase: float = 0
    focused: bool = False


class BakedBox:
    """A scene baked for `room` device pixels. One that is not open holds nothing of its inside.

    A `sliced` box leaves costly work to `bake_slice`, and keeps its curtain closed until it is `ready`.
    """

    def __init__(self, scene: BoxScene, room: QSize, *, high_contrast: bool, sliced: bool = False) -> None:
        self.room = room
        self._face, self._setting = scene.face, scene.setting
        self.shell = Shell(room, scene.cards, scene.setting, high_contrast=high_contrast)
        self.interior: Interior | None = None
        self._last_pose: Pose | None = None
        self._still: QPixmap | None = None
        self._work: tuple[Interior, layers.Baking[None]] | None = None
        if scene.face is Face.OPEN:
            interior = Interior(scene, self.shell.size, high_contrast=high_contrast)
            self._work = interior, interior.bake()
        self.bake_slice()
        while not (sliced or self.ready):
            self.bake_slice()

    @property
    def ready(self) -> bool:
        return self._work is None

    def bake_slice(self) -> None:
        if self._work:
            interior, baking = self._work
            try:
                next(baking)
            except StopIteration:
                self.interior, self._work, self._last_pose = interior, None, None

    def card_rect(self, tilt: Tilt) -> QRect:
        opening = self.shell.opening(tilt)
        return opening.translated(self.interior.card_offset(tilt)) if self.interior else opening

    def paint(self, painter: QPainter, pose: Pose) -> None:
        """A box that stands still is kept as one picture, since whatever flies over it repaints it."""
        if pose != self._last_pose:
            self._last_pose, self._still = pose, None
            self._paint_layers(painter, pose)
            return
        if self._still is None:
            self._still = art.blank(self.room, 1)
            with QPainter(self._still) as on_still:
                self._paint_layers(on_still, pose)
        painter.drawPixmap(0, 0, self._still)

    def _paint_layers(self, painter: QPainter, pose: Pose) -> None:
        self.shell.paint_body(painter, pose.tilt, pose.pull)
        opening = self.shell.opening(pose.tilt)
        painter.save()
        painter.setClipRect(opening)
        painter.translate(opening.topLeft())
        if not self.interior:
            painter.drawPixmap(
                0,
                0,
                layers.picture(
                    "rear" if self._face is Face.REAR else "curtain", opening.size(), self._setting
                ),
            )
        else:
            self.interior.paint(painter, pose.tilt, pose.fog_phase)
            if pose.curtain:
                _paint_parted_curtain(painter, opening.size(), self._setting, pose.curtain)
        painter.restore()
        self.shell.paint_front(painter, pose.tilt, focused=pose.focused)


def _paint_parted_curtain(painter: QPainter, size: QSize, setting: Setting, drawn: float) -> None:
    curtain, half = layers.picture("curtain", size, setting), size.width() // 2
    shown = max(1, round(half * drawn))
    painter.drawPixmap(0, 0, curtain, half - shown, 0, shown, size.height())
    painter.drawPixmap(size.width() - shown, 0, curtain, half, 0, shown, size.height())


def box_picture(
    scene: BoxScene, size: QSize, ratio: float, *, tilt: Tilt = STRAIGHT, high_contrast: bool = False
) -> QPixmap:
    """The box as a view of `size` logical pixels would show it."""
    pixmap = art.blank(size * ratio, 1)
    with QPainter(pixmap) as painter:
        BakedBox(scene, pixmap.size(), high_contrast=high_contrast).paint(painter, Pose(tilt=tilt))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def card_front(
    spots: Sequence[Spot],
    size: QSize,
    ratio: float,
    *,
    setting: Setting = Setting.SCHOOL,
    ringed: Iterable[Spot] = (),
    high_contrast: bool = False,
) -> QPixmap:
    """A card out of its box, for a 4:3 `size` in logical pixels. A ring says "here it hid"."""
    pixmap = art.blank(size * ratio, 1)
    card, unit = QRectF(pixmap.rect()), pixmap.width() / 100
    face = all_at_once(layers.card_layer(spots, pixmap.size(), setting, high_contrast=high_contrast))
    outline = QPainterPath()
    outline.addRoundedRect(card.adjusted(unit, unit, -unit, -unit), 3 * unit, 3 * unit)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, face)
        painter.strokePath(outline, QPen(QColor("#f6e8c3"), 1.8 * unit))
        for spot in ringed:
            paint_ring(painter, spot_rect(spot, card).center(), 9 * unit)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def paint_ring(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Light on dark, so that it shows on any scenery."""
    ring = QPainterPath()
    ring.addEllipse(centre, radius, radius)
    painter.strokePath(ring, QPen(QColor("#1d1748"), radius * 0.22))
    painter.strokePath(ring, QPen(QColor("#ffd866"), radius * 0.11))
