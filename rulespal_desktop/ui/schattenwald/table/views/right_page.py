"""The book's right page: what the chapter asks for, and what is left to pay with."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import FlipHourglass
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.referee import Referee
from rulespal_desktop.ui.schattenwald.table.views.goals import (
    TASK_ASPECT,
    Path,
    TaskCircle,
    TaskRow,
    step_rows,
    task_rows,
)
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack
from rulespal_desktop.ui.schattenwald.table.views.supplies import (
    DiscardPile,
    DropsField,
    HourglassField,
    SupplyField,
    XField,
)

_HEAD, _FOOT = 0.07, 0.74


class RightPage(QWidget):
    def __init__(self, sitting: Session, referee: Referee, hand: Drag, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting, self._referee = sitting, referee
        self.tasks = Rack[TaskRow](
            self,
            lambda rack: hand.watching(TaskCircle(rack)),
            lambda room, number: paint.cells(room, number, TASK_ASPECT, room.width() * 0.6),
        )
        self.path = Path(self)
        self.drops = DropsField(sitting, self)
        self.x_field = XField(sitting, self)
        self.hourglass = HourglassField(sitting, self)
        self.hourglass.setObjectName("hourglass")
        self.hourglass.clicked.connect(self.flip)
        self.discard = DiscardPile(sitting, self)
        has_drops = sitting.view.drops is not None
        in_play = {
            self.drops: has_drops,
            self.x_field: has_drops,
            self.hourglass: bool(sitting.view.hourglass),
        }
        self._fields: list[SupplyField] = [*(field for field, used in in_play.items() if used), self.discard]
        for field in in_play:
            field.setVisible(field in self._fields)

    def flip(self) -> None:
        self._referee.attempt(FlipHourglass(self._sitting.seat))

    def refresh(self) -> None:
        self.tasks.model.set_rows(task_rows(self._sitting.view))
        self.path.model.set_rows(step_rows(self._sitting.view))
        for field in self._fields:
            field.refresh()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        view, area = self._sitting.view, QRectF(self.rect())
        goals = paint.part(area, 0, _HEAD, 1, _FOOT - _HEAD - 0.02)
        share = 0.6 if view.tasks and view.path else float(bool(view.tasks))
        self.tasks.setGeometry(paint.part(goals, 0, 0, 1, share).toRect())
        self.path.setGeometry(paint.part(goals, 0, share, 1, 1 - share).toRect())
        width = min(0.45, 1 / len(self._fields))
        for number, field in enumerate(self._fields):
            left = 0.5 + (number - len(self._fields) / 2) * width
            field.setGeometry(paint.part(area, left, _FOOT + 0.01, width, 0.99 - _FOOT).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        view, area = self._sitting.view, QRectF(self.rect())
        if view.tasks:
            done = len(view.tasks) - view.done_by.count(None)
            heading = self.tr("Tasks: {done} of {all} done").format(done=done, all=len(view.tasks))
        elif view.path:
            heading = self.tr("The path: {done} of {all} found").format(
                done=view.path_found, all=len(view.path)
            )
        else:
            heading = self.tr("Find the owls")
        with QPainter(self) as painter:
            head = paint.part(area, 0, 0, 1, _HEAD)
            paint.write(painter, head, heading, head.height() * 0.7, paint.VIOLET, bold=True)
            rule = paint.part(area, 0.05, _FOOT - 0.005, 0.9, 0)
            painter.setPen(QPen(paint.faded(paint.SEPIA, 0.35), 1))
            painter.drawLine(rule.topLeft(), rule.topRight())
