import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from rulespal_desktop.cli import system_libraries
from rulespal_desktop.cli.display import require_display
from rulespal_desktop.errors import UserError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)


def start_with_broken(library, folder, *arguments):
    """The real command, on a system where this library does not load."""
    (folder / library).touch()
    environment = os.environ | {"DISPLAY": "nonsense", "LD_LIBRARY_PATH": str(folder)}
    command = [sys.executable, "-m", "rulespal_desktop", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, cwd=folder)


def test_with_no_display_the_app_says_so_in_one_line(rulespal):
    status, _, errors = rulespal("--lang", "de")
    assert (status, errors.count("\n")) == (1, 1)
    assert "keine Anzeige" in errors


@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_a_display_that_is_not_there_is_named(rulespal, monkeypatch, tmp_path, variable):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv(variable, "nonsense")
    status, _, errors = rulespal()
    assert (status, errors) == (1, f"rulespal: The display cannot be reached: {variable} is “nonsense”.\n")


def test_the_library_that_is_really_missing_is_named_and_not_those_that_need_it(tmp_path):
    started = start_with_broken("libxcb-render-util.so.0", tmp_path)
    assert started.returncode == 1
    assert started.stderr == (
        "rulespal: Missing system libraries: libxcb-render-util.so.0. "
        "On Debian or Ubuntu: sudo apt-get install libxcb-render-util0\n"
    )


def test_printing_names_a_missing_library_too(tmp_path):
    started = start_with_broken("libEGL.so.1", tmp_path, "print", "bonus", "--out", "bonus.pdf")
    assert started.returncode == 1
    assert started.stderr.endswith("install libegl1\n")


def test_searching_needs_none_of_the_libraries(tmp_path):
    assert start_with_broken("libEGL.so.1", tmp_path, "search", "schattenwald", "box").returncode == 0


def test_one_platform_that_works_is_enough(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb;wayland")
    with pytest.raises(UserError):
        require_display()
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind("wayland-0")
        require_display()


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
def test_the_tables_name_exactly_what_this_qt_links_to():
    qt = Path(PySide6.__file__).parent / "Qt"
    parts = [
        qt / f"lib/libQt6{name}.so.6"
        for name in ("Core", "DBus", "Gui", "Network", "WaylandClient", "XcbQpa")
    ]
    parts += [qt / f"plugins/platforms/libq{name}.so" for name in ("xcb", "wayland")]
    linked = re.findall(
        r"\(NEEDED\).*\[(.+)\]", subprocess.check_output(["readelf", "-d", *parts], text=True)
    )
    glibc = ("ld-linux", "libc.", "libdl.", "libm.", "libpthread.", "libresolv.")
    outside = {name for name in linked if not (name.startswith(glibc) or (qt / "lib" / name).exists())}
    assert outside == set(system_libraries.REQUIRED)
