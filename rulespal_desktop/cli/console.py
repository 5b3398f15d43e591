"""What every command is built from: its options, and its output for people or as JSON."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES
from rulespal_desktop.games.entry import GameEntry
from rulespal_desktop.i18n import LANGUAGES, Language, Localized, Phrase, translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.storage.folders import Folders

T = TypeVar("T")

BOT_LEVELS = GameEntry.levels


@dataclass(frozen=True)
class Console:
    language: Language
    folders: Folders
    as_json: bool = False

    def text(self, text: str | Phrase | Localized) -> str:
        return text if isinstance(text, str) else text.to(self.language)

    def say(self, text: str | Phrase | Localized = "") -> None:
        """A line for people only."""
        if not self.as_json:
            print(self.text(text))

    def report(self, record: Mapping[str, object], text: str | Phrase | Localized) -> None:
        """One result: `record` for scripts, `text` for people."""
        print(json.dumps(record, ensure_ascii=False) if self.as_json else self.text(text), flush=True)

    def warn(self, text: str | Phrase | Localized) -> None:
        print("rulespal:", " ".join(self.text(text).splitlines()), file=sys.stderr)

    def progress(self, steps: Iterable[T]) -> Iterable[T]:
        return steps if self.as_json else self._bar(iterable=steps, unit="")

    @contextlib.contextmanager
    def progress_bar(self) -> Iterator[Progress]:
        with self._bar(total=1, bar_format="{percentage:3.0f}%|{bar}| {remaining}") as bar:
            yield lambda share: bar.update(share - bar.n)

    def _bar(self, **look: Any) -> Any:
        from tqdm import tqdm

        return tqdm(disable=self.as_json or None, leave=False, delay=0.5, **look)


# A command returns its exit code, or None for 0. It fails by raising UserError.
Run = Callable[[argparse.Namespace, Console], int | None]


class Commands:
    """The commands of `rulespal`, or of a command such as `print` that has its own."""

    def __init__(self, parser: argparse.ArgumentParser, language: Language, *, required: bool = True) -> None:
        self.language = language
        self._parsers = parser.add_subparsers(metavar="COMMAND", required=required)

    def __contains__(self, name: str) -> bool:
        return name in self._parsers.choices

    def text(self, phrase: Phrase) -> str:
        return phrase.to(self.language)

    def add(self, name: str, summary: Phrase, run: Run, *, reports: bool = False) -> argparse.ArgumentParser:
        parser = self._parser(name, summary)
        parser.set_defaults(run=run, parser=parser)
        if reports:
            about = translate("Console", "print one JSON object a line")
            parser.add_argument("--json", action="store_true", help=self.text(about))
        return parser

    def group(self, name: str, summary: Phrase) -> "Commands":
        return Commands(self._parser(name, summary), self.language)

    def number(self, lowest: int, highest: int | None = None) -> Callable[[str], int]:
        """An argument type for a whole number in a range."""

        def parse(text: str) -> int:
            if text.isdecimal() and lowest <= int(text) <= (highest or int(text)):
                return int(text)
            problem = (
                translate("Console", "expected a whole number from {lowest} to {highest}")
                if highest
                else translate("Console", "expected a whole number of at least {lowest}")
            )
            raise argparse.ArgumentTypeError(self.text(problem.format(lowest=lowest, highest=highest)))

        return parse

    def _parser(self, name: str, summary: Phrase) -> argparse.ArgumentParser:
        parser = self._parsers.add_parser(name, help=self.text(summary), description=self.text(summary))
        add_language_option(parser, self.language)
        return parser


def add_language_option(parser: argparse.ArgumentParser, language: Language) -> None:
    about = translate("Console", "the language (default: the setting, else the system’s)")
    # Suppressed, so that a command's default does not undo a --lang given before it.
    parser.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=about.to(language))


def titles_with_chapters() -> tuple[str, ...]:
    return tuple(game.title for game in GAMES if game.chapters)


def read_seats(
    options: argparse.Namespace, console: Console, players: tuple[str, ...], fewest: int = 2
) -> tuple[str, ...] | None:
    """What --seats may hold depends on the game, so it is checked once all arguments are read."""
    if options.seats is None:
        return None
    seats = tuple(seat.strip().lower() for seat in options.seats.split(","))
    if not (fewest <= len(seats) <= 4 and set(seats) <= set(players)):
        problem = translate(
            "Console", "expected {fewest} to 4 seats separated by commas, each one of: {players}"
        )
        options.parser.error(f"--seats: {console.text(problem.format(fewest=fewest, players=players))}")
    return seats


def require_chapters(game: GameEntry) -> None:
    if not game.chapters:
        raise UserError(translate("Console", "Only {game} has chapters.").format(game=titles_with_chapters()))
