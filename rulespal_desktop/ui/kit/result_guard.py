"""Keeps the keys and clicks of play from dismissing a result that has only just appeared."""

from typing import Final

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

QUIET_MILLISECONDS: Final = 1500
# Farther than this from the last click, a click was aimed.
_AIMED: Final = 40
_CLICKS: Final = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ResultGuard(QObject):
    """After `hold`, presses on `result` and its children do nothing until the hands have rested.

    Drumming on never gets through. What is plainly meant does: Tab, or a later click in another place.
    """

    def __init__(self, result: QWidget) -> None:
        super().__init__(result)
        self._since = QElapsedTimer()
        self._last_click: QPointF | None = None
        self._quiet = QTimer(self)
        self._quiet.setSingleShot(True)
        self._quiet.timeout.connect(self.release)

    @property
    def holding(self) -> bool:
        return self._quiet.isActive()

    def hold(self) -> None:
        """Call it once the result's widgets are there."""
        self._last_click = None
        self._since.start()
        self._quiet.start(QUIET_MILLISECONDS)
        for widget in self._guarded():
            widget.installEventFilter(self)

    def release(self) -> None:
        self._quiet.stop()
        for widget in self._guarded():
            widget.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            meant = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        elif isinstance(event, QMouseEvent) and event.type() in _CLICKS:
            last, self._last_click = self._last_click, event.globalPosition()
            moved = last is not None and (self._last_click - last).manhattanLength() > _AIMED
            meant = moved and self._since.hasExpired(QUIET_MILLISECONDS)
        else:
            return False
        if meant:
            self.release()
        else:
            self._quiet.start(QUIET_MILLISECONDS)
        return not meant

    def _guarded(self) -> list[QWidget]:
        result = self.parent()
        assert isinstance(result, QWidget)
        return [result, *result.findChildren(QWidget)]
