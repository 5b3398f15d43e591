import pytest
from support.positions import play, position, refusal, spirits, tiles

from rulespal_desktop.schattenwald.actions import (
    Draw,
    LookAway,
    Pin,
    StandStill,
    Swap,
    Whisper,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.schattenwald.view import view


def talking(drops=2):
    return position(
        "honey ghost",
        "berry",
        "cone",
        rules="speaking-forbidden",
        backpacks=["clover", "clover", "clover"],
        amulets=["gnome", "ghost", "tree-spirit"],
        drops=drops + 1,
    )


def silent(drops=2):
    """The first draw gave no ingredient. It is seat 1's turn."""
    return play(talking(drops), Pin(0, 1, (Note("berry"),)), Draw(0))


def test_talk_and_swaps_are_free_before_the_first_draw():
    state = play(talking(), Swap(0, 1), Swap(0, 2), Pin(0, 1, (Note("berry"),)))
    assert state.drops == 3
    assert not any(seat.covered for seat in view(state, 0).seats)
    assert refusal(state, Whisper(0)) is Reason.FREE_TO_TALK


def test_the_first_draw_brings_silence_whatever_it_gives_and_the_notes_vanish():
    assert view(silent(), 1).pins(1) == ()
    assert refusal(silent(), Pin(1, 1, (Note("berry"),))) is Reason.SILENCE


@pytest.mark.parametrize("looking_as", range(3))
def test_all_but_the_seat_in_turn_is_covered(looking_as):
    seats = view(silent(), looking_as).seats
    assert [seat.box.sight is not None for seat in seats] == [False, True, False]
    assert [seat.backpack for seat in seats] == [(), tiles("clover"), ()]
    assert [seat.amulets for seat in seats] == [(None,), spirits("ghost"), (None,)]


def test_one_swap_a_turn_is_free_and_each_further_one_costs_a_drop():
    state = play(silent(), Swap(1, 2))
    assert (state.drops, view(state, 1).seats[1].swap_cost) == (2, 1)
    assert play(state, Swap(1, 0), Swap(1, 2)).drops == 0
    assert play(state, StandStill(1), Swap(2, 0)).drops == 2


def test_a_whisper_costs_a_drop_and_uncovers_everything_for_a_moment():
    state = play(silent(), Whisper(1))
    assert state.drops == 1
    assert all(seat.box.sight and seat.backpack for seat in view(state, 1).seats)
    assert view(play(state, LookAway()), 1).seats[2].covered


def test_without_a_drop_nobody_can_talk_the_chapter_away():
    state = play(silent(drops=0), Swap(1, 2))
    assert refusal(state, Whisper(1)) is refusal(state, Swap(1, 0)) is Reason.NO_DROP_TO_SPEAK
