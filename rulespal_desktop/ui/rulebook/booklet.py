"""A rulebook, with its contents in front and a number on every page."""

from bisect import bisect_right
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPainter,
    QTextDocument,
    QTextFormat,
)

from rulespal_desktop.i18n import Language, Localized, Phrase, translate
from rulespal_desktop.rulebook.document import Book, Section
from rulespal_desktop.rulebook.guide import bundled_name
from rulespal_desktop.storage.books.library import Entry, Library
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.kit.tasks import all_at_once
from rulespal_desktop.ui.printing.canvas import CENTRE, RIGHT, Canvas
from rulespal_desktop.ui.printing.layout import columns, rows
from rulespal_desktop.ui.printing.original_page import OriginalPage
from rulespal_desktop.ui.printing.pagination import Stretch, lines_of, paginate, to_draw
from rulespal_desktop.ui.printing.paper_text import VectorPictures, prepare_for_paper
from rulespal_desktop.ui.services.printout import Options, Page, Printout
from rulespal_desktop.ui.typeset.manuscript import Manuscript, parts_for_paper, printable

_WIDEST_TEXT = 470
_FOOT = 26
_BETWEEN_PARTS = 20
_CONTENTS_LINE = 14
_CONTENTS_HEADING = 34
_TITLE = 84
_COVER_SHARE = 0.24
_DEEPEST_LISTED = 3


class _Listed(NamedTuple):
    section: Section
    page: int


@dataclass(frozen=True)
class Booklet(Printout):
    library: Library = field(compare=False)
    entry: Entry
    edition: Language | None = field(default=None, compare=False)

    @property
    def title(self) -> Phrase:
        book = Localized.of(self.entry.title)
        if self.entry.is_guide:
            return translate("Printing", "Guide to RulesPal")
        return translate("Printing", "{book}: rulebook").format(book=book)

    @property
    def icon(self) -> str:
        return "app-icon" if self.entry.imported else f"covers/{bundled_name(self.entry.id)}"

    @property
    def has_spoilers(self) -> bool:
        return not self.entry.imported and bool(self.library.book(self.entry.id).spoilers)

    @property
    def language(self) -> Language | None:
        return self.edition

    @property
    def has_notes(self) -> bool:
        return not (self.entry.imported or self.entry.is_guide)

    @property
    def has_original(self) -> bool:
        return bool(self.entry.digest)

    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        return all_at_once(self.lay_out(room, options))

    def lay_out(self, room: QSizeF, options: Options) -> Generator[float, None, Sequence[Page]]:
        book = self.library.book(self.entry.id)
        edition = book.edition(options.language)
        path = None if options.as_text or options.outline else self.library.original(edition)
        if path and edition.original:
            return [OriginalPage(path, number + 1, room) for number in range(edition.original.page_count)]
        # A book with one edition has its contents and page numbers in that language too.
        return (yield from _Binding(book, room, replace(options, language=edition.language)).pages())


class _Piece(NamedTuple):
    """A stretch of one part of the book, and how far down it stands on its page."""

    document: QTextDocument
    stretch: Stretch
    drop: float


