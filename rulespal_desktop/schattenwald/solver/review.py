"""Looking back on a finished chapter, and checking deals."""

from collections.abc import Sequence
from typing import NamedTuple

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.events import CardDrawn, Event, Startled, StoodStill, WardedOff
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Spirit
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.sight import Decoy, Spot, is_findable
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.state import State
from rulespal_desktop.schattenwald.words.log import Names, describe


class MissedSpirit(NamedTuple):
    move: int
    """Its place in `Game.actions`."""
    seat: int
    spirit: Spirit
    scene: Scene

    @property
    def spot(self) -> Spot:
        return next(spot for spot in self.scene.spots if spot.what is self.spirit)


class TurningPoint(NamedTuple):
    """The move before which the chapter could still be won, and after which it could not."""

    move: int
    cards_drawn: int
    """Up to and including this move."""
    events: Sequence[Event]

    def lines(self, names: Names) -> list[Phrase]:
        lines = (
            describe(event, names) for event in self.events if not isinstance(event, StoodStill | WardedOff)
        )
        return [line for line in lines if line]


def missed_spirits(game: Game) -> list[MissedSpirit]:
    missed = []
    for move, (_, _, events) in enumerate(game.replay()):
        scenes = [event.scene for event in events if isinstance(event, CardDrawn)]
        missed += [MissedSpirit(move, e.seat, e.spirit, scenes[0]) for e in events if isinstance(e, Startled)]
    return missed


def turning_point(game: Game) -> TurningPoint | None:
    """None if a win is left, or if the solver cannot tell."""
    moves = list(game.replay())
    states = [game.opening, *(state for _, state, _ in moves)]
    winnable, lost = 0, len(moves)
    if solve(states[lost]).verdict is not Verdict.LOST:
        return None
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        verdict = solve(states[middle]).verdict
        if verdict is Verdict.UNKNOWN:
            return None
        winnable, lost = (middle, lost) if verdict is Verdict.WINNABLE else (winnable, middle)
    return TurningPoint(winnable, len(game.setup.cards) - states[lost].cards_left, moves[winnable][2])


def unfindable(state: State) -> int:
    """How many ingredients, spirits and owls in the boxes show from no view that the chapter allows."""
    scenes = (
        scene_in(state, seat.box, depth) for seat in state.seats for depth in range(len(seat.box.cards))
    )
    return sum(
        not is_findable(spot, scene.frames, scene.compartment, scene.views)
        for scene in scenes
        for spot in scene.spots
        if not isinstance(spot.what, Decoy)
    )
