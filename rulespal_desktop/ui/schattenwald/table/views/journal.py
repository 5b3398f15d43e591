"""The chapter's story and the log, which lie over the page and the seats while they are wanted."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QListView, QScrollArea, QScroller, QWidget

from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import dress_scroll_area
from rulespal_desktop.ui.schattenwald.models.items.commands import Command
from rulespal_desktop.ui.schattenwald.models.items.log import LogModel
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandButton
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.preferences import Preferences


class Journal(Retranslating, Piece):
    def __init__(self, log: LogModel, page: ChapterPage, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._page, self._preferences = page, preferences
        self._story = plain_label(wrap=True)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea(self, widgetResizable=True)
        self._scroll.setWidget(self._story)
        self._story.setAutoFillBackground(False)
        self.log_view = QListView(self, wordWrap=True, spacing=1)
        self.log_view.setModel(log)
        self.log_view.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.log_view.setResizeMode(QListView.ResizeMode.Adjust)
        self.log_view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        # Lines wrap only once the view has its size, so the end is known no earlier than this.
        self.log_view.verticalScrollBar().rangeChanged.connect(self._show_the_latest)
        for area in (self._scroll, self.log_view):
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            dress_scroll_area(area, Metrics())
            QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self._close = CommandButton(preferences, self)
        self._close.clicked.connect(self.toggle)
        palette = QPalette(paint.PARCHMENT)
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText):
            palette.setColor(role, paint.INK)
        self.setPalette(palette)
        self.make_ornament()
        self.hide()
        preferences.changed.connect(self._lay_out)
        self.retranslate()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())

    def retranslate(self) -> None:
        self.describe(say(self._page.title), tip=False)
        self._story.setText("\n\N{EM SPACE}".join(filter(None, say(self._page.story).splitlines())))
        self._scroll.setAccessibleName(self.tr("Story"))
        self.log_view.setAccessibleName(self.tr("Log"))
        self._close.show_row(Command("close-journal", self.tr("Back to the table"), pictures.tool("back")))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def draw(self, painter: QPainter) -> None:
        unit, head = self._unit(), self._head()
        paint.plate(painter, self.area, 12 * unit, paint.PARCHMENT, paint.TAN, 2 * unit)
        heading, title = paint.part(head, 0, 0, 1, 0.38), paint.part(head, 0, 0.34, 1, 0.66)
        paint.write(painter, heading, say(self._page.heading), 15 * unit, paint.SEPIA, paint.LEFT, bold=True)
        paint.write(painter, title, self.accessibleName(), 24 * unit, paint.VIOLET, paint.LEFT, bold=True)
        rule = QRectF(self.log_view.geometry()).translated(0, -6 * unit)
        painter.setPen(paint.TAN)
        painter.drawLine(rule.topLeft(), rule.topRight())

    def _unit(self) -> float:
        return self.width() / 480

    def _head(self) -> QRectF:
        side, margin = max(FINGER, 48 * self._unit()), 14 * self._unit()
        return QRectF(margin, margin * 0.7, self.width() - 3 * margin - side, side)

    def _lay_out(self) -> None:
        unit, head = self._unit(), self._head()
        self._close.setGeometry(
            QRectF(head.right() + 14 * unit, head.y(), head.height(), head.height()).toRect()
        )
        body = self.area.adjusted(head.x(), head.bottom() + 6 * unit, -head.x(), -10 * unit)
        self._scroll.setGeometry(paint.part(body, 0, 0, 1, 0.5).adjusted(0, 0, 0, -12 * unit).toRect())
        self.log_view.setGeometry(paint.part(body, 0, 0.5, 1, 0.5).toRect())
        for text in (self._story, self.log_view):
            text.setFont(display_font(16 * unit * self._preferences.value.text_scale))

    def _show_the_latest(self, _: int, end: int) -> None:
        self.log_view.verticalScrollBar().setValue(end)
