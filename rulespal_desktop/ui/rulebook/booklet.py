"""A rulebook, with its contents in front and a number on every page."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrame,
    QTextTable,
)

from rulespal_desktop.i18n import Language, Localized, Phrase, translate
from rulespal_desktop.rulebook.document import Book, Section
from rulespal_desktop.storage.books.library import Entry, Library
from rulespal_desktop.ui.printing.canvas import CENTRE, RIGHT, Canvas
from rulespal_desktop.ui.printing.layout import columns, inset, rows
from rulespal_desktop.ui.printing.pagination import Stretch, blocks_of, lines_of, paginate, to_draw
from rulespal_desktop.ui.services.printout import Options, Page, Printout
from rulespal_desktop.ui.typeset.manuscript import printable

_WIDEST_TEXT = 470
_FOOT = 26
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
        return translate("Printing", "{book}: rulebook").format(book=book)

    @property
    def icon(self) -> str:
        return "app-icon" if self.entry.imported else f"covers/{self.entry.id}"

    @property
    def has_spoilers(self) -> bool:
        return not self.entry.imported and bool(self.library.book(self.entry.id).spoilers)

    @property
    def language(self) -> Language | None:
        return self.edition

    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        book = self.library.book(self.entry.id)
        # A book with one edition has its contents and page numbers in that language too.
        return _Binding(
            book, room, replace(options, language=book.edition(options.language).language)
        ).pages()


class _Binding:
    def __init__(self, book: Book, room: QSizeF, options: Options) -> None:
        self._book, self._options = book, options
        self._edition = book.edition(options.language)
        margin = max(0, room.width() - _WIDEST_TEXT) / 2
        self._body, self._foot = rows(
            inset(QRectF(0, 0, room.width(), room.height()), margin, 0), None, _FOOT
        )
        folded = frozenset() if options.milestones is None else book.folded(options.milestones)
        self._is_abridged = bool(folded)
        manuscript = printable(book, options.language, self._body.width(), folded)
        self._document = manuscript.document
        _prepare_for_paper(self._document, options.outline)
        self._pictures = _VectorPictures(options)
        self._document.documentLayout().registerHandler(QTextFormat.ObjectTypes.ImageObject, self._pictures)
        tops = [
            (placed.section, lines_of(self._document.findBlock(placed.position))[0].top)
            for placed in manuscript.sections
        ]
        # The document's own title is left out: it stands above the contents.
        self._stretches = paginate(self._document, tops[0][1], self._body.height()) if tops else []
        self._listed = [
            _Listed(section, bisect_right(self._stretches, top + 1, key=lambda stretch: stretch.top))
            for section, top in tops
            if section.level <= _DEEPEST_LISTED and section.title
        ]
        self._cover = 0 if book.imported else self._body.height() * _COVER_SHARE
        self._front = self._share_out_contents()

    def pages(self) -> list[Page]:
        contents = [partial(self._contents, index) for index in range(len(self._front))]
        text = [partial(self._text, stretch) for stretch in self._stretches]
        return [partial(self._page, number, body) for number, body in enumerate(contents + text, 1)]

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
        canvas.line(
            folio, place.format(number=number, count=len(self._front) + len(self._stretches)), 8.5, RIGHT
        )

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
            canvas.art(f"covers/{self._book.id}", cover)
        canvas.paragraph(title, self._edition.title, 32, CENTRE, bold=True)
        canvas.paragraph(inset(credit, 30, 0), self._book.small_print(self._options.language), 9.5, CENTRE)
        if self._listed:
            canvas.line(heading, translate("Printing", "Contents"), 17, bold=True)
        if self._is_abridged:
            lack = translate("Printing", "without the rules that are still a secret")
            canvas.line(heading, lack, 9.5, RIGHT)

    def _text(self, stretch: Stretch, canvas: Canvas) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        top, bottom = to_draw(self._document, stretch)
        context.clip = QRectF(-4, top, self._body.width() + 8, bottom - top)
        painter = canvas.painter
        painter.save()
        painter.translate(self._body.left(), self._body.top() - stretch.top)
        painter.setClipRect(
            QRectF(-4, stretch.top - 1, self._body.width() + 8, stretch.bottom - stretch.top + 2)
        )
        self._document.documentLayout().draw(painter, context)
        painter.restore()


class _VectorPictures(QPyTextObject):
    """Draws the document's pictures as shapes, where Qt would draw pixmaps."""

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._language: Language = options.language
        self._outline = options.outline

    def intrinsicSize(self, document: QTextDocument, position: int, shape: QTextFormat) -> QSizeF:
        image = shape.toImageFormat()
        return QSizeF(image.width(), image.height())

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        shape: QTextFormat,
    ) -> None:
        name = shape.toImageFormat().name().removeprefix("art:").rpartition("/")[0]
        Canvas(painter, self._language, self._outline).art(name, QRectF(rect))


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


def _prepare_for_paper(document: QTextDocument, outline: bool) -> None:
    """Links lead nowhere on paper, and the ink-saving print has no colour."""
    ranges = [
        (block.position() + run.start, run.length, QTextCharFormat(run.format))
        for block in blocks_of(document)
        for run in block.textFormats()
        if run.format.isAnchor() or (outline and run.format.foreground().color() != Qt.GlobalColor.black)
    ]
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for start, length, ink in ranges:
        ink.clearProperty(QTextFormat.Property.AnchorHref)
        ink.setAnchor(False)
        ink.setFontUnderline(False)
        ink.setForeground(Qt.GlobalColor.black)
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(ink)
    for frame in document.rootFrame().childFrames() if outline else ():
        _uncolour(frame)
    cursor.endEditBlock()


def _uncolour(frame: QTextFrame) -> None:
    if isinstance(frame, QTextTable):
        for cell in (frame.cellAt(0, column) for column in range(frame.columns())):
            header = cell.format()
            header.clearBackground()
            cell.setFormat(header)
    else:
        note = frame.frameFormat()
        note.setBorderBrush(Qt.GlobalColor.black)
        frame.setFrameFormat(note)
    for inner in frame.childFrames():
        _uncolour(inner)
