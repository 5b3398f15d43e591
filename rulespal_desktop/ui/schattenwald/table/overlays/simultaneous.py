"""On the boxes while all play at once: each friend's patience, and the second person's keys."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import rect_of
from rulespal_desktop.ui.schattenwald.table.input import second_keys
from rulespal_desktop.ui.schattenwald.table.overlays.overlay import Overlay
from rulespal_desktop.ui.schattenwald.table.table_view import TableView

_TICK_MS = 250
_URGENT = 0.25
_DEGREE = 16
_KEYS_HEIGHT = 0.135  # Of a box's height.


def _room_of(table: TableView, seat: int) -> QRectF:
    """Its large box, or else its small one."""
    return rect_of(table.box_area.box_of(seat) or table.seats[seat].box, table)


class PatienceRing(Overlay):
    """It empties round the picture for drawing: when it is gone, that seat draws."""

    def __init__(self, table: TableView, models: TableModels, seat: int) -> None:
        super().__init__(table)
        self._table, self._restless, self._seat = table, models.restless, seat
        self._ticking = QTimer(self)
        self._ticking.timeout.connect(self.update)
        table.arranged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        models.restless.changed.connect(self._follow)
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        left, side = self._restless.patience(self._seat) or 0, self.width()
        area, urgent = QRectF(self.rect()), left < _URGENT
        with paint.smooth_painter(self) as painter:
            paint.plate(painter, area, side / 2, paint.WINE if urgent else paint.NIGHT, paint.INK)
            art.draw(painter, pictures.tool("draw"), inset(area, side * 0.24))
            colour = paint.CREAM if urgent else paint.GOLD
            painter.setPen(QPen(colour, side * 0.13, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
            painter.drawArc(inset(area, side * 0.11), 90 * _DEGREE, round(360 * _DEGREE * left))

    def _follow(self) -> None:
        self.setVisible(self._restless.counting and self._restless.patience(self._seat) is not None)
        if self.isHidden():
            self._ticking.stop()
            return
        room = _room_of(self._table, self._seat)
        side = min(max(30, room.height() * 0.2), 64 * self._table.places.unit)
        self.setGeometry(QRectF(room.right() - side * 0.85, room.y(), side, side).toRect())
        if not self._ticking.isActive():
            self._ticking.start(_TICK_MS)


class SecondKeys(Overlay):
    """Each key beside a picture of what it does now. After a draw, the tiles to choose from as well."""

    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._second, self._portraits = table, models.second_person, models.session.portraits
        self._strip = 0.0
        """The height of the row of keys."""
        table.arranged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        models.second_person.changed.connect(self._follow)
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        second, area = self._second, QRectF(self.rect())
        strip = QRectF(0, area.height() - self._strip, area.width(), self._strip)
        with paint.smooth_painter(self) as painter:
            paint.plate(painter, area, strip.height() * 0.3, paint.NIGHT, paint.LILAC)
            tiles = paint.cells(inset(area.adjusted(0, 0, 0, -strip.height()), 4), len(second.offer))
            for tile, cell in zip(second.offer, tiles, strict=True):
                if tile is second.chosen:
                    paint.plate(painter, cell, cell.width() * 0.2, paint.GOLD, paint.CREAM, 2)
                paint.tile(painter, inset(cell, cell.width() * 0.1), pictures.of(tile))
            legend = inset(strip, strip.height() * 0.14)
            if second.seat is not None:
                face = QRectF(legend.x(), strip.y(), strip.height(), strip.height())
                art.draw(painter, self._portraits[second.seat], face)
                legend.setLeft(face.right() + strip.height() * 0.1)
            self._paint_legend(painter, legend)

    def _legend(self) -> list[tuple[str, str]]:
        go, find, nothing = second_keys.GO, second_keys.FIND, pictures.tool("nothing")
        if self._second.offer:
            return [("JK", pictures.tool("pointer")), (go, pictures.piece("backpack")), (find, nothing)]
        if self._second.has_drawn:
            return [(go, pictures.piece("tick")), (find, nothing)]
        return [
            ("".join(second_keys.TILT), pictures.tool("tilt")),
            (go, pictures.tool("draw")),
            (find, pictures.piece("pin")),
            (second_keys.SWAP, pictures.tool("swap")),
        ]

    def _paint_legend(self, painter: QPainter, room: QRectF) -> None:
        legend = self._legend()
        step = min(room.height(), room.width() / sum(0.75 * len(keys) + 1.3 for keys, _ in legend))
        left = room.center().x() - step * (sum(0.75 * len(keys) + 1.3 for keys, _ in legend) - 0.3) / 2
        top = room.center().y() - step / 2
        for keys, picture in legend:
            art.draw(painter, picture, QRectF(left, top, step, step))
            left += step
            for key in keys:
                cap = QRectF(left, top, step * 0.72, step)
                paint.plate(painter, cap, step * 0.18, paint.CREAM, paint.INK, 1)
                paint.write(painter, cap, key, step * 0.8, paint.INK, bold=True)
                left += step * 0.75
            left += step * 0.3

    def _follow(self) -> None:
        seat = self._second.seat
        box = None if seat is None else self._table.box_area.box_of(seat)
        self.setVisible(self._second.active and box is not None and not self._table.box_area.isHidden())
        if box and not self.isHidden():
            room = rect_of(box, self._table)
            self._strip = room.height() * _KEYS_HEIGHT
            self.setGeometry(self._place_at(room).toRect())
            self.raise_()
            self.update()

    def _place_at(self, box: QRectF) -> QRectF:
        """Clear of the picture until a card is drawn: above the second of two boxes, else on its tag."""
        if self._second.offer:
            return paint.part(box, 0.02, 0.36, 0.96, 0.36 + _KEYS_HEIGHT)
        if len(self._table.box_area.boxes) == 2:
            return paint.part(box, 0.13, -_KEYS_HEIGHT, 0.87, _KEYS_HEIGHT)
        return paint.part(box, 0.02, 0, 0.96, _KEYS_HEIGHT)
