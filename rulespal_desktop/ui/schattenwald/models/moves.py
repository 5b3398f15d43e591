"""What it means to carry a piece to a place. Whether that is allowed is for the rules to say."""

from dataclasses import dataclass

from rulespal_desktop.schattenwald.actions import Action, Collect, Complete, SendTile, Swap
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.view import View


@dataclass(frozen=True)
class Offered:
    """A tile on the card that `seat` has drawn."""

    seat: int
    ingredient: Ingredient


@dataclass(frozen=True)
class Packed:
    seat: int
    ingredient: Ingredient


@dataclass(frozen=True)
class BoxAt:
    seat: int


@dataclass(frozen=True)
class SeatAt:
    seat: int


@dataclass(frozen=True)
class TaskAt:
    number: int


Load = Offered | Packed | BoxAt
Place = SeatAt | TaskAt


def actions_for(load: Load, place: Place, view: View) -> tuple[Action, ...]:
    """Nothing, if the piece only goes back or has no business there."""
    match load, place:
        case Offered(_, ingredient), SeatAt(seat):
            return (Collect(seat, ingredient),)
        case Offered(seat, ingredient), TaskAt(number) if ingredient in view.tasks[number].ingredients:
            return Collect(seat, ingredient), Complete(seat, number)
        case Packed(seat, _), TaskAt(number):
            return (Complete(seat, number),)
        case Packed(seat, ingredient), SeatAt(other) if other != seat:
            return (SendTile(seat, other, ingredient),)
        case BoxAt(seat), SeatAt(other) if other != seat:
            # Bringing a box to the seat whose turn it is must not cost that seat its turn.
            fetched = other == view.turn or Swap(seat, other) not in view.actions
            return (
                Swap(other, seat) if fetched and Swap(other, seat) in view.actions else Swap(seat, other),
            )
    return ()


def carried_with(load: Packed, view: View) -> tuple[Ingredient, ...]:
    """One drag carries the whole set for a task."""
    fitting = (view.tasks[number].ingredients for number in view.seats[load.seat].fitting_tasks)
    return next((tiles for tiles in fitting if load.ingredient in tiles), (load.ingredient,))


def likeliest(load: Load) -> type[Place]:
    """The backpack for a tile from the card, a task for one from there."""
    return TaskAt if isinstance(load, Packed) else SeatAt
