"""A paged view: it shows one row of the pages model at a time, as an open book."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import binding
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.turning import TurningPage
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.models.pages import CONTENTS, Page, PagesModel
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.preferences import Preferences

_DESIGN_SIZE = QSize(1280, 684)
_SMALLEST_SCALE = 0.75
_SWIPE = 70
_SCALE_STEP = 0.05
_COMPACT_BELOW = 0.9


class BookView(QWidget):
    turned = Signal()
    # The page, its size or its place has changed: whatever lies beside the pages must follow.
    laid_out = Signal()

    def __init__(self, model: PagesModel, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.page = CONTENTS
        self.spread: Spread | None = None
        self._preferences = preferences
        self._backdrop = QPixmap()
        self._turning = TurningPage(self)
        self.metrics = self._wanted_metrics()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(640, 420)
        preferences.changed.connect(self._lay_out)

    def spread_for(self, page: Page, metrics: Metrics) -> Spread:
        raise NotImplementedError

    def turn_to(self, page: Page) -> None:
        """A page that is shut stays shut."""
        target = self.model.index_of(page)
        if not self.model.flags(target) & Qt.ItemFlag.ItemIsEnabled or (page == self.page and self.spread):
            return
        forward = target.row() > self.model.index_of(self.page).row()
        self._turning.settle()
        seen = self.isVisible()
        before = self.grab() if seen and not self.metrics.reduced_motion else None
        self.page = page
        self.rebuild(keep_focus=False)
        if before:
            self._turning.turn(before, self.grab(), self.paper(), forward=forward)
        if seen:
            announce(self, target.data(Qt.ItemDataRole.AccessibleTextRole))
            self.turned.emit()

    def leaf(self, step: int) -> None:
        if page := self.model.neighbour(self.page, step):
            self.turn_to(page)

    def swipe(self, start: QPoint, end: QPoint) -> None:
        """Sideways it turns the page, and up or down it scrolls one. Both points are global."""
        touched, way = QApplication.widgetAt(start), end - start
        if not (self.spread and touched and (touched is self or self.isAncestorOf(touched))):
            return
        if isinstance(touched, QAbstractButton) and touched.rect().contains(touched.mapFromGlobal(end)):
            return
        if abs(way.x()) > max(_SWIPE, 2 * abs(way.y())):
            self.leaf(1 if way.x() < 0 else -1)
        else:
            self.spread.scroll_at(touched, -way.y())

    def rebuild(self, *, keep_focus: bool = True) -> None:
        """Lay the open page out anew. A hidden book waits until it is shown, and knows its size."""
        old, self.spread = self.spread, None
        focused = self.window().focusWidget()
        in_spread = bool(old and focused and old.isAncestorOf(focused))
        name = focused.objectName() if focused and in_spread and keep_focus else ""
        if self.isVisible():
            self.spread = spread = self.spread_for(self.page, self.metrics)
            spread.setParent(self)
            spread.setPalette(self.metrics.palette())
            spread.setGeometry(self.paper())
            spread.page_wanted.connect(self.turn_to)
            spread.refresh()
            spread.show()
            self.laid_out.emit()
            if in_spread or not (focused and focused.isVisible() and focused.isEnabled() and keep_focus):
                self._focus(spread, name)
        if old:
            elements.discard(old)

    def paper(self) -> QRect:
        """Where the two pages lie. The margins hold the cover, the tabs and the arrows."""
        unit = self.metrics.scale
        room = self.rect().adjusted(round(68 * unit), round(18 * unit), -round(112 * unit), -round(22 * unit))
        paper = QRect(room.topLeft(), room.size().boundedTo(QSize(round(1160 * unit), round(720 * unit))))
        paper.moveCenter(room.center())
        return paper

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.rebuild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = QPixmap()
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.isNull() or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = art.blank(self.size(), ratio)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                binding.paint_table(painter, QRectF(self.rect()), self.metrics)
                binding.paint_book(painter, QRectF(self.paper()), self.metrics)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def hideEvent(self, event: QHideEvent) -> None:
        self._turning.settle()
        self._backdrop = QPixmap()

    def _focus(self, spread: Spread, name: str) -> None:
        named = (spread.findChild(QWidget, each) for each in (name, "book-main") if each)
        next((control for control in named if control and control.isEnabled()), self).setFocus()

    def _lay_out(self) -> None:
        self._turning.settle()
        if (metrics := self._wanted_metrics()) != self.metrics:
            self.metrics = metrics
            self._backdrop = QPixmap()
            self.rebuild()
            self.update()
        elif self.spread:
            self.spread.setGeometry(self.paper())
            self.laid_out.emit()

    def _wanted_metrics(self) -> Metrics:
        settings = self._preferences.value
        fitting = min(self.width() / _DESIGN_SIZE.width(), self.height() / _DESIGN_SIZE.height())
        scale = max(_SMALLEST_SCALE, round(int(fitting / _SCALE_STEP + 0.2) * _SCALE_STEP, 2))
        compact = fitting < _COMPACT_BELOW
        return Metrics(scale, settings.text_scale, settings.high_contrast, settings.reduced_motion, compact)
