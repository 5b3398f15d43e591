"""A data folder as the first release left it. Every value in it must still be there."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from support.campaigns import won

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack
from rulespal_desktop.schattenwald.campaign.novelties import milestones_of
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.conversations import conversation_path, open_conversation
from rulespal_desktop.storage.exports import read_export
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.reading import open_reading
from rulespal_desktop.storage.replays import replay, replay_file
from rulespal_desktop.storage.saved_game import Archive
from rulespal_desktop.storage.settings import open_settings, settings_path

RELEASED = Path(__file__).parent / "fixtures" / "released-1"


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASED / "home", home)


def stored(path):
    return json.loads(path.read_bytes())["content"]


def assert_holds(now, then):
    """`now` may have gained fields."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def plain(content):
    return json.loads(msgspec.json.encode(content))


def assert_is_whole(profile, then):
    schattenwald, koettel_alarm, notes = map(then.pop, ("schattenwald", "koettel_alarm", "tabletop"))
    koettel_alarm["score_pad"] = notes.pop("score_pad")
    for campaign in (schattenwald["campaign"], *schattenwald["shelved"]):
        for tally in campaign["progress"]["tallies"]:
            tally["losses_in_a_row"] = tally["losses"] if tally.pop("lost_last") else 0
    then["records"] = {"schattenwald": schattenwald | {"tabletop": notes}, "koettel-alarm": koettel_alarm}
    if then.pop("kind") == "printed":
        progress = schattenwald["campaign"]["progress"]
        notes["progress"] = {key: progress.pop(key) for key in ("bookmark", "bonus_page")}
    names = then.pop("seat_names")
    assert [person.name for person in profile.people[: len(names)]] == names
    assert_holds(plain(profile), then)


def test_the_profiles_open_whole_and_are_the_same_once_saved_again(folders):
    store = ProfileStore(folders)
    profiles, notices = store.open_all()
    assert ([profile.name for profile in profiles], notices) == (["Familie Müller", "Tuesday Club"], [])
    for profile in profiles:
        assert_is_whole(profile, stored(store.folder(profile.id) / "profile.json"))
        store.save(profile)
    assert store.open_all() == (profiles, [])


def test_the_export_and_the_finished_games_open_and_replay(folders):
    export = read_export(path := RELEASED / "RulesPal-Familie-Mueller.rulespal")
    assert_is_whole(export.profile, stored(path)["profile"]["content"])
    archive = Archive(folders.profiles / export.profile.id)
    assert export.games == {key: archive.load(key) for key in archive.newest_first()}
    assert [replay(save).outcome for save in export.games.values()] == ["won"]
    assert [replay_file(path)[0].moves for path in sorted(RELEASED.glob("*.json"))] == [92, 43]


def test_a_printed_profile_opens_whole_with_the_campaign_on_screen_still_to_begin():
    profile = PROFILE.read(path := RELEASED / "printed" / "profile.json")
    assert_is_whole(profile, stored(path))
    record = profile.record(Record)
    assert (record.tabletop.progress.bookmark, record.progress) == (Bookmark(7, won=False), Progress())
    assert record.is_only_on_paper
    assert (
        milestones_of(record)
        == milestones_of(Record().with_progress(record.tabletop.progress))
        != frozenset()
    )


def test_a_printed_profile_that_was_also_played_on_screen_keeps_both():
    record = PROFILE.read(RELEASED / "printed" / "played-on-screen.json").record(Record)
    assert record.running.chapter == 7
    assert record.progress.bookmark == record.tabletop.progress.bookmark == Bookmark(7, won=False)
    assert record.progress.bonus_page == record.tabletop.progress.bonus_page != Progress().bonus_page


def test_settings_reading_places_and_chats_open_whole(folders):
    assert_holds(plain(open_settings(folders).settings), stored(settings_path(folders)))
    assert_holds(plain(open_reading(folders).content), stored(folders.data / "reading.json"))
    for book in ("pond-hoppers", "schattenwald"):
        conversation = open_conversation(folders, book).content
        assert_holds(plain(conversation), stored(conversation_path(folders, book)))


def test_the_imported_book_and_the_pack_open(folders):
    entries, problems = Library(folders.books).survey()
    assert (entries[-1].id, problems) == ("pond-hoppers", [])
    assert (
        "stork" in Library(folders.books).book("pond-hoppers").edition("en").section("the-stork").text.lower()
    )
    assert len(load_pack(RELEASED / "Picknick").chapters) == 2


def test_a_released_campaign_has_a_star_for_each_chapter_won_and_goes_on_with_its_old_cards(folders):
    record, pack = ProfileStore(folders).open_all()[0][0].record(Record), bundled_pack()
    assert record.progress.star_count(pack) == record.progress.chapters_won > 0
    game = record.campaign.game
    chapter = pack.chapter(game.chapter)
    assert game.setup.cards != chapter.cards
    game.verify()
    ended = record.with_game(won(game), free=False).with_chapter_ended(chapter)
    assert ended.progress.has_won(chapter)
