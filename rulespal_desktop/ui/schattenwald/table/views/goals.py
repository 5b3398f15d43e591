"""The tasks and the path on the book's right page."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.goals import StepRow, TaskRow
from rulespal_desktop.ui.schattenwald.models.items.rows import ItemModel
from rulespal_desktop.ui.schattenwald.models.moves import TaskAt
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece

TASK_ASPECT = 0.8


class TaskCircle(RowPiece[TaskRow]):
    """Its ingredients are printed in the circle until real tiles cover them."""

    def show_row(self, row: TaskRow) -> None:
        super().show_row(row)
        self.place = TaskAt(row.number)

    def outline(self) -> tuple[QRectF, float]:
        side = self.width() * 0.94
        return paint.square(QPointF(self.width() / 2, self.height() - side / 2 - 1), side), side / 2

    def draw(self, painter: QPainter) -> None:
        circle, radius = self.outline()
        task, done = self.row.task, self.row.done
        fill = paint.faded(paint.MOSS, 0.35) if done else paint.faded(paint.CREAM.lighter(112), 0.95)
        paint.plate(painter, circle, radius, fill, paint.MOSS if done else paint.SEPIA, radius / 20)
        room = paint.part(circle, 0.06, 0.18, 0.88, 0.76 if len(task.ingredients) == 3 else 0.7)
        tiles = paint.cells(room, len(task.ingredients), tallest=circle.height() * 0.56)
        for ingredient, cell in zip(task.ingredients, tiles, strict=True):
            if done:
                paint.tile(painter, cell, pictures.of(ingredient))
            else:
                art.draw(painter, pictures.of(ingredient), cell)

    def draw_over(self, painter: QPainter) -> None:
        animal = paint.square(QPointF(self.width() / 2, self.width() * 0.265), self.width() * 0.53)
        art.draw(painter, pictures.of(self.row.task.animal), animal)
        if self.row.done:
            art.draw(painter, pictures.piece("tick"), paint.part(self.area, 0.66, 0.16, 0.34, 0.28))


class PathStep(RowPiece[StepRow]):
    def show_row(self, row: StepRow) -> None:
        super().show_row(row)
        self.make_ornament()

    def draw(self, painter: QPainter) -> None:
        stone = paint.inset(self.area, self.width() * (0.03 if self.row.next else 0.1))
        radius = stone.width() / 2
        if self.row.next:
            paint.plate(painter, stone, radius, paint.GOLD, paint.INK, radius / 12)
        elif self.row.found:
            paint.plate(painter, stone, radius, paint.MOSS.lighter(190), paint.MOSS, radius / 16)
        else:
            paint.plate(
                painter, stone, radius, paint.CREAM.lighter(112), paint.SEPIA, radius / 20, dashed=True
            )
        art.draw(painter, self.row.art, paint.inset(stone, radius * 0.3))
        if self.row.found:
            art.draw(painter, pictures.piece("tick"), paint.part(self.area, 0.58, 0, 0.42, 0.42))


class Path(Rack[StepRow]):
    """Stepping stones that wind down the page."""

    def __init__(self, steps: ItemModel[StepRow], parent: QWidget) -> None:
        super().__init__(parent, steps, PathStep, _winding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            for one, other in pairwise(QRectF(piece.geometry()) for piece in self.pieces):
                painter.setPen(
                    QPen(paint.faded(paint.SEPIA, 0.45), one.width() / 4, c=Qt.PenCapStyle.RoundCap)
                )
                painter.drawLine(one.center(), other.center())


def _winding(room: QRectF, number: int) -> Iterator[QRectF]:
    stones = list(paint.cells(room, number, 1.1))
    columns = sum(stone.y() == stones[0].y() for stone in stones)
    for index, stone in enumerate(stones):
        row, column = divmod(index, columns)
        above = stones[columns - 1 - column if row % 2 else column]
        yield paint.square(QPointF(above.center().x(), stone.center().y()), stone.height() * 0.94)
