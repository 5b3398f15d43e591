"""One seat beside the large box: who sits there, with box, backpack, amulets and owls."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.sight import STRAIGHT, Tilt
from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.forest_box.canvas import BoxCanvas
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.models.items.seats import SeatRow, SeatsModel
from rulespal_desktop.ui.schattenwald.models.moves import BoxAt, Figure, SeatAt
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.bubble import BubbleView
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, TokenPiece
from rulespal_desktop.ui.services.preferences import Preferences

_LEATHER = QColor("#7a4f2b")
_STITCH = QColor("#d8ae76")
_ON_TURN = QColor("#4b3f94")
_LONG_NAME = 11


class SmallBox(Piece):
    """Open wherever the rules let the person look. It tilts under the pointer."""

    def __init__(self, number: int, baker: Baker, parent: QWidget) -> None:
        super().__init__(parent)
        self.load = BoxAt(number)
        self.view = BoxCanvas(self, baker)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setMouseTracking(True)
        self.make_ornament()

    def veil(self) -> None:
        super().veil()
        self.view.set_veiled(True)

    def unveil(self) -> None:
        super().unveil()
        self.view.set_veiled(self.veiled)

    def draw(self, painter: QPainter) -> None:
        """Its view paints it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            away = event.position() - self.area.center()
            self.view.turn_to(Tilt(away.x() / self.width() * 2.6, away.y() / self.height() * 2.6))

    def leaveEvent(self, event: QEvent) -> None:
        self.view.turn_to(STRAIGHT)


class SeatFigure(Piece):
    """A seat's portrait. It reaches over its surroundings where it is smaller than a finger."""

    picture = ""
    picture_room = QRectF()

    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.load = Figure(number)
        self.make_ornament()

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, self.picture, self.picture_room)


class _Parts(NamedTuple):
    head: QRectF
    box: QRectF
    worn: QRectF
    """Amulets and owls."""
    tray: QRectF


