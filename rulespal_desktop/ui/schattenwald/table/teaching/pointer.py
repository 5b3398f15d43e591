"""Where the hand points: at the guide's next move, or at what can be done after a wait or a refusal."""

from PySide6.QtCore import QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Action, Collect, Draw, Swap
from rulespal_desktop.schattenwald.rules.cautions import wish_on_offer
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face
from rulespal_desktop.ui.schattenwald.models.guide import Lesson
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.moves import Offered, Packed, PathTile, SeatAt, StepAt, TaskAt
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import rect_of
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.services.devices import Devices
from rulespal_desktop.ui.teaching.hand import IdleWatch, PointingHand, tap_on

_IDLE_MS = 15_000
# A tapped tile only pales, which tells nobody that a second tap is due.
_TAPPED_MS = 1000
_NOTHING_TO_SHOW = (Mode.WATCHING, Mode.PAUSED, Mode.SPECTATING, Mode.AIMING)


class Pointer(QObject):
    def __init__(self, table: TableView, models: TableModels, devices: Devices) -> None:
        super().__init__(table)
        self._table, self._models = table, models
        self.hand = PointingHand(table)
        self.watch = IdleWatch(_IDLE_MS, self)
        for signal in (
            devices.acted,
            table.box_area.tilted,
            models.session.moved,
            models.session.pause_changed,
        ):
            signal.connect(self.watch.stir)
        models.interaction.mode_changed.connect(self._set_the_wait)
        # Queued, so that the pieces have found their places.
        for signal in (table.arranged, self.watch.changed, models.interaction.mode_changed):
            signal.connect(self._point, Qt.ConnectionType.QueuedConnection)
        self.watch.stir()

    def _set_the_wait(self) -> None:
        carrying = self._models.interaction.mode is Mode.CARRYING
        self.watch.timer.setInterval(_TAPPED_MS if carrying else _IDLE_MS)

    def _point(self) -> None:
        interaction, guide = self._models.interaction, self._models.guide
        if interaction.mode in _NOTHING_TO_SHOW or (interaction.remark and interaction.remark.clue):
            ways = []
        elif interaction.mode is Mode.CARRYING:
            ways = self._where_it_goes() if guide.active or self.watch.idle else []
        elif not interaction.remark and (lesson := guide.lesson):
            ways = [self._way_for(lesson, guide.advice)]
        else:
            refused = interaction.remark and interaction.remark.section
            ways = self._what_can_be_done() if self.watch.idle or refused else []
        self.hand.show_ways(
            [way for way in ways if way is not None],
            round(54 * self._table.places.unit),
            calm=self._models.session.settings.reduced_motion,
        )

    def _where_it_goes(self) -> list[QLineF | None]:
        """For a tile that was tapped rather than dragged, and now waits for a second tap."""
        table, interaction = self._table, self._models.interaction
        if QGuiApplication.mouseButtons() or not isinstance(interaction.held, Offered | Packed | PathTile):
            return []
        match interaction.places:
            case [SeatAt(seat), *_] if isinstance(interaction.held, Offered):
                return [self._press_on(table.seats[seat].backpack)]
            case [TaskAt(number), *_]:
                return [self._press_on(table.page.tasks.pieces[number])]
            case [StepAt(number), *_]:
                return [self._press_on(table.page.path.pieces[number])]
        return []

    def _what_can_be_done(self) -> list[QLineF | None]:
        """Goes by what lies open, and takes no advice: it must never give away what a box holds."""
        table, session, interaction = self._table, self._models.session, self._models.interaction
        seats = [session.view.seats[seat] for seat in session.humans]
        main = next(
            (button for button in table.commands.pieces if button.row.primary and button.row.enabled), None
        )
        if interaction.mode is Mode.IDLE:
            if session.unlaid:
                return [self._between(self._most_wanted(None), table.page.path.pieces[session.unlaid.step])]
            if any(seat.offer for seat in seats):
                return [self._way_for(Lesson.COLLECT)]
            if any(seat.may_complete for seat in seats):
                return [self._way_for(Lesson.COMPLETE)]
            box = next((row for row in self._models.boxes.rows if row.in_hand), None)
            if box and box.pullable and box.scene.face is Face.OPEN:
                tilt = None if box.fixed_tilt else self._way_for(Lesson.TILT)
                return [tilt, self._way_for(Lesson.DRAW)]
        return [self._press_on(main)] if main else []

    def _way_for(self, lesson: Lesson, advice: Action | None = None) -> QLineF | None:
        table, session = self._table, self._models.session
        box = rect_of(table.box_area.in_hand, table)
        seat = table.seats[session.seat if session.busy_seat is None else session.busy_seat]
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
        wanted = (
            advice.ingredient if isinstance(advice, Collect) else wish_on_offer(self._models.session.view)
        )
        tiles = self._table.card.tiles.pieces
        fitting = (
            tile for tile in tiles if isinstance(tile.load, Offered) and tile.load.ingredient == wanted
        )
        return next(fitting, next(iter(tiles), self._table.card))

    def _press_on(self, piece: QWidget) -> QLineF:
        return tap_on(rect_of(piece, self._table).center())

    def _between(self, start: QWidget, end: QWidget) -> QLineF:
        return QLineF(rect_of(start, self._table).center(), rect_of(end, self._table).center())
