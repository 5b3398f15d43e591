"""What a move will cost, and which moves are allowed but probably a slip, so that the table asks first.

All goes by the view alone, so it gives no hidden card away.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import Action, Draw, FlipHourglass, Glimpse, StandStill, Swap
from rulespal_desktop.schattenwald.pieces import Ingredient, Player, Spirit
from rulespal_desktop.schattenwald.view import View


class Caution(Enum):
    TASK = translate(
        "Caution", "Wait! You could complete a task first. Otherwise it has to wait until you collect again."
    )
    TILE = translate("Caution", "Wait! The open card has something that an animal needs.")
    SAND = translate("Caution", "Most of the sand is still on top. Turning it now leaves you less time.")
    SWAP = translate("Caution", "A second swap counts as speaking and costs a drop.")
    SPIRIT = translate(
        "Caution", "Wait! A spirit was seen on this card. Without its amulet that costs a drop."
    )


class Price(NamedTuple):
    for_swaps: int = 0
    spirit: Spirit | None = None
    """One that the notes on the card are sure of."""
    warded: bool | None = None
    """None without a spirit, or if its amulet may be among those that lie face down."""

    @property
    def drops(self) -> int:
        return self.for_swaps + (self.warded is False)


def price_of(view: View, actions: Sequence[Action]) -> Price:
    """Of one seat's swaps, and of the draw that may follow them."""
    swaps = [action for action in actions if isinstance(action, Swap)]
    for_swaps = view.seats[swaps[0].seat].swap_cost + len(swaps) - 1 if swaps and view.silent else 0
    draw = next((action for action in actions if isinstance(action, Draw)), None)
    if draw is None:
        return Price(for_swaps)
    reports = view.seats[swaps[-1].other if swaps else draw.seat].box.reports
    seen = (note.what for report in reports for note in report.notes if note.sure)
    spirit = next((thing for thing in seen if isinstance(thing, Spirit)), None)
    amulets = view.seats[draw.seat].amulets
    unknown = spirit is None or (None in amulets and spirit not in amulets)
    return Price(for_swaps, spirit, None if unknown else spirit in amulets)


def caution_for(view: View, actions: Sequence[Action], now: int) -> Caution | None:
    first, glass, price = actions[0], view.hourglass, price_of(view, actions)
    if isinstance(first, FlipHourglass) and glass and glass.flipped(now).left(now) < glass.left(now):
        return Caution.SAND
    if isinstance(first, Draw | Swap | StandStill | Glimpse) and not view.strict_turns:
        if view.tasks_at_stake:
            return Caution.TASK
        if wish_on_offer(view):
            return Caution.TILE
    if price.for_swaps:
        return Caution.SWAP
    return Caution.SPIRIT if price.drops else None


def wish_on_offer(view: View) -> Ingredient | None:
    """A tile on a person's open card that an animal still needs."""
    offered = {tile for seat in view.seats if seat.player is Player.HUMAN for tile in seat.offer}
    waiting = (task for task, helper in zip(view.tasks, view.done_by, strict=True) if helper is None)
    return next((tile for task in waiting for tile in task.ingredients if tile in offered), None)
