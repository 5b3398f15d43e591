"""What is pictured on a card's front, and where."""

import math
from collections.abc import Iterable
from enum import StrEnum

import msgspec

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight.geometry import CARD_HEIGHT, CARD_WIDTH, SYMBOL_SIZE

_HALF = SYMBOL_SIZE // 2
_REACH = 0.65 * SYMBOL_SIZE


class Owl(StrEnum):
    OWL = "owl"


OWL = Owl.OWL


class Decoy(StrEnum):
    """A harmless bit of forest that looks like a spirit at a glance."""

    EICHELSCHLING = "decoy-eichelschling"
    GHOST = "decoy-ghost"
    MOSS_MONSTER = "decoy-moss-monster"
    GNOME = "decoy-gnome"
    FLOWER_SPIRIT = "decoy-flower-spirit"
    MUSHROOM_EYE = "decoy-mushroom-eye"
    TREE_SPIRIT = "decoy-tree-spirit"

    @property
    def resembles(self) -> Spirit:
        return Spirit[self.name]


Thing = Ingredient | Spirit | Owl | Decoy

THINGS: dict[str, Thing] = {str(thing): thing for thing in (*Ingredient, *Spirit, OWL, *Decoy)}


class Spot(msgspec.Struct, frozen=True):
    """A thing's id and its centre in card units."""

    symbol: str
    x: int
    y: int

    def __post_init__(self) -> None:
        if self.symbol not in THINGS:
            raise ValueError(f"no card shows {self.symbol!r}")
        if not (_HALF <= self.x <= CARD_WIDTH - _HALF and _HALF <= self.y <= CARD_HEIGHT - _HALF):
            raise ValueError(f"({self.x}, {self.y}) is not on the card")

    @property
    def what(self) -> Thing:
        return THINGS[self.symbol]


def spot_at(spots: Iterable[Spot], x: float, y: float) -> Spot | None:
    """The spot under a point of the card, with a little room for a child's aim."""

    def distance(spot: Spot) -> float:
        return math.hypot(spot.x - x, spot.y - y)

    return min((spot for spot in spots if distance(spot) <= _REACH), key=distance, default=None)


def art_name(thing: Thing) -> str:
    """The thing's picture under resources/art, without its suffix."""
    match thing:
        case Ingredient():
            return f"schattenwald/ingredients/{thing}"
        case Spirit():
            return f"schattenwald/spirits/{thing}"
        case Decoy():
            return f"schattenwald/decoys/{thing.resembles}"
        case Owl():
            return "schattenwald/animals/owl"
