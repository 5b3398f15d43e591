"""One game in a file of its own: a profile's finished games, and those that bots record."""

import hashlib
import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import msgspec

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES, owner_of
from rulespal_desktop.games.entry import GameEntry, read_as
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.profile import SeatNames

_KEY = re.compile(r"\A[a-z-]{1,40}-[0-9a-f]{16}\Z")
Key = Annotated[str, msgspec.Meta(pattern=_KEY.pattern)]


class SavedGame(msgspec.Struct, frozen=True, kw_only=True):
    title: Annotated[str, msgspec.Meta(pattern=r"\A[a-z-]{1,40}\Z")]
    """The game's id."""
    seat_names: SeatNames = ()
    game: object
    """Plain JSON if this build does not have the game."""

    @property
    def entry(self) -> GameEntry | None:
        return next((game for game in GAMES if game.id == self.title), None)

    def checked(self) -> "SavedGame":
        if self.entry is None:
            return self
        return msgspec.structs.replace(self, game=read_as(resolve_name(self.entry.game), self.game))


SAVED_GAME = Format("rulespal-game", SavedGame, max_size=4 * MEBIBYTE, refine=SavedGame.checked)


def saved(game: object, seat_names: tuple[str, ...] = ()) -> SavedGame:
    return SavedGame(title=owner_of(type(game)).id, seat_names=seat_names, game=game)


def write_game(path: Path, game: object) -> None:
    SAVED_GAME.write(path, saved(game))


def key_of(save: SavedGame) -> str:
    """The same game always has the same key, so keeping it twice keeps it once."""
    return f"{save.title}-{hashlib.sha256(msgspec.json.encode(save.game)).hexdigest()[:16]}"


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
