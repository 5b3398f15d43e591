"""A view that shows each row of a model as a piece of its own."""

from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import QModelIndex, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.rows import ItemModel, Row, Token
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece


class RowPiece(Piece, Generic[Row]):
    row: Row

    def show_row(self, row: Row) -> None:
        self.row = row
        self.describe(row.name)
        self.update()


class Rack(QWidget, Generic[Row]):
    def __init__(
        self,
        parent: QWidget,
        model: ItemModel[Row],
        make: Callable[[QWidget], RowPiece[Row]],
        arrange: Callable[[QRectF, int], Iterable[QRectF]] = paint.cells,
    ) -> None:
        super().__init__(parent)
        self.model = model
        self.pieces: list[RowPiece[Row]] = []
        self._make = make
        self._arrange = arrange
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.dataChanged.connect(self._change)
        self._insert(QModelIndex(), 0, len(model.rows) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _insert(self, _: QModelIndex, first: int, last: int) -> None:
        for position in range(first, last + 1):
            piece = self._make(self)
            piece.show_row(self.model.rows[position])
            self.pieces.insert(position, piece)
        self._lay_out()
        for piece in self.pieces:
            # The order of the children is the order of the Tab key.
            piece.raise_()
            piece.show()

    def _remove(self, _: QModelIndex, first: int, last: int) -> None:
        for piece in self.pieces[first : last + 1]:
            piece.hide()
            piece.deleteLater()
        del self.pieces[first : last + 1]
        self._lay_out()

    def _change(self, first: QModelIndex, last: QModelIndex) -> None:
        for position in range(first.row(), last.row() + 1):
            self.pieces[position].show_row(self.model.rows[position])

    def _places(self, room: QRectF) -> Iterable[QRectF]:
        return self._arrange(room, len(self.pieces))

    def _lay_out(self) -> None:
        for piece, cell in zip(self.pieces, self._places(QRectF(self.rect())), strict=False):
            piece.setGeometry(cell.toRect())


class TokenPiece(RowPiece[Token]):
    def takes_second_click(self) -> bool:
        return bool(self.row.key) or super().takes_second_click()

    def show_row(self, row: Token) -> None:
        super().show_row(row)
        if row.about:
            self.setAccessibleDescription(row.about)
            self.setToolTip(plain_tooltip(f"{row.name}: {row.about}"))
        self.load = row.load
        if row.load or row.key:
            self.make_control()
        else:
            self.make_ornament()

    def draw(self, painter: QPainter) -> None:
        rect = inset(self.area, self.width() * 0.03)
        if self.row.faint and not self.row.on_tile:
            well = faded(paint.LILAC, 0.3)
            paint.plate(painter, rect, rect.width() / 5, well, paint.LILAC, rect.width() / 26, dashed=True)
        painter.setOpacity(0.45 if self.row.faint else 1)
        if self.row.on_tile:
            paint.tile(painter, rect, self.row.art)
        else:
            art.draw(painter, self.row.art, rect)
        painter.setOpacity(1)
        if self.row.for_the_bonus:
            art.draw(painter, pictures.BONUS, paint.part(self.area, 0, 0.6, 0.4, 0.4))
        if self.row.badge:
            paint.badge(painter, paint.part(self.area, 0.54, 0.54, 0.46, 0.46), self.row.badge)


def choice_rack(
    parent: QWidget,
    model: ItemModel[Token],
    choose: Callable[[str], None],
    arrange: Callable[[QRectF, int], Iterable[QRectF]] = paint.cells,
) -> Rack[Token]:
    def make(rack: QWidget) -> TokenPiece:
        piece = TokenPiece(rack)
        piece.clicked.connect(lambda: choose(str(piece.row.key)))
        return piece

    return Rack(parent, model, make, arrange)
