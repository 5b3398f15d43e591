"""What lies in place of the box: the swapped amulets before a chapter, and a picture after it."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.rows import ValueModel
from rulespal_desktop.ui.schattenwald.models.items.seats import Wearer
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece


class OutcomePanel(Retranslating, Piece):
    def __init__(self, outcome: ValueModel[Outcome | None], won_picture: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._outcome, self._won_picture = outcome, won_picture
        self.make_ornament()
        outcome.value_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        outcome = self._outcome.value
        self._won = outcome is Outcome.WON
        self.describe(self.tr("You did it!") if self._won else self.tr("Not this time"), tip=False)
        self.setVisible(outcome is not None)
        self.update()

    def draw(self, painter: QPainter) -> None:
        area, unit = self.area, self.width() / 100
        paint.plate(painter, area, 4 * unit, paint.DUSK, paint.GOLD if self._won else paint.LILAC, 0.8 * unit)
        vignette = self._won_picture if self._won else pictures.ending(False)
        art.draw(painter, vignette, paint.part(area, 0.04, 0.045, 0.92, 0.76))
        colour = paint.GOLD if self._won else paint.CREAM
        caption = paint.part(area, 0.04, 0.8, 0.92, 0.18)
        paint.write(painter, caption, self.accessibleName(), 9 * unit, colour, bold=True)


class AmuletPanel(Retranslating, Piece):
    """Who wears what, large enough to learn by heart."""

    def __init__(self, wearers: ValueModel[list[Wearer]], parent: QWidget) -> None:
        super().__init__(parent)
        self._wearers = wearers
        self.make_ornament()
        wearers.value_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.setVisible(bool(self._wearers.value))
        worn = (
            f"{seat.name}: {say(name_of(spirit))}" for seat in self._wearers.value for spirit in seat.amulets
        )
        self.describe(". ".join(worn), tip=False)

    def draw(self, painter: QPainter) -> None:
        seats, unit = self._wearers.value, self.width() / 100
        paint.plate(painter, self.area, 4 * unit, paint.DUSK, paint.GOLD, 0.8 * unit)
        room, count = paint.inset(self.area, 4 * unit), len(seats)
        for number, seat in enumerate(seats):
            row = paint.inset(paint.part(room, 0, number / count, 1, 1 / count), 0.7 * unit)
            paint.plate(painter, row, 3 * unit, paint.VIOLET)
            art.draw(painter, seat.portrait, paint.part(row, 0.02, 0.06, 0.22, 0.62))
            name = paint.part(row, 0.01, 0.68, 0.24, 0.28)
            paint.write(painter, name, seat.name, 3.8 * unit, paint.CREAM, bold=True)
            worn = seat.amulets
            for spirit, cell in zip(
                worn, paint.cells(paint.part(row, 0.27, 0.05, 0.7, 0.9), len(worn)), strict=True
            ):
                art.draw(painter, pictures.amulet(spirit), cell)
