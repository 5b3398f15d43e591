"""The user's preferences, shared by all profiles."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from rulespal_desktop.i18n import Language, Phrase, translate
from rulespal_desktop.storage.document import MEBIBYTE, Format, UnreadableError
from rulespal_desktop.storage.folders import Folders

Scheme = Literal["system", "light", "dark"]


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    language: Language | None = None
    """None follows the system."""
    scheme: Scheme = "system"
    reduced_motion: bool = False
    high_contrast: bool = False
    text_scale: Annotated[float, Meta(ge=1, le=2)] = 1.0
    clock_speed: Annotated[float, Meta(ge=0.25, le=1)] = 1.0
    """How fast the games' clocks run: at 0.5 a player has twice the time."""
    lessons: bool = True
    sight_assist: bool = False
    hourglass_warning: bool = True
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    muted: bool = False
    voice: bool | None = None
    """None until the offer at the first game is answered."""
    voice_speed: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    voice_volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    voices_missing: tuple[Language, ...] = ()
    """The languages for which the user has been told how to get a voice."""
    last_profile: str | None = None
    window: bytes | None = None
    """The window's size and place, as Qt saves them."""


SETTINGS = Format("rulespal-settings", Settings, max_size=MEBIBYTE, editable=True)


class OpenedSettings(NamedTuple):
    settings: Settings
    notice: Phrase | None = None
    writable: bool = True


def settings_path(folders: Folders) -> Path:
    return folders.config / "settings.json"


def load_settings(folders: Folders) -> Settings:
    """The stored settings, else the defaults. Changes nothing, so any command may call it."""
    try:
        return SETTINGS.read(settings_path(folders))
    except UnreadableError:
        return Settings()


def save_settings(folders: Folders, settings: Settings) -> None:
    SETTINGS.write(settings_path(folders), settings)


def open_settings(folders: Folders) -> OpenedSettings:
    """Load the settings in order to change them: a file that cannot be read is never lost."""
    try:
        return OpenedSettings(SETTINGS.read(settings_path(folders)))
    except UnreadableError as error:
        return OpenedSettings(Settings()) if error.missing else _instead_of(error)


def _instead_of(error: UnreadableError) -> OpenedSettings:
    if aside := error.rescue():
        notice = translate(
            "Settings",
            "The settings file could not be read: {cause}. "
            "The standard settings are in use, and the file is kept as {file}.",
        )
        return OpenedSettings(Settings(), notice.format(cause=error.cause, file=aside.name))
    notice = translate(
        "Settings",
        "The settings file could not be read: {cause}. "
        "It is left as it is, so changes to the settings last only until you quit.",
    )
    return OpenedSettings(Settings(), notice.format(cause=error.cause), writable=False)
