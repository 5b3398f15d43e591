"""Chooses, at the deal, where each thing hides behind the frames that are really in its box."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight.geometry import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SEARCH_TILTS,
    STRAIGHT,
    SYMBOL_SIZE,
    Tilt,
)
from rulespal_desktop.schattenwald.sight.masks import Sightline, ink_in_sight, sightline, stamp, visible_share
from rulespal_desktop.schattenwald.sight.spots import Decoy, Owl, Spot, Thing

FINDABLE = 0.6
"""A thing counts as seen when this much of it shows."""
HIDDEN = 0.25
"""A thing counts as hidden when less than this shows."""

# The masks are coarse, so placing keeps clear of both limits.
# Only a thicket seen from two fixed angles ever needs the later, narrower margins.
_LEAST_SHOWN = (0.7, 0.7, 0.67, 0.64, *[FINDABLE] * 6)
_SURELY_HIDDEN = 0.22

# Decoys lurk too: otherwise a half-seen shape would always be a spirit.
_LURKING_CHANCE = {Spirit: 0.9, Decoy: 0.6, Owl: 0.6, Ingredient: 0.3}
_LURKING_TRIES = 80
_RANDOM_TRIES = 400
_DECOYS = tuple(Decoy)
_DECOYS_ON_A_CARD = 2

_MARGIN = 17
_COLUMNS = range(_MARGIN, CARD_WIDTH - _MARGIN + 1)
_ROWS = range(_MARGIN, CARD_HEIGHT - _MARGIN + 1)


def is_findable(spot: Spot, frames: Sequence[int], compartment: int, views: Iterable[Tilt] | None) -> bool:
    tilts = SEARCH_TILTS if views is None else views
    return any(visible_share(spot, frames, compartment, tilt) >= FINDABLE for tilt in tilts)


def place(
    things: Iterable[Thing],
    frames: Sequence[int],
    compartment: int,
    views: Sequence[Tilt] | None,
    seed: int,
) -> tuple[Spot, ...]:
    """A spot for each thing, in order, and then for two decoys.

    Each can be found from one of `views` (None: by tilting freely), and none overlaps another.
    Raises ValueError if the card has no such place left.
    """
    chance = Random(seed)
    wanted = (*things, *chance.sample(_DECOYS, _DECOYS_ON_A_CARD))
    straight = sightline(frames, compartment, STRAIGHT)
    lines = [sightline(frames, compartment, tilt) for tilt in (SEARCH_TILTS if views is None else views)]
    for least in _LEAST_SHOWN:
        if (spots := _arrange(wanted, straight, lines, least, chance)) is not None:
            return spots
    raise ValueError(f"frames {frames} leave no place where everything could be found")


def _arrange(
    things: Iterable[Thing], straight: Sightline, lines: list[Sightline], least: float, chance: Random
) -> tuple[Spot, ...] | None:
    spots: list[Spot] = []
    for thing in things:
        ink = stamp(thing)
        points = _free_points(spots, chance)
        point = None
        if chance.random() < _LURKING_CHANCE[type(thing)]:
            limit = _SURELY_HIDDEN * ink.bit_count()
            tried = islice(points, _LURKING_TRIES)
            lairs = ((x, y) for x, y in tried if ink_in_sight(ink, x, y, straight) < limit)
            point = _first_findable(ink, lairs, lines, least)
        point = point or _first_findable(ink, points, lines, least)
        if point:
            spots.append(Spot(thing.value, *point))
        elif not isinstance(thing, Decoy):
            return None
    return tuple(spots)


def _free_points(taken: list[Spot], chance: Random) -> Iterator[tuple[int, int]]:
    """Points clear of the spots so far: random ones first, then all, so that no place is missed."""
    random, columns, rows = chance.random, len(_COLUMNS), len(_ROWS)
    guesses = (
        (_MARGIN + int(random() * columns), _MARGIN + int(random() * rows)) for _ in range(_RANDOM_TRIES)
    )
    for points in (guesses, product(_COLUMNS, _ROWS)):
        for x, y in points:
            for spot in taken:
                if -SYMBOL_SIZE < spot.x - x < SYMBOL_SIZE and -SYMBOL_SIZE < spot.y - y < SYMBOL_SIZE:
                    break
            else:
                yield x, y


def _first_findable(
    ink: int, points: Iterable[tuple[int, int]], lines: list[Sightline], least: float
) -> tuple[int, int] | None:
    enough = least * ink.bit_count()
    for x, y in points:
        for line in lines:
            if ink_in_sight(ink, x, y, line) >= enough:
                return x, y
    return None
