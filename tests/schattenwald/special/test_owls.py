import pytest
from support.positions import owl_call, play, position, tiles

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
)
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
)
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import OwlCall, view


def call(state, *seats):
    for seat in seats:
        state = play(state, owl_call(state, seat))
    return state


def three_seats(first, rules="", **more):
    return position(
        first, "honey owl", "honey owl, cone", rules=f"owls {rules}", **{"tasks": [], "drops": 3} | more
    )


def test_a_called_owl_is_kept_and_gives_no_ingredient():
    state = call(three_seats("honey owl"), 0)
    assert (state.seats[0].owls, state.discard, state.seats[0].offer, state.turn) == ((0,), (), (), 1)


def test_the_chapter_is_won_when_every_seat_has_an_owl():
    state = call(three_seats("honey owl"), 0, 1)
    assert (state.outcome, call(state, 2).outcome) == (None, Outcome.WON)


def test_two_seats_need_two_owls_each():
    state = call(position("honey owl," * 2, "honey owl," * 2, tasks=[], rules="owls"), 0, 1, 0)
    assert (state.outcome, call(state, 1).outcome) == (None, Outcome.WON)


def test_owls_come_on_top_of_the_tasks():
    state = call(three_seats("honey owl", tasks=["cone"]), 0, 1, 2)
    assert state.outcome is None
    assert play(state, Draw(2), Collect(2, Ingredient.CONE), Complete(2, 0)).outcome is Outcome.WON


@pytest.mark.parametrize("point", [None, (0.0, 0.0)])
def test_without_a_call_or_with_a_false_one_it_is_a_normal_draw(point):
    state, happened = apply(three_seats("honey owl"), Draw(0, point))
    assert (state.seats[0].owls, state.seats[0].offer, state.drops) == ((), tiles("honey"), 3)
    assert (events.OwlMissed(0) in happened) == (point is not None)


def test_a_surplus_owl_is_a_normal_card():
    state = call(three_seats("honey owl, berry owl"), 0, 0)
    assert (len(state.seats[0].owls), state.seats[0].offer) == (1, tiles("berry"))


def test_a_spirit_without_its_amulet_forfeits_the_owl():
    state = call(three_seats("honey owl ghost"), 0)
    assert (state.seats[0].owls, state.drops) == ((), 2)


def test_one_card_serves_the_owls_or_the_path_but_not_both():
    state = three_seats("honey owl", "ingredient-path", ingredient_path=tiles("honey"))
    called, uncalled = call(state, 0), play(state, Draw(0))
    assert (len(called.seats[0].owls), called.path_found) == (1, 0)
    assert (len(uncalled.seats[0].owls), uncalled.path_found, uncalled.outcome) == (0, 1, None)


def test_calling_an_owl_does_not_break_the_silence():
    assert call(three_seats("honey owl", "speaking-forbidden"), 0, 1).drops == 3


def test_with_closed_eyes_the_call_need_not_point():
    state = three_seats("honey owl", "eyes-closed")
    assert view(state, 0).owl_call is OwlCall.BLIND
    assert play(state, Draw(0, (0.0, 0.0))).seats[0].owls == (0,)
