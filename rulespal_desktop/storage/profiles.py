"""The profiles on disk, a folder each: the save, its backups and the finished games."""

import shutil
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import remove_partial_files, rename, set_aside, write_atomically
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.document import DamagedError, Format, UnreadableError
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.profile import PROFILE, Profile, tidy_name
from rulespal_desktop.storage.settings import load_settings

DAILY_BACKUPS = 7

_SAVE = "profile.json"
_TWIN = "backups/latest.json"
_DAILY = "backups/????-??-??.json"


class OpenedProfiles(NamedTuple):
    profiles: list[Profile]
    notices: list[Phrase]


class _Reading(NamedTuple):
    """What a profile's folder yields: the newest good copy, and what stood in the way of a newer one."""

    profile: Profile | None
    source: Path | None
    damaged: dict[Path, Phrase]
    refusal: UnreadableError | None = None


class ProfileStore:
    """Anyone may read. Only the window's process writes, and it holds the data folder's lock."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def load_all(self) -> list[Profile]:
        """Every readable profile, by name. Changes nothing on disk."""
        return _load_all(self._folders.profiles)

    def find(self, name: str | None = None) -> Profile | None:
        """The profile called `name`; without a name the one last used, if there is any."""
        profiles = self.load_all()
        if name is None:
            last_used = load_settings(self._folders).last_profile
            # Another profile's page, or a blank one, must not stand in for one that cannot be read.
            for folder in _profile_folders(self._folders.profiles):
                if folder.name == last_used or not profiles:
                    reading = _read(folder)
                    if not reading.profile and (notice := _notice(folder, reading)):
                        raise UserError(notice)
            return preferred(profiles, last_used)
        wanted = tidy_name(name)
        matches = [profile for profile in profiles if profile.name.casefold() == wanted.casefold()]
        if not matches:
            message = translate("Profiles", "There is no profile called “{name}”.")
            raise UserError(message.format(name=wanted))
        return next((profile for profile in matches if profile.name == wanted), matches[0])

    def open_all(self, file_format: Format[Profile] = PROFILE) -> OpenedProfiles:
        """Load the profiles to play on: set damaged files aside, and say what the player must know."""
        opened = [self.open(folder.name, file_format) for folder in _profile_folders(self._folders.profiles)]
        profiles = _by_name([profile for profile, _ in opened if profile])
        return OpenedProfiles(profiles, [notice for _, notice in opened if notice])

    def open(
        self, profile_id: str, file_format: Format[Profile] = PROFILE
    ) -> tuple[Profile | None, Phrase | None]:
        folder = self.folder(profile_id)
        remove_partial_files(folder)
        reading = _read(folder, file_format)
        self._repair(reading)
        return reading.profile, _notice(folder, reading)

    def save(self, profile: Profile, today: date | None = None) -> None:
        folder = self.folder(profile.id)
        content = PROFILE.encode(profile)
        write_atomically(folder / _SAVE, content)
        # The twin is as new as the save, so falling back to it takes no move back.
        write_atomically(folder / _TWIN, content)
        daily = folder / _DAILY.replace("????-??-??", (today or date.today()).isoformat())
        if not daily.exists():
            write_atomically(daily, content)
            for old in _daily_backups(folder)[DAILY_BACKUPS:]:
                old.unlink()

    def folder(self, profile_id: str) -> Path:
        return self._folders.profiles / profile_id

    def delete(self, profile_id: str) -> None:
        """Move the profile to the deleted ones, where it stays until it is restored or erased."""
        _move(self.folder(profile_id), self._folders.deleted_profiles)

    def deleted(self) -> list[Profile]:
        return _load_all(self._folders.deleted_profiles)

    def restore(self, profile_id: str) -> None:
        _move(self._folders.deleted_profiles / profile_id, self._folders.profiles)

    def erase(self, profile_id: str) -> None:
        """Remove a deleted profile for good."""
        shutil.rmtree(self._folders.deleted_profiles / profile_id)

    def _repair(self, reading: _Reading) -> None:
        try:
            for path in reading.damaged:
                set_aside(path)
            if reading.profile and reading.source and reading.source.name != _SAVE:
                self.save(reading.profile)
        except OSError:
            pass  # A read-only folder keeps its files as they are, and the next save reports it.


def preferred(profiles: list[Profile], last_used: str | None) -> Profile | None:
    return next((profile for profile in profiles if profile.id == last_used), next(iter(profiles), None))


def _load_all(parent: Path) -> list[Profile]:
    return _by_name([profile for folder in _profile_folders(parent) if (profile := _read(folder).profile)])


def _profile_folders(parent: Path) -> list[Path]:
    return sorted(parent.glob("[0-9a-f]" * 12))


def _by_name(profiles: list[Profile]) -> list[Profile]:
    return sorted(profiles, key=lambda profile: profile.name.casefold())


def _daily_backups(folder: Path) -> list[Path]:
    return sorted(folder.glob(_DAILY), reverse=True)


def _read(folder: Path, file_format: Format[Profile] = PROFILE) -> _Reading:
    damaged: dict[Path, Phrase] = {}
    for path in (folder / _SAVE, folder / _TWIN, *_daily_backups(folder)):
        try:
            # The folder's name wins, so that a folder copied by hand is a profile of its own.
            return _Reading(msgspec.structs.replace(file_format.read(path), id=folder.name), path, damaged)
        except DamagedError as error:
            damaged[path] = error.cause
        except UnreadableError as error:
            # An older copy must not be played on and then saved over a newer or merely locked file.
            if not error.missing:
                return _Reading(None, None, {}, error)
    return _Reading(None, None, damaged)


def _notice(folder: Path, reading: _Reading) -> Phrase | None:
    if reading.refusal:
        notice = translate(
            "Profiles", "A profile cannot be opened: {cause}. It is left untouched in {folder}."
        )
        return notice.format(cause=reading.refusal.cause, folder=str(folder))
    cause = next(iter(reading.damaged.values()), translate("Profiles", "it is missing"))
    if not (reading.profile and reading.source):
        notice = translate(
            "Profiles", "A profile and all its backups are damaged: {cause}. The files are kept in {folder}."
        )
        return notice.format(cause=cause, folder=str(folder)) if reading.damaged else None
    if reading.source == folder / _SAVE:
        return None
    if reading.source == folder / _TWIN:
        notice = translate(
            "Profiles",
            "The save of “{name}” could not be read: {cause}. "
            "You are playing on from its latest backup. Damaged files are kept in {folder}.",
        )
    else:
        notice = translate(
            "Profiles",
            "The save of “{name}” could not be read: {cause}. "
            "You are playing on from the backup of {day}. Damaged files are kept in {folder}.",
        )
    return notice.format(name=reading.profile.name, cause=cause, day=reading.source.stem, folder=str(folder))


def _move(folder: Path, parent: Path) -> None:
    parent.mkdir(parents=True, exist_ok=True)
    rename(folder, parent / folder.name)
