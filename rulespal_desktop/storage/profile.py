"""A profile: one group of players, with all their progress in every game."""

import dataclasses
import os
import unicodedata
from pkgutil import resolve_name
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from rulespal_desktop.games import GAMES, owner_of
from rulespal_desktop.games.entry import read_as
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.people import (
    MAX_NAME_LENGTH,
    MAX_PEOPLE,
    SEATS,
    Name,
    Person,
    PersonId,
    first_people,
    seat_name,
)

Record = TypeVar("Record")
SeatNames = Annotated[tuple[Name, ...], Meta(max_length=SEATS)]


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
    """Names the profile's folder. What people type never becomes part of a path."""
    name: Name
    people: Annotated[tuple[Person, ...], Meta(min_length=SEATS, max_length=MAX_PEOPLE)] = first_people()
    seating: dict[str, tuple[PersonId, ...]] = {}
    """By the game's id. Seats that it leaves open go to the others, in the roster's order."""
    taught: tuple[str, ...] = ()
    """The lessons that have been played or skipped."""
    records: dict[str, object] = {}
    """By the game's id. A record is plain JSON until it is checked, and for good if its game is unknown."""

    def __post_init__(self) -> None:
        if len({person.id for person in self.people}) < len(self.people):
            raise ValueError("two people have the same id")

    def name_of(self, person: Person) -> Phrase:
        place = [each.id for each in self.people].index(person.id)
        return seat_name([each.name for each in self.people], place)

    def seated(self, game: str) -> tuple[Person, ...]:
        """Who has each of the four seats, unless the game leaves it empty or gives it to a bot."""
        by_id = {person.id: person for person in self.people}
        order = dict.fromkeys((*self.seating.get(game, ()), *by_id))
        return tuple(by_id[each] for each in order if each in by_id)[:SEATS]

    def with_seated(self, game: str, seat: int, person_id: str) -> "Profile":
        """Someone who already has a seat changes places."""
        order = [person.id for person in self.seated(game)]
        order = [order[seat] if each == person_id else each for each in order]
        order[seat] = person_id
        return msgspec.structs.replace(self, seating={**self.seating, game: tuple(order)})

    def with_person(self, person: Person) -> "Profile":
        people = {each.id: each for each in (*self.people, person)}
        return msgspec.structs.replace(self, people=tuple(people.values()))

    def record(self, kind: type[Record]) -> Record:
        return read_as(kind, self.records.get(owner_of(kind).id, {}))

    def with_record(self, record: object) -> "Profile":
        return msgspec.structs.replace(self, records={**self.records, owner_of(type(record)).id: record})

    def checked(self) -> "Profile":
        """With the records as their games read them. Imports the rules; raises `msgspec.ValidationError`."""
        games = (game for game in GAMES if game.id in self.records)
        known = {game.id: self.record(resolve_name(game.record)) for game in games}
        return msgspec.structs.replace(self, records=self.records | known)

    def skimmed(self) -> "Profile":
        """Checks only what the library shows, and so imports no rules."""
        for game in GAMES:
            read_as(game.outline, self.records.get(game.id, {}))
        return self


PROFILE = Format("rulespal-profile", Profile, max_size=4 * MEBIBYTE, refine=Profile.checked)
SKIMMED_PROFILE = dataclasses.replace(PROFILE, refine=Profile.skimmed)


def new_id() -> str:
    return os.urandom(6).hex()


def tidy_name(typed: str) -> str:
    """A name on one line, without control characters, and short enough to be stored."""
    printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in typed)
    return " ".join(unicodedata.normalize("NFC", "".join(printable)).split())[:MAX_NAME_LENGTH]
