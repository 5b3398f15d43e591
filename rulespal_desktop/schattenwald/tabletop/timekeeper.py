"""The hourglass and the drops of a chapter on a real table, by the rules of the game's `Hourglass`."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.schattenwald.pieces import MAX_DROPS
from rulespal_desktop.schattenwald.state import FLIP_COST, Hourglass

SHORTEST, LONGEST = 10, 900


class Timekeeper(Struct, frozen=True):
    seconds: Annotated[int, Meta(ge=SHORTEST, le=LONGEST)] = 180
    drops: Annotated[int, Meta(ge=0, le=MAX_DROPS)] = 4
    """As the chapter lays them out."""
    fallen: Annotated[int, Meta(ge=0)] = 0
    """The sand in the lower half, in milliseconds."""
    owed: Annotated[int, Meta(ge=0)] = 0
    """Every drop that has been asked for, also one that was not there."""

    @property
    def capacity(self) -> int:
        return self.seconds * 1000

    @property
    def sand_left(self) -> int:
        return self._glass.left(self.fallen)

    @property
    def drops_left(self) -> int:
        return max(0, self.drops - self.owed)

    @property
    def is_lost(self) -> bool:
        """Spending the last drop is fine. Owing one more is not."""
        return self.owed > self.drops

    @property
    def may_turn(self) -> bool:
        return self.drops_left >= FLIP_COST

    def after(self, milliseconds: int) -> "Timekeeper":
        return replace(self, fallen=min(self.capacity, self.fallen + milliseconds))

    def turned(self) -> "Timekeeper":
        return self._flipped(FLIP_COST) if self.may_turn else self

    def card_drawn(self) -> "Timekeeper":
        """A card with the hourglass on its back."""
        penalty = self._glass.penalty(self.fallen)
        return self._flipped(penalty) if penalty and not self.is_lost else self

    def drop_lost(self) -> "Timekeeper":
        return self if self.is_lost else replace(self, owed=self.owed + 1)

    def drop_returned(self) -> "Timekeeper":
        """For a slip of the hand."""
        return replace(self, owed=max(0, self.owed - 1))

    @property
    def _glass(self) -> Hourglass:
        """Full at time 0, so that `fallen` is its clock."""
        return Hourglass(self.capacity, self.capacity)

    def _flipped(self, cost: int) -> "Timekeeper":
        sand = self._glass.flipped(self.fallen).left(self.fallen)
        return replace(self, fallen=self.capacity - sand, owed=self.owed + cost)
