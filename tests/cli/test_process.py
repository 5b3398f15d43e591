"""The real process, with streams that fail and an impatient user."""

import errno
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from support.saves import profile_in_play

from rulespal_desktop.cli import streams
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.storage.settings import Settings, save_settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell, signals and /dev/full")

# Sends itself Ctrl+C when a module is first imported.
INTERRUPTED_AT = """
import os, signal, sys
sys.addaudithook(lambda event, about: event == "import" and about[0] == {!r} and signal.raise_signal(2))
from rulespal_desktop.__main__ import start
sys.exit(start())
"""


def shell(line):
    script = f'"$0" -m rulespal_desktop {line}'
    done = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True, timeout=120)
    return done.returncode, done.stderr


@pytest.mark.parametrize("command", ["books", "contents schattenwald"])
def test_a_full_disk_is_one_line_and_a_failure(command):
    assert shell(f"{command} > /dev/full") == (
        1,
        "rulespal: The command could not finish: the disk is full.\n",
    )


@pytest.mark.parametrize("command", ["--help", "books", "contents schattenwald"])
def test_a_reader_that_has_left_is_no_error(command):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "rulespal_desktop", *command.split()]
    done = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE, timeout=120)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_on_windows_that_is_an_invalid_argument(monkeypatch):
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32"))
    assert streams.reader_has_left(OSError(errno.EINVAL, "Invalid argument"))
    assert not streams.reader_has_left(OSError(errno.EINVAL, "Invalid argument", "what?.pdf"))


def test_commands_work_without_any_stream(tmp_path, rulespal):
    (tmp_path / "hop.md").write_text("# Hop\n\n## Setup\n\nEach player takes one of the frogs.\n")
    assert shell("ask schattenwald - <&-") == (0, "")
    assert shell(f"import '{tmp_path}/hop.md' <&- >&- 2>&-") == (0, "")
    assert "Hop" in rulespal("books")[1]


def test_without_a_console_windows_shows_why_the_start_failed(monkeypatch):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda _, text, *__: shown.append(text))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(user32=user32), raising=False)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "platform", "win32")
    status = streams.run_with_streams(lambda: int("a library is missing"))
    monkeypatch.undo()
    assert status == 1
    assert "a library is missing" in shown[0]


@pytest.mark.parametrize("module", ["argparse", "msgspec", "shiboken6.Shiboken", "PySide6.QtWidgets"])
def test_ctrl_c_during_the_start_ends_quietly(module):
    command = [sys.executable, "-c", INTERRUPTED_AT.format(module)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, "")


def test_a_file_that_is_not_there_is_named(rulespal):
    assert rulespal("gone.pdf") == (1, "", "rulespal: gone.pdf: there is no such file\n")
    assert rulespal("boks")[0] == 2


def test_no_other_page_is_printed_for_a_profile_from_a_newer_release(rulespal, folders, tmp_path):
    store, newer = ProfileStore(folders), profile_in_play()
    store.save(newer)
    path = store.folder(newer.id) / "profile.json"
    store.folder("0" * 12).mkdir()
    (store.folder("0" * 12) / "profile.json").write_bytes(path.read_bytes())
    path.write_bytes(path.read_bytes().replace(b'"version":2', b'"version":99'))
    save_settings(folders, Settings(last_profile=newer.id))
    status, _, errors = rulespal("print", "bonus", "--out", tmp_path / "bonus.pdf")
    assert (status, (tmp_path / "bonus.pdf").exists()) == (1, False)
    assert "newer RulesPal" in errors
