from datetime import date, timedelta

import msgspec
import pytest
from support.campaigns import given_up, won

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.schattenwald.campaign.pack import Cause
from rulespal_desktop.schattenwald.campaign.stars import Score, Star
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.generator import chapter_in, start_in
from rulespal_desktop.schattenwald.endless.progress import DAYS_KEPT, MAX_DEPTH, Endless, Forest
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.solver.teamwork import single_seat
from rulespal_desktop.schattenwald.state import Outcome

DAY = date(2026, 3, 4)


def after(endless, *wins):
    for is_won in wins:
        endless = endless.entered(endless.next_forest("us"))
        endless = endless.after(Score(), None) if is_won else endless.after(None, Cause.CARDS)
    return endless


@pytest.mark.parametrize("depth", [1, 2, 6, 9, 14, 20, 27, 40, MAX_DEPTH])
def test_a_chapter_needs_the_team_and_can_be_won_at_any_number_of_seats(depth):
    forest = Forest(depth, depth)
    chapter = chapter_in(forest)
    assert len(chapter.tasks) <= 6
    assert all(chapter.words.story.to(language) for language in LANGUAGES)
    for seats in SEAT_COUNTS:
        assert not single_seat(chapter.setup(seats)).suffices
        assert won(start_in(forest, Team().with_seats(seats), seed=5)).outcome is Outcome.WON


def test_deeper_chapters_ask_for_more_and_mix_their_rules():
    shallow, deep = ([chapter_in(Forest(seed, depth)) for seed in range(4)] for depth in (1, 25))
    tiles = [[single_seat(c.setup(2)).needed for c in chapters if c.tasks] for chapters in (shallow, deep)]
    assert max(tiles[0]) < min(tiles[1])
    assert max(len(chapter.rules) for chapter in shallow) < min(len(chapter.rules) for chapter in deep)


def test_a_win_leads_deeper_and_a_loss_back_to_camp_in_a_new_forest():
    deep = after(Endless(), *[True] * 7)
    back = after(deep, False)
    assert (deep.depth, back.depth, back.deepest, back.last.cause) == (8, 6, 7, Cause.CARDS)
    assert back.next_forest("us").seed != deep.next_forest("us").seed != deep.next_forest("them").seed


def test_the_forest_of_the_day_is_one_deal_for_everyone_and_another_tomorrow():
    today = start_in(Forest.of_the_day(DAY), Team(starter=None), seed=1)
    chapter_in.cache_clear()
    assert today == start_in(Forest.of_the_day(DAY), Team(starter=1), seed=2)
    assert today.setup != start_in(Forest.of_the_day(DAY + timedelta(1)), Team(), seed=1).setup


def test_a_day_keeps_its_best_win_and_leaves_the_way_down_alone():
    endless, best = Endless(depth=3), Score(tuple(Star))
    for score in (best, Score(), None):
        endless = endless.entered(Forest.of_the_day(DAY)).after(score, None)
    assert (endless.best_on(DAY), endless.depth, endless.deepest, endless.losses) == (best, 3, 0, 0)
    for later in range(1, DAYS_KEPT + 1):
        endless = endless.entered(Forest.of_the_day(DAY + timedelta(later))).after(Score(), None)
    assert (len(endless.days), endless.best_on(DAY)) == (DAYS_KEPT, None)


@pytest.mark.parametrize(("end", "depth"), [(won, 2), (given_up, 1)])
def test_a_forest_is_resumed_after_a_restart_and_ends_once(end, depth):
    forest = Endless().next_forest("us")
    record = Record().with_forest_begun(start_in(forest, Team(), seed=1), forest)
    record = msgspec.json.decode(msgspec.json.encode(record), type=Record)
    ended = record.with_game(end(record.running), free=True).with_free_game_ended(chapter_in(forest))
    assert (ended.endless.depth, ended.endless.running, ended.campaign) == (depth, None, Record().campaign)
    assert ended.with_free_game_ended(chapter_in(forest)) == ended
