"""Everything that can be done at the table. Saves store these as they are."""

from msgspec import Struct

from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.state import Note


class _Action(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="action"):
    at: int = 0
    """Milliseconds of play. The clock never runs backwards, so 0 means that no time has passed."""


class StandStill(_Action, frozen=True, tag="stand-still"):
    seat: int


class Swap(_Action, frozen=True, tag="swap"):
    seat: int
    other: int


class Draw(_Action, frozen=True, tag="draw"):
    seat: int
    owl_at: tuple[float, float] | None = None
    """An owl call: the point of the card where the seat sees one."""
    face: int | None = None
    """The card that was meant. If another has taken its place meanwhile, nothing is drawn."""


class Collect(_Action, frozen=True, tag="collect"):
    seat: int
    ingredient: Ingredient


class Complete(_Action, frozen=True, tag="complete"):
    seat: int
    task: int


class EndTurn(_Action, frozen=True, tag="end-turn"):
    """Do without the ingredient or the task that the drawn card still offers."""

    seat: int


class Pin(_Action, frozen=True, tag="pin"):
    """Replace what `seat` has said of the card in `holder`'s box. All human seats share one set of pins."""

    seat: int
    holder: int
    notes: tuple[Note, ...]


class Claim(_Action, frozen=True, tag="claim"):
    """`seat` says who is to gather a task. That binds nobody but the companions."""

    seat: int
    task: int
    owner: int | None
    """None leaves the task to anybody again."""


class FlipHourglass(_Action, frozen=True, tag="flip-hourglass"):
    seat: int


class Glimpse(_Action, frozen=True, tag="glimpse"):
    """Under Eyes Closed: `seat` shows its box to all the others."""

    seat: int


class Whisper(_Action, frozen=True, tag="whisper"):
    seat: int


class UseLantern(_Action, frozen=True, tag="use-lantern"):
    seat: int
    holder: int


class SendTile(_Action, frozen=True, tag="send-tile"):
    """The snail mail."""

    seat: int
    other: int
    ingredient: Ingredient


class LookAway(_Action, frozen=True, tag="look-away"):
    """A peek's time is up."""


class Tick(_Action, frozen=True, tag="tick"):
    """Only time has passed: this keeps the sand's level when a game is put away."""


class GiveUp(_Action, frozen=True, tag="give-up"):
    pass


class Concede(_Action, frozen=True, tag="concede"):
    """End a chapter that the open cards prove to be lost. Unlike giving up, this keeps the bonus."""


SeatAction = (
    StandStill
    | Swap
    | Draw
    | Collect
    | Complete
    | EndTurn
    | Pin
    | Claim
    | FlipHourglass
    | Glimpse
    | Whisper
    | UseLantern
    | SendTile
)
Action = SeatAction | LookAway | Tick | GiveUp | Concede
