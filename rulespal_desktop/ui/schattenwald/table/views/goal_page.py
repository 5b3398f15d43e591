"""The book's open page: the chapter's scene, what is left to pay with, and what the chapter asks for."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, QTimer
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.scenery import prepare_scene, scene_picture
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.layout import card_aside
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.goals import TASK_ASPECT, Path, TaskCircle
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, choice_rack
from rulespal_desktop.ui.schattenwald.table.views.supplies import (
    DiscardPile,
    DropsField,
    HourglassField,
    XField,
)
from rulespal_desktop.ui.services.preferences import Preferences

# Shares of the page's height.
_LEAST_SCENE, _MOST_SCENE = 0.33, 0.6
# Once the tiles have landed.
_SCENE_CHANGES_AFTER_MS = 500


class GoalPage(Retranslating, QWidget):
    def __init__(
        self,
        models: TableModels,
        page: ChapterPage,
        drag: Drag,
        baker: Baker,
        preferences: Preferences,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._page, self._baker, self._preferences = page, baker, preferences
        self._progress, self._practice, supplies = models.progress, models.practice, models.supplies
        self._shown = self._reached()
        self.shows_title = True
        self._scene_change = QTimer(self, singleShot=True, interval=_SCENE_CHANGES_AFTER_MS)
        self._scene_change.timeout.connect(self._follow_the_progress)
        self.tasks = Rack(self, models.tasks, lambda rack: drag.watching(TaskCircle(rack)), _task_cells)
        self.path = Path(models.path, drag, self)
        self.drops = DropsField(supplies, preferences, self)
        self.x_field = XField(supplies, preferences, self)
        self.hourglass = HourglassField(supplies, models.session.clock, preferences, self)
        self.hourglass.clicked.connect(models.interaction.flip_hourglass)
        self.discard = DiscardPile(supplies, preferences, self)
        self.symbols = choice_rack(self, models.symbols, models.symbols.use, _flush_left)
        has_drops, timed = supplies.value.drops is not None, bool(supplies.value.hourglass)
        in_play = {self.drops: has_drops, self.x_field: has_drops, self.hourglass: timed, self.discard: True}
        self._fields = [field for field, used in in_play.items() if used]
        for field, used in in_play.items():
            field.setVisible(used)
            field.retranslate()
        for value in (self._progress, self._practice):
            value.value_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(self._progress.value.heading)
        if self._reached() == self._shown:
            self.update()
        else:
            size = self.scene_room().toRect().size()
            self._baker.run(
                "scene", prepare_scene(self._page.vignette, *self._reached(), size, self.devicePixelRatioF())
            )
            self._scene_change.start()

    def _reached(self) -> tuple[float, tuple[Animal, ...]]:
        return self._progress.value.share, self._progress.value.helped

    def _follow_the_progress(self) -> None:
        if self._baker.is_running("scene"):
            self._scene_change.start()
            return
        self._shown = self._reached()
        self.update(self.scene_room().toRect())

    def scene_room(self) -> QRectF:
        head, _ = self._halves()
        return head.adjusted(0, 0, -self._supplies_room().width() - self._margin() / 2, 0)

    def card_room(self) -> QRectF:
        """Where a drawn card is laid aside."""
        return card_aside(self.scene_room(), self.title_room().bottom() - self.scene_room().top())

    def title_room(self) -> QRectF:
        scene, margin = self.scene_room(), self._margin()
        height = self._title_size() * 1.5
        return QRectF(scene.x() + margin, scene.y() + margin / 3, scene.width() - 2 * margin, height)

    def make_way_for_a_card(self, lies_there: bool) -> None:
        """A low scene has room for the card or for its title, and half a title looks broken."""
        shows = not lies_there or self.card_room().top() > self.title_room().center().y()
        if shows != self.shows_title:
            self.shows_title = shows
            self.update(self.scene_room().toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        _, goals = self._halves()
        share = 0.62 if self.tasks.pieces and self.path.pieces else float(bool(self.tasks.pieces))
        self.tasks.setGeometry(paint.part(goals, 0, 0, 1, share).toRect())
        self.path.setGeometry(paint.part(goals, 0, share, 1, 1 - share).toRect())
        room, (columns, rows) = self._supplies_room(), self._supplies_grid()
        for number, field in enumerate(self._fields):
            row, column = divmod(number, columns)
            in_row = min(columns, len(self._fields) - row * columns)
            cell = paint.part(room, column / in_row, row / rows, 1 / in_row, 1 / rows)
            field.setGeometry(
                art.fitted(cell.size().boundedTo(QSizeF(cell.width(), cell.width() * 1.45)), cell).toRect()
            )
        scene, side = self.scene_room(), max(FINGER, self.width() * 0.085)
        self.symbols.setGeometry(
            QRectF(scene.x() + 2, scene.bottom() - side - 2, scene.width(), side).toRect()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        margin, scene = self._margin(), self.scene_room().toRect()
        paper = paint.IVORY if self._preferences.value.high_contrast else paint.PARCHMENT
        with paint.smooth_painter(self) as painter:
            if inset(QRectF(self.rect()), margin / 2).contains(QRectF(event.rect())):
                painter.fillRect(event.rect(), paper)
            else:
                paint.plate(painter, QRectF(self.rect()), margin * 1.6, paper, paint.TAN, margin / 4)
            if event.rect().intersects(scene):
                title = " · ".join(filter(None, (say(self._page.title), self._practice.value)))
                title = title if self.shows_title else ""
                key = self._page.vignette, self._shown, title, self.width()
                draw = partial(self._draw_scene, scene.size(), title)
                painter.drawPixmap(
                    scene.topLeft(), art.painted(key, scene.size(), self.devicePixelRatioF(), draw)
                )

    def _draw_scene(self, room: QSize, title: str, painter: QPainter) -> None:
        scene, radius = QRectF(QPointF(), room), self._margin()
        picture = scene_picture(self._page.vignette, *self._shown, room, self.devicePixelRatioF())
        paint.plate(painter, scene, radius, QBrush(picture), width=0)
        size = self._title_size()
        shade = QLinearGradient(0, scene.y(), 0, scene.y() + size * 3)
        shade.setStops([(at, faded(paint.NIGHT, alpha)) for at, alpha in ((0, 0.85), (0.45, 0.6), (1, 0))])
        paint.plate(painter, scene, radius, QBrush(shade), paint.INK, radius / 5)
        line = self.title_room().translated(-self.scene_room().topLeft())
        paint.write(painter, line, title, size, paint.CREAM, paint.LEFT, bold=True)

    def _title_size(self) -> float:
        return max(12, self.width() * 0.032)

    def _margin(self) -> float:
        return self.width() * 0.016

    def _halves(self) -> tuple[QRectF, QRectF]:
        """The goals get as much as makes them larger, and the scene the rest."""
        page = inset(QRectF(self.rect()), self._margin())
        goals = paint.part(page, 0, _LEAST_SCENE, 1, 1 - _LEAST_SCENE)
        if self.path.pieces:
            needed = page.height() * (0.6 if self.tasks.pieces else 0.5)
        else:
            cells = list(_task_cells(goals, len(self.tasks.pieces)))
            needed = cells[-1].bottom() - cells[0].top() if cells else 0
        share = min(_MOST_SCENE, 1 - needed / max(1, page.height())) if needed else 1
        head = paint.part(page, 0, 0, 1, share).adjusted(0, 0, 0, -self._margin() / 2)
        return head, paint.part(page, 0, share, 1, 1 - share)

    def _supplies_grid(self) -> tuple[int, int]:
        head, count = self._halves()[0], len(self._fields)
        return (2, 2) if count > 2 and head.height() > max(120, head.width() * 0.3) else (count, 1)

    def _supplies_room(self) -> QRectF:
        head, (columns, _) = self._halves()[0], self._supplies_grid()
        width = columns * max(
            FINGER + 6, head.width() * (0.2 if columns == 1 else 0.125 if columns > 2 else 0.16)
        )
        return head.adjusted(head.width() - width, 0, 0, 0)


def _task_cells(room: QRectF, number: int) -> Iterator[QRectF]:
    """In one row, unless two make them clearly larger."""
    in_one_row = min(room.width() * 0.36, room.width() / max(1, number) / TASK_ASPECT)
    tallest = room.height() / 2 if room.height() / 2 > in_one_row * 1.4 else in_one_row
    return paint.cells(room, number, TASK_ASPECT, min(tallest, room.width() * 0.36))


def _flush_left(room: QRectF, number: int) -> Iterator[QRectF]:
    side = min(room.height(), room.width() / max(1, number))
    return (QRectF(room.x() + index * side, room.bottom() - side, side, side) for index in range(number))
