"""Whose turn it is, and how one person gets from one of their seats to another in a single step."""

from rulespal_desktop.schattenwald.events import Declined, StoodStill, TurnBegan
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.state import State


def cannot_begin(state: State, seat: int) -> Reason | None:
    """Why `seat` cannot swap, draw or stand still now.

    Only human seats finish or pass by themselves, and under strict turns none does.
    """
    seats, turn = state.seats, state.turn
    busy = seats[seat].in_the_forest
    if turn is None:
        return Reason.ALREADY_DRAWN if busy and not seats[seat].is_human else None
    if turn == seat and not busy:
        return None
    count = len(seats)
    distance = (seat - turn) % count or count
    passed = (seats[(turn + ahead) % count] for ahead in range(distance + 1))
    if not state.setup.strict_turns and all(each.is_human for each in passed):
        return None
    return Reason.ALREADY_DRAWN if turn == seat else Reason.NOT_YOUR_TURN


def begin(step: Step, seat: int) -> None:
    """Finish the turn in progress, and let the seats before `seat` stand still."""
    if step.state.seats[seat].is_human:
        for number, other in enumerate(step.state.seats):
            # Under strict turns each seat is somebody else, whose open card is their own business.
            mine = number == seat or not step.state.setup.strict_turns
            if other.in_the_forest and other.is_human and mine:
                decline(step, number)
    while step.state.turn is not None and step.state.turn != seat:
        stand_still(step, step.state.turn)


def stand_still(step: Step, seat: int) -> None:
    step.tell(StoodStill(seat))
    end_turn(step, seat)


def decline(step: Step, seat: int) -> None:
    step.tell(Declined(seat, task_skipped=step.state.seats[seat].may_complete))
    end_turn(step, seat)


def end_turn(step: Step, seat: int) -> None:
    held = step.state.seats[seat]
    if held.swaps or held.in_the_forest:
        step.change_seat(seat, offer=(), may_complete=False, swaps=0)
    if step.state.turn is not None:
        following = (seat + 1) % len(step.state.seats)
        step.change(turn=following)
        step.tell(TurnBegan(following))


def swap_cost(state: State, seat: int) -> int:
    return sum([rule.swap_cost(state, seat) for rule in units(state.setup.rules)])
