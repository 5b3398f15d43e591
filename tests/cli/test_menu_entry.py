import configparser
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulespal_desktop.cli import menu_entry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="would write into the user's real menu")


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "applications/rulespal.desktop"


def fields(entry):
    parser = configparser.RawConfigParser()
    parser.read(entry, encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_entry_starts_this_copy_and_shows_its_icon(rulespal, entry):
    assert rulespal("menu-entry")[0] == 0
    started = subprocess.run(
        fields(entry)["Exec"].replace("%F", "--version"), shell=True, capture_output=True, text=True
    )
    assert started.stdout.startswith("rulespal ")
    assert Path(fields(entry)["Icon"]).is_file()


def test_a_folder_with_any_name_is_quoted(rulespal, entry, monkeypatch):
    monkeypatch.setattr(sys, "executable", '/home/Jürgen/100% "my" $apps/python')
    rulespal("menu-entry")
    assert fields(entry)["Exec"].startswith(r'"/home/Jürgen/100%% \\"my\\" \\$apps/python" ')
    if shutil.which("desktop-file-validate"):
        assert subprocess.run(["desktop-file-validate", entry]).returncode == 0


def test_the_entry_can_be_removed_even_twice(rulespal, entry):
    rulespal("menu-entry")
    assert [rulespal("menu-entry", "--remove")[0] for _ in range(2)] == [0, 0]
    assert not entry.exists()


def test_on_macos_the_entry_is_a_small_application(rulespal, entry, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    contents = tmp_path / "Applications/RulesPal Launcher.app/Contents"
    with monkeypatch.context() as macos:
        macos.setattr(menu_entry, "sys", SimpleNamespace(platform="darwin", executable=sys.executable))
        rulespal("menu-entry")
        about = plistlib.loads((contents / "Info.plist").read_bytes())
        launcher = contents / "MacOS" / about["CFBundleExecutable"]
        assert about["LSArchitecturePriority"][0] == "arm64"
        assert launcher.stat().st_mode & 0o100
        assert "-m rulespal_desktop" in launcher.read_text()
        rulespal("menu-entry", "--remove")
    assert not contents.parent.exists()
