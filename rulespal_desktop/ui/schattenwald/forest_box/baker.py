"""Bakes boxes a slice at a time between the window's events, so that a first look never blocks it."""

from collections.abc import Callable
from weakref import WeakMethod, WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox


class Baker(QObject):
    """One for all the boxes on a table, largest first. A box that nobody holds any more is left undone."""

    baked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: WeakSet[BakedBox] = WeakSet()
        self._jobs: list[WeakMethod[Callable[[], None]]] = []
        self._timer = QTimer(self)
        self._timer.setInterval(1)
        self._timer.timeout.connect(self._bake_a_slice)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def add(self, box: BakedBox) -> None:
        if not box.ready:
            self._waiting.add(box)
            self._timer.start()

    def soon(self, method: Callable[[], None]) -> None:
        """Call it in a turn of its own, ahead of the slices."""
        if (job := WeakMethod(method)) not in self._jobs:
            self._jobs.append(job)
            self._timer.start()

    def _bake_a_slice(self) -> None:
        if self._jobs:
            if method := self._jobs.pop(0)():
                method()
            return
        box = max(self._waiting, key=lambda each: each.room.width(), default=None)
        if box is None:
            self._timer.stop()
            return
        box.bake_slice()
        if box.ready:
            self._waiting.discard(box)
            self.baked.emit()
