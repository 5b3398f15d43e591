"""The bonus page as a grid to tick: a row for each section, a column for each ingredient."""

from PySide6.QtCore import (
    QModelIndex,
    QRectF,
    QSize,
    Qt,
    QTransposeProxyModel,
    Signal,
)
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.bonus_page import SECTIONS
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.rows import Index
from rulespal_desktop.ui.kit.widgets import ClickingByKey
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.bonus_page import (
    INGREDIENTS,
    MARK_ROLE,
    BonusPageModel,
    MarkState,
)

# Too long for a cell in German, where they carry a soft hyphen.
_BREAKABLE = {
    Ingredient.MUSHROOM: translate("BonusChecklist", "Glowing Mushroom"),
    Ingredient.PIXEL_FLOWER: translate("BonusChecklist", "Pixel Flower"),
    Ingredient.BRANCH: translate("BonusChecklist", "Magic Branch"),
    Ingredient.RAINBOW_HERB: translate("BonusChecklist", "Rainbow Herb"),
    Ingredient.SNAIL_SHELL: translate("BonusChecklist", "Snail Shell"),
    Ingredient.CONE: translate("BonusChecklist", "Sugar Stick Cone"),
}
_LONGEST_PART = 5.2  # In font sizes.


class BonusChecklist(ClickingByKey, QTableView):
    toggled = Signal(int, str)
    """The section and the ingredient."""

    def __init__(self, model: BonusPageModel) -> None:
        super().__init__()
        self.marks = QTransposeProxyModel(self)
        self.marks.setSourceModel(model)
        self.setObjectName("bonus-grid")
        self.setModel(self.marks)
        self.setItemDelegate(_Cell(self))
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionsClickable(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._toggle)

    def set_upright(self, upright: bool) -> None:
        """In a narrow place the sections are the columns."""
        self.setModel(self.marks.sourceModel() if upright else self.marks)
        self.verticalHeader().setVisible(not upright)
        self.horizontalHeader().setVisible(upright)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        if self.model() is self.marks:
            return QSize(em(self, 32), em(self, 7) * SECTIONS)
        return QSize(em(self, 5) * SECTIONS, em(self, 6) * len(INGREDIENTS))

    def _toggle(self, index: QModelIndex) -> None:
        section, ingredient = _mark_at(index)
        self.toggled.emit(section, ingredient.value)


def _mark_at(index: Index) -> tuple[int, Ingredient]:
    across = isinstance(index.model(), QTransposeProxyModel)
    section, place = (index.row(), index.column()) if across else (index.column(), index.row())
    return section, INGREDIENTS[place]


class _Cell(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, line = option.palette, option.fontMetrics.height()
        marked = index.data(MARK_ROLE) is MarkState.MARKED
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        cell = QRectF(option.rect).adjusted(2, 3, -2, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(palette.accent(), 3) if focused else QPen(palette.mid(), 1))
        painter.setBrush(blend(palette.base().color(), palette.accent().color(), 0.2 if marked else 0))
        painter.drawRoundedRect(cell, line / 2, line / 2)
        side = min(1.7 * line, cell.height() / 4)
        box = QRectF(cell.center().x() - side / 2, cell.bottom() - side - line / 3, side, side)
        name = QRectF(cell.left(), box.top() - 2.6 * line, cell.width(), 2.6 * line)
        _, ingredient = _mark_at(index)
        picture = QRectF(cell.topLeft(), name.topRight()).adjusted(6, 6, -4, 0)
        art.draw(painter, f"schattenwald/ingredients/{ingredient}", picture)
        art.rounded(painter, box, side / 5, palette.base(), palette.text(), 1.5)
        if marked:
            art.draw(painter, "schattenwald/pieces/tick", box.adjusted(0, -side / 4, side / 4, 0))
        label = say(_BREAKABLE.get(ingredient) or name_of(ingredient))
        size = min(line * 0.85, name.width() / _LONGEST_PART)
        paint.write(painter, name, label, size, palette.text().color())
        painter.restore()
