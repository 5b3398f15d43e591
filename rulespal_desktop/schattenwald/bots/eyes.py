"""Seeing about as well as a person does: the more of a thing shows, the likelier it is noticed and known."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from rulespal_desktop.schattenwald.looking import Showing
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.sight import SEARCH_TILTS, STRAIGHT, Decoy, Spot, Thing, Tilt
from rulespal_desktop.schattenwald.state import Note

Look = Callable[[Tilt], Sequence[Showing]]

CAREFUL_TILTS = SEARCH_TILTS[:7]
HASTY_TILTS = (STRAIGHT,)

# Each chance rises evenly between these two visible shares. Even in plain view a thing may be missed.
_NOTICING = (0.10, 0.60)
_KNOWING = (0.25, 0.75)
_AT_BEST = 0.95

# Fog, dim light and a short glimpse each act as if less showed.
_IN_FOG = 0.8
_IN_DIM_LIGHT = 0.9
_IN_A_GLIMPSE = 0.9

_MIX_UP = 0.25
_MIX_UP_IN_FOG = 0.5
_LOOK_ALIKES = (
    (Ingredient.RED_FLOWER, Ingredient.PIXEL_FLOWER),
    (Ingredient.CLOVER, Ingredient.BERRY),
    (Ingredient.FEATHER, Ingredient.RAINBOW_HERB),
    (Ingredient.HONEY, Ingredient.SNAIL_SHELL),
    (Ingredient.CRYSTAL, Ingredient.MUSHROOM),
    (Ingredient.CONE, Ingredient.BRANCH),
)
_MISTAKEN_FOR = {a: b for pair in _LOOK_ALIKES for a, b in (pair, pair[::-1])}


def roll(*key: object) -> float:
    """A number from 0 to 1 that is always the same for this key, so asking again changes nothing."""
    return int.from_bytes(blake2b(repr(key).encode(), digest_size=4).digest()) / 2**32


class Sighting(NamedTuple):
    """Where on the card something was made out, and the angle from which it showed best."""

    x: float
    y: float
    tilt: Tilt


class Eyes:
    """What one player has made out on the cards that it has seen. Cards are named by their box's `face`."""

    def __init__(self, seed: int, tilts: Sequence[Tilt]) -> None:
        self._seed, self._tilts = seed, tilts
        self._taken: set[tuple[int, Sight]] = set()
        self._clearest: dict[int, dict[Spot, tuple[float, Tilt]]] = {}
        self.notes: dict[int, tuple[Note, ...]] = {}
        self.sightings: dict[int, dict[Thing, Sighting]] = {}

    def watch(self, face: int, sight: Sight, look: Look, *, briefly: bool = False) -> bool:
        """Study a card. False if it has already been seen in just this way."""
        if (face, sight) in self._taken:
            return False
        self._taken.add((face, sight))
        clarity = (_IN_FOG if sight.fog else 1) * (_IN_DIM_LIGHT if sight.dim else 1)
        clarity *= _IN_A_GLIMPSE if briefly else 1
        clearest = self._clearest.setdefault(face, {})
        for tilt in (sight.fixed_tilt,) if sight.fixed_tilt else self._tilts:
            for spot, share in look(tilt):
                if share * clarity > clearest.get(spot, (0,))[0]:
                    clearest[spot] = share * clarity, tilt
        self._make_out(face, _MIX_UP_IN_FOG if sight.fog else _MIX_UP)
        return True

    def _make_out(self, face: int, mix_up: float) -> None:
        sureness: dict[str, bool] = {}
        sightings = self.sightings[face] = {}
        for spot, (share, tilt) in self._clearest[face].items():
            luck, thing = roll(self._seed, face, spot.x, spot.y), spot.what
            if luck >= _chance(share, _NOTICING):
                continue
            sure = luck < _chance(share, _KNOWING)
            if isinstance(thing, Decoy):
                if sure:
                    continue
                thing = thing.resembles
            elif isinstance(thing, Ingredient) and not sure and roll(self._seed, face, spot.symbol) < mix_up:
                thing = _MISTAKEN_FOR[thing]
            if sure or thing not in sightings:
                sightings[thing] = Sighting(float(spot.x), float(spot.y), tilt)
            sureness[thing.value] = sure or sureness.get(thing.value, False)
        self.notes[face] = tuple([Note(symbol, sure) for symbol, sure in sorted(sureness.items())])


def _chance(share: float, ramp: tuple[float, float]) -> float:
    low, high = ramp
    return _AT_BEST * min(1.0, (share - low) / (high - low))
