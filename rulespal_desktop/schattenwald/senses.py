"""All that companions and hints get of a game. The state, and with it every undrawn card, stays behind."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Draw, Glimpse, Pin, StandStill, Swap
from rulespal_desktop.schattenwald.looking import Showing, look, sight_of
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.setup import Amulets
from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.schattenwald.state import State
from rulespal_desktop.schattenwald.view import View, view

# A set of types, since the whole log is sifted before every move.
_IN_THE_OPEN = frozenset((Draw, Glimpse, Pin, StandStill, Swap))


class Senses(NamedTuple):
    """The functions take the seat that looks, and then the holder of the box."""

    players: tuple[Player, ...]
    seed: int
    """For their own luck, so that a game replays alike."""
    turn: int | None
    moves: Sequence[Action]
    """Those that the whole table has seen being made."""
    amulets: Amulets
    """As they lay open to all before the first move."""
    view: Callable[[int], View]
    sight_of: Callable[[int, int], Sight | None]
    look: Callable[[int, int, Tilt], Sequence[Showing]]
    allows: Callable[[Action], bool]

    def recalling(self, seat: int) -> View:
        """The view of one who remembers whose each covered amulet is."""
        seen = self.view(seat)
        if not any(None in each.amulets for each in seen.seats):
            return seen
        seats = zip(seen.seats, self.amulets, strict=True)
        return replace(seen, seats=tuple([replace(each, amulets=amulets) for each, amulets in seats]))


def senses_of(state: State, actions: Sequence[Action]) -> Senses:
    return Senses(
        players=tuple([seat.player for seat in state.seats]),
        seed=state.seed,
        turn=state.turn,
        moves=[action for action in actions if type(action) in _IN_THE_OPEN],
        amulets=tuple([seat.amulets for seat in state.seats]),
        view=cache(partial(view, state)),
        sight_of=partial(sight_of, state),
        look=lambda seat, holder, tilt: look(state, seat, tilt, holder),
        allows=lambda action: refusal_of(state, action) is None,
    )
