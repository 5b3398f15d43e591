"""The picture that lies over the box once the chapter is over."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.table.piece import Piece


class Plaque(Piece):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._won = False
        self.make_ornament()
        self.hide()

    def show_outcome(self, outcome: Outcome | None) -> None:
        self._won = outcome is Outcome.WON
        self.describe(self.tr("You did it!") if self._won else self.tr("Not this time"), tip=False)
        self.setVisible(outcome is not None)
        self.update()

    def draw(self, painter: QPainter) -> None:
        area, unit = self.area, self.width() / 100
        paint.plate(painter, area, 4 * unit, paint.DUSK, paint.GOLD if self._won else paint.LILAC, 0.8 * unit)
        vignette = pictures.ending(self._won)
        art.draw(painter, vignette, paint.part(area, 0.04, 0.045, 0.92, 0.76))
        colour = paint.GOLD if self._won else paint.CREAM
        paint.write(
            painter,
            paint.part(area, 0.04, 0.8, 0.92, 0.18),
            self.accessibleName(),
            9 * unit,
            colour,
            bold=True,
        )
