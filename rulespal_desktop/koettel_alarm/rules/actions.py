"""Everything that can change a game: what players do, and what the physics finds."""

from msgspec import Struct

from rulespal_desktop.koettel_alarm.pieces import Corner, Count, Dropping, Figure, Seat


class _Action(Struct, frozen=True, kw_only=True, tag_field="action", omit_defaults=True):
    """`at`: milliseconds of play since the round began."""

    at: Count = 0


class Roll(_Action, frozen=True, tag="roll"):
    seat: Seat


class Lift(_Action, frozen=True, tag="lift"):
    seat: Seat
    dropping: Dropping


class Fall(_Action, frozen=True, tag="fall"):
    """All that left the meadow in one step of the physics, after a stroke by `seat`."""

    seat: Seat
    sunk: tuple[Dropping, ...] = ()
    off_edge: tuple[Dropping, ...] = ()


class Knock(_Action, frozen=True, tag="knock"):
    """A stroke by `seat` has pushed a figure out of its slot."""

    seat: Seat
    figure: Figure
    toppled: bool = False


class StandUp(_Action, frozen=True, tag="stand-up"):
    seat: Seat
    figure: Figure


class PutInCorner(_Action, frozen=True, tag="put-in-corner"):
    seat: Seat
    dropping: Dropping
    corner: Corner


class PutInHole(_Action, frozen=True, tag="put-in-hole"):
    seat: Seat
    dropping: Dropping


class PassFork(_Action, frozen=True, tag="pass-fork"):
    """The sweeper's time is up, or the round opens. Not in the printed game."""


class Drop(_Action, frozen=True, tag="drop"):
    """A sheep leaves a dropping."""

    sheep: Count


class NextRound(_Action, frozen=True, tag="next-round"):
    pass


Action = Roll | Lift | Fall | Knock | StandUp | PutInCorner | PutInHole | PassFork | Drop | NextRound
