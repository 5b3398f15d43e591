"""Opens a PDF, refuses one that cannot be read, and runs the steps."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.document import Figure, Original
from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.draft import Draft, Recognition
from rulespal_desktop.rulebook.importers.pdf.fonts import Unmapped
from rulespal_desktop.rulebook.importers.pdf.headings import Bookmark, title_key, with_headings
from rulespal_desktop.rulebook.importers.pdf.layout import Entry, reading_order
from rulespal_desktop.rulebook.importers.pdf.leaflet import OTHER, by_language
from rulespal_desktop.rulebook.importers.pdf.page_reader import Reading, read_page
from rulespal_desktop.rulebook.importers.pdf.recognition.logo import read_logo
from rulespal_desktop.rulebook.importers.pdf.recognition.words import recognised_words
from rulespal_desktop.rulebook.importers.pdf.structure import Gatherer
from rulespal_desktop.rulebook.importers.pdf.text import Line, Page, Word, letter_count, main_style
from rulespal_desktop.rulebook.importers.pdf.title import game_name
from rulespal_desktop.rulebook.importers.refusals import RefusalError
from rulespal_desktop.rulebook.outline import Heading
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box

_STAMP_LETTERS = 30  # A scan may still carry a page number, or the scanner's stamp.
_PAGE_OF_TEXT = 300  # Letters.


def read_pdf(source: Path | bytes, name: str, progress: Progress, recognition: Recognition) -> list[Draft]:
    """A draft for each of our languages that the file gives the rules in. `name` is the file's."""
    with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
    unmapped = Unmapped()
    try:
        with closing(Pages(source)) as pdf:
            with pdf.document() as document:
                if (count := len(document)) > refusals.MOST_PAGES:
                    raise RefusalError(refusals.TOO_LONG)
                outline, declared = list(_outline(document)), clean(document.get_metadata_value("Title"))
            readings = []
            for number in range(1, count + 1):
                progress((0.85 if recognition.postponed else 0.3) * (number - 1) / count)
                with pdf.page(number) as page:
                    readings.append(read_page(page, number, unmapped))
            pending, unread = _recognise(pdf, readings, digest, recognition, progress)
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        locked = getattr(error, "err_code", 0) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise RefusalError(refusals.ENCRYPTED if locked else refusals.DAMAGED) from error
    pages = [reading.page for reading in readings]
    unmapped.resolve(word for page in pages for word in page.words)
    _set_body_styles(pages)
    progress(0.9)
    flow = reading_order(pages)
    if not flow and not pending and not unread:
        raise RefusalError(refusals.BLANK)
    editions = by_language(flow)
    others = _page_numbers(editions.pop(OTHER, []))
    logo = cache(partial(read_logo, source, pages[0]))
    drafts: list[Draft] = []
    for entries in editions.values():
        progress(0.95)
        own = _page_numbers(entries)
        lines = [entry for entry in entries if isinstance(entry, Line)]
        title = game_name(lines, declared, name, logo) or (drafts[0].title if drafts else "")
        parts = with_headings(
            entries, [mark for mark in outline if len(editions) == 1 or mark.box.page in own]
        )
        gatherer = Gatherer(_without_title(parts, title))
        recognised = tuple(number for number in own if pages[number - 1].recognised)
        original = Original(digest, count, recognised, pending, others)
        drafts.append(Draft(gatherer.parts, title, unread, original, gatherer.words()))
    return drafts


def _recognise(
    pdf: Pages, readings: list[Reading], digest: str, recognition: Recognition, progress: Progress
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Adds recognised words to the pages. Returns those that are pending, and those where none were found."""
    pending, unread = [], []
    wanting = [reading for reading in readings if reading.needs_recognition]
    for done, (page, _, layer) in enumerate(wanting):
        progress(0.85 if recognition.postponed else 0.3 + 0.6 * done / len(wanting))
        words = recognised_words(pdf, page, digest, recognition)
        if words is None:
            pending.append(page.number)
        # A scanner's own reading is often old and poor, so it serves only where we have none.
        if 2 * letter_count(words or []) < letter_count(layer):
            words = layer
        new = [word for word in words or [] if not _is_covered(word, page.words)]
        if letter_count(new) >= min(_STAMP_LETTERS, letter_count(page.words) + 3):
            page.words, page.recognised = page.words + new, True
            page.figures = [rect for rect in page.figures if not any(rect.holds(w.on_page) for w in new)]
        if words is not None and not page.recognised and letter_count(page.words) < _STAMP_LETTERS:
            unread.append(page.number)
    return tuple(pending), tuple(unread)


def _is_covered(word: Word, others: list[Word]) -> bool:
    rect = word.on_page
    return any(rect.common(other.on_page).area > min(rect.area, other.rect.area) / 4 for other in others)


def _set_body_styles(pages: list[Page]) -> None:
    """The book's, unless a page has much text of its own in larger type, or was measured by recognition."""
    body = main_style(word for page in pages for word in page.words)
    for page in pages:
        own = main_style(page.words)
        is_full = letter_count(word for word in page.words if word.style == own) > _PAGE_OF_TEXT
        page.body = own if is_full and (page.recognised or own.size >= body.size) else body


def _page_numbers(entries: list[Entry]) -> tuple[int, ...]:
    lines = (
        entry if isinstance(entry, Line) else entry.lines[0]
        for entry in entries
        if not isinstance(entry, Figure)
    )
    return tuple(sorted({line.page.number for line in lines}))


def _without_title(parts: list[Entry | Heading], title: str) -> list[Entry | Heading]:
    first = next((part for part in parts if isinstance(part, Heading)), None)
    if not first or not title or title_key(title) not in title_key(first.title):
        return parts
    if title_key(title) == title_key(first.title):
        return [part for part in parts if part is not first]
    # A longer line stays, but the chapters are not its parts.
    first.rank = min(
        (part.rank for part in parts if isinstance(part, Heading) and part is not first), default=0
    )
    return parts


def _outline(document: pypdfium2.PdfDocument) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        target = entry.get_dest()
        title = " ".join(clean(entry.get_title()).split())
        if target and title and (index := target.get_index()) is not None and index < len(document):
            mode, view = target.get_view()
            y = view[1] if mode == pdfium.PDFDEST_VIEW_XYZ and len(view) > 1 else 0
            top = min(1, max(0, 1 - y / document.get_page_size(index)[1])) if y else 0
            yield Bookmark(title, entry.level, Box(index + 1, 0, top, 1, top))
