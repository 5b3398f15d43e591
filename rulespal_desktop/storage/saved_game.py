"""One game in a file of its own: a profile's finished games, and those that bots record."""

import hashlib
import re
from pathlib import Path
from typing import Annotated

import msgspec

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.game import Game as KoettelAlarmGame
from rulespal_desktop.schattenwald.game import Game as SchattenwaldGame
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.profile import SeatNames

AnyGame = SchattenwaldGame | KoettelAlarmGame

_KEY = re.compile(r"\A[a-z-]{1,40}-[0-9a-f]{16}\Z")
Key = Annotated[str, msgspec.Meta(pattern=_KEY.pattern)]


class _Save(msgspec.Struct, frozen=True, kw_only=True, tag_field="title"):
    seat_names: SeatNames = ()


class SchattenwaldSave(_Save, frozen=True, kw_only=True, tag="schattenwald"):
    game: SchattenwaldGame


class KoettelAlarmSave(_Save, frozen=True, kw_only=True, tag="koettel-alarm"):
    game: KoettelAlarmGame


SavedGame = SchattenwaldSave | KoettelAlarmSave

SAVED_GAME: Format[SavedGame] = Format("rulespal-game", SavedGame, max_size=4 * MEBIBYTE)


def saved(game: AnyGame, seat_names: tuple[str, ...] = ()) -> SavedGame:
    if isinstance(game, SchattenwaldGame):
        return SchattenwaldSave(game=game, seat_names=seat_names)
    return KoettelAlarmSave(game=game, seat_names=seat_names)


def write_game(path: Path, game: AnyGame) -> None:
    SAVED_GAME.write(path, saved(game))


def title_of(save: SavedGame) -> str:
    """The game's id."""
    return str(save.__struct_config__.tag)


def key_of(save: SavedGame) -> str:
    """The same game always has the same key, so keeping it twice keeps it once."""
    return f"{title_of(save)}-{hashlib.sha256(msgspec.json.encode(save.game)).hexdigest()[:16]}"


class Archive:
    """A profile's finished games. They lie apart so that saving a move costs the same after a thousand."""

    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder / "games"

    def keep(self, key: str, save: SavedGame) -> None:
        SAVED_GAME.write(self._folder / f"{key}.json", save)

    def load(self, key: str) -> SavedGame:
        if not (_KEY.match(key) and (path := self._folder / f"{key}.json").exists()):
            raise UserError(translate("Archive", "This game is no longer in the profile."))
        return SAVED_GAME.read(path)

    def newest_first(self) -> list[str]:
        paths = (path for path in self._folder.glob("*.json") if _KEY.match(path.stem))
        return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)]
