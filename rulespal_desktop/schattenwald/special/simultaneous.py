"""Simultaneous Play: no turns, and of two clashing actions the first one wins."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Swap
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import State


class Simultaneous(Rule):
    def prepare(self, state: State) -> State:
        return replace(state, turn=None)

    def refusal(self, state: State, action: Action) -> Reason | None:
        if not isinstance(action, Swap):
            return None
        seat, other = state.seats[action.seat], state.seats[action.other]
        # A person's swap finishes their own draw at any seat.
        busy = other.in_the_forest and not (seat.is_human and other.is_human)
        return Reason.BOX_IN_USE if busy else None
