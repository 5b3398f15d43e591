"""The book's right page: what the chapter asks for, and what is left to pay with."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.goals import TASK_ASPECT, Path, TaskCircle
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack
from rulespal_desktop.ui.schattenwald.table.views.supplies import (
    DiscardPile,
    DropsField,
    HourglassField,
    XField,
)
from rulespal_desktop.ui.services.preferences import Preferences

_HEAD, _FOOT = 0.07, 0.74


class RightPage(QWidget):
    def __init__(self, models: TableModels, drag: Drag, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._heading, supplies = models.goal_heading, models.supplies
        self.tasks = Rack(
            self,
            models.tasks,
            lambda rack: drag.watching(TaskCircle(rack)),
            lambda room, number: paint.cells(room, number, TASK_ASPECT, room.width() * 0.6),
        )
        self.path = Path(models.path, self)
        self.drops = DropsField(supplies, preferences, self)
        self.x_field = XField(supplies, preferences, self)
        self.hourglass = HourglassField(supplies, models.session.clock, preferences, self)
        self.hourglass.clicked.connect(models.interaction.flip_hourglass)
        self.discard = DiscardPile(supplies, preferences, self)
        has_drops, timed = supplies.value.drops is not None, bool(supplies.value.hourglass)
        in_play = {self.drops: has_drops, self.x_field: has_drops, self.hourglass: timed, self.discard: True}
        self._fields = [field for field, used in in_play.items() if used]
        for field, used in in_play.items():
            field.setVisible(used)
            field.retranslate()
        self._heading.value_changed.connect(self.update)

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = QRectF(self.rect())
        goals = paint.part(area, 0, _HEAD, 1, _FOOT - _HEAD - 0.02)
        share = 0.6 if self.tasks.pieces and self.path.pieces else float(bool(self.tasks.pieces))
        self.tasks.setGeometry(paint.part(goals, 0, 0, 1, share).toRect())
        self.path.setGeometry(paint.part(goals, 0, share, 1, 1 - share).toRect())
        width = min(0.45, 1 / len(self._fields))
        for number, field in enumerate(self._fields):
            left = 0.5 + (number - len(self._fields) / 2) * width
            field.setGeometry(paint.part(area, left, _FOOT + 0.01, width, 0.99 - _FOOT).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            head = paint.part(area, 0, 0, 1, _HEAD)
            paint.write(painter, head, self._heading.value, head.height() * 0.7, paint.VIOLET, bold=True)
            rule = paint.part(area, 0.05, _FOOT - 0.005, 0.9, 0)
            painter.setPen(QPen(paint.faded(paint.SEPIA, 0.35), 1))
            painter.drawLine(rule.topLeft(), rule.topRight())
