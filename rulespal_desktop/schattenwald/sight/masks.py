"""Frames and symbols as bits of big integers, so that a look costs a few shifts and one bit count."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.sight import geometry
from rulespal_desktop.schattenwald.sight.spots import Spot

MASKS_FILE = resource_path("art", "schattenwald", "sight-masks.json")

# Blank bits round each frame stand for the box's walls, as far as a card can slide.
_WALL = math.ceil(geometry.slide(geometry.card_depth(geometry.SLOTS - 1), geometry.Tilt(-1, -1))[0])
_STRIDE = geometry.CARD_WIDTH + _WALL
_CORNER = _WALL - geometry.SYMBOL_SIZE // 2

Sightline = tuple[tuple[tuple[int, ...], int, int], ...]
"""For each frame before a card: its bands, and what to add to a spot's x and y to index them."""


class MaskFile(msgspec.Struct, frozen=True):
    """Rows of hexadecimal bits, lowest bit leftmost: a frame's holes, and a symbol's ink."""

    frames: list[list[str]]
    symbols: dict[str, list[str]]


@cache
def _mask_file() -> MaskFile:
    return msgspec.json.decode(MASKS_FILE.read_bytes(), type=MaskFile)


def _packed(rows: list[str]) -> int:
    return sum(int(row, 16) << (y * _STRIDE) for y, row in enumerate(rows))


@cache
def _bands(frame: int) -> tuple[int, ...]:
    """The frame's holes in overlapping strips of a symbol's height: short integers shift faster."""
    holes = _packed(_mask_file().frames[frame]) << (_WALL * _STRIDE + _WALL)
    strip = (1 << (geometry.SYMBOL_SIZE * _STRIDE)) - 1
    return tuple((holes >> (y * _STRIDE)) & strip for y in range(geometry.CARD_HEIGHT + 2 * _WALL))


@cache
def stamp(symbol: str) -> int:
    return _packed(_mask_file().symbols[symbol])


@lru_cache(maxsize=512)
def _offsets(compartment: int, tilt: geometry.Tilt) -> tuple[tuple[int, int], ...]:
    if not (abs(tilt.x) <= 1 and abs(tilt.y) <= 1):
        raise ValueError(f"a box cannot be turned as far as {tilt}")
    slides = (
        geometry.slide(geometry.card_depth(compartment) - geometry.frame_depth(slot), tilt)
        for slot in range(compartment + 1)
    )
    return tuple((_CORNER + round(x), _CORNER + round(y)) for x, y in slides)


def sightline(frames: Sequence[int], compartment: int, tilt: geometry.Tilt) -> Sightline:
    return tuple(
        [(_bands(frames[slot]), x, y) for slot, (x, y) in enumerate(_offsets(compartment, tilt))],
    )


def ink_in_sight(ink: int, x: int, y: int, line: Sightline) -> int:
    """How many of a stamp's bits show when its centre is at this point of the card."""
    for bands, right, down in line:
        ink &= bands[y + down] >> (x + right)
    return ink.bit_count()


def visible_share(spot: Spot, frames: Sequence[int], compartment: int, tilt: geometry.Tilt) -> float:
    """The part of a symbol, 0 to 1, that shows from this angle.

    `frames` are the box's frames from front to back, and `compartment` is 0 (front) to 2 (back).
    """
    ink = shown = stamp(spot.symbol)
    for slot, (right, down) in enumerate(_offsets(compartment, tilt)):
        shown &= _bands(frames[slot])[spot.y + down] >> (spot.x + right)
    return shown.bit_count() / ink.bit_count()
