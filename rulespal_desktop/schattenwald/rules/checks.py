"""Whether an action is allowed. No answer here depends on where an undrawn card lies."""

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.looking import glimpses_left
from rulespal_desktop.schattenwald.pieces import Perk, SpecialRule
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.turns import cannot_begin, swap_cost
from rulespal_desktop.schattenwald.solver.shortage import shortage
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.special.seeing import helpers_look_freely
from rulespal_desktop.schattenwald.state import FLIP_COST, State


def refusal_of(state: State, action: actions.Action) -> Reason | None:
    """Why `apply` would refuse this action; None if it would not."""
    if state.outcome:
        return Reason.CHAPTER_OVER
    if isinstance(action, (actions.LookAway, actions.Tick, actions.GiveUp)):
        return Reason.NOT_PEEKING if isinstance(action, actions.LookAway) and not state.peek else None
    if isinstance(action, actions.Concede):
        return None if shortage(state) else Reason.NOT_LOST
    if not _names_real_seats(action, len(state.seats)):
        return Reason.NO_SUCH_SEAT
    for rule in units(state.setup.rules):
        if reason := rule.refusal(state, action):
            return reason
    return _usual_refusal(state, action)


def _names_real_seats(action: actions.SeatAction, count: int) -> bool:
    if isinstance(action, (actions.Swap, actions.SendTile)):
        return 0 <= action.seat < count and 0 <= action.other < count
    if isinstance(action, (actions.Pin, actions.UseLantern)):
        return 0 <= action.seat < count and 0 <= action.holder < count
    if isinstance(action, actions.Claim):
        return 0 <= action.seat < count and 0 <= (action.owner or 0) < count
    return 0 <= action.seat < count


def _usual_refusal(state: State, action: actions.SeatAction) -> Reason | None:
    match action:
        case actions.Swap():
            return cannot_begin(state, action.seat) or _swap(state, action)
        case actions.Draw():
            return _draw(state, action) or cannot_begin(state, action.seat)
        case actions.StandStill():
            return _stand_still(state, action.seat) or cannot_begin(state, action.seat)
        case actions.Collect():
            return _collect(state, action)
        case actions.Complete():
            return _complete(state, action)
        case actions.EndTurn():
            return None if state.seats[action.seat].in_the_forest else Reason.NOTHING_TO_END
        case actions.Pin():
            return _empty(state, action.holder)
        case actions.Claim():
            return _closed(state, action.task)
        case actions.FlipHourglass():
            if state.hourglass is None:
                return Reason.NO_HOURGLASS
            return None if state.drops >= FLIP_COST else Reason.NO_DROP_TO_FLIP
        case actions.Glimpse():
            return _glimpse(state, action.seat) or cannot_begin(state, action.seat)
        case actions.Whisper():
            if not state.silent:
                return Reason.FREE_TO_TALK
            return None if state.drops else Reason.NO_DROP_TO_SPEAK
        case actions.UseLantern():
            return _empty(state, action.holder) if Perk.LANTERN in state.perks_left else Reason.NO_PERK
        case actions.SendTile():
            return _send_tile(state, action)


def _empty(state: State, holder: int) -> Reason | None:
    return None if state.seats[holder].box.cards else Reason.EMPTY_BOX


def _closed(state: State, task: int) -> Reason | None:
    return None if 0 <= task < len(state.done_by) and state.done_by[task] is None else Reason.NO_SUCH_TASK


def _stand_still(state: State, seat: int) -> Reason | None:
    if state.seats[seat].in_the_forest:
        return Reason.ALREADY_DRAWN
    if not state.cards_left:
        return Reason.NO_CARDS_LEFT
    # Without turns, standing still only serves to earn the next free swap.
    return Reason.NO_TURNS if state.turn is None and not swap_cost(state, seat) else None


def _swap(state: State, swap: actions.Swap) -> Reason | None:
    if swap.seat == swap.other:
        return Reason.OWN_BOX
    if not (state.seats[swap.other].box.cards or state.cards_left):
        return Reason.NO_CARDS_LEFT
    return Reason.NO_DROP_TO_SPEAK if state.silent and swap_cost(state, swap.seat) > state.drops else None


def _draw(state: State, draw: actions.Draw) -> Reason | None:
    if draw.face is not None and draw.face != state.seats[draw.seat].box.face:
        return Reason.BOX_CHANGED
    if draw.owl_at is not None and not state.setup.owls_per_seat:
        return Reason.NO_OWLS
    return _empty(state, draw.seat)


def _collect(state: State, collect: actions.Collect) -> Reason | None:
    offer = state.seats[collect.seat].offer
    if not offer:
        return Reason.NOTHING_TO_COLLECT
    if not state.supply(collect.ingredient):
        return Reason.SUPPLY_EMPTY
    return None if collect.ingredient in offer else Reason.NOT_ON_THE_CARD


def _complete(state: State, complete: actions.Complete) -> Reason | None:
    seat = state.seats[complete.seat]
    if reason := _closed(state, complete.task):
        return reason
    if not state.setup.tasks[complete.task].fits(seat.backpack):
        return Reason.TILES_MISSING
    return None if seat.may_complete else Reason.COLLECT_FIRST


def _glimpse(state: State, seat: int) -> Reason | None:
    if SpecialRule.EYES_CLOSED not in state.setup.rules:
        return Reason.EYES_OPEN
    may_look = glimpses_left(state, seat) or helpers_look_freely(state)
    return _empty(state, seat) or (None if may_look else Reason.NO_GLIMPSE_LEFT)


def _send_tile(state: State, send: actions.SendTile) -> Reason | None:
    if Perk.SNAIL_MAIL not in state.perks_left:
        return Reason.NO_PERK if Perk.SNAIL_MAIL in state.setup.perks else Reason.TILES_STAY
    has_tile = send.ingredient in state.seats[send.seat].backpack
    return None if has_tile and send.other != send.seat else Reason.NOTHING_TO_SEND
