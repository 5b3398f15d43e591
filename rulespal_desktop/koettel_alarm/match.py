"""A game in real time: the rules, the meadow, the die and the bots on one clock."""

from collections.abc import Iterator
from math import dist
from random import Random

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm import pacing
from rulespal_desktop.koettel_alarm.bots.bot import TEMPERS, Bot
from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.physics.fork import BESIDE_THE_MEADOW, Grip, Hand
from rulespal_desktop.koettel_alarm.physics.ground import Stir
from rulespal_desktop.koettel_alarm.physics.layout import nearest_corner
from rulespal_desktop.koettel_alarm.physics.meadow import TICK, TICKS_PER_SECOND, Bump, Meadow
from rulespal_desktop.koettel_alarm.physics.scatter import scatter
from rulespal_desktop.koettel_alarm.pieces import Dropping, Seat
from rulespal_desktop.koettel_alarm.rules import actions
from rulespal_desktop.koettel_alarm.rules.events import Alarm, Event, Lifted, Rolled, RoundBegan
from rulespal_desktop.koettel_alarm.rules.state import Mode, Phase, Place, State

# After a longer stall the game picks up where it was instead of racing through what was missed.
LONGEST_FRAME = 0.25

News = Event | Bump | Stir


class Match:
    """Call `advance` with the time that has passed, and `take_news` for what has happened."""

    def __init__(self, game: Game, tempo: float = 1.0) -> None:
        self.tempo = tempo
        self.hand = Hand()
        self.meadow = Meadow(game.layout, game.state, game.swept / 1000)
        self.hand.holes = self.meadow.holes
        self._game = game
        self._random = Random(f"{game.state.setup.seed} bots {len(game.actions)}")
        self._news: list[News] = []
        self._ticks = round(game.clock * TICKS_PER_SECOND / 1000)
        self._swept_ticks = round(game.swept * TICKS_PER_SECOND / 1000)
        self._owed = 0.0
        self._waited = 0.0
        self._wants_throw = False
        self._tumbled: float | None = None
        self._bot_grips: Iterator[Grip] | None = None
        self._repair_in: float | None = None

    @property
    def game(self) -> Game:
        """Ready to be saved, with every piece where it lies now."""
        return replace(self._game, layout=self.meadow.layout, clock=self.clock, swept=self.swept)

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def players(self) -> tuple[Player, ...]:
        return self._game.players

    @property
    def solo(self) -> bool:
        """Whether there is only one person at the computer."""
        return self._game.solo or self.players.count(Player.HUMAN) < 2

    @property
    def clock(self) -> int:
        return self._ticks * 1000 // TICKS_PER_SECOND

    @property
    def swept(self) -> int:
        return self._swept_ticks * 1000 // TICKS_PER_SECOND

    @property
    def on_trail(self) -> bool:
        return self.state.setup.mode is Mode.TRAIL

    @property
    def held(self) -> float:
        """For how many seconds the sweeper has had the fork. It is below 0 while they get ready."""
        sweep = self.state.sweep
        return 0.0 if sweep is None else (self.clock - sweep.since) / 1000

    @property
    def getting_ready(self) -> bool:
        return self.held < 0

    @property
    def hold_left(self) -> float | None:
        """From 1 to 0, where the fork goes on by the clock."""
        limit, longest = (
            pacing.hold(self._game, self.tempo),
            pacing.hold(self._game, self.tempo, longest=True),
        )
        return max(0.0, (limit - max(0.0, self.held)) / longest) if limit and longest else None

    @property
    def die_rests(self) -> bool:
        return self.on_trail or self.held < pacing.die_rests(self._game, self.tempo)

    @property
    def playing(self) -> bool:
        return self.state.phase is Phase.PLAYING

    @property
    def tumble(self) -> float | None:
        """How far the die is through its throw, from 0 to 1, while it is in the air."""
        return None if self._tumbled is None else self._tumbled / pacing.TUMBLE

    @property
    def waiting(self) -> bool:
        """Whether nothing will happen until a person acts."""
        if not self.playing:
            return True
        if self._before_the_start:
            return self.meadow.fork_has_reached(self.hand.grip)
        if self.state.setup.mode is not Mode.CLASSIC:
            return False
        busy = self._tumbled is not None or self._wants_throw
        return not busy and pacing.patience(self._game, self.tempo) is None

    def is_human(self, seat: Seat | None) -> bool:
        return seat is not None and self.players[seat] is Player.HUMAN

    def advance(self, seconds: float) -> None:
        """Whole ticks only, so the game is the same at any frame rate."""
        self._owed += min(seconds, LONGEST_FRAME)
        while self._owed >= TICK - 1e-9:
            self._owed -= TICK
            self.tick()

    def tick(self) -> None:
        if not self.playing:
            return
        if not self._before_the_start:
            self._ticks += 1
            self._swept_ticks += self.state.sweep is not None and not self.getting_ready
        found = self.meadow.tick(self._grip(), self.state.sweeper, self.clock, self._swept_ticks * TICK)
        self.hand.holes = self.meadow.holes
        self._news += self.meadow.news
        for action in found:
            if self.playing and (Place.SHEEP in self.state.places or not isinstance(action, actions.Drop)):
                self.play(action)
        if self.playing:
            self._pass_fork_when_due()
        if self.playing and not self.die_rests:
            self._run_die()

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def play(self, action: actions.Action) -> None:
        """Raises `RefusedError` if the rules do not allow it."""
        self._game, events = self._game.play(replace(action, at=self.clock))
        self._news += events
        for event in events:
            self.meadow.follow(event)
            match event:
                case Rolled() | Lifted():
                    self._waited = 0.0
                case Alarm():
                    self._let_go()
                case RoundBegan(number):
                    self.meadow = Meadow(scatter(self.state.setup, number), self.state)
                    self._ticks = self._swept_ticks = 0
                    self._put_die_down()
        if self.state.halted or not self.playing:
            self.hand.lift()
            self._bot_grips = None

    def throw(self) -> None:
        """The roller throws the die, as soon as it has shown its last face."""
        self._wants_throw = self._tumbled is None and not self.state.lifting

    def farthest(self, seat: Seat) -> Dropping:
        """The seat's dropping that would take longest to sweep."""
        return max(self.state.on_meadow(seat), key=self.way_to_hole)

    def way_to_hole(self, dropping: Dropping) -> float:
        point = self.meadow.droppings[dropping]
        return dist(point, self.meadow.nearest_hole(point))

    def next_repair(self) -> actions.StandUp | actions.PutInCorner | actions.PutInHole | None:
        """The plain way to put the sweeper's first mishap right."""
        state = self.state
        if state.sweeper is None or not state.halted:
            return None
        if state.knocked:
            return actions.StandUp(state.sweeper, state.knocked[0])
        dropping = state.off_edge[0]
        if not state.is_own(dropping, state.sweeper):
            return actions.PutInHole(state.sweeper, dropping)
        return actions.PutInCorner(state.sweeper, dropping, nearest_corner(self.meadow.droppings[dropping]))

    @property
    def _before_the_start(self) -> bool:
        """The trail's clock starts when the fork first comes down."""
        return self._ticks == 0 and self.on_trail and not self.meadow.fork.down

    def _pass_fork_when_due(self) -> None:
        state = self.state
        if state.setup.mode is Mode.CLASSIC:
            return
        limit = pacing.hold(self._game, self.tempo)
        if state.sweep and (limit is None or self.held < limit):
            return
        if state.roller == state.next_sweeper:
            self._put_die_down()
            if state.lifting:
                self.play(actions.Lift(state.roller, self.farthest(state.roller)))
        if self.playing:
            self.play(actions.PassFork())

    def _put_die_down(self) -> None:
        self._waited, self._tumbled, self._wants_throw = 0.0, None, False

    def _let_go(self) -> None:
        self.hand.lift()
        self._bot_grips = self._repair_in = None

    def _grip(self) -> Grip:
        seat = self.state.sweeper
        if seat is None:
            return BESIDE_THE_MEADOW
        if self.is_human(seat):
            held_up = self.state.halted or self.getting_ready
            return self.hand.grip._replace(down=False) if held_up else self.hand.grip
        if repair := self.next_repair():
            self._bot_repairs(repair)
            return self.meadow.fork._replace(down=False)
        if self._bot_grips is None:
            self._bot_grips = Bot(seat, TEMPERS[self.players[seat]], self, self._random).sweep()
        return next(self._bot_grips)

    def _bot_repairs(self, repair: actions.Action) -> None:
        if self._repair_in is None:
            self._repair_in = self._random.uniform(*pacing.BOT_REPAIR) / self.tempo
        self._repair_in -= TICK
        if self._repair_in <= 0:
            self._repair_in = None
            self.play(repair)

    def _run_die(self) -> None:
        roller = self.state.roller
        if self._tumbled is not None:
            self._tumbled += TICK
            if self._tumbled >= pacing.TUMBLE:
                self._tumbled = None
                self.play(actions.Roll(roller))
            return
        self._waited += TICK
        patience = pacing.patience(self._game, self.tempo)
        due = patience is not None and self._waited >= patience
        if self.state.lifting:
            if due:
                self.play(actions.Lift(roller, self.farthest(roller)))
        elif due or (self._wants_throw and self._waited >= pacing.SHOW_FACE):
            self._tumbled, self._wants_throw = 0.0, False
