"""Opens a PDF, refuses one that cannot be read, and runs the steps."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.draft import Draft, Progress
from rulespal_desktop.rulebook.importers.pdf.fragments import Fragment, Style, read_fragments
from rulespal_desktop.rulebook.importers.pdf.headings import Bookmark, with_headings
from rulespal_desktop.rulebook.importers.pdf.layout import reading_order
from rulespal_desktop.rulebook.importers.pdf.structure import gather
from rulespal_desktop.rulebook.importers.refusals import RefusalError

_PDFIUM = threading.Lock()  # PDFium must never run in two threads at once.
_SAMPLED_PAGES = 24
_STAMP_LETTERS = 30  # A scan may still carry page numbers, or the scanner's stamp on every page.
_MOST_ORNAMENTS = 20
_TOOL_TITLE = re.compile(
    r"(?i)^\W?(?:microsoft word|anonymous|untitled|unbenannt|dokument\d|document\d)|\.\w{3,4}$"
)


def read_pdf(path: Path, progress: Progress) -> Draft:
    with _PDFIUM, path.open("rb") as file:
        try:
            with closing(pypdfium2.PdfDocument(file)) as document:
                _check(document)
                pages, unread = [], []
                for number in range(len(document)):
                    progress(0.85 * number / len(document))
                    with closing(document[number]) as page, closing(page.get_textpage()) as text:
                        pages.append(read_fragments(text.raw))
                        if _is_picture(page, pages[-1]):
                            unread.append(number + 1)
                outline = list(_outline(document))
                title = clean(document.get_metadata_value("Title"))
        except (pypdfium2.PdfiumError, UnicodeError) as error:
            locked = getattr(error, "err_code", 0) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
            raise RefusalError(refusals.ENCRYPTED if locked else refusals.DAMAGED) from error
    body = _body_style(pages)
    lines = reading_order(pages, body.size)
    if not lines:
        raise RefusalError(refusals.BLANK)
    progress(0.9)
    parts = gather(with_headings(lines, outline, body), body)
    return Draft(parts, "" if _TOOL_TITLE.search(title) else title, tuple(unread))


def _is_picture(page: pypdfium2.PdfPage, text: list[list[Fragment]]) -> bool:
    """Scanned, or set in letters that were turned into shapes. A blank page is neither."""
    letters = (char for direction in text for piece in direction for char in piece.text if char.isalpha())
    if len(list(islice(letters, _STAMP_LETTERS))) == _STAMP_LETTERS:
        return False
    kinds = Counter(thing.type for thing in page.get_objects())
    return kinds[pdfium.FPDF_PAGEOBJ_IMAGE] > 0 or kinds[pdfium.FPDF_PAGEOBJ_PATH] > _MOST_ORNAMENTS


def _check(document: pypdfium2.PdfDocument) -> None:
    """Judges by a sample of the pages, so that a refusal comes at once."""
    count = len(document)
    if count > refusals.MOST_PAGES:
        raise RefusalError(refusals.TOO_LONG)
    texts, drawn = set(), False
    for number in {count * step // _SAMPLED_PAGES for step in range(_SAMPLED_PAGES)}:
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            texts.add(re.sub(r"[\s\d]", "", text.get_text_range()))
            drawn = drawn or any(thing.type != pdfium.FPDF_PAGEOBJ_TEXT for thing in page.get_objects())
    characters = "".join(texts)
    letters = sum(map(str.isalpha, characters))
    if drawn and letters < _STAMP_LETTERS:
        raise RefusalError(refusals.SCANNED)
    if len(characters) > 100 and letters < 0.4 * len(characters.replace(".", "")):
        raise RefusalError(refusals.GARBLED)


def _outline(document: pypdfium2.PdfDocument) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        target = entry.get_dest()
        title = " ".join(clean(entry.get_title()).split())
        if target and title and (page := target.get_index()) is not None:
            mode, view = target.get_view()
            top = view[1] if mode == pdfium.PDFDEST_VIEW_XYZ and len(view) > 1 else None
            yield Bookmark(title, entry.level, page, top or None)


def _body_style(pages: list[list[list[Fragment]]]) -> Style:
    styles: Counter[Style] = Counter()
    for directions in pages:
        for fragments in directions:
            for fragment in fragments:
                for run in fragment.runs:
                    styles[run.style] += len(run.text)
    if not styles:
        raise RefusalError(refusals.BLANK)
    return styles.most_common(1)[0][0]
