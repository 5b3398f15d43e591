"""What all of a window's readers share. It is on the launch path, so each part is made when first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QStandardPaths, Qt, Signal

from rulespal_desktop.i18n import Language, Phrase
from rulespal_desktop.storage.books.library import Entry, Library
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.rulebooks.imports import Imports
from rulespal_desktop.ui.services.rulebooks.reading import ReadingStore
from rulespal_desktop.ui.services.rulebooks.recognition import Recogniser
from rulespal_desktop.ui.services.rulebooks.spoilers import Spoilers

if TYPE_CHECKING:
    from rulespal_desktop.ui.services.rulebooks.answerer import Answerer
    from rulespal_desktop.ui.services.rulebooks.meaning import MeaningModels
    from rulespal_desktop.ui.services.rulebooks.pictures import PagePictures
    from rulespal_desktop.ui.services.rulebooks.searcher import Searcher


class BooksModel(RowsModel[Entry]):
    """The imported books."""

    def row_data(self, row: Entry, role: int) -> object:
        title = row.title(current_language())
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(title)
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return ", ".join(QLocale(code).nativeLanguageName() for code in row.written_in)
        if role == Qt.ItemDataRole.UserRole:
            return "" if row.pending else " ".join(row.written_in).upper()
        return title if role == Qt.ItemDataRole.DisplayRole else None


class RulebookLibrary(QObject):
    book_arrived = Signal(str)  # It was imported or changed, and has its row now.

    def __init__(
        self, folders: Folders, profiles: Profiles, tasks: Tasks, notify: Callable[[Phrase], None]
    ) -> None:
        super().__init__()
        self._folders = folders
        self._profiles = profiles
        self._tasks = tasks
        self._notify = notify
        self._revisions: dict[str, str] = {}
        self.import_folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
        self.library = Library(folders.books)
        self.model = BooksModel(self)
        self.imports = Imports(self.library, tasks, notify, self)
        self.imports.ended.connect(lambda book_id, _: self._report_change(book_id))
        self.recogniser = Recogniser(self.library, tasks, notify, self)
        self.recogniser.finished.connect(self._report_change)

    @cached_property
    def pictures(self) -> "PagePictures":
        from rulespal_desktop.ui.services.rulebooks.pictures import PagePictures

        pictures = PagePictures(self._tasks, self._notify, self)
        self.book_arrived.connect(pictures.forget_damage)
        return pictures

    @cached_property
    def reading_store(self) -> ReadingStore:
        return ReadingStore(self._folders, self._notify, self)

    @cached_property
    def spoilers(self) -> Spoilers:
        return Spoilers(self._profiles, self.reading_store, self)

    @cached_property
    def searcher(self) -> "Searcher":
        from rulespal_desktop.ui.services.rulebooks.searcher import Searcher

        return Searcher(self.library, self.revisions, self.spoilers, self._folders.cache)

    @cached_property
    def answerer(self) -> "Answerer":
        from rulespal_desktop.ui.services.rulebooks.answerer import Answerer

        return Answerer(self.library, self._folders.cache)

    @cached_property
    def meaning(self) -> "MeaningModels":
        from rulespal_desktop.ui.services.rulebooks.meaning import MeaningModels

        return MeaningModels(self._folders.cache, self.reading_store, self._tasks, self._notify, self)

    def revisions(self) -> dict[str, str]:
        if not self._revisions:
            self.refresh()
        return self._revisions

    def refresh(self) -> None:
        """Read the folder again: the command line may have added to it."""
        is_first = not self._revisions
        entries, problems = self.library.survey()
        self._revisions = {entry.id: entry.revision for entry in entries}
        self.model.set_rows([entry for entry in entries if entry.imported])
        self.recogniser.set_books(entries)
        for problem in problems[:3] if is_first else ():
            self._notify(problem.phrase)

    def rename(self, book_id: str, title: str) -> None:
        self.library.rename(book_id, title)
        self.imports.unconfirmed.discard(book_id)
        self._report_change(book_id)

    def set_language(self, book_id: str, language: Language) -> None:
        self.library.set_language(book_id, language)
        self._report_change(book_id)

    def unpair(self, book_id: str) -> None:
        book = self.library.book(book_id)
        bookmarks = self.reading_store.book(book_id).bookmarks
        for entry in self.library.unpair(book_id):
            sections = (book.counterpart(key, entry.languages[0]) for key in bookmarks)
            self.reading_store.update_book(entry.id, bookmarks=tuple(sorted({s.id for s in sections if s})))
        self._report_change(book_id)

    def remove(self, book_id: str) -> None:
        if "pictures" in vars(self):
            self.pictures.close_files()
        self.recogniser.pause(book_id)
        self.library.remove(book_id)
        self.reading_store.forget(book_id)
        self.refresh()

    def pair(self, book_id: str, other_id: str) -> None:
        self.library.pair(book_id, other_id)
        self.reading_store.merge(book_id, other_id)
        self._report_change(book_id)

    def attach(self, book_id: str, game: str) -> None:
        """Without a game, the book stands alone again."""
        self.reading_store.keep_notes(self.reading_store.notes.attaching(book_id, game))

    def close(self) -> None:
        self.imports.close()
        self.recogniser.close()
        for name in ("pictures", "searcher", "answerer", "meaning", "reading_store"):
            if name in vars(self):
                getattr(self, name).close()

    def _report_change(self, book_id: str) -> None:
        self.refresh()
        self.book_arrived.emit(book_id)
