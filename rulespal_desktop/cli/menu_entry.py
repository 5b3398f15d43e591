"""`rulespal menu-entry`: puts this copy of the app into the user's application menu, or takes it out."""

import argparse
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.errors import UserError
from rulespal_desktop.files import write_atomically
from rulespal_desktop.i18n import translate
from rulespal_desktop.resources import resource_path

# Paths travel in the environment, where no character of theirs means anything to PowerShell.
_MAKE_SHORTCUT = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:RULESPAL_LINK);"
    "$link.TargetPath = $env:RULESPAL_TARGET; $link.Arguments = $env:RULESPAL_ARGUMENTS; $link.Save()"
)


def register(commands: Commands) -> None:
    parser = commands.add("menu-entry", translate("MenuEntry", "add RulesPal to the application menu"), _run)
    about = translate("MenuEntry", "take the entry out again")
    parser.add_argument("--remove", action="store_true", help=commands.text(about))


def _run(options: argparse.Namespace, console: Console) -> None:
    entry = _entry_path()
    if options.remove:
        if entry.is_dir():
            shutil.rmtree(entry)
        entry.unlink(missing_ok=True)
        console.say(translate("MenuEntry", "RulesPal is no longer in the menu."))
        return
    add = {"win32": _add_shortcut, "darwin": _add_application}.get(sys.platform, _add_desktop_entry)
    add(entry, _launch_command())
    console.say(translate("MenuEntry", "RulesPal is in the menu: {path}").format(path=str(entry)))


def _entry_path() -> Path:
    import platformdirs

    data = platformdirs.user_data_path(roaming=True)
    return {
        "win32": data / "Microsoft/Windows/Start Menu/Programs/RulesPal.lnk",
        "darwin": Path.home() / "Applications/RulesPal Launcher.app",
    }.get(sys.platform, data / "applications/rulespal.desktop")


def _launch_command() -> list[str]:
    """By full path, since a menu does not know the terminal's PATH; on Windows, without a console."""
    program, frozen = Path(sys.executable), getattr(sys, "frozen", False)
    if sys.platform == "win32":
        program = program.with_name("rulespal-gui.exe" if frozen else "pythonw.exe")
    # -P: the menu starts in the home folder, where a stray random.py would shadow Python's own.
    return [str(program)] if frozen else [str(program), "-P", "-m", "rulespal_desktop"]


def _add_desktop_entry(entry: Path, command: list[str]) -> None:
    template = resource_path("desktop", "rulespal.desktop").read_text(encoding="utf-8")
    launch = f"TryExec={_escaped(command[0])}\nExec={' '.join(map(_quoted, command))}"
    icon = f"Icon={_escaped(str(resource_path('art', 'app-icon.svg')))}"
    write_atomically(entry, template.replace("Exec=rulespal", launch).replace("Icon=rulespal", icon).encode())


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification's quoting, inside its escaping of strings."""
    return _escaped('"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"')


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def _add_shortcut(entry: Path, command: list[str]) -> None:
    import subprocess

    paths = {
        "RULESPAL_LINK": str(entry),
        "RULESPAL_TARGET": command[0],
        "RULESPAL_ARGUMENTS": " ".join(command[1:]),
    }
    made = subprocess.run(
        ["powershell", "-NoProfile", "-Command", _MAKE_SHORTCUT],
        env=os.environ | paths,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if made.returncode:
        problem = translate("MenuEntry", "Windows did not make the shortcut: {reason}")
        raise UserError(problem.format(reason=made.stderr.strip()))


def _add_application(entry: Path, command: list[str]) -> None:
    import plistlib

    launcher = entry / "Contents/MacOS/RulesPal"
    write_atomically(launcher, f"#!/bin/sh\nexec {shlex.join(command)}\n".encode())
    launcher.chmod(0o755)
    about = {
        "CFBundleName": "RulesPal",
        "CFBundleExecutable": launcher.name,
        "CFBundlePackageType": "APPL",
        # A script has no architecture of its own, and macOS would start it under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    write_atomically(entry / "Contents/Info.plist", plistlib.dumps(about))
