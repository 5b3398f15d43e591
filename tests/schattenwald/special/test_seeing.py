from itertools import product

from support.positions import card, play, position, refusal

from rulespal_desktop.schattenwald.actions import (
    Draw,
    Glimpse,
    LookAway,
    Pin,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.looking import look, scene_for, sight_of
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.scene import Sight
from rulespal_desktop.schattenwald.sight import (
    GLIMPSE_TILTS,
    SEAT_TILTS,
    STRAIGHT,
    Tilt,
)
from rulespal_desktop.schattenwald.view import view


def test_fog_and_the_dense_forest_lie_over_every_box_and_are_never_drawn():
    state = play(position("honey, cone", "berry", rules="fog dense-forest"), Draw(0))
    assert sight_of(state, 0, 0) == sight_of(state, 0, 1) == Sight(fog=True, dim=True)


def test_a_stiff_neck_cannot_tilt_but_a_swap_buys_a_second_view():
    state = position("honey berry ghost", "cone", rules="neck-stiffening")
    assert look(state, 0, Tilt(-1, 0)) == look(state, 0, Tilt(1, 1))
    swapped = play(state, Swap(0, 1))
    assert [seat.box.sight.fixed_tilt for seat in view(swapped, 0).seats] == [*SEAT_TILTS[:2]]
    assert look(swapped, 1, STRAIGHT) != look(state, 0, STRAIGHT)


def test_with_closed_eyes_only_the_others_see_a_box_and_only_in_a_glimpse():
    state = position("honey", "berry", "cone", rules="eyes-closed", players="human careful careful")
    assert not any(sight_of(state, viewer, holder) for viewer, holder in product(range(3), repeat=2))
    state = play(state, Glimpse(0))
    helper = Sight(fixed_tilt=GLIMPSE_TILTS[0])
    assert [sight_of(state, viewer, 0) for viewer in range(3)] == [None, helper, helper]
    assert sight_of(play(state, Pin(1, 0, ())), 2, 0) == helper
    assert sight_of(play(state, LookAway()), 1, 0) is None


def test_a_card_has_three_glimpses_which_no_swap_or_pass_renews():
    state, tilts = position("honey, cone", "berry", rules="eyes-closed"), []
    for _ in range(3):
        state = play(state, Glimpse(0))
        tilts.append(view(state, 0).seats[0].box.sight.fixed_tilt)
    assert tilts == [*GLIMPSE_TILTS]
    state = play(state, Swap(0, 1), StandStill(0))
    assert refusal(state, Glimpse(1)) is Reason.NO_GLIMPSE_LEFT
    assert view(play(state, Draw(1)), 0).seats[1].box.glimpses_left == 3


def test_the_person_may_take_a_glimpse_for_a_companion():
    state = position("honey", "berry", rules="eyes-closed", players="careful human")
    assert Glimpse(0) in view(state, 1).actions
    assert scene_for(play(state, Glimpse(0)), 1, 0).card == card("honey")


def test_closed_eyes_and_stiff_necks_leave_two_glimpses_from_the_seats_own_angles():
    state = play(position("honey", "berry", rules="eyes-closed neck-stiffening"), Glimpse(0), Glimpse(0))
    assert sight_of(state, 1, 0).fixed_tilt == SEAT_TILTS[1]
    assert refusal(state, Glimpse(0)) is Reason.NO_GLIMPSE_LEFT
