"""The records, put into words."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QLocale

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.record import Career, Record
from rulespal_desktop.koettel_alarm.trail import Handle
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.occupants import Occupant

HANDLE_NAMES: Final = {
    Handle.WOOD: translate("Koettel", "Wood"),
    Handle.CARROT: translate("Koettel", "Carrot"),
    Handle.SUNFLOWER: translate("Koettel", "Sunflower"),
    Handle.CANDY: translate("Koettel", "Candy cane"),
    Handle.SAUSAGE_DOG: translate("Koettel", "Sausage dog"),
    Handle.GOLD: translate("Koettel", "Gold"),
}


class RecordKind(NamedTuple):
    icon: str
    heading: Phrase


KINDS: Final = (
    RecordKind("trophy", translate("Koettel", "Matches won")),
    RecordKind("streak", translate("Koettel", "Most in one sweep")),
    RecordKind("stopwatch", translate("Koettel", "Sunk in a minute")),
    RecordKind("mishap", translate("Koettel", "Fewest mishaps")),
    RecordKind("practice", translate("Koettel", "Best practice")),
    RecordKind("map", translate("Koettel", "Meadows cleared")),
)


def duration(milliseconds: int) -> str:
    return f"{QLocale().toString(milliseconds / 1000, 'f', 1)} s"


def values(record: Record, person: str | None) -> list[Phrase | int | None]:
    """In the order of `KINDS`, with None where there is no record yet. No person means all together."""
    career = Career(record.played, record.won, record.bests) if person is None else record.career(person)
    won = translate("Koettel", "{won} of {played}").format(won=career.won, played=career.played)
    teams = [[time.people for time in cleared.times] for cleared in record.trail.cleared.values()]
    meadows = sum(person is None or any(person in team for team in each) for each in teams)
    bests = career.bests
    return [
        won if career.played else None,
        bests.sweep or None,
        bests.per_minute or None,
        bests.fewest_mishaps,
        bests.practice or None,
        meadows or None,
    ]


def kinds_shown(record: Record) -> list[RecordKind]:
    """Those that somebody holds; before the first game, all that there are to be had."""
    held = [kind for kind, value in zip(KINDS, values(record, None), strict=True) if value is not None]
    return held or list(KINDS)


def person_records(record: Record, person: str) -> list[Phrase]:
    line = Phrase("", "{heading}: {value}")
    pairs = zip(KINDS, values(record, person), strict=True)
    return [line.format(heading=kind.heading, value=value) for kind, value in pairs if value is not None]


def new_records(before: Record, now: Record, seated: Sequence[Occupant]) -> list[str]:
    """A first result beats nothing."""
    lines = []
    for name, _, person in seated:
        old, new = (record.career(person.id if person else "").bests for record in (before, now))
        if 0 < old.sweep < new.sweep:
            lines.append(
                translate("Koettel", "A record for {name}: {count} in one sweep!").format(
                    name=name, count=new.sweep
                )
            )
        elif 0 < old.per_minute < new.per_minute:
            lines.append(
                translate("Koettel", "A record for {name}: {count} in a minute!").format(
                    name=name, count=new.per_minute
                )
            )
    return [say(line) for line in lines]
