from collections import Counter

import pytest
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Cause, Help
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.campaign.retry import RetryHelp
from rulespal_desktop.schattenwald.campaign.team import Team, help_offer, setup_for
from rulespal_desktop.schattenwald.pieces import MAX_DROPS, SEAT_COUNTS, Ingredient, Perk
from rulespal_desktop.schattenwald.rules.mixes import objections

PACK = bundled_pack()
TILES = (Ingredient.HONEY, Ingredient.CLOVER)


def lost(number, times=1, cause=Cause.CARDS):
    progress = Progress(Bookmark(number - 1, won=True) if number > 1 else None)
    for _ in range(times):
        progress = progress.after(PACK.chapter(number), Result(won=False, backpacks=[[], []], cause=cause))
    return progress


def offer(number, times=1, cause=Cause.CARDS, team=None):
    return help_offer(PACK.chapter(number), team or Team(), lost(number, times, cause))


def test_a_first_try_gets_no_help():
    assert offer(2, times=0).granted(RetryHelp(tuple(Help), TILES)) == setup_for(
        PACK.chapter(2), Team(), Progress()
    )


def test_one_loss_brings_tiles_or_one_drop_never_both():
    usual = PACK.chapter(2).drops_at(2)
    tiles = offer(2).granted(RetryHelp((Help.INGREDIENT, Help.DROP), TILES))
    drop = offer(2).granted(RetryHelp((Help.DROP,), TILES))
    assert (tiles.starting_ingredients, tiles.starting_drops, tiles.helped) == (TILES, usual, True)
    assert (drop.starting_ingredients, drop.starting_drops, drop.helped) == ((), usual + 1, True)


@pytest.mark.parametrize(
    ("number", "cause", "first"),
    [
        (14, Cause.CARDS, Help.INGREDIENT),
        (13, Cause.SPIRITS, Help.DROP),
        (13, Cause.SAND, Help.SAND),
        *((number, Cause.CARDS, Help.SHORTCUT) for number in (3, 7, 13, 16, 17, 18)),
    ],
)
def test_the_suggested_help_fits_the_cause(number, cause, first):
    assert offer(number, cause=cause).suggestion.kinds == (first,)


@pytest.mark.parametrize("cause", Cause)
@pytest.mark.parametrize("number", [17, 18])
def test_a_long_path_gets_shorter_whatever_ended_it(number, cause):
    assert offer(number, cause=cause).suggestion.kinds == (Help.SHORTCUT,)


def test_each_seat_is_offered_a_tile_for_a_task_that_it_can_finish():
    offered = offer(10, team=Team().with_seats(4))
    guardians = offered.setup.guardians
    for tile, amulets in zip(offered.suggestion.ingredients, offered.setup.amulets, strict=True):
        rests = [
            Counter(task.ingredients) - Counter([tile])
            for task in offered.setup.tasks
            if tile in task.ingredients
        ]
        assert any(all(guardians[each] in amulets for each in rest if each in guardians) for rest in rests)


def test_two_losses_bring_every_help_at_once():
    usual, offered = PACK.chapter(13).setup(2), offer(13, times=2)
    setup = offered.granted(offered.suggestion)
    assert (len(setup.starting_ingredients), setup.tasks) == (2, usual.tasks[:-1])
    assert (setup.starting_drops, setup.hourglass_seconds) == (usual.drops + 2, 2 * usual.hourglass_seconds)


def test_help_grows_with_each_loss_until_little_is_left_to_do():
    tasks, path, spirits = (
        each.granted(each.suggestion) for each in (offer(n, times=12) for n in (10, 18, 17))
    )
    assert (len(tasks.tasks), tasks.starting_drops, len(path.ingredient_path)) == (1, MAX_DROPS, 2)
    assert spirits.spirit_path == PACK.chapter(17).spirit_path[::6]


def test_a_team_may_leave_out_any_of_the_helps():
    offered = offer(13, times=2)
    choice = offered.toggled(offered.suggestion, Help.SHORTCUT)
    assert offered.granted(choice).tasks == PACK.chapter(13).tasks
    assert offered.toggled(choice, Help.SHORTCUT) == offered.suggestion
    assert not offered.granted(offered.toggled(choice, None)).helped


def test_help_that_would_be_useless_is_replaced_or_left_out():
    assert help_offer(replace(PACK.chapter(3), retry=(Help.INGREDIENT,)), Team(), lost(3)).kinds == (
        Help.DROP,
    )
    assert offer(1, times=2).kinds == (Help.INGREDIENT, Help.SHORTCUT)
    assert Help.SAND not in offer(13, times=2, team=Team(without_hourglass=True)).kinds


def test_a_red_bookmark_set_by_hand_counts_as_one_loss():
    assert help_offer(PACK.chapter(2), Team(), Progress(Bookmark(2, won=False))) == offer(2)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@pytest.mark.parametrize("times", [1, 2, 9])
def test_every_chapter_can_be_set_up_with_its_suggested_help_and_all_perks(seats, times):
    team = Team().with_seats(seats)
    for chapter in PACK.chapters:
        progress = replace(lost(chapter.number, times), bonus_page=BonusPage((tuple(Ingredient),) * 3))
        setup = setup_for(chapter, team, progress, help_offer(chapter, team, progress).suggestion)
        assert (objections(setup), setup.perks, setup.helped) == ([], tuple(Perk), True)
