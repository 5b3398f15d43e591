"""The open book, as its original pages or as text. Both keep the same place and show the same marks."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from rulespal_desktop.i18n import Language
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.rulebook.page.gliding import ZOOM_STEP
from rulespal_desktop.ui.rulebook.page.marks import boxes_of
from rulespal_desktop.ui.rulebook.page.text_view import PageView
from rulespal_desktop.ui.rulebook.reader_state import ReaderState
from rulespal_desktop.ui.rulebook.recognition_row import RecognitionRow
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile
from rulespal_desktop.ui.services.rulebooks.searcher import Mark
from rulespal_desktop.ui.typeset.typesetter import Range

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.page.original_view import OriginalView


class EditionView(Retranslating, QWidget):
    moved = Signal()
    switched = Signal()  # Between pages and text, or to a book that has no pages.

    def __init__(self, services: Services, state: ReaderState) -> None:
        super().__init__()
        self._rulebooks, self._preferences, self._state = services.rulebooks, services.preferences, state
        self.text = PageView()
        self.original: OriginalView | None = None
        self.recognition = RecognitionRow(self._rulebooks, self)
        self.recognition.setContentsMargins(em(self, 0.6), 0, em(self, 0.6), em(self, 0.2))
        self._has_room, self._hears_pictures = True, False
        self._files: dict[Language, PageFile] = {}
        self._marks: list[Mark] = []
        self._current: Mark | None = None
        self._revealed: tuple[Mark, tuple[str, float]] | None = None  # And where in the text it led.
        self._stack = QStackedLayout()
        vbox(self.recognition, (self._stack, 1), on=self, margins=0, spacing=0)
        self._stack.addWidget(self.text)
        self.setFocusProxy(self.text)
        self.text.moved.connect(self._follow)
        self.text.typeset.connect(self._highlight)
        self.text.zoom_asked.connect(state.zoom)
        self.retranslate()

    @property
    def has_pages(self) -> bool:
        return self._state.language in self._files

    @property
    def pages(self) -> "OriginalView | None":
        """While they are what is shown."""
        return self.original if self._stack.currentWidget() is self.original else None

    def retranslate(self) -> None:
        self.text.setAccessibleName(self.tr("Rulebook"))
        if self.original:
            self.original.setAccessibleName(self.tr("Original pages"))
            self.original.setAccessibleDescription(self.tr("A screen reader can read the text view."))
            self.original.number.setAccessibleName(self.tr("Page"))
            self.original.number.setToolTip(self.tr("Go to a page"))

    def show_place(self, *, has_room: bool) -> None:
        state, reading, revealed = self._state, self._rulebooks.reading_store.reading, self._revealed
        at_mark = (
            revealed[0] if revealed and revealed[1] == (state.place.section, state.place.share) else None
        )
        self._has_room, self._files = has_room, self._page_files()
        if self._files and not self._hears_pictures:
            self._hears_pictures = True
            self._rulebooks.pictures.arrived.connect(self._take_up_pictures)
        self.recognition.watch(state.book.id)
        wants_pages = self.has_pages and not reading.as_text
        shown = self._original() if wants_pages else self.text
        if is_other := shown is not self._stack.currentWidget():
            had_focus = self.hasFocus()
            self._stack.setCurrentWidget(shown)
            self.setFocusProxy(shown)
            if had_focus:
                shown.setFocus()
        if pages := self.pages:
            pages.show_file(self._files[state.language], state.book.edition(state.language), state.place)
        else:
            measured = {language: file for language, file in self._files.items() if file.sizes}
            self.text.show_excerpt(state.excerpt(measured, has_room=has_room), reading.zoom, state.place)
        if is_other:
            self._highlight()
            if at_mark:
                self.reveal(at_mark)
        self.switched.emit()

    def highlight(self, marks: list[Mark], current: Mark | None = None) -> None:
        self._marks, self._current = marks, current
        if self._revealed and self._revealed[0] not in marks:
            self._revealed = None
        self._highlight()

    def reveal(self, mark: Mark) -> None:
        if pages := self.pages:
            pages.reveal(boxes_of(mark, self._state.book.edition(self._state.language)))
        else:
            for start, _ in self._ranges([mark]):
                self.text.reveal(mark.section, start)
        self._revealed = mark, (self._state.place.section, self._state.place.share)

    def zoom(self, steps: int) -> None:
        """No steps: back to the usual size."""
        if pages := self.pages:
            pages.zoom_by(ZOOM_STEP**steps if steps else 1 / pages.zoom)
        else:
            self._state.zoom(steps)

    def _page_files(self) -> dict[Language, PageFile]:
        rulebooks = self._rulebooks
        return {
            language: file
            for language, edition in self._state.book.editions.items()
            if (path := rulebooks.library.original(edition)) and (file := rulebooks.pictures.file(path))
        }

    def _original(self) -> "OriginalView":
        """Made when first needed: our own books have no use for a PDF library."""
        from rulespal_desktop.ui.rulebook.page.original_view import OriginalView

        if self.original is None:
            self.original = OriginalView(self._rulebooks.pictures, self._preferences)
            self.original.moved.connect(self._follow)
            self._stack.addWidget(self.original)
            self.setTabOrder(self.text, self.original)
            self.setTabOrder(self.original, self.original.number)
            self.retranslate()
        return self.original

    def _take_up_pictures(self) -> None:
        if not all(file.sizes for file in self._files.values()):
            self.show_place(has_room=self._has_room)
        if not self.pages:
            self.text.viewport().update()

    def _follow(self) -> None:
        self._state.scrolled_to((self.pages or self.text).place)
        self.moved.emit()

    def _highlight(self) -> None:
        current = [self._current] if self._current else []
        if pages := self.pages:
            edition = self._state.book.edition(self._state.language)
            boxes = [box for mark in self._marks for box in boxes_of(mark, edition)]
            pages.highlight(boxes, boxes_of(current[0], edition) if current else ())
        else:
            self.text.highlight(self._ranges(self._marks), next(iter(self._ranges(current)), None))

    def _ranges(self, marks: list[Mark]) -> list[Range]:
        set_sections = self.text.manuscript.sections if self.text.manuscript else []
        by_key = {(one.language, one.section.id): one for one in set_sections}
        return [
            (one.title_range if mark.in_title else one.text_range)(mark.start, mark.end)
            for mark in marks
            if (one := by_key.get((mark.language, mark.section)))
        ]
