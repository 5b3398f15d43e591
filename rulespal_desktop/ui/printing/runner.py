"""Lays out, saves and prints without holding up the window.

Qt's text documents belong to the window's thread, so our own pages are done there, one at a time between
events. What is slow about an imported page, and writing the file, goes to a worker.
"""

import asyncio
from collections.abc import Callable, Coroutine, Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPagedPaintDevice

from rulespal_desktop.errors import UserError
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.worker import Worker
from rulespal_desktop.ui.printing.original_page import OriginalPage
from rulespal_desktop.ui.printing.print_job import PrintJob, write_pdf
from rulespal_desktop.ui.services.printout import Page

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

T = TypeVar("T")


class PrintRunner(QObject):
    """One piece of work at a time: a new one calls off the one before."""

    changed = Signal()
    failed = Signal(object)  # A phrase.

    def __init__(self, tasks: Tasks, parent: QObject) -> None:
        super().__init__(parent)
        self.share = 0.0
        self._tasks = tasks
        self._task: asyncio.Task[None] | None = None
        self._worker = worker = Worker()
        self.destroyed.connect(lambda: worker.close())

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        self.cancel()
        self._task, self.share = self._tasks.spawn(self._run(work), self), 0
        self.changed.emit()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
            self.changed.emit()

    async def finish(self, steps: Generator[float, None, T]) -> T:
        while True:
            try:
                self._advance(next(steps))
            except StopIteration as end:
                result: T = end.value
                return result
            await asyncio.sleep(0)

    async def ready(self, page: Page, dots_per_point: float) -> Page:
        """The same page, quick to paint."""
        if isinstance(page, OriginalPage):
            return await self._worker.run(lambda _: page.rendered(dots_per_point))
        await asyncio.sleep(0)
        return page

    async def save(self, job: PrintJob, path: Path) -> None:
        if job.is_reprint:
            await self._worker.run_with_progress(lambda progress: job.save_pdf(path, progress), self._advance)
            return
        buffer, writer = job.pdf_writer()
        await self._paint(job, writer, job.pages)
        content = bytes(buffer.data().data())
        await self._worker.run(lambda _: write_pdf(path, content))

    async def send(self, job: PrintJob, printer: "QPrinter") -> None:
        await self._paint(job, printer, job.prepare(printer))

    async def _paint(self, job: PrintJob, device: QPagedPaintDevice, pages: Sequence[Page]) -> None:
        with job.painting(device) as add_page:
            for done, page in enumerate(pages, 1):
                add_page(await self.ready(page, device.logicalDpiX() / 72))
                self._advance(done / len(pages))

    async def _run(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        try:
            await work()
        except UserError as error:
            self.failed.emit(error.phrase)
        finally:
            task = asyncio.current_task()
            if task and task is self._task and not task.cancelling():
                self._task = None
                self.changed.emit()

    def _advance(self, share: float) -> None:
        self.share = share
        self.changed.emit()
