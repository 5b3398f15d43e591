"""The verdict on a position."""

from collections.abc import Hashable, Iterator
from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.schattenwald.actions import Action, Collect, Complete, EndTurn, SendTile
from rulespal_desktop.schattenwald.pieces import Perk
from rulespal_desktop.schattenwald.rules.apply import legal_actions
from rulespal_desktop.schattenwald.solver import planning
from rulespal_desktop.schattenwald.solver.lines import Line
from rulespal_desktop.schattenwald.state import Outcome, State

USUAL_EFFORT = 50_000
_EFFORT_OF_A_POSITION = 50


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(Struct, frozen=True):
    verdict: Verdict
    line: tuple[Action, ...] = ()
    """The actions that win."""


def solve(state: State, effort: int = USUAL_EFFORT) -> Solution:
    try:
        line = _winning_line(state, planning.Effort(effort), set())
    except planning.OutOfEffortError:
        return Solution(Verdict.UNKNOWN)
    return Solution(Verdict.LOST) if line is None else Solution(Verdict.WINNABLE, tuple(line))


def _winning_line(state: State, effort: planning.Effort, seen: set[Hashable]) -> list[Action] | None:
    if state.outcome:
        return [] if state.outcome is Outcome.WON else None
    if (key := _essence(state)) in seen:
        return None
    seen.add(key)
    effort.spend(_EFFORT_OF_A_POSITION)

    busy = next((number for number, seat in enumerate(state.seats) if seat.in_the_forest), None)
    if busy is None:
        hopeless = True
        for line, plan in _plans(state, effort):
            if line.follow(plan).state.outcome is Outcome.WON:
                return line.actions
            hopeless = False
        if hopeless:
            return None
    for line in _draws(state) if busy is None else _choices(state, busy):
        rest = _winning_line(line.state, effort, seen)
        if rest is not None:
            return line.actions + rest
    return None


def _plans(state: State, effort: planning.Effort) -> Iterator[tuple[Line, planning.Plan]]:
    """A plan without the snail mail, then one for each thing that the snail could carry."""
    if plan := planning.Planner(state, effort).plan():
        yield Line(state), plan
    if Perk.SNAIL_MAIL not in state.perks_left:
        return
    for line in _mailings(state):
        if plan := planning.Planner(line.state, effort).plan():
            yield line, plan
    cards, owners = state.setup.cards, planning.amulet_owners(state)
    warded = [
        card.number for seat in state.seats for card in seat.box.cards if cards[card.number].spirit in owners
    ]
    for card in (None, *warded):
        if plan := planning.Planner(state, effort, with_mail=True, mailed=card).plan():
            yield Line(state), plan


def _mailings(state: State) -> Iterator[Line]:
    return (Line(state, action) for action in legal_actions(state) if isinstance(action, SendTile))


def _choices(state: State, seat: int) -> Iterator[Line]:
    for action in legal_actions(state, [seat]):
        if isinstance(action, Collect | Complete | EndTurn):
            yield Line(state, action)
    yield from _mailings(state)


def _draws(state: State) -> Iterator[Line]:
    """Tiles can be mailed after any draw, so that need not be tried here as well."""
    for holder, held in enumerate(state.seats):
        if not held.box.cards:
            continue
        for seat in range(len(state.seats)):
            if state.setup.owls_per_seat and state.setup.cards[held.box.cards[0].number].owl:
                yield Line(state).draw(seat, holder, call_owl=True)
            yield Line(state).draw(seat, holder)


def _essence(state: State) -> Hashable:
    """All that decides whether a win is left; not whose turn it is or who holds which box."""
    return (
        frozenset(seat.box.face for seat in state.seats),
        tuple((tuple(sorted(s.backpack)), len(s.owls), s.offer, s.may_complete) for s in state.seats),
        tuple(seat is None for seat in state.done_by),
        state.path_found,
        state.path_reversed,
        state.drops,
        state.hourglass,
        Perk.SNAIL_MAIL in state.perks_used,
    )
