"""The box's measures, in card units: frames and cards are 160 wide and 120 high, with y downward."""

import math

import msgspec

CARD_WIDTH = 160
CARD_HEIGHT = 120
SYMBOL_SIZE = 20
FRAME_COUNT = 12
SLOTS = 3

_FRAME_GAP = 0.16 * CARD_WIDTH
_SIDEWAYS = math.tan(math.radians(25))
_UPWARD = 0.75 * _SIDEWAYS


class Tilt(msgspec.Struct, frozen=True):
    """How far the box's front is turned to the right and downward, each from -1 to 1."""

    x: float = 0.0
    y: float = 0.0


STRAIGHT = Tilt()

SEARCH_TILTS = (
    STRAIGHT,
    *(Tilt(x, y) for x, y in ((-1, 0), (1, 0), (-1, -1), (1, 1), (1, -1), (-1, 1), (0, -1), (0, 1))),
    *(Tilt(x, y) for x, y in ((-0.5, 0), (0.5, 0), (-0.5, -0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, 0.5))),
)
"""A thorough look: whatever is placed for free tilting shows from one of these."""

SEAT_TILTS = (Tilt(-0.7, 0.3), Tilt(0.7, -0.3), Tilt(-0.3, -0.7), Tilt(0.3, 0.7))
"""Each seat's fixed view under the Neck-Stiffening Spell."""

GLIMPSE_TILTS = (Tilt(-0.8, 0.2), Tilt(0.8, 0.2), Tilt(0.0, -0.8))
"""The helpers' three views under Eyes Closed."""


def frame_depth(slot: int) -> float:
    return slot * _FRAME_GAP


def card_depth(compartment: int) -> float:
    return (compartment + 0.9) * _FRAME_GAP


def slide(depth: float, tilt: Tilt) -> tuple[float, float]:
    """How far a layer at this depth moves against the box's opening."""
    return -depth * _SIDEWAYS * tilt.x, -depth * _UPWARD * tilt.y


def frame_art(frame: int) -> str:
    """The frame's picture under resources/art, without its suffix."""
    return f"schattenwald/frames/{frame + 1:02}"