class _Binding:
    def __init__(self, book: Book, room: QSizeF, options: Options) -> None:
        self._book, self._options = book, options
        self._edition = book.edition(options.language)
        margin = max(0, room.width() - _WIDEST_TEXT) / 2
        self._body, self._foot = rows(
            inset(QRectF(0, 0, room.width(), room.height()), margin, 0), None, _FOOT
        )
        self._folded = frozenset() if options.milestones is None else book.folded(options.milestones)
        self._pictures = VectorPictures(options)
        self._cover = 0 if book.imported else self._body.height() * _COVER_SHARE
        self._texts: list[list[_Piece]] = []
        self._listed: list[_Listed] = []
        self._front: list[list[_Listed]] = []

    def pages(self) -> Generator[float, None, list[Page]]:
        parts = list(parts_for_paper(self._edition, self._folded, notes=self._options.notes))
        for done, part in enumerate(parts):
            if done:
                yield done / len(parts)
            self._add(printable(part, self._body.width()))
        self._front = self._share_out_contents()
        contents = [partial(self._contents, index) for index in range(len(self._front))]
        text = [partial(self._text, pieces) for pieces in self._texts]
        return [partial(self._page, number, body) for number, body in enumerate(contents + text, 1)]

    def _add(self, manuscript: Manuscript) -> None:
        document = manuscript.document
        prepare_for_paper(document, self._options.outline)
        document.documentLayout().registerHandler(QTextFormat.ObjectTypes.ImageObject, self._pictures)
        tops = [
            (placed.section, lines_of(document.findBlock(placed.position))[0].top)
            for placed in manuscript.sections
        ]
        # The document's own title is left out: it stands above the contents.
        start, last = tops[0][1], self._texts[-1][-1] if self._texts else None
        used = last.drop + last.stretch.bottom - last.stretch.top + _BETWEEN_PARTS if last else 0
        first, *others = stretches = paginate(document, start, self._body.height(), used)
        if last is None:
            self._texts.append([])
        before = len(self._texts) - 1
        if first.bottom > start:
            self._texts[-1].append(_Piece(document, Stretch(start, first.bottom), used))
        self._texts += [[_Piece(document, stretch, 0)] for stretch in others]
        self._listed += [
            _Listed(section, before + bisect_right(stretches, top + 1, key=lambda stretch: stretch.top))
            for section, top in tops
            if section.level <= _DEEPEST_LISTED and section.title
        ]

    def _share_out_contents(self) -> list[list[_Listed]]:
        front: list[list[_Listed]] = []
        waiting = self._listed
        while waiting or not front:
            count = 2 * max(1, int(self._contents_area(len(front)).height() / _CONTENTS_LINE))
            front.append(waiting[:count])
            waiting = waiting[count:]
        return front

    def _contents_area(self, index: int) -> QRectF:
        return self._body.adjusted(0, 0 if index else self._cover + _TITLE + _CONTENTS_HEADING, 0, 0)

    def _page(self, number: int, body: "partial[None]", painter: QPainter) -> None:
        canvas = Canvas(painter, self._options.language, self._options.outline)
        body(canvas)
        line = self._foot.adjusted(0, 12, 0, 0)
        title, folio = columns(line, None, 90)
        canvas.rule(QLineF(line.topLeft(), line.topRight()), 0.3)
        canvas.line(title, self._edition.title, 8.5)
        place = translate("Printing", "Page {number} of {count}")
        canvas.line(folio, place.format(number=number, count=len(self._front) + len(self._texts)), 8.5, RIGHT)

    def _contents(self, index: int, canvas: Canvas) -> None:
        if index == 0:
            self._title(canvas)
        listed, area = self._front[index], self._contents_area(index)
        halved = len(listed) * _CONTENTS_LINE > area.height()
        places = columns(area, None, None, gap=24) if halved else [area]
        down = -(-len(listed) // len(places))
        height = min(_CONTENTS_LINE * 1.5, area.height() / max(1, down))
        for position, (section, page) in enumerate(listed):
            column = places[position // down]
            line = QRectF(column.left(), column.top() + position % down * height, column.width(), height)
            _list(canvas, line, section, page + len(self._front), 9.5 if halved else 11)

    def _title(self, canvas: Canvas) -> None:
        cover, title, credit, heading, _ = rows(
            self._body, self._cover, _TITLE - 30, 30, _CONTENTS_HEADING, None
        )
        if self._cover:
            canvas.art(f"covers/{bundled_name(self._book.id)}", cover)
        canvas.paragraph(title, self._edition.title, 32, CENTRE, bold=True)
        canvas.paragraph(inset(credit, 30, 0), self._book.small_print(self._options.language), 9.5, CENTRE)
        if self._listed:
            canvas.line(heading, translate("Printing", "Contents"), 17, bold=True)
        if self._folded:
            lack = translate("Printing", "without the rules that are still a secret")
            canvas.line(heading, lack, 9.5, RIGHT)

    def _text(self, pieces: list[_Piece], canvas: Canvas) -> None:
        painter, width = canvas.painter, self._body.width() + 8
        for document, stretch, drop in pieces:
            context = QAbstractTextDocumentLayout.PaintContext()
            top, bottom = to_draw(document, stretch)
            context.clip = QRectF(-4, top, width, bottom - top)
            painter.save()
            painter.translate(self._body.left(), self._body.top() + drop - stretch.top)
            painter.setClipRect(QRectF(-4, stretch.top - 1, width, stretch.bottom - stretch.top + 2))
            document.documentLayout().draw(painter, context)
            painter.restore()


def _list(canvas: Canvas, line: QRectF, section: Section, page: int, size: float) -> None:
    bold = section.level == 1
    name, number = columns(line.adjusted(10 * (section.level - 1), 0, 0, 0), None, 24)
    canvas.line(name, section.heading, size, bold=bold)
    canvas.line(number, str(page), size, RIGHT, bold=bold)
    start, y = (
        name.left() + canvas.width_of(section.heading, size, bold=bold) + 5,
        line.center().y() + size / 3,
    )
    if start < name.right():
        canvas.rule(QLineF(start, y, name.right() + 6, y), 0.15)
