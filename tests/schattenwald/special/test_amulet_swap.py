import pytest
from msgspec.structs import replace
from support.positions import play, position, spirits

from rulespal_desktop.schattenwald.actions import (
    Draw,
    LookAway,
    StandStill,
)
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import (
    Spirit,
)
from rulespal_desktop.schattenwald.setup import share_amulets
from rulespal_desktop.schattenwald.view import view


def swapped(**more):
    amulets = ["ghost tree-spirit", "gnome", "moss-monster"]
    return position(
        "honey ghost", "berry ghost", "cone", rules="amulet-swap", amulets=amulets, drops=2, **more
    )


def amulets_seen(state, seat=0):
    return [each.amulets for each in view(state, seat).seats]


def test_in_an_old_save_each_seat_s_amulets_pass_one_seat_clockwise_and_are_shown_once():
    assert amulets_seen(swapped()) == [
        spirits("moss-monster"),
        spirits("ghost tree-spirit"),
        spirits("gnome"),
    ]
    for first in (LookAway(), StandStill(0)):
        assert amulets_seen(play(swapped(), first)) == [(None,), (None, None), (None,)]


def test_the_old_owner_is_no_longer_safe_and_learns_nothing_of_the_new_one():
    state = play(swapped(), Draw(0))
    assert (state.drops, amulets_seen(state)[1]) == (1, (None, None))


def test_an_amulet_turns_face_up_when_it_wards():
    state = play(swapped(), Draw(1))
    assert (state.drops, amulets_seen(state)[1]) == (2, (Spirit.GHOST, None))


def test_a_companion_knows_its_own_amulets_only():
    state = play(swapped(players="human careful careful"), LookAway())
    assert amulets_seen(state, 2) == [(None,), (None, None), spirits("gnome")]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_new_deal_sends_every_amulet_to_another_seat_but_not_always_to_the_next(seats):
    before = share_amulets(Spirit, seats)
    setup = replace(position(*["feather"] * seats, rules="amulet-swap").setup, amulets=before, drops=2)
    moves = set()
    for seed in range(12):
        game = Game.start(setup, [], seed)
        game.verify()
        after = [seat.amulets for seat in game.state.seats]
        assert sorted(map(len, after)) == sorted(map(len, before))
        moves |= {
            (new - old) % seats
            for old in range(seats)
            for new in range(seats)
            if set(before[old]) & set(after[new])
        }
    assert moves == set(range(1, seats))
