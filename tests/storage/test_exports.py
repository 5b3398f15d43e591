import os

import pytest
from msgspec.structs import replace
from support.saves import AWKWARD_NAMES, chapter_after, profile_in_play

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage import exports
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.saved_game import Archive, key_of, saved

OWLS = profile_in_play()
GAMES = {key_of(save): save for save in (saved(chapter_after(seed=seed), ("Zoë",)) for seed in (1, 2, 3))}


@pytest.fixture
def archive(tmp_path):
    archive = Archive(tmp_path)
    for age, (key, save) in enumerate(GAMES.items()):
        archive.keep(key, save)
        os.utime(tmp_path / "games" / f"{key}.json", (0, 1_000_000 - age))
    return archive


def round_trip(archive, tmp_path):
    exports.export_profile(OWLS, archive, tmp_path / "owls.rulespal")
    return exports.read_export(tmp_path / "owls.rulespal")


def test_an_export_holds_the_profile_and_its_finished_games(archive, tmp_path):
    assert round_trip(archive, tmp_path) == (OWLS, GAMES)


def test_a_damaged_old_game_does_not_stop_an_export(archive, tmp_path):
    damaged, *good = GAMES
    (tmp_path / "games" / f"{damaged}.json").write_text("{")
    assert list(round_trip(archive, tmp_path).games) == good


def test_an_export_always_fits_the_limit_of_an_import_and_keeps_the_newest_games(
    archive, tmp_path, monkeypatch
):
    sizes = [(tmp_path / "games" / f"{key}.json").stat().st_size for key in GAMES]
    monkeypatch.setattr(exports, "MAX_SIZE", PROFILE.max_size + sum(sizes[:2]) + 200)
    assert list(round_trip(archive, tmp_path).games) == list(GAMES)[:2]


def test_a_backup_can_be_imported_too(tmp_path):
    PROFILE.write(tmp_path / "2026-03-02.json", OWLS)
    assert exports.read_export(tmp_path / "2026-03-02.json") == (OWLS, {})


def test_a_games_key_is_never_a_path(archive, tmp_path):
    round_trip(archive, tmp_path)
    path = tmp_path / "owls.rulespal"
    path.write_bytes(path.read_bytes().replace(b'"games":{"', b'"games":{"../'))
    with pytest.raises(UserError, match="damaged"):
        exports.read_export(path)
    with pytest.raises(UserError, match="no longer in the profile"):
        archive.load(f"../games/{next(iter(GAMES))}")


def test_an_export_that_cannot_be_written_names_the_cause(archive, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="cannot be written: a file is in the place of its folder"):
        exports.export_profile(OWLS, archive, tmp_path / "file" / "owls.rulespal")


def test_any_name_gives_a_harmless_file_name():
    names = [exports.file_name(replace(OWLS, name=name)).removesuffix(".rulespal") for name in AWKWARD_NAMES]
    assert names == ["RulesPal-b-Zoë-b", "RulesPal-x", "RulesPal-CON", "RulesPal", "RulesPal-Tom-Jerry-n"]
