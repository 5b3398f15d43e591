from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.campaign.team import (
    Team,
    handed_over,
    remembering,
    setup_for,
)
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Ingredient, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setup import share_amulets

PACK = bundled_pack()
FULL_PAGE = BonusPage((tuple(Ingredient),) * 3)


def lost(number):
    return Progress(Bookmark(number, won=False))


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
    team = Team(players=(Player.HUMAN, Player.CAREFUL)).with_seats(4)
    team = replace(team, starter=3).with_seats(3)
    assert (team.players, team.starter) == ((Player.HUMAN, Player.CAREFUL, Player.HUMAN), 0)


def test_free_play_is_the_chapter_as_written_without_perks_or_help():
    for chapter in PACK.chapters:
        progress = replace(lost(chapter.number), bonus_page=FULL_PAGE)
        setup = Mix.of(chapter).setup(PACK, Team(without_hourglass=True), progress)
        assert setup == replace(chapter.setup(2), starter=0)


def test_free_play_adds_rules_and_an_hourglass_with_drops_to_pay():
    setup = Mix(1, (SpecialRule.FOG,), hourglass=True).setup(PACK, Team(), Progress())
    assert (setup.rules, setup.hourglass_seconds, setup.drops) == ((SpecialRule.FOG,), 180, 3)
