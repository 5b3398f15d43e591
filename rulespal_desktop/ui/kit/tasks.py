"""The coroutines that run on the window's qasync loop."""

import asyncio
import contextlib
import sys
from collections.abc import Coroutine, Generator
from typing import Any, TypeVar

from PySide6.QtCore import QObject

T = TypeVar("T")


def all_at_once(steps: Generator[object, None, T]) -> T:
    """The result of work that is written to pause between its steps."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


class Tasks:
    """Keeps tasks alive, reports their errors, and ends them with their owner or the app."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T], owner: QObject) -> asyncio.Task[T]:
        task = self._loop.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finish)
        connection = owner.destroyed.connect(lambda: task.cancel())
        task.add_done_callback(lambda _: QObject.disconnect(connection))
        return task

    async def cancel_all(self) -> None:
        running = list(self._running)
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        # Asking makes a cancelled task drop its traceback, which would hold the owner in a cycle.
        with contextlib.suppress(asyncio.CancelledError):
            if error := task.exception():
                # The same way out as an error in a slot.
                sys.excepthook(type(error), error, error.__traceback__)
