"""What really lost a chapter: the kind of slip at its turning point, and what would have been better."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Collect
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.solver.lines import Line
from rulespal_desktop.schattenwald.solver.review import TurningPoint, turning_point
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.special.paths import ways_ahead
from rulespal_desktop.schattenwald.state import Outcome, State


class Slip(Enum):
    SPIRIT = auto()
    """It took a drop that was not there to spare, or a card that was needed."""
    SAND = auto()
    TALK = auto()
    TILE = auto()
    """Another was taken, or none."""
    SEAT = auto()
    """The card went to the wrong one."""
    TOO_EARLY = auto()
    """The path needed the card later on."""
    OWL = auto()
    OTHER = auto()


class Diagnosis(NamedTuple):
    slip: Slip
    point: TurningPoint
    things: tuple[Thing, ...] = ()
    """The spirit that startled, or what was needed of the card."""
    better_seat: int | None = None


def diagnose(game: Game) -> Diagnosis | None:
    """None if no single move lost the chapter, as when it was given up with a win still left."""
    point = turning_point(game)
    if point is None:
        return None
    states = [game.opening, *(state for _, state, _ in game.replay())]
    before, after = states[point.move : point.move + 2]
    if after.outcome is Outcome.GAVE_UP:
        return None
    return _of_the_drops(point, after) or _of_the_card(point, before) or Diagnosis(Slip.OTHER, point)


def _of_the_drops(point: TurningPoint, after: State) -> Diagnosis | None:
    for event in point.events:
        if isinstance(event, events.Startled):
            return Diagnosis(Slip.SPIRIT, point, (event.spirit,))
    if glass := after.hourglass:
        late = events.SandChecked(running=False) in point.events
        flipped = any(isinstance(event, events.HourglassFlipped) for event in point.events)
        refilled = replace(after, hourglass=replace(glass, runs_out_at=after.clock + glass.capacity))
        if late or flipped or _is_winnable(refilled):
            return Diagnosis(Slip.SAND, point)
    return Diagnosis(Slip.TALK, point) if any(isinstance(e, events.DropsLost) for e in point.events) else None


def _of_the_card(point: TurningPoint, before: State) -> Diagnosis | None:
    # A draw may also leave the tiles of the card before it, and then that comes first.
    if any(isinstance(event, events.Collected | events.Declined) for event in point.events):
        line = solve(before).line
        if line and isinstance(line[0], Collect):
            return Diagnosis(Slip.TILE, point, (line[0].ingredient,))
    drawn = next((event for event in point.events if isinstance(event, events.CardDrawn)), None)
    if drawn is None or any(seat.in_the_forest for seat in before.seats):
        return None
    card, holder = drawn.card, drawn.seat
    owl = card.owl and before.setup.owls_per_seat > 0
    if owl and _is_winnable(Line(before).draw(holder, holder, call_owl=True).state):
        return Diagnosis(Slip.OWL, point, (OWL,))
    for seat in range(len(before.seats)):
        for calls in (False, True) if owl else (False,):
            line = solve(Line(before).draw(seat, holder, call_owl=calls).state).line if seat != holder else ()
            if line:
                tile = (line[0].ingredient,) if isinstance(line[0], Collect) else ()
                return Diagnosis(Slip.SEAT, point, (OWL,) if calls else tile, seat)
    ahead = (step for way in ways_ahead(before) for step in way[1:])
    later = tuple(dict.fromkeys(step for step in ahead if step is card.spirit or step in card.ingredients))
    return Diagnosis(Slip.TOO_EARLY, point, later) if later else None


def _is_winnable(state: State) -> bool:
    return solve(state).verdict is Verdict.WINNABLE
