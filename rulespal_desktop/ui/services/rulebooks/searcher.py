"""Searches one book or the whole library, off the window's thread."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.search.finder import Hit
from rulespal_desktop.rulebook.search.index import FILE_NAME, SearchIndex
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.kit.worker import Worker
from rulespal_desktop.ui.services.rulebooks.spoilers import Spoilers

_MOST_HITS = 60


class Mark(NamedTuple):
    """A stretch of a section's title or text to highlight."""

    language: Language
    section: str
    start: int
    end: int
    in_title: bool = False


@dataclass(frozen=True)
class Findings:
    hits: tuple[Hit, ...] = ()
    marks: tuple[Mark, ...] = ()  # In the order of the book, for each edition.
    folded: int = 0  # How many folded sections would have been hits.


class Searcher(QObject):
    indexing = Signal(int, int)  # So many books of so many are done.

    def __init__(
        self, library: Library, revisions: Callable[[], dict[str, str]], spoilers: Spoilers, cache: Path
    ) -> None:
        super().__init__(spoilers)
        self._library = library
        self._revisions = revisions
        self._spoilers = spoilers
        # Apart, so that indexing a thousand books never holds up the search in the open one.
        self._books, self._book_worker = SearchIndex(), Worker()
        self._everything, self._library_worker = SearchIndex(cache / FILE_NAME), Worker()
        self._indexed: dict[str, str] = {}

    async def in_book(self, book: Book, query: str, language: Language) -> Findings:
        folded, revisions = self._spoilers.folded(book), {book.id: self._revisions().get(book.id, "")}

        def search(checkpoint: Callable[[], None]) -> Findings:
            checkpoint()
            self._books.sync(revisions, lambda _: book, progress=lambda _: ())
            hits = self._books.search(query, language, book=book.id, limit=_MOST_HITS + len(folded))
            shown = [hit for hit in hits if hit.section not in folded]
            return Findings(tuple(shown), tuple(self._marks(book, query, shown)), len(hits) - len(shown))

        return await self._book_worker.run(search)

    async def in_library(self, query: str, language: Language) -> tuple[Hit, ...]:
        revisions = self._revisions()
        books = (self._library.book(entry.id) for entry in self._library.bundled_entries())
        hidden = {book.id: self._spoilers.folded(book) for book in books}

        def search(checkpoint: Callable[[], None]) -> tuple[Hit, ...]:
            def counted(book_ids: list[str]) -> Iterator[str]:
                for done, book_id in enumerate(book_ids):
                    checkpoint()
                    self.indexing.emit(done, len(book_ids))
                    yield book_id

            checkpoint()
            if revisions != self._indexed:
                self._everything.sync(revisions, self._library.book, counted)
                self._indexed = revisions
            return tuple(self._everything.search(query, language, hidden=hidden, limit=_MOST_HITS))

        return await self._library_worker.run(search)

    def close(self) -> None:
        self._book_worker.close(self._books.close)
        self._library_worker.close(self._everything.close)

    def _marks(self, book: Book, query: str, hits: list[Hit]) -> Iterator[Mark]:
        for language, edition in book.editions.items():
            matcher = self._books.matcher(query, language, book.id)
            found = {section.id for hit in hits if (section := book.counterpart(hit.section, language))}
            for section in (edition.sections[i] for i in sorted(edition.positions[key] for key in found)):
                yield from (Mark(language, section.id, *span, True) for span in matcher.spans(section.title))
                yield from (Mark(language, section.id, *span) for span in matcher.spans(section.text))
