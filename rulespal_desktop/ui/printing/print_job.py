"""The one way from a printout to a screen, a PDF file or a printer."""

import errno
import itertools
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageRanges, QPainter, QPdfWriter

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain, write_atomically
from rulespal_desktop.i18n import translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.ui.printing.original_page import OriginalPage
from rulespal_desktop.ui.printing.paper import room_on
from rulespal_desktop.ui.services.printout import Options, Page, Printout

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_POINTS_PER_INCH = 72


class PrintJob:
    """A printout laid out for one kind of paper."""

    def __init__(
        self, printout: Printout, options: Options, layout: QPageLayout, pages: Sequence[Page] | None = None
    ) -> None:
        self.title = printout.title.to(options.language)
        self.layout = layout
        self._printout, self._options = printout, options
        self._room = room_on(layout)
        self.pages = printout.pages(self._room.size(), options) if pages is None else pages

    @staticmethod
    def in_steps(
        printout: Printout, options: Options, layout: QPageLayout
    ) -> Generator[float, None, "PrintJob"]:
        pages = yield from printout.lay_out(room_on(layout).size(), options)
        return PrintJob(printout, options, layout, pages)

    @property
    def is_reprint(self) -> bool:
        """Its pages are those of an imported file. It can then be saved from any thread."""
        return isinstance(self.pages[0], OriginalPage)

    @property
    def paper(self) -> QRectF:
        return self.layout.fullRect(QPageLayout.Unit.Point)

    def on(self, layout: QPageLayout) -> Generator[float, None, "PrintJob"]:
        """The same printout, laid out anew for other paper."""
        return self.in_steps(self._printout, self._options, layout)

    def keep(self, ranges: QPageRanges) -> None:
        """Narrow the job to the pages chosen in the print dialog. No choice means all."""
        if not ranges.isEmpty():
            self.pages = [page for number, page in enumerate(self.pages, 1) if ranges.contains(number)]
        if not self.pages:
            raise UserError(
                translate("Printing", "Nothing was printed: there are no pages with those numbers.")
            )

    def paint(self, painter: QPainter, page: Page, dots_per_point: float) -> None:
        """Paint on a device whose origin is the paper's corner."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(dots_per_point, dots_per_point)
        painter.translate(self._room.topLeft())
        page(painter)
        painter.restore()

    def save_pdf(self, path: Path, progress: Progress = lambda _: None) -> None:
        if originals := [page for page in self.pages if isinstance(page, OriginalPage)]:
            from rulespal_desktop.rulebook.reprint import on_paper

            numbers, paper = [page.number for page in originals], (self.paper.width(), self.paper.height())
            write_pdf(path, on_paper(originals[0].path, numbers, paper, self._room.left(), progress))
            return
        buffer, writer = self.pdf_writer()
        with self.painting(writer) as add_page:
            for done, page in enumerate(self.pages, 1):
                add_page(page)
                progress(done / len(self.pages))
        write_pdf(path, bytes(buffer.data().data()))

    def pdf_writer(self) -> tuple[QBuffer, QPdfWriter]:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(QPageLayout(self.layout.pageSize(), self.layout.orientation(), QMarginsF()))
        writer.setTitle(self.title)
        writer.setCreator("RulesPal Desktop")
        return buffer, writer

    def prepare(self, printer: "QPrinter") -> list[Page]:
        """Returns the pages as that printer is to get them."""
        pages = list(self.pages)
        if printer.pageOrder() == printer.PageOrder.LastPageFirst:
            pages.reverse()
        printer.setFullPage(True)
        printer.setDocName(self.title)
        # The pages are chosen already; the print system must not choose among them again.
        printer.setPrintRange(printer.PrintRange.AllPages)
        printer.setPageRanges(QPageRanges())
        return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())

    @contextmanager
    def painting(self, device: QPagedPaintDevice) -> Iterator[Callable[[Page], None]]:
        """Gives a function that adds a page."""
        refusal = UserError(translate("Printing", "The printer did not take the job. Is it switched on?"))
        painter, numbers = QPainter(), itertools.count()

        def add_page(page: Page) -> None:
            if next(numbers) and not device.newPage():
                raise refusal
            self.paint(painter, page, device.logicalDpiX() / _POINTS_PER_INCH)

        if not painter.begin(device):
            raise refusal
        try:
            yield add_page
        except BaseException:
            if abort := getattr(device, "abort", None):  # A printer has it.
                abort()
            raise
        finally:
            finished = painter.end()
        if not finished:
            raise refusal


def write_pdf(path: Path, content: bytes) -> None:
    """The file appears whole or not at all."""
    try:
        _write(path, content)
    except OSError as error:
        problem = translate("Printing", "“{path}” was not written: {cause}.")
        cause = (
            translate("Printing", "its folder does not exist")
            if error.errno == errno.ENOENT
            else explain(error)
        )
        raise UserError(problem.format(path=path, cause=cause)) from error


def _write(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        # Renaming would put a file in the place of a pipe or a device.
        path.write_bytes(content)
        return
    target = path.resolve()
    # A mistyped folder is not made.
    target.parent.stat()
    write_atomically(target, content)
