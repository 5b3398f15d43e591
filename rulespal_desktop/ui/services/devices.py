"""Which device the player has in hand, so that prompts can name it."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QKeyEvent, QMouseEvent, QWindow

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_WATCHED = {
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.TouchBegin,
}
_SLIP = 16


class Device(StrEnum):
    MOUSE = "mouse"
    KEYS = "keys"
    TOUCH = "touch"


class Devices(QObject):
    changed = Signal()
    acted = Signal()
    """A key, a button or a finger went down. No widget has heard of it yet."""
    tapped = Signal(QPoint)
    """Down and up at one place, given in global coordinates."""
    swiped = Signal(QPoint, QPoint)
    """A finger went down at one place and up at another."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current = Device.MOUSE
        self._pressed_at = QPoint()
        # A filter on the application would run for every event of every object.
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _WATCHED:
            return False
        if isinstance(event, QKeyEvent):
            if not event.isAutoRepeat() and event.key() not in _MODIFIERS:
                self._use(Device.KEYS)
        elif not isinstance(event, QMouseEvent):
            self._use(Device.TOUCH)
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_at = event.globalPosition().toPoint()
            by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            self._use(Device.TOUCH if by_finger else Device.MOUSE)
        elif (event.globalPosition().toPoint() - self._pressed_at).manhattanLength() <= _SLIP:
            self.tapped.emit(self._pressed_at)
        elif self.current is Device.TOUCH:
            self.swiped.emit(self._pressed_at, event.globalPosition().toPoint())
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _use(self, device: Device) -> None:
        if device is not self.current:
            self.current = device
            self.changed.emit()
        self.acted.emit()
