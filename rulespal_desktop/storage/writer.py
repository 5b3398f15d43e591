"""Writes files on a thread of its own, so that saving never holds up an animation."""

import sys
import threading
from collections.abc import Callable, Hashable

RETRY_SECONDS = 3.0

Write = Callable[[], None]


class BackgroundWriter:
    """Runs writes in the order given, and keeps trying those that the disk refuses.

    A write replaces a waiting one with the same key, so a slow disk builds up no backlog.
    `report` is called on the writer's thread: with the error when writing starts to fail, and
    with None once everything is on disk again. The thread ends whenever nothing is waiting.
    """

    def __init__(
        self, report: Callable[[OSError | None], None], retry_seconds: float = RETRY_SECONDS
    ) -> None:
        self._report = report
        self._retry_seconds = retry_seconds
        self._changed = threading.Condition()
        self._waiting: dict[Hashable, Write] = {}
        self._running = False
        self._closed = False
        self._fresh = False
        self._busy = False
        self._failure: OSError | None = None

    def submit(self, key: Hashable, write: Write) -> None:
        with self._changed:
            self._waiting.pop(key, None)
            self._waiting[key] = write
            self._wake()

    def flush(self) -> OSError | None:
        """Try all that is waiting and wait for it. Returns the reason if some is still unsaved."""
        with self._changed:
            if self._waiting:
                self._wake()
            self._changed.wait_for(lambda: not (self._fresh or self._busy))
            return self._failure

    def close(self) -> OSError | None:
        """Flush, and give up on what the disk still refuses."""
        failure = self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._running)
        return failure

    def _wake(self) -> None:
        self._fresh = True
        self._changed.notify_all()
        if not self._running:
            self._running = True
            threading.Thread(target=self._run, name="writer", daemon=True).start()

    def _run(self) -> None:
        while (batch := self._next_batch()) is not None:
            failures = [error for key, write in batch if (error := self._attempt(key, write))]
            failure = failures[0] if failures else None
            if (failure is None) != (self._failure is None):
                self._report(failure)
            self._failure = failure

    def _next_batch(self) -> list[tuple[Hashable, Write]] | None:
        with self._changed:
            self._busy = False
            self._changed.notify_all()
            if self._waiting:
                self._changed.wait_for(lambda: self._fresh or self._closed, self._retry_seconds)
            if not self._fresh and (self._closed or not self._waiting):
                self._running = False
                self._changed.notify_all()
                return None
            self._fresh, self._busy = False, True
            return list(self._waiting.items())

    def _attempt(self, key: Hashable, write: Write) -> OSError | None:
        try:
            write()
        except OSError as error:
            return error
        except Exception as error:
            # A bug rather than the disk: trying again cannot help, and other writes must go on.
            sys.excepthook(type(error), error, error.__traceback__)
        with self._changed:
            if self._waiting.get(key) is write:
                del self._waiting[key]
        return None
