"""The portraits under the box. Each shows its seat's amulets, and what the card would cost there."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.rules.cautions import Price
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.takers import TakerRow, TakersModel
from rulespal_desktop.ui.schattenwald.models.moves import SeatAt
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece


class Taker(RowPiece[TakerRow]):
    def show_row(self, row: TakerRow) -> None:
        super().show_row(row)
        self.place = SeatAt(row.seat)
        self.setObjectName(f"taker-{row.seat + 1}")
        self.setEnabled(row.enabled)

    def outline(self) -> tuple[QRectF, float]:
        return self.area, self.height() * 0.24

    def look(self) -> object:
        return self.row, self.underMouse()

    def draw(self, painter: QPainter) -> None:
        (rect, radius), row, high = self.outline(), self.row, self.height()
        fill = paint.MOSS if row.price.warded else paint.WINE.darker(140) if row.price.drops else paint.VIOLET
        painter.setOpacity(1 if row.enabled else 0.45)
        edge, width = (paint.GOLD, high / 18) if row.on_turn else (paint.LILAC, high / 40)
        paint.plate(painter, rect, radius, fill.lighter(120) if self.underMouse() else fill, edge, width)
        face = inset(rect, high * 0.09)
        if row.amulets and self.width() > high * 1.2:
            beside = face.adjusted(face.height(), 0, 0, 0)
            face.setWidth(face.height())
            for spirit, cell in zip(row.amulets, paint.cells(beside, len(row.amulets)), strict=True):
                art.draw(painter, pictures.amulet(spirit) if spirit else pictures.tool("amulet-back"), cell)
        art.draw(painter, row.portrait, face)
        side = min(self.width(), high) * (0.36 if row.draws and row.price == Price() else 0.46)
        corner = QRectF(high * 0.03, high * 0.97 - side, side, side)
        if row.price.drops:
            paint.price(painter, corner)
        elif row.enabled:
            art.draw(
                painter,
                pictures.tool("ward" if row.price.warded else "draw" if row.draws else "swap"),
                corner,
            )


def _taker(model: TakersModel, drag: Drag, rack: QWidget) -> Taker:
    taker = drag.lighting(Taker(rack))
    taker.clicked.connect(lambda: model.give(taker.row.seat))
    return taker


class Takers(Rack[TakerRow]):
    gap = 0.0

    def __init__(self, model: TakersModel, drag: Drag, parent: QWidget) -> None:
        super().__init__(parent, model, partial(_taker, model, drag))

    def _places(self, room: QRectF) -> Iterator[QRectF]:
        for number in range(count := len(self.pieces)):
            yield paint.part(room, number / count, 0, 1 / count, 1).adjusted(0, 0, -self.gap, 0)
