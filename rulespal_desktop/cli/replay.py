"""`rulespal replay`: check a save move by move, and print its log."""

import argparse
from pathlib import Path

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.games.entry import Replay
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.replays import replay_file


def register(commands: Commands) -> None:
    summary = translate("Replay", "check a save move by move and print its log")
    parser = commands.add("replay", summary, _replay, reports=True)
    about = translate("Replay", "a saved game, or a profile with games in progress")
    parser.add_argument("file", type=Path, metavar="FILE", help=commands.text(about))


def _replay(options: argparse.Namespace, console: Console) -> None:
    for replay in replay_file(options.file):
        for line in replay.log:
            console.say(line)
        record = {
            "game": replay.game,
            "moves": replay.moves,
            "outcome": replay.outcome,
            "log": [console.text(line) for line in replay.log],
        }
        console.report(record, _verdict(replay))


def _verdict(replay: Replay) -> Phrase:
    if replay.outcome == "running":
        return translate("Replay", "%n move(s) checked. The game is still going on.", "", replay.moves)
    return translate("Replay", "%n move(s) checked. The game is over.", "", replay.moves)
