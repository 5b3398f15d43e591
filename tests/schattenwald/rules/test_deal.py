from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace
from support.positions import play, position, tiles

from rulespal_desktop.errors import UserError
from rulespal_desktop.schattenwald.actions import (
    Draw,
)
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.looking import look, scene_for
from rulespal_desktop.schattenwald.pieces import (
    SEAT_COUNTS,
    Perk,
    Player,
    SpecialRule,
)
from rulespal_desktop.schattenwald.rules.deal import deal, shuffle
from rulespal_desktop.schattenwald.setup import share_amulets
from rulespal_desktop.schattenwald.sight import (
    STRAIGHT,
    visible_share,
)
from rulespal_desktop.schattenwald.solver.review import unfindable
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.state import Outcome


def first_chapter(seats, *rules):
    return bundled_pack().chapter(1).setup(seats).with_rules(rules)


def loads(state):
    counts = (Counter(boxed.compartment for boxed in seat.box.cards) for seat in state.seats)
    return sorted((count[0], count[1], count[2]) for count in counts)


@pytest.mark.parametrize(
    ("seats", "rules", "expected"),
    [
        (2, [], [(2, 2, 4)] * 2),
        (3, [], [(2, 2, 1), (2, 2, 1), (2, 2, 2)]),
        (4, [], [(2, 2, 0)] * 4),
        (2, [SpecialRule.FOG], [(0, 3, 5)] * 2),
        (2, [SpecialRule.DENSE_FOREST], [(0, 0, 8)] * 2),
        (2, [SpecialRule.DENSE_FOREST, SpecialRule.FOG], [(0, 0, 8)] * 2),
    ],
)
def test_sixteen_cards_fill_the_compartments_from_front_to_back(seats, rules, expected):
    assert loads(deal(first_chapter(seats, *rules), 1)) == expected


def test_cards_do_not_move_forward_so_the_third_stands_behind_two_frames():
    state = play(deal(replace(first_chapter(3), starter=0), 1), Draw(0), Draw(0))
    scene = scene_for(state, 0, 0)
    assert scene.compartment == 1
    for spot, share in look(state, 0, STRAIGHT):
        assert share == visible_share(spot, scene.frames[:2], 1, STRAIGHT)


def test_each_box_has_three_frames_of_its_own():
    assert sorted(frame for seat in deal(first_chapter(4), 1).seats for frame in seat.box.frames) == [
        *range(12)
    ]


def test_a_seed_gives_one_deal_whoever_plays_it():
    setup = first_chapter(2)
    assert deal(setup, 7) == deal(setup, 7) != deal(setup, 8)
    assert deal(setup, 7, [Player.HASTY, Player.HUMAN]).seats[0].box == deal(setup, 7).seats[0].box


def test_chance_decides_who_begins_and_who_gets_the_spare_card():
    states = [deal(first_chapter(3), seed) for seed in range(15)]
    assert {state.turn for state in states} == {0, 1, 2}
    assert {n for state in states for n, seat in enumerate(state.seats) if len(seat.box.cards) == 6} == {
        0,
        1,
        2,
    }


def test_a_shuffle_that_buries_the_path_is_not_dealt():
    path = tiles("honey berry cone clover feather")
    setup = position(",".join(path), "", tasks=[], rules="ingredient-path", ingredient_path=path).setup
    assert solve(shuffle(setup, Random(0))).verdict is Verdict.LOST
    assert solve(deal(setup, 0)).verdict is Verdict.WINNABLE


def test_a_chapter_that_no_shuffle_can_win_is_refused_even_if_a_perk_would_save_it():
    state = position(
        "honey ghost",
        "berry gnome",
        tasks=["honey berry"],
        amulets=["ghost", "gnome"],
        perks=(Perk.SNAIL_MAIL,),
    )
    assert solve(state).verdict is Verdict.WINNABLE
    with pytest.raises(UserError, match="no way to win"):
        deal(state.setup, 1)


@pytest.mark.parametrize("number", range(1, 19))
def test_a_chapter_s_deals_can_be_won_by_the_solver_s_line_and_hide_nothing_for_good(number):
    for seats in SEAT_COUNTS:
        setup = bundled_pack().chapter(number).setup(seats)
        # The team may share the amulets out as it likes.
        amulets = [spirit for hand in setup.amulets for spirit in hand]
        Random(number).shuffle(amulets)
        state = deal(replace(setup, amulets=share_amulets(amulets, seats)), number, [Player.HASTY] * seats)
        assert play(state, *solve(state).line).outcome is Outcome.WON
        assert unfindable(state) == 0
