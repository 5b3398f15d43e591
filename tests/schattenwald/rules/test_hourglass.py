from random import Random

import pytest
from support.positions import play, position, refusal, tiles

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Draw,
    FlipHourglass,
    StandStill,
    Tick,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.deal import shuffle
from rulespal_desktop.schattenwald.state import Outcome

MINUTE = 60_000
LATE = 4 * MINUTE


def sorcerers(first_card, drops):
    return position(first_card, "berry, cone", drops=drops, hourglass_seconds=180)


def sand(state):
    return state.hourglass.left(state.clock)


def test_an_hourglass_card_is_harmless_until_the_last_grain():
    assert play(sorcerers("honey hourglass", 3), Draw(0, at=3 * MINUTE - 1)).drops == 3
    assert play(sorcerers("honey hourglass", 3), Draw(0, at=3 * MINUTE)).drops == 1


def test_spent_sand_costs_nothing_by_itself():
    state = play(sorcerers("honey", 3), Tick(at=LATE), Draw(0))
    assert (state.drops, sand(state)) == (3, 0)


def test_being_late_costs_two_drops_restarts_the_glass_for_free_and_still_lets_you_collect():
    state = play(sorcerers("honey hourglass", 2), Draw(0, at=LATE))
    assert (state.drops, state.outcome, sand(state)) == (0, None, 3 * MINUTE)
    assert state.seats[0].offer == tiles("honey")


def test_being_late_and_missing_a_spirit_costs_three_drops_the_hourglass_first():
    state, happened = apply(sorcerers("honey ghost hourglass", 3), Draw(0, at=LATE))
    assert (state.drops, state.outcome, state.seats[0].offer, sand(state)) == (0, None, (), 3 * MINUTE)
    assert [event.count for event in happened if isinstance(event, events.DropsLost)] == [2, 1]


def test_owing_two_drops_with_one_left_loses_even_on_a_card_that_would_win():
    state = position(
        "honey hourglass",
        "berry",
        tasks=[],
        rules="ingredient-path",
        ingredient_path=tiles("honey"),
        drops=1,
        hourglass_seconds=180,
    )
    assert play(state, Draw(0, at=LATE)).outcome is Outcome.OUT_OF_DROPS


@pytest.mark.parametrize(("at", "left"), [(MINUTE, MINUTE), (170_000, 170_000), (LATE, 3 * MINUTE)])
def test_a_flip_costs_a_drop_and_gives_back_only_the_sand_that_has_run(at, left):
    state = play(sorcerers("honey", 3), FlipHourglass(1, at=at))
    assert (state.drops, sand(state), state.turn) == (2, left, 0)


def test_without_a_drop_the_glass_cannot_be_flipped():
    assert refusal(sorcerers("honey", 0), FlipHourglass(0)) is Reason.NO_DROP_TO_FLIP


def test_the_clock_never_runs_backwards():
    assert sand(play(sorcerers("honey", 3), Tick(at=MINUTE), StandStill(0, at=5))) == 2 * MINUTE


@pytest.mark.parametrize(("drops", "left"), [(3, 2), (0, 0)])
def test_playing_without_the_hourglass_costs_one_drop(drops, left):
    state = shuffle(sorcerers("honey", drops).setup.without_hourglass(), Random(1))
    assert (state.drops, state.hourglass) == (left, None)
    assert refusal(state, FlipHourglass(0)) is Reason.NO_HOURGLASS
