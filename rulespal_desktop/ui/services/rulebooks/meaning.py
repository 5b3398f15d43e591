"""Matching by meaning, for all chats: gets the models, keeps them loaded, and frees their space."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.semantic.models import ModelStore
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.worker import Worker
from rulespal_desktop.ui.services.rulebooks.reading import ReadingStore

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.chat.matching.meaning import Meaning
    from rulespal_desktop.rulebook.semantic.index import Indexes

T = TypeVar("T")
Step = Literal["downloading", "reading"]


class MeaningModels(QObject):
    changed = Signal()
    turned_on = Signal()

    def __init__(
        self,
        cache: Path,
        store: ReadingStore,
        tasks: Tasks,
        notify: Callable[[Phrase], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.files = ModelStore(cache)
        self.step: Step | None = None
        self.share = 0.0
        self._store, self._tasks, self._notify = store, tasks, notify
        self._worker = Worker()
        self._jobs: set[asyncio.Task[object]] = set()
        self._loaded: dict[str, Indexes] = {}  # Only the worker's thread touches it.

    def is_on(self, book_id: str = "") -> bool:
        return self._source(book_id) is not None

    def turn_on(self) -> None:
        """Downloads what is missing. The user has agreed to that."""
        if not self.step:
            self._advance("downloading", 0)
            self._tasks.spawn(self._download(), self)

    def turn_off(self) -> None:
        """Also calls off a download, which can be resumed later."""
        for job in self._jobs:
            job.cancel()
        if self.step != "downloading":
            self._opt_out()
        loaded = self._loaded
        self._tasks.spawn(self._worker.run(lambda _: loaded.clear()), self)
        self._advance(None, 0)

    def free(self) -> None:
        self.turn_off()
        files = self.files
        self._tasks.spawn(self._run(None, lambda _: files.free()), self)

    async def use(self, book_id: str, work: "Callable[[Callable[[Book], Meaning]], T]") -> T | None:
        """`work` runs in the background, and is handed the way to each book's index. None if it could not."""
        source, files, loaded = self._source(book_id), self.files, self._loaded
        if source is None:
            return None

        def job(progress: Progress) -> T:
            from rulespal_desktop.rulebook.semantic.index import Indexes

            if source not in loaded:
                loaded.clear()
                loaded[source] = Indexes(
                    partial(files.named, source) if source else files.load, files.vectors
                )
            return work(partial(loaded[source].of, progress=progress))

        return await self._run("reading", job)

    def close(self) -> None:
        self._worker.close()

    def _source(self, book_id: str) -> str | None:
        """Empty for the default models. In version 1, a book could be given a model by name."""
        reading = self._store.reading
        if self.step == "downloading":
            return None
        if reading.by_meaning and self.files.is_complete():
            return ""
        return (
            reading.model if self._store.book(book_id).by_meaning and self.files.has(reading.model) else None
        )

    async def _download(self) -> None:
        files = self.files

        def fetch(progress: Progress) -> bool:
            files.fetch(progress)
            return True

        if self.step is None:  # Called off before it began.
            return
        if await self._run("downloading", fetch):
            self._store.update(by_meaning=True)
            self.changed.emit()
            self.turned_on.emit()

    async def _run(self, step: Step | None, work: Callable[[Progress], T]) -> T | None:
        job = asyncio.current_task()
        assert job
        self._jobs.add(job)
        try:
            return await self._worker.run_with_progress(work, partial(self._advance, step))
        except UserError as failure:
            self._notify(failure.phrase)
            if step != "downloading":
                self._opt_out()
            return None
        finally:
            self._jobs.discard(job)
            self._advance(None if self.step == step else self.step, 0)

    def _opt_out(self) -> None:
        books = {key: replace(book, by_meaning=False) for key, book in self._store.reading.books.items()}
        self._store.update(by_meaning=False, books=books)

    def _advance(self, step: Step | None, share: float) -> None:
        self.step, self.share = step, share
        self.changed.emit()
