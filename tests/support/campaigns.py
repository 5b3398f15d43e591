"""The small pack of the documentation, games that are over, and the book opened part of the way through."""

import re
from pathlib import Path

from PySide6.QtWidgets import QLabel

from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.record import Campaign, Record
from rulespal_desktop.schattenwald.solver.search import solve

MANUAL = Path(__file__).parents[2] / "docs" / "campaign-packs.md"
SMALL_PACK = dict(
    re.findall(r"`(\S+\.toml)`\n\n```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
)


def write_pack(folder, *changes):
    """Each change is a file's name, a text in it and what takes its place."""
    files = dict(SMALL_PACK)
    for name, old, new in changes:
        assert old in files.get(name, "")
        files[name] = files.get(name, "").replace(old, new, 1)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def won(game):
    for action in solve(game.state).line:
        game, _ = game.play(action)
    return game


def given_up(game):
    return game.play(GiveUp())[0]


def open_book(window, progress=None, **record):
    """Schattenwald's screen, for a profile that has come this far."""
    window.screen_area.clear()
    window.services.profiles.keep(Record(Campaign(progress=progress or Progress()), **record))
    window.play("schattenwald")
    return window.page


def words_on(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def finish(screen, end):
    game = end(screen.adventure.record.running)
    screen.table.changed.emit(game)
    screen.table.finished.emit(game)
