"""What the endless forest's pages say."""

import tomllib
from functools import cache

import msgspec

from rulespal_desktop.i18n import Localized
from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.pack import Words
from rulespal_desktop.schattenwald.setting import Setting


class _Place(msgspec.Struct, frozen=True):
    title: Localized
    story: Localized


class _File(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    tasks: Localized
    path: Localized
    won: Localized
    lost: Localized
    lost_to_spirits: Localized
    lost_to_sand: Localized
    places: dict[Setting, _Place]


def places() -> list[Setting]:
    return list(_file().places)


def words_for(setting: Setting, *, has_path: bool) -> Words:
    file = _file()
    return Words(
        title=file.places[setting].title,
        story=file.places[setting].story,
        goal=file.path if has_path else file.tasks,
        won=file.won,
        lost=file.lost,
        lost_to_spirits=file.lost_to_spirits,
        lost_to_sand=file.lost_to_sand,
    )


@cache
def _file() -> _File:
    text = resource_path("campaign", "endless.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), _File)
