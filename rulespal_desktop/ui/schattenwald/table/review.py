"""After a loss: where each missed spirit hid, and the move after which no win was left."""

import asyncio

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from rulespal_desktop.schattenwald.names import name_of
from rulespal_desktop.schattenwald.solver.review import MissedSpirit, missed_spirits, turning_point
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.schattenwald.box.pictures import card_front
from rulespal_desktop.ui.schattenwald.table.sitting import Sitting

_CARD = QSize(240, 180)
_COLUMNS = 3


class Review(QDialog):
    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("What went wrong?"))
        self.setMinimumWidth(480)
        self.verdict = plain_label(self.tr("Retracing your steps…"), wrap=True)
        self.verdict.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self.missed = missed_spirits(sitting.game)
        layout = QVBoxLayout(self)
        layout.addWidget(self.verdict)
        layout.addWidget(
            self._gallery() if self.missed else plain_label(self.tr("You overlooked no spirit."))
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout.addWidget(buttons)
        sitting.services.tasks.spawn(self._retrace(), self)

    def _gallery(self) -> QWidget:
        cards = QWidget()
        grid = QGridLayout(cards)
        for number, missed in enumerate(self.missed):
            row, column = divmod(number, _COLUMNS)
            words = self.tr("Here it hid from {name}: {spirit}")
            caption = words.format(name=self._sitting.names[missed.seat], spirit=say(name_of(missed.spirit)))
            grid.addWidget(self._picture(missed, caption), 2 * row, column, Qt.AlignmentFlag.AlignHCenter)
            label = plain_label(caption, wrap=True)
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label, 2 * row + 1, column)
        gallery = QScrollArea(widgetResizable=True)
        gallery.setAccessibleName(self.tr("Overlooked spirits"))
        gallery.setWidget(cards)
        gallery.setMinimumSize(cards.sizeHint().width() + 24, min(cards.sizeHint().height() + 8, 460))
        return gallery

    def _picture(self, missed: MissedSpirit, caption: str) -> QLabel:
        picture = QLabel()
        picture.setAccessibleName(caption)
        picture.setPixmap(
            card_front(missed.scene.spots, _CARD, self.devicePixelRatioF(), ringed=[missed.spot])
        )
        return picture

    async def _retrace(self) -> None:
        point = await asyncio.to_thread(turning_point, self._sitting.game)
        if point is None:
            self.verdict.setText(self.tr("We found no single move that lost the chapter."))
            return
        lead = self.tr(
            "The chapter could still be won until this move, with %n card(s) drawn:", "", point.cards_drawn
        )
        self.verdict.setText("\n".join([lead, *map(say, point.lines(self._sitting.names))]))
