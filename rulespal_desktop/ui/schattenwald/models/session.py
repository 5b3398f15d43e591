"""One game at the table: the only way from a gesture to the rules, and from the rules to the screen."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.actions import Action, Draw, LookAway, Swap, Tick
from rulespal_desktop.schattenwald.events import CardDrawn, IngredientLaid, SpiritLaid, StoodStill, Swapped
from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.state import Peek, PeekKind
from rulespal_desktop.schattenwald.view import View, view
from rulespal_desktop.storage.settings import Settings
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.schattenwald.models.clock import PlayClock
from rulespal_desktop.ui.schattenwald.models.history import History, Turned
from rulespal_desktop.ui.services.occupants import Occupant, clock_share
from rulespal_desktop.ui.services.preferences import Preferences

# So that a crash gives back little sand.
_SAND_SAVED_EVERY_SECONDS = 5


class Session(QObject):
    """`seat` is the person's seat on turn, or their next one. `holder` is the one whose box is shown.

    Looking changes `holder` alone. Only where there are no turns does the person act as the seat looked at.
    """

    moving = Signal(object)
    """The events of a move, while the table still shows the position before it."""
    position_changed = Signal(object)
    """For the models: the events of a move, or none after a jump such as undo. `holder` may have changed."""
    moved = Signal(object)
    """For the views: the same events, once the models have followed them."""
    looked = Signal()
    """The person has turned to a seat."""
    laid = Signal(object)
    pause_changed = Signal()
    played = Signal(object)
    """The game, whenever there is something to save."""

    def __init__(
        self,
        preferences: Preferences,
        tasks: Tasks,
        game: Game,
        occupants: Sequence[Occupant],
        parent: QObject,
        *,
        setting: Setting = Setting.SCHOOL,
        earns_marks: bool = True,
        watching: bool = False,
    ) -> None:
        super().__init__(parent)
        self._preferences, self.tasks = preferences, tasks
        self.game = game
        self.names = tuple(occupant.name for occupant in occupants)
        self.portraits = tuple(occupant.picture for occupant in occupants)
        self._clock_share = clock_share(occupants)
        self.setting = setting
        self.earns_marks = earns_marks
        self.guardians = game.setup.guardians
        self.watching = watching
        self.history = History(game)
        self.clock = PlayClock(game.state.clock)
        self.humans = tuple(number for number, seat in enumerate(game.state.seats) if seat.is_human)
        self.seat = self.holder = next(iter(self.humans), 0)
        self.view: View = view(game.state, self.seat)
        self.unlaid: IngredientLaid | SpiritLaid | None = None
        """A step that the rules have already counted, but whose tile the person has yet to lay."""
        self.paused = False
        self.interrupted = False
        self._box_ready = True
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
    def speed(self) -> float:
        """Of the sand and of a peek. Slow clocks chosen twice over are no slower than chosen once."""
        return min(self.settings.clock_speed, self._clock_share)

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
    def choosing(self) -> bool:
        """Whether the person must finish with an open card before anything else is drawn."""
        return self.unlaid is not None or (self.view.turn is not None and self.busy_seat is not None)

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
        plain = Draw(action.seat) if isinstance(action, Draw) else action
        return self.playable and plain in self.view.actions

    def play(self, *actions: Action) -> None:
        """As one step. Raises `RefusalError`, and plays none, if the rules do not allow them all."""
        game, steps = self.game, []
        for action in actions:
            game, caused = game.play(action if self.watching else replace(action, at=self.clock.now))
            steps.append((game.state, caused))
        events = tuple(event for _, caused in steps for event in caused)
        self.moving.emit(events)
        before, self.game = self.game.state.turn, game
        for state, caused in steps:
            self.history.add(state, caused)
        was_unlaid = self.unlaid
        self._note_the_path(events)
        self._follow(actions[-1], turned_from=before)
        if was_unlaid and not self.unlaid:
            self._follow_the_turn()
        self._tell(events)

    def lay(self) -> None:
        """The person has put the waiting tile on its step."""
        if self.unlaid:
            event, self.unlaid = self.unlaid, None
            self._follow_the_turn()
            self._update_view()
            self.position_changed.emit(())
            self.laid.emit(event)

    def note_hint(self, step: int) -> None:
        self.game = self.game.hinted(step)
        self.played.emit(self.game)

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
        self.game, self.history, self.unlaid = game, History(game), None
        self._follow_the_turn()
        self._tell(events)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._stop_or_go()

    def set_interrupted(self, interrupted: bool) -> None:
        self.interrupted = interrupted
        self._stop_or_go()

    def set_box_ready(self, ready: bool) -> None:
        """A slow computer takes a while to paint a box, and that must not use up a peek's few seconds."""
        if ready != self._box_ready:
            self._box_ready = ready
            self._run_the_clocks()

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

    def _note_the_path(self, events: Events) -> None:
        state = self.game.state
        if state.outcome or any(isinstance(event, CardDrawn | Swapped | StoodStill) for event in events):
            self.unlaid = None
        for event in events:
            if isinstance(event, IngredientLaid | SpiritLaid) and event.seat in self.humans:
                self.unlaid = None if self.watching or state.outcome else event

    def _follow(self, action: Action, turned_from: int | None) -> None:
        """Show the box that matters after this move. While companions play, the person's choice stays."""
        state, actor = self.game.state, getattr(action, "seat", None)
        concerned = not self.humans or turned_from in self.humans or state.turn in self.humans
        if (turned_from != state.turn and concerned) or (self.watching and actor is not None):
            self._follow_the_turn()
        if self.unlaid:
            self.holder = self.unlaid.seat
        elif actor in self.humans and isinstance(action, Swap | Draw) and state.turn in (None, actor):
            self._take(actor)
        if state.peek and state.peek.holder is not None:
            self._take(state.peek.holder)

    def _follow_the_turn(self) -> None:
        turn, count = self.game.state.turn, len(self.names)
        if turn is None:
            self._take(self.holder if self.busy_seat is None else self.busy_seat)
        elif not self.humans or self.watching:
            self._take(turn)
        else:
            # The person may study the box of their next seat while the companions play.
            self.seat = self.holder = min(self.humans, key=lambda seat: (seat - turn) % count)

    def _take(self, holder: int) -> None:
        self.holder = holder
        if self.watching or not self.humans or (self.game.state.turn is None and holder in self.humans):
            self.seat = holder

    def _update_view(self) -> None:
        state = self.game.state
        # A pause stops a peek's time, so it must hide what the peek shows.
        self.view = view(replace(state, peek=None) if self.covered else state, self.seat)
        self._run_the_clocks()

    def _run_the_clocks(self) -> None:
        stopped = self.paused or self.interrupted or self.watching or self.view.outcome or self.memorising
        self.clock.run_at(0 if stopped else self.speed)
        peek = self.game.state.peek
        if peek is not self._timed_peek:
            self._timed_peek = peek
            self._peek_clock.set_to(0)
        if self._peeking:
            self._peeking.cancel()
            self._peeking = None
        self._peek_clock.run_at(0)
        seconds = peek.seconds if peek else None
        held = self.watching or self.view.outcome or self.covered or self.memorising
        if seconds is not None and self._box_ready and not held:
            self._peek_clock.run_at(self.speed)
            self._peeking = self.tasks.spawn(self._look_away(seconds), self)

    async def _look_away(self, seconds: int) -> None:
        await asyncio.sleep((seconds - self._peek_clock.now / 1000) / self.speed)
        self._peeking = None
        self.play(LookAway())

    async def _keep_the_sand(self) -> None:
        while True:
            await asyncio.sleep(_SAND_SAVED_EVERY_SECONDS)
            self._note_the_time()
