"""How a bot picks its next stroke from what anyone can see on the meadow."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, hypot, pi, sin, tau
from random import Random
from typing import NamedTuple

from rulespal_desktop.koettel_alarm.physics.fork import RUN_UP, heading, nearest
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    EDGE,
    FIGURE_RADIUS,
    Line,
    Point,
    crosses,
    distance_to_path,
)
from rulespal_desktop.koettel_alarm.terrain import BUMPER_RADIUS, Terrain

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


class Planner(NamedTuple):
    """The meadow at one moment, for a fork that reaches `half_width` to either side."""

    terrain: Terrain
    holes: Sequence[Point]
    shut: Collection[Line]
    half_width: float
    judgement: Judgement

    def choose(self, own: Sequence[Point], rivals: Sequence[Point], fork: Point, random: Random) -> Stroke:
        """The best stroke that sinks one. With none clear, one that brings a dropping out into the open."""
        margin, thought = self.judgement

        def worth(stroke: Stroke) -> float:
            haul = self._caught(own, stroke) - 0.6 * self._caught(rivals, stroke)
            seconds = 1.2 + dist(fork, stroke.start) / 40 + dist(stroke.start, stroke.end) / 12
            return thought * haul / seconds + (1 - thought) * random.random()

        if strokes := [stroke for point in own if (stroke := self._direct(point))]:
            return max(strokes, key=worth)
        for point in sorted(own, key=lambda point: (self._behind_shut_gate(point), dist(point, fork))):
            if detours := list(self._detours(point, margin)):
                return min(detours, key=lambda stroke: self._way_left(stroke.end) + random.random())
        # Wedged against a figure: a poke that may cost a mishap is better than standing still.
        return wild_stroke(random.choice(own), random.uniform(0, tau), 2.0)

    def _direct(self, point: Point) -> Stroke | None:
        """Into the nearest hole, or into the brook that leads there."""
        goal, short = nearest(point, self.holes), 1.2
        for start, end in pairwise(self.terrain.brook):
            for bank in (end, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)):
                if dist(point, bank) < dist(point, goal):
                    goal, short = bank, 0.0
        return self._stroke(point, heading(point, goal), dist(point, goal) - short, self.judgement.margin)

    def _stroke(self, point: Point, angle: float, length: float, margin: float) -> Stroke | None:
        """A stroke that takes the dropping at `point` along, if one keeps clear of everything."""
        ahead_x, ahead_y = cos(angle), sin(angle)
        if not self._is_free(point, (point[0] + (length + 1) * ahead_x, point[1] + (length + 1) * ahead_y)):
            return None
        room = FIGURE_RADIUS + self.half_width + margin
        for offset in OFFSETS:
            x, y = point[0] - offset * ahead_y, point[1] + offset * ahead_x
            start = x - RUN_UP * ahead_x, y - RUN_UP * ahead_y
            end = x + (length - 1) * ahead_x, y + (length - 1) * ahead_y
            # The head is wide and shallow: only its front sweeps a full circle's room.
            first, last = (
                (x + 1.2 * ahead_x, y + 1.2 * ahead_y),
                (end[0] + 0.6 * ahead_x, end[1] + 0.6 * ahead_y),
            )
            if all(
                distance_to_path(slot, first, last) >= room
                and self._beside(slot, start, angle) >= FIGURE_RADIUS + margin
                for slot in self.terrain.slots.values()
            ):
                return Stroke(start, end, angle)
        return None

    def _is_free(self, start: Point, end: Point) -> bool:
        """Whether a dropping gets there without meeting a fence, a shut gate or a bumper."""
        room = BUMPER_RADIUS + DROPPING_RADIUS + max(-0.3, self.judgement.margin)
        posts = [post for gate in self.terrain.gates for post in gate]
        obstacles = [*((at, room) for at in self.terrain.bumpers), *((at, 1.2) for at in posts)]
        return not any(crosses((start, end), line) for line in (*self.terrain.fences, *self.shut)) and all(
            distance_to_path(at, start, end) >= min(gap, dist(at, start) - 0.01) for at, gap in obstacles
        )

    def _beside(self, point: Point, fork: Point, angle: float) -> float:
        """How far `point` is from the box round the head of a fork that has just been lowered."""
        x, y = point[0] - fork[0], point[1] - fork[1]
        ahead, aside = x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)
        return hypot(max(-0.3 - ahead, 0, ahead - RUN_UP - 1.2), max(abs(aside) - self.half_width, 0))

    def _detours(self, point: Point, margin: float) -> Iterator[Stroke]:
        for sixteenth in range(16):
            angle = sixteenth * pi / 8
            for length in (3.5, 7.0):
                landing = point[0] + (length + 1) * cos(angle), point[1] + (length + 1) * sin(angle)
                if max(map(abs, landing)) < EDGE - 1 and (
                    stroke := self._stroke(point, angle, length, margin)
                ):
                    yield stroke

    def _gate_for(self, point: Point) -> Line | None:
        """The gate that lies between `point` and its hole."""
        way = point, nearest(point, self.holes)
        if not any(crosses(way, line) for line in (*self.terrain.fences, *self.terrain.gates)):
            return None
        return min(self.terrain.gates, key=lambda gate: abs(gate[0][1] - point[1]), default=None)

    def _behind_shut_gate(self, point: Point) -> bool:
        return self._gate_for(point) in self.shut

    def _way_left(self, point: Point) -> float:
        """The way to the hole, counted longer the more stands in it."""
        hole = nearest(point, self.holes)
        if gate := self._gate_for(point):
            middle = (gate[0][0] + gate[1][0]) / 2, (gate[0][1] + gate[1][1]) / 2
            return dist(point, middle) + dist(middle, hole)
        rooms = [
            *((slot, FIGURE_RADIUS + self.half_width) for slot in self.terrain.slots.values()),
            *((bumper, BUMPER_RADIUS + DROPPING_RADIUS) for bumper in self.terrain.bumpers),
        ]
        lacking = (room + 0.5 - distance_to_path(at, point, hole) for at, room in rooms)
        return dist(point, hole) + 6 * max([0.0, *lacking])

    def _caught(self, points: Sequence[Point], stroke: Stroke) -> int:
        reach = self.half_width - DROPPING_RADIUS
        return sum(distance_to_path(point, stroke.start, stroke.end) < reach for point in points)


def wild_stroke(point: Point, angle: float, length: float) -> Stroke:
    """Whatever is in the way."""
    (x, y), ahead_x, ahead_y = point, cos(angle), sin(angle)
    return Stroke(
        (x - RUN_UP * ahead_x, y - RUN_UP * ahead_y), (x + length * ahead_x, y + length * ahead_y), angle
    )
