"""The boxes that are shown large: the one in hand, or all of the person's side by side."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView
from rulespal_desktop.ui.schattenwald.models.items.boxes import BoxesModel
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, TokenPiece
from rulespal_desktop.ui.services.preferences import Preferences


class BoxArea(QWidget):
    tilted = Signal(Tilt)

    def __init__(
        self, models: TableModels, drag: Drag, baker: Baker, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._model, self._preferences = models.boxes, preferences
        self._tags: list[tuple[int, bool]] = []
        self._views = [self._make_box(number, drag, baker) for number in range(len(models.seats.rows))]
        self.name_tags = [NameTag(self) for _ in self._views]
        self.notes = [Rack(self, notes, TokenPiece) for notes in models.seats.notes]
        """By seat, wherever its box stands."""
        for rack in self.notes:
            rack.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for signal in (self._model.dataChanged, self._model.rowsInserted, self._model.rowsRemoved):
            signal.connect(self._show_rows)
        preferences.changed.connect(self._show_rows)
        self._show_rows()

    @property
    def boxes(self) -> list[ForestBoxView]:
        return self._views[: len(self._model.rows)]

    @property
    def in_hand(self) -> ForestBoxView:
        return next((self._views[n] for n, row in enumerate(self._model.rows) if row.in_hand), self._views[0])

    def box_of(self, holder: int) -> ForestBoxView | None:
        return next((self._views[n] for n, row in enumerate(self._model.rows) if row.holder == holder), None)

    def room_of(self, holder: int) -> QRectF | None:
        rooms = zip(self._model.rows, self._rooms(), strict=True)
        return next((room for row, room in rooms if row.holder == holder), None)

    def darken(self, gloom: float) -> None:
        for box in self._views:
            box.set_gloom(gloom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _show_rows(self) -> None:
        settings = self._preferences.value
        for box, row in zip(self.boxes, self._model.rows, strict=True):
            aim_changed = row.aiming != box.aiming
            box.set_comfort(reduced_motion=settings.reduced_motion, high_contrast=settings.high_contrast)
            box.scene = row.scene
            box.fix_tilt(row.fixed_tilt)
            box.pullable, box.aiming = row.pullable, row.aiming
            box.setAccessibleName(row.name)
            box.setObjectName("box-in-hand" if row.in_hand else f"box-{row.holder + 1}")
            if aim_changed and row.in_hand:
                box.setFocus()
        tags = [(row.holder, row.in_hand) for row in self._model.rows]
        if tags != self._tags:
            self._tags = tags
            self._lay_out()

    def _lay_out(self) -> None:
        rows, several = self._model.rows, len(self._model.rows) > 1
        for row, room, box, tag in zip(rows, self._rooms(), self._views, self.name_tags, strict=False):
            box.setGeometry(room.toRect())
            tag.setGeometry(paint.part(room, 0.04, 0, 0.345, 0.11 if several else 0.09).toRect())
            tag.show_holder(row.player, row.portrait, chosen=row.in_hand and several)
        for number, (box, tag) in enumerate(zip(self._views, self.name_tags, strict=True)):
            box.setVisible(number < len(rows))
            tag.setVisible(number < len(rows))
        height = 0.15 if several else 0.11
        for seat, notes in enumerate(self.notes):
            if place := self.room_of(seat):
                notes.setGeometry(paint.part(place, 0.1, 1 - height, 0.8, height).toRect())
            notes.setVisible(place is not None)

    def _rooms(self) -> list[QRectF]:
        area, count = QRectF(self.rect()), len(self._model.rows)
        if count == 2:
            # Corner to corner, where only their clear margins overlap.
            rooms = [paint.part(area, start, start, 0.53, 0.53) for start in (0, 0.47)]
        else:
            rooms = list(paint.cells(area, count, ASPECT))
        return [art.fitted(QSizeF(ASPECT, 1), room) for room in rooms]

    def _make_box(self, number: int, drag: Drag, baker: Baker) -> ForestBoxView:
        box = ForestBoxView(self, baker)
        box.pulled.connect(partial(self._model.draw, number))
        box.carried.connect(partial(_carry, drag, self._model, number))
        box.dropped.connect(drag.drop)
        box.aimed.connect(lambda x, y: self._model.draw(number, (x, y)))
        box.tapped.connect(partial(self._model.tap, number))
        box.entered.connect(partial(self._model.tap_the_next, number))
        box.held_changed.connect(partial(self._model.hold, number))
        box.tilt_changed.connect(self.tilted)
        box.tilt_settled.connect(partial(self._model.name_what_shows, number))
        box.aim_moved.connect(partial(self._name_the_aim, number))
        return box

    def _name_the_aim(self, number: int, x: float, y: float) -> None:
        if self._preferences.value.sight_assist:
            announce(self, self._model.name_at(number, self._views[number].tilt, x, y))


class NameTag(QWidget):
    """Whose box it is. It lies on top, since a tilted box reaches under it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._look = "", "", False

    def show_holder(self, player: str, portrait: str, *, chosen: bool) -> None:
        self._look = player, portrait, chosen
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        draw = partial(_draw_tag, self.size(), *self._look)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, art.painted(self._look, self.size(), self.devicePixelRatioF(), draw))


def _draw_tag(size: QSize, player: str, portrait: str, chosen: bool, painter: QPainter) -> None:
    side = size.height()
    width = min(size.width(), side * 1.5 + paint.width_of(player, side * 0.55, bold=True))
    tag = QRectF(0, 0, width, side)
    paint.plate(painter, tag, side / 2, paint.GOLD if chosen else faded(paint.NIGHT, 0.72))
    art.draw(painter, portrait, QRectF(0, 0, side, side))
    name, colour = tag.adjusted(side * 1.05, 0, -side * 0.2, 0), paint.INK if chosen else paint.CREAM
    paint.write(painter, name, player, side * 0.55, colour, paint.LEFT, bold=True)


def _carry(drag: Drag, model: BoxesModel, number: int, on_screen: QPointF) -> None:
    drag.carry_card(model.card(number), on_screen)
