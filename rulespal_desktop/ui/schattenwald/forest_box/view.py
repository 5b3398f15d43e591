"""The widget that shows one forest box. It reports gestures and decides nothing."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH, STRAIGHT, SYMBOL_SIZE, Tilt
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox, Pose, paint_ring
from rulespal_desktop.ui.schattenwald.forest_box.scene import CLOSED, BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.forest_box.sway import Sway, within_reach

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CONFIRMING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_BY_KEYBOARD = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.ShortcutFocusReason,
)
_KEY_STEP = 0.25
_AIM_STEP = SYMBOL_SIZE / 2
# Shares of the opening's width, with a floor in pixels for small boxes.
_FULL_TILT_DRAG = (0.28, 50)
_PULL_TO_DRAW = (0.1, 30)
_RESIZE_PAUSE_MS = 120


class ForestBoxView(Retranslating, QWidget):
    """Set `scene`; the background is transparent."""

    tilt_changed = Signal(Tilt)
    tilt_settled = Signal(Tilt)
    held_changed = Signal(bool)
    clicked = Signal()
    pulled = Signal()
    # These two give a point of the card, in card units.
    aim_moved = Signal(float, float)
    aimed = Signal(float, float)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pullable = False
        self.tilts_on_hover = False
        self._scene = CLOSED
        self._baked: BakedBox | None = None
        self._high_contrast = False
        self._fixed = False
        self._aim: QPointF | None = None
        self._keyboard_focus = False
        self._own_name = ""
        self._reported = STRAIGHT
        self._press: QPointF | None = None
        self._tilt_at_press = STRAIGHT
        self._on_tab = self._dragged = False
        self._pull = self._pull_at_release = self._curtain = 0.0
        self._sway = Sway(self)
        self._sway.moved.connect(self._show_motion)
        self._sway.arrived.connect(self.tilt_settled)
        self._tab_sinking = Tween(self, self._sink_tab)
        self._curtain_parting = Tween(self, self._part_curtain)
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resizing.timeout.connect(self.update)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.retranslate()

    @property
    def scene(self) -> BoxScene:
        return self._scene

    @scene.setter
    def scene(self, scene: BoxScene) -> None:
        before, self._scene = self._scene, scene
        if scene == before:
            return
        self._baked = None
        # A pull or a call that began on one card must never end on another.
        if (scene.frames, scene.spots, scene.face) != (before.frames, before.spots, before.face):
            self.cancel()
        if not self._fixed and (scene.frames, scene.face) != (before.frames, before.face):
            self._sway.cut_to(STRAIGHT)
        if scene.face is Face.OPEN and before.face is Face.CLOSED:
            self._curtain_parting.play(320, cut=self._sway.reduced_motion or not self.isVisible())
        self._stir_fog()
        self.retranslate()
        self.update()

    @property
    def tilt(self) -> Tilt:
        return self._sway.tilt

    @property
    def aiming(self) -> bool:
        """While aiming, a click or Enter calls a point of the card, and a tilt stays where it is left."""
        return self._aim is not None

    @aiming.setter
    def aiming(self, aiming: bool) -> None:
        if aiming != self.aiming:
            self._aim = QPointF(CARD_WIDTH / 2, CARD_HEIGHT / 2) if aiming else None
            self.retranslate()
            self.update()

    @property
    def at_rest(self) -> bool:
        return not (self._sway.running or self._tab_sinking.running or self._curtain_parting.running)

    def set_comfort(self, *, reduced_motion: bool, high_contrast: bool) -> None:
        self._sway.reduced_motion = reduced_motion
        if reduced_motion:
            self._sway.rest()
        if high_contrast != self._high_contrast:
            self._high_contrast, self._baked = high_contrast, None
            self.update()

    def fix_tilt(self, tilt: Tilt | None) -> None:
        """Hold the box at one angle, or free it with None. It cuts there: the way would show too much."""
        if tilt is not None or self._fixed:
            self._fixed = tilt is not None
            self._sway.cut_to(tilt or STRAIGHT)
            self.retranslate()

    def turn_to(self, tilt: Tilt) -> None:
        """Ease to an angle, as a hand would."""
        if not self._fixed:
            self._sway.turn_to(within_reach(tilt.x, tilt.y))
            self._stir_fog()

    def cancel(self) -> None:
        """Let go of whatever the pointer holds, with no effect."""
        if self._press is None:
            return
        self._press = None
        if self._on_tab:
            self._pull_at_release = self._pull
            self._tab_sinking.play(180, cut=self._sway.reduced_motion)
        elif self._dragged and not self.aiming and not self.tilts_on_hover:
            self._spring_back()
        self.held_changed.emit(False)

    def opening_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.opening(self.tilt)))

    def card_rect(self) -> QRectF:
        """Where the foremost card stands now, partly behind the box's front."""
        return self._to_widget().mapRect(QRectF(self._box().card_rect(self.tilt)))

    def tab_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.tab(self.tilt, self._pull)))

    def retranslate(self) -> None:
        scene = self._scene
        # An owner that knows whose box this is gives it a better name.
        if self.accessibleName() == self._own_name:
            self._own_name = self.tr("Forest box")
            self.setAccessibleName(self._own_name)
        if scene.face is Face.CLOSED:
            sentences = [self.tr("Closed.")]
        elif scene.face is Face.REAR:
            sentences = [self.tr("Seen from the rear.")]
        elif not scene.cards:
            sentences = [self.tr("Empty.")]
        else:
            depths = (
                self.tr("The card stands behind one frame."),
                self.tr("The card stands behind two frames."),
                self.tr("The card stands behind three frames."),
            )
            sentences = [depths[scene.compartment]]
            if self.aiming:
                sentences.append(self.tr("Arrow keys move the ring, and Enter calls that place."))
            if self._fixed:
                sentences.append(self.tr("The box cannot be tilted."))
            elif self.aiming:
                sentences.append(self.tr("Shift and arrow keys tilt the box."))
            else:
                sentences.append(self.tr("Arrow keys tilt the box, and Home straightens it."))
        self.setAccessibleDescription(" ".join(sentences))

    def sizeHint(self) -> QSize:
        return QSize(640, round(640 / ASPECT))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._box()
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
        self._baked = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            event.ignore()
            return
        self._press, self._tilt_at_press, self._dragged = event.position(), self._sway.target, False
        self._on_tab = self._over_tab(event.position())
        self._keyboard_focus = False
        self._tab_sinking.stop()
        self.update()
        self.held_changed.emit(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Not a second press: it would call the owl on the next card too."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            self._hover(event.position())
            return
        moved = event.position() - self._press
        self._dragged = self._dragged or moved.manhattanLength() >= QApplication.startDragDistance()
        if self._on_tab:
            self._pull = max(0.0, min(1.0, -moved.y() / self._distance(_PULL_TO_DRAW)))
            self.update()
            if self._pull == 1:
                self.cancel()
                if self.pullable:
                    self.pulled.emit()
        elif self._dragged and self._tiltable():
            moved /= self._distance(_FULL_TILT_DRAG)
            self.turn_to(Tilt(self._tilt_at_press.x + moved.x(), self._tilt_at_press.y + moved.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if self._on_tab and not self._dragged:
            self._pull = 0.8  # A hop shows which way the tab goes.
        self.cancel()
        if self._dragged:
            return
        if self.aiming and self._shows_card() and self.opening_rect().contains(event.position()):
            self._aim_at(event.position())
            self._call()
        else:
            self.clicked.emit()

    def leaveEvent(self, event: QEvent) -> None:
        if self.tilts_on_hover and self._press is None and not self.aiming:
            self._spring_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        shifted = modifiers == Qt.KeyboardModifier.ShiftModifier
        arrow = _ARROWS.get(key) if shifted or not modifiers else None
        if key == Qt.Key.Key_Escape and self._press is not None:
            self.cancel()
        elif arrow and self._aim is not None and not shifted:
            self._move_aim(self._aim + QPointF(*arrow) * _AIM_STEP)
        elif arrow and self._tiltable():
            x, y = (round(now / _KEY_STEP) for now in (self._sway.target.x, self._sway.target.y))
            self.turn_to(Tilt((x + arrow[0]) * _KEY_STEP, (y + arrow[1]) * _KEY_STEP))
        elif key == Qt.Key.Key_Home and self._tiltable():
            self._spring_back()
        elif key in _CONFIRMING and self.aiming and self._shows_card():
            if not event.isAutoRepeat():
                self._call()
        else:
            event.ignore()
            return
        self._keyboard_focus = True
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _BY_KEYBOARD:
            self._keyboard_focus = True
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.cancel()
        self.update()

    def _room(self) -> QSize:
        return (self.size() * self.devicePixelRatioF()).expandedTo(QSize(1, 1))

    def _box(self) -> BakedBox:
        if self._baked is None or (self._baked.room != self._room() and not self._resizing.isActive()):
            self._baked = BakedBox(self._scene, self._room(), high_contrast=self._high_contrast)
        return self._baked

    def _to_widget(self) -> QTransform:
        """The box is laid out in device pixels, which keeps it sharp at any screen scale."""
        baked, room, ratio = self._box().room, self._room(), self.devicePixelRatioF()
        scale = min(room.width() / baked.width(), room.height() / baked.height()) / ratio
        spare = (QSizeF(room) / ratio - QSizeF(baked) * scale) / 2
        return QTransform(scale, 0, 0, scale, spare.width(), spare.height())

    def _shows_card(self) -> bool:
        return self._scene.face is Face.OPEN and self._scene.cards > 0

    def _tiltable(self) -> bool:
        return self._scene.face is Face.OPEN and not self._fixed

    def _over_tab(self, point: QPointF) -> bool:
        reach = self.tab_rect().adjusted(-8, -8, 8, 8)
        return self.pullable and self._scene.cards > 0 and reach.contains(point)

    def _distance(self, share_and_floor: tuple[float, int]) -> float:
        return max(self.opening_rect().width() * share_and_floor[0], share_and_floor[1])

    def _hover(self, point: QPointF) -> None:
        opening = self.opening_rect()
        if self._over_tab(point):
            self.setCursor(Qt.CursorShape.SizeVerCursor)
        elif self.aiming and opening.contains(point):
            self.setCursor(Qt.CursorShape.CrossCursor)
            self._aim_at(point)
        else:
            self.setCursor(Qt.CursorShape.OpenHandCursor if self._tiltable() else Qt.CursorShape.ArrowCursor)
            if self.tilts_on_hover and self._tiltable() and not self.aiming:
                away = point - QRectF(self.rect()).center()
                self.turn_to(Tilt(away.x() / opening.width() * 2.4, away.y() / opening.height() * 2.4))

    def _aim_at(self, point: QPointF) -> None:
        card = self.card_rect()
        self._move_aim((point - card.topLeft()) * (CARD_WIDTH / card.width()))

    def _move_aim(self, point: QPointF) -> None:
        self._aim = QPointF(max(0, min(CARD_WIDTH, point.x())), max(0, min(CARD_HEIGHT, point.y())))
        self.update()
        self.aim_moved.emit(self._aim.x(), self._aim.y())

    def _call(self) -> None:
        if self._aim is not None:
            self.aimed.emit(self._aim.x(), self._aim.y())

    def _spring_back(self) -> None:
        if not self._fixed:
            self._sway.turn_to(STRAIGHT, bounce=True)

    def _stir_fog(self) -> None:
        if self._scene.fog and self._scene.face is Face.OPEN and self.isVisible():
            self._sway.stir_fog()

    def _show_motion(self) -> None:
        self.update()
        if self.tilt != self._reported:
            self._reported = self.tilt
            self.tilt_changed.emit(self._reported)

    def _sink_tab(self, progress: float) -> None:
        self._pull = self._pull_at_release * (1 - progress)
        self.update()

    def _part_curtain(self, progress: float) -> None:
        self._curtain = 1 - progress
        self.update()
