"""The book's left page: the chapter's story or the log, and the symbols of its rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QScrollArea, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import UseLantern
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic
from rulespal_desktop.schattenwald.pieces import Perk
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.explanations import PERKS, explanation
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import dress_scroll_bar
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.layout import card_on
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.referee import Referee, Remark
from rulespal_desktop.ui.schattenwald.table.views.controls import Command, CommandButton
from rulespal_desktop.ui.schattenwald.table.views.rack import NamedRows, Rack, Token, TokenPiece
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.launch import RuleLink

_STORY_SIZES = (16, 15, 14, 13)
_LINES_THAT_FILL_THE_PAGE = 8


@dataclass(frozen=True)
class LogLine:
    name: str


class LeftPage(QWidget):
    def __init__(
        self, sitting: Session, referee: Referee, company: CompanionRunner, page: ChapterPage, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._sitting, self._referee, self._company, self._page = sitting, referee, company, page
        self._shows_log = company.present or sitting.watching
        self._vignette = QRectF()
        self._story = plain_label(wrap=True)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea(self, widgetResizable=True)
        self._scroll.setWidget(self._story)
        self._story.setAutoFillBackground(False)
        self.log = NamedRows[LogLine](self)
        self._log_view = QListView(self, wordWrap=True, spacing=1)
        self._log_view.setModel(self.log)
        self._log_view.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._log_view.setResizeMode(QListView.ResizeMode.Adjust)
        for area in (self._scroll, self._log_view):
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            area.viewport().setAutoFillBackground(False)
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            dress_scroll_bar(area.verticalScrollBar(), Metrics())
        self.symbols = Rack[Token](self, self._make_symbol, _flush_left)
        self._turn = CommandButton(sitting, self)
        palette = QPalette(paint.PARCHMENT)
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText):
            palette.setColor(role, paint.INK)
        self.setPalette(palette)

    def refresh(self) -> None:
        self._story.setText("\n\N{EM SPACE}".join(filter(None, say(self._page.story).splitlines())))
        self._scroll.setAccessibleName(self.tr("Story"))
        self._log_view.setAccessibleName(self.tr("Log"))
        lines = len(self.log.rows)
        self.log.set_rows(list(self._log_lines()))
        self.symbols.model.set_rows(list(self._symbols()))
        other = self.tr("Story") if self._shows_log else self.tr("Log")
        self._turn.show_row(Command("story-or-log", other, self._turn_over, repeats=True))
        self._lay_out()
        if len(self.log.rows) != lines:
            self._log_view.scrollToBottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._log_view.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, width = self._unit(), self.width()
        heading = say(self._page.heading)
        if self._sitting.game.practice:
            mode = self.tr("assisted") if self._sitting.game.assisted else self.tr("practice")
            heading = f"{heading} · {mode}"
        with QPainter(self) as painter:
            paint.write(painter, QRectF(0, 0, width, 19 * unit), heading, 14 * unit, paint.SEPIA, bold=True)
            title = QRectF(0, 17 * unit, width, 30 * unit)
            paint.write(painter, title, say(self._page.title), 23 * unit, paint.VIOLET, bold=True)
            if not self._vignette.isEmpty():
                art.draw(painter, self._page.vignette, self._vignette)

    def _unit(self) -> float:
        return min(self.width() / 280, self.height() / 330)

    def _lay_out(self) -> None:
        unit, scale, width = self._unit(), self._sitting.settings.text_scale, self.width()
        foot = QRectF(0, self.height() - 40 * unit, width, 40 * unit)
        body = QRectF(0, 50 * unit, width, foot.top() - 53 * unit)
        self.symbols.setGeometry(foot.adjusted(0, 0, -88 * unit, 0).toRect())
        self._turn.setGeometry(
            QRectF(width - 84 * unit, foot.top() + 5 * unit, 84 * unit, 32 * unit).toRect()
        )
        # A drawn card lies where the picture is, above the log's latest lines.
        shows_log = self._shows_log or self._sitting.turned is not None
        self._turn.setVisible(self._sitting.turned is None)
        if shows_log:
            covered = card_on(QRectF(self.rect())).bottom() - body.top() + 4 * unit
            spare = covered if self._sitting.turned or len(self.log.rows) < _LINES_THAT_FILL_THE_PAGE else 0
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
        unit, scale = self._unit(), self._sitting.settings.text_scale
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
        self.refresh()
        self._log_view.scrollToBottom()

    def _log_lines(self) -> Iterator[LogLine]:
        sitting = self._sitting
        hushed = sitting.view.silent and not sitting.view.outcome
        happened = [
            (n + 0.5, describe(e, sitting.names, hushed)) for n, e in enumerate(sitting.chronicle.events)
        ]
        for _, line in sorted([*happened, *self._company.talk], key=lambda entry: entry[0]):
            if line:
                yield LogLine(say(line))

    def _symbols(self) -> Iterator[Token]:
        view = self._sitting.view
        topics: list[Topic] = [*view.rules]
        if view.hourglass:
            topics.append(LastingRule.HOURGLASS)
        if any(seat.amulets for seat in view.seats):
            topics.append(LastingRule.SPIRITS)
        for rule in map(explanation, topics):
            yield Token(say(rule.title), rule.picture, key=rule.section, about=say(rule.text))
        for perk in view.perks_left:
            yield Token(say(name_of(perk)), pictures.of(perk), on_tile=True, key=perk, about=say(PERKS[perk]))

    def _make_symbol(self, rack: QWidget) -> TokenPiece:
        piece = TokenPiece(rack)
        piece.chosen.connect(self._use_symbol)
        return piece

    def _use_symbol(self, key: str) -> None:
        sitting = self._sitting
        if key == Perk.LANTERN:
            light = UseLantern(sitting.seat, sitting.holder)
            text = translate(
                "LeftPage", "Light the lantern? It shows this card without trees, once in a chapter."
            )
            self._referee.say(Remark(text, anyway=(light,), picture=pictures.of(Perk.LANTERN)))
        elif key == Perk.SNAIL_MAIL:
            text = translate(
                "LeftPage", "Snail mail: once in a chapter, drag a tile to another seat’s backpack."
            )
            self._referee.say(Remark(text, picture=pictures.of(Perk.SNAIL_MAIL)))
        else:
            sitting.services.navigator.show_rule(RuleLink("schattenwald", key))


def _flush_left(room: QRectF, number: int) -> Iterator[QRectF]:
    places = list(paint.cells(room, number))
    return (place.translated(room.left() - places[0].left(), 0) for place in places)
