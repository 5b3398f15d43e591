"""What a game brings. Its code is named as `module:object`, and imported only when it is needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from rulespal_desktop.i18n import Phrase

T = TypeVar("T")

Translate = Callable[..., str]
"""`QCoreApplication.translate`. Qt's compiled catalogues are loaded anyway, and cost the launch nothing."""


class Blurb(NamedTuple):
    """What the library says about a game, and about how far a profile has come in it."""

    pitch: str
    facts: str
    emblem: str
    progress: str
    resume: str | None = None
    """The caption of the Continue button, if there is something to go on with."""
    steps: tuple[int, int] | None = None
    """How many of a campaign's chapters are done, and how many it has."""


class Replay(NamedTuple):
    game: str
    moves: int
    outcome: Literal["running", "won", "lost", "shared"]
    log: list[Phrase]


@dataclass(frozen=True, kw_only=True)
class GameEntry:
    id: str
    """Also names the game's rulebook, and its record in a profile."""
    title: str
    cover: str
    record: str
    """The Struct that a profile keeps. Every field has a default, and `running` is a game or None."""
    outline: type
    """The few fields of the record that the library shows, in a Struct that needs no rules."""
    describe: Callable[[Any, Translate], Blurb]
    """Takes an outline."""
    game: str
    """The Struct of one game."""
    replay: str
    """`(game, names of the seats) -> Replay`. Raises `UserError` if the moves break the rules."""
    screen: str
    """`(Services, PlayRequest | None) -> Screen`"""
    levels: tuple[str, ...] = ("random", "hasty", "careful")
    """What its bots are called on the command line."""
    chapters: int = 0
    meadows: int = 0
    milestones: str | None = None
    """`(record) -> frozenset[str]`: which of the rulebook's spoilers the team has reached."""
    person_records: str | None = None
    """`(record, a person's id) -> list[Phrase]`: the lines for that person's page."""
    printouts: str | None = None
    """`(Profile) -> list[Printout]`"""
    bonus_page: str | None = None
    """`(Profile | None) -> Printout`"""
    helper_tabs: tuple[str, ...] = ()
    """Subclasses of `HelperTab`."""
    simulate: str | None = None
    """`(Simulation, Console) -> None`"""
    commands: str | None = None
    """`(Commands) -> None`: adds commands of the game's own."""

    def blurb(self, records: Mapping[str, object], translate: Translate) -> Blurb:
        return self.describe(read_as(self.outline, records.get(self.id, {})), translate)

    def open(self, services: object, request: object) -> Any:
        return resolve_name(self.screen)(services, request)


def read_as(kind: type[T], value: object) -> T:
    """`value`, which is plain JSON or a Struct, as a `kind`. Raises `msgspec.ValidationError`."""
    return value if isinstance(value, kind) else msgspec.json.decode(msgspec.json.encode(value), type=kind)


def facts(translate: Translate, age: int, minutes: int = 15) -> str:
    return translate("Blurbs", "2–4 players · age {age} and up · {minutes} minutes").format(
        age=age, minutes=minutes
    )
