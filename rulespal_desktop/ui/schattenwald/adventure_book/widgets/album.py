"""The bonus page as a sticker album: three sections, each with a place for every ingredient."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from rulespal_desktop.schattenwald.campaign.bonus_page import SECTIONS
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import draw_focus
from rulespal_desktop.ui.schattenwald.models.bonus_page import (
    INGREDIENTS,
    MARK_ROLE,
    BonusPageModel,
    MarkState,
)
from rulespal_desktop.ui.schattenwald.theme import Metrics

_ACROSS = 6
_TINTS = ("#d5e8c2", "#cfe0ee", "#ecd5e6")
_SLANTS = (-7, 4, -2, 8, -5, 2, 6)


class Album(QWidget):
    # A section and an ingredient.
    picked = Signal(int, object)

    def __init__(self, metrics: Metrics, model: BonusPageModel) -> None:
        super().__init__()
        self.setObjectName("album")
        self._model = model
        self._stickers: dict[tuple[int, int], _Sticker] = {}
        self._counts = [
            elements.label("", metrics.font(14, bold=True), metrics.accent, centred=True)
            for _ in range(SECTIONS)
        ]
        sheets = ((self._section(metrics, section), 1) for section in range(SECTIONS))
        elements.column(metrics.px(5), *sheets, on=self)
        for section, row in self._stickers:
            self._show(model.index(row, section))
        model.dataChanged.connect(self._show)

    def _section(self, metrics: Metrics, section: int) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(0)
        for row, ingredient in enumerate(INGREDIENTS):
            sticker = _Sticker(metrics, ingredient, _SLANTS[(row + 3 * section) % len(_SLANTS)])
            sticker.setObjectName(f"sticker-{section}-{ingredient}")
            sticker.clicked.connect(self._pick)
            grid.addWidget(sticker, *divmod(row, _ACROSS))
            self._stickers[section, row] = sticker
        tint = None if metrics.high_contrast else QColor(_TINTS[section])
        return elements.PaperSlip(metrics, elements.column(0, self._counts[section], (grid, 1)), fill=tint)

    def _pick(self) -> None:
        section, row = next(place for place, each in self._stickers.items() if each is self.sender())
        self.picked.emit(section, INGREDIENTS[row])

    def _show(self, index: QModelIndex) -> None:
        section = index.column()
        self._stickers[section, index.row()].show_box(index)
        states = [self._model.index(row, section).data(MARK_ROLE) for row in range(len(INGREDIENTS))]
        count = self.tr("Section {number}: {marked}/{all}")
        self._counts[section].setText(
            count.format(number=section + 1, marked=states.count(MarkState.MARKED), all=len(states))
        )


class _Sticker(QPushButton):
    """Or the pale place that waits for it."""

    def __init__(self, metrics: Metrics, ingredient: Ingredient, slant: float) -> None:
        super().__init__()
        self._metrics, self._picture, self._slant = metrics, pictures.of(ingredient), slant
        self._state = MarkState.EMPTY
        self._landed = 1.0
        self._sticking = Tween(self, self._stick)
        self.setAutoDefault(True)
        self.setMinimumSize(FINGER, FINGER)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_box(self, index: QModelIndex) -> None:
        self._state = index.data(MARK_ROLE)
        is_open = self._state is MarkState.MARKABLE
        self.setAccessibleName(index.data(Qt.ItemDataRole.AccessibleTextRole))
        self.setToolTip(plain_tooltip(index.data()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_open else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_open else Qt.CursorShape.ArrowCursor)
        if self._state is MarkState.MARKED and self.isVisible():
            self._sticking.play(450, cut=self._metrics.reduced_motion)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = "sticker", self._picture, self._state, self._slant, self._metrics
        with paint.smooth_painter(self) as painter:
            if self._landed < 1:
                self._draw(self._landed, painter)
            else:
                face = art.painted(key, self.size(), self.devicePixelRatioF(), partial(self._draw, 1))
                painter.drawPixmap(0, 0, face)
            if self.hasFocus():
                draw_focus(painter, QRectF(self.rect()), self._metrics.px(10), self._metrics)

    def _stick(self, progress: float) -> None:
        self._landed = progress
        self.update()

    def _draw(self, landed: float, painter: QPainter) -> None:
        metrics, side = self._metrics, min(self.width(), self.height()) * 0.86
        place = paint.square(QPointF(), side)
        painter.translate(QRectF(self.rect()).center())
        if self._state is MarkState.MARKED:
            painter.rotate(self._slant - 40 * (1 - landed))
            painter.scale(0.4 + 0.6 * landed, 0.4 + 0.6 * landed)
            art.rounded(painter, place.translated(side / 40, side / 22), side / 5, faded(paint.INK, 0.3))
            art.rounded(painter, place, side / 5, QColor("white"))
            art.rounded(painter, inset(place, side / 15), side / 7, metrics.accent)
        else:
            is_open = self._state is MarkState.MARKABLE
            edge = metrics.accent if is_open else faded(metrics.quiet, 0.6)
            style = Qt.PenStyle.SolidLine if is_open else Qt.PenStyle.DashLine
            painter.setPen(QPen(edge, side / (18 if is_open else 44), style))
            painter.setBrush(metrics.gold if is_open else faded(metrics.card, 0.4))
            painter.drawRoundedRect(inset(place, side / 30), side / 5, side / 5)
            # As one picture: shapes that are faded one by one show through each other.
            painter.setOpacity(1 if is_open else 0.3)
            art.draw(painter, self._picture, inset(place, side / 7))
            return
        art.draw_vector(painter, self._picture, inset(place, side / 9))
