"""The entry point: settle the language, parse the arguments, run one command."""

import argparse
import contextlib
import ctypes
import importlib
import locale
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name

from rulespal_desktop import __version__
from rulespal_desktop.cli import streams
from rulespal_desktop.cli.console import Commands, Console, add_language_option
from rulespal_desktop.cli.play import open_app
from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain
from rulespal_desktop.games import GAMES
from rulespal_desktop.i18n import Language, language_of, translate
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.settings import load_settings

# The modules of this package that have a `register`, in the order of the help.
COMMAND_MODULES = (
    "play",
    "books",
    "search",
    "ask",
    "read",
    "printing",
    "simulate",
    "replay",
    "menu_entry",
)  # fmt: skip

_ARGPARSE_PHRASES = (
    translate("Console", "usage: "),
    translate("Console", "options"),
    translate("Console", "positional arguments"),
    translate("Console", "show this help message and exit"),
    translate("Console", "%(prog)s: error: %(message)s\n"),
    translate("Console", "argument %(argument_name)s: %(message)s"),
    translate("Console", "the following arguments are required: %s"),
    translate("Console", "unrecognized arguments: %s"),
    translate("Console", "expected one argument"),
    translate("Console", "invalid %(type)s value: %(value)r"),
    translate("Console", "invalid choice: %(value)r (choose from %(choices)s)"),
)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    streams.use_utf8()
    folders = Folders.locate()
    language = _asked_language(arguments) or load_settings(folders).language or _system_language()
    console = Console(language, folders)
    try:
        try:
            # A plain launch has nothing to parse, and need not wait for every command's help texts.
            options = _parse(arguments, language) if arguments else argparse.Namespace(run=open_app)
            return options.run(options, Console(language, folders, getattr(options, "json", False))) or 0
        finally:
            sys.stdout.flush()
    except UserError as error:
        console.warn(error.phrase)
    except OSError as error:
        streams.drop_unwritable_output()
        if streams.reader_has_left(error):
            return 0
        problem = translate("Console", "The command could not finish: {cause}.").format(cause=explain(error))
        console.warn(f"{error.filename}: {console.text(explain(error))}" if error.filename else problem)
    except KeyboardInterrupt:
        return 130
    return 1


def _parse(arguments: Sequence[str], language: Language) -> argparse.Namespace:
    with _argparse_speaking(language):
        parser, commands = _parser(language)
        # “Open with” and a double click pass nothing but files.
        words = _language_parser().parse_known_args(arguments)[1]
        if words and words[0] not in commands and _is_a_file_name(words[0]):
            arguments = ["open", *arguments]
        return parser.parse_args(arguments)


def _is_a_file_name(word: str) -> bool:
    return not word.startswith("-") and (bool(Path(word).suffix) or os.path.isfile(word))  # noqa: PTH113


def _parser(language: Language) -> tuple[argparse.ArgumentParser, Commands]:
    about = translate(
        "Console", "Read, search and ask rulebooks, play, and print. With no command, opens the app."
    )
    parser = argparse.ArgumentParser(prog="rulespal", description=about.to(language))
    version = translate("Console", "show the version and exit")
    parser.add_argument(
        "--version", action="version", version=f"rulespal {__version__}", help=version.to(language)
    )
    add_language_option(parser, language)
    parser.set_defaults(run=open_app)
    commands = Commands(parser, language, required=False)
    for name in COMMAND_MODULES:
        importlib.import_module(f"{__package__}.{name}").register(commands)
    for game in GAMES:
        if game.commands:
            resolve_name(game.commands)(commands)
    return parser, commands


def _asked_language(arguments: Sequence[str]) -> Language | None:
    """Read ahead, since the help is already in that language."""
    if not arguments:
        return None
    return language_of(_language_parser().parse_known_args(arguments)[0].lang or "")


def _language_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    return parser


def _system_language() -> Language:
    names = os.environ.get("LANGUAGE", "").split(":")
    names.append(os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or "")
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(language_of, names)), "en")


@contextlib.contextmanager
def _argparse_speaking(language: Language) -> Iterator[None]:
    """argparse asks gettext for its own words, and Python ships no catalogue for them."""
    phrases = {phrase.source: phrase for phrase in _ARGPARSE_PHRASES}
    names = vars(argparse)
    original = names["_"]
    names["_"] = lambda text: phrases[text].to(language) if text in phrases else text
    try:
        yield
    finally:
        names["_"] = original
