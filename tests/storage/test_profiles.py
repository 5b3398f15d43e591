import shutil
from datetime import date, timedelta

import pytest
from msgspec.structs import replace
from support.saves import AWKWARD_NAMES, profile_in_play

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.storage.profile import MAX_NAME_LENGTH, Profile, new_id, tidy_name
from rulespal_desktop.storage.profiles import DAILY_BACKUPS, ProfileStore
from rulespal_desktop.storage.settings import Settings, save_settings

PROFILE = profile_in_play()
MONDAY = date(2026, 3, 2)


@pytest.fixture
def store(folders):
    store = ProfileStore(folders)
    store.save(PROFILE, MONDAY)
    return store


@pytest.fixture
def folder(store):
    return store.folder(PROFILE.id)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_profile_comes_back_with_both_games_as_they_stood(store):
    assert store.open_all() == ([PROFILE], [])


def test_a_damaged_save_falls_back_without_taking_a_move_back(store, folder):
    later = replace(PROFILE, people=first_people("later"))
    store.save(later, MONDAY)
    (folder / "profile.json").write_bytes(b"")
    profiles, (notice,) = store.open_all()
    assert profiles == [later]
    assert "“Die Eulen” could not be read: it is empty" in notice.to("en")
    assert (folder / "profile.json.damaged-1").exists()
    assert store.open_all() == ([later], [])


def test_the_newest_good_daily_backup_is_the_next_resort(store, folder):
    for day in (1, 2):
        store.save(replace(PROFILE, name=f"day {day}"), MONDAY + timedelta(day))
    for name in ("profile.json", "backups/latest.json", "backups/2026-03-04.json"):
        (folder / name).write_text("{")
    (profile,), (notice,) = store.open_all()
    assert profile.name == "day 1"
    assert "backup of 2026-03-03" in notice.to("en")


def test_daily_backups_rotate(store, folder):
    for day in range(1, 12):
        store.save(PROFILE, MONDAY + timedelta(day))
    days = sorted(path.stem for path in folder.glob("backups/2026-*"))
    assert (len(days), days[-1]) == (DAILY_BACKUPS, "2026-03-13")


def test_a_wholly_damaged_profile_is_kept_and_reported_once(store, folder):
    for path in contents(folder):
        path.write_text("junk")
    profiles, (notice,) = store.open_all()
    assert profiles == []
    assert "all its backups are damaged" in notice.to("en")
    assert list(contents(folder).values()) == [b"junk"] * 3
    assert store.open_all() == ([], [])


def test_a_newer_format_is_refused_and_left_untouched_though_a_backup_is_readable(store, folder):
    save = folder / "profile.json"
    save.write_bytes(save.read_bytes().replace(b'"version":2', b'"version":3'))
    before = contents(folder)
    profiles, (notice,) = store.open_all()
    assert profiles == []
    assert "newer RulesPal" in notice.to("en")
    assert contents(folder) == before


def test_commands_read_a_backup_but_change_nothing(store, folder):
    (folder / "profile.json").write_text("{")
    before = contents(folder)
    assert store.find() == PROFILE
    assert contents(folder) == before


def test_a_profile_is_found_by_name_or_as_the_last_used(store, folders):
    other = Profile(id=new_id(), name="Zebras")
    store.save(other)
    save_settings(folders, Settings(last_profile=other.id))
    assert (store.find(), store.find(" die  EULEN")) == (other, PROFILE)
    with pytest.raises(UserError, match="no profile called “Füchse”"):
        store.find("Füchse")


def test_a_folder_copied_by_hand_is_a_profile_of_its_own(store, folder):
    shutil.copytree(folder, folder.with_name("ffffffffffff"))
    assert {profile.id for profile in store.load_all()} == {PROFILE.id, "ffffffffffff"}


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
def test_a_name_is_only_ever_text(store, home, name):
    before = contents(home).keys()
    store.save(replace(PROFILE, name=tidy_name(name), people=first_people(tidy_name(name))), MONDAY)
    assert store.find(name).people[0].name == name
    assert contents(home).keys() == before


def test_a_typed_name_is_made_fit_to_store():
    assert tidy_name("  Zoe\u0308\n\x00und\ud800 Tom ") == "Zoë und Tom"
    assert len(tidy_name("x" * 5000)) == MAX_NAME_LENGTH
