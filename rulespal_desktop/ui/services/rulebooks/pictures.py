"""Pictures of the pages of imported books, drawn off the window's thread and kept within a budget."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from PySide6.QtCore import QObject, QSizeF, QTimer, Signal
from PySide6.QtGui import QImage

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.worker import Worker

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.pages import Pages

_BUDGET_BYTES = 48 * 2**20
_CLOSE_AFTER_MILLISECONDS = 3000


class PageFile(NamedTuple):
    path: Path
    sizes: tuple[tuple[float, float], ...]  # In points.

    def size_of(self, box: Box) -> QSizeF:
        width, height = self.sizes[min(box.page, len(self.sizes)) - 1]
        return QSizeF(width * (box.right - box.left), height * (box.bottom - box.top))


class Request(Protocol):
    rank: ClassVar[int]  # The lowest is drawn first.

    @property
    def path(self) -> Path: ...

    def draw(self, pages: "Pages") -> QImage: ...


@dataclass(frozen=True)
class PageTile:
    """A part of a page, as it is."""

    rank: ClassVar[int] = 0
    path: Path
    box: Box
    scale: float  # Pixels a point.

    def draw(self, pages: "Pages") -> QImage:
        data, width, height = pages.render(self.box, self.scale)
        image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
        return image.convertToFormat(QImage.Format.Format_RGB32)


class PagePictures(QObject):
    """There is no queue to go stale: on `arrived` the views repaint, and ask again for what they lack."""

    arrived = Signal()

    def __init__(self, tasks: Tasks, notify: Callable[[Phrase], None], parent: QObject) -> None:
        super().__init__(parent)
        self._tasks, self._notify = tasks, notify
        self._worker = Worker()
        self._closed = False
        self._task: asyncio.Task[None] | None = None
        self._images: OrderedDict[Request, QImage] = OrderedDict()
        self._in_view: set[Request] = set()
        self._wanted: list[tuple[int, Request]] = []
        self._files: dict[Path, PageFile | None] = {}
        self._open: dict[Path, Pages] = {}
        self._idle_timer = QTimer(self)
        self._idle_timer.setSingleShot(True)
        self._idle_timer.setInterval(_CLOSE_AFTER_MILLISECONDS)
        self._idle_timer.timeout.connect(self._close_idle_files)

    @property
    def is_busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def file(self, path: Path) -> PageFile | None:
        """None if it is damaged. Until it is measured, it has no sizes."""
        if path not in self._files:
            self._files[path] = PageFile(path, ())
            self._tasks.spawn(self._measure(path), self)
        return self._files[path]

    def image(self, request: Request, *, ahead: bool = False) -> QImage | None:
        """None until it is drawn. What is asked for `ahead` waits for all that is in view."""
        if (image := self._images.get(request)) is not None:
            self._images.move_to_end(request)
            self._in_view.add(request)
            return None if image.isNull() else image
        self._wanted.append((request.rank + 10 * ahead, request))
        if not self.is_busy and not self._closed:
            self._task = self._tasks.spawn(self._draw_next(), self)
        return None

    def tiles_of(self, path: Path, page: int) -> list[tuple[Box, QImage]]:
        """What is at hand of a page in any size, to stand in for the right one."""
        return [
            (tile.box, image)
            for tile, image in self._images.items()
            if isinstance(tile, PageTile) and tile.box.page == page and tile.path == path
        ]

    def forget_damage(self) -> None:
        """An import may have mended a file."""
        self._files = {path: file for path, file in self._files.items() if file}
        self._images = OrderedDict(item for item in self._images.items() if not item[1].isNull())

    def close_files(self) -> None:
        """Windows cannot delete a file that is open."""
        for pages in list(self._open.values()):
            pages.close()

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()
        self._worker.close(self.close_files)

    def _pages(self, path: Path) -> "Pages":
        from rulespal_desktop.rulebook.pages import Pages  # A bundled book needs no PDFium.

        self._idle_timer.start()
        return self._open.setdefault(path, Pages(path))

    async def _measure(self, path: Path) -> None:
        pages = self._pages(path)
        try:
            self._files[path] = PageFile(path, tuple(await self._worker.run(lambda _: pages.sizes())))
        except UserError as damage:
            self._files[path] = None
            self._notify(damage.phrase)
        self.arrived.emit()

    async def _draw_next(self) -> None:
        _, request = min(self._wanted, key=lambda wish: wish[0])
        pages = self._pages(request.path)
        try:
            self._images[request] = await self._worker.run(lambda _: request.draw(pages))
        except UserError as damage:
            self._images[request] = QImage()
            self._notify(damage.phrase)
        self._trim(request)
        self._wanted.clear()
        self._task = None
        self._idle_timer.start()
        self.arrived.emit()

    def _trim(self, newest: Request) -> None:
        """What is in view stays even beyond the budget, or it would be drawn again and again."""
        excess = sum(image.sizeInBytes() for image in self._images.values()) - _BUDGET_BYTES
        for request in list(self._images):
            if excess > 0 and request != newest and request not in self._in_view:
                excess -= self._images.pop(request).sizeInBytes()
        self._in_view.clear()

    def _close_idle_files(self) -> None:
        if not self._closed:
            self._tasks.spawn(self._worker.run(lambda _: self.close_files()), self)
