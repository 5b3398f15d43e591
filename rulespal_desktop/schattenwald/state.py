"""A chapter in play, hidden cards included. What a seat may know of it is a `View`."""

from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.schattenwald.pieces import TILES_PER_KIND, Ingredient, Perk, Player, Spirit
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.sight import Decoy, Spot, Thing, Tilt
from rulespal_desktop.schattenwald.sight.spots import THINGS


class Outcome(StrEnum):
    WON = "won"
    OUT_OF_CARDS = "out-of-cards"
    OUT_OF_DROPS = "out-of-drops"
    NO_WAY_LEFT = "no-way-left"
    GAVE_UP = "gave-up"


class Note(Struct, frozen=True, omit_defaults=True):
    """An ingredient, spirit or owl that someone believes to be on a card. Nothing ever checks it."""

    symbol: str
    sure: bool = True

    def __post_init__(self) -> None:
        if self.symbol not in THINGS or isinstance(self.what, Decoy):
            raise ValueError(f"{self.symbol!r} cannot be pinned on a box")

    @property
    def what(self) -> Thing:
        return THINGS[self.symbol]


class Report(Struct, frozen=True):
    """A person's pins or a companion's word on a box's foremost card."""

    author: int
    notes: tuple[Note, ...]


class TaskClaim(Struct, frozen=True):
    task: int
    owner: int
    by_person: bool


class BoxedCard(Struct, frozen=True, omit_defaults=True):
    number: int
    """Its place in `Setup.cards`."""
    compartment: int
    spots: tuple[Spot, ...] = ()
    """Kept only where a rule depends on them. Otherwise they follow from the seed when first looked at."""


class Box(Struct, frozen=True, omit_defaults=True):
    """All that travels in a swap. The last three fields are about the foremost card and go with it."""

    number: int
    frames: tuple[int, int, int]
    cards: tuple[BoxedCard, ...]
    reports: tuple[Report, ...] = ()
    glimpses: int = 0
    earlier_holders: tuple[int, ...] = ()

    @property
    def face(self) -> int:
        """Names the foremost card for the whole chapter, and says nothing of what is on it."""
        return self.number * 1000 + len(self.cards)


class Seat(Struct, frozen=True, omit_defaults=True):
    player: Player
    box: Box
    backpack: tuple[Ingredient, ...] = ()
    amulets: tuple[Spirit, ...] = ()
    owls: tuple[int, ...] = ()
    offer: tuple[Ingredient, ...] = ()
    """What the card just drawn still lets this seat choose from."""
    may_complete: bool = False
    swaps: int = 0
    """In this turn."""

    @property
    def in_the_forest(self) -> bool:
        """Whether it has drawn a card and has yet to finish with it."""
        return self.may_complete or bool(self.offer)

    @property
    def is_human(self) -> bool:
        return self.player is Player.HUMAN


FLIP_COST = 1
_LATE_PENALTY = 2


class Hourglass(Struct, frozen=True):
    """Times are milliseconds of play, which stands still in a pause."""

    capacity: int
    runs_out_at: int

    def left(self, at: int) -> int:
        return min(self.capacity, max(0, self.runs_out_at - at))

    def penalty(self, at: int) -> int:
        """The drops owed for a card with the hourglass on its back. Whoever pays them flips the glass."""
        return 0 if self.left(at) else _LATE_PENALTY

    def flipped(self, at: int) -> "Hourglass":
        """Only the sand that has run can run again."""
        return Hourglass(self.capacity, at + self.capacity - self.left(at))


class PeekKind(StrEnum):
    GLIMPSE = "glimpse"
    WHISPER = "whisper"
    LANTERN = "lantern"
    AMULETS = "amulets"


_PEEK_SECONDS = {PeekKind.GLIMPSE: 2, PeekKind.WHISPER: 3, PeekKind.LANTERN: 3, PeekKind.AMULETS: 8}


class Peek(Struct, frozen=True, omit_defaults=True):
    """Something covered shows for a moment: until `LookAway`, or the next move."""

    kind: PeekKind
    holder: int | None = None
    tilt: Tilt | None = None

    @property
    def seconds(self) -> int | None:
        """None for a glimpse from no fixed angle: the helpers look for as long as they like."""
        return None if self.kind is PeekKind.GLIMPSE and self.tilt is None else _PEEK_SECONDS[self.kind]


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Cards are named by their place in `setup.cards`, and seats by theirs in `seats`, clockwise."""

    setup: Setup
    seed: int
    seats: tuple[Seat, ...]
    turn: int | None
    """None when all play at the same time."""
    drops: int
    done_by: tuple[int | None, ...]
    """For each task, the seat that completed it."""
    claims: tuple[TaskClaim, ...] = ()
    discard: tuple[int, ...] = ()
    path_found: int = 0
    path_reversed: bool = False
    path_cards: tuple[int, ...] = ()
    face_down: tuple[Spirit, ...] = ()
    silent: bool = False
    perks_used: tuple[Perk, ...] = ()
    peek: Peek | None = None
    clock: int = 0
    hourglass: Hourglass | None = None
    outcome: Outcome | None = None

    @property
    def perks_left(self) -> tuple[Perk, ...]:
        return tuple([p for p in self.setup.perks if p is not Perk.SPARE_DROP and p not in self.perks_used])

    @property
    def cards_left(self) -> int:
        return sum([len(seat.box.cards) for seat in self.seats])

    @property
    def may_talk(self) -> bool:
        return not self.silent or (self.peek is not None and self.peek.kind is PeekKind.WHISPER)

    def supply(self, ingredient: Ingredient) -> int:
        taken = self.setup.ingredient_path[: self.path_found].count(ingredient)
        for seat in self.seats:
            taken += seat.backpack.count(ingredient)
        for task, done_by in zip(self.setup.tasks, self.done_by, strict=True):
            if done_by is not None:
                taken += task.ingredients.count(ingredient)
        return TILES_PER_KIND - taken

    def tasks_fitting(self, backpack: tuple[Ingredient, ...]) -> tuple[int, ...]:
        """The open tasks that these tiles would pay for in full."""
        return tuple(
            number
            for number, task in enumerate(self.setup.tasks)
            if self.done_by[number] is None and task.fits(backpack)
        )
