"""The four rules that make it harder to see."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.sight import GLIMPSE_TILTS, SEAT_TILTS
from rulespal_desktop.schattenwald.special.hooks import Loading, Rule, Views
from rulespal_desktop.schattenwald.state import PeekKind, State

_GLIMPSES_WITH_STIFF_NECKS = 2


class Fog(Rule):
    """The sheet fills the front compartment."""

    def loading(self, usual: Loading) -> Loading:
        return 0, 3

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        return usual and replace(usual, fog=True)


class DenseForest(Rule):
    def loading(self, usual: Loading) -> Loading:
        return 0, 0

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        return usual and replace(usual, dim=True)


class NeckStiffening(Rule):
    """Each seat has one angle, so a swap buys a second view."""

    def views(self, setup: Setup, usual: Views) -> Views:
        return SEAT_TILTS[: setup.seats]

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        return usual and replace(usual, fixed_tilt=SEAT_TILTS[holder])


def helpers_look_freely(state: State) -> bool:
    """Several people can play Eyes Closed as printed: one looks away, and the others take their time."""
    setup = state.setup
    several = setup.strict_turns and sum(seat.is_human for seat in state.seats) > 1
    return (
        several and SpecialRule.EYES_CLOSED in setup.rules and SpecialRule.NECK_STIFFENING not in setup.rules
    )


class EyesClosed(Rule):
    """A box shows only in a glimpse, one for each view, and never to its holder."""

    def views(self, setup: Setup, usual: Views) -> Views:
        return GLIMPSE_TILTS if usual is None else usual[:_GLIMPSES_WITH_STIFF_NECKS]

    def sight(self, state: State, viewer: int, holder: int, usual: Sight | None) -> Sight | None:
        peek = state.peek
        if not (peek and peek.kind is PeekKind.GLIMPSE and peek.holder == holder):
            return None
        # A person who also plays another seat watches from there.
        helps = viewer != holder or (
            state.seats[viewer].is_human and sum(seat.is_human for seat in state.seats) > 1
        )
        return Sight(fixed_tilt=peek.tilt) if helps else None
