"""Bakes pictures a slice at a time between the window's events, so that none of them blocks it."""

from collections.abc import Callable, Iterable, Iterator
from weakref import WeakMethod, WeakSet

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox

_BUSY_TURN_MS = 8
_DONE = object()


class Baker(QObject):
    """One for a whole table. Boxes come first, from the largest; one that nobody holds is left undone."""

    baked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: WeakSet[BakedBox] = WeakSet()
        self._jobs: list[WeakMethod[Callable[[], None]]] = []
        self._pictures: dict[str, Iterator[object]] = {}
        self._gave_way = False
        self._since_last_turn = QElapsedTimer()
        self._since_last_turn.start()
        self._timer = QTimer(self)
        self._timer.setInterval(1)
        self._timer.timeout.connect(self._take_a_turn)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def add(self, box: BakedBox) -> None:
        if not box.ready:
            self._waiting.add(box)
            self._wake()

    def soon(self, method: Callable[[], None]) -> None:
        """Call it in a turn of its own, ahead of the slices."""
        if (job := WeakMethod(method)) not in self._jobs:
            self._jobs.append(job)
            self._wake()

    def run(self, name: str, slices: Iterable[object]) -> None:
        """Once the boxes are done, the newest first. It replaces what is left of an earlier one so named."""
        self._pictures.pop(name, None)
        self._pictures[name] = iter(slices)
        self._wake()

    def is_running(self, name: str) -> bool:
        return name in self._pictures

    def _wake(self) -> None:
        if not self.busy:
            self._timer.start()

    def _take_a_turn(self) -> None:
        # After a move or a large repaint, input comes first. Never twice running, or baking might never end.
        self._gave_way = not self._gave_way and self._since_last_turn.elapsed() > _BUSY_TURN_MS
        if not self._gave_way:
            self._bake_a_slice()
        self._since_last_turn.start()

    def _bake_a_slice(self) -> None:
        if self._jobs:
            if method := self._jobs.pop(0)():
                method()
        elif box := max(self._waiting, key=lambda each: each.room.width(), default=None):
            box.bake_slice()
            if box.ready:
                self._waiting.discard(box)
                self.baked.emit()
        elif self._pictures:
            name = next(reversed(self._pictures))
            if next(self._pictures[name], _DONE) is _DONE:
                del self._pictures[name]
        else:
            self._timer.stop()
