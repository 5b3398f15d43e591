"""One game at the table: the only way from a gesture to the rules, and from the rules to the screen."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.actions import Action, LookAway, Tick
from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.schattenwald.state import Peek, PeekKind
from rulespal_desktop.schattenwald.view import View, view
from rulespal_desktop.storage.settings import Settings
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.schattenwald.models.clock import PlayClock
from rulespal_desktop.ui.schattenwald.models.history import History, Turned
from rulespal_desktop.ui.services.preferences import Preferences

# So that a crash gives back little sand.
_SAND_SAVED_EVERY_SECONDS = 5


class Session(QObject):
    """`seat` is the seat that the person acts as, and `holder` the one whose box is shown."""

    position_changed = Signal(object)
    """For the models: the events of a move, or none after a jump such as undo. `holder` may have changed."""
    moved = Signal(object)
    """For the views: the same events, once the models have followed them."""
    looked = Signal()
    """The person has turned to a seat."""
    pause_changed = Signal()
    played = Signal(object)
    """The game, whenever there is something to save."""

    def __init__(
        self,
        preferences: Preferences,
        tasks: Tasks,
        game: Game,
        names: Sequence[str],
        parent: QObject,
        *,
        watching: bool = False,
    ) -> None:
        super().__init__(parent)
        self._preferences, self.tasks = preferences, tasks
        self.game = game
        self.names = tuple(names)
        self.watching = watching
        self.history = History(game)
        self.clock = PlayClock(game.state.clock)
        self.humans = tuple(number for number, seat in enumerate(game.state.seats) if seat.is_human)
        self.seat = self.holder = next(iter(self.humans), 0)
        self.view: View = view(game.state, self.seat)
        self.paused = False
        self.interrupted = False
        self._timed_peek: Peek | None = None
        self._peek_clock = PlayClock(0)
        self._peeking: asyncio.Task[None] | None = None
        self._follow_the_turn()
        self._update_view()
        preferences.changed.connect(self._run_the_clocks)
        if game.state.hourglass and not watching:
            tasks.spawn(self._keep_the_sand(), self)

    @property
    def settings(self) -> Settings:
        return self._preferences.value

    @property
    def covered(self) -> bool:
        """Whether all boxes are closed because time stands still."""
        timed = self.view.hourglass is not None and not self.watching
        return not self.view.outcome and (self.paused or (self.interrupted and timed))

    @property
    def memorising(self) -> bool:
        """Whether the swapped amulets show. They do until the person has learnt them, and all else waits."""
        peek = self.game.state.peek
        return self.playable and peek is not None and peek.kind is PeekKind.AMULETS

    @property
    def playable(self) -> bool:
        return bool(self.humans) and not (self.watching or self.covered or self.view.outcome)

    @property
    def busy_seat(self) -> int | None:
        """The person's seat that has drawn and not yet finished with its card."""
        return next((seat for seat in self.humans if self.game.state.seats[seat].in_the_forest), None)

    @property
    def turned(self) -> Turned | None:
        return self.history.turned(self.game.state)

    @property
    def undo_name(self) -> Phrase | None:
        return None if self.watching or self.covered else self.game.undo_name

    @property
    def redo_name(self) -> Phrase | None:
        return self.game.redo_name if self.playable else None

    def allows(self, action: Action) -> bool:
        if self.memorising:
            return isinstance(action, LookAway)
        return self.playable and action in self.view.actions

    def play(self, action: Action) -> None:
        """Raises `RefusalError` if the rules do not allow it."""
        if not self.watching:
            action = replace(action, at=self.clock.now)
        before = self.game.state
        self.game, events = self.game.play(action)
        self.history.add(self.game.state, events)
        actor = getattr(action, "seat", None)
        if before.turn != self.game.state.turn or (self.watching and actor is not None):
            self._follow_the_turn()
        elif actor in self.humans and events and self.game.state.seats[actor].in_the_forest:
            self._take(actor)
        if (peek := self.game.state.peek) and peek.holder is not None:
            self._take(peek.holder)
        self._tell(events)

    def look_at(self, holder: int) -> None:
        self._take(holder)
        self._update_view()
        self.looked.emit()

    def undo(self) -> None:
        self.put(self.game.undo(self.clock.now))

    def redo(self) -> None:
        self.put(*self.game.redo(self.clock.now))

    def put(self, game: Game, events: Events = ()) -> None:
        """Jump to another point of the same game."""
        self.game, self.history = game, History(game)
        self._follow_the_turn()
        self._tell(events)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._stop_or_go()

    def set_interrupted(self, interrupted: bool) -> None:
        self.interrupted = interrupted
        self._stop_or_go()

    def go_on(self) -> None:
        self.interrupted = False
        self.set_paused(False)

    def _stop_or_go(self) -> None:
        self._update_view()
        self.pause_changed.emit()
        self._note_the_time()

    def _note_the_time(self) -> None:
        state = self.game.state
        if state.hourglass and not (state.outcome or self.watching) and self.clock.now > state.clock:
            self.game, _ = self.game.play(Tick(at=self.clock.now))
            self.played.emit(self.game)

    def _tell(self, events: Events) -> None:
        if self.watching:
            self.clock.set_to(self.game.state.clock)
        else:
            self.played.emit(self.game)
        self._update_view()
        self.position_changed.emit(events)
        self.moved.emit(events)

    def _follow_the_turn(self) -> None:
        state = self.game.state
        if state.turn is None:
            self._take(self.holder if self.busy_seat is None else self.busy_seat)
        elif state.turn in self.humans or not self.humans or self.watching:
            self._take(state.turn)
        else:
            # The person may study the box of their next seat while the companions play.
            turn = state.turn
            self._take(min(self.humans, key=lambda seat: (seat - turn) % len(state.seats)))

    def _take(self, holder: int) -> None:
        self.holder = holder
        is_mine = holder in self.humans and not view(self.game.state, holder).seats[holder].covered
        if is_mine or self.watching or not self.humans:
            self.seat = holder

    def _update_view(self) -> None:
        state = self.game.state
        # A pause stops a peek's time, so it must hide what the peek shows.
        self.view = view(replace(state, peek=None) if self.covered else state, self.seat)
        self._run_the_clocks()

    def _run_the_clocks(self) -> None:
        stopped = self.paused or self.interrupted or self.watching or self.view.outcome or self.memorising
        self.clock.run_at(0 if stopped else self.settings.clock_speed)
        peek = self.game.state.peek
        if peek is not self._timed_peek:
            self._timed_peek = peek
            self._peek_clock.set_to(0)
        if self._peeking:
            self._peeking.cancel()
            self._peeking = None
        self._peek_clock.run_at(0)
        if peek and not (self.watching or self.view.outcome or self.covered or self.memorising):
            self._peek_clock.run_at(self.settings.clock_speed)
            self._peeking = self.tasks.spawn(self._look_away(peek), self)

    async def _look_away(self, peek: Peek) -> None:
        await asyncio.sleep((peek.seconds - self._peek_clock.now / 1000) / self.settings.clock_speed)
        self._peeking = None
        self.play(LookAway())

    async def _keep_the_sand(self) -> None:
        while True:
            await asyncio.sleep(_SAND_SAVED_EVERY_SECONDS)
            self._note_the_time()
