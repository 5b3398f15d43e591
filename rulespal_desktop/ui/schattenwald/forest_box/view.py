"""A forest box in the hand. It reports gestures and decides nothing."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH, STRAIGHT, SYMBOL_SIZE, Tilt
from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import CLICKING_KEYS
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.forest_box.canvas import BoxCanvas
from rulespal_desktop.ui.schattenwald.forest_box.description import describe_box

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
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


class ForestBoxView(BoxCanvas):
    """A tilt stays where it is left, so that a find can be tapped."""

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
        super().__init__(parent, baker)
        self.pullable = False
        self._own_name = ""
        self._press: QPointF | None = None
        self._tilt_at_press = STRAIGHT
        self._on_tab = self._dragged = self._carrying = self._just_called = False
        self._pull_at_release = 0.0
        self._tab_sinking = Tween(self, self._sink_tab)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.retranslate()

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

    def cancel(self) -> None:
        """Let go of whatever the pointer holds, with no effect."""
        if self._press is None:
            return
        self._press = None
        if self._on_tab:
            self._pull_at_release = self._pull
            self._tab_sinking.play(180, cut=self._sway.reduced_motion)
        self.held_changed.emit(False)

    def retranslate(self) -> None:
        # An owner that knows whose box this is gives it a better name.
        if self.accessibleName() == self._own_name:
            self._own_name = self.tr("Forest box")
            self.setAccessibleName(self._own_name)
        sentences = describe_box(self._scene, aiming=self.aiming, fixed=self._fixed)
        self.setAccessibleDescription(" ".join(map(say, sentences)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            event.ignore()
            return
        self._press, self._tilt_at_press, self._dragged = event.position(), self._sway.target, False
        self._on_tab = self._over_tab(event.position())
        self._keyboard_focus = self._carrying = self._just_called = False
        self._tab_sinking.stop()
        self._pull = 0.0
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
        elif key in CLICKING_KEYS and self._shows_card():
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

    def _over_tab(self, point: QPointF) -> bool:
        tab = self.tab_rect()
        spare = max(8.0, (FINGER - tab.height()) / 2)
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

    def _sink_tab(self, progress: float) -> None:
        self._pull = self._pull_at_release * (1 - progress)
        self.update()
