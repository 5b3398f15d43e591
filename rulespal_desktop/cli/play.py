"""`rulespal`, `rulespal play` and `rulespal open`: the window, on the library, a table or a file."""

import argparse
import os
from pathlib import Path

from rulespal_desktop.cli.console import Commands, Console, read_seats, require_chapters, titles_with_chapters
from rulespal_desktop.cli.display import require_display
from rulespal_desktop.games import GAMES, game_entry
from rulespal_desktop.i18n import translate
from rulespal_desktop.ui.services.launch import Launch, PlayRequest, RuleLink
from rulespal_desktop.ui.shell.startup.loading import loading_quickly


def register(commands: Commands) -> None:
    parser = commands.add("play", translate("Console", "open straight at the table, as free play"), _play)
    parser.add_argument("game", choices=[game.id for game in GAMES])
    chapters = max(game.chapters for game in GAMES)
    parser.add_argument(
        "--chapter",
        type=commands.number(1, chapters),
        metavar=f"1..{chapters}",
        help=commands.text(translate("Console", "the chapter of {game}").format(game=titles_with_chapters())),
    )
    parser.add_argument(
        "--seats",
        help=commands.text(translate("Console", "who plays, such as human,human,careful")),
    )
    about_seed = translate("Console", "the same number gives the same game")
    parser.add_argument("--seed", type=int, metavar="N", help=commands.text(about_seed))
    about = translate("Console", "open the app and import rulebooks or a profile")
    parser = commands.add("open", about, _open)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def open_app(
    options: argparse.Namespace,
    console: Console,
    *,
    game: str | None = None,
    request: PlayRequest | None = None,
    link: RuleLink | None = None,
    files: tuple[bytes, ...] = (),
) -> int:
    require_display()
    with loading_quickly():
        from rulespal_desktop.ui.shell.startup.app import run

    return run(console.folders, Launch(getattr(options, "lang", None), game, request, link, files))


def _open(options: argparse.Namespace, console: Console) -> int:
    for file in options.files:
        file.stat()  # A mistyped name is the terminal's to report.
    return open_app(options, console, files=tuple(os.fsencode(file.absolute()) for file in options.files))


def _play(options: argparse.Namespace, console: Console) -> int:
    if options.chapter:
        require_chapters(game_entry(options.game))
    seats = read_seats(options, console, ("human", *game_entry(options.game).levels))
    request = PlayRequest(options.chapter, seats, options.seed)
    return open_app(options, console, game=options.game, request=request)
