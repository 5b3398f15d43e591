import pytest

from rulespal_desktop.errors import UserError
from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk

PACK = bundled_pack()
HONEY, BERRY, CONE = Ingredient.HONEY, Ingredient.BERRY, Ingredient.CONE
ALL = tuple(Ingredient)
ALL_BUT_HONEY = tuple(ingredient for ingredient in Ingredient if ingredient is not HONEY)


def ended(*backpacks, chapter=1, progress=None, won=True, **result):
    result = Result(won=won, backpacks=backpacks or [(), ()], **result)
    return (progress or Progress()).after(PACK.chapter(chapter), result)


def playable(progress):
    return [chapter.number for chapter in PACK.chapters if progress.may_play(PACK, chapter)]


def test_green_leads_to_the_next_chapter_and_red_repeats_it():
    green, red = ended(), ended(won=False)
    assert (green.bookmark, playable(green), green.losses_in_a_row(PACK.chapter(2))) == (
        Bookmark(1, True),
        [2],
        0,
    )
    assert (red.bookmark, playable(red), red.losses_in_a_row(PACK.chapter(1))) == (Bookmark(1, False), [1], 1)


def test_earlier_pages_can_be_read_and_later_ones_stay_shut():
    progress = Progress(Bookmark(3, won=False))
    assert [chapter.number for chapter in PACK.chapters if progress.may_read(chapter)] == [1, 2, 3]


def test_only_the_first_win_brings_a_sealed_envelope():
    assert ended().ending.sealed
    assert not ended().unsealed().ending.sealed
    assert not ended(won=False).ending.sealed
    assert not ended(progress=Progress(Bookmark(18, won=True))).ending.sealed


def test_after_the_last_chapter_any_can_be_replayed_for_marks():
    finished = ended(chapter=18, progress=Progress(Bookmark(17, won=True)))
    assert playable(finished) == list(range(1, 19))
    replayed = ended([HONEY], [], chapter=2, progress=finished, won=False)
    assert replayed.bookmark == Bookmark(18, won=True)
    assert replayed.losses_in_a_row(PACK.chapter(2)) == 1
    assert replayed.may_mark(0, HONEY)


@pytest.mark.parametrize("won", [True, False])
def test_each_seat_marks_one_leftover_in_seat_order_after_a_win_or_a_loss(won):
    progress = ended([HONEY, BERRY], [], [CONE], won=won)
    assert not progress.may_mark(0, CONE)
    progress = progress.marked(1, HONEY)
    assert progress.claim.seat == 2
    progress = progress.marked(0, CONE)
    assert (progress.claim, progress.bonus_page.sections) == (None, ((CONE,), (HONEY,), ()))


def test_two_seats_mark_two_each_with_one_tile_a_mark():
    progress = ended([HONEY, HONEY, BERRY], [CONE]).marked(0, HONEY).marked(1, HONEY).marked(0, CONE)
    assert (progress.claim, progress.bonus_page.sections) == (None, ((HONEY, CONE), (HONEY,), ()))


def test_a_box_is_marked_once_and_only_from_the_backpack():
    progress = ended([HONEY, HONEY], []).marked(0, HONEY)
    for section, ingredient in ((0, HONEY), (1, BERRY)):
        with pytest.raises(UserError, match="left in your backpack"):
            progress.marked(section, ingredient)


def test_a_seat_whose_tiles_are_marked_in_every_section_is_passed_over():
    progress = Progress(bonus_page=BonusPage(((HONEY,), (HONEY,), ())))
    progress = ended([HONEY], [HONEY], [BERRY], progress=progress).marked(2, HONEY)
    assert progress.claim.seat == 2


def test_a_seat_may_do_without_its_mark():
    assert ended([HONEY], [BERRY]).claim_waived().claim.tiles == (BERRY,)


def test_giving_up_or_a_chapter_without_the_symbol_earns_no_marks():
    assert ended([HONEY], [], won=False, given_up=True).claim is None
    assert ended([HONEY], [], chapter=7, progress=Progress(Bookmark(6, won=True))).claim is None


def test_filling_the_third_section_first_opens_the_first_bonus_envelope():
    progress = ended([HONEY], [], progress=Progress(bonus_page=BonusPage(((), (), ALL_BUT_HONEY))))
    assert progress.bonus_page.perks == ()
    assert progress.marked(2, HONEY).bonus_page.perks == (Perk.LANTERN,)
    assert BonusPage((ALL, (), ALL)).perks == (Perk.LANTERN, Perk.SPARE_DROP)


def test_the_best_mark_is_the_one_nearest_to_an_envelope():
    page = BonusPage(((CONE,), ALL_BUT_HONEY, ()))
    assert page.best_mark([BERRY, HONEY]) == (1, HONEY)
    assert page.best_mark([BERRY]) == (0, BERRY)
    assert BonusPage((ALL,) * 3).best_mark([BERRY]) is None


def test_tries_and_assisted_wins_are_counted():
    tally = ended(progress=ended(won=False), assisted=True, archived_as="key").tally(1)
    assert (tally.wins, tally.losses, tally.assisted_wins, tally.last_game) == (1, 1, 1, "key")


def test_a_printed_copy_sets_its_bookmark_and_marks_by_hand():
    progress = Progress(bonus_page=BonusPage((ALL, (), ()))).with_bookmark(Bookmark(12, won=False))
    assert playable(progress) == [12]
    assert progress.with_mark(0, HONEY, marked=False).bonus_page == BonusPage((ALL_BUT_HONEY, (), ()))
    assert progress.with_mark(0, HONEY, marked=True) == progress