class SeatPanel(Piece):
    def __init__(
        self,
        seats: SeatsModel,
        number: int,
        drag: Drag,
        baker: Baker,
        preferences: Preferences,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._seats, self.number, self._preferences = seats, number, preferences
        self._look: object = None
        self.place = SeatAt(number)
        self.setObjectName(f"seat-{number + 1}")
        self.box = drag.watching(SmallBox(number, baker, self))
        self.box.setObjectName(f"small-box-{number + 1}")

        def token(rack: QWidget) -> TokenPiece:
            return drag.watching(TokenPiece(rack))

        self.notes = Rack(self, seats.notes[number], TokenPiece)
        self.notes.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.owls = Rack(self, seats.owls[number], token)
        self.amulets = Rack(self, seats.amulets[number], token)
        self.backpack = Rack(self, seats.backpacks[number], token, _tiles)
        self.backpack.setObjectName(f"backpack-{number + 1}")
        self.figure = drag.watching(SeatFigure(number, self))
        self.bubble = BubbleView(self)
        drag.watching(self)
        seats.dataChanged.connect(self._follow)
        preferences.changed.connect(self._show_row)
        self._any_worn = any(worn.rows for worn in (*seats.amulets, *seats.owls))
        self._show_row()

    def portrait_rect(self) -> QRectF:
        head = self._parts().head
        return QRectF(head.x(), head.y(), head.height(), head.height())

    def outline(self) -> tuple[QRectF, float]:
        return self.area, 2.4 * self._margin()

    def look(self) -> object:
        return self._look

    def draw(self, painter: QPainter) -> None:
        row, parts, margin = self.row, self._parts(), self._margin()
        stark = self._preferences.value.high_contrast
        fill = paint.NIGHT if stark else _ON_TURN if row.on_turn else faded(paint.NIGHT, 0.72)
        edge = paint.GOLD if row.on_turn else paint.CREAM if stark else faded(paint.LILAC, 0.35)
        paint.plate(painter, *self.outline(), fill, edge, margin * (0.7 if row.on_turn else 0.25))
        if row.shown_large:
            paint.plate(painter, parts.box, margin * 1.5, faded(paint.CREAM, 0.45))
        name = parts.head.adjusted(parts.head.height() * 1.02, 0, margin / 2, 0)
        size = parts.head.height() * 0.48 * self._preferences.value.text_scale
        colour = paint.GOLD if row.on_turn else paint.CREAM
        one_line = (
            row.player.replace(" ", "\N{NO-BREAK SPACE}") if len(row.player) < _LONG_NAME else row.player
        )
        paint.write(painter, name, one_line, size, colour, paint.LEFT, bold=True)
        self._draw_backpack(painter, parts.tray, margin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        parts = self._parts()
        self.box.setGeometry(parts.box.toRect())
        self.figure.picture_room = portrait = self.portrait_rect()
        self.figure.setGeometry(portrait.united(QRectF(0, 0, FINGER, FINGER)).toAlignedRect())
        speech = QRectF(
            parts.head.x(), parts.box.y(), parts.box.right() - parts.head.x(), parts.box.height() * 0.7
        )
        self.bubble.setGeometry(speech.adjusted(0, -parts.box.height() * 0.1, self._margin(), 0).toRect())
        self.notes.setGeometry(paint.part(parts.box, -0.03, 0.68, 1.06, 0.34).toRect())
        self.backpack.setGeometry(inset(parts.tray, self._margin() * 0.4).toRect())
        share = len(self.amulets.pieces) / max(1, self._worn_count())
        self.amulets.setGeometry(paint.part(parts.worn, 0, 0, share, 1).toRect())
        self.owls.setGeometry(paint.part(parts.worn, share, 0, 1 - share, 1).toRect())

    def _follow(self, first: QModelIndex, last: QModelIndex) -> None:
        if first.row() <= self.number <= last.row():
            self._show_row()

    def _show_row(self) -> None:
        self.row: SeatRow = self._seats.rows[self.number]
        row, box, settings = self.row, self.box.view, self._preferences.value
        box.set_comfort(reduced_motion=settings.reduced_motion, high_contrast=settings.high_contrast)
        box.scene = row.scene
        box.fix_tilt(row.tilt)
        self.figure.picture = row.portrait
        self.figure.describe(row.player, tip=False)
        self.bubble.show_bubble(row.bubble)
        self.box.describe(row.box_name)
        self.describe(row.name, tip=False)
        self.setAccessibleDescription(row.description)
        look = (
            row.player,
            row.on_turn,
            row.shown_large,
            row.invites_a_tile,
            row.covered,
            bool(self.backpack.pieces),
            settings,
        )
        if look != self._look:
            self._look = look
            self.update()

    def _margin(self) -> float:
        return min(self.width(), self.height()) / 26

    def _worn_count(self) -> int:
        return len(self.amulets.pieces) + len(self.owls.pieces)

    def _parts(self) -> _Parts:
        """Box beside backpack where the seat is wide, and one above the other where it is tall."""
        room, worn = inset(self.area, self._margin()), self._worn_count()
        if self.width() > self.height():
            head = paint.part(room, 0, 0, 1, 0.27)
            width = min(worn * head.height(), room.width() * (0.5 if worn < 4 else 0.54))
            body = paint.part(room, 0, 0.29, 1, 0.71)
            box = art.fitted(QSizeF(ASPECT, 1), paint.part(body, 0, 0, 0.52, 1))
            tray = paint.part(body, 0.53, 0.03, 0.47, 0.97)
            named = head.adjusted(0, 0, -width - self._margin(), 0)
            return _Parts(named, box, head.adjusted(head.width() - width, 0, 0, 0), tray)
        head = paint.part(room, 0, 0, 1, 0.15)
        box = art.fitted(QSizeF(ASPECT, 1), paint.part(room, 0, 0.15, 1, 0.44 if self._any_worn else 0.52))
        box.moveTop(head.bottom())
        line = QRectF(room.x(), box.bottom(), room.width(), room.height() * 0.14 * self._any_worn)
        return _Parts(head, box, line, room.adjusted(0, line.bottom() - room.y() + self._margin() / 2, 0, 0))

    def _draw_backpack(self, painter: QPainter, tray: QRectF, margin: float) -> None:
        row, inner = self.row, inset(tray, margin * 1.4)
        if not row.has_backpack:
            art.draw(painter, pictures.of(SpecialRule.NO_BACKPACKS), inner)
            return
        paint.plate(painter, tray, margin * 1.8, _LEATHER, paint.INK, margin / 3)
        paint.plate(painter, inset(tray, margin * 0.7), margin * 1.3, None, _STITCH, margin / 5, dashed=True)
        if row.invites_a_tile:
            paint.plate(painter, tray, margin * 1.8, faded(paint.GOLD, 0.45), paint.GOLD, margin * 0.8)
        if row.covered:
            art.draw(painter, pictures.of(SpecialRule.SPEAKING_FORBIDDEN), inner)
        elif not self.backpack.pieces:
            painter.setOpacity(0.8)
            art.draw(painter, pictures.piece("backpack"), inner)
            painter.setOpacity(1)


def _tiles(room: QRectF, number: int) -> Iterator[QRectF]:
    return paint.cells(room, number, tallest=max(FINGER, room.width() * 0.55))
