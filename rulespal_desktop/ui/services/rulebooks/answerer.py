"""Answers questions by their words, off the window's thread."""

from pathlib import Path

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.storage.books.asking import LibraryChat, Question
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.kit.worker import Worker


class Answerer:
    def __init__(self, library: Library, cache: Path) -> None:
        self.library_chat = LibraryChat(library, cache)
        self._worker = Worker()

    async def ask(self, question: Question) -> Answer:
        return await self._worker.run(lambda _: self.library_chat.ask(question))

    async def suggestions(self, book_id: str, language: Language, hidden: frozenset[str]) -> tuple[str, ...]:
        return await self._worker.run(lambda _: self.library_chat.chat(book_id).suggestions(language, hidden))

    def close(self) -> None:
        self._worker.close()
