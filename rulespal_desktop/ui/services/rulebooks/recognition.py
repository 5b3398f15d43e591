"""Reads the scanned pages of imported books in the background, one book after another."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.progress import Progress
from rulespal_desktop.storage.books.library import Entry, Library
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.worker import Worker

if TYPE_CHECKING:
    from rulespal_desktop.storage.books.importing import Imported


class Recogniser(QObject):
    changed = Signal()
    finished = Signal(str)

    def __init__(
        self, library: Library, tasks: Tasks, notify: Callable[[Phrase], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.pending: dict[str, Entry] = {}
        self.current = ""
        self.share = 0.0
        self._library, self._tasks, self._notify = library, tasks, notify
        self._paused: set[str] = set()
        self._worker = Worker()
        self._task: asyncio.Task[None] | None = None

    def set_books(self, entries: Iterable[Entry]) -> None:
        """These are all the books there are now."""
        self.pending = {entry.id: entry for entry in entries if entry.pending}
        self._paused &= self.pending.keys()
        self._go_on()

    def is_paused(self, book_id: str) -> bool:
        return book_id in self._paused

    def pause(self, book_id: str) -> None:
        """Until `resume` or the next launch. The pages that are done are kept."""
        self._paused.add(book_id)
        self._go_on()

    def resume(self, book_id: str) -> None:
        self._paused.discard(book_id)
        self._go_on()

    def close(self) -> None:
        self.set_books(())
        self._worker.close()

    def _go_on(self) -> None:
        due = [book_id for book_id in self.pending if book_id not in self._paused]
        if self.current not in due:
            if self._task:
                self._task.cancel()
            self.current, self.share = next(iter(due), ""), 0
            self._task = self._tasks.spawn(self._read(self.current), self) if due else None
        self.changed.emit()

    async def _read(self, book_id: str) -> None:
        try:
            book = await self._worker.run_with_progress(partial(self._recognise, book_id), self._advance)
            warning = book.warning
        except UserError as failure:
            warning = failure.phrase
        if warning:
            self._notify(warning)
        self._task = None
        # Should it still be pending, trying again at once would end no better.
        self.pause(book_id)
        self.finished.emit(book_id)

    def _recognise(self, book_id: str, progress: Progress) -> "Imported":
        from rulespal_desktop.storage.books.importing import recognise
        from rulespal_desktop.storage.books.isolation import in_process

        return in_process(recognise, self._library, book_id, progress=progress)

    def _advance(self, share: float) -> None:
        self.share = share
        self.changed.emit()
