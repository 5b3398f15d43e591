"""The two ways to an undrawn card: `look` for companions and hints, `scene_for` for the box's painter."""

from typing import NamedTuple

from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.scene import Scene, Sight
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.sight import Spot, Tilt, visible_share
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.special.hooks import Views
from rulespal_desktop.schattenwald.special.seeing import helpers_look_freely
from rulespal_desktop.schattenwald.state import Box, PeekKind, State

_IN_HAND = Sight()
_BY_LANTERN = Sight(through_frames=False)


class Showing(NamedTuple):
    spot: Spot
    share: float


def sight_of(state: State, viewer: int, holder: int) -> Sight | None:
    """How `viewer` may look into the box of `holder`. A person has the eyes of all human seats."""
    seats, peek = state.seats, state.peek
    is_person = seats[viewer].is_human
    if is_person and peek and peek.kind is PeekKind.LANTERN and peek.holder == holder:
        return _BY_LANTERN
    sight = _IN_HAND if viewer == holder or (is_person and seats[holder].is_human) else None
    for rule in units(state.setup.rules):
        sight = rule.sight(state, viewer, holder, sight)
    return sight


def look(state: State, seat: int, tilt: Tilt, holder: int | None = None) -> tuple[Showing, ...]:
    """What shows to `seat` from this angle, in its own box or in that of `holder`.

    Where the angle is fixed, `tilt` changes nothing. A closed or empty box shows nothing.
    """
    holder = seat if holder is None else holder
    sight, box = sight_of(state, seat, holder), state.seats[holder].box
    if sight is None or not box.cards:
        return ()
    scene = scene_in(state, box)
    if not sight.through_frames:
        return tuple(Showing(spot, 1.0) for spot in scene.spots)
    tilt = sight.fixed_tilt or tilt
    shares = [(spot, visible_share(spot, scene.frames, scene.compartment, tilt)) for spot in scene.spots]
    return tuple([Showing(spot, share) for spot, share in shares if share])


def scene_for(state: State, viewer: int, holder: int) -> Scene | None:
    """The foremost card to paint in the box of `holder`; None if that is empty or closed to `viewer`."""
    box = state.seats[holder].box
    return scene_in(state, box) if box.cards and sight_of(state, viewer, holder) else None


def scene_in(state: State, box: Box, depth: int = 0) -> Scene:
    """A card's front with full knowledge: for the rules, the solver and the check of deals."""
    boxed = box.cards[depth]
    seed = state.seed * 10_000 + box.face - depth
    card = state.setup.cards[boxed.number]
    return Scene(card, box.frames, boxed.compartment, views_of(state.setup), seed, boxed.spots)


def views_of(setup: Setup) -> Views:
    views: Views = None
    for rule in units(setup.rules):
        views = rule.views(setup, views)
    return views


def glimpses_left(state: State, holder: int) -> int:
    """Where the helpers look freely, one look shows all, though they may have more."""
    box = state.seats[holder].box
    if SpecialRule.EYES_CLOSED not in state.setup.rules or not box.cards:
        return 0
    if helpers_look_freely(state):
        return int(not box.glimpses)
    return len(views_of(state.setup) or ()) - box.glimpses
