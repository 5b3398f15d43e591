"""A profile: one group of players, with all their progress in both games."""

import os
import unicodedata
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.record import Record as KoettelAlarmRecord
from rulespal_desktop.schattenwald.record import Record as SchattenwaldRecord
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.tabletop import Tabletop

SEATS = 4
MAX_NAME_LENGTH = 400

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
    schattenwald: SchattenwaldRecord = SchattenwaldRecord()
    koettel_alarm: KoettelAlarmRecord = KoettelAlarmRecord()
    tabletop: Tabletop = Tabletop()


PROFILE = Format("rulespal-profile", Profile, max_size=4 * MEBIBYTE)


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
