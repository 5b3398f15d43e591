"""A game at one moment, as far as the rules care. Where exactly the pieces lie is the `Layout`'s business."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rulespal_desktop.koettel_alarm import pieces


class Place(StrEnum):
    MEADOW = "meadow"
    HOLE = "hole"
    KEPT = "kept"
    OFF = "off"


class Phase(StrEnum):
    PLAYING = "playing"
    SCORED = "scored"
    OVER = "over"


class Setup(Struct, frozen=True):
    """What the players agree on. `colours` has one entry a seat, clockwise."""

    colours: Annotated[tuple[pieces.Colour, ...], Meta(min_length=1, max_length=pieces.MAX_SEATS)]
    seed: int = 0
    starter: pieces.Seat = 0
    lying: bool = False
    tie_break: bool = False

    def __post_init__(self) -> None:
        if len(set(self.colours)) != len(self.colours):
            raise ValueError("two seats have the same colour")
        if self.starter >= len(self.colours):
            raise ValueError("nobody sits at the starting seat")


class Tally(Struct, frozen=True):
    """How one seat has swept in this game. It counts for personal records, never for tokens."""

    sunk: pieces.Count = 0
    mishaps: pieces.Count = 0
    fork_ms: pieces.Count = 0
    best_sweep: pieces.Count = 0


class Sweep(Struct, frozen=True):
    seat: pieces.Seat
    since: pieces.Count = 0
    sunk: pieces.Count = 0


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
        if not 1 <= self.round <= pieces.ROUNDS or (self.phase is Phase.OVER) != (
            len(self.results) == pieces.ROUNDS
        ):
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
    def knocked(self) -> tuple[pieces.Figure, ...]:
        return self.shifted + self.toppled

    @property
    def off_edge(self) -> tuple[pieces.Dropping, ...]:
        return tuple(dropping for dropping, place in enumerate(self.places) if place is Place.OFF)

    @property
    def halted(self) -> bool:
        """Whether a mishap has to be put right before the fork pushes anything."""
        return bool(self.shifted or self.toppled) or Place.OFF in self.places

    def owner(self, dropping: pieces.Dropping) -> pieces.Seat | None:
        colours, colour = self.setup.colours, pieces.colour_of(dropping)
        return colours.index(colour) if colour in colours else None

    def at(self, place: Place, seat: pieces.Seat) -> tuple[pieces.Dropping, ...]:
        own = pieces.droppings_of(self.setup.colours[seat])
        return tuple(dropping for dropping in own if self.places[dropping] is place)

    def on_meadow(self, seat: pieces.Seat) -> tuple[pieces.Dropping, ...]:
        return self.at(Place.MEADOW, seat)

    def left(self, seat: pieces.Seat) -> int:
        """How many the seat still has to get rid of. Over the edge is not rid of."""
        return len(self.on_meadow(seat)) + len(self.at(Place.OFF, seat))


def opening(setup: Setup) -> State:
    return State(setup, roller=setup.starter, tallies=(Tally(),) * len(setup.colours))
