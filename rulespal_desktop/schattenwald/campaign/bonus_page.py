"""The bonus page: three sections, each with a box for every ingredient."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from rulespal_desktop.schattenwald.pieces import Ingredient, Perk

SECTIONS = 3

Sections = Annotated[tuple[tuple[Ingredient, ...], ...], Meta(min_length=SECTIONS, max_length=SECTIONS)]


class BonusPage(Struct, frozen=True):
    sections: Sections = ((),) * SECTIONS
    """The ingredients that are marked in each."""

    def is_marked(self, section: int, ingredient: Ingredient) -> bool:
        return ingredient in self.sections[section]

    def missing(self, section: int) -> tuple[Ingredient, ...]:
        return tuple(ingredient for ingredient in Ingredient if not self.is_marked(section, ingredient))

    def free_sections(self, ingredient: Ingredient) -> tuple[int, ...]:
        return tuple(section for section in range(SECTIONS) if not self.is_marked(section, ingredient))

    def best_mark(self, tiles: Iterable[Ingredient]) -> tuple[int, Ingredient] | None:
        """The section and tile that bring the next envelope closest."""
        marks = ((section, tile) for tile in tiles for section in self.free_sections(tile))
        return min(marks, key=lambda mark: len(self.missing(mark[0])), default=None)

    @property
    def perks(self) -> tuple[Perk, ...]:
        """Whichever section is filled, the bonus envelopes open in order."""
        return tuple(Perk)[: sum(not self.missing(section) for section in range(SECTIONS))]

    def with_mark(self, section: int, ingredient: Ingredient, marked: bool = True) -> "BonusPage":
        """Only a team with the printed game takes a mark back."""
        sections = list(self.sections)
        sections[section] = tuple(
            kind for kind in Ingredient if (marked if kind is ingredient else self.is_marked(section, kind))
        )
        return BonusPage(tuple(sections))
