"""A game as it is saved: who plays, the log, the state that the log leads to, and where the pieces lie."""

from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.physics.layout import Layout
from rulespal_desktop.koettel_alarm.physics.scatter import scatter
from rulespal_desktop.koettel_alarm.pieces import COLOURS, DROPPINGS, Count, Seat
from rulespal_desktop.koettel_alarm.rules.actions import Action
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.events import Event
from rulespal_desktop.koettel_alarm.rules.scoring import winners
from rulespal_desktop.koettel_alarm.rules.state import Mode, Phase, Setup, State, opening
from rulespal_desktop.koettel_alarm.terrain import terrain_of

SERIES_GAMES = 3


class Player(StrEnum):
    HUMAN = "human"
    CLUMSY = "clumsy"
    RANDOM = "random"
    HASTY = "hasty"
    CAREFUL = "careful"


class Game(Struct, frozen=True, tag_field="game", tag="koettel-alarm"):
    """`solo`: one person plays all the human seats. `clock`: milliseconds of play in this round.

    `swept`: those of them in which the fork was in play. `people`: by seat, a person's id or "".
    `series`: in a best of three, the winners of each earlier game.
    """

    players: tuple[Player, ...]
    state: State
    layout: Layout
    actions: tuple[Action, ...] = ()
    solo: bool = False
    clock: Count = 0
    swept: Count = 0
    people: tuple[str, ...] = ()
    series: tuple[tuple[Seat, ...], ...] | None = None

    def __post_init__(self) -> None:
        if len(self.players) != len(self.state.seats):
            raise ValueError("the players do not match the seats")
        if self.state.phase is Phase.PLAYING and not all(map(self.state.left, self.state.seats)):
            raise ValueError("a round goes on although a colour is gone")
        if not terrain_of(self.state.setup.meadow).slots.keys() >= set(self.state.knocked):
            raise ValueError("a figure is knocked that is not on this meadow")

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    def play(self, action: Action) -> tuple["Game", tuple[Event, ...]]:
        state, events = apply(self.state, action)
        return replace(self, state=state, actions=(*self.actions, action)), events

    def person_at(self, seat: Seat) -> str:
        return self.people[seat] if seat < len(self.people) else ""

    def games_won(self, seat: Seat) -> int:
        """In the series, with this game once it is over."""
        return sum(seat in best for best in self._series_so_far())

    def champions(self) -> tuple[Seat, ...]:
        """Who has won the series: nobody, until one seat leads with two games or three are played."""
        if self.series is None:
            return ()
        wins = [self.games_won(seat) for seat in self.state.seats]
        leaders = tuple(seat for seat in self.state.seats if wins[seat] == max(wins))
        clear = len(leaders) == 1 and 2 * max(wins) > SERIES_GAMES
        return leaders if clear or len(self._series_so_far()) >= SERIES_GAMES else ()

    def next_of_series(self) -> "Game | None":
        if self.series is None or not self.over or self.champions():
            return None
        return replace(self.rematch(self.state.setup.seed + 1), series=self._series_so_far())

    def rematch(self, seed: int) -> "Game":
        """The same players once more, and a series from its start. The next seat begins."""
        setup = replace(
            self.state.setup, seed=seed, starter=(self.state.setup.starter + 1) % len(self.players)
        )
        game = new_game(self.players, setup, self.solo, self.people)
        return replace(game, series=None if self.series is None else ())

    def restarted(self) -> "Game":
        return replace(new_game(self.players, self.state.setup, self.solo, self.people), series=self.series)

    def _series_so_far(self) -> tuple[tuple[Seat, ...], ...]:
        return (*(self.series or ()), *([winners(self.state)] if self.over else []))


def new_game(
    players: tuple[Player, ...], setup: Setup, solo: bool = False, people: tuple[str, ...] = ()
) -> Game:
    return Game(players, opening(setup), scatter(setup, 1), solo=solo, people=people)


def usual_setup(seats: int, seed: int, mode: Mode = Mode.CLASSIC, meadow: int = 0) -> Setup:
    """The colours in their order, and a starter drawn by lot. Long turns bring the tie-break along."""
    spare = terrain_of(meadow).spare
    return Setup(
        COLOURS[:seats],
        seed,
        starter=Random(f"{seed} starter").randrange(seats),
        tie_break=mode is Mode.LONG_TURNS,
        mode=mode,
        meadow=meadow,
        laid=DROPPINGS - spare,
        spare=spare,
    )
