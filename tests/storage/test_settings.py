from pathlib import Path

import pytest

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.settings import (
    Settings,
    load_settings,
    open_settings,
    save_settings,
    settings_path,
)


@pytest.fixture
def path(folders):
    save_settings(folders, Settings(language="de", text_scale=1.5, window=b"\x00\xff"))
    return settings_path(folders)


def test_a_first_launch_has_the_defaults_and_no_notice(folders):
    assert open_settings(folders) == (Settings(), None, True)


def test_settings_come_back_and_may_be_edited_by_hand(folders, path):
    path.write_text(path.read_text().replace("1.5", "2"))
    assert load_settings(folders) == Settings(language="de", text_scale=2, window=b"\x00\xff")


def test_unreadable_settings_are_kept_aside_with_a_notice(folders, path):
    spoilt = path.read_text().replace("1.5", "150")
    path.write_text(spoilt)
    settings, notice, writable = open_settings(folders)
    assert (settings, writable) == (Settings(), True)
    assert "text_scale" in notice.to("en")
    assert "settings.json.damaged-1" in notice.to("en")
    assert path.with_name("settings.json.damaged-1").read_text() == spoilt


def test_a_command_leaves_damaged_settings_where_they_are(folders, path):
    path.write_text("{")
    assert load_settings(folders) == Settings()
    assert path.read_text() == "{"


def test_without_a_home_of_its_own_the_system_names_the_folders(monkeypatch):
    monkeypatch.delenv("RULESPAL_HOME")
    folders = Folders.locate()
    assert all("RulesPal" in Path(folder).parts for folder in (folders.config, folders.data, folders.logs))
