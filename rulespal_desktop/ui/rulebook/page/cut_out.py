"""A piece of the original page around quoted words, for a search hit or an answer."""

from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from statistics import median_low, mode
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box, joined, word_boxes
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.rulebook.page.marks import boxes_of, paint_marks, rect_on
from rulespal_desktop.ui.rulebook.page.upright import turned, turns_to_read
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary
from rulespal_desktop.ui.services.rulebooks.pictures import PagePictures, PageTile
from rulespal_desktop.ui.services.rulebooks.searcher import Mark

_LINE_LETTERS = 120  # No printed line is longer.
_SMALLEST = 0.62  # Of the window's own text. Rather than shrink further, the piece shows less.
_SMALL_TYPE = 9  # Points.
_MARGIN = 8
_FADE_LINES = 1.2
_SAMPLES = 32
_SHADE_BITS = 0xE0E0E0  # Coarse, so that grainy paper counts as one shade.


class Quote(NamedTuple):
    path: Path
    marks: tuple[Box, ...]  # On one page.
    lines: Box  # The whole printed lines that the first marks stand in, after the `turns`.
    turns: int  # Quarter turns that set the words upright.


def quote_of(rulebooks: RulebookLibrary, book: Book, marks: list[Mark]) -> Quote | None:
    """Around the first mark. None in a book without pages."""
    first = marks[0]
    edition = book.edition(first.language)
    path, section = rulebooks.library.original(edition), edition.section(first.section)
    if not (path and section and (own := boxes_of(first, edition))):
        return None
    near = word_boxes(section.words, first.start - _LINE_LETTERS, first.end + _LINE_LETTERS)
    words = [word for word in near if word.page == own[0].page]
    turns = turns_to_read(words)
    lines, *further = joined(turned(box, turns) for box in own)
    for box in further:
        if box.page != lines.page or not lines.top <= box.top < lines.bottom + box.bottom - box.top:
            break  # It goes on in another column.
        lines = lines.united(box)
    around = () if first.in_title else joined(turned(word, turns) for word in words)
    lines = reduce(Box.united, [line for line in around if _runs_through(line, lines)], lines)
    boxes = (box for mark in marks for box in boxes_of(mark, edition) if box.page == lines.page)
    return Quote(path, tuple(dict.fromkeys(boxes)), lines, turns)


def _runs_through(line: Box, area: Box) -> bool:
    is_level = area.top < (line.top + line.bottom) / 2 < area.bottom
    return line.page == area.page and is_level and line.left < area.right and line.right > area.left


@dataclass(frozen=True)
class _Piece:
    rank: ClassVar[int] = 1
    quote: Quote
    width: int
    height: int
    line: int  # How high a printed line should come out.
    ratio: float

    @property
    def path(self) -> Path:
        return self.quote.path

    def draw(self, pages: Pages) -> QImage:
        number, turns = self.quote.lines.page, self.quote.turns
        across, down = reversed(pages.size(number)) if turns % 2 else pages.size(number)
        page, marks = QRectF(0, 0, across, down), joined(turned(mark, turns) for mark in self.quote.marks)
        first, lines = rect_on(page, marks[0]), rect_on(page, self.quote.lines)
        # Where a heading alone lies on its side, the size of its type is its width.
        natural = self.line / max(4, min(first.height(), max(first.width(), _SMALL_TYPE)))
        fitting = min(
            (self.width - 2 * _MARGIN) / max(1, lines.width()),
            (self.height - _MARGIN) / max(1, lines.height()),
        )
        scale = max(min(natural, fitting), _SMALLEST * natural, self.width / page.width())
        shown = QRectF(0, 0, self.width / scale, min(page.height(), self.height / scale))
        shown.moveCenter(lines.center())
        if lines.width() > shown.width():
            left = min(first.center().x() - shown.width() / 2, lines.right() + 3 - shown.width())
            shown.moveLeft(max(left, lines.left() - 3))
        shown.moveLeft(max(0, min(shown.left(), page.width() - shown.width())))
        shown.moveTop(max(0, min(shown.top(), lines.top() - 2, page.height() - shown.height())))
        box = Box(
            number, shown.left() / across, shown.top() / down, shown.right() / across, shown.bottom() / down
        )
        image = PageTile(self.path, turned(box, -turns), scale * self.ratio).draw(pages)
        image = image.transformed(QTransform().rotate(90 * turns))
        image.setDevicePixelRatio(self.ratio)
        whole = QRectF(-shown.topLeft() * scale, page.size() * scale)
        paper, frame = _paper_colour(image), QRectF(QPointF(), image.deviceIndependentSize())
        spared = rect_on(whole, self.quote.lines), rect_on(whole, marks[0])
        with QPainter(image) as painter:
            paint_marks(painter, (rect_on(whole, mark) for mark in marks))
            _fade_edges(painter, frame, spared, paper, _FADE_LINES * self.line)
        return image


def _paper_colour(image: QImage) -> QColor:
    """The commonest shade along the edges."""
    sample, ends = image.scaled(_SAMPLES, _SAMPLES), (0, _SAMPLES - 1)
    rim = [sample.pixel(*at) for step in range(_SAMPLES) for end in ends for at in ((step, end), (end, step))]
    shade = mode(rgb & _SHADE_BITS for rgb in rim)
    return QColor(median_low(rgb for rgb in rim if rgb & _SHADE_BITS == shade))


def _fade_edges(
    painter: QPainter, frame: QRectF, spared: tuple[QRectF, ...], paper: QColor, reach: float
) -> None:
    """Columns and pictures leave no gap to cut in. A fade stops at the first of `spared` that is uncut."""
    for edge, inwards, gaps in (
        (frame.topLeft(), QPointF(0, 1), [rect.top() for rect in spared]),
        (frame.topLeft(), QPointF(1, 0), [rect.left() for rect in spared]),
        (frame.bottomRight(), QPointF(0, -1), [frame.bottom() - rect.bottom() for rect in spared]),
        (frame.bottomRight(), QPointF(-1, 0), [frame.right() - rect.right() for rect in spared]),
    ):
        depth = min(reach, next((gap - 1 for gap in gaps if gap >= 0), reach))
        if depth >= 1:
            fade = QLinearGradient(edge, edge + inwards * depth)
            fade.setStops([(0.2, paper), (1, faded(paper, 0))])
            painter.fillRect(frame, fade)


def paint_cut_out(painter: QPainter, rect: QRect, quote: Quote, pictures: PagePictures, on: QWidget) -> None:
    """`on` must repaint when a picture has arrived."""
    painter.fillRect(rect, on.palette().alternateBase())
    if min(rect.width(), rect.height()) > 2 * _MARGIN:
        piece = _Piece(quote, rect.width(), rect.height(), em(on, 0.95), on.devicePixelRatioF())
        if image := pictures.image(piece):
            painter.drawImage(rect.topLeft(), image)
    painter.setPen(on.palette().mid().color())
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5))


class CutOut(QAbstractButton):
    def __init__(self, quote: Quote, pictures: PagePictures, lines: float) -> None:
        super().__init__()
        self.quote = quote
        self._pictures, self._lines = pictures, lines
        self.setObjectName("cut-out")
        self.setAccessibleName(self.tr("These words on page {number}").format(number=quote.lines.page))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # The keyboard has the button below it.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        pictures.arrived.connect(self._show_picture)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = self.rect().adjusted(em(self, 0.6), 0, -em(self, 0.6), 0)
            paint_cut_out(painter, rect, self.quote, self._pictures, self)

    def _show_picture(self) -> None:
        self.update()
