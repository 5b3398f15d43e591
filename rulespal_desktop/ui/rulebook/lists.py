"""The look that the reader's lists share: flat rows with round corners, and a clear sign of focus."""

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from rulespal_desktop.ui.kit.controls import draw_glyph, em
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.rows import Index
from rulespal_desktop.ui.kit.widgets import ClickingByKey

# A row's text at the right, and the name of its glyph.
BADGE_ROLE = Qt.ItemDataRole.UserRole
GLYPH_ROLE = Qt.ItemDataRole.UserRole + 1


def flatten(view: QAbstractItemView) -> None:
    view.setFrameShape(QFrame.Shape.NoFrame)
    # Handed Qt's own viewport, PySide would first set up every widget class, which delays the launch.
    view.setViewport(viewport := QWidget())
    viewport.setAutoFillBackground(False)
    viewport.setAttribute(Qt.WidgetAttribute.WA_Hover)
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)


class RowDelegate(QStyledItemDelegate):
    """A line of text. The current row has a bar at its side as well as a tint."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(self.view, 4), em(self.view, 1.8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_ground(painter, option)
        self.paint_content(
            painter, option.rect.adjusted(em(self.view, 0.6), 0, -em(self.view, 0.4), 0), index
        )
        painter.restore()

    def paint_content(self, painter: QPainter, rect: QRect, index: Index) -> None:
        palette, side = self.view.palette(), em(self.view, 0.9)
        quiet = palette.placeholderText().color()
        painter.setPen(quiet)
        if badge := index.data(BADGE_ROLE):
            painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, badge)
            rect.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(f" {badge} "), 0)
        glyph = index.data(GLYPH_ROLE)
        if glyph:
            draw_glyph(
                painter, glyph, QRect(rect.right() - side, rect.center().y() - side // 2, side, side), quiet
            )
            rect.adjust(0, 0, -side - 4, 0)
        painter.setPen(quiet if glyph == "lock" else palette.text().color())
        font = index.data(Qt.ItemDataRole.FontRole)
        painter.setFont(font.resolve(self.view.font()) if isinstance(font, QFont) else self.view.font())
        text = painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        palette, radius = self.view.palette(), em(self.view, 0.35)
        accent = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Accent)
        shape = QRectF(option.rect).adjusted(1, 1, -1, -1)
        selected = QStyle.StateFlag.State_Selected in option.state
        painter.setPen(Qt.PenStyle.NoPen)
        if selected or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setBrush(blend(palette.window().color(), accent, 0.11 if selected else 0.06))
            painter.drawRoundedRect(shape, radius, radius)
        if selected:
            painter.setBrush(accent)
            painter.drawRoundedRect(QRectF(shape.left(), shape.top() + 4, 3, shape.height() - 8), 1.5, 1.5)
        by_keyboard = self.view.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if by_keyboard and QStyle.StateFlag.State_HasFocus in option.state:
            painter.setPen(QPen(accent, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(shape, radius, radius)


class RowList(ClickingByKey, QListView):
    chosen = Signal(int)  # By a click, Enter or Space.

    def __init__(self, name: str) -> None:
        super().__init__()
        flatten(self)
        self.setObjectName(name)
        self.setUniformItemSizes(True)
        self.setItemDelegate(RowDelegate(self))
        self.clicked.connect(self._choose)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())
