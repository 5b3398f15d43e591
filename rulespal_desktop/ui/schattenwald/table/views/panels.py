"""What lies in place of the box: the swapped amulets before a chapter, and a picture after it."""

from collections.abc import Iterator

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.pieces import Spirit
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.items.rows import ValueModel
from rulespal_desktop.ui.schattenwald.models.items.seats import Wearer
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.services.preferences import Preferences

_MS_AN_AMULET = 650


class OutcomePanel(Retranslating, Piece):
    def __init__(self, outcome: ValueModel[Outcome | None], page: ChapterPage, parent: QWidget) -> None:
        super().__init__(parent)
        self._outcome, self._page = outcome, page
        self.make_ornament()
        outcome.value_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        outcome = self._outcome.value
        self._won = outcome is Outcome.WON
        self.describe(self.tr("You did it!") if self._won else self.tr("Not this time"), tip=False)
        self.setVisible(outcome is not None)
        self.update()

    def prepare(self) -> Iterator[None]:
        """Both pictures, which would hold up the last move."""
        for picture in (self._page.won_picture, self._page.lost_picture):
            yield from picture.prepare(self._picture_room(), self.devicePixelRatioF())

    def _picture_room(self) -> QRectF:
        return paint.part(self.area, 0.04, 0.045, 0.92, 0.76)

    def draw(self, painter: QPainter) -> None:
        area, unit = self.area, self.width() / 100
        paint.plate(painter, area, 4 * unit, paint.DUSK, paint.GOLD if self._won else paint.LILAC, 0.8 * unit)
        (self._page.won_picture if self._won else self._page.lost_picture).draw(painter, self._picture_room())
        colour = paint.GOLD if self._won else paint.CREAM
        caption = paint.part(area, 0.04, 0.8, 0.92, 0.15)
        paint.write(painter, caption, self.accessibleName(), 9 * unit, colour, bold=True)


class AmuletPanel(Retranslating, Piece):
    """Each amulet goes to its new wearer, large enough to learn by heart. A click shows that again."""

    def __init__(self, wearers: ValueModel[list[Wearer]], preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._wearers, self._preferences = wearers, preferences
        self._passed = 1.0
        self._passing = Tween(self, self._pass_on, QEasingCurve.Type.Linear)
        self.clicked.connect(self._show_the_passing)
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
        room, count = inset(self.area, 4 * unit), len(seats)
        old, new = dict[Spirit, QRectF](), dict[Spirit, QRectF]()
        for number, seat in enumerate(seats):
            row = inset(paint.part(room, 0, number / count, 1, 1 / count), 0.7 * unit)
            paint.plate(painter, row, 3 * unit, paint.VIOLET)
            art.draw(painter, seat.portrait, paint.part(row, 0.02, 0.06, 0.22, 0.62))
            name = paint.part(row, 0.01, 0.68, 0.24, 0.28)
            paint.write(painter, name, seat.name, 3.8 * unit, paint.CREAM, bold=True)
            shelf = paint.part(row, 0.27, 0.05, 0.7, 0.9)
            old.update(zip(seat.before, paint.cells(shelf, len(seat.before)), strict=True))
            new.update(zip(seat.amulets, paint.cells(shelf, len(seat.amulets)), strict=True))
        for place, (spirit, end) in enumerate(new.items()):
            # One after another, so that the eye can follow each.
            share = max(0, min(1, self._passed * (len(new) + 1) - place - 1))
            share, start = share * share * (3 - 2 * share), old.get(spirit, end)
            centre = start.center() + (end.center() - start.center()) * share
            side = start.width() + (end.width() - start.width()) * share
            painter.setOpacity(1 if share else 0.45)
            art.draw(painter, pictures.amulet(spirit), paint.square(centre, side))

    def showEvent(self, event: QShowEvent) -> None:
        self._show_the_passing()

    def _show_the_passing(self) -> None:
        amulets = sum(len(seat.amulets) for seat in self._wearers.value)
        self._passing.play(_MS_AN_AMULET * (amulets + 1), cut=self._preferences.value.reduced_motion)

    def _pass_on(self, progress: float) -> None:
        self._passed = progress
        self.update()
