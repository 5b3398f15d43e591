"""The contents tree, which follows the page, and the bookmarks above it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QStyleOptionViewItem, QTreeView, QWidget

from rulespal_desktop.rulebook.document import Edition, Section
from rulespal_desktop.ui.kit.controls import draw_glyph, em, quiet_label
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import ClickingByKey, Retranslating
from rulespal_desktop.ui.rulebook.lists import GLYPH_ROLE, RowDelegate, RowList, flatten

SECTION_ROLE = GLYPH_ROLE + 1
_BOOKMARKS_IN_VIEW = 4


class ContentsModel(QStandardItemModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._shape: list[tuple[str, int]] = []
        self._places: dict[str, QPersistentModelIndex] = {}

    def show_edition(self, edition: Edition, folded: frozenset[str], bookmarks: set[str]) -> bool:
        """Returns whether the rows are new. Another language or fold only changes those that are there."""
        shape = [(section.id, section.level) for section in edition.sections]
        is_new = shape != self._shape
        if is_new:
            self._shape = shape
            self._grow(edition)
        for section in edition.sections:
            item = self.itemFromIndex(self.index_of(section.id))
            item.setText(section.heading)
            item.setToolTip(plain_tooltip(section.heading))
            is_folded = section.id in folded
            item.setData("lock" if is_folded else "bookmarked" * (section.id in bookmarks), GLYPH_ROLE)
            item.setAccessibleDescription(self.tr("Folded spoiler") if is_folded else "")
        return is_new

    def index_of(self, section_id: str) -> QModelIndex:
        place = self._places.get(section_id)
        return self.index(place.row(), 0, place.parent()) if place else QModelIndex()

    def _grow(self, edition: Edition) -> None:
        self.removeRows(0, self.rowCount())
        self._places = {}
        bold = QFont()
        bold.setBold(True)
        parents = [self.invisibleRootItem()]
        for section in edition.sections:
            item = QStandardItem()
            item.setData(section.id, SECTION_ROLE)
            if section.level == 1:
                item.setFont(bold)
            del parents[section.level :]
            parents[-1].appendRow(item)
            parents.append(item)
            self._places[section.id] = QPersistentModelIndex(item.index())


class BookmarksModel(RowsModel[Section]):
    def row_data(self, row: Section, role: int) -> object:
        if role == GLYPH_ROLE:
            return "bookmarked"
        return row.heading if role == Qt.ItemDataRole.DisplayRole else None


class _Tree(ClickingByKey, QTreeView):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        flatten(self)
        self.setObjectName("contents")
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setItemDelegate(RowDelegate(self))
        self.clicked.connect(self._choose)

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:  # type: ignore[override]
        # The style would fill the indent with the selection's colour, in a block of its own.
        painter.save()
        painter.setClipRect(self.visualRect(index))
        plain = QStyleOptionViewItem(option)
        plain.palette.setColor(plain.palette.ColorRole.Highlight, Qt.GlobalColor.transparent)
        super().drawRow(painter, plain, index)
        painter.restore()
        if self.model().hasChildren(index):
            row, side = self.visualRect(index), em(self, 0.8)
            place = QRect(
                row.left() - (self.indentation() + side) // 2, row.center().y() - side // 2, side, side
            )
            glyph = "down" if self.isExpanded(index) else "forward"
            draw_glyph(painter, glyph, place, self.palette().placeholderText().color())

    def _choose(self, index: QModelIndex) -> None:
        self.expand(index)
        self.chosen.emit(index.data(SECTION_ROLE))


class Contents(Retranslating, QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.model = ContentsModel(self)
        self.tree = _Tree()
        self.tree.setModel(self.model)
        self.tree.chosen.connect(self.chosen)
        self.bookmarks = BookmarksModel(self)
        self.bookmark_list = RowList("bookmarks")
        self.bookmark_list.setModel(self.bookmarks)
        self.bookmark_list.chosen.connect(lambda row: self.chosen.emit(self.bookmarks.rows[row].id))
        self._bookmarks_heading = quiet_label()
        self._contents_heading = quiet_label()
        vbox(
            self._bookmarks_heading, self.bookmark_list, self._contents_heading, self.tree, on=self, margins=0
        )
        self.retranslate()

    def retranslate(self) -> None:
        for heading, view, text in (
            (self._bookmarks_heading, self.bookmark_list, self.tr("Bookmarks")),
            (self._contents_heading, self.tree, self.tr("Contents")),
        ):
            heading.setText(text)
            view.setAccessibleName(text)

    def show_edition(self, edition: Edition, folded: frozenset[str], bookmarks: set[str]) -> None:
        if self.model.show_edition(edition, folded, bookmarks):
            for section in edition.sections:
                self.tree.setExpanded(self.model.index_of(section.id), section.id not in folded)
        self.bookmarks.set_rows([section for section in edition.sections if section.id in bookmarks])
        self.bookmark_list.setFixedHeight(min(len(bookmarks), _BOOKMARKS_IN_VIEW) * em(self, 1.8))
        self.tree.setIndentation(em(self, 1.1))
        for widget in (self._bookmarks_heading, self.bookmark_list, self._contents_heading):
            widget.setVisible(bool(bookmarks))

    def follow(self, section_id: str) -> None:
        index = self.model.index_of(section_id)
        if index != self.tree.currentIndex():
            self.tree.setCurrentIndex(index)
            self.tree.scrollTo(index if index.isValid() else self.model.index(0, 0))
