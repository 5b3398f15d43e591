"""One conversation, with a game or with the whole shelf: all that the chat's widgets show and can do."""

import asyncio
import contextlib
from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES
from rulespal_desktop.rulebook.chat.answer import Answer, HouseRule, Passage
from rulespal_desktop.rulebook.chat.notes import BookNotes
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.storage.books.asking import Question
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.storage.conversations import Conversation
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.rulebooks.searcher import Mark

_PASSAGES = 5
_SHELF_SUGGESTIONS = 4


class ConversationModel(RowsModel[Answer]):
    def row_data(self, row: Answer, role: int) -> object:
        return row.question if role == Qt.ItemDataRole.DisplayRole else None

    def show_answers(self, answers: Sequence[Answer]) -> None:
        """When the oldest answer makes room for a new one, the rows between stay as they are."""
        if len(self.rows) > 1 and list(answers[:-1]) == list(self.rows[1:]):
            self.set_rows(self.rows[1:])
        self.set_rows(answers)


class ChatSession(QObject):
    changed = Signal()
    answered = Signal(object)  # Once by words, and again if meaning leads to another passage.
    # What the widgets of an answer ask of the tab.
    passage_chosen = Signal(object)
    reading_asked = Signal(str, str)
    house_rule_wanted = Signal(object, object)  # For an answer; a new rule has no text yet.

    def __init__(self, services: Services, book_id: str, parent: QObject) -> None:
        super().__init__(parent)
        self.model = ConversationModel(self)
        self.book_id = book_id
        self._tasks, self.rulebooks = services.tasks, services.rulebooks
        self._store = services.rulebooks.reading_store
        self._one_at_a_time = asyncio.Lock()
        self._books: dict[str, Book | None] = {}
        self._unsettled: list[Answer] = []
        self.rulebooks.meaning.turned_on.connect(self._take_up_meaning)

    @property
    def books(self) -> list[Book]:
        """The game's own and those that are searched with it. Empty for the shelf."""
        guide = [self.rulebooks.library.guide_id] if self.looks_in_guide else []
        book_ids = [self.book_id, *self._store.notes.attached(self.book_id), *guide]
        return [book for book in map(self.book, book_ids) if book]

    @property
    def looks_in_guide(self) -> bool:
        return any(game.id == self.book_id for game in GAMES)

    @property
    def is_about_guide(self) -> bool:
        return self.book_id == self.rulebooks.library.guide_id

    @property
    def has_imported_books(self) -> bool:
        is_shelf = self.book_id == WHOLE_LIBRARY
        return bool(self.rulebooks.model.rows) if is_shelf else any(book.imported for book in self.books)

    @property
    def noted_questions(self) -> list[str]:
        """Those that have a pin or a house rule."""
        return [question for book in self.books for question in self._store.notes.of(book.id).questions]

    def show(self, book_id: str) -> None:
        """A book that is attached to a game shares that game's conversation."""
        self._books.clear()
        game = self._store.notes.game_of(book_id)
        self.book_id = game if self.book(game) else book_id
        self._show_conversation()
        if books := [book for book in self.books if book.imported]:
            # Read now, while the user types.
            self._tasks.spawn(self.rulebooks.meaning.use(self.book_id, lambda of: list(map(of, books))), self)

    def ask(self, text: str) -> None:
        self._tasks.spawn(self._answer(self.book_id, text), self)

    def clear(self) -> None:
        self._store.keep_conversation(self.book_id, Conversation())
        self._show_conversation()

    async def suggestions(self) -> tuple[str, ...]:
        if self.book_id == WHOLE_LIBRARY:
            return await self._shelf_suggestions()
        return await self._openers(self.book_id)

    async def _shelf_suggestions(self) -> tuple[str, ...]:
        """One for each of a few books, the user's own first. They show how to name a game."""
        own = [entry.id for entry in self.rulebooks.model.rows if not entry.pending]
        questions = []
        for rank, book_id in enumerate([*own, *(game.id for game in GAMES)][:_SHELF_SUGGESTIONS]):
            if (book := self.book(book_id)) and (openers := await self._openers(book_id)):
                questions.append(f"{book.edition(current_language()).title}: {openers[rank % len(openers)]}")
        return tuple(questions)

    async def _openers(self, book_id: str) -> tuple[str, ...]:
        if not (book := self.book(book_id)):
            return ()
        hidden = self.rulebooks.spoilers.folded(book)
        return await self.rulebooks.answerer.suggestions(book.id, current_language(), hidden)

    def is_settled(self, answer: Answer) -> bool:
        """False while it may still be bettered by meaning."""
        return answer not in self._unsettled

    def book(self, book_id: str) -> Book | None:
        """None for the shelf, and once the book is gone."""
        if book_id not in self._books:
            self._books[book_id] = None
            with contextlib.suppress(UserError):
                self._books[book_id] = self.rulebooks.library.book(book_id)
        return self._books[book_id]

    def is_folded(self, passage: Passage) -> bool:
        book = self.book(passage.book)
        return book is not None and passage.section in self.rulebooks.spoilers.folded(book)

    def has_folds(self) -> bool:
        return any(self._hidden(self.book_id).values())

    def unfold_and_ask(self, text: str) -> None:
        for book_id in self._hidden(self.book_id):
            self.rulebooks.spoilers.unfold(self.rulebooks.library.book(book_id))
        self.ask(text)

    def toggle_pin(self, answer: Answer, passage: Passage) -> None:
        notes = self._store.notes.of(passage.book)
        changed = (
            notes.without_pin(passage) if passage.pinned else notes.with_pin(answer.whole_question, passage)
        )
        self._keep_notes(passage.book, changed, answer)

    def keep_house_rule(self, answer: Answer, rule: HouseRule) -> None:
        """Without text, the rule is removed."""
        self._keep_notes(rule.book, self._store.notes.of(rule.book).with_house_rule(rule), answer)

    def _keep_notes(self, book_id: str, notes: BookNotes, answer: Answer) -> None:
        self._store.keep_notes(self._store.notes.with_book(book_id, notes))
        self._tasks.spawn(self._answer(self.book_id, answer.question, answer), self)

    def _take_up_meaning(self) -> None:
        """Whoever turns it on was not content with the last answer."""
        for last in self.model.rows[-1:]:
            self._tasks.spawn(self._answer(self.book_id, last.question, last), self)

    async def _answer(self, book_id: str, text: str, old: Answer | None = None) -> None:
        """First by words, at once; then by meaning, in its place. `old` is an answer to give anew."""
        rulebooks = self.rulebooks
        async with self._one_at_a_time:
            previous = self._store.conversation(book_id).before(old)
            hidden, notes = self._hidden(book_id), self._store.notes
            question = Question(book_id, text, current_language(), notes, previous, hidden, _PASSAGES)
            answer = await rulebooks.answerer.ask(question)
            refines = self.has_imported_books and rulebooks.meaning.is_on(book_id) and not answer.small_talk
            self._unsettled += [answer] * refines
            self._keep(book_id, old, answer)
        is_shown = not refines or (bool(answer.passages) and not answer.unsure)
        if is_shown:
            self.answered.emit(answer)
        if refines:
            library_chat = rulebooks.answerer.library_chat
            # A task of its own: turning the models off cancels that one, and the answer by words stands.
            work = rulebooks.meaning.use(book_id, lambda of: library_chat.ask(question, of))
            await asyncio.wait([refining := self._tasks.spawn(work, self)])
            self._unsettled.remove(answer)
            better = None if refining.cancelled() or refining.exception() else refining.result()
            final = better or answer
            self._keep(book_id, answer, final)
            if not is_shown or final.passages[:1] != answer.passages[:1]:
                self.answered.emit(final)

    def _keep(self, book_id: str, old: Answer | None, answer: Answer) -> None:
        kept = self._store.conversation(book_id)
        self._store.keep_conversation(book_id, kept.revised(old, answer) if old else kept.continued(answer))
        self._show_conversation()

    def _show_conversation(self) -> None:
        self.model.show_answers(self._store.conversation(self.book_id).answers)
        self.changed.emit()

    def _hidden(self, book_id: str) -> dict[str, frozenset[str]]:
        library = self.rulebooks.library
        bundled = (entry.id for entry in library.bundled_entries() if book_id in (entry.id, WHOLE_LIBRARY))
        return {key: self.rulebooks.spoilers.folded(library.book(key)) for key in bundled}


def mark_of(passage: Passage, book: Book) -> Mark:
    """Where its answering sentence stands today: the book may have been revised or paired since."""
    language = book.edition(passage.language or current_language()).language
    section = book.counterpart(passage.section, language)
    text = section.text if section else ""
    start = passage.start if text.startswith(passage.text, passage.start) else text.find(passage.text)
    first, last = (start + offset if start >= 0 else 0 for offset in passage.sentence)
    return Mark(language, section.id if section else "", first, last)
