"""A scroll area that glides under wheel, keys, mouse and fingers, and asks to be zoomed."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QGestureEvent, QPinchGesture, QScroller, QWidget

from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import WHEEL_NOTCH
from rulespal_desktop.ui.services.preferences import Preferences

ZOOM_STEP = 1.25
_GLIDE_MILLISECONDS = 160
_LINES_A_NOTCH = 6


class GlidingArea(QAbstractScrollArea):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._from = self._to = QPoint()
        self._grip: QPoint | None = None
        self._glide = Tween(self, self._step)
        # Handed Qt's own viewport, PySide would first set up every widget class.
        self.setViewport(QWidget())
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    @property
    def offset(self) -> QPoint:
        return QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        raise NotImplementedError

    def jump_to(self, offset: QPoint) -> None:
        self._glide.stop()
        self._move_to(offset)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = QPointF(event.angleDelta()) / WHEEL_NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** notches.y(), event.position())
        elif event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull():
            self.jump_to(self.offset - event.pixelDelta())  # A touchpad glides by itself.
        else:
            way = (notches * -em(self, _LINES_A_NOTCH)).toPoint()
            self._glide_by(way.transposed() if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else way)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line, screen, whole = (
            em(self, 3),
            self.viewport().height() - em(self, 2),
            self.verticalScrollBar().maximum(),
        )
        backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ways: dict[int, tuple[int, int]] = {
            Qt.Key.Key_Up: (0, -line),
            Qt.Key.Key_Down: (0, line),
            Qt.Key.Key_Left: (-line, 0),
            Qt.Key.Key_Right: (line, 0),
            Qt.Key.Key_PageUp: (0, -screen),
            Qt.Key.Key_PageDown: (0, screen),
            Qt.Key.Key_Space: (0, -screen if backwards else screen),
            Qt.Key.Key_Home: (0, -whole),
            Qt.Key.Key_End: (0, whole),
        }
        if event.text() in ("+", "-"):
            self.zoom_by(ZOOM_STEP if event.text() == "+" else 1 / ZOOM_STEP)
        elif event.key() in ways:
            self._glide_by(QPoint(*ways[event.key()]))
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A finger is the scroller's, though it also arrives as a mouse.
        is_mouse = event.source() == Qt.MouseEventSource.MouseEventNotSynthesized
        self._grip = self.offset + event.position().toPoint() if is_mouse else None
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self.jump_to(self._grip - event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
                return True
        elif isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                QScroller.scroller(self.viewport()).stop()
                self.zoom_by(pinch.scaleFactor(), self.viewport().mapFromGlobal(pinch.centerPoint()))
                return True
        return super().viewportEvent(event)

    def _glide_by(self, way: QPoint) -> None:
        goal = (self._to if self._glide.running else self.offset) + way
        across, down = self.horizontalScrollBar().maximum(), self.verticalScrollBar().maximum()
        self._from = self.offset
        self._to = QPoint(max(0, min(goal.x(), across)), max(0, min(goal.y(), down)))
        self._glide.play(_GLIDE_MILLISECONDS, cut=self._preferences.value.reduced_motion)

    def _step(self, progress: float) -> None:
        self._move_to(self._from + (self._to - self._from) * progress)

    def _move_to(self, offset: QPoint) -> None:
        self.horizontalScrollBar().setValue(offset.x())
        self.verticalScrollBar().setValue(offset.y())
