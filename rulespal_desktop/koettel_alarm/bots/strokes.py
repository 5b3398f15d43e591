"""How a bot picks its next stroke from what anyone can see on the meadow."""

from collections.abc import Iterator, Sequence
from math import cos, dist, hypot, pi, sin, tau
from random import Random
from typing import NamedTuple

from rulespal_desktop.koettel_alarm.physics.fork import HALF_WIDTH, RUN_UP, towards_hole
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    EDGE,
    FIGURE_RADIUS,
    HOLE,
    SLOTS,
    Point,
    distance_to_path,
)

# Sideways of the fork's middle, where a dropping still lies between its tines.
OFFSETS = (0.0, -0.9, 0.9)


class Stroke(NamedTuple):
    start: Point
    end: Point
    angle: float


class Judgement(NamedTuple):
    """`margin`: the room it leaves a figure. `thought`: how far it weighs strokes, from 0 to 1."""

    margin: float
    thought: float


def choose(
    own: Sequence[Point], rivals: Sequence[Point], fork: Point, judgement: Judgement, random: Random
) -> Stroke:
    """The best stroke into the hole. With none clear, one that brings a dropping out from behind a figure."""

    def worth(stroke: Stroke) -> float:
        haul = _caught(own, stroke) - 0.6 * _caught(rivals, stroke)
        seconds = 1.2 + dist(fork, stroke.start) / 40 + dist(stroke.start, stroke.end) / 12
        return judgement.thought * haul / seconds + (1 - judgement.thought) * random.random()

    direct = (_stroke(point, towards_hole(point), hypot(*point) - 1.2, judgement.margin) for point in own)
    if strokes := [stroke for stroke in direct if stroke]:
        return max(strokes, key=worth)
    for point in sorted(own, key=lambda point: dist(point, fork)):
        if detours := list(_detours(point, judgement.margin)):
            return min(detours, key=lambda stroke: _way_left(stroke.end) + random.random())
    # Wedged against a figure: a poke that may cost a mishap is better than standing still.
    poke = _stroke(random.choice(own), random.uniform(0, tau), 3.0, -2 * HALF_WIDTH)
    assert poke is not None
    return poke


def _stroke(point: Point, angle: float, length: float, margin: float) -> Stroke | None:
    """A stroke that takes the dropping at `point` along, if there is one that keeps clear of the figures."""
    ahead_x, ahead_y = cos(angle), sin(angle)
    room = FIGURE_RADIUS + HALF_WIDTH + margin
    for offset in OFFSETS:
        x, y = point[0] - offset * ahead_y, point[1] + offset * ahead_x
        start = x - RUN_UP * ahead_x, y - RUN_UP * ahead_y
        end = x + (length - 1) * ahead_x, y + (length - 1) * ahead_y
        # The head is wide and shallow: only its front sweeps a full circle's room.
        first, last = (x + 1.2 * ahead_x, y + 1.2 * ahead_y), (end[0] + 0.6 * ahead_x, end[1] + 0.6 * ahead_y)
        if all(
            distance_to_path(slot, first, last) >= room
            and _beside(slot, start, angle) >= FIGURE_RADIUS + margin
            for slot in SLOTS.values()
        ):
            return Stroke(start, end, angle)
    return None


def _beside(point: Point, fork: Point, angle: float) -> float:
    """How far `point` is from the box round the head of a fork that has just been lowered."""
    x, y = point[0] - fork[0], point[1] - fork[1]
    ahead, aside = x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)
    return hypot(max(-0.3 - ahead, 0, ahead - RUN_UP - 1.2), max(abs(aside) - HALF_WIDTH, 0))


def _detours(point: Point, margin: float) -> Iterator[Stroke]:
    for sixteenth in range(16):
        angle = sixteenth * pi / 8
        for length in (3.5, 7.0):
            landing = point[0] + (length + 1) * cos(angle), point[1] + (length + 1) * sin(angle)
            if max(map(abs, landing)) < EDGE - 1 and (stroke := _stroke(point, angle, length, margin)):
                yield stroke


def _way_left(point: Point) -> float:
    """The way to the hole, counted longer the more a figure stands in it."""
    gap = min(distance_to_path(slot, point, HOLE) for slot in SLOTS.values())
    return hypot(*point) + 6 * max(0.0, FIGURE_RADIUS + HALF_WIDTH + 0.5 - gap)


def _caught(points: Sequence[Point], stroke: Stroke) -> int:
    return sum(
        distance_to_path(point, stroke.start, stroke.end) < HALF_WIDTH - DROPPING_RADIUS for point in points
    )
