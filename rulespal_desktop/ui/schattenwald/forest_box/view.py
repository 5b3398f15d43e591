"""The widget that shows one forest box. It reports gestures and decides nothing."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH, STRAIGHT, SYMBOL_SIZE, Tilt
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.forest_box.description import describe_box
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
_PULL_TO_DRAW = (0.045, 24)
_PULL_TO_CARRY = (0.16, 60)
_DARKEST = 0.4
_FINGER = 44
_RESIZE_PAUSE_MS = 120


class ForestBoxView(Retranslating, QWidget):
    """Set `scene`; the background is transparent. A tilt stays, so that a find can be tapped."""

    tilt_changed = Signal(Tilt)
    tilt_settled = Signal(Tilt)
    held_changed = Signal(bool)
    pulled = Signal()
    # The card has been pulled away from its box. These two give a point of the screen.
    carried = Signal(QPointF)
    dropped = Signal(QPointF)
    entered = Signal(Tilt)
    # These three give a point of the card, in card units.
    tapped = Signal(Tilt, float, float)
    aim_moved = Signal(float, float)
    aimed = Signal(float, float)

    def __init__(self, parent: QWidget | None = None, baker: Baker | None = None) -> None:
        super().__init__(parent)
        self.pullable = False
        self._baker = baker
        self._awaited: BakedBox | None = None
        self._gloom = 0.0
        self._veiled = self._carrying = False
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
        self._on_tab = self._dragged = self._just_called = False
        self._pull = self._pull_at_release = self._curtain = 0.0
        self._sway = Sway(self)
        self._sway.moved.connect(self._show_motion)
        self._sway.arrived.connect(self.tilt_settled)
        self._tab_sinking = Tween(self, self._sink_tab)
        self._curtain_parting = Tween(self, self._part_curtain)
        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resizing.timeout.connect(self.update)
        if baker:
            baker.baked.connect(self._take_the_baked)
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
        self._baked = self._awaited = None
        # A pull or a call that began on one card must never end on another.
        if (scene.frames, scene.spots, scene.face) != (before.frames, before.spots, before.face):
            self.cancel()
            if not self._fixed:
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
        """While aiming, a click or Enter calls a point of the card."""
        return self._aim is not None

    @aiming.setter
    def aiming(self, aiming: bool) -> None:
        if aiming != self.aiming:
            self._aim = QPointF(CARD_WIDTH / 2, CARD_HEIGHT / 2) if aiming else None
            self.retranslate()
            self.update()

    @property
    def at_rest(self) -> bool:
        moving = self._sway.running or self._tab_sinking.running or self._curtain_parting.running
        return not (moving or self._awaited)

    @property
    def card_picture(self) -> QPixmap | None:
        """The foremost card without its frames."""
        return self._baked.interior.back if self._baked and self._baked.interior else None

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

    def cancel(self) -> None:
        """Let go of whatever the pointer holds, with no effect."""
        if self._press is None:
            return
        self._press = None
        if self._on_tab:
            self._pull_at_release = self._pull
            self._tab_sinking.play(180, cut=self._sway.reduced_motion)
        self.held_changed.emit(False)

    def opening_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.opening(self.tilt)))

    def card_rect(self) -> QRectF:
        """Where the foremost card stands now, partly behind the box's front."""
        return self._to_widget().mapRect(QRectF(self._box().card_rect(self.tilt)))

    def tab_rect(self) -> QRectF:
        return self._to_widget().mapRect(QRectF(self._box().shell.tab(self.tilt, self._pull)))

    def retranslate(self) -> None:
        # An owner that knows whose box this is gives it a better name.
        if self.accessibleName() == self._own_name:
            self._own_name = self.tr("Forest box")
            self.setAccessibleName(self._own_name)
        sentences = describe_box(self._scene, aiming=self.aiming, fixed=self._fixed)
        self.setAccessibleDescription(" ".join(map(say, sentences)))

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            event.ignore()
            return
        self._press, self._tilt_at_press, self._dragged = event.position(), self._sway.target, False
        self._on_tab = self._over_tab(event.position())
        self._keyboard_focus = self._carrying = self._just_called = False
        self._tab_sinking.stop()
        self.update()
        self.held_changed.emit(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._just_called:  # It would call the owl on the next card too.
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            if self._carrying:
                self.carried.emit(event.globalPosition())
            else:
                self._hover(event.position())
            return
        moved = event.position() - self._press
        self._dragged = self._dragged or moved.manhattanLength() >= QApplication.startDragDistance()
        if self._on_tab:
            self._pull = max(0.0, min(1.0, -moved.y() / self._distance(_PULL_TO_DRAW)))
            self.update()
            if max(abs(moved.x()), moved.y()) > self._distance(_PULL_TO_CARRY) and self.pullable:
                self.cancel()
                self._carrying = True
                self.carried.emit(event.globalPosition())
        elif self._dragged:
            moved /= self._distance(_FULL_TILT_DRAG)
            self.turn_to(Tilt(self._tilt_at_press.x + moved.x(), self._tilt_at_press.y + moved.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self._carrying:
            self._carrying = False
            self.dropped.emit(event.globalPosition())
        if self._press is None:
            return
        pulled, point = self._on_tab and self._pull == 1 and self.pullable, event.position()
        if self._on_tab and not self._dragged:
            self._pull = 0.8  # A hop shows which way the tab goes.
        self.cancel()
        if pulled:
            self.pulled.emit()
        elif not self._dragged and self._shows_card() and self.opening_rect().contains(point):
            on_card = self._on_card(point)
            if self.aiming:
                self._move_aim(on_card)
                self._just_called = True
                self._call()
            else:
                self.tapped.emit(self.tilt, on_card.x(), on_card.y())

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
            self._sway.turn_to(STRAIGHT, bounce=True)
        elif key in _CONFIRMING and self._shows_card():
            if event.isAutoRepeat():
                return
            if self.aiming:
                self._call()
            else:
                self.entered.emit(self.tilt)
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
        return self._scene.face is Face.OPEN and self._scene.cards > 0 and self._box().ready

    def _tiltable(self) -> bool:
        return self._scene.face is Face.OPEN and not self._fixed

    def _over_tab(self, point: QPointF) -> bool:
        tab = self.tab_rect()
        spare = max(8.0, (_FINGER - tab.height()) / 2)
        reach = tab.adjusted(-8, -spare, 8, spare).translated(0, max(0, spare - tab.top()))
        return self.pullable and self._scene.cards > 0 and reach.contains(point)

    def _distance(self, share_and_floor: tuple[float, int]) -> float:
        return max(self.opening_rect().width() * share_and_floor[0], share_and_floor[1])

    def _hover(self, point: QPointF) -> None:
        opening = self.opening_rect()
        if self._over_tab(point):
            self.setCursor(Qt.CursorShape.SizeVerCursor)
        elif self.aiming and opening.contains(point):
            self.setCursor(Qt.CursorShape.CrossCursor)
            self._move_aim(self._on_card(point))
        else:
            self.setCursor(Qt.CursorShape.OpenHandCursor if self._tiltable() else Qt.CursorShape.ArrowCursor)

    def _on_card(self, point: QPointF) -> QPointF:
        card = self.card_rect()
        return (point - card.topLeft()) * (CARD_WIDTH / card.width())

    def _move_aim(self, point: QPointF) -> None:
        self._aim = QPointF(max(0, min(CARD_WIDTH, point.x())), max(0, min(CARD_HEIGHT, point.y())))
        self.update()
        self.aim_moved.emit(self._aim.x(), self._aim.y())

    def _call(self) -> None:
        if self._aim is not None:
            self.aimed.emit(self._aim.x(), self._aim.y())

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
