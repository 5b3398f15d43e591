"""The games on the shelf, each with how the current profile stands in it."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt

from rulespal_desktop.games import GAMES
from rulespal_desktop.games.entry import Blurb, GameEntry
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.services.profiles import Profiles


class GameRow(NamedTuple):
    game: GameEntry
    blurb: Blurb


class GamesModel(RowsModel[GameRow]):
    def __init__(self, profiles: Profiles, parent: QObject) -> None:
        super().__init__(parent)
        self._profiles = profiles
        profiles.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.set_rows(
            [
                GameRow(game, game.blurb(self._profiles.current.records, QCoreApplication.translate))
                for game in GAMES
            ]
        )

    def row_data(self, row: GameRow, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return row.game.title
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return f"{row.blurb.pitch} {row.blurb.progress}"
        return None
