"""The search of the whole library, kept in a file, and of single books, kept in memory."""

import contextlib
import sqlite3
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.search.finder import Finder, Hidden, Hit
from rulespal_desktop.rulebook.search.query import Matcher
from rulespal_desktop.rulebook.search.store import Store
from rulespal_desktop.rulebook.search.thesaurus import thesaurus_of

T = TypeVar("T")

FILE_NAME = "search.sqlite"
_BOOKS_KEPT_OPEN = 4


class SearchIndex:
    """May be used from several threads. The file is only a cache: if it fails, it is built again."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._lock = threading.RLock()
        self._library: Finder | None = None
        self._books: dict[tuple[str, str], Finder] = {}
        self._revisions: Mapping[str, str] = {}
        self._load: Callable[[str], Book] | None = None

    def sync(
        self,
        revisions: Mapping[str, str],
        load: Callable[[str], Book],
        progress: Callable[[list[str]], Iterable[str]] = iter,
    ) -> None:
        """Indexes the books that are new or changed, and forgets those that are gone.

        `progress` hands on the ids of the books to index, and may stop early. A search from another
        thread waits for one book at most, and books that cannot be read are left out.
        """
        with self._lock:
            stored = self._in_library(lambda library: library.store.revisions())
            self._revisions, self._load = dict(revisions), load
        for book_id in progress(
            [key for key in {**revisions, **stored} if stored.get(key) != revisions.get(key)]
        ):
            self._refresh(book_id)
        self._in_library(lambda library: library.store.vocabularies())

    def search(
        self,
        query: str,
        language: Language,
        *,
        book: str | None = None,
        hidden: Hidden | None = None,
        limit: int = 30,
    ) -> list[Hit]:
        """The best sections first, of one book or of them all. The last word may be unfinished."""
        return self._in(book, lambda finder: finder.search(query, language, hidden or {}, limit)) or []

    def matcher(self, query: str, language: Language, book: str | None = None) -> Matcher:
        """Highlights the query in text of that language."""
        return self._in(book, lambda finder: Matcher(finder.queries(query)[language])) or Matcher()

    def close(self) -> None:
        with self._lock:
            self._close_library()
            while self._books:
                self._books.popitem()[1].store.close()

    def _in(self, book_id: str | None, work: Callable[[Finder], T]) -> T | None:
        if book_id is None:
            return self._in_library(work)
        with self._lock:
            finder = self._book(book_id)
            return work(finder) if finder else None

    def _book(self, book_id: str) -> Finder | None:
        """A book alone has an index of its own, so that its speed and its typos ignore all others."""
        key = (book_id, self._revisions.get(book_id, ""))
        finder = self._books.pop(key, None)
        if finder is None:
            book = self._read(book_id)
            if book is None:
                return None
            finder = Finder(Store(), thesaurus_of(book_id))
            finder.store.put(book, "")
        self._books[key] = finder
        if len(self._books) > _BOOKS_KEPT_OPEN:
            self._books.pop(next(iter(self._books))).store.close()
        return finder

    def _read(self, book_id: str) -> Book | None:
        if self._load and book_id in self._revisions:
            with contextlib.suppress(UserError):
                return self._load(book_id)
        return None

    def _refresh(self, book_id: str) -> None:
        revision, book = self._revisions.get(book_id, ""), self._read(book_id)
        self._in_library(lambda it: it.store.put(book, revision) if book else it.store.remove(book_id))

    def _in_library(self, work: Callable[[Finder], T]) -> T:
        with self._lock:
            try:
                return work(self._library or self._open())
            except (sqlite3.DatabaseError, OSError):
                self._close_library()
            try:
                if self._path:
                    self._path.unlink(missing_ok=True)
                return work(self._rebuilt())
            except (sqlite3.DatabaseError, OSError):
                self._close_library()
                self._path = None  # A full or read-only disk must not cost the search.
            return work(self._rebuilt())

    def _open(self) -> Finder:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._library = Finder(Store(self._path), thesaurus_of(None))
        return self._library

    def _rebuilt(self) -> Finder:
        library = self._open()
        for book_id, revision in self._revisions.items():
            if book := self._read(book_id):
                library.store.put(book, revision)
        return library

    def _close_library(self) -> None:
        if self._library:
            self._library.store.close()
        self._library = None
