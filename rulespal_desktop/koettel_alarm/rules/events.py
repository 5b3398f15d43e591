"""What an action brought about, for the meadow to follow and the window to show."""

from msgspec import Struct

from rulespal_desktop.koettel_alarm.pieces import Corner, Dropping, Face, Figure, Seat


class Rolled(Struct, frozen=True):
    seat: Seat
    face: Face


class Alarm(Struct, frozen=True):
    """`seat` shouts and gets the fork."""

    seat: Seat


class Dropped(Struct, frozen=True):
    sheep: int
    dropping: Dropping


class Lifted(Struct, frozen=True):
    seat: Seat
    dropping: Dropping


class Sunk(Struct, frozen=True):
    seat: Seat
    dropping: Dropping


class FellOff(Struct, frozen=True):
    seat: Seat
    dropping: Dropping


class Knocked(Struct, frozen=True):
    seat: Seat
    figure: Figure
    toppled: bool


class StoodUp(Struct, frozen=True):
    figure: Figure


class Cornered(Struct, frozen=True):
    """`corner` is None where nobody chose: the nearest one serves."""

    dropping: Dropping
    corner: Corner | None


class Holed(Struct, frozen=True):
    """A dropping from beyond the edge is put in the hole."""

    dropping: Dropping


class Scored(Struct, frozen=True):
    round: int
    left: tuple[int, ...]


class Won(Struct, frozen=True):
    seats: tuple[Seat, ...]


class RoundBegan(Struct, frozen=True):
    round: int


Event = (
    Rolled
    | Alarm
    | Dropped
    | Lifted
    | Sunk
    | FellOff
    | Knocked
    | StoodUp
    | Cornered
    | Holed
    | Scored
    | Won
    | RoundBegan
)
