"""The entry point: settle the language, parse the arguments, run one command."""

import argparse
import contextlib
import ctypes
import importlib
import io
import locale
import os
import sys
from collections.abc import Iterator, Sequence
from pkgutil import resolve_name

from rulespal_desktop import __version__
from rulespal_desktop.cli.console import Commands, Console, add_language_option
from rulespal_desktop.cli.play import open_app
from rulespal_desktop.errors import UserError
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
    _use_utf8()
    folders = Folders.locate()
    language = _asked_language(arguments) or load_settings(folders).language or _system_language()
    # A plain launch has nothing to parse, and need not wait for every command's help texts.
    options = argparse.Namespace(run=open_app)
    if arguments:
        with _argparse_speaking(language):
            options = _parser(language).parse_args(arguments)
    console = Console(language, folders, getattr(options, "json", False))
    try:
        status: int = options.run(options, console) or 0
    except UserError as error:
        console.warn(error.phrase)
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        console.warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    else:
        return status
    return 1


def _parser(language: Language) -> argparse.ArgumentParser:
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
    return parser


def _asked_language(arguments: Sequence[str]) -> Language | None:
    """Read ahead, since the help is already in that language."""
    if not arguments:
        return None
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    return language_of(parser.parse_known_args(arguments)[0].lang or "")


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


def _use_utf8() -> None:
    """JSON is UTF-8 whatever the console's code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
