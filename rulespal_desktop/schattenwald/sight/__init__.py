"""How much of a thing on a card shows through a box's frames, and where things hide.

One model serves the deal, the bots, the painter and the tests. It works on coarse masks that
resources/studio/forest makes from the real art.
"""

from rulespal_desktop.schattenwald.sight.geometry import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FRAME_COUNT,
    GLIMPSE_TILTS,
    SEARCH_TILTS,
    SEAT_TILTS,
    STRAIGHT,
    SYMBOL_SIZE,
    Tilt,
)
from rulespal_desktop.schattenwald.sight.masks import visible_share
from rulespal_desktop.schattenwald.sight.placing import FINDABLE, HIDDEN, is_findable, place
from rulespal_desktop.schattenwald.sight.spots import OWL, Decoy, Owl, Spot, Thing, spot_at

__all__ = [
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "FINDABLE",
    "FRAME_COUNT",
    "GLIMPSE_TILTS",
    "HIDDEN",
    "OWL",
    "SEARCH_TILTS",
    "SEAT_TILTS",
    "STRAIGHT",
    "SYMBOL_SIZE",
    "Decoy",
    "Owl",
    "Spot",
    "Thing",
    "Tilt",
    "is_findable",
    "place",
    "spot_at",
    "visible_share",
]
