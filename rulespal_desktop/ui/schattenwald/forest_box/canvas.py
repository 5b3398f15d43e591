"""The widget that paints one forest box and moves it. It takes no input."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.sight import CARD_WIDTH, STRAIGHT, SYMBOL_SIZE, Tilt
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox, Pose, paint_ring
from rulespal_desktop.ui.schattenwald.forest_box.scene import CLOSED, BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.forest_box.sway import Sway, within_reach

_DARKEST = 0.4
_NEARLY_THERE = 0.05
_RESIZE_PAUSE_MS = 120


class BoxCanvas(Retranslating, QWidget):
    """Set `scene`; the background is transparent. Without a `baker` it bakes in one go when first painted."""

    tilt_changed = Signal(Tilt)
    tilt_settled = Signal(Tilt)

    def __init__(self, parent: QWidget | None = None, baker: Baker | None = None) -> None:
        super().__init__(parent)
        self._baker = baker
        self._scene = CLOSED
        self._baked: BakedBox | None = None
        self._awaited: BakedBox | None = None
        self._high_contrast = self._fixed = self._veiled = self._outdated = self._keyboard_focus = False
        self._aim: QPointF | None = None
        self._reported = STRAIGHT
        self._pull = self._curtain = self._gloom = 0.0
        self._sway = Sway(self)
        self._sway.moved.connect(self._show_motion)
        self._sway.arrived.connect(self.tilt_settled)
        self._curtain_parting = Tween(self, self._part_curtain)
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resizing.timeout.connect(self.update)
        if baker:
            baker.baked.connect(self._take_the_baked)

    def cancel(self) -> None:
        """Called when the card or the box goes, to end a gesture that began on it."""

    def retranslate(self) -> None:
        """Called also when what can be said of the box changes."""

    @property
    def scene(self) -> BoxScene:
        return self._scene

    @scene.setter
    def scene(self, scene: BoxScene) -> None:
        before, self._scene = self._scene, scene
        if scene == before:
            return
        if self._baker and self._baked and scene.face is before.face is Face.OPEN:
            # The card that was in view a moment ago stays for one more, so that a move is not held up.
            self._outdated = True
            self._baker.soon(self._bake_the_new_card)
        else:
            self._baked = self._awaited = None
            self._outdated = False
        # A pull or a call that began on one card must never end on another.
        if (scene.frames, scene.spots, scene.face) != (before.frames, before.spots, before.face):
            self.cancel()
            if not self._fixed:
                self._sway.cut_to(STRAIGHT)
        if scene.face is Face.OPEN and before.face is Face.CLOSED:
            self._curtain_parting.play(320, cut=self._sway.reduced_motion or not self.isVisible())
        self._stir_fog()
        self.retranslate()
        if not self._outdated:
            self.update()

    @property
    def tilt(self) -> Tilt:
        return self._sway.tilt

    @property
    def ready(self) -> bool:
        return self._box().ready

    @property
    def at_rest(self) -> bool:
        return not (self._sway.running or self._pull or self._curtain_parting.running or self._awaited)

    @property
    def turning(self) -> bool:
        """Whether it is still clearly on its way to the angle that it was turned to."""
        now, goal = self.tilt, self._sway.target
        return max(abs(now.x - goal.x), abs(now.y - goal.y)) > _NEARLY_THERE

    @property
    def card_picture(self) -> QPixmap | None:
        """The foremost card without its frames."""
        interior = self._baked.interior if self._baked and not self._outdated else None
        return interior.back if interior else None

    def set_gloom(self, gloom: float) -> None:
        self._gloom = gloom
        self.update()

    def set_veiled(self, veiled: bool) -> None:
        self._veiled = veiled
        self.update()

    def set_comfort(self, *, reduced_motion: bool, high_contrast: bool) -> None:
        self._sway.reduced_motion = reduced_motion
        if reduced_motion:
            self._sway.rest()
        if high_contrast != self._high_contrast:
            self._high_contrast, self._baked, self._awaited = high_contrast, None, None
            self.update()

    def fix_tilt(self, tilt: Tilt | None) -> None:
        """Hold the box at one angle, or free it with None. It cuts there: the way would show too much."""
        if tilt is not None or self._fixed:
            self._fixed = tilt is not None
            self._sway.cut_to(tilt or STRAIGHT)
            self.retranslate()

    def turn_to(self, tilt: Tilt) -> None:
        """Ease to an angle, as a hand would."""
        if self._tiltable():
            self._sway.turn_to(within_reach(tilt.x, tilt.y))
            self._stir_fog()

    def opening_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.opening(self.tilt)))

    def card_rect(self) -> QRectF:
        """Where the foremost card stands now, partly behind the box's front."""
        return self._to_widget().mapRect(QRectF(self._box().card_rect(self.tilt)))

    def tab_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.tab(self.tilt, self._pull)))

    def sizeHint(self) -> QSize:
        return QSize(640, round(640 / ASPECT))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._box()
        if self._veiled:
            return
        focused = self.hasFocus() and self._keyboard_focus
        pose = Pose(
            tilt=self.tilt,
            pull=self._pull,
            curtain=self._curtain,
            fog_phase=self._sway.fog_phase,
            focused=focused,
        )
        with QPainter(self) as painter:
            painter.setTransform(self._to_widget())
            box.paint(painter, pose)
            if self._gloom and not self._high_contrast:
                painter.fillRect(
                    box.shell.opening(pose.tilt), QColor(6, 4, 24, round(255 * _DARKEST * self._gloom))
                )
            if self._aim is not None and box.interior:
                card = QRectF(box.card_rect(pose.tilt))
                scale = card.width() / CARD_WIDTH
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_ring(painter, card.topLeft() + self._aim * scale, SYMBOL_SIZE * 0.6 * scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Baking takes a moment, so a window that is being dragged larger stretches the old picture.
        if self._baked and self.isVisible():
            self._resizing.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._stir_fog()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cancel()
        self._sway.rest()
        self._baked = self._awaited = None

    def _room(self) -> QSize:
        return (self.size() * self.devicePixelRatioF()).expandedTo(QSize(1, 1))

    def _box(self) -> BakedBox:
        """Until a new size is ready the old one is stretched. Until a new scene is, its curtain shows."""
        latest = self._awaited or self._baked
        if latest is None or (latest.room != self._room() and not self._resizing.isActive()):
            sliced = self._baker is not None
            latest = BakedBox(self._scene, self._room(), high_contrast=self._high_contrast, sliced=sliced)
            self._awaited = None if latest.ready else latest
            if self._baker:
                self._baker.add(latest)
        if self._baked is None or latest.ready or not self._baked.ready:
            self._baked = latest
        return self._baked

    def _bake_the_new_card(self) -> None:
        if self._outdated:
            self._baked, self._awaited, self._outdated = None, None, False
            if self.isVisible():
                self._box()
                self.update()

    def _take_the_baked(self) -> None:
        if self._awaited and self._awaited.ready:
            if self._baked is self._awaited:
                self._curtain_parting.play(320, cut=self._sway.reduced_motion)
            self._baked, self._awaited = self._awaited, None
            self.update()

    def _to_widget(self) -> QTransform:
        """The box is laid out in device pixels, which keeps it sharp at any screen scale."""
        baked, room, ratio = self._box().room, self._room(), self.devicePixelRatioF()
        scale = min(room.width() / baked.width(), room.height() / baked.height()) / ratio
        spare = (QSizeF(room) / ratio - QSizeF(baked) * scale) / 2
        return QTransform(scale, 0, 0, scale, spare.width(), spare.height())

    def _shows_card(self) -> bool:
        return (
            self._scene.face is Face.OPEN
            and self._scene.cards > 0
            and self._box().ready
            and not self._outdated
        )

    def _tiltable(self) -> bool:
        return self._scene.face is Face.OPEN and not self._fixed

    def _stir_fog(self) -> None:
        if self._scene.fog and self._scene.face is Face.OPEN and self.isVisible():
            self._sway.stir_fog()

    def _show_motion(self) -> None:
        self.update()
        if self.tilt != self._reported:
            self._reported = self.tilt
            self.tilt_changed.emit(self._reported)

    def _part_curtain(self, progress: float) -> None:
        self._curtain = 1 - progress
        self.update()
