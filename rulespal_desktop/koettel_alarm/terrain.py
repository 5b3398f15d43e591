"""What a meadow is made of. All that moves by itself follows from the seconds swept, which are saved."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import dist
from typing import Final

import msgspec
from msgspec import Struct

from rulespal_desktop.i18n import Localized
from rulespal_desktop.koettel_alarm.physics.layout import EDGE, HOLE, SLOTS, Line, Point, distance_to_path
from rulespal_desktop.koettel_alarm.pieces import DROPPINGS, Figure
from rulespal_desktop.resources import resource_path

FENCE_RADIUS: Final = 0.35
BUMPER_RADIUS: Final = 1.15
BROOK_RADIUS: Final = 1.6
# Centimetres a second.
BROOK_SPEED: Final = 11.0
SHEEP_SPEED: Final = 2.2
GUST_SECONDS: Final = 0.9
_RIM: Final = EDGE - 0.2


class Patch(Struct, frozen=True, forbid_unknown_fields=True):
    at: Point
    radius: float

    def holds(self, point: Point) -> bool:
        return dist(point, self.at) < self.radius


class Sheep(Struct, frozen=True, forbid_unknown_fields=True):
    """It walks its `route` round and round, and leaves a dropping `every` so many seconds."""

    route: tuple[Point, ...]
    every: float

    def position(self, seconds: float) -> Point:
        legs = list(pairwise((*self.route, self.route[0])))
        way = seconds * SHEEP_SPEED % sum(dist(*leg) for leg in legs)
        for start, end in legs:
            if (share := way / dist(start, end)) <= 1:
                return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
            way -= dist(start, end)
        return self.route[0]


class Terrain(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: Localized
    tip: Localized = Localized("", "")
    droppings: int = DROPPINGS
    """How many lie there when it is swept on the trail."""
    spare: int = 0
    """How many more the sheep have in them."""
    par: float = 0
    """The seconds that earn a star on the trail."""
    mishaps: int = 0
    """At most so many earn another."""
    holes: tuple[Point, ...] = (HOLE,)
    slots: dict[Figure, Point] = {}
    fenced: bool = False
    """All the way round, so that nothing goes over the edge."""
    fences: tuple[Line, ...] = ()
    gates: tuple[Line, ...] = ()
    """Each from its hinge. One is open at a time."""
    bumpers: tuple[Point, ...] = ()
    mud: tuple[Patch, ...] = ()
    ice: tuple[Patch, ...] = ()
    brook: tuple[Point, ...] = ()
    """From the spring to a hole."""
    slope: Point = (0, 0)
    """The pull on a rolling dropping, as a share of its friction."""
    gusts: tuple[Point, ...] = ()
    """Velocities, taken in turn."""
    mole: bool = False
    """Only one of the holes is open at a time."""
    period: float = 1
    """The seconds from one gate, gust or open hole to the next."""
    sheep: tuple[Sheep, ...] = ()
    night: bool = False

    @property
    def all_fences(self) -> tuple[Line, ...]:
        corners = ((-_RIM, -_RIM), (_RIM, -_RIM), (_RIM, _RIM), (-_RIM, _RIM), (-_RIM, -_RIM))
        return (*self.fences, *(pairwise(corners) if self.fenced else ()))

    def phase(self, seconds: float) -> int:
        return int(seconds / self.period)

    def open_holes(self, seconds: float) -> tuple[Point, ...]:
        return (self.holes[self.phase(seconds) % len(self.holes)],) if self.mole else self.holes

    def open_gate(self, seconds: float) -> Line | None:
        return self.gates[self.phase(seconds) % len(self.gates)] if self.gates else None

    def next_gust(self, seconds: float) -> Point:
        return self.gusts[self.phase(seconds) % len(self.gusts)]

    def gust(self, seconds: float) -> Point | None:
        """It blows at the end of each period."""
        blowing = self.gusts and seconds % self.period >= self.period - GUST_SECONDS
        return self.next_gust(seconds) if blowing else None

    def in_mud(self, point: Point) -> bool:
        return any(patch.holds(point) for patch in self.mud)

    def current(self, point: Point) -> Point | None:
        """The brook's velocity there. It heads for the next bend, which keeps a dropping off the banks."""
        for start, end in reversed(list(pairwise(self.brook))):
            if distance_to_path(point, start, end) < BROOK_RADIUS:
                share = BROOK_SPEED / (dist(point, end) or 1)
                return (end[0] - point[0]) * share, (end[1] - point[1]) * share
        return None

    def gaps(self, point: Point) -> Iterator[float]:
        """How far `point` is from each fence, gate and bumper."""
        yield from (distance_to_path(point, *line) - FENCE_RADIUS for line in (*self.all_fences, *self.gates))
        yield from (dist(point, bumper) - BUMPER_RADIUS for bumper in self.bumpers)


class _Trail(Struct):
    meadow: tuple[Terrain, ...]


PRINTED: Final = Terrain(id="printed", name=Localized(de="Spielplan", en="Game Board"), slots=SLOTS)


def terrain_of(meadow: int) -> Terrain:
    """0 is the printed board, and the trail counts from 1."""
    return trail()[meadow - 1] if meadow else PRINTED


@cache
def trail() -> tuple[Terrain, ...]:
    return msgspec.toml.decode(resource_path("trail", "meadows.toml").read_bytes(), type=_Trail).meadow
