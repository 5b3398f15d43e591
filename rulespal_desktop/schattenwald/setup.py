"""All that a deal needs to know of a chapter and of the team that plays it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.schattenwald.pieces import MAX_DROPS, Animal, Ingredient, Perk, SpecialRule, Spirit

# The rulebook names only the two ends.
FULL_SPIRIT_PATH = (
    *(spirit for spirit in Spirit if spirit is not Spirit.FLOWER_SPIRIT),
    Spirit.FLOWER_SPIRIT,
)

_DROPS_SUPPLIED = 3
_BORROWED_PATH_LENGTH = 5

Amulets = tuple[tuple[Spirit, ...], ...]
"""Each seat's amulets."""


class Card(Struct, frozen=True, omit_defaults=True):
    """A forest card. Its front hides these things in a scene; its back shows them plainly."""

    set: str
    ingredients: tuple[Ingredient, ...]
    spirit: Spirit | None = None
    owl: bool = False
    hourglass: bool = False


class Task(Struct, frozen=True):
    animal: Animal
    ingredients: tuple[Ingredient, ...]

    def fits(self, backpack: tuple[Ingredient, ...]) -> bool:
        needed = self.ingredients
        return len(backpack) >= len(needed) and all(backpack.count(i) >= needed.count(i) for i in needed)


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A chapter is won once its tasks, its path and its owls, whichever it has, are all done."""

    seats: int
    cards: tuple[Card, ...]
    tasks: tuple[Task, ...] = ()
    ingredient_path: tuple[Ingredient, ...] = ()
    spirit_path: tuple[Spirit, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    drops: int | None = None
    """As the chapter's page states them; None in a chapter without drops."""
    amulets: Amulets = ()
    """Their owners before any Amulet Swap; empty in a chapter without amulets."""
    hourglass_seconds: int | None = None
    perks: tuple[Perk, ...] = ()
    starting_ingredients: tuple[Ingredient | None, ...] = ()
    """Help after a loss: what each seat starts with."""
    extra_drop: bool = False
    """Another such help."""
    helped: bool = False
    """Whether the team has taken any, also one that changed the goal or the sand."""
    starter: int | None = None
    """Who begins; None leaves it to the deal."""
    strict_turns: bool = False
    """Whether every seat makes its own move, so that none stands still by itself."""
    swapped_amulets: Amulets = ()
    """Their owners after an Amulet Swap, drawn by the deal. If empty, all pass one seat on."""
    patience_seconds: int | None = None
    """Without turns, how long a seat left alone waits before it draws; 0 for ever. Set by the deal."""
    guards: tuple[tuple[Ingredient, Spirit], ...] = ()
    """The `guardians` as the deal told them to all. A view may hold these, but nothing read off the cards."""

    @property
    def starting_drops(self) -> int:
        if self.drops is None:
            return 0
        return min(MAX_DROPS, self.drops + self.extra_drop + (Perk.SPARE_DROP in self.perks))

    @property
    def owls_per_seat(self) -> int:
        if SpecialRule.OWLS not in self.rules:
            return 0
        return 2 if self.seats == 2 else 1

    @property
    def guardians(self) -> dict[Ingredient, Spirit]:
        """The rare ingredients: those that are on the cards of one spirit, and on no other card."""
        company: dict[Ingredient, set[Spirit | None]] = {}
        for card in self.cards:
            for ingredient in card.ingredients:
                company.setdefault(ingredient, set()).add(card.spirit)
        return {tile: spirit for tile, (spirit, *others) in company.items() if spirit and not others}

    def without_hourglass(self) -> "Setup":
        """The same chapter without time pressure, at the price of one drop."""
        calm = replace(self, patience_seconds=0) if SpecialRule.SIMULTANEOUS in self.rules else self
        if self.hourglass_seconds is None:
            return calm
        return replace(calm, hourglass_seconds=None, drops=max(0, (self.drops or 0) - 1))

    def with_hourglass(self, seconds: int) -> "Setup":
        return replace(self, hourglass_seconds=seconds)._with_drops_to_pay()

    def with_rules(self, rules: Iterable[SpecialRule]) -> "Setup":
        """The same chapter under exactly these rules. A path that is added takes the place of the tasks."""
        chosen = set(rules)
        ingredient_path = self.ingredient_path or self._path_from_cards()
        spirit_path = self.spirit_path or FULL_SPIRIT_PATH
        adds_path = bool({SpecialRule.INGREDIENT_PATH, SpecialRule.SPIRIT_PATH} & (chosen - set(self.rules)))
        return replace(
            self,
            rules=tuple(rule for rule in SpecialRule if rule in chosen),
            tasks=() if adds_path else self.tasks,
            ingredient_path=ingredient_path if SpecialRule.INGREDIENT_PATH in chosen else (),
            spirit_path=spirit_path if SpecialRule.SPIRIT_PATH in chosen else (),
        )._with_drops_to_pay()

    def _path_from_cards(self) -> tuple[Ingredient, ...]:
        counts = Counter(ingredient for card in self.cards for ingredient in card.ingredients)
        return tuple(ingredient for ingredient, _ in counts.most_common(_BORROWED_PATH_LENGTH))

    def _with_drops_to_pay(self) -> "Setup":
        # Without a pool the first slip would lose.
        costs_drops = self.hourglass_seconds is not None or SpecialRule.SPEAKING_FORBIDDEN in self.rules
        return replace(self, drops=_DROPS_SUPPLIED) if costs_drops and self.drops is None else self


def share_amulets(spirits: Iterable[Spirit], seats: int, owners: Sequence[Sequence[Spirit]] = ()) -> Amulets:
    """Share these amulets out as evenly as they divide, leaving as many as possible with their `owners`."""
    spare = list(dict.fromkeys(spirits))
    if not spare:
        return ()
    share, larger_shares = divmod(len(spare), seats)
    hands: list[list[Spirit]] = []
    for seat in range(seats):
        owned = [spirit for spirit in (owners[seat] if seat < len(owners) else ()) if spirit in spare]
        takes_larger = len(owned) > share and larger_shares > 0
        larger_shares -= takes_larger
        hands.append(owned[: share + takes_larger])
        spare = [spirit for spirit in spare if spirit not in hands[-1]]
    for spirit in spare:
        min(hands, key=len).append(spirit)
    return tuple(map(tuple, hands))
