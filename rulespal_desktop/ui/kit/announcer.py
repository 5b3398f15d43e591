"""Keeps what a screen reader is told in step with what it can say. Readers do not report back."""

import time
from enum import IntEnum

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

_WORDS_A_SECOND = 3.5
_LONGEST_BACKLOG_SECONDS = 5


class Priority(IntEnum):
    LOW = 0
    """Chatter, left out while anything else is being said."""
    NORMAL = 1
    """Waits its turn. Of those that wait, only the newest is said."""
    HIGH = 2
    """Cuts in."""


class Announcer(QObject):
    """One for each window, which is its parent."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._busy_until = 0.0
        self._last = self._waiting = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)

    def tell(self, text: str, priority: Priority) -> None:
        backlog = self._busy_until - time.monotonic()
        if backlog > 0 and (priority is Priority.LOW or text == self._last):
            return
        if priority is Priority.NORMAL and backlog > _LONGEST_BACKLOG_SECONDS:
            self._waiting = text
            self._timer.start(round(1000 * (backlog - _LONGEST_BACKLOG_SECONDS)))
        else:
            self._send(text, urgent=priority is Priority.HIGH)

    def _catch_up(self) -> None:
        self._send(self._waiting, urgent=False)

    def _send(self, text: str, *, urgent: bool) -> None:
        self._timer.stop()
        now = time.monotonic()
        # The listener can skip a long passage, and must not then be left in silence.
        seconds = min(len(text.split()) / _WORDS_A_SECOND, _LONGEST_BACKLOG_SECONDS)
        self._busy_until = (now if urgent else max(now, self._busy_until)) + seconds
        self._last = text
        event = QAccessibleAnnouncementEvent(self.parent() or self, text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
