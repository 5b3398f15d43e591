"""The tasks and the path on the open page."""

import math
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.goals import StepRow, TaskRow
from rulespal_desktop.ui.schattenwald.models.items.rows import ItemModel
from rulespal_desktop.ui.schattenwald.models.moves import StepAt, TaskAt
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, RowPiece

TASK_ASPECT = 0.67
_HOPS = 3


class TaskCircle(RowPiece[TaskRow]):
    """Its ingredients are printed in the circle until real tiles cover them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._joy = 1.0
        self._hopping = Tween(self, self._hop, QEasingCurve.Type.Linear)

    def cheer(self) -> None:
        self._hopping.play(1500)

    def show_row(self, row: TaskRow) -> None:
        super().show_row(row)
        self.place = TaskAt(row.number)

    def outline(self) -> tuple[QRectF, float]:
        side = self.width() * 0.94
        return paint.square(QPointF(self.width() / 2, self.width() * 0.8), side), side / 2

    def look(self) -> object:
        return self.row.task, self.row.done, self.row.guardians

    def draw(self, painter: QPainter) -> None:
        circle, radius = self.outline()
        task, done = self.row.task, self.row.done
        fill = faded(paint.MOSS, 0.35) if done else faded(paint.CREAM.lighter(112), 0.95)
        paint.plate(painter, circle, radius, fill, paint.MOSS if done else paint.SEPIA, radius / 20)
        room = paint.part(circle, 0.06, 0.18, 0.88, 0.76 if len(task.ingredients) == 3 else 0.7)
        tiles = list(paint.cells(room, len(task.ingredients), tallest=circle.height() * 0.56))
        for ingredient, cell in zip(task.ingredients, tiles, strict=True):
            if done:
                paint.tile(painter, cell, pictures.of(ingredient))
            else:
                art.draw(painter, pictures.of(ingredient), cell)
        marked = {
            guardian: cell for guardian, cell in zip(self.row.guardians, tiles, strict=True) if guardian
        }
        for guardian, cell in () if done else marked.items():
            # At the circle's rim, where it can be large enough to know and covers no other tile.
            side = self.width() * 0.3
            left = cell.center().x() < circle.center().x() - 1
            x = side / 2 if left else min(self.width() - side / 2, cell.right() + side / 3)
            medal = paint.square(QPointF(x, cell.bottom()), side)
            paint.plate(painter, medal, side / 2, paint.VIOLET, paint.CREAM, side / 18)
            art.draw(painter, pictures.amulet(guardian), medal)

    def draw_over(self, painter: QPainter) -> None:
        animal = paint.square(QPointF(self.width() / 2, self.width() * 0.265), self.width() * 0.53)
        lift = abs(math.sin(self._joy * math.pi * _HOPS))
        painter.save()
        painter.translate(animal.center() + QPointF(0, animal.height() * 0.5 * (1 - lift) * (self._joy < 1)))
        painter.rotate(14 * math.sin(self._joy * math.tau * _HOPS))
        art.draw(painter, pictures.of(self.row.task.animal), animal.translated(-animal.center()))
        painter.restore()
        if self.row.done:
            art.draw(
                painter,
                pictures.tool("heart"),
                paint.part(self.area, 0.7, 0.02 + 0.3 * (1 - self._joy), 0.28, 0.2),
            )
            art.draw(painter, pictures.piece("tick"), paint.part(self.area, 0.33, 0.74, 0.34, 0.23))
        elif owner := next((share for share in self.row.shares if share.claimed), None):
            medal = QRectF(self.width() * 0.62, self.width() * 0.13, self.width() * 0.38, self.width() * 0.38)
            paint.plate(painter, medal, medal.width() / 2, paint.MOSS, paint.GOLD, medal.width() / 12)
            art.draw(painter, owner.portrait, inset(medal, medal.width() * 0.05))
        self._draw_shares(painter)

    def _draw_shares(self, painter: QPainter) -> None:
        """Who is furthest, each with a pip for every tile: a full one for those in their backpack."""
        shares, needed, high = self.row.shares[:2], len(self.row.task.ingredients), self.width() * 0.27
        for number, share in enumerate(shares):
            width = self.width() * (0.49 if len(shares) > 1 else 0.66)
            left = self.width() / 2 + (number - len(shares) / 2) * width
            chip = QRectF(left, self.height() - high, width, high)
            paint.plate(
                painter,
                chip,
                high / 2,
                paint.MOSS if share.claimed else paint.VIOLET,
                paint.PARCHMENT,
                high / 16,
            )
            art.draw(painter, share.portrait, QRectF(chip.x(), chip.y(), high, high))
            pips = paint.cells(
                chip.adjusted(high, high * 0.18, -high * 0.14, -high * 0.18), needed, tallest=high * 0.5
            )
            for index, pip in enumerate(pips):
                fill = paint.GOLD if index < share.have else paint.NIGHT
                paint.plate(painter, inset(pip, pip.width() * 0.06), pip.width() / 2, fill, paint.GOLD, 1)

    def _hop(self, joy: float) -> None:
        self._joy = joy
        self.update()


class PathStep(RowPiece[StepRow]):
    def show_row(self, row: StepRow) -> None:
        super().show_row(row)
        self.place = StepAt(row.number)
        self.make_ornament()

    def draw(self, painter: QPainter) -> None:
        stone = inset(self.area, self.width() * (0.03 if self.row.next else 0.1))
        radius = stone.width() / 2
        if self.row.next:
            paint.plate(painter, stone, radius, paint.GOLD, paint.INK, radius / 12)
        elif self.row.found:
            paint.plate(painter, stone, radius, paint.MOSS.lighter(190), paint.MOSS, radius / 16)
        else:
            paint.plate(
                painter, stone, radius, paint.CREAM.lighter(112), paint.SEPIA, radius / 20, dashed=True
            )
        art.draw(painter, self.row.art, inset(stone, radius * 0.3))
        if self.row.found:
            art.draw(painter, pictures.piece("tick"), paint.part(self.area, 0.58, 0, 0.42, 0.42))


class Path(Rack[StepRow]):
    """Stepping stones that wind down the page."""

    def __init__(self, steps: ItemModel[StepRow], drag: Drag, parent: QWidget) -> None:
        super().__init__(parent, steps, lambda rack: drag.watching(PathStep(rack)), _winding)
        steps.dataChanged.connect(self._lay_out)

    def _places(self, room: QRectF) -> Iterator[QRectF]:
        """The stone that is needed now is the only one to aim at, so it is never smaller than a finger."""
        for piece, stone in zip(self.pieces, super()._places(room), strict=False):
            if piece.row.next and stone.width() < FINGER:
                piece.raise_()
                x = max(0, min(room.width() - FINGER, stone.center().x() - FINGER / 2))
                y = max(0, min(room.height() - FINGER, stone.center().y() - FINGER / 2))
                yield QRectF(round(x), round(y), FINGER, FINGER)
            else:
                yield stone

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            for one, other in pairwise(QRectF(piece.geometry()) for piece in self.pieces):
                width = min(one.width(), other.width()) / 4
                painter.setPen(QPen(faded(paint.SEPIA, 0.45), width, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(one.center(), other.center())


def _winding(room: QRectF, number: int) -> Iterator[QRectF]:
    stones = list(paint.cells(room, number, 1.1))
    columns = sum(stone.y() == stones[0].y() for stone in stones)
    for index, stone in enumerate(stones):
        row, column = divmod(index, columns)
        above = stones[columns - 1 - column if row % 2 else column]
        yield paint.square(QPointF(above.center().x(), stone.center().y()), stone.height() * 0.94)
