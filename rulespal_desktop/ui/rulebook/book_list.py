"""The list of imported books, each with its cover."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImageReader, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import draw_glyph, em
from rulespal_desktop.ui.kit.rows import Index
from rulespal_desktop.ui.rulebook.lists import RowDelegate, RowList
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary


class BookList(RowList):
    def __init__(self, rulebooks: RulebookLibrary) -> None:
        super().__init__("books")
        self.setModel(rulebooks.model)
        self.setItemDelegate(_BookDelegate(self, rulebooks))


class _BookDelegate(RowDelegate):
    def __init__(self, view: RowList, rulebooks: RulebookLibrary) -> None:
        super().__init__(view)
        self._rulebooks = rulebooks

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(self.view, 4), em(self.view, 3))

    def paint_content(self, painter: QPainter, rect: QRect, index: Index) -> None:
        side, inset = em(self.view, 2.5), em(self.view, 0.6)
        room = QRect(rect.left(), rect.center().y() - side // 2 + 1, side, side)
        if cover := self._rulebooks.library.cover(self._rulebooks.model.rows[index.row()]):
            ratio = self.view.devicePixelRatioF()
            picture = art.painted(cover, room.size(), ratio, lambda on: self._paint_cover(on, cover, side))
            painter.drawPixmap(room.topLeft(), picture)
        else:
            quiet = self.view.palette().placeholderText().color()
            draw_glyph(painter, "book", room.adjusted(inset, inset, -inset, -inset), quiet)
        super().paint_content(painter, rect.adjusted(side + inset, 0, 0, 0), index)

    def _paint_cover(self, painter: QPainter, cover: Path, side: int) -> None:
        reader = QImageReader(str(cover))
        if reader.size().isValid():
            shape = art.fitted(QSizeF(reader.size()), QRectF(0, 0, side, side))
            reader.setScaledSize((shape.size() * self.view.devicePixelRatioF()).toSize())
            painter.drawImage(shape, reader.read())
            painter.setPen(Qt.GlobalColor.gray)
            painter.drawRect(shape.adjusted(0.5, 0.5, -0.5, -0.5))
