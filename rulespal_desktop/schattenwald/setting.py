"""Where a chapter takes place. A setting changes how things look, never where they hide."""

import tomllib
from enum import StrEnum
from functools import cache

import msgspec

from rulespal_desktop.resources import resource_path


class Setting(StrEnum):
    """In the order of our own chapters, in which things blend in more and more."""

    SCHOOL = "school"
    FERNS = "ferns"
    SILVER_TRAIL = "silver-trail"
    GARDEN = "garden"
    POND = "pond"
    OWL_TREE = "owl-tree"
    NUT_GROVE = "nut-grove"
    PICNIC = "picnic"
    FROST = "frost"
    TALLEST_TREE = "tallest-tree"
    EMPTY_SKY = "empty-sky"
    BURROW = "burrow"
    GNOME_RING = "gnome-ring"
    MEADOW = "meadow"
    WINDY_HILL = "windy-hill"
    OLDEST_TREE = "oldest-tree"
    SPIRIT_LANE = "spirit-lane"
    FESTIVAL = "festival"

    @property
    def style(self) -> "SettingStyle":
        return _styles()[self]


class SettingStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of settings.toml, which explains the fields."""

    sky: str
    haze: str
    ground: str
    leaf: str
    accent: str
    wood: str
    light: str
    lacquer: str
    weather: str
    stands: tuple[str, ...]
    moon: bool
    camouflage: float
    on_map: tuple[float, float]


def usual_setting(number: int, picture: int | None = None) -> Setting:
    """For a chapter that names none: that of its picture, or else the next in turn that has a moon."""
    if picture:
        return list(Setting)[picture - 1]
    moonlit = [setting for setting in Setting if setting.style.moon]
    return moonlit[(number - 1) % len(moonlit)]


@cache
def _styles() -> dict[Setting, SettingStyle]:
    text = resource_path("art", "schattenwald", "settings.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[Setting, SettingStyle])
