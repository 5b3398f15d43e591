"""The pitchfork's shape and limits, which are the same for people and bots, and a person's hand on it."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, remainder, sin, tau
from typing import Final, NamedTuple

from rulespal_desktop.koettel_alarm.physics.layout import EDGE, HOLE, Point

# The line of its head, with x pointing the way it pushes: a back bar between two flared tines.
OUTLINE: Final = ((1.45, -1.75), (0.25, -1.35), (0.0, 0.0), (0.25, 1.35), (1.45, 1.75))
THICKNESS: Final = 0.24
# The assist makes it so many times as wide.
WIDE: Final = 1.35
# Centimetres and radians a second.
TOP_SPEED_DOWN: Final = 62.0
TOP_SPEED_MUD: Final = 5.0
TOP_SPEED_UP: Final = 170.0
TOP_TURN_DOWN: Final = 7.0
TOP_TURN_UP: Final = 16.0
# How far behind a dropping a stroke begins.
RUN_UP: Final = 1.35
REACH: Final = EDGE + 2.0


class Grip(NamedTuple):
    """Where a hand wants the fork. The fork gets there as fast as its weight allows."""

    point: Point
    angle: float
    down: bool = False


BESIDE_THE_MEADOW: Final = Grip((EDGE + 5.6, EDGE - 2.3), pi)


def turn_between(start: float, end: float) -> float:
    return remainder(end - start, tau)


def heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def nearest(point: Point, others: Sequence[Point]) -> Point:
    return min(others, key=lambda other: dist(point, other))


def outline(wide: bool) -> tuple[Point, ...]:
    return tuple((ahead, aside * (WIDE if wide else 1)) for ahead, aside in OUTLINE)


def half_width(wide: bool) -> float:
    return outline(wide)[-1][1] + THICKNESS


class Hand:
    """Lifted, the fork faces a hole; lowered, it follows the stroke. `turn` overrules both for a stroke."""

    def __init__(self) -> None:
        self.grip = Grip((0.0, EDGE - 3), -pi / 2)
        self.holes: Sequence[Point] = (HOLE,)
        self._turned = False

    def move_to(self, point: Point) -> None:
        x, y = (max(-REACH, min(REACH, length)) for length in point)
        (old_x, old_y), angle, down = self.grip
        if self._turned:
            pass
        elif down:
            swing = turn_between(angle, atan2(y - old_y, x - old_x))
            # Pulling back is no reason to spin round.
            if abs(swing) < 0.7 * pi:
                angle += swing * min(1.0, dist((x, y), (old_x, old_y)) / 2.5)
        elif dist((x, y), hole := nearest((x, y), self.holes)) > 1:
            angle = heading((x, y), hole)
        self.grip = Grip((x, y), angle, down)

    def move_by(self, right: float, down: float) -> None:
        x, y = self.grip.point
        self.move_to((x + right, y + down))

    def line_up(self, dropping: Point) -> None:
        """Go behind a dropping, facing the hole."""
        angle = heading(dropping, nearest(dropping, self.holes))
        self._turned = False
        self.grip = Grip((dropping[0] - RUN_UP * cos(angle), dropping[1] - RUN_UP * sin(angle)), angle)

    def turn(self, angle: float) -> None:
        self._turned = True
        self.grip = self.grip._replace(angle=self.grip.angle + angle)

    def lower(self) -> None:
        self.grip = self.grip._replace(down=True)

    def lift(self) -> None:
        if self.grip.down:
            self._turned = False
            self.grip = self.grip._replace(down=False)
