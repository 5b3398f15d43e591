"""The bonus page's boxes as the book draws them."""

from PySide6.QtCore import QModelIndex, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.rows import Index
from rulespal_desktop.ui.kit.widgets import ClickingByKey
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import dress_scroll_area
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import draw_words
from rulespal_desktop.ui.schattenwald.models.bonus_page import (
    INGREDIENTS,
    MARK_ROLE,
    BonusPageModel,
    MarkState,
)
from rulespal_desktop.ui.schattenwald.theme import Metrics


class BonusGrid(ClickingByKey, QTableView):
    # A section and an ingredient.
    picked = Signal(int, object)

    def __init__(self, metrics: Metrics, model: BonusPageModel) -> None:
        super().__init__()
        self._painter = _BoxPainter(metrics, self)
        self._pen = Tween(self, self._move_pen)
        self._metrics = metrics
        self.setObjectName("bonus-grid")
        self.setAccessibleName(self.tr("Bonus page"))
        self.setModel(model)
        self.setItemDelegate(self._painter)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(metrics.px(30))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        dress_scroll_area(self, metrics)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.clicked.connect(self._pick)

    def draw_mark(self, section: int, ingredient: Ingredient) -> None:
        self._painter.fresh = self.model().index(INGREDIENTS.index(ingredient), section)
        self._pen.play(450, cut=self._metrics.reduced_motion)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.column(), INGREDIENTS[index.row()])

    def _move_pen(self, progress: float) -> None:
        self._painter.stroke = progress
        self.viewport().update(self.visualRect(self._painter.fresh))


class _BoxPainter(QStyledItemDelegate):
    def __init__(self, metrics: Metrics, parent: QObject) -> None:
        super().__init__(parent)
        self._metrics = metrics
        self.fresh = QModelIndex()
        self.stroke = 1.0

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        metrics, box = self._metrics, index.data(MARK_ROLE)
        whole = QRectF(option.rect).adjusted(metrics.px(2), 0, -metrics.px(2), 0)
        cell = whole.adjusted(1, metrics.scale * 1.5, -1, -metrics.scale * 1.5)
        side, radius = min(cell.height() - metrics.px(4), metrics.px(34)), metrics.px(8)
        picture = QRectF(cell.left() + metrics.px(4), cell.center().y() - side / 2, side, side)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill, edge, width = {
            MarkState.EMPTY: (metrics.card, metrics.line, 1),
            MarkState.MARKABLE: (metrics.gold, metrics.accent, 2),
            MarkState.MARKED: (paint.faded(metrics.green, 0.13), metrics.line, 1),
        }[box]
        art.rounded(painter, cell, radius, fill, edge, metrics.scale * width)
        art.draw(painter, pictures.of(INGREDIENTS[index.row()]), picture)
        painter.setPen(metrics.ink)
        painter.setFont(metrics.font(12, bold=box is MarkState.MARKABLE))
        words = cell.adjusted(side + metrics.px(6), 0, -metrics.px(2), 0)
        draw_words(painter, words, index.data())
        if box is MarkState.MARKED:
            self._draw_tick(painter, picture, self.stroke if index == self.fresh else 1.0)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint.plate(painter, whole, radius, None, metrics.ink, metrics.scale * 2.5)
        painter.restore()

    def _draw_tick(self, painter: QPainter, room: QRectF, share: float) -> None:
        def at(x: float, y: float) -> QPointF:
            return room.topLeft() + QPointF(x, y) * room.width()

        tick = QPainterPath(at(0.1, 0.55))
        tick.quadTo(at(0.3, 0.68), at(0.4, 0.9))
        tick.quadTo(at(0.6, 0.4), at(1, 0.1))
        drawn = [tick.pointAtPercent(share * step / 24) for step in range(25)]
        for colour, width in ((self._metrics.card, 0.24), (self._metrics.green, 0.13)):
            painter.setPen(
                QPen(colour, room.width() * width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            )
            painter.drawPolyline(drawn)
