"""The guide's hand, which shows a gesture a few times and then rests where it begins."""

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Action, Collect, Swap
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.table.animation.flights import Airborne, rect_of
from rulespal_desktop.ui.schattenwald.table.board import Board
from rulespal_desktop.ui.schattenwald.table.guide import Lesson
from rulespal_desktop.ui.schattenwald.table.input.moves import Offered, Packed

_SHOWINGS = 4
_MS_A_SHOWING = 1700
# Where the fingertip is in the picture.
_TIP = (0.39, 0.06)


class Pointer(Airborne):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self.way: QLineF | None = None
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.hide()
        # Queued, so that the pieces have found their places.
        board.refreshed.connect(self._point, Qt.ConnectionType.QueuedConnection)

    def _point(self) -> None:
        cast = self._board.cast
        lesson = None if cast.hand.held or cast.referee.remark else cast.guide.lesson
        way, side = self._way_for(lesson) if lesson else None, round(54 * self._board.plan.unit)
        if way == self.way:
            return
        self.way = way
        self._tween.stop()
        self.setVisible(way is not None)
        if way is not None:
            self.resize(side, side)
            self.raise_()
            self._tween.play(_SHOWINGS * _MS_A_SHOWING, cut=cast.sitting.settings.reduced_motion)

    def _way_for(self, lesson: Lesson) -> QLineF | None:
        board, sitting = self._board, self._board.sitting
        box = rect_of(board.stage.in_hand, board)
        seat = board.seats[sitting.holder if sitting.busy_seat is None else sitting.busy_seat]
        advice = board.cast.guide.advice
        match lesson:
            case Lesson.TILT:
                stroke = paint.part(box, 0.35, 0.6, 0.3, 0)
                return QLineF(stroke.topLeft(), stroke.topRight())
            case Lesson.DRAW:
                tab = board.stage.in_hand.tab_rect().translated(box.topLeft())
                grip = paint.part(tab, 0.5, 0.7, 0, 0).center()
                return QLineF(grip, grip - QPointF(0, box.width() * 0.09))
            case Lesson.COLLECT:
                return self._between(self._most_wanted(advice), seat.backpack)
            case Lesson.LOOK:
                panel = rect_of(board.seats[getattr(advice, "seat", seat.number)].box, board)
                return QLineF(panel.center(), panel.center() + QPointF(0, 4))
            case Lesson.SWAP if isinstance(advice, Swap):
                return self._between(board.seats[advice.seat].box, board.seats[advice.other])
            case Lesson.SWAP:
                return self._between(seat.box, board.seats[(seat.number + 1) % len(board.seats)])
            case Lesson.COMPLETE:
                circle = board.right.tasks.pieces[seat.seat.fitting_tasks[0]]
                needed = {Packed(seat.number, tile) for tile in circle.row.task.ingredients}
                return self._between(
                    next(tile for tile in seat.backpack.pieces if tile.load in needed), circle
                )

    def _most_wanted(self, advice: Action | None) -> QWidget:
        wanted = Offered(advice.seat, advice.ingredient) if isinstance(advice, Collect) else None
        tiles = self._board.card.tiles.pieces
        return next((tile for tile in tiles if tile.load == wanted), next(iter(tiles), self._board.card))

    def _between(self, start: QWidget, end: QWidget) -> QLineF:
        return QLineF(rect_of(start, self._board).center(), rect_of(end, self._board).center())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, pictures.tool("pointer"), QRectF(self.rect()))

    def _step(self, progress: float) -> None:
        if self.way is not None:
            # It dwells at both ends.
            share = min(1, max(0, (progress * _SHOWINGS % 1 - 0.2) / 0.6))
            tip = self.way.pointAt(QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(share))
            self.move(round(tip.x() - _TIP[0] * self.width()), round(tip.y() - _TIP[1] * self.height()))
