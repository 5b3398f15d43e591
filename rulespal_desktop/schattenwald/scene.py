"""A card's front as it stands in its box. Its symbols are placed only when someone first looks."""

from functools import lru_cache

from msgspec import Struct

from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.schattenwald.sight import OWL, Spot, Thing, Tilt, place


class Sight(Struct, frozen=True):
    """How a box may be looked into."""

    fixed_tilt: Tilt | None = None
    """None if it may be tilted freely."""
    through_frames: bool = True
    fog: bool = False
    dim: bool = False


class Scene(Struct, frozen=True):
    card: Card
    frames: tuple[int, int, int]
    compartment: int
    views: tuple[Tilt, ...] | None
    """Everything can be found from one of these; None stands for free tilting."""
    seed: int
    """Differs from card to card and tells nothing of the card, so it may choose the scenery too."""
    kept_spots: tuple[Spot, ...] = ()

    @property
    def spots(self) -> tuple[Spot, ...]:
        return self.kept_spots or _placed(self)


@lru_cache(maxsize=256)
def _placed(scene: Scene) -> tuple[Spot, ...]:
    card = scene.card
    # Spirits go first, while every lair is still free.
    things: list[Thing] = [card.spirit] if card.spirit else []
    if card.owl:
        things.append(OWL)
    return place((*things, *card.ingredients), scene.frames, scene.compartment, scene.views, scene.seed)
