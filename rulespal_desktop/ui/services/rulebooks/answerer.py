"""Builds each book's chat once and asks it, off the window's thread."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.rulebook.chat.chat import Chat, Similarity
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.semantic.models import Progress, fetch_model, find_model, is_available
from rulespal_desktop.ui.kit.worker import Worker


class _Meaning(NamedTuple):
    book: Book
    similarity: Similarity


class Answerer:
    """Keeps one chat and one semantic index: those of the book that was asked last."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        # Apart, so that questions are answered while a model downloads.
        self._asking, self._indexing = Worker(), Worker()
        self._meaning: _Meaning | None = None
        self._built: tuple[Book, Similarity | None, Chat] | None = None

    async def ask(
        self, book: Book, question: str, language: Language, previous: Answer | None, hidden: frozenset[str]
    ) -> Answer:
        return await self._asking.run(
            lambda _: self._chat(book).ask(question, language, previous=previous, hidden=hidden)
        )

    async def suggestions(self, book: Book, language: Language, hidden: frozenset[str]) -> tuple[str, ...]:
        return await self._asking.run(lambda _: self._chat(book).suggestions(language, hidden))

    def has_model(self, source: str) -> bool:
        """Whether `learn_meaning` would get by without the network."""
        return bool(source) and is_available() and find_model(source, self._cache) is not None

    def knows_meaning(self, book: Book) -> bool:
        return self._index_of(book) is not None

    async def learn_meaning(self, book: Book, source: str, downloaded: Progress, indexed: Progress) -> None:
        """The two callbacks are called in the worker's thread."""

        def learn(checkpoint: Callable[[], None]) -> Similarity:
            def checked(progress: Progress) -> Progress:
                def report(share: float) -> None:
                    checkpoint()
                    progress(share)

                return report

            model = fetch_model(source, self._cache, checked(downloaded))
            from rulespal_desktop.rulebook.semantic.index import SemanticIndex

            return SemanticIndex(book, model, self._cache, checked(indexed))

        self._meaning = _Meaning(book, await self._indexing.run(learn))

    def forget_meaning(self) -> None:
        self._meaning = None

    def close(self) -> None:
        self._asking.close()
        self._indexing.close()

    def _index_of(self, book: Book) -> Similarity | None:
        meaning = self._meaning
        return meaning.similarity if meaning and meaning.book is book else None

    def _chat(self, book: Book) -> Chat:
        index = self._index_of(book)
        if self._built is None or self._built[0] is not book or self._built[1] is not index:
            self._built = book, index, Chat(book, index)
        return self._built[2]
