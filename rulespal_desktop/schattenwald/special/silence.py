"""Speaking Forbidden. One person cannot keep secrets from themselves, so the other seats are covered."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Action, Claim, Draw, Pin
from rulespal_desktop.schattenwald.events import SilenceFell
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene, Sight
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import State

_FREE_SWAPS = 1


class SpeakingForbidden(Rule):
    def after_draw(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> None:
        if not step.state.silent:
            seats = tuple(replace(seat, box=replace(seat.box, reports=())) for seat in step.state.seats)
            step.change(silent=True, seats=seats)
            step.tell(SilenceFell())

    def refusal(self, state: State, action: Action) -> Reason | None:
        return Reason.SILENCE if isinstance(action, Pin | Claim) and not state.may_talk else None

    def swap_cost(self, state: State, seat: int) -> int:
        return int(state.silent and state.seats[seat].swaps >= _FREE_SWAPS)

    def covers(self, state: State, viewer: int, seat: int) -> bool:
        return not state.may_talk and seat != _seat_in_hand(state, viewer)

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        return None if self.covers(state, viewer, holder) else usual


def _seat_in_hand(state: State, viewer: int) -> int:
    """A companion's own seat. A person is one seat too: the next of theirs to play."""
    if state.turn is None or not state.seats[viewer].is_human:
        return viewer
    count = len(state.seats)
    clockwise = ((state.turn + ahead) % count for ahead in range(count))
    return next(seat for seat in clockwise if state.seats[seat].is_human)
