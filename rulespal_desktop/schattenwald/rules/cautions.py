"""Moves that are allowed but probably a slip, so that the table asks first."""

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Action, Draw, FlipHourglass, Glimpse, StandStill, Swap
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.view import View


def caution_for(view: View, action: Action, now: int) -> Phrase | None:
    """Goes by the view alone, so it gives no hidden card away."""
    moves_on = isinstance(action, Draw | Swap | StandStill | Glimpse)
    if moves_on and view.tasks_at_stake:
        return translate(
            "Caution",
            "Wait! You could complete a task first. Otherwise it has to wait until you collect again.",
        )
    if moves_on and _is_offered_a_wish(view):
        return translate("Caution", "Wait! The open card has something that an animal needs.")
    glass = view.hourglass
    if isinstance(action, FlipHourglass) and glass and glass.flipped(now).left(now) < glass.left(now):
        return translate("Caution", "Most of the sand is still on top. Turning it now leaves you less time.")
    if isinstance(action, Swap) and view.seats[action.seat].swap_cost:
        return translate("Caution", "A second swap counts as speaking and costs a drop.")
    return None


def _is_offered_a_wish(view: View) -> bool:
    offered = {tile for seat in view.seats if seat.player is Player.HUMAN for tile in seat.offer}
    waiting = (task for task, helper in zip(view.tasks, view.done_by, strict=True) if helper is None)
    return any(offered.intersection(task.ingredients) for task in waiting)
