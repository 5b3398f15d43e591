"""A copy of a PDF's pages on other paper. Text stays text, and drawings stay drawings."""

import io
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.pages import PDFIUM, Pages, naming_damage


def on_paper(
    source: Path,
    numbers: Sequence[int],
    paper: tuple[float, float],
    margin: float,
    progress: Progress,
) -> bytes:
    """Each page is scaled to the paper, which is turned for a wide one. Lengths are in points."""
    with naming_damage(), closing(Pages(source)) as pages:
        with pages.document() as document:
            for index in reversed(range(len(document))):
                if index + 1 not in numbers:
                    document.del_page(index)
            count = len(document)
        for index in range(count):
            with PDFIUM, closing(document[index]) as page:
                _fit(page, paper, margin)
            progress((index + 1) / count)
        with PDFIUM:
            document.save(copy := io.BytesIO())
        return copy.getvalue()


def _fit(page: pypdfium2.PdfPage, paper: tuple[float, float], margin: float) -> None:
    left, bottom, right, top = page.get_bbox()
    width, height = max(1, right - left), max(1, top - bottom)
    across, down = sorted(paper, reverse=width > height)
    scale = min((across - 2 * margin) / width, (down - 2 * margin) / height)
    x, y = (across - scale * width) / 2, (down - scale * height) / 2
    matrix = scale, 0, 0, scale, x - scale * left, y - scale * bottom
    # What the page's own edges hid must stay hidden.
    clip = pdfium.FS_RECTF(x, down - y, across - x, y)
    pdfium.FPDFPage_TransFormWithClip(page, pdfium.FS_MATRIX(*matrix), clip)
    pdfium.FPDFPage_TransformAnnots(page, *matrix)
    for set_box in (
        page.set_mediabox,
        page.set_cropbox,
        page.set_bleedbox,
        page.set_trimbox,
        page.set_artbox,
    ):
        set_box(0, 0, across, down)
