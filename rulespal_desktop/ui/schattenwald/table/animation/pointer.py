"""The guide's hand, which shows a gesture a few times and then rests where it begins."""

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Action, Collect, Draw, Swap
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.guide import Lesson
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.moves import Offered, Packed
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import Airborne, rect_of
from rulespal_desktop.ui.schattenwald.table.table_view import TableView

_SHOWINGS = 4
_MS_A_SHOWING = 1700
# Where the fingertip is in the picture.
_TIP = (0.39, 0.06)


class Pointer(Airborne):
    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._models = table, models
        self.way: QLineF | None = None
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.hide()
        # Queued, so that the pieces have found their places.
        table.arranged.connect(self._point, Qt.ConnectionType.QueuedConnection)

    def _point(self) -> None:
        interaction = self._models.interaction
        lesson = (
            None if interaction.mode is Mode.CARRYING or interaction.remark else self._models.guide.lesson
        )
        way, side = self._way_for(lesson) if lesson else None, round(54 * self._table.places.unit)
        if way == self.way:
            return
        self.way = way
        self._tween.stop()
        self.setVisible(way is not None)
        if way is not None:
            self.resize(side, side)
            self.raise_()
            self._tween.play(_SHOWINGS * _MS_A_SHOWING, cut=self._models.session.settings.reduced_motion)

    def _way_for(self, lesson: Lesson) -> QLineF | None:
        table, session = self._table, self._models.session
        box = rect_of(table.box_area.in_hand, table)
        seat = table.seats[session.seat if session.busy_seat is None else session.busy_seat]
        advice = self._models.guide.advice
        match lesson:
            case Lesson.TILT:
                stroke = paint.part(box, 0.35, 0.6, 0.3, 0)
                return QLineF(stroke.topLeft(), stroke.topRight())
            case Lesson.DRAW if advice == Draw(session.seat) and session.holder != session.seat:
                return self._press_on(seat.box)
            case Lesson.DRAW:
                tab = table.box_area.in_hand.tab_rect().translated(box.topLeft())
                grip = paint.part(tab, 0.5, 0.7, 0, 0).center()
                return QLineF(grip, grip - QPointF(0, max(30, box.width() * 0.06)))
            case Lesson.COLLECT:
                return self._between(self._most_wanted(advice), seat.backpack)
            case Lesson.GIVE if isinstance(advice, Draw | Swap):
                holder = advice.other if isinstance(advice, Swap) else advice.seat
                shown = holder == session.holder
                return self._press_on(table.takers.pieces[advice.seat] if shown else table.seats[holder].box)
            case Lesson.GIVE:
                return None
            case Lesson.SWAP if isinstance(advice, Swap):
                return self._between(table.seats[advice.seat].box, table.seats[advice.other])
            case Lesson.SWAP:
                return self._between(seat.box, table.seats[(seat.number + 1) % len(table.seats)])
            case Lesson.COMPLETE:
                circle = table.page.tasks.pieces[session.view.seats[seat.number].fitting_tasks[0]]
                needed = {Packed(seat.number, tile) for tile in circle.row.task.ingredients}
                return self._between(
                    next(tile for tile in seat.backpack.pieces if tile.load in needed), circle
                )

    def _most_wanted(self, advice: Action | None) -> QWidget:
        wanted = Offered(advice.seat, advice.ingredient) if isinstance(advice, Collect) else None
        tiles = self._table.card.tiles.pieces
        return next((tile for tile in tiles if tile.load == wanted), next(iter(tiles), self._table.card))

    def _press_on(self, piece: QWidget) -> QLineF:
        centre = rect_of(piece, self._table).center()
        return QLineF(centre, centre + QPointF(0, 4))

    def _between(self, start: QWidget, end: QWidget) -> QLineF:
        return QLineF(rect_of(start, self._table).center(), rect_of(end, self._table).center())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            art.draw(painter, pictures.tool("pointer"), QRectF(self.rect()))

    def _step(self, progress: float) -> None:
        if self.way is not None:
            # It dwells at both ends.
            share = min(1, max(0, (progress * _SHOWINGS % 1 - 0.2) / 0.6))
            tip = self.way.pointAt(QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(share))
            self.move(round(tip.x() - _TIP[0] * self.width()), round(tip.y() - _TIP[1] * self.height()))
