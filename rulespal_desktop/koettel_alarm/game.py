"""A game as it is saved: who plays, the log, the state that the log leads to, and where the pieces lie."""

from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.physics.layout import Layout, scatter
from rulespal_desktop.koettel_alarm.pieces import COLOURS, Count
from rulespal_desktop.koettel_alarm.rules.actions import Action
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.events import Event
from rulespal_desktop.koettel_alarm.rules.state import Phase, Setup, State, opening


class Player(StrEnum):
    HUMAN = "human"
    RANDOM = "random"
    HASTY = "hasty"
    CAREFUL = "careful"


class Game(Struct, frozen=True, tag_field="game", tag="koettel-alarm"):
    """`solo`: one person plays all the human seats. `clock`: milliseconds of play in this round."""

    players: tuple[Player, ...]
    state: State
    layout: Layout
    actions: tuple[Action, ...] = ()
    solo: bool = False
    clock: Count = 0

    def __post_init__(self) -> None:
        if len(self.players) != len(self.state.seats):
            raise ValueError("the players do not match the seats")
        if self.state.phase is Phase.PLAYING and not all(map(self.state.left, self.state.seats)):
            raise ValueError("a round goes on although a colour is gone")

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    def play(self, action: Action) -> tuple["Game", tuple[Event, ...]]:
        state, events = apply(self.state, action)
        return replace(self, state=state, actions=(*self.actions, action)), events

    def rematch(self, seed: int) -> "Game":
        """The same players once more. The next seat begins."""
        setup = self.state.setup
        starter = (setup.starter + 1) % len(self.players)
        return new_game(self.players, replace(setup, seed=seed, starter=starter), self.solo)


def new_game(players: tuple[Player, ...], setup: Setup, solo: bool = False) -> Game:
    return Game(players, opening(setup), scatter(setup.seed, 1), solo=solo)


def usual_setup(seats: int, seed: int) -> Setup:
    """The colours in their order, and a starter drawn by lot."""
    return Setup(COLOURS[:seats], seed, starter=Random(f"{seed} starter").randrange(seats))
