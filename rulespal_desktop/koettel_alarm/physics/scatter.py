"""Where the droppings lie when a round begins, and where one more can be put down."""

from collections.abc import Iterable
from itertools import count, pairwise
from math import cos, dist, sin
from random import Random
from statistics import fmean
from typing import Final

from rulespal_desktop.koettel_alarm.physics.layout import (
    CLEAR_RADIUS,
    DROPPING_RADIUS,
    EDGE,
    FIGURE_RADIUS,
    HOLE_RADIUS,
    SLOTS,
    Layout,
    Point,
    distance_to_path,
    is_clear,
)
from rulespal_desktop.koettel_alarm.pieces import COLOURS, DROPPINGS, droppings_of
from rulespal_desktop.koettel_alarm.rules.state import Mode, Place, Setup, opening
from rulespal_desktop.koettel_alarm.terrain import BROOK_RADIUS, Terrain, terrain_of

# No colour starts farther from a hole than another by more than this factor, on average.
FAIR_SPREAD: Final = 1.1
_REACH: Final = EDGE - 1.6
_SPACING: Final = 2.3
_TRIES: Final = 2000


def scatter(setup: Setup, round_: int) -> Layout:
    """Evenly, clear of all that stands there, and fairly. A meadow of the trail always lies the same."""
    terrain, on_trail = terrain_of(setup.meadow), setup.mode is Mode.TRAIL
    random = Random(f"{terrain.id if on_trail else setup.seed} scatter {round_}")
    spots: list[Point] = []
    tries = count()
    while len(spots) < DROPPINGS:
        spot = round(random.uniform(-_REACH, _REACH), 2), round(random.uniform(-_REACH, _REACH), 2)
        # A crowded meadow lets them lie a little closer.
        spacing = _SPACING * 0.95 ** (next(tries) // _TRIES)
        if is_clear(spot, spots, spacing) and _is_open(terrain, spot):
            spots.append(spot)
    places = opening(setup).places
    by_colour = [[one for one in droppings_of(colour) if places[one] is Place.MEADOW] for colour in COLOURS]
    while True:
        random.shuffle(spots)
        ways = [min(dist(spot, hole) for hole in terrain.holes) for spot in spots]
        means = [fmean(ways[one] for one in own) for own in by_colour if own]
        if on_trail or max(means) <= FAIR_SPREAD * min(means):
            return Layout(tuple(spots), tuple((SLOTS | terrain.slots).values()))


def spot_near(point: Point, terrain: Terrain, taken: Iterable[Point]) -> Point:
    """The first place on a spiral from `point` where a dropping touches nothing."""
    taken = tuple(taken)
    spiral = ((point[0] + 0.05 * turn * cos(turn), point[1] + 0.05 * turn * sin(turn)) for turn in range(400))
    free = (
        spot
        for spot in spiral
        if max(map(abs, spot)) < _REACH
        and is_clear(spot, taken, 2.1 * DROPPING_RADIUS)
        and is_clear(spot, terrain.holes, HOLE_RADIUS + DROPPING_RADIUS)
        and is_clear(spot, terrain.slots.values(), FIGURE_RADIUS + 2 * DROPPING_RADIUS)
    )
    return next(free, point)


def _is_open(terrain: Terrain, spot: Point) -> bool:
    return (
        is_clear(spot, terrain.holes, CLEAR_RADIUS if len(terrain.holes) == 1 else HOLE_RADIUS + 1.6)
        and is_clear(spot, terrain.slots.values(), 3.0)
        and all(gap > 1.4 for gap in terrain.gaps(spot))
        and all(distance_to_path(spot, *leg) > BROOK_RADIUS + 0.8 for leg in pairwise(terrain.brook))
    )
