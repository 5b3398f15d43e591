"""The rules, as one pure function from a state and an action to the next state and what happened."""

from random import Random

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.pieces import DIE, IN_TURN, Dropping, Face, Figure, Seat
from rulespal_desktop.koettel_alarm.rules import actions, events
from rulespal_desktop.koettel_alarm.rules.refusals import Reason, RefusedError
from rulespal_desktop.koettel_alarm.rules.scoring import winners
from rulespal_desktop.koettel_alarm.rules.state import READY_MS, Mode, Phase, Place, State, Sweep, opening


def apply(state: State, action: actions.Action) -> tuple[State, tuple[events.Event, ...]]:
    """Raises `RefusedError` if the action is not allowed."""
    if isinstance(action, actions.NextRound):
        _require(state.phase is Phase.SCORED, Reason.NO_NEXT_ROUND)
        kept = {"rolls": state.rolls, "results": state.results, "tallies": state.tallies}
        state = replace(opening(state.setup), roller=_second_starter(state), **kept)
        return state, (events.RoundBegan(state.round),)

    _require(state.phase is Phase.PLAYING, Reason.ROUND_OVER)
    happened: list[events.Event] = []
    match action:
        case actions.Roll():
            state = _roll(state, action, happened)
        case actions.Lift():
            state = _lift(state, action, happened)
        case actions.PassFork():
            state = _pass_fork(state, action, happened)
        case actions.Drop():
            state = _drop(state, action, happened)
        case actions.Fall():
            state = _fall(state, action, happened)
        case actions.Knock():
            state = _knock(state, action, happened)
        case actions.StandUp() | actions.PutInCorner() | actions.PutInHole():
            state = _repair(state, action, happened)
    if any(state.left(seat) == 0 for seat in state.seats):
        state = _score(_end_sweep(state, action.at, happened), happened)
    return state, tuple(happened)


def next_face(state: State) -> Face:
    """The seed fixes every roll, so loading a save never rolls again."""
    return Random(f"{state.setup.seed} roll {state.rolls}").choice(DIE)


def _second_starter(state: State) -> Seat:
    """Going first is worth more when the fork goes round, so there it falls to whoever is behind."""
    if state.setup.mode is Mode.CLASSIC:
        return state.setup.starter
    return max(state.seats, key=lambda seat: state.results[0][seat])


def _roll(state: State, action: actions.Roll, happened: list[events.Event]) -> State:
    seat = action.seat
    _require(state.setup.mode is not Mode.TRAIL, Reason.NO_DIE)
    _require(seat == state.roller, Reason.NOT_YOUR_ROLL)
    _require(not state.lifting, Reason.LIFT_FIRST)
    face = next_face(state)
    happened.append(events.Rolled(seat, face))
    state = replace(state, rolls=state.rolls + 1)
    if face is Face.FORK and state.setup.mode is Mode.LONG_TURNS and state.sweep:
        state = replace(state, sweep=replace(state.sweep, called=True))
    elif face is Face.FORK:
        happened.append(events.Alarm(seat))
        state = replace(_end_sweep(state, action.at, happened), sweep=Sweep(seat, since=action.at))
    elif face.shows(state.setup.colours[seat]) and state.on_meadow(seat):
        return replace(state, lifting=True)
    return _pass_die(state)


def _pass_fork(state: State, action: actions.PassFork, happened: list[events.Event]) -> State:
    _require(state.setup.mode is not Mode.CLASSIC, Reason.ONLY_BY_THE_DIE)
    seat = state.next_sweeper
    _require(not (state.lifting and seat == state.roller), Reason.LIFT_FIRST)
    happened.append(events.Alarm(seat))
    state = replace(_end_sweep(state, action.at, happened), sweep=Sweep(seat, since=action.at + READY_MS))
    return _pass_die(state) if seat == state.roller else state


def _drop(state: State, action: actions.Drop, happened: list[events.Event]) -> State:
    _require(Place.SHEEP in state.places, Reason.NO_MORE_DROPPINGS)
    dropping = next(one for one in IN_TURN if state.places[one] is Place.SHEEP)
    happened.append(events.Dropped(action.sheep, dropping))
    return _move(state, dropping, Place.MEADOW)


def _pass_die(state: State) -> State:
    roller = (state.roller + 1) % len(state.seats)
    if roller == state.sweeper:
        roller = (roller + 1) % len(state.seats)
    return replace(state, roller=roller, lifting=False)


def _lift(state: State, action: actions.Lift, happened: list[events.Event]) -> State:
    _require(state.lifting and action.seat == state.roller, Reason.NOT_YOUR_COLOUR)
    _require(state.is_own(action.dropping, action.seat), Reason.NOT_YOUR_DROPPING)
    _require(state.places[action.dropping] is Place.MEADOW, Reason.NOT_ON_MEADOW)
    happened.append(events.Lifted(action.seat, action.dropping))
    return _move(_pass_die(state), action.dropping, Place.KEPT)


