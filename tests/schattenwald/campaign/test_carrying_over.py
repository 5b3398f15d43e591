"""What one chapter leaves to the next, and what it does not."""

from support.campaigns import given_up

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Help
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.campaign.retry import RetryHelp
from rulespal_desktop.schattenwald.campaign.team import Team, help_offer, setup_for
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.record import Record

PACK = bundled_pack()


def after(progress, number, won):
    return progress.after(PACK.chapter(number), Result(won=won, backpacks=[[Ingredient.HONEY], []]))


def test_neither_help_nor_leftover_tiles_reach_the_next_chapter():
    progress = after(after(Progress(Bookmark(3, won=True)), 4, won=False), 4, won=True)
    setup = setup_for(PACK.chapter(5), Team(), progress, RetryHelp((Help.DROP,)))
    assert help_offer(PACK.chapter(5), Team(), progress).kinds == ()
    assert (setup.starting_ingredients, setup.starting_drops) == ((), PACK.chapter(5).drops_at(2))


def test_after_an_amulet_swap_the_old_owners_have_their_amulets_back():
    chapter, team = PACK.chapter(13), Team()
    record = Record().with_progress(Progress(Bookmark(12, won=True)))
    game = Game.start(setup_for(chapter, team, record.progress), team.players, 1)
    record = record.with_chapter_begun(game).with_game(given_up(game), free=False).with_chapter_ended(chapter)
    swapped = tuple(seat.amulets for seat in game.state.seats)
    assert record.progress.amulets == game.setup.amulets == swapped[::-1] != swapped


def test_when_seats_leave_the_others_keep_their_amulets_and_share_the_rest():
    chapter = PACK.chapter(18)
    four = chapter.setup(4).amulets
    two = setup_for(chapter, Team(), Progress(amulets=four)).amulets
    assert all(set(before) < set(now) for before, now in zip(four, two, strict=False))
    assert sorted(map(len, two)) == [3, 4]
