"""The library: it puts the cards together, and grows or stacks them to fit the window and the text size."""

from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QHBoxLayout, QWidget

from rulespal_desktop.ui.kit.controls import Picture, em, quiet_label, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox, scrolling, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.screen import Screen
from rulespal_desktop.ui.shell.library.game_card import GameCard
from rulespal_desktop.ui.shell.library.model import GamesModel
from rulespal_desktop.ui.shell.library.side import SideColumn
from rulespal_desktop.ui.shell.library.tiles import ProfileSwitcher

# The room for which the layout is drawn. In a larger window everything grows.
_DRAWN_FOR = (1280, 684)
# Widths in lines of text.
_SIDE_WIDTH = 20
_CARD_WIDTH = 21
_COMPACT_CARD_WIDTH = 18
_WIDEST = 92
# Heights in lines of text: what whole cards need, and what compact ones need to show the progress too.
_FULL_HEIGHT = 33
_HEIGHT_WITH_PROGRESS = 24
_HEADER_HEIGHT = 3.3


class LibraryScreen(Screen):
    resume_asked = Signal(str)
    profiles_asked = Signal()
    new_profile_asked = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.model = GamesModel(services.profiles, self)
        self._name = plain_label("RulesPal")
        self._motto = quiet_label()
        self._switcher = ProfileSwitcher(services.profiles)
        self._switcher.manage_asked.connect(self.profiles_asked)
        self._switcher.new_asked.connect(self.new_profile_asked)
        self._cards = [self._card(row, services) for row in range(self.model.rowCount())]
        self._side = SideColumn(services)
        self._content = QWidget()
        self._lay_out()
        self.model.dataChanged.connect(self._show_row)
        services.preferences.changed.connect(self._fit)
        self.retranslate()
        resumable = (card for card, row in zip(self._cards, self.model.rows, strict=True) if row.blurb.resume)
        next(resumable, self._cards[0]).main_button.setFocus()

    def retranslate(self) -> None:
        self._motto.setText(self.tr("Play, look up the rules, and ask when in doubt."))
        self.model.refresh()
        for row in range(self.model.rowCount()):
            self._show_row(self.model.index(row))
        self._fit()

    def start_search(self) -> bool:
        self._side.start_search()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _card(self, row: int, services: Services) -> GameCard:
        game = self.model.rows[row].game
        card = GameCard(game, services.folders.cache / "covers")
        card.play_asked.connect(partial(services.navigator.play, game.id, None))
        card.resume_asked.connect(lambda: self.resume_asked.emit(game.id))
        card.rulebook_asked.connect(lambda: services.navigator.read(RuleLink(game.id)))
        card.chat_asked.connect(lambda: services.navigator.read(RuleLink(game.id, tab="chat")))
        return card

    def _show_row(self, index: QModelIndex) -> None:
        self._cards[index.row()].show_blurb(self.model.rows[index.row()].blurb)

    def _lay_out(self) -> None:
        header = hbox(Picture("app-icon", _HEADER_HEIGHT), self._name, (self._motto, 1), self._switcher)
        self._shelf = QHBoxLayout()
        for card in self._cards:
            self._shelf.addWidget(card, 1)
        self._body = hbox((self._shelf, 1), self._side)
        self._page = vbox(header, (self._body, 1), on=self._content)
        vbox(scrolling(self._content), on=self, margins=0)

    def _fit(self) -> None:
        room = min(self.width() / _DRAWN_FOR[0], self.height() / _DRAWN_FOR[1])
        font = QApplication.font()
        font.setPointSizeF(round(2 * font.pointSizeF() * 1.05 * max(1.0, room) ** 0.8) / 2)
        self._content.setFont(font)
        line = em(self._content)
        set_heading_font(self._name, self._content, 2.1)
        across, down = self.width() / line, self.height() / line
        compact = down < _FULL_HEIGHT
        side_fits = across >= len(self._cards) * _CARD_WIDTH + _SIDE_WIDTH + 5
        cards_fit = across >= len(self._cards) * (_COMPACT_CARD_WIDTH if compact else _CARD_WIDTH) + 4
        row, column = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._body.setDirection(row if side_fits else column)
        self._shelf.setDirection(row if cards_fit else column)
        self._side.set_stacked(not side_fits)
        self._side.setMinimumWidth(_SIDE_WIDTH * line)
        self._side.setMaximumWidth(_SIDE_WIDTH * line if side_fits else self.width())
        self._switcher.setFixedWidth(_SIDE_WIDTH * line if cards_fit else 16 * line)
        self._motto.setVisible(cards_fit and across > 48)
        gap = line // 2 if compact else line
        margin = max(round(1.4 * gap), (self.width() - _WIDEST * line) // 2)
        self._page.setContentsMargins(margin, round(0.9 * gap), margin, round(1.3 * gap))
        self._page.setSpacing(gap)
        # The same room for both texts, so that the covers end at the same height in any language.
        shelf = self.width() - 2 * margin - ((_SIDE_WIDTH + 1) * line if side_fits else line)
        card_width = (shelf - line) // len(self._cards) if cards_fit else shelf
        pitch = max(card.pitch_height(card_width) for card in self._cards)
        for card in self._cards:
            card.set_pitch_height(pitch)
            card.set_compact(compact, with_progress=down >= _HEIGHT_WITH_PROGRESS)
            # The cards fill the window but for a glimpse of what lies below them.
            below_header = self.height() - round(_HEADER_HEIGHT * line) - 2 * gap
            card.set_least_height(0 if side_fits else min(below_header - 2 * line, 32 * line))
