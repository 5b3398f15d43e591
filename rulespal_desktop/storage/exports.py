"""A whole profile in one file, to keep as a backup or to carry to another computer."""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain, write_atomically
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage import migrations
from rulespal_desktop.storage.document import (
    MEBIBYTE,
    Envelope,
    UnreadableError,
    naming_damage,
    read_envelope,
)
from rulespal_desktop.storage.profile import PROFILE, Profile
from rulespal_desktop.storage.saved_game import SAVED_GAME, Archive, Key, SavedGame

EXPORT = "rulespal-export"
SUFFIX = ".rulespal"
MAX_SIZE = 64 * MEBIBYTE


class Export(NamedTuple):
    profile: Profile
    games: dict[str, SavedGame]
    """By key, the newest first."""


class _Parts(msgspec.Struct, forbid_unknown_fields=True):
    """Each part is a document of its own, and so is checked, limited and migrated alone."""

    profile: Envelope
    games: dict[Key, Envelope]


def file_name(profile: Profile) -> str:
    """A name that every file system takes. The prefix keeps it from being a device such as CON."""
    words = re.findall(r"\w+", profile.name[:40])
    return "-".join(["RulesPal", *words]) + SUFFIX


def export_profile(profile: Profile, archive: Archive, path: Path) -> None:
    """Damaged finished games are left out, and so are the oldest if the file would be too large to import."""
    games: dict[str, Envelope] = {}
    room = MAX_SIZE - PROFILE.max_size
    try:
        for key in archive.newest_first():
            with contextlib.suppress(UnreadableError):
                game = SAVED_GAME.wrap(archive.load(key))
                room -= len(msgspec.json.encode({key: game}))
                if room < 0:
                    break
                games[key] = game
        parts = msgspec.Raw(msgspec.json.encode(_Parts(PROFILE.wrap(profile), games)))
        export = Envelope(format=EXPORT, version=migrations.VERSION, content=parts)
        write_atomically(path, msgspec.json.encode(export) + b"\n")
    except OSError as error:
        message = translate("Exports", "{file} cannot be written: {cause}.")
        raise UserError(message.format(file=str(path), cause=explain(error))) from error


def read_export(path: Path) -> Export:
    return unpack(read_envelope(path, MAX_SIZE), path)


def unpack(envelope: Envelope, path: Path) -> Export:
    """A profile's own save or one of its backups is taken too, as an export without finished games."""
    if envelope.format == PROFILE.name:
        return Export(PROFILE.unwrap(envelope, path), {})
    envelope.expect(EXPORT, path)
    with naming_damage(path):
        parts = msgspec.json.decode(envelope.content, type=_Parts)
    games = {key: SAVED_GAME.unwrap(game, path) for key, game in parts.games.items()}
    return Export(PROFILE.unwrap(parts.profile, path), games)
