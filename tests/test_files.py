"""What only Windows and macOS do, with their errors and calls stood in for."""

import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulespal_desktop import files


def denied(winerror, target=None):
    error = PermissionError(errno.EACCES, "Access is denied", "source", None, target)
    error.winerror = winerror
    return error


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))


def test_a_file_that_a_viewer_holds_open_is_to_be_closed(windows, tmp_path):
    (tmp_path / "bonus.pdf").touch()
    for error in (denied(32), denied(5, tmp_path / "bonus.pdf")):
        assert files.explain(error).to("en").startswith("another program has it open")
    assert files.explain(denied(5)).to("en") == "the file or its folder is protected"


def test_a_rename_waits_for_the_virus_scanner(windows, tmp_path, monkeypatch):
    replace, refusals = Path.replace, [denied(5), denied(5)]

    def scanned(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    (tmp_path / "profile").mkdir()
    files.rename(tmp_path / "profile", tmp_path / "deleted")
    assert [path.name for path in tmp_path.iterdir()] == ["deleted"]


def test_on_macos_a_save_and_its_folder_are_flushed_from_the_drive_s_cache(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, n: calls.append(n))
    )
    files.write_atomically(tmp_path / "profile.json", b"{}")
    assert calls == [51, 51]
