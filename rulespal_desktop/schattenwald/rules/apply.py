"""`apply`: the one way in which a chapter changes."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulespal_desktop.schattenwald import actions, events
from rulespal_desktop.schattenwald.looking import sight_of, views_of
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk, SpecialRule
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules import turns
from rulespal_desktop.schattenwald.rules.card_draw import draw_card
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.sight import CARD_HEIGHT, CARD_WIDTH
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.special.seeing import helpers_look_freely
from rulespal_desktop.schattenwald.state import FLIP_COST, Outcome, Peek, PeekKind, Report, State, TaskClaim

CARD_CENTRE = (CARD_WIDTH / 2, CARD_HEIGHT / 2)


def apply(state: State, action: actions.Action) -> tuple[State, tuple[events.Event, ...]]:
    """The state after `action`, and what happened. Raises `RefusalError` if the action is not allowed."""
    if reason := refusal_of(state, action):
        raise RefusalError(reason)
    step = Step(state)
    if action.at > state.clock:
        step.change(clock=action.at)
    if state.peek and not isinstance(action, (actions.Pin, actions.Claim, actions.Tick)):
        step.end_peek()
    _perform(step, action)
    return step.state, tuple(step.events)


def legal_actions(state: State, seats: Iterable[int] | None = None) -> tuple[actions.Action, ...]:
    """What these seats, or all, can do now.

    Pins, claims, ticks and conceding are left out. One owl call at the card's centre stands for all.
    """
    candidates: list[actions.Action] = (
        [actions.LookAway(), actions.GiveUp()] if state.peek else [actions.GiveUp()]
    )
    for seat in range(len(state.seats)) if seats is None else seats:
        candidates += _candidates(state, seat)
    return tuple([action for action in candidates if refusal_of(state, action) is None])


def _candidates(state: State, number: int) -> Iterator[actions.Action]:
    seat = state.seats[number]
    others = [other for other in range(len(state.seats)) if other != number]
    if seat.in_the_forest:
        yield from (actions.Collect(number, ingredient) for ingredient in seat.offer)
        yield from (actions.Complete(number, task) for task in range(len(state.done_by)) if seat.may_complete)
        yield actions.EndTurn(number)
    if not turns.cannot_begin(state, number):
        yield from (actions.Draw(number), actions.StandStill(number))
        yield from (actions.Swap(number, other) for other in others)
        if state.setup.owls_per_seat:
            yield actions.Draw(number, CARD_CENTRE)
        if SpecialRule.EYES_CLOSED in state.setup.rules:
            yield actions.Glimpse(number)
    if state.hourglass:
        yield actions.FlipHourglass(number)
    if state.silent:
        yield actions.Whisper(number)
    if state.perks_left:
        yield from (actions.UseLantern(number, holder) for holder in range(len(state.seats)))
        yield from (
            actions.SendTile(number, other, tile) for other in others for tile in dict.fromkeys(seat.backpack)
        )


def _perform(step: Step, action: actions.Action) -> None:
    match action:
        case actions.StandStill(seat=seat):
            turns.begin(step, seat)
            turns.stand_still(step, seat)
        case actions.Draw(seat=seat):
            turns.begin(step, seat)
            draw_card(step, action)
            _go_on(step, seat)
        case actions.Pin():
            _pin(step, action)
        case actions.Claim():
            _claim(step, action)
        case actions.Swap(seat=seat, other=other):
            turns.begin(step, seat)
            _swap(step, seat, other)
        case actions.Collect(seat=seat, ingredient=ingredient):
            _collect(step, seat, ingredient)
            _go_on(step, seat)
        case actions.Complete(seat=seat, task=task):
            _complete(step, seat, task)
            _go_on(step, seat)
            _release_idle_seats(step)
        case actions.EndTurn(seat=seat):
            turns.decline(step, seat)
            _end_if_over(step)
        case actions.FlipHourglass(seat=seat):
            _flip(step, seat)
        case actions.Glimpse(seat=seat):
            turns.begin(step, seat)
            _glimpse(step, seat)
        case actions.Whisper(seat=seat):
            step.pay(1, events.Debt.WHISPER)
            step.begin_peek(seat, Peek(PeekKind.WHISPER))
        case actions.UseLantern(seat=seat, holder=holder):
            step.change(perks_used=(*step.state.perks_used, Perk.LANTERN))
            step.begin_peek(seat, Peek(PeekKind.LANTERN, holder))
        case actions.SendTile():
            _send_tile(step, action)
            _release_idle_seats(step)
        case actions.GiveUp():
            step.end(Outcome.GAVE_UP)
        case actions.Concede():
            step.end(Outcome.NO_WAY_LEFT)
        case actions.LookAway() | actions.Tick():
            pass


def _go_on(step: Step, seat: int) -> None:
    """End the chapter if it is over, or else the turn if it leaves nothing to choose."""
    _end_if_over(step)
    if not (step.state.outcome or step.state.seats[seat].in_the_forest):
        turns.end_turn(step, seat)


def _release_idle_seats(step: Step) -> None:
    """A seat stops waiting to complete a task once the task or a tile for it is gone."""
    for number in range(len(step.state.seats)):
        seat = step.state.seats[number]
        if seat.may_complete and not step.state.tasks_fitting(seat.backpack):
            step.change_seat(number, may_complete=False)
            _go_on(step, number)


def _end_if_over(step: Step) -> None:
    state = step.state
    if state.outcome:
        return
    if None not in state.done_by and all(rule.is_fulfilled(state) for rule in units(state.setup.rules)):
        step.end(Outcome.WON)
    elif not state.cards_left and not any(seat.in_the_forest for seat in state.seats):
        step.end(Outcome.OUT_OF_CARDS)


def _swap(step: Step, seat: int, other: int) -> None:
    before = step.state
    step.pay(turns.swap_cost(before, seat), events.Debt.SWAP)
    seats = list(before.seats)
    for giver, taker in ((seat, other), (other, seat)):
        box = before.seats[giver].box
        if giver not in box.earlier_holders:
            box = replace(box, earlier_holders=(*box.earlier_holders, giver))
        seats[taker] = replace(seats[taker], box=box, swaps=seats[taker].swaps + (taker == seat))
    step.change(seats=tuple(seats))
    new_view = _sees_anew(before, step.state, seat, other) or _sees_anew(before, step.state, other, seat)
    step.tell(events.Swapped(seat, other, new_view))


def _sees_anew(before: State, after: State, taker: int, giver: int) -> bool:
    box = before.seats[giver].box
    if not box.cards or taker in box.earlier_holders:
        return False
    return sight_of(after, taker, taker) not in (None, sight_of(before, taker, giver))


def _collect(step: Step, seat: int, ingredient: Ingredient) -> None:
    backpack = (*step.state.seats[seat].backpack, ingredient)
    step.change_seat(seat, backpack=backpack, offer=(), may_complete=bool(step.state.tasks_fitting(backpack)))
    step.tell(events.Collected(seat, ingredient))


def _complete(step: Step, seat: int, number: int) -> None:
    task, done_by = step.state.setup.tasks[number], step.state.done_by
    step.change_seat(
        seat, backpack=_without(step.state.seats[seat].backpack, task.ingredients), may_complete=False
    )
    step.change(done_by=(*done_by[:number], seat, *done_by[number + 1 :]))
    step.change(claims=tuple([claim for claim in step.state.claims if claim.task != number]))
    step.tell(events.TaskCompleted(seat, number, task))


def _pin(step: Step, pin: actions.Pin) -> None:
    seats = step.state.seats
    by_person = seats[pin.seat].is_human
    reports = [
        report
        for report in seats[pin.holder].box.reports
        if report.author != pin.seat and not (by_person and seats[report.author].is_human)
    ]
    # A companion that has seen nothing has still looked.
    if pin.notes or not by_person:
        reports.append(Report(pin.seat, pin.notes))
    step.change_box(pin.holder, reports=tuple(reports))
    step.tell(events.Pinned(pin.seat, pin.holder, pin.notes))


def _claim(step: Step, claim: actions.Claim) -> None:
    state = step.state
    claims = [other for other in state.claims if other.task != claim.task]
    if claim.owner is not None:
        claims.append(TaskClaim(claim.task, claim.owner, state.seats[claim.seat].is_human))
    step.change(claims=tuple(claims))
    step.tell(events.Claimed(claim.seat, claim.task, state.setup.tasks[claim.task], claim.owner))


def _flip(step: Step, seat: int) -> None:
    hourglass = step.state.hourglass
    assert hourglass is not None
    step.pay(FLIP_COST, events.Debt.FLIP)
    step.change(hourglass=hourglass.flipped(step.state.clock))
    step.tell(events.HourglassFlipped(seat))


def _glimpse(step: Step, seat: int) -> None:
    views, taken = views_of(step.state.setup), step.state.seats[seat].box.glimpses
    assert views is not None
    step.change_box(seat, glimpses=taken + 1)
    tilt = None if helpers_look_freely(step.state) else views[taken]
    step.begin_peek(seat, Peek(PeekKind.GLIMPSE, seat, tilt))


def _send_tile(step: Step, send: actions.SendTile) -> None:
    seats = step.state.seats
    step.change_seat(send.seat, backpack=_without(seats[send.seat].backpack, [send.ingredient]))
    step.change_seat(send.other, backpack=(*seats[send.other].backpack, send.ingredient))
    step.change(perks_used=(*step.state.perks_used, Perk.SNAIL_MAIL))
    step.tell(events.TileSent(send.seat, send.other, send.ingredient))


def _without(backpack: tuple[Ingredient, ...], tiles: Iterable[Ingredient]) -> tuple[Ingredient, ...]:
    rest = list(backpack)
    for tile in tiles:
        rest.remove(tile)
    return tuple(rest)
