"""Puts a question to the library: picks the books, and keeps their chats ready."""

import contextlib
import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES
from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.rulebook.chat.chat import LONGEST_QUESTION, PASSAGES, Chat
from rulespal_desktop.rulebook.chat.follow_ups import is_follow_up
from rulespal_desktop.rulebook.chat.matching.meaning import Meaning
from rulespal_desktop.rulebook.chat.shelf import Source, ask_all, named_book
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.guide import chapters
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Library
from rulespal_desktop.storage.notes import Notes

_MOST_BOOKS = 10
_CHATS_KEPT = _MOST_BOOKS + 4


@dataclass(frozen=True)
class Question:
    book: str  # Or `WHOLE_LIBRARY`.
    text: str
    language: Language
    notes: Notes = field(default_factory=Notes)
    previous: Answer | None = None
    hidden: Mapping[str, Collection[str]] = field(default_factory=dict)  # By book.
    limit: int = PASSAGES


class LibraryChat:
    """May be asked from several threads."""

    def __init__(self, library: Library, cache: Path) -> None:
        self._library, self._cache = library, cache
        self._chats: dict[tuple[str, str], Chat] = {}
        self._lock = threading.Lock()

    def ask(self, question: Question, meaning_of: Callable[[Book], Meaning] | None = None) -> Answer:
        """`meaning_of` is asked for the imported books only: the bundled ones do better without."""
        game, text, previous = question.book, question.text, question.previous
        if game == WHOLE_LIBRARY:
            game, text, previous = self._addressed(question)
        guide = self._library.guide_id
        sources = [
            Source(
                chat,
                question.notes.of(chat.book.id),
                _about_other_games(chat.book, game)
                if chat.book.id == guide
                else question.hidden.get(chat.book.id, ()),
                meaning_of(chat.book) if meaning_of and chat.book.imported else None,
                aside=chat.book.id == guide != game,
            )
            for chat in (self.chats_of(game, question.notes) if game else self._likely_chats(question))
        ]
        answer = ask_all(sources, text, question.language, previous, question.limit)
        # On the shelf, "What does “Setup” say?" would not tell which book it means.
        follow_ups = () if question.book == WHOLE_LIBRARY else answer.follow_ups
        bare = text if text != question.text else ""
        return replace(answer, question=question.text, game=game, bare=bare, follow_ups=follow_ups)

    def chats_of(self, game: str, notes: Notes) -> list[Chat]:
        """The game's own, then those of the books attached to it, and the guide if the app plays it."""
        own = self.chat(game)
        others = [*notes.attached(game), *(() if own.book.imported else [self._library.guide_id])]
        return [own, *self._readable([book_id for book_id in others if book_id != game])]

    def chat(self, book_id: str) -> Chat:
        key = book_id, self._library.entry(book_id).revision
        with self._lock:
            chat = self._chats.pop(key) if key in self._chats else Chat(self._library.book(book_id))
            self._chats[key] = chat
            if len(self._chats) > _CHATS_KEPT:
                del self._chats[next(iter(self._chats))]
        return chat

    def _addressed(self, question: Question) -> tuple[str, str, Answer | None]:
        """The game that it names or follows up, if any; the question without that name; what it follows."""
        titles = {entry.id: entry.titles.values() for entry in self._library.entries() if not entry.is_guide}
        previous = question.previous
        if named := named_book(question.text, titles):
            game = question.notes.game_of(named[0])
            game = game if game in titles else named[0]
            return game, named[1] or question.text, previous if previous and previous.game == game else None
        if previous and previous.game in titles and is_follow_up(question.text, previous.language):
            return previous.game, question.text, previous
        return "", question.text, previous

    def _likely_chats(self, question: Question) -> list[Chat]:
        """All of a small library. Of a large one, those in which the search finds most."""
        from rulespal_desktop.rulebook.search.index import FILE_NAME, SearchIndex

        revisions = self._library.revisions()
        book_ids = list(revisions)
        if len(book_ids) > _MOST_BOOKS:
            with contextlib.closing(SearchIndex(self._cache / FILE_NAME)) as index:
                index.sync(revisions, self._library.book)
                hits = index.search(f"{question.text[:LONGEST_QUESTION]} ", question.language, limit=100)
            book_ids = list(dict.fromkeys([*(hit.book for hit in hits), *book_ids]))[:_MOST_BOOKS]
        return self._readable(book_ids)

    def _readable(self, book_ids: list[str]) -> list[Chat]:
        chats = []
        for book_id in book_ids:
            with contextlib.suppress(UserError):  # The library itself tells of a damaged book.
                chats.append(self.chat(book_id))
        return chats


def _about_other_games(guide: Book, game: str) -> frozenset[str]:
    """In one game's chat, "Which keys are there?" does not mean the other's."""
    games = {entry.id for entry in GAMES}
    return chapters(guide, games - {game}) if game in games else frozenset()
