import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Help
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.campaign.team import (
    RetryHelp,
    Team,
    handed_over,
    helps_offered,
    remembering,
    setup_for,
    suggested_help,
)
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Ingredient, Perk, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.rules.mixes import objections
from rulespal_desktop.schattenwald.setup import share_amulets

PACK = bundled_pack()
TILES = (Ingredient.HONEY, Ingredient.CONE)
FULL_PAGE = BonusPage((tuple(Ingredient),) * 3)


def lost(number):
    return Progress(Bookmark(number, won=False))


def test_a_retry_brings_tiles_or_one_drop_never_both():
    chapter, usual = PACK.chapter(2), PACK.chapter(2).drops_at(2)
    tiles = setup_for(chapter, Team(), lost(2), RetryHelp(Help.INGREDIENT, TILES))
    drop = setup_for(chapter, Team(), lost(2), RetryHelp(Help.DROP, TILES))
    assert (tiles.starting_ingredients, tiles.starting_drops) == (TILES, usual)
    assert (drop.starting_ingredients, drop.starting_drops) == ((), usual + 1)


def test_a_first_try_gets_no_help():
    assert not setup_for(
        PACK.chapter(2), Team(), Progress(Bookmark(1, True)), RetryHelp(Help.DROP)
    ).extra_drop


def test_help_that_would_be_useless_is_replaced_or_left_out():
    assert helps_offered(replace(PACK.chapter(3), retry=(Help.INGREDIENT,)), lost(3)) == (Help.DROP,)
    assert helps_offered(replace(PACK.chapter(1), retry=tuple(Help)), lost(1)) == (Help.INGREDIENT,)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_every_chapter_can_be_set_up_with_its_suggested_help_and_all_perks(seats):
    for chapter in PACK.chapters:
        progress = replace(lost(chapter.number), bonus_page=FULL_PAGE)
        setup = setup_for(
            chapter, Team().with_seats(seats), progress, suggested_help(chapter, progress, seats)
        )
        assert (objections(setup), setup.perks) == ([], tuple(Perk))
        assert setup.extra_drop or len(setup.starting_ingredients) == seats


def test_leaving_out_the_hourglass_costs_a_drop_only_where_there_is_one():
    team = Team(without_hourglass=True)
    setup = setup_for(PACK.chapter(11), team, Progress())
    assert (setup.hourglass_seconds, setup.drops) == (None, PACK.chapter(11).drops_at(2) - 1)
    assert setup_for(PACK.chapter(2), team, Progress()).drops == PACK.chapter(2).drops_at(2)


def test_amulets_keep_their_owners_through_a_chapter_without_them():
    owners = ((Spirit.MOSS_MONSTER,), (Spirit.GHOST,))
    resting = remembering(owners, PACK.chapter(11).setup(2).amulets)
    assert setup_for(PACK.chapter(2), Team(), Progress(amulets=resting)).amulets == owners


@given(st.sampled_from(SEAT_COUNTS), st.integers(1, 7), st.data())
def test_an_amulet_goes_where_it_is_given_and_the_shares_stay_even(seats, count, data):
    spirits = list(Spirit)[:count]
    spirit, seat = data.draw(st.sampled_from(spirits)), data.draw(st.integers(0, seats - 1))
    hands = handed_over(share_amulets(spirits, seats), spirit, seat)
    assert spirit in hands[seat]
    assert sorted(each for hand in hands for each in hand) == sorted(spirits)
    assert share_amulets(spirits, seats, remembering((tuple(Spirit),), hands)) == hands


def test_seats_come_and_go_without_losing_the_starter():
    team = replace(Team().with_seats(4).with_player(1, Player.CAREFUL), starter=3).with_seats(3)
    assert (team.players, team.starter) == ((Player.HUMAN, Player.CAREFUL, Player.HUMAN), 0)


def test_free_play_is_the_chapter_as_written_without_perks_or_help():
    for chapter in PACK.chapters:
        progress = replace(lost(chapter.number), bonus_page=FULL_PAGE)
        setup = Mix.of(chapter).setup(PACK, Team(without_hourglass=True), progress)
        assert setup == replace(chapter.setup(2), starter=0)


def test_free_play_adds_rules_and_an_hourglass_with_drops_to_pay():
    setup = Mix(1, (SpecialRule.FOG,), hourglass=True).setup(PACK, Team(), Progress())
    assert (setup.rules, setup.hourglass_seconds, setup.drops) == ((SpecialRule.FOG,), 180, 3)
