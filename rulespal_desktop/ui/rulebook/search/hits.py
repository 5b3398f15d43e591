"""The list of search hits: each a title and a snippet, and a cut-out of its page if it has one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QStyleOptionViewItem

from rulespal_desktop.rulebook.search.finder import Hit
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.rows import Index, RowsModel
from rulespal_desktop.ui.rulebook.lists import RowDelegate, RowList
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary
from rulespal_desktop.ui.typeset.style import inks_of
from rulespal_desktop.ui.typeset.typesetter import utf16_length

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.search.places import HitPlace

_SNIPPET_LINES = 2
_CUT_OUT_LINES = 2.8
_LEAD = 24  # Letters shown before the first match, so that it is sure to fit.

Spans = tuple[tuple[int, int], ...]


class HitsModel(RowsModel[Hit]):
    def __init__(self, rulebooks: RulebookLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self.paged: set[str] = set()
        self._rulebooks = rulebooks
        self._places: dict[Hit, HitPlace | None] = {}

    def show_hits(self, hits: tuple[Hit, ...]) -> None:
        self.paged = {entry.id for entry in self._rulebooks.model.rows if entry.digest}
        self._places = {}
        self.set_rows(hits)

    def place_of(self, hit: Hit) -> "HitPlace | None":
        """Looked up when its row comes into view, since that opens the book."""
        if hit.book in self.paged and hit not in self._places:
            from rulespal_desktop.ui.rulebook.search.places import place_of

            self._places[hit] = place_of(hit, self._rulebooks)
        return self._places.get(hit)

    def page_note(self, hit: Hit) -> str:
        if not (place := self.place_of(hit)):
            return ""
        note = self.tr("Page {number}, recognised text") if place.recognised else self.tr("Page {number}")
        return note.format(number=place.page)

    def row_data(self, row: Hit, role: int) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return (
                f"{', '.join(filter(None, (row.book_title, row.title, self.page_note(row))))}: {row.snippet}"
            )
        return row.title if role == Qt.ItemDataRole.DisplayRole else None


class HitList(RowList):
    def __init__(self, rulebooks: RulebookLibrary) -> None:
        super().__init__("hits")
        self.rulebooks = rulebooks
        self.hits = HitsModel(rulebooks, self)
        self._hears_pictures = False
        self.setUniformItemSizes(False)
        self.names_books = False
        self.setModel(self.hits)
        self.setItemDelegate(_HitDelegate(self))

    def minimumSizeHint(self) -> QSize:
        """All the text of one hit."""
        return self.row_size(1.15 * any(hit.book in self.hits.paged for hit in self.hits.rows))

    def row_size(self, more_lines: float) -> QSize:
        return QSize(em(self, 4), em(self, 2.1 + _SNIPPET_LINES * 1.1 + self.names_books + more_lines))

    def show_hits(self, hits: tuple[Hit, ...], *, name_books: bool) -> None:
        self.names_books = name_books
        self.hits.show_hits(hits)
        if self.hits.paged and not self._hears_pictures:
            self._hears_pictures = True
            self.rulebooks.pictures.arrived.connect(self._show_pictures)
        self.updateGeometry()
        self.doItemsLayout()
        self.setCurrentIndex(self.hits.index(0))
        self.scrollToTop()

    def _show_pictures(self) -> None:
        self.viewport().update()


class _HitDelegate(RowDelegate):
    def __init__(self, hits: HitList) -> None:
        super().__init__(hits)
        self._list = hits

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        hits = self._list.hits
        has_page = hits.rows[index.row()].book in hits.paged
        return self._list.row_size(has_page * (_CUT_OUT_LINES + 1.3))

    def paint_content(self, painter: QPainter, rect: QRect, index: Index) -> None:
        hit, palette = self._list.hits.rows[index.row()], self.view.palette()
        bold = QFont(self.view.font())
        bold.setBold(True)
        rect.adjust(0, em(self.view, 0.4), 0, 0)
        if self._list.names_books:
            painter.setPen(palette.link().color())
            self._paint_lines(painter, rect, hit.book_title, (), self.view.font(), 1)
        painter.setPen(palette.text().color())
        self._paint_lines(painter, rect, hit.title, hit.title_spans, bold, 1)
        if place := self._list.hits.place_of(hit):
            painter.setPen(
                QColor(inks_of(palette).important.label) if place.recognised else palette.link().color()
            )
            self._paint_lines(painter, rect, self._list.hits.page_note(hit), (), self.view.font(), 1)
        painter.setPen(palette.placeholderText().color())
        self._paint_lines(painter, rect, *_from_first_match(hit), self.view.font(), _SNIPPET_LINES)
        if place and place.quote:
            from rulespal_desktop.ui.rulebook.page.cut_out import paint_cut_out

            rect.adjust(0, em(self.view, 1.2), 0, -em(self.view, 0.4))
            paint_cut_out(painter, rect, place.quote, self._list.rulebooks.pictures, self.view)

    def _paint_lines(
        self, painter: QPainter, rect: QRect, text: str, spans: Spans, font: QFont, most: int
    ) -> None:
        """Moves `rect` down past what it paints."""
        layout = self._laid_out(text, font, rect.width(), most)
        last = layout.lineAt(layout.lineCount() - 1)
        if last.textStart() + last.textLength() < utf16_length(text):
            painter.setFont(font)
            head = text.encode("utf-16-le")[: 2 * last.textStart()].decode("utf-16-le", "ignore")
            tail = painter.fontMetrics().elidedText(
                text[len(head) :], Qt.TextElideMode.ElideRight, rect.width()
            )
            text = head + tail
            layout = self._laid_out(text, font, rect.width() + 2, most)
        inks, ranges = inks_of(self.view.palette()), []
        for start, end in spans:
            match = QTextLayout.FormatRange()
            match.start, match.length = utf16_length(text[:start]), utf16_length(text[start:end])
            ink = QTextCharFormat()
            ink.setBackground(QColor(inks.match))
            ink.setForeground(QColor(inks.on_match))
            match.format = ink
            ranges.append(match)
        layout.draw(painter, QPointF(rect.topLeft()), ranges)
        rect.adjust(0, em(self.view, 1.15), 0, 0)

    def _laid_out(self, text: str, font: QFont, width: int, most: int) -> QTextLayout:
        layout = QTextLayout(text, font)
        layout.beginLayout()
        for number in range(most):
            if (line := layout.createLine()).isValid():
                line.setLineWidth(width)
                line.setPosition(QPointF(0, number * em(self.view, 1.1)))
        layout.endLayout()
        return layout


def _from_first_match(hit: Hit) -> tuple[str, Spans]:
    snippet = hit.snippet.replace("\n", " ")
    cut = snippet.rfind(" ", 0, max(0, hit.spans[0][0] - _LEAD)) if hit.spans else -1
    if cut <= 1:
        return snippet, hit.spans
    return "…" + snippet[cut:], tuple((start - cut + 1, end - cut + 1) for start, end in hit.spans)
