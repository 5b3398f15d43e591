"""A profile: one group of players, with all their progress in every game."""

import dataclasses
import os
import unicodedata
from pkgutil import resolve_name
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from rulespal_desktop.games import GAMES, owner_of
from rulespal_desktop.games.entry import read_as
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.document import MEBIBYTE, Format

SEATS = 4
MAX_NAME_LENGTH = 400

Record = TypeVar("Record")
Kind = Literal["digital", "printed"]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
SeatNames = Annotated[tuple[Name, ...], Meta(max_length=SEATS)]


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
    """Names the profile's folder. What people type never becomes part of a path."""
    name: Name
    kind: Kind = "digital"
    """A printed profile keeps track of a group that plays the boxed game at a real table."""
    seat_names: SeatNames = ()
    """A seat without a name is empty or missing here; `seat_name` gives what to call it."""
    records: dict[str, object] = {}
    """By the game's id. A record is plain JSON until it is checked, and for good if its game is unknown."""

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


def seat_name(seat_names: SeatNames, seat: int) -> Phrase:
    if seat < len(seat_names) and seat_names[seat]:
        return Phrase("", "{name}").format(name=seat_names[seat])
    return translate("Profile", "Player {number}").format(number=seat + 1)


def new_id() -> str:
    return os.urandom(6).hex()


def tidy_name(typed: str) -> str:
    """A name on one line, without control characters, and short enough to be stored."""
    printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in typed)
    return " ".join(unicodedata.normalize("NFC", "".join(printable)).split())[:MAX_NAME_LENGTH]
