from msgspec.structs import replace
from support.campaigns import given_up, won
from support.positions import position

from rulespal_desktop.schattenwald.actions import Draw, EndTurn, FlipHourglass
from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Cause, Words
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.campaign.stars import Score, Star, cause_of, score_of
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.record import Record

PACK = bundled_pack()
CHAPTER = replace(PACK.chapter(2), spare_cards=1)
LATE = 61_000


def played(*boxes, moves=(), tasks=("honey",), **setup):
    opening = position(*boxes, tasks=list(tasks), **setup)
    game = Game(opening=opening, state=opening)
    for move in moves:
        game, _ = game.play(move)
    return game


def stars(game):
    return score_of(won(game), CHAPTER).stars


def test_a_clean_win_with_cards_to_spare_earns_all_three():
    assert stars(played("honey", "berry", drops=2)) == tuple(Star)


def test_a_startled_team_misses_the_second_star_and_one_that_flips_does_not():
    assert stars(played("berry ghost", "honey, berry", drops=2, moves=[Draw(0)])) == (Star.WON, Star.MASTERLY)
    flipped = played("honey", "berry", drops=2, hourglass_seconds=60, moves=[FlipHourglass(0, at=LATE)])
    assert stars(flipped) == tuple(Star)


def test_the_third_star_needs_cards_to_spare_and_no_aid():
    game = played("honey", "berry", drops=2)
    for unworthy in (
        played("honey", "", drops=2),
        played("honey", "berry", drops=2, helped=True),
        replace(game, hints=(1, 1, 1)),
        replace(game, assisted=True),
    ):
        assert stars(unworthy) == (Star.WON, Star.CAREFUL)
    assert stars(replace(game, hints=(3, 2, 0))) == tuple(Star)


def test_without_drops_to_keep_the_second_star_is_for_cards_too():
    game = won(played("honey", "berry"))
    assert [len(score_of(game, replace(CHAPTER, spare_cards=n)).stars) for n in (1, 2, 4)] == [3, 2, 1]


def test_a_chapter_keeps_its_best_win_and_stars_do_not_add_up():
    scores = (
        Score((Star.WON, Star.CAREFUL), cards_left=3),
        Score((Star.WON, Star.MASTERLY), cards_left=2),
        None,
    )
    progress = Progress(Bookmark(1, won=True))
    for score in scores:
        progress = progress.after(CHAPTER, Result(won=bool(score), backpacks=[[], []], score=score))
    assert progress.best(CHAPTER) == scores[0]


def test_every_chapter_behind_the_bookmark_has_a_star():
    progress = Progress(Bookmark(4, won=False))
    assert (progress.star_count(PACK), progress.stars(PACK.chapter(4))) == (3, ())


def test_free_play_keeps_a_best_for_each_mix_whatever_the_deal():
    record, mix = Record(), Mix(2, seed=7)
    for game in (
        won(played("honey", "berry", drops=2)),
        won(played("honey", "", drops=2)),
        given_up(played("honey", "")),
    ):
        record = record.with_free_play_begun(game, mix).with_free_game_ended(CHAPTER)
    assert record.campaign.best_of(Mix(2)).stars == tuple(Star)
    assert record.campaign.best_of(Mix(2, (SpecialRule.FOG,))) is None
    assert (record.progress, record.free_game) == (Progress(), None)


def test_a_loss_is_put_down_to_cards_spirits_or_sand():
    timed = {"drops": 1, "hourglass_seconds": 60}
    losses = {
        Cause.CARDS: played("honey", "", moves=[Draw(0), EndTurn(0)]),
        Cause.SPIRITS: played("berry ghost", "honey", drops=0, moves=[Draw(0)]),
        Cause.SAND: played("berry hourglass", "honey", **timed, moves=[Draw(0, at=LATE)]),
    }
    assert {cause: cause_of(game) for cause, game in losses.items()} == {cause: cause for cause in Cause}
    assert cause_of(won(played("honey", ""))) is None


def test_a_pack_with_one_losing_text_uses_it_for_every_cause():
    ours = PACK.chapter(12).words
    theirs = Words(ours.title, lost=ours.lost)
    assert len({ours.red_ending(cause) for cause in Cause}) == 3
    assert {theirs.red_ending(cause) for cause in (*Cause, None)} == {ours.lost}
