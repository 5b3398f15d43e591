import msgspec
from support.campaigns import given_up, won

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.campaign.team import setup_for
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.record import Record

PACK = bundled_pack()
FIRST = PACK.chapter(1)


def begun(record):
    chapter = record.progress.current(PACK)
    setup = setup_for(chapter, record.team, record.progress)
    return record.with_chapter_begun(Game.start(setup, record.team.players, seed=1, chapter=chapter.number))


def reloaded(record):
    return msgspec.json.decode(msgspec.json.encode(record), type=Record)


def test_a_chapter_ends_once_however_often_it_is_ended():
    record = begun(Record())
    assert record.with_chapter_ended(FIRST) == record
    ended = record.with_game(won(record.running), free=False).with_chapter_ended(FIRST)
    assert (ended.running, ended.progress.bookmark, ended.progress.tally(1).wins) == (
        None,
        Bookmark(1, True),
        1,
    )
    assert reloaded(ended).with_chapter_ended(FIRST) == ended


def test_giving_up_is_a_loss_without_marks():
    record = begun(Record())
    game = record.running
    for action in won(game).actions:
        game, _ = game.play(action)
        if any(seat.backpack for seat in game.state.seats):
            break
    progress = record.with_game(given_up(game), free=False).with_chapter_ended(FIRST).progress
    assert (progress.bookmark, progress.claim) == (Bookmark(1, won=False), None)


def test_the_whole_book_can_be_won_with_a_restart_after_every_chapter():
    record = Record()
    for chapter in PACK.chapters:
        record = begun(record)
        record = reloaded(record.with_game(won(record.running), free=False).with_chapter_ended(chapter))
        assert record.progress.bookmark == Bookmark(chapter.number, won=True)
    assert record.progress.is_complete(PACK)


def test_free_play_leaves_the_running_chapter_alone():
    record = begun(Record())
    free = record.with_game(given_up(record.running), free=True)
    assert free.running != record.running
    assert free.without_game(free=True) == record


def test_each_pack_keeps_its_own_progress_and_game():
    ours = begun(Record().with_progress(Progress(Bookmark(3, won=True))))
    theirs = ours.switched_to("theirs", "/old")
    assert (theirs.progress, theirs.running) == (Progress(), None)
    back = theirs.with_progress(Progress(Bookmark(1, won=False))).switched_to("")
    assert back.campaign == ours.campaign
    moved = back.switched_to("theirs", "/new").campaign
    assert (moved.folder, moved.progress.bookmark) == ("/new", Bookmark(1, won=False))
