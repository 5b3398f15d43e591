import dataclasses
import json
import shutil
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import msgspec
import pytest

from rulespal_desktop.games import GAMES

RELEASED_HOME = Path(__file__).parents[1] / "storage" / "fixtures" / "released-1" / "home"

# Runs the real command, and reports as soon as the library's last card has been painted.
LAUNCH = """
import json, os, sys
from rulespal_desktop.cli.main import main
from rulespal_desktop.ui.shell.library.game_card import Progress
from rulespal_desktop.ui.shell.window import MainWindow

shown, paint = {}, Progress.paintEvent

def report(self, event):
    paint(self, event)
    shown[self] = self.accessibleName()
    if len(shown) == 2:
        print(json.dumps([sorted(shown.values()), list(sys.modules)]), flush=True)
        os._exit(0)

Progress.paintEvent = report
MainWindow.appear = lambda window: (window.resize(1280, 720), window.show())  # Wider than Qt's test screen.
main(sys.argv[1:])
"""


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    return request.param


def test_all_that_an_entry_names_exists(game):
    values = (*dataclasses.astuple(game), *game.helper_tabs)
    names = [value for value in values if isinstance(value, str) and ":" in value]
    assert game.screen in names
    assert all(callable(resolve_name(name)) for name in names)


def fields(kind):
    """The paths to all fields of a Struct, through those that are Structs themselves."""
    for info in getattr(kind, "types", [kind]):
        for field in getattr(info, "fields", ()):
            yield (field.encode_name,)
            yield from ((field.encode_name, *path) for path in fields(field.type))


def test_an_outline_names_only_fields_of_its_record(game):
    outline, record = map(msgspec.inspect.type_info, (game.outline, resolve_name(game.record)))
    assert set() < set(fields(outline)) <= set(fields(record))


@pytest.mark.parametrize("arguments", [(), ("--lang", "de")], ids=["plain", "parsed"])
def test_the_library_is_painted_with_its_progress_before_any_rules_are_imported(home, arguments):
    shutil.copytree(RELEASED_HOME, home)
    done = subprocess.run([sys.executable, "-c", LAUNCH, *arguments], stdout=subprocess.PIPE, timeout=120)
    progress, modules = json.loads(done.stdout)
    assert progress == ["1 Kapitel geschafft", "Eure erste Partie läuft"]
    packages = [f"rulespal_desktop.{ui}{game.id.replace('-', '_')}" for game in GAMES for ui in ("", "ui.")]
    assert not set(packages) & set(modules)
