"""One seat along the table's foot: who sits there, with box, backpack, amulets and owls."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.sight import STRAIGHT
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.models.items.seats import SeatRow, SeatsModel
from rulespal_desktop.ui.schattenwald.models.moves import BoxAt, SeatAt
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandButton
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, TokenPiece
from rulespal_desktop.ui.services.preferences import Preferences

_LEATHER = QColor("#7a4f2b")
_STITCH = QColor("#d8ae76")
_ON_TURN = QColor("#4b3f94")


class SmallBox(Piece):
    """Only the box in hand is open."""

    row: SeatRow

    def __init__(self, number: int, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._shown: object = None
        self._picture = QPixmap()
        self.load = BoxAt(number)
        self.make_ornament()

    def picture(self) -> QPixmap:
        scene, tilt = self.row.scene, self.row.tilt
        contrast, ratio = self._preferences.value.high_contrast, self.devicePixelRatioF()
        if (wanted := (scene, tilt, contrast, ratio, self.size())) != self._shown:
            self._shown = wanted
            self._picture = box_picture(
                scene, self.size(), ratio, tilt=tilt or STRAIGHT, high_contrast=contrast
            )
        return self._picture

    def draw(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self.picture())
        # Over the tab, whose own number is too small to read here.
        side = self.width() * 0.26
        paint.badge(painter, QRectF(self.width() * 0.59, 0, side, side), str(self.row.scene.cards))


class SeatPanel(Piece):
    def __init__(
        self, seats: SeatsModel, number: int, drag: Drag, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._seats, self.number, self._preferences = seats, number, preferences
        self.place = SeatAt(number)
        self.setObjectName(f"seat-{number + 1}")
        self.box = drag.watching(SmallBox(number, preferences, self))
        self.box.setObjectName(f"small-box-{number + 1}")

        def token(rack: QWidget) -> TokenPiece:
            return drag.watching(TokenPiece(rack))

        self.notes = Rack(self, seats.notes[number], token)
        self.owls = Rack(self, seats.owls[number], token, _flush_right)
        self.amulets = Rack(self, seats.amulets[number], token, _tiles)
        self.backpack = Rack(self, seats.backpacks[number], token, _tiles)
        self.backpack.setObjectName(f"backpack-{number + 1}")
        self.swap = CommandButton(preferences, self)
        self.swap.clicked.connect(self._swap)
        drag.watching(self)
        seats.dataChanged.connect(self._follow)
        self._show_row()

    def _swap(self) -> None:
        self._seats.swap_with(self.number)

    def _follow(self, first: QModelIndex, last: QModelIndex) -> None:
        if first.row() <= self.number <= last.row():
            self._show_row()

    def _show_row(self) -> None:
        self.row = self.box.row = row = self._seats.rows[self.number]
        self.notes.setVisible(bool(self.notes.pieces))
        self.swap.show_row(row.swap)
        self.swap.setVisible(row.swap.enabled)
        self.box.describe(row.box_name)
        self.describe(row.name, tip=False)
        self.setAccessibleDescription(row.description)
        self.update()

    def outline(self) -> tuple[QRectF, float]:
        return self.area, self.height() * 0.1

    def draw(self, painter: QPainter) -> None:
        unit, stark = self.height() / 156, self._preferences.value.high_contrast
        fill = paint.NIGHT if stark else _ON_TURN if self.row.on_turn else paint.DUSK
        edge = paint.GOLD if self.row.on_turn else paint.CREAM if stark else paint.faded(paint.LILAC, 0.35)
        paint.plate(painter, self.area, 15 * unit, fill, edge, (4 if self.row.on_turn else 1.5) * unit)
        art.draw(painter, pictures.portrait(self.number), QRectF(10 * unit, 6 * unit, 40 * unit, 40 * unit))
        self._draw_name(painter, unit)
        self._draw_backpack(painter, unit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = self.height() / 156
        box = art.fitted(QSizeF(ASPECT, 1), QRectF(7 * unit, 47 * unit, 122 * unit, 103 * unit))
        self.box.setGeometry(box.toRect())
        self.notes.setGeometry(paint.part(box, 0, 0.68, 1, 0.32).toRect())
        self.swap.setGeometry(QRectF(self.width() - 46 * unit, 8 * unit, 37 * unit, 37 * unit).toRect())
        self.owls.setGeometry(
            QRectF(self.width() * 0.42, 7 * unit, self.width() * 0.58 - 50 * unit, 39 * unit).toRect()
        )
        tray = self._tray(unit)
        self.backpack.setGeometry(paint.inset(tray, 6 * unit).toRect())
        beside = QRectF(
            tray.right() + 3 * unit, tray.top(), self.width() - tray.right() - 9 * unit, tray.height()
        )
        self.amulets.setGeometry(beside.toRect())

    def _tray(self, unit: float) -> QRectF:
        share = (0.68 if self.row.has_backpack else 0.4) if self.amulets.pieces else 1
        return QRectF(134 * unit, 51 * unit, (self.width() - 143 * unit) * share, 96 * unit)

    def _draw_name(self, painter: QPainter, unit: float) -> None:
        right = self.owls.x() + min((owl.x() for owl in self.owls.pieces), default=self.owls.width())
        room = QRectF(55 * unit, 6 * unit, right - 58 * unit, 40 * unit)
        colour = paint.GOLD if self.row.on_turn else paint.CREAM
        status, em = self.row.status, unit * self._preferences.value.text_scale
        name_room = paint.part(room, 0, 0, 1, 0.62 if status else 1)
        paint.write(painter, name_room, self.row.player, 20 * em, colour, paint.LEFT, bold=True)
        paint.write(painter, paint.part(room, 0, 0.58, 1, 0.46), status, 13 * em, paint.CREAM, paint.LEFT)

    def _draw_backpack(self, painter: QPainter, unit: float) -> None:
        tray = self._tray(unit)
        if not self.row.has_backpack:
            art.draw(painter, pictures.of(SpecialRule.NO_BACKPACKS), paint.inset(tray, 12 * unit))
            return
        paint.plate(painter, tray, 14 * unit, _LEATHER, paint.INK, 2 * unit)
        paint.plate(painter, paint.inset(tray, 4 * unit), 11 * unit, None, _STITCH, 1.3 * unit, dashed=True)
        if self.row.invites_a_tile:
            paint.plate(painter, tray, 14 * unit, paint.faded(paint.GOLD, 0.45), paint.GOLD, 5 * unit)
        if self.row.covered:
            art.draw(painter, pictures.of(SpecialRule.SPEAKING_FORBIDDEN), paint.inset(tray, 14 * unit))
        elif not self.backpack.pieces:
            painter.setOpacity(0.8)
            art.draw(painter, pictures.piece("backpack"), paint.inset(tray, 12 * unit))
            painter.setOpacity(1)


def _tiles(room: QRectF, number: int) -> Iterator[QRectF]:
    return paint.cells(room, number, tallest=room.height() * 0.8)


def _flush_right(room: QRectF, number: int) -> Iterator[QRectF]:
    side = min(room.height(), room.width() / max(1, number))
    for index in range(number):
        yield QRectF(room.right() - (number - index) * side, room.center().y() - side / 2, side, side)
