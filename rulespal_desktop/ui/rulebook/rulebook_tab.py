"""The Rulebook tab: the page, with the contents or the search beside it or, in a narrow place, above it."""

from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.rulebook.page.contents import Contents
from rulespal_desktop.ui.rulebook.page.edition_view import EditionView
from rulespal_desktop.ui.rulebook.reader_state import ReaderState
from rulespal_desktop.ui.rulebook.search.pane import SearchPane
from rulespal_desktop.ui.rulebook.toolbar import ReaderToolbar, Tool
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.rulebooks.searcher import Mark
from rulespal_desktop.ui.typeset.manuscript import UNFOLD_LINK
from rulespal_desktop.ui.typeset.typesetter import SECTION_LINK

# In lines of text.
_SIDE_WIDTH = 20
_ROOM_FOR_SIDE = 52


class RulebookTab(Retranslating, QWidget):
    def __init__(self, services: Services, state: ReaderState, tools: ReaderToolbar) -> None:
        super().__init__()
        self._store, self._spoilers = services.rulebooks.reading_store, services.rulebooks.spoilers
        self._state = state
        self._tools, self._speech = tools, services.speech
        self._compact = False
        self._quoted: Mark | None = None
        self._search_left_trail = False
        self._shown_reading: object = None
        self.contents_button = Tool("show-contents", "contents")
        self.contents_button.setCheckable(True)
        self.search = SearchPane(services)
        self.contents = Contents()
        self.view = EditionView(services, state)
        self.page = self.view.text
        self._lay_out()
        self._connect()
        self._connect_tools(services)
        self.retranslate()
        self._show_text()

    def retranslate(self) -> None:
        self.contents_button.set_name(self.tr("Contents"))

    def start_search(self) -> None:
        self.search.field.setFocus()
        self.search.field.selectAll()

    def show_quotation(self, mark: Mark) -> None:
        """Go to a passage that the chat quoted, and highlight it."""
        self.search.field.clear()
        self._state.set_language(mark.language)
        self._state.go(self._state.book.id, mark.section)
        self._quoted = mark
        self._reveal(mark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()
            self._show_contents()
        super().changeEvent(event)

    def _lay_out(self) -> None:
        self._side = QWidget()
        top = hbox(self.contents_button, (self.search.field, 1))
        self._side_column = vbox(top, (self.search, 1), (self.contents, 1), on=self._side)
        self._box = hbox(self._side, (self.view, 1), on=self, margins=0, spacing=0)
        search, contents = self.search, self.contents
        searching = (
            search.field,
            search.everywhere,
            search.previous,
            search.next,
            search.hit_list,
            search.unfold,
        )
        order = self.contents_button, *searching, contents.bookmark_list, contents.tree, self.page
        for before, after in pairwise(order):
            self.setTabOrder(before, after)

    def _connect(self) -> None:
        state = self._state
        state.text_changed.connect(self._show_text)
        state.went.connect(self._arrive)
        self._store.changed.connect(self._show_reading)
        self.view.moved.connect(self._follow_page)
        self.view.switched.connect(self._arrange_tools)
        self.page.link_followed.connect(self._follow_link)
        self.contents.chosen.connect(self._choose)
        self.contents_button.toggled.connect(self._toggle_contents)
        self.search.marks_changed.connect(self._show_search)
        self.search.led_to.connect(self._follow_search)

    def _connect_tools(self, services: Services) -> None:
        state, tools, store, spoilers = self._state, self._tools, self._store, self._spoilers
        for action, command in (
            (tools.back, state.go_back),
            (tools.forward, state.go_forward),
            (tools.bookmark, state.toggle_bookmark),
            (tools.read_aloud, self._read_aloud),
            (tools.next_match, lambda: self.search.step(1)),
            (tools.previous_match, lambda: self.search.step(-1)),
            (tools.next_language, lambda: state.set_language(state.next_language)),
            (tools.side_by_side, lambda: store.update(side_by_side=tools.side_by_side.isChecked())),
            (tools.as_text, lambda: store.update(as_text=not store.reading.as_text)),
            (tools.zoom_out, lambda: self.view.zoom(-1)),
            (tools.zoom_in, lambda: self.view.zoom(1)),
            (tools.usual_size, lambda: self.view.zoom(0)),
            (tools.unfold, lambda: spoilers.unfold(state.book)),
            (tools.fold, lambda: spoilers.fold_again(state.book)),
            (tools.print, lambda: services.navigator.show_print_preview(state.booklet())),
        ):
            action.triggered.connect(lambda _=False, run=command: run())
        self.addActions(tools.with_keys())

    def _read_aloud(self) -> None:
        state = self._state
        section = state.book.counterpart(state.section_id, state.language)
        if section and section.id not in state.folded:
            self._speech.read(section.title, section.text, language=state.language)

    def _arrange(self) -> None:
        compact = self.width() < em(self, _ROOM_FOR_SIDE)
        searching, browsing = self.search.is_active, self.contents_button.isChecked()
        self.contents_button.setVisible(compact)
        self.contents_button.set_look("contents", "strong" if browsing else "quiet")
        self.search.setVisible(searching)
        self.contents.setVisible(not searching and (browsing or not compact))
        margin = em(self, 0.6)
        self._side_column.setContentsMargins(margin, 0 if compact else margin, margin, margin)
        self._box.setDirection(
            QBoxLayout.Direction.TopToBottom if compact else QBoxLayout.Direction.LeftToRight
        )
        if compact:
            share = 0.36 if searching else 0.6 if browsing else 0
            self._side.setMinimumWidth(0)
            self._side.setMaximumWidth(self.maximumWidth())
            least = self._side_column.minimumSize().height() if searching else em(self, 2.1) + margin
            self._side.setFixedHeight(max(round(self.height() * share), least))
        else:
            self._side.setMinimumHeight(0)
            self._side.setMaximumHeight(self.maximumHeight())
            self._side.setFixedWidth(max(em(self, _SIDE_WIDTH), self.width() // 6))
        if compact != self._compact:
            self._compact = compact
            self._show_page()
        self._arrange_tools()

    def _arrange_tools(self) -> None:
        state, view = self._state, self.view
        as_text = view.pages is None if view.has_pages else None
        self._tools.arrange(state.language, state.next_language, compact=self._compact, as_text=as_text)

    def _show_text(self) -> None:
        self._quoted = None
        self.search.search_in(self._state.book, self._state.language)
        self._show_contents()
        self._show_page()

    def _show_reading(self) -> None:
        """Most changes of what is stored are only of the place, which needs nothing done."""
        reading = self._store.reading
        shown = reading.zoom, reading.side_by_side, reading.as_text, self._state.bookmarks
        if shown != self._shown_reading:
            self._shown_reading = shown
            self._show_contents()
            self._show_page()

    def _show_contents(self) -> None:
        state = self._state
        self.contents.show_edition(state.book.edition(state.language), state.folded, state.bookmarks)

    def _show_page(self) -> None:
        self.view.show_place(has_room=not self._compact)

    def _show_search(self) -> None:
        self._search_left_trail &= self.search.is_active
        self._arrange()
        self._highlight()

    def _arrive(self) -> None:
        self._quoted = None
        self._show_page()
        self._highlight()

    def _follow_page(self) -> None:
        state, tools = self._state, self._tools
        self.contents.follow(state.place.section)
        tools.back.setEnabled(state.can_go_back)
        tools.forward.setEnabled(state.can_go_forward)
        tools.bookmark.setChecked(state.section_id in state.bookmarks)
        tools.side_by_side.setChecked(self._store.reading.side_by_side)
        tools.unfold.setVisible(bool(state.folded))
        tools.fold.setVisible(self._spoilers.can_fold_again(state.book))

    def _follow_link(self, address: str) -> None:
        state = self._state
        if address.startswith(UNFOLD_LINK):
            section_id = address.removeprefix(UNFOLD_LINK)
            self._spoilers.unfold(state.book, section_id)
            if section_id:
                state.go(state.book.id, section_id)
        else:
            state.go(state.book.id, address.removeprefix(SECTION_LINK))

    def _choose(self, section_id: str) -> None:
        self._state.go(self._state.book.id, section_id)
        if self._compact:
            self.contents_button.setChecked(False)
            self.view.setFocus(Qt.FocusReason.OtherFocusReason)

    def _toggle_contents(self, shown: bool) -> None:
        if shown:
            self.search.field.clear()
        self._arrange()
        if shown:
            self.contents.tree.setFocus()

    def _follow_search(self, book_id: str, section_id: str) -> None:
        """Back leads to where the search began, not through each of its matches."""
        self._state.go(book_id, section_id, leave_trail=not self._search_left_trail)
        self._search_left_trail = self._state.can_go_back
        if self.search.current:
            self._reveal(self.search.current)

    def _reveal(self, mark: Mark) -> None:
        self._highlight()
        self.view.reveal(mark)

    def _highlight(self) -> None:
        if self._quoted:
            self.view.highlight([self._quoted])
        else:
            self.view.highlight(list(self.search.findings.marks), self.search.current)
