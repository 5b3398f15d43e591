"""The book's left page: the chapter's story or the log, and the symbols of its rules."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QListView, QScrollArea, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import dress_scroll_area
from rulespal_desktop.ui.schattenwald.models.items.commands import Command
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.layout import card_on
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandButton
from rulespal_desktop.ui.schattenwald.table.views.rack import choice_rack
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.preferences import Preferences

_STORY_SIZES = (16, 15, 14, 13)
_LINES_THAT_FILL_THE_PAGE = 8


class LeftPage(Retranslating, QWidget):
    def __init__(
        self, models: TableModels, page: ChapterPage, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._page, self._preferences = page, preferences
        self.log, self._card, self._practice = models.log, models.card, models.practice
        self._shows_log = models.log.comes_first
        self._vignette = QRectF()
        self._story = plain_label(wrap=True)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea(self, widgetResizable=True)
        self._scroll.setWidget(self._story)
        self._story.setAutoFillBackground(False)
        self._log_view = QListView(self, wordWrap=True, spacing=1)
        self._log_view.setModel(self.log)
        self._log_view.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._log_view.setResizeMode(QListView.ResizeMode.Adjust)
        for area in (self._scroll, self._log_view):
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            dress_scroll_area(area, Metrics())
        self.symbols = choice_rack(self, models.symbols, models.symbols.use, _flush_left)
        self._turn = CommandButton(preferences, self)
        self._turn.clicked.connect(self._turn_over)
        palette = QPalette(paint.PARCHMENT)
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText):
            palette.setColor(role, paint.INK)
        self.setPalette(palette)
        for signal in (self.log.rowsInserted, self.log.rowsRemoved):
            signal.connect(self._show_the_latest)
        for signal in (self._card.value_changed, self._practice.value_changed, preferences.changed):
            signal.connect(self._lay_out)
        self.retranslate()

    def retranslate(self) -> None:
        self._story.setText("\n\N{EM SPACE}".join(filter(None, say(self._page.story).splitlines())))
        self._scroll.setAccessibleName(self.tr("Story"))
        self._log_view.setAccessibleName(self.tr("Log"))
        other = self.tr("Story") if self._shows_log else self.tr("Log")
        self._turn.show_row(Command("story-or-log", other, repeats=True))
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_the_latest()

    def _show_the_latest(self) -> None:
        self._lay_out()
        self._log_view.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, width = self._unit(), self.width()
        heading = " · ".join(filter(None, (say(self._page.heading), self._practice.value)))
        with QPainter(self) as painter:
            paint.write(painter, QRectF(0, 0, width, 19 * unit), heading, 14 * unit, paint.SEPIA, bold=True)
            title = QRectF(0, 17 * unit, width, 30 * unit)
            paint.write(painter, title, say(self._page.title), 23 * unit, paint.VIOLET, bold=True)
            if not self._vignette.isEmpty():
                art.draw(painter, self._page.vignette, self._vignette)

    def _unit(self) -> float:
        return min(self.width() / 280, self.height() / 330)

    def _lay_out(self) -> None:
        unit, scale, width = self._unit(), self._preferences.value.text_scale, self.width()
        foot = QRectF(0, self.height() - 40 * unit, width, 40 * unit)
        body = QRectF(0, 50 * unit, width, foot.top() - 53 * unit)
        self.symbols.setGeometry(foot.adjusted(0, 0, -88 * unit, 0).toRect())
        self._turn.setGeometry(
            QRectF(width - 84 * unit, foot.top() + 5 * unit, 84 * unit, 32 * unit).toRect()
        )
        # A drawn card lies where the picture is, above the log's latest lines.
        shows_log = self._shows_log or self._card.value is not None
        self._turn.setVisible(self._card.value is None)
        if shows_log:
            covered = card_on(QRectF(self.rect())).bottom() - body.top() + 4 * unit
            spare = covered if self._card.value or len(self.log.rows) < _LINES_THAT_FILL_THE_PAGE else 0
        else:
            spare = self._fit_story(body.height())
        self._vignette = QRectF(0, body.top(), width, max(0, spare - 4 * unit))
        self._log_view.setFont(display_font(14 * unit * scale))
        log_fits = body.height() - spare >= 3 * self._log_view.fontMetrics().height()
        for area, shown in ((self._scroll, not shows_log), (self._log_view, shows_log and log_fits)):
            room = body.adjusted(0, spare, 0, 0).toRect()
            moved = area.geometry() != room
            area.setGeometry(room)
            area.setVisible(shown)
            if moved and area is self._log_view:
                self._log_view.scrollToBottom()
        self.update()

    def _fit_story(self, height: float) -> float:
        """Set the story as large as leaves room for a picture, and return the picture's height."""
        unit, scale = self._unit(), self._preferences.value.text_scale
        for size in _STORY_SIZES:
            self._story.setFont(display_font(size * unit * scale))
            if (spare := height - self._story.heightForWidth(self.width()) - 2) >= 70 * unit:
                break
        # A bar that is not needed would narrow the text until it is.
        policy = Qt.ScrollBarPolicy
        self._scroll.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if spare >= 0 else policy.ScrollBarAsNeeded
        )
        return min(spare, self.width() * 2 / 3) if spare >= 50 * unit else 0

    def _turn_over(self) -> None:
        self._shows_log = not self._shows_log
        self.retranslate()
        self._log_view.scrollToBottom()


def _flush_left(room: QRectF, number: int) -> Iterator[QRectF]:
    places = list(paint.cells(room, number))
    return (place.translated(room.left() - places[0].left(), 0) for place in places)
