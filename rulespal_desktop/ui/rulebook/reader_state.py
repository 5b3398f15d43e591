"""One reader's state: the open book, its language and place, and the way back and forward."""

import contextlib
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.storage.reading import ZOOMS, Place
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile
from rulespal_desktop.ui.typeset.manuscript import Excerpt, part_around

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.booklet import Booklet

_SAVE_AFTER_MILLISECONDS = 800


class _Stop(NamedTuple):
    book: str
    place: Place


class ReaderState(QObject):
    text_changed = Signal()  # Another book, language or fold.
    went = Signal()

    def __init__(self, rulebooks: RulebookLibrary, book: Book, parent: QObject) -> None:
        super().__init__(parent)
        self.book = book
        self.language: Language = book.edition(current_language()).language
        self._rulebooks, self._store = rulebooks, rulebooks.reading_store
        self._behind: list[_Stop] = []
        self._ahead: list[_Stop] = []
        self._saving = QTimer(self, interval=_SAVE_AFTER_MILLISECONDS)
        self._saving.timeout.connect(self.save_place)
        self._asked_language = current_language()
        self.folded = rulebooks.spoilers.folded(book)
        self.place = self._in_edition(rulebooks.reading_store.book(book.id).place)
        rulebooks.spoilers.changed.connect(self.refresh_folds)
        rulebooks.book_arrived.connect(self._reload)

    @property
    def can_go_back(self) -> bool:
        return bool(self._behind)

    @property
    def can_go_forward(self) -> bool:
        return bool(self._ahead)

    @property
    def next_language(self) -> Language:
        return self.book.language_after(self.language)

    @property
    def bookmarks(self) -> set[str]:
        """As sections of the edition that is shown."""
        kept = self._store.book(self.book.id).bookmarks
        return {section.id for key in kept if (section := self.book.counterpart(key, self.language))}

    @property
    def section_id(self) -> str:
        """The section at the place; under the title, the first."""
        return self.place.section or self.book.edition(self.language).sections[0].id

    def excerpt(self, files: dict[Language, PageFile], *, has_room: bool) -> Excerpt:
        wanted = self._store.reading.side_by_side
        both = wanted and has_room and len(self.book.editions) > 1
        part = part_around(self.book.edition(self.language), self.place.section)
        pictures = self._rulebooks.pictures if files else None
        return Excerpt(self.book, self.language, part, self.folded, both, files, pictures)

    def booklet(self) -> "Booklet":
        from rulespal_desktop.ui.rulebook.booklet import Booklet  # Opening a book needs nothing of printing.

        library = self._rulebooks.library
        return Booklet(library, library.entry(self.book.id), self.language)

    def go(self, book_id: str, section_id: str | None, *, leave_trail: bool = True) -> None:
        """Without a section: to where the book was left."""
        before = _Stop(self.book.id, self.place)
        self.save_place()
        place = Place(section_id) if section_id else self._store.book(book_id).place
        self._arrive(_Stop(book_id, place))
        if leave_trail and before != (self.book.id, self.place):
            self._behind.append(before)
            self._ahead.clear()
        self.went.emit()

    def go_back(self) -> None:
        self._retrace(self._behind, self._ahead)

    def go_forward(self) -> None:
        self._retrace(self._ahead, self._behind)

    def scrolled_to(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self._saving.start()

    def set_language(self, language: Language) -> None:
        self._asked_language = language
        if (shown := self.book.edition(language).language) != self.language:
            self.language = shown
            self.place = self._in_edition(Place(self.place.section, self.place.share))
            self.text_changed.emit()

    def refresh_folds(self) -> None:
        if (folded := self._rulebooks.spoilers.folded(self.book)) != self.folded:
            self.folded = folded
            self.text_changed.emit()

    def toggle_bookmark(self) -> None:
        self._store.update_book(self.book.id, bookmarks=tuple(sorted(self.bookmarks ^ {self.section_id})))

    def zoom(self, steps: int) -> None:
        """No steps: back to the usual size."""
        nearest = min(range(len(ZOOMS)), key=lambda index: abs(ZOOMS[index] - self._store.reading.zoom))
        self._store.update(zoom=ZOOMS[max(0, min(len(ZOOMS) - 1, nearest + steps))] if steps else 1.0)

    def save_place(self) -> None:
        """Save the place now, if this reader has moved: another may have been in the book since."""
        if self._saving.isActive():
            self._saving.stop()
            self._store.update_book(self.book.id, place=self.place)

    def _reload(self, book_id: str) -> None:
        """Its text has been recognised, or its file was imported again."""
        if book_id == self.book.id:
            with contextlib.suppress(UserError):
                self._arrive(_Stop(book_id, self.place))

    def _retrace(self, source: list[_Stop], target: list[_Stop]) -> None:
        here = _Stop(self.book.id, self.place)
        while source:
            try:
                self._arrive(source.pop())
            except UserError:
                continue  # That book has been removed.
            target.append(here)
            break
        self.went.emit()

    def _arrive(self, stop: _Stop) -> None:
        book = self._rulebooks.library.book(stop.book)
        is_other = book is not self.book and book != self.book
        if is_other:
            self.save_place()
            self.book = book
            self.language = book.edition(self._asked_language).language
            self.folded = self._rulebooks.spoilers.folded(book)
        self.place = self._in_edition(stop.place)
        self._saving.start()
        if is_other:
            self.text_changed.emit()

    def _in_edition(self, place: Place) -> Place:
        section = self.book.counterpart(place.section, self.language)
        if section is None:
            return Place(page=place.page)
        is_own = self.book.edition(self.language).section(place.section) is not None
        return Place(section.id, place.share, place.page * is_own)
