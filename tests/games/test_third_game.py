import contextlib
import json

import pytest
from support import nim
from support.screens import named

from rulespal_desktop.games import GAMES
from rulespal_desktop.storage.exports import export_profile, read_export
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.saved_game import Archive, key_of, saved, write_game


@contextlib.contextmanager
def registered():
    GAMES.append(nim.ENTRY)
    try:
        yield
    finally:
        GAMES.remove(nim.ENTRY)


@pytest.fixture
def third_game():
    with registered():
        yield


def test_it_is_opened_saved_continued_and_replayed(third_game, window, services, rulespal):
    profiles = services.profiles
    window.show_library()
    named(window, "play-nim").click()
    named(window, "take-two").click()
    window.show_library()
    assert named(window.page, "continue-nim").text() == "3 left"
    named(window.page, "continue-nim").click()
    named(window.page, "take-two").click()
    profiles.saving.flush()
    assert profiles.store.find().record(nim.Record) == nim.Record(nim.Game((2, 2)))
    _, output, _ = rulespal("replay", profiles.store.folder(profiles.current.id) / "profile.json", "--json")
    log = ["Player 1 takes 2.", "Player 2 takes 2."]
    assert json.loads(output) == {"game": "nim", "moves": 2, "outcome": "running", "log": log}
    assert profiles.finished_game(profiles.archive(nim.Game((2, 2, 1)))).game == nim.Game((2, 2, 1))


def test_it_is_simulated(third_game, rulespal, tmp_path):
    assert rulespal("simulate", "nim", "--games", 1, "--record", tmp_path / "new")[0] == 0
    assert json.loads(rulespal("replay", tmp_path / "new" / "nim-0.json", "--json")[1])["outcome"] == "won"
    assert "Only Schattenwald has chapters" in rulespal("simulate", "nim", "--table")[2]


def test_what_was_played_survives_a_build_without_the_game(folders, tmp_path):
    store, archive, record = ProfileStore(folders), Archive(tmp_path), nim.Record(nim.Game((1,)))
    with registered():
        store.save(Profile(id="0123456789ab", name="Owls").with_record(record))
        archive.keep(key := key_of(finished := saved(nim.Game((2, 2, 1)))), finished)
    (profile,), notices = store.open_all()
    store.save(profile)
    export_profile(profile, archive, tmp_path / "export")
    with registered():
        assert (store.find().record(nim.Record), notices) == (record, [])
        assert read_export(tmp_path / "export") == (store.find(), {key: finished})


def test_a_build_without_the_game_says_why_it_cannot_replay_it(rulespal, tmp_path):
    with registered():
        write_game(tmp_path / "nim.json", nim.Game())
    status, _, errors = rulespal("replay", tmp_path / "nim.json")
    assert status == 1
    assert "does not have the game “nim”" in errors
