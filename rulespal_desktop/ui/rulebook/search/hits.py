"""The list of search hits: each a title and a snippet, with the words that matched picked out."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QStyleOptionViewItem

from rulespal_desktop.rulebook.search.index import Hit
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.rows import Index, RowsModel
from rulespal_desktop.ui.rulebook.lists import RowDelegate, RowList
from rulespal_desktop.ui.typeset.style import inks_of
from rulespal_desktop.ui.typeset.typesetter import utf16_length

_SNIPPET_LINES = 2
_LEAD = 24  # Letters shown before the first match, so that it is sure to fit.

Spans = tuple[tuple[int, int], ...]


class HitsModel(RowsModel[Hit]):
    def row_data(self, row: Hit, role: int) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{row.book_title}, {row.title}: {row.snippet}"
        return row.title if role == Qt.ItemDataRole.DisplayRole else None


class HitList(RowList):
    def __init__(self) -> None:
        super().__init__("hits")
        self.hits = HitsModel(self)
        self.names_books = False
        self.setModel(self.hits)
        self.setItemDelegate(_HitDelegate(self))

    def minimumSizeHint(self) -> QSize:
        """One whole hit."""
        return QSize(em(self, 4), em(self, 2.1 + _SNIPPET_LINES * 1.1 + self.names_books))

    def show_hits(self, hits: tuple[Hit, ...], *, name_books: bool) -> None:
        self.names_books = name_books
        self.hits.set_rows(hits)
        self.updateGeometry()
        self.doItemsLayout()
        self.setCurrentIndex(self.hits.index(0))
        self.scrollToTop()


class _HitDelegate(RowDelegate):
    def __init__(self, hits: HitList) -> None:
        super().__init__(hits)
        self._list = hits

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._list.minimumSizeHint()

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
        painter.setPen(palette.placeholderText().color())
        self._paint_lines(painter, rect, *_from_first_match(hit), self.view.font(), _SNIPPET_LINES)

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
