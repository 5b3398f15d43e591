"""Simultaneous Play: no turns, and of two clashing actions the first one wins."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Draw, Swap
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import State

_SECONDS_FOR_A_BOX = 12


class Simultaneous(Rule):
    def settle(self, setup: Setup, chance: Random) -> Setup:
        if setup.patience_seconds is not None:
            return setup
        return replace(setup, patience_seconds=_SECONDS_FOR_A_BOX * setup.seats)

    def prepare(self, state: State) -> State:
        return replace(state, turn=None)

    def refusal(self, state: State, action: Action) -> Reason | None:
        if not isinstance(action, Swap):
            return None
        seat, other = state.seats[action.seat], state.seats[action.other]
        # A person's swap finishes their own draw at any seat.
        one_person = seat.is_human and other.is_human and not state.setup.strict_turns
        busy = other.in_the_forest and not one_person
        return Reason.BOX_IN_USE if busy else None


def patience_ends(state: State, actions: Sequence[Action]) -> dict[int, int]:
    """When each seat of a person who plays them all draws by itself, in milliseconds of play.

    A draw or a swap gives a seat its whole patience back. They begin staggered, so as not to draw together.
    """
    setup, seats = state.setup, state.seats
    alone = state.turn is None and not setup.strict_turns and all(seat.is_human for seat in seats)
    if not (alone and setup.patience_seconds):
        return {}
    patience = 1000 * setup.patience_seconds
    since = [patience * number // len(seats) for number in range(len(seats))]
    for action in actions:
        if isinstance(action, Draw | Swap):
            since[action.seat] = action.at
        if isinstance(action, Swap):
            since[action.other] = action.at
    return {number: since[number] + patience for number, seat in enumerate(seats) if seat.box.cards}
