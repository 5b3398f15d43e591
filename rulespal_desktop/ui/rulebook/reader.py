"""A book with its two tabs. The screen and the panel are each a frame around this."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from rulespal_desktop.ui.kit.controls import Button, em
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.rulebook.reader_state import ReaderState
from rulespal_desktop.ui.rulebook.rulebook_tab import RulebookTab
from rulespal_desktop.ui.rulebook.toolbar import ReaderToolbar
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.rulebooks.searcher import Mark

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.chat.tab import ChatTab


class Reader(Retranslating, QWidget):
    book_changed = Signal()

    def __init__(self, services: Services, book_id: str, corner: QWidget | None = None) -> None:
        book = services.rulebooks.library.book(book_id)
        super().__init__()
        self._services = services
        self._rulebooks = services.rulebooks
        self._app_language = current_language()
        self._was_opened = False
        self.state = ReaderState(self._rulebooks, book, self)
        self.state.text_changed.connect(self.book_changed)
        self.tabs = {
            "rulebook": Button("tab-rulebook", "book", lines=2.1),
            "chat": Button("tab-chat", "chat", lines=2.1),
        }
        self.tools = ReaderToolbar()
        for name, button in self.tabs.items():
            button.setCheckable(True)
            button.clicked.connect(lambda _=False, tab=name: self.show_tab(tab))
        self._top = hbox(*self.tabs.values(), STRETCH, self.tools)
        if corner:
            self._top.addWidget(corner)
        self._stack = QStackedLayout()
        vbox(self._top, (self._stack, 1), on=self, margins=0, spacing=0)
        self.rulebook = RulebookTab(services, self.state, self.tools)
        self.chat: ChatTab | None = None
        self._stack.addWidget(self.rulebook)
        self.state.text_changed.connect(self._name_the_book)
        self._space_out()
        self.retranslate()

    def open(self, link: RuleLink) -> None:
        """A section that is asked for by name is shown even if it is a spoiler."""
        self.state.refresh_folds()
        if link.section:
            self._rulebooks.spoilers.show_for_now(self._rulebooks.library.book(link.book), link.section)
        self.rulebook.search.field.clear()
        self.state.go(link.book, link.section, leave_trail=self._was_opened)
        self._was_opened = True
        self.rulebook.search.take_query(link.query, link.section or "")
        self.show_tab(link.tab)
        if link.section and link.quoted:
            language, start, end = link.quoted
            self.rulebook.show_quotation(Mark(language, link.section, start, end))

    def show_tab(self, tab: str) -> None:
        shown = self._chat() if tab == "chat" else self.rulebook
        for name, button in self.tabs.items():
            button.setChecked(name == tab)
            button.set_look("book" if name == "rulebook" else name, "strong" if name == tab else "quiet")
        self.tools.setVisible(shown is self.rulebook)
        self._stack.setCurrentWidget(shown)
        (self._chat().field if tab == "chat" else self.rulebook.view).setFocus()

    def start_search(self) -> None:
        self.show_tab("rulebook")
        self.rulebook.start_search()

    def shortcuts(self) -> list[tuple[str, str]]:
        native = QKeySequence.SequenceFormat.NativeText
        keys = [(action.shortcut().toString(native), action.text()) for action in self.tools.with_keys()]
        return [*keys, ("+ / −", self.tr("Larger or smaller text on the page"))]

    def retranslate(self) -> None:
        self._name_the_book()
        self.tabs["chat"].set_caption(self.tr("Chat"))
        if current_language() != self._app_language:
            self._app_language = current_language()
            self.state.set_language(self._app_language)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._space_out()
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.BackButton:
            self.state.go_back()
        elif event.button() == Qt.MouseButton.ForwardButton:
            self.state.go_forward()

    def _chat(self) -> "ChatTab":
        from rulespal_desktop.ui.rulebook.chat.tab import ChatTab

        if self.chat is None:
            self.chat = ChatTab(self._services, self.state.book.id)
            self.chat.quotation_chosen.connect(self._show_quotation)
            self.state.text_changed.connect(self._tell_chat)
            self._stack.addWidget(self.chat)
        return self.chat

    def _name_the_book(self) -> None:
        is_guide = self.state.book.id == self._rulebooks.library.guide_id
        self.tabs["rulebook"].set_caption(self.tr("Guide") if is_guide else self.tr("Rulebook"))

    def _tell_chat(self) -> None:
        self._chat().show_book(self.state.book.id)

    def _show_quotation(self, book_id: str, mark: Mark) -> None:
        self.show_tab("rulebook")
        if book_id != self.state.book.id:
            self.state.go(book_id, mark.section)
        self.rulebook.show_quotation(mark)

    def _space_out(self) -> None:
        self._top.setContentsMargins(em(self, 0.6), em(self, 0.4), em(self, 0.6), em(self, 0.4))
        self._top.setSpacing(em(self, 0.2))
