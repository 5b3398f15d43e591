"""The meadow's measures and where its pieces lie, in centimetres from its middle, with y pointing down."""

from collections.abc import Iterable
from math import cos, dist, hypot, radians, sin
from typing import Annotated, Final

from msgspec import Meta, Struct

from rulespal_desktop.koettel_alarm.pieces import DROPPINGS, Corner, Figure

_Length = Annotated[float, Meta(ge=-100, le=100)]
Point = tuple[_Length, _Length]
Line = tuple[Point, Point]

EDGE: Final = 15.0
HOLE: Final = (0.0, 0.0)
HOLE_RADIUS: Final = 2.2
DROPPING_RADIUS: Final = 0.66
FIGURE_RADIUS: Final = 1.5
CLEAR_RADIUS: Final = 2 * HOLE_RADIUS + DROPPING_RADIUS
SLOTS: Final = {
    figure: (round(7.2 * cos(radians(angle)), 2), round(7.2 * sin(radians(angle)), 2))
    for figure, angle in ((Figure.DOGS, -90), (Figure.CAT, 30), (Figure.GOAT, 150))
}
_INSET = EDGE - 1.8
CORNERS: Final = {
    Corner.TOP_LEFT: (-_INSET, -_INSET),
    Corner.TOP_RIGHT: (_INSET, -_INSET),
    Corner.BOTTOM_RIGHT: (_INSET, _INSET),
    Corner.BOTTOM_LEFT: (-_INSET, _INSET),
}


class Layout(Struct, frozen=True):
    """Every dropping by number, and the figures in their order. One that is gone keeps its last spot."""

    droppings: Annotated[tuple[Point, ...], Meta(min_length=DROPPINGS, max_length=DROPPINGS)]
    figures: Annotated[tuple[Point, ...], Meta(min_length=len(SLOTS), max_length=len(SLOTS))] = tuple(
        SLOTS.values()
    )


def nearest_corner(point: Point) -> Corner:
    return min(CORNERS, key=lambda corner: dist(point, CORNERS[corner]))


def free_spot(corner: Corner, taken: Iterable[Point]) -> Point:
    """The spot nearest to `corner` where a dropping touches none of those `taken`."""
    x, y = CORNERS[corner]
    taken = tuple(taken)
    steps = [0.04 * step for step in range(20)]
    spots = sorted(((x * (1 - a), y * (1 - b)) for a in steps for b in steps), key=lambda p: dist(p, (x, y)))
    return next((spot for spot in spots if is_clear(spot, taken, 2.1 * DROPPING_RADIUS)), (x, y))


def distance_to_path(point: Point, start: Point, end: Point) -> float:
    """How near a straight path comes to `point`."""
    along_x, along_y = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    share = max(0.0, min(1.0, (x * along_x + y * along_y) / (along_x**2 + along_y**2 or 1.0)))
    return hypot(x - share * along_x, y - share * along_y)


def crosses(one: Line, other: Line) -> bool:
    def splits(line: Line, ends: Line) -> bool:
        (x, y), (to_x, to_y) = line
        first, second = ((to_x - x) * (end[1] - y) > (to_y - y) * (end[0] - x) for end in ends)
        return first != second

    return splits(one, other) and splits(other, one)


def is_clear(spot: Point, others: Iterable[Point], distance: float) -> bool:
    return all(dist(spot, other) >= distance for other in others)
