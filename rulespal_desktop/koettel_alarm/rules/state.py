"""A game at one moment, as far as the rules care. Where exactly the pieces lie is the `Layout`'s business."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

from rulespal_desktop.koettel_alarm import pieces


class Place(StrEnum):
    MEADOW = "meadow"
    HOLE = "hole"
    KEPT = "kept"
    OFF = "off"
    # Not yet dropped, and not used on this meadow.
    SHEEP = "sheep"
    BOX = "box"


class Phase(StrEnum):
    PLAYING = "playing"
    SCORED = "scored"
    OVER = "over"


class Mode(StrEnum):
    """Only `CLASSIC` is the printed game. In the others the fork goes round the table."""

    CLASSIC = "classic"
    LONG_TURNS = "long-turns"
    TRAIL = "trail"


class Assists(Struct, frozen=True):
    wide_fork: bool = False
    long_turns: bool = False
    steady_figures: bool = False


ALL_ASSISTS: Final = Assists(wide_fork=True, long_turns=True, steady_figures=True)
# The beat to get ready, when the fork is passed on.
READY_MS: Final = 1000


class Setup(Struct, frozen=True):
    """What the players agree on. `colours` and `assists` go by seat, clockwise.

    `laid` droppings lie there at the start, and sheep may add `spare` more. Both take the colours in turn.
    """

    colours: Annotated[tuple[pieces.Colour, ...], Meta(min_length=1, max_length=pieces.MAX_SEATS)]
    seed: int = 0
    starter: pieces.Seat = 0
    lying: bool = False
    tie_break: bool = False
    mode: Mode = Mode.CLASSIC
    meadow: pieces.MeadowNumber = 0
    assists: tuple[Assists, ...] = ()
    laid: Annotated[int, Meta(ge=len(pieces.COLOURS), le=pieces.DROPPINGS)] = pieces.DROPPINGS
    spare: pieces.Count = 0

    def __post_init__(self) -> None:
        if len(set(self.colours)) != len(self.colours):
            raise ValueError("two seats have the same colour")
        if self.starter >= len(self.colours):
            raise ValueError("nobody sits at the starting seat")
        if self.mode is Mode.TRAIL and not self.meadow:
            raise ValueError("the printed board is not on the trail")

    @property
    def rounds(self) -> int:
        return 1 if self.mode is Mode.TRAIL else pieces.ROUNDS

    def assists_of(self, seat: pieces.Seat) -> Assists:
        return self.assists[seat] if seat < len(self.assists) else Assists()


class Tally(Struct, frozen=True):
    """How one seat has swept in this game. It counts for personal records, never for tokens."""

    sunk: pieces.Count = 0
    mishaps: pieces.Count = 0
    fork_ms: pieces.Count = 0
    best_sweep: pieces.Count = 0


class Sweep(Struct, frozen=True):
    """`called`: in Long turns, somebody has rolled the pitchfork since it began."""

    seat: pieces.Seat
    since: pieces.Count = 0
    sunk: pieces.Count = 0
    called: bool = False


class State(Struct, frozen=True):
    """`lifting`: the roller has rolled their own colour and still has to pick a dropping.

    `results` has one entry for each scored round: how many droppings each seat had left.
    """

    setup: Setup
    roller: pieces.Seat
    tallies: tuple[Tally, ...]
    phase: Phase = Phase.PLAYING
    places: tuple[Place, ...] = (Place.MEADOW,) * pieces.DROPPINGS
    rolls: pieces.Count = 0
    lifting: bool = False
    sweep: Sweep | None = None
    shifted: tuple[pieces.Figure, ...] = ()
    toppled: tuple[pieces.Figure, ...] = ()
    results: tuple[tuple[pieces.Count, ...], ...] = ()

    def __post_init__(self) -> None:
        seats = len(self.seats)
        if len(self.places) != pieces.DROPPINGS:
            raise ValueError(f"a game has {pieces.DROPPINGS} droppings")
        if max(self.roller, self.sweeper or 0) >= seats or any(
            len(row) != seats for row in (self.tallies, *self.results)
        ):
            raise ValueError("the seats do not add up")
        rounds = self.setup.rounds
        if not 1 <= self.round <= rounds or (self.phase is Phase.OVER) != (len(self.results) == rounds):
            raise ValueError("the rounds do not add up")
        if self.sweep is None and self.halted:
            raise ValueError("a mishap without a sweeper")
        if self.lifting and not self.on_meadow(self.roller):
            raise ValueError("no dropping is left to lift")

    @property
    def seats(self) -> range:
        return range(len(self.setup.colours))

    @property
    def round(self) -> int:
        return len(self.results) + (self.phase is Phase.PLAYING)

    @property
    def sweeper(self) -> pieces.Seat | None:
        return None if self.sweep is None else self.sweep.seat

    @property
    def next_sweeper(self) -> pieces.Seat:
        """Where the fork goes round the table."""
        return self.roller if self.sweep is None else (self.sweep.seat + 1) % len(self.seats)

    @property
    def knocked(self) -> tuple[pieces.Figure, ...]:
        return self.shifted + self.toppled

    @property
    def off_edge(self) -> tuple[pieces.Dropping, ...]:
        return tuple(dropping for dropping, place in enumerate(self.places) if place is Place.OFF)

    @property
    def halted(self) -> bool:
        """Whether a mishap has to be put right before the fork pushes anything."""
        return bool(self.shifted or self.toppled) or Place.OFF in self.places

    def is_own(self, dropping: pieces.Dropping, seat: pieces.Seat) -> bool:
        return dropping in self._own(seat)

    def at(self, place: Place, seat: pieces.Seat) -> tuple[pieces.Dropping, ...]:
        return tuple(dropping for dropping in self._own(seat) if self.places[dropping] is place)

    def on_meadow(self, seat: pieces.Seat) -> tuple[pieces.Dropping, ...]:
        return self.at(Place.MEADOW, seat)

    def left(self, seat: pieces.Seat) -> int:
        """How many the seat still has to get rid of. Over the edge is not rid of."""
        return len(self.on_meadow(seat)) + len(self.at(Place.OFF, seat))

    def _own(self, seat: pieces.Seat) -> range:
        """On the trail every dropping is everybody's."""
        if self.setup.mode is Mode.TRAIL:
            return range(pieces.DROPPINGS)
        return pieces.droppings_of(self.setup.colours[seat])


def opening(setup: Setup) -> State:
    def place(dropping: pieces.Dropping) -> Place:
        rank = pieces.IN_TURN.index(dropping)
        return (
            Place.MEADOW
            if rank < setup.laid
            else Place.SHEEP
            if rank < setup.laid + setup.spare
            else Place.BOX
        )

    return State(
        setup,
        roller=setup.starter,
        tallies=(Tally(),) * len(setup.colours),
        places=tuple(map(place, range(pieces.DROPPINGS))),
        sweep=Sweep(setup.starter) if setup.mode is Mode.TRAIL else None,
    )
