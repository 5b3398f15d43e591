"""A thread for slow work that can be cancelled."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from rulespal_desktop.progress import Progress

T = TypeVar("T")


class _CancelledError(Exception):
    """Raised inside the work, by its `checkpoint`, once nobody waits for the result."""


class Worker:
    """Does one job at a time, in the order given."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._closed = False

    async def run(self, work: Callable[[Callable[[], None]], T]) -> T:
        """`work` gets a checkpoint to call now and then. Cancelling the caller ends it there."""
        abandoned = threading.Event()

        def checkpoint() -> None:
            if abandoned.is_set() or self._closed:
                raise _CancelledError

        try:
            if self._closed:
                raise _CancelledError
            return await asyncio.wrap_future(self._thread.submit(work, checkpoint))
        except _CancelledError:
            raise asyncio.CancelledError from None
        finally:
            abandoned.set()

    async def run_with_progress(self, work: Callable[[Progress], T], on_progress: Progress) -> T:
        """What `work` reports is its checkpoint too. `on_progress` is called on the caller's thread."""
        loop, listeners, percent = asyncio.get_running_loop(), [on_progress], -1

        def pass_on(share: float) -> None:
            for listener in listeners:
                listener(share)

        def report(checkpoint: Callable[[], None], share: float) -> None:
            nonlocal percent
            checkpoint()
            if percent != (percent := round(100 * share)):
                loop.call_soon_threadsafe(pass_on, share)

        try:
            return await self.run(lambda checkpoint: work(partial(report, checkpoint)))
        finally:
            listeners.clear()

    def close(self, last: Callable[[], object] | None = None) -> None:
        """Does not wait: the running job ends at its next checkpoint, and then `last` runs."""
        if not self._closed:
            self._closed = True
            if last:  # A thread takes no job once Python is exiting, which is when Qt deletes an open dialog.
                self._thread.submit(last)
            self._thread.shutdown(wait=False)
