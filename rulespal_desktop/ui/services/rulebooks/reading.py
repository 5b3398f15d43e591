"""What the reader remembers between runs. Each change is saved in the background."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.conversations import Conversation, open_conversation
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.reading import BookReading, KeptFile, Reading, open_reading
from rulespal_desktop.ui.services.saving import Saving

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

    def merge(self, book_id: str, other_id: str) -> None:
        """`other_id` has become an edition of `book_id`, and brings its bookmarks and conversation."""
        bookmarks = {*self.book(book_id).bookmarks, *self.book(other_id).bookmarks}
        self.update_book(book_id, bookmarks=tuple(sorted(bookmarks)))
        for answer in self.conversation(other_id).answers:
            self.keep_conversation(book_id, self.conversation(book_id).continued(answer))
        self.forget(other_id)

    def forget(self, book_id: str) -> None:
        """The book is gone, and another may get its id."""
        self.update(books={key: value for key, value in self.reading.books.items() if key != book_id})
        file = self._conversation(book_id)
        file.content = Conversation()
        self._saving.submit(file.path, partial(file.path.unlink, missing_ok=True))

    def close(self) -> None:
        self._saving.close()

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
