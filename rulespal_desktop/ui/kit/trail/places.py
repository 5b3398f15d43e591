"""The places of a map, in the order in which the trail visits them."""

from typing import Final, NamedTuple

from PySide6.QtCore import Qt

from rulespal_desktop.ui.kit.rows import RowsModel

MOST_STARS: Final = 3


class MapPlace(NamedTuple):
    """`position` is in shares of the map's width and height. `picture` names art, which is cut round."""

    name: str
    position: tuple[float, float]
    picture: str
    stars: int = 0
    locked: bool = False


class MapPlacesModel(RowsModel[MapPlace]):
    def row_data(self, row: MapPlace, role: int) -> object:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            earned = self.tr("{stars} of {most} stars").format(stars=row.stars, most=MOST_STARS)
            return self.tr("Still locked") if row.locked else earned
        return row.name if role == Qt.ItemDataRole.DisplayRole else None
