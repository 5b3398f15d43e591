"""Where a hint points: a frame and a hand at the piece, and rings round what it has seen in a box."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Collect
from rulespal_desktop.schattenwald.bots.clues import Clue, Target
from rulespal_desktop.schattenwald.sight import CARD_WIDTH, SYMBOL_SIZE
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.forest_box.pictures import paint_ring
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView
from rulespal_desktop.ui.schattenwald.models.moves import Offered
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.flights import rect_of
from rulespal_desktop.ui.schattenwald.table.overlays.overlay import Overlay
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.teaching.hand import draw_hand


class HintMarks(Overlay):
    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._interaction = table, models.interaction
        self._clue: Clue | None = None
        self.target: QWidget | None = None
        self._arriving = False
        self.hide()
        table.arranged.connect(self._point, Qt.ConnectionType.QueuedConnection)

    def rings(self) -> list[QPointF]:
        """They ride on the card, so they follow every tilt."""
        box = self.target
        if not (self._clue and isinstance(box, ForestBoxView)):
            return []
        # Until the box has turned to the things, a ring would mark whatever stands before them.
        self._arriving = self._arriving and box.turning
        if self._arriving or not box.ready:
            return []
        card, opening = box.card_rect(), box.opening_rect()
        places = (
            card.topLeft() + QPointF(x, y) * card.width() / CARD_WIDTH for x, y, _ in self._clue.sightings
        )
        return [place for place in places if opening.contains(place)]

    def paintEvent(self, event: QPaintEvent) -> None:
        if (target := self.target) is None:
            return
        unit, rings = self._table.places.unit, self.rings()
        with paint.smooth_painter(self) as painter:
            painter.translate(rect_of(target, self._table).topLeft() - QPointF(self.pos()))
            is_box = isinstance(target, ForestBoxView)
            frame = target.opening_rect() if isinstance(target, ForestBoxView) else QRectF(target.rect())
            tip = paint.part(frame, 0.86, 0.78 if is_box else 0.7, 0, 0).center()
            if rings and isinstance(target, ForestBoxView):
                radius = SYMBOL_SIZE * 0.7 * target.card_rect().width() / CARD_WIDTH
                for centre in rings:
                    paint_ring(painter, centre, radius)
                tip = rings[0] + QPointF(0, radius)
            else:
                paint.plate(painter, inset(frame, -8 * unit), 16 * unit, None, paint.INK, 13 * unit)
                paint.plate(painter, inset(frame, -6 * unit), 14 * unit, None, paint.GOLD, 9 * unit)
            draw_hand(painter, tip, self._hand())

    def _hand(self) -> int:
        return round(54 * self._table.places.unit)

    def _point(self) -> None:
        remark = self._interaction.remark
        clue = remark.clue if remark and self._interaction.may_act else None
        is_new, self._clue = clue != self._clue, clue
        self.target = self._piece(clue) if clue else None
        self.setVisible(self.target is not None)
        if clue is None or self.target is None:
            return
        self.setGeometry(inset(rect_of(self.target, self._table), -self._hand()).toRect())
        self.raise_()
        self.update()
        if is_new and clue.sightings and isinstance(self.target, ForestBoxView):
            self.target.turn_to(clue.sightings[0].tilt)
            self._arriving = True

    def _piece(self, clue: Clue) -> QWidget:
        table, remark = self._table, self._interaction.remark
        match clue.target:
            case Target.BOX:
                return table.box_area.box_of(clue.number) or table.seats[clue.number].box
            case Target.SEAT:
                return table.seats[clue.number]
            case Target.TASK:
                return table.page.tasks.pieces[clue.number]
            case Target.HOURGLASS:
                return table.page.hourglass
            case Target.OPEN_CARD:
                moves = remark.anyway if remark else ()
                wanted = [Offered(move.seat, move.ingredient) for move in moves if isinstance(move, Collect)]
                return next((tile for tile in table.card.tiles.pieces if tile.load in wanted), table.card)
