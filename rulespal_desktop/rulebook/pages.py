"""The pages of a PDF as pictures."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.placement import Box

# PDFium must never run in two threads at once. Hold this for a page at a time, so that others get a turn.
PDFIUM = threading.RLock()
_COVER_PIXELS = 480
_PAGES_AN_OPENING = 24  # PDFium keeps the fonts and pictures of every page until the document is closed.


class Pixels(NamedTuple):
    data: bytes  # Rows without padding; three bytes a pixel (red, green, blue), or one if grey.
    width: int
    height: int


class Pages:
    """May be used from any thread, but waits while another draws: keep it off the window's."""

    def __init__(self, source: Path | bytes) -> None:
        self._source = source
        self._document: pypdfium2.PdfDocument | None = None
        self._loaded: set[int] = set()

    @contextmanager
    def document(self) -> Iterator[pypdfium2.PdfDocument]:
        with PDFIUM:
            if self._document is None:
                file = (
                    io.BytesIO(self._source) if isinstance(self._source, bytes) else self._source.open("rb")
                )
                try:
                    self._document = pypdfium2.PdfDocument(file, autoclose=True)
                except pypdfium2.PdfiumError:
                    file.close()
                    raise
            yield self._document

    @contextmanager
    def page(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        with PDFIUM:
            if len(self._loaded) >= _PAGES_AN_OPENING:
                self.close()
            self._loaded.add(number)
            with self.document() as document, closing(document[number - 1]) as page:
                yield page

    def sizes(self) -> list[tuple[float, float]]:
        """Each page's width and height as shown, in points."""
        with naming_damage(), self.document() as document:
            return [document.get_page_size(index) for index in range(len(document))]

    def size(self, number: int) -> tuple[float, float]:
        with naming_damage(), self.document() as document:
            width, height = document.get_page_size(number - 1)
            return width, height

    def render(self, box: Box, scale: float, *, grey: bool = False) -> Pixels:
        """`Box(number)` is a whole page. `scale` is in pixels a point."""
        with naming_damage(), self.page(box.page) as page:
            return render(page, box, scale, grey=grey)

    def close(self) -> None:
        """Lets go of the file, until a page is asked for again."""
        with PDFIUM:
            if self._document is not None:
                self._document.close()
            self._document = None
            self._loaded.clear()


def cover_picture(source: Path | bytes) -> bytes:
    """The first page as a JPEG; of a long strip, the top."""
    from PIL import Image

    with closing(Pages(source)) as pages:
        width, height = pages.sizes()[0]
        shown = min(height, 1.5 * width)
        pixels = pages.render(Box(1, bottom=shown / height), _COVER_PIXELS / max(width, shown))
    jpeg = io.BytesIO()
    Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def render(page: pypdfium2.PdfPage, box: Box, scale: float, *, grey: bool = False) -> Pixels:
    across, down = (max(1, round(side * scale)) for side in page.get_size())
    left, top = round(box.left * across), round(box.top * down)
    width, height = max(1, round(box.right * across) - left), max(1, round(box.bottom * down) - top)
    kind = pdfium.FPDFBitmap_Gray if grey else pdfium.FPDFBitmap_BGR
    flags = pdfium.FPDF_ANNOT | (0 if grey else pdfium.FPDF_REVERSE_BYTE_ORDER)
    with closing(pypdfium2.PdfBitmap.new_native(width, height, kind)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.FPDF_RenderPageBitmap(bitmap, page, -left, -top, across, down, 0, flags)
        return Pixels(bytes(bitmap.buffer), width, height)


@contextmanager
def naming_damage() -> Iterator[None]:
    try:
        yield
    except (OSError, pypdfium2.PdfiumError) as error:
        damaged = translate("Book", "The pages of this book cannot be shown. Import its file again.")
        raise UserError(damaged) from error
