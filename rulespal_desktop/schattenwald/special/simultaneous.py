"""Simultaneous Play: no turns, and of two clashing actions the first one wins."""

from random import Random

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Swap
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