def _fall(state: State, action: actions.Fall, happened: list[events.Event]) -> State:
    seat, fallen = action.seat, action.sunk + action.off_edge
    _require(state.sweep is not None and seat in state.seats, Reason.NOBODY_SWEPT)
    if state.lifting and set(state.on_meadow(state.roller)) <= set(fallen):
        state = _pass_die(state)
    for dropping in fallen:
        _require(state.places[dropping] is Place.MEADOW, Reason.NOT_ON_MEADOW)
        if dropping in action.sunk:
            happened.append(events.Sunk(seat, dropping))
            state = _move(state, dropping, Place.HOLE)
            if state.is_own(dropping, seat):
                state = _count_sunk(state, seat)
        else:
            happened.append(events.FellOff(seat, dropping))
            state = _count_mishap(_move(state, dropping, Place.OFF), seat)
            # The fork has moved on: nobody is held up by another's stroke.
            if seat != state.sweeper:
                state = _put_back(state, dropping, seat, happened)
    return state


def _knock(state: State, action: actions.Knock, happened: list[events.Event]) -> State:
    seat, figure = action.seat, action.figure
    _require(state.sweep is not None and seat in state.seats, Reason.NOBODY_SWEPT)
    _require(figure not in state.knocked, Reason.ALREADY_KNOCKED)
    happened.append(events.Knocked(seat, figure, action.toppled))
    state = _count_mishap(state, seat)
    if seat != state.sweeper:
        return _stand_up(state, figure, happened)
    if action.toppled:
        return replace(state, toppled=(*state.toppled, figure))
    return replace(state, shifted=(*state.shifted, figure))


def _repair(
    state: State,
    action: actions.StandUp | actions.PutInCorner | actions.PutInHole,
    happened: list[events.Event],
) -> State:
    _require(action.seat == state.sweeper, Reason.NOT_YOUR_FORK)
    if isinstance(action, actions.StandUp):
        _require(action.figure in state.knocked, Reason.NO_MISHAP)
        return _stand_up(state, action.figure, happened)
    _require(state.places[action.dropping] is Place.OFF, Reason.NO_MISHAP)
    own = state.is_own(action.dropping, action.seat)
    if isinstance(action, actions.PutInCorner):
        _require(own, Reason.BELONGS_IN_HOLE)
        happened.append(events.Cornered(action.dropping, action.corner))
        return _move(state, action.dropping, Place.MEADOW)
    _require(not own, Reason.BELONGS_IN_CORNER)
    return _put_back(state, action.dropping, action.seat, happened)


def _stand_up(state: State, figure: Figure, happened: list[events.Event]) -> State:
    happened.append(events.StoodUp(figure))
    return replace(
        state,
        shifted=tuple(other for other in state.shifted if other is not figure),
        toppled=tuple(other for other in state.toppled if other is not figure),
    )


def _put_back(state: State, dropping: Dropping, pusher: Seat, happened: list[events.Event]) -> State:
    own = state.is_own(dropping, pusher)
    happened.append(events.Cornered(dropping, None) if own else events.Holed(dropping))
    return _move(state, dropping, Place.MEADOW if own else Place.HOLE)


def _end_sweep(state: State, at: int, happened: list[events.Event]) -> State:
    """Put the fork down. Whatever its holder still had to put right is done for them."""
    if (sweep := state.sweep) is None:
        return state
    for figure in state.knocked:
        state = _stand_up(state, figure, happened)
    for dropping in state.off_edge:
        state = _put_back(state, dropping, sweep.seat, happened)
    held = state.tallies[sweep.seat].fork_ms + max(0, at - sweep.since)
    return replace(_tally(state, sweep.seat, fork_ms=held), sweep=None)


def _score(state: State, happened: list[events.Event]) -> State:
    left = tuple(state.left(seat) for seat in state.seats)
    happened.append(events.Scored(state.round, left))
    phase = Phase.OVER if state.round == state.setup.rounds else Phase.SCORED
    state = replace(state, phase=phase, results=(*state.results, left), lifting=False)
    if phase is Phase.OVER and state.setup.mode is not Mode.TRAIL:
        happened.append(events.Won(winners(state)))
    return state


def _count_sunk(state: State, seat: Seat) -> State:
    tally, streak = state.tallies[seat], 0
    if state.sweep is not None and state.sweep.seat == seat:
        streak = state.sweep.sunk + 1
        state = replace(state, sweep=replace(state.sweep, sunk=streak))
    return _tally(state, seat, sunk=tally.sunk + 1, best_sweep=max(tally.best_sweep, streak))


def _count_mishap(state: State, seat: Seat) -> State:
    return _tally(state, seat, mishaps=state.tallies[seat].mishaps + 1)


def _tally(state: State, seat: Seat, **changes: int) -> State:
    tallies = list(state.tallies)
    tallies[seat] = replace(tallies[seat], **changes)
    return replace(state, tallies=tuple(tallies))


def _move(state: State, dropping: Dropping, place: Place) -> State:
    return replace(state, places=(*state.places[:dropping], place, *state.places[dropping + 1 :]))


def _require(allowed: bool, reason: Reason) -> None:
    if not allowed:
        raise RefusedError(reason)
