"""The box in hand, large. When all play at once, each of the person's boxes is in hand."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView
from rulespal_desktop.ui.schattenwald.models.items.boxes import BoxesModel
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, TokenPiece
from rulespal_desktop.ui.services.preferences import Preferences


class BoxArea(QWidget):
    tilted = Signal(Tilt)

    def __init__(self, model: BoxesModel, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._preferences = model, preferences
        self.boxes = [self._make_box(number) for number in range(len(model.rows))]
        self._notes = [Rack(self, notes, TokenPiece) for notes in model.notes]
        for rack in self._notes:
            rack.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        model.dataChanged.connect(self._show_rows)
        preferences.changed.connect(self._show_rows)
        self._show_rows()

    def box_of(self, holder: int) -> ForestBoxView | None:
        return next((self.boxes[n] for n, row in enumerate(self._model.rows) if row.holder == holder), None)

    @property
    def in_hand(self) -> ForestBoxView:
        return next((self.boxes[n] for n, row in enumerate(self._model.rows) if row.in_hand), self.boxes[0])

    def _show_rows(self) -> None:
        settings = self._preferences.value
        for box, row in zip(self.boxes, self._model.rows, strict=True):
            aim_changed = row.aiming != box.aiming
            box.set_comfort(reduced_motion=settings.reduced_motion, high_contrast=settings.high_contrast)
            box.scene = row.scene
            box.fix_tilt(row.fixed_tilt)
            box.pullable, box.aiming = row.pullable, row.aiming
            box.setAccessibleName(row.name)
            if aim_changed and row.in_hand:
                box.setFocus()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for box, notes, (room, _) in zip(self.boxes, self._notes, self._places(), strict=True):
            box.setGeometry(room.toRect())
            notes.setGeometry(paint.part(room, 0.1, 0.885, 0.8, 0.105).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Whose box each one is."""
        with paint.smooth_painter(self) as painter:
            for number, (_, tag) in enumerate(self._places()):
                if not event.rect().intersects(tag.toRect()):
                    continue
                row, side = self._model.rows[number], tag.height()
                art.draw(painter, pictures.portrait(row.holder), QRectF(tag.x(), tag.y(), side, side))
                colour = paint.GOLD if row.in_hand else paint.CREAM
                name = tag.adjusted(side * 1.1, 0, 0, 0)
                paint.write(painter, name, row.player, side * 0.6, colour, paint.LEFT, bold=True)

    def _places(self) -> list[tuple[QRectF, QRectF]]:
        """Each box and its name tag."""
        area = QRectF(self.rect())
        if len(self.boxes) == 2:
            # Corner to corner, where only their clear margins overlap.
            corners = ((0, 0, 0.57, 0.17), (0.45, 0.45, 0.03, 0.7))
            return [
                (paint.part(area, x, y, 0.55, 0.55), paint.part(area, tag_x, tag_y, 0.42, 0.16))
                for x, y, tag_x, tag_y in corners
            ]
        rooms = (art.fitted(QSizeF(ASPECT, 1), cell) for cell in paint.cells(area, len(self.boxes), ASPECT))
        height = 0.1 if len(self.boxes) > 1 else 0.075
        return [(room, paint.part(room, 0.06, 0, 0.32, height)) for room in rooms]

    def _make_box(self, number: int) -> ForestBoxView:
        box = ForestBoxView(self)
        box.setObjectName("box-in-hand" if number == 0 else f"box-in-hand-{number + 1}")
        box.tilts_on_hover = self._model.all_at_once
        box.pulled.connect(partial(self._model.draw, number))
        box.aimed.connect(lambda x, y: self._model.draw(number, (x, y)))
        box.held_changed.connect(partial(self._model.hold, number))
        box.tilt_changed.connect(self.tilted)
        box.tilt_settled.connect(partial(self._model.name_what_shows, number))
        box.aim_moved.connect(partial(self._name_the_aim, number))
        return box

    def _name_the_aim(self, number: int, x: float, y: float) -> None:
        if self._preferences.value.sight_assist:
            announce(self, self._model.name_at(number, self.boxes[number].tilt, x, y))
