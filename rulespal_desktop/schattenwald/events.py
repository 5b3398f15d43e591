"""What an action caused, in order: for the table to animate and the log to tell. None names a hidden card."""

from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.setup import Card, Task
from rulespal_desktop.schattenwald.state import Note, Outcome, Peek


class Debt(StrEnum):
    """Why drops go to the X field."""

    SPIRIT = "spirit"
    SAND_RAN_OUT = "sand-ran-out"
    FLIP = "flip"
    WHISPER = "whisper"
    SWAP = "swap"


class StoodStill(Struct, frozen=True):
    seat: int


class TurnBegan(Struct, frozen=True):
    seat: int


class Swapped(Struct, frozen=True):
    seat: int
    other: int
    new_view: bool
    """Whether somebody now sees a card as they could not before."""


class CardDrawn(Struct, frozen=True):
    seat: int
    card: Card
    scene: Scene


class WardedOff(Struct, frozen=True):
    seat: int
    spirit: Spirit


class Startled(Struct, frozen=True):
    """A spirit was drawn without its amulet."""

    seat: int
    spirit: Spirit


class SandChecked(Struct, frozen=True):
    running: bool


class HourglassFlipped(Struct, frozen=True):
    seat: int | None
    """None when it is restarted after a penalty."""


class DropsLost(Struct, frozen=True):
    count: int
    debt: Debt


class OwlKept(Struct, frozen=True):
    seat: int


class OwlMissed(Struct, frozen=True):
    """An owl was called where none sat."""

    seat: int


class IngredientLaid(Struct, frozen=True):
    seat: int
    ingredient: Ingredient
    step: int


class SpiritLaid(Struct, frozen=True):
    seat: int
    spirit: Spirit
    step: int
    """Its place in the path as printed, from whichever end the path is walked."""


class Collected(Struct, frozen=True):
    seat: int
    ingredient: Ingredient


class Declined(Struct, frozen=True):
    """The seat left the card's ingredients, or a task that it could have completed."""

    seat: int
    task_skipped: bool


class TaskCompleted(Struct, frozen=True):
    seat: int
    number: int
    task: Task


class TileSent(Struct, frozen=True):
    seat: int
    other: int
    ingredient: Ingredient


class Pinned(Struct, frozen=True):
    seat: int
    holder: int
    notes: tuple[Note, ...]


class Claimed(Struct, frozen=True):
    seat: int
    number: int
    task: Task
    owner: int | None


class PeekBegan(Struct, frozen=True):
    seat: int
    peek: Peek


class PeekEnded(Struct, frozen=True):
    peek: Peek


class SilenceFell(Struct, frozen=True):
    pass


class ChapterEnded(Struct, frozen=True):
    outcome: Outcome


Event = (
    StoodStill
    | TurnBegan
    | Swapped
    | CardDrawn
    | WardedOff
    | Startled
    | SandChecked
    | HourglassFlipped
    | DropsLost
    | OwlKept
    | OwlMissed
    | IngredientLaid
    | SpiritLaid
    | Collected
    | Declined
    | TaskCompleted
    | TileSent
    | Pinned
    | Claimed
    | PeekBegan
    | PeekEnded
    | SilenceFell
    | ChapterEnded
)
