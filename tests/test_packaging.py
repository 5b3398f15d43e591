import contextlib
import importlib
import io
import os
import subprocess
import sys
import tomllib
import venv
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_every_dependency_is_pinned_within_its_range():
    pins = map(Requirement, (ROOT / "packaging/constraints.txt").read_text().splitlines())
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    project = PROJECT["project"]
    groups = {**project["optional-dependencies"], "app": project["dependencies"]}
    del groups["studio"]
    for needed in map(Requirement, chain(*groups.values())):
        assert needed.name == project["name"] or versions[canonicalize_name(needed.name)] in needed.specifier


def test_every_resource_but_the_studio_is_shipped():
    shipped = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    folders = {f"resources/{folder.name}" for folder in (ROOT / "resources").iterdir() if folder.is_dir()}
    assert folders - set(shipped) == {"resources/studio"}


@pytest.mark.parametrize(
    ("target", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/Qt/lib/QtWidgets.framework/Versions/A/QtWidgets", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/translations/qtbase_de.qm", True),
        ("rulespal_desktop/bundled/translations/shell_de.qm", True),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", False),
        ("PySide6/Qt6Quick.dll", False),
        ("PySide6/avcodec-61.dll", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qtbase_fr.qm", False),
        ("rulespal_desktop/bundled/translations/shell_de.ts", True),
    ],
)
def test_the_bundle_keeps_only_the_parts_of_qt_that_we_use(script, target, kept):
    assert script("trimming").is_needed(target, f"/env/site-packages/{target}") is kept


@linux_only
@pytest.mark.parametrize(("library", "kept"), [("libxcb-cursor.so.0", True), ("libfontconfig.so.1", False)])
def test_the_bundle_leaves_fonts_and_drivers_to_the_system(script, library, kept):
    assert script("trimming").is_needed(library, f"/usr/lib/{library}") is kept


class Terminal(io.StringIO):
    def isatty(self):
        return True


@linux_only
@pytest.mark.parametrize(
    ("user", "keyboard", "program"),
    [
        (0, io.StringIO(), "apt-get"),
        (1000, Terminal("y\n"), "sudo"),
        (1000, Terminal("\n"), None),
        (1000, io.StringIO("y\n"), None),
    ],
)
def test_system_packages_are_installed_as_root_or_after_a_yes(
    script, monkeypatch, capsys, user, keyboard, program
):
    environments, ran = script("environments"), []
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr("sys.stdin", keyboard)
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("subprocess.run", lambda command, **_: ran.append(command))
    environments.offer_packages(["libegl1"])
    output, errors = capsys.readouterr()
    assert [command[0] for command in ran] == ([program] * 2 if program else [])
    assert ("sudo apt-get install -y --no-install-recommends libegl1" in errors) == bool(user)
    assert not output


@pytest.mark.parametrize(
    ("system", "machine", "version", "lacking"),
    [
        ("darwin", "x86_64", "15.1", "Apple silicon"),
        ("darwin", "arm64", "14.7.1", "macOS 15.0"),
        ("darwin", "arm64", "15.0", None),
        ("win32", "win-arm64", "", "64-bit Python for x86"),
        ("win32", "win32", "", "64-bit Python for x86"),
        ("win32", "win-amd64", "", None),
        ("linux", "x86_64", "2.31", "glibc 2.34"),
        ("linux", "x86_64", "2.35", None),
    ],
)
def test_a_computer_without_wheels_gets_one_sentence(script, monkeypatch, system, machine, version, lacking):
    environments = script("environments")
    facts = {
        "machine": lambda: machine,
        "mac_ver": lambda: (version,),
        "libc_ver": lambda: ("glibc", version),
    }
    monkeypatch.setattr(environments, "platform", SimpleNamespace(**facts))
    monkeypatch.setattr(environments, "sys", SimpleNamespace(platform=system, maxsize=2**63))
    monkeypatch.setattr(environments, "sysconfig", SimpleNamespace(get_platform=lambda: machine))
    with pytest.raises(SystemExit, match=lacking) if lacking else contextlib.nullcontext():
        environments.require_wheels()


@linux_only
def test_a_checkout_in_a_folder_with_an_umlaut_starts_in_the_c_locale(script, monkeypatch, tmp_path):
    environments, root = script("environments"), tmp_path / "Jürgen"
    (root / "packaging").mkdir(parents=True)
    for name in ("pyproject.toml", "in_the_checkout.py"):
        (root / name).touch()

    def install(environment, *_):
        (site,) = environment.glob("lib/*/site-packages")
        (site / "_editable_impl_rulespal_desktop.pth").write_text(str(root), encoding="utf-8")

    monkeypatch.setattr(environments, "ROOT", root)
    monkeypatch.setattr(environments, "create", venv.create)
    monkeypatch.setattr(environments, "install", install)
    environments.keep_current(root / ".venv")
    command = [root / ".venv/bin/python", "-P", "-c", "import in_the_checkout"]
    assert subprocess.run(command, env=os.environ | {"LC_ALL": "C"}).returncode == 0
