"""What the reader remembers between runs. Each change is saved in the background."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.conversations import Conversation, open_conversation
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.kept_file import KeptFile
from rulespal_desktop.storage.reading import BookReading, Reading, open_reading
from rulespal_desktop.ui.services.saving import Saving

if TYPE_CHECKING:
    from rulespal_desktop.storage.notes import Notes

Content = TypeVar("Content")


class ReadingStore(QObject):
    changed = Signal()

    def __init__(self, folders: Folders, notify: Callable[[Phrase], None], parent: QObject) -> None:
        super().__init__(parent)
        self._folders = folders
        self._notify = notify
        self._saving = Saving(self)
        self._saving.trouble_changed.connect(self._tell_trouble)
        self._reading = self._opened(open_reading(folders))
        self._conversations: dict[str, KeptFile[Conversation]] = {}

    @property
    def reading(self) -> Reading:
        return self._reading.content

    def update(self, **changes: object) -> None:
        if (reading := replace(self.reading, **changes)) != self.reading:
            self._keep(self._reading, reading)
            self.changed.emit()

    def book(self, book_id: str) -> BookReading:
        return self.reading.books.get(book_id, BookReading())

    def update_book(self, book_id: str, **changes: object) -> None:
        self.update(books={**self.reading.books, book_id: replace(self.book(book_id), **changes)})

    def conversation(self, book_id: str) -> Conversation:
        return self._conversation(book_id).content

    def keep_conversation(self, book_id: str, conversation: Conversation) -> None:
        self._keep(self._conversation(book_id), conversation)

    @property
    def notes(self) -> "Notes":
        return self._notes.content

    def keep_notes(self, notes: "Notes") -> None:
        if notes != self.notes:
            self._keep(self._notes, notes)

    def merge(self, book_id: str, other_id: str) -> None:
        """`other_id` has become an edition of `book_id`, and brings its bookmarks, conversation and notes."""
        bookmarks = {*self.book(book_id).bookmarks, *self.book(other_id).bookmarks}
        self.update_book(book_id, bookmarks=tuple(sorted(bookmarks)))
        for answer in self.conversation(other_id).moved(other_id, book_id).answers:
            self.keep_conversation(book_id, self.conversation(book_id).continued(answer))
        self.keep_notes(self.notes.merging(book_id, other_id))
        self.forget(other_id)

    def forget(self, book_id: str) -> None:
        """The book is gone, and another may get its id."""
        self.update(books={key: value for key, value in self.reading.books.items() if key != book_id})
        self.keep_notes(self.notes.without(book_id))
        file = self._conversation(book_id)
        file.content = Conversation()
        self._saving.submit(file.path, partial(file.path.unlink, missing_ok=True))

    def close(self) -> None:
        self._saving.close()

    @cached_property
    def _notes(self) -> "KeptFile[Notes]":
        from rulespal_desktop.storage.notes import open_notes

        return self._opened(open_notes(self._folders))

    def _conversation(self, book_id: str) -> KeptFile[Conversation]:
        if book_id not in self._conversations:
            self._conversations[book_id] = self._opened(open_conversation(self._folders, book_id))
        return self._conversations[book_id]

    def _opened(self, file: KeptFile[Content]) -> KeptFile[Content]:
        if file.notice:
            self._notify(file.notice)
        return file

    def _keep(self, file: KeptFile[Any], content: object) -> None:
        file.content = content
        self._saving.submit(file.path, file.write)

    def _tell_trouble(self) -> None:
        if cause := self._saving.trouble:
            trouble = translate("Reading", "Bookmarks and conversations cannot be saved: {cause}.")
            self._notify(trouble.format(cause=cause))
