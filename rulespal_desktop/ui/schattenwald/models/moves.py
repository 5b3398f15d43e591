"""What it means to carry a piece to a place. Whether that is allowed is for the rules to say."""

from dataclasses import dataclass

from rulespal_desktop.schattenwald.actions import Action, Claim, Collect, Complete, Draw, SendTile, Swap
from rulespal_desktop.schattenwald.pieces import Ingredient, Player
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
class CardIn:
    """The foremost card in the box of `seat`, with the point at which the person has found an owl on it."""

    seat: int
    owl_at: tuple[float, float] | None = None


@dataclass(frozen=True)
class PathTile:
    """What the open card gives to the path."""

    step: int


@dataclass(frozen=True)
class Figure:
    """A seat's portrait, which claims the task that it is put on."""

    seat: int


@dataclass(frozen=True)
class StepAt:
    number: int


@dataclass(frozen=True)
class SeatAt:
    seat: int


@dataclass(frozen=True)
class TaskAt:
    number: int


Load = Offered | Packed | BoxAt | CardIn | PathTile | Figure
Place = SeatAt | TaskAt | StepAt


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
            return exchanging(view, seat, other)
        case Figure(seat), TaskAt(number):
            return (Claim(view.seat, number, seat),)
        case CardIn(), SeatAt(taker):
            return handing(view, load, taker)
    return ()


def drawing(view: View, card: CardIn, taker: int) -> tuple[Action, ...]:
    """`taker` fetches the box, if it is another's, and draws. The rules add the stand-stills."""
    draw = Draw(taker, card.owl_at, view.seats[card.seat].box.face)
    return (draw,) if taker == card.seat else (Swap(taker, card.seat), draw)


def handing(view: View, card: CardIn, taker: int) -> tuple[Action, ...]:
    """The card for `taker`. A seat whose turn cannot be reached from here gets the box, to draw later."""
    if view.seats[taker].owls >= view.owls_per_seat:
        card = CardIn(card.seat)
    if (Draw(taker) if taker == card.seat else Swap(taker, card.seat)) in view.actions:
        return drawing(view, card, taker)
    return () if taker == card.seat else exchanging(view, card.seat, taker)


def next_claim(view: View, task: int) -> Claim:
    """The viewer's seat first, then round the table, and then nobody."""
    owner = view.claims[task]
    following = view.seat if owner is None else (owner + 1) % len(view.seats)
    return Claim(view.seat, task, None if owner is not None and following == view.seat else following)


def exchanging(view: View, one: int, other: int) -> tuple[Action, ...]:
    """Two seats change boxes, and the seat on turn does the carrying: nobody loses a turn by it."""
    own = (seat for seat in (one, other) if view.seats[seat].player is Player.HUMAN)
    actor = next(own, view.seat) if view.turn is None else view.turn
    if actor in (one, other):
        return (Swap(actor, other if actor == one else one),)
    return Swap(actor, one), Swap(actor, other), Swap(actor, one)


def carried_with(load: Packed, view: View) -> tuple[Ingredient, ...]:
    """One drag carries the whole set for a task."""
    fitting = (view.tasks[number].ingredients for number in view.seats[load.seat].fitting_tasks)
    return next((tiles for tiles in fitting if load.ingredient in tiles), (load.ingredient,))


def likeliest(load: Load) -> type[Place]:
    """The backpack for a tile from the card, a task for one from there."""
    return TaskAt if isinstance(load, Packed | Figure) else StepAt if isinstance(load, PathTile) else SeatAt
