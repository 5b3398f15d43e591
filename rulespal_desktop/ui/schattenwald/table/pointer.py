"""The guide's hand, which shows a gesture a few times and then rests where it begins."""

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Collect
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.schattenwald.table import paint
from rulespal_desktop.ui.schattenwald.table.board import Board
from rulespal_desktop.ui.schattenwald.table.flights import Airborne, rect_of
from rulespal_desktop.ui.schattenwald.table.guide import Lesson
from rulespal_desktop.ui.schattenwald.table.moves import Offered, Packed

_SHOWINGS = 4
_MS_A_SHOWING = 1700
# Where the fingertip is in the picture.
_TIP = (0.39, 0.06)


class Pointer(Airborne):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._way: QLineF | None = None
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.hide()
        board.refreshed.connect(self._point)

    def _point(self) -> None:
        cast = self._board.cast
        lesson = None if cast.hand.held or cast.referee.remark else cast.guide.lesson
        way, side = self._way_for(lesson) if lesson else None, round(54 * self._board.plan.unit)
        if way == self._way:
            return
        self._way = way
        self._tween.stop()
        self.setVisible(way is not None)
        if way is not None:
            self.resize(side, side)
            self.raise_()
            self._tween.play(_SHOWINGS * _MS_A_SHOWING, cut=cast.sitting.settings.reduced_motion)

    def _way_for(self, lesson: Lesson) -> QLineF | None:
        board, sitting = self._board, self._board.sitting
        box = rect_of(board.stage.in_hand, board)
        seat = next((s for s in board.seats if s.seat.in_the_forest), board.seats[sitting.holder])
        match lesson:
            case Lesson.TILT:
                stroke = paint.part(box, 0.35, 0.6, 0.3, 0)
                return QLineF(stroke.topLeft(), stroke.topRight())
            case Lesson.DRAW:
                tab = board.stage.in_hand.tab_rect().translated(box.topLeft())
                return QLineF(tab.center(), QPointF(tab.center().x(), 0))
            case Lesson.COLLECT:
                return self._between(self._most_wanted(), seat.backpack)
            case Lesson.SWAP:
                return self._between(seat.box, board.seats[(seat.number + 1) % len(board.seats)])
            case Lesson.COMPLETE:
                circle = board.right.tasks.pieces[seat.seat.fitting_tasks[0]]
                needed = {Packed(seat.number, tile) for tile in circle.row.task.ingredients}
                return self._between(
                    next(tile for tile in seat.backpack.pieces if tile.load in needed), circle
                )

    def _most_wanted(self) -> QWidget:
        hint = self._board.cast.company.hint()
        wanted = (
            Offered(hint.action.seat, hint.action.ingredient)
            if hint and isinstance(hint.action, Collect)
            else None
        )
        tiles = self._board.card.tiles.pieces
        return next((tile for tile in tiles if tile.load == wanted), next(iter(tiles), self._board.card))

    def _between(self, start: QWidget, end: QWidget) -> QLineF:
        return QLineF(rect_of(start, self._board).center(), rect_of(end, self._board).center())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, paint.tool_art("pointer"), QRectF(self.rect()))

    def _step(self, progress: float) -> None:
        if self._way is not None:
            # It dwells at both ends.
            share = min(1, max(0, (progress * _SHOWINGS % 1 - 0.2) / 0.6))
            tip = self._way.pointAt(QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(share))
            self.move(round(tip.x() - _TIP[0] * self.width()), round(tip.y() - _TIP[1] * self.height()))
