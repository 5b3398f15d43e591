"""All that companions and hints get of a game. The state, and with it every undrawn card, stays behind."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from rulespal_desktop.schattenwald.actions import Action, Draw, Glimpse, Pin, StandStill, Swap
from rulespal_desktop.schattenwald.looking import Showing, look, sight_of
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.schattenwald.state import State
from rulespal_desktop.schattenwald.view import View, view

_IN_THE_OPEN = (Draw, Glimpse, Pin, StandStill, Swap)


class Senses(NamedTuple):
    """The functions take the seat that looks, and then the holder of the box."""

    players: tuple[Player, ...]
    seed: int
    """For their own luck, so that a game replays alike."""
    turn: int | None
    moves: Sequence[Action]
    """Those that the whole table has seen being made."""
    view: Callable[[int], View]
    sight_of: Callable[[int, int], Sight | None]
    look: Callable[[int, int, Tilt], Sequence[Showing]]
    allows: Callable[[Action], bool]


def senses_of(state: State, actions: Sequence[Action]) -> Senses:
    return Senses(
        players=tuple([seat.player for seat in state.seats]),
        seed=state.seed,
        turn=state.turn,
        moves=[action for action in actions if isinstance(action, _IN_THE_OPEN)],
        view=cache(partial(view, state)),
        sight_of=partial(sight_of, state),
        look=lambda seat, holder, tilt: look(state, seat, tilt, holder),
        allows=lambda action: refusal_of(state, action) is None,
    )
