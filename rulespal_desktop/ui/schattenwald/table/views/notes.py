"""The tray from which the person pins notes on a box."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.items.notes import NoteChoices
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import choice_rack
from rulespal_desktop.ui.services.preferences import Preferences


class NoteTray(Retranslating, Piece):
    """Lies over the page and the seats, so that the box stays in view."""

    def __init__(self, choices: NoteChoices, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.choices = choice_rack(self, choices, choices.cycle)
        self.make_ornament()
        self.hide()
        self.retranslate()
        choices.rowsInserted.connect(self._open)
        choices.rowsRemoved.connect(self.hide)

    def retranslate(self) -> None:
        self.describe(self.tr("What did you see?"), tip=False)

    def _open(self) -> None:
        self.show()
        self.choices.pieces[0].setFocus()

    def draw(self, painter: QPainter) -> None:
        unit = self.width() / 380
        paint.plate(painter, self.area, 14 * unit, paint.DUSK, paint.GOLD, 2 * unit)
        paint.write(painter, self._band(0.02, 0.1), self.accessibleName(), 22 * unit, paint.CREAM, bold=True)
        how = self.tr("Choose a thing once if you are sure, twice if not, and again to take the note off.")
        paint.write(
            painter, self._band(0.86, 0.12), how, 14 * unit * self._preferences.value.text_scale, paint.LILAC
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.choices.setGeometry(self._band(0.12, 0.74).toRect())

    def _band(self, top: float, height: float) -> QRectF:
        return paint.part(self.area, 0.04, top, 0.92, height)
