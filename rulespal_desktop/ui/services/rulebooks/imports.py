"""Imports files one after another, in the background."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.worker import Worker

if TYPE_CHECKING:
    from rulespal_desktop.storage.books.importing import Imported


class Imports(QObject):
    changed = Signal()
    # The id of the last book and a phrase on the outcome, if any book came of it.
    ended = Signal(str, object)

    def __init__(
        self, library: Library, tasks: Tasks, notify: Callable[[Phrase], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.current: Path | None = None
        self.share = 0.0
        """Of all the files that were asked for together."""
        self.unconfirmed: set[str] = set()
        """The new books whose title the user has not yet agreed to."""
        self._tasks = tasks
        self._notify = notify
        self._library = library
        self._waiting: deque[Path] = deque()
        self._done = 0
        self._worker = Worker()
        self._task: asyncio.Task[None] | None = None

    def add(self, paths: Iterable[Path]) -> None:
        self._waiting.extend(paths)
        if self._waiting and (self._task is None or self._task.done()):
            self._task = self._tasks.spawn(self._import_waiting(), self)

    def cancel(self) -> None:
        self._waiting.clear()
        if self._task:
            self._task.cancel()

    def close(self) -> None:
        self.cancel()
        self._worker.close()

    async def _import_waiting(self) -> None:
        books: list[Imported] = []
        self._done = 0
        try:
            while self._waiting:
                self.current = self._waiting.popleft()
                self._advance(0)
                try:
                    work = partial(self._import, self.current)
                    books.append(await self._worker.run_with_progress(work, self._advance))
                    if books[-1].is_new:
                        self.unconfirmed.add(books[-1].entry.id)
                    if warning := books[-1].warning:
                        self._notify(warning)
                except UserError as refusal:
                    self._notify(refusal.phrase)
                self._done += 1
        finally:
            self.current = None
            self.changed.emit()
            self.ended.emit(books[-1].entry.id if books else "", _outcome(books))

    def _import(self, path: Path, progress: Progress) -> "Imported":
        from rulespal_desktop.storage.books.importing import import_file
        from rulespal_desktop.storage.books.isolation import in_process

        return in_process(partial(import_file, wait=False), self._library, path, progress=progress)

    def _advance(self, share: float) -> None:
        self.share = (self._done + share) / (self._done + 1 + len(self._waiting))
        self.changed.emit()


def _outcome(books: "list[Imported]") -> Phrase | None:
    if new := sum(book.is_new for book in books):
        return translate("Import", "Added %n rulebook(s).", "", new)
    return translate("Import", "That rulebook is here already.") if books else None
