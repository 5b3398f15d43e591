"""`rulespal simulate`: companions play among themselves, without a window."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from rulespal_desktop.cli.console import Commands, Console, read_seats, require_chapters, titles_with_chapters
from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES, game_entry
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.saved_game import write_game

_USUAL_SEATS = ("careful", "careful", "careful")
_USUAL_GAMES = 20
_FOR_CHAPTERS = ("chapter", "pack", "table", "endless", "look_seconds", "blind", "losses", "cause")
_CAUSES = ("cards", "spirits", "sand")


class Simulation(NamedTuple):
    """What a game is asked to play. Options for chapters or meadows reach only a game that has them."""

    levels: Sequence[str]
    seeds: range
    folder: Path | None
    chapter: int | None
    pack: Path | None
    table: bool
    endless: int | None
    look_seconds: int | None
    blind: bool
    losses: int | None
    cause: str | None
    mode: str | None = None
    meadow: int | None = None
    assisted: Sequence[int] = ()
    """Seats, counted from 1."""

    def keep(self, game: object, name: str) -> None:
        if self.folder is not None:
            write_game(self.folder / f"{name}.json", game)


def register(commands: Commands) -> None:
    about = translate("Simulate", "let companions play, without a window")
    parser = commands.add("simulate", about, _simulate, reports=True)
    parser.add_argument("game", choices=[game.id for game in GAMES if game.simulate])
    options: dict[str, tuple[Callable[[str], object], str, Phrase]] = {
        "--chapter": (
            commands.number(1),
            "N",
            translate("Simulate", "the chapter of {game} (default: 1)").format(game=titles_with_chapters()),
        ),
        "--seats": (
            str,
            "LEVEL,LEVEL",
            translate(
                "Simulate",
                "2 to 4 of random, hasty, careful and, on the meadow, clumsy (default: three careful ones)",
            ),
        ),
        "--games": (commands.number(1), "N", translate("Simulate", "how many games (default: 20)")),
        "--seed": (
            int,
            "N",
            translate("Simulate", "the first game’s seed; the others count up (default: 0)"),
        ),
        "--record": (Path, "DIR", translate("Simulate", "keep each game as a save in this folder")),
        "--pack": (Path, "DIR", translate("Simulate", "play this campaign pack")),
        "--endless": (
            commands.number(1, 999),
            "DEPTH",
            translate("Simulate", "play the endless forest at this depth, a new chapter each game"),
        ),
        "--look-seconds": (
            commands.number(0, 3600),
            "N",
            translate("Simulate", "how long a companion looks at a card (default: 5)"),
        ),
        "--losses": (
            commands.number(1, 999),
            "N",
            translate("Simulate", "take the help that is suggested after N losses in a row"),
        ),
    }
    for name, (kind, placeholder, about) in options.items():
        parser.add_argument(name, type=kind, metavar=placeholder, help=commands.text(about))
    _add_meadow_options(commands, parser)
    about = translate("Simulate", "a table of win rates: each chapter and level, at 2, 3 and 4 seats")
    parser.add_argument("--table", action="store_true", help=commands.text(about))
    about = translate("Simulate", "with --losses: why the last try was lost (default: cards)")
    parser.add_argument("--cause", choices=_CAUSES, help=commands.text(about))
    about = translate("Simulate", "draw without looking")
    parser.add_argument("--blind", action="store_true", help=commands.text(about))
    parser.set_defaults(games=_USUAL_GAMES, seed=0)


def _add_meadow_options(commands: Commands, parser: argparse.ArgumentParser) -> None:
    about = translate("Simulate", "Köttel-Alarm: the kind of match (default: classic)")
    parser.add_argument("--mode", choices=("classic", "long-turns"), help=commands.text(about))
    about = translate(
        "Simulate", "Köttel-Alarm: sweep this meadow of the farm trail; with --mode, play a match on it"
    )
    meadows = commands.number(1, max(game.meadows for game in GAMES))
    parser.add_argument("--meadow", type=meadows, metavar="N", help=commands.text(about))
    about = translate("Simulate", "Köttel-Alarm: give this seat all assists")
    parser.add_argument(
        "--assists", type=commands.number(1, 4), action="append", metavar="SEAT", help=commands.text(about)
    )


def _simulate(options: argparse.Namespace, console: Console) -> None:
    game = game_entry(options.game)
    of_chapters = {name: getattr(options, name) for name in _FOR_CHAPTERS}
    if any(value is not None and value is not False for value in of_chapters.values()):
        require_chapters(game)
    if options.endless and (options.chapter or options.pack or options.losses):
        raise UserError(translate("Simulate", "--endless goes with none of --chapter, --pack and --losses."))
    if options.cause and not options.losses:
        raise UserError(translate("Simulate", "--cause needs --losses."))
    if options.table and (options.seats or options.record):
        raise UserError(translate("Simulate", "--table goes with neither --seats nor --record."))
    if (options.mode or options.meadow or options.assists) and not game.meadows:
        raise UserError(translate("Simulate", "--mode, --meadow and --assists are for Köttel-Alarm."))
    alone = options.meadow and not options.mode
    levels = (
        read_seats(options, console, game.levels, 1 if alone else 2) or _USUAL_SEATS[: 1 if alone else None]
    )
    seeds = range(options.seed, options.seed + options.games)
    simulation = Simulation(levels, seeds, options.record, **of_chapters)
    simulation = simulation._replace(mode=options.mode, meadow=options.meadow, assisted=options.assists or ())
    resolve_name(str(game.simulate))(simulation, console)
