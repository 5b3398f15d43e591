"""The Chat tab: takes questions, has them answered off the window's thread, and keeps the conversation."""

import asyncio
from itertools import pairwise

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSlider, QHBoxLayout, QVBoxLayout, QWidget

from rulespal_desktop.storage.conversations import Conversation
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.rulebook.chat.meaning import MeaningBar
from rulespal_desktop.ui.rulebook.chat.transcript import ConversationModel, Transcript
from rulespal_desktop.ui.rulebook.query_field import QueryField
from rulespal_desktop.ui.rulebook.reader_state import ReaderState
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.container import Services

_WIDEST = 46  # In lines of text.


class ChatTab(Retranslating, QWidget):
    quotation_chosen = Signal(object)

    def __init__(self, services: Services, state: ReaderState) -> None:
        super().__init__()
        self._tasks = services.tasks
        self._rulebooks = services.rulebooks
        self._state = state
        self._one_at_a_time = asyncio.Lock()
        self._suggesting: asyncio.Task[None] | None = None
        self.model = ConversationModel(self)
        self.transcript = Transcript(self.model, state, self._rulebooks.reading_store)
        self.field = QueryField("question")
        self.send = Tool("ask", "send")
        self.send.set_look("send", "strong")
        self.clear = Tool("clear-conversation", "bin")
        self.meaning = MeaningBar(services, state.book)
        row = QHBoxLayout()
        row.addWidget(self.field, 1)
        row.addWidget(self.send)
        row.addWidget(self.clear)
        self._composer = QVBoxLayout()
        self._composer.addLayout(row)
        self._composer.addWidget(self.meaning)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.transcript, 1)
        column.addLayout(self._composer)

        self.field.returnPressed.connect(self._send)
        self.field.stepped.connect(self._scroll)
        self.send.clicked.connect(self._send)
        self.clear.clicked.connect(self._ask_to_clear)
        self.transcript.question_chosen.connect(self.ask)
        self.transcript.quotation_chosen.connect(self.quotation_chosen)
        self.transcript.unfold_asked.connect(self._unfold_and_ask)
        self.transcript.reading_asked.connect(
            lambda text, language: services.speech.read(text, language=language)
        )
        state.text_changed.connect(self._refresh)
        self.retranslate()

    def ask(self, question: str) -> None:
        self.field.setFocus()
        self._tasks.spawn(self._answer(question), self)

    def retranslate(self) -> None:
        self.field.set_prompt(self.tr("Ask about the rules"))
        self.send.set_name(self.tr("Ask"))
        self.clear.set_name(self.tr("Clear the conversation"))
        self.transcript.promise.setText(
            self.tr(
                "Ask in German or English. I only ever quote: you get the closest passage of the rulebook, "
                "so check that it really answers your question."
            )
        )
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(em(self, 0.7), (self.width() - em(self, _WIDEST)) // 2)
        self.transcript.column.setContentsMargins(side, em(self, 0.8), side, em(self, 0.8))
        self._composer.setContentsMargins(side, em(self, 0.6), side, em(self, 0.8))
        self._composer.setSpacing(em(self, 0.3))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._refresh()
        super().changeEvent(event)

    def _refresh(self) -> None:
        if self.isVisible():
            title = self._state.book.edition(current_language()).title
            self.transcript.heading.setText(self.tr("Ask about {title}").format(title=title))
            self.meaning.show_book(self._state.book)
            self.transcript.restyle()
            self._show_conversation()

    def _show_conversation(self) -> None:
        answers = self._rulebooks.reading_store.conversation(self._state.book.id).answers
        self.model.show_answers(answers)
        self.clear.setEnabled(bool(answers))
        if self._suggesting:
            self._suggesting.cancel()
        last = answers[-1] if answers else None
        spoils = last is not None and any(passage.section in self._state.folded for passage in last.passages)
        if last and last.follow_ups and not spoils:
            self.transcript.offer.setText(self.tr("Ask next:"))
            self._offer(last.follow_ups)
        else:
            self.transcript.offer.setText(self.tr("For example:"))
            self._offer(())
            self._suggesting = self._tasks.spawn(self._suggest(), self)

    async def _suggest(self) -> None:
        state = self._state
        questions = await self._rulebooks.answerer.suggestions(state.book, current_language(), state.folded)
        self._offer(questions)

    def _offer(self, questions: tuple[str, ...]) -> None:
        self.transcript.offer_questions(questions)
        # Shift+Tab leads from the field to the latest answer, however long the conversation.
        order = [*self.transcript.buttons(), self.field, self.send, self.clear, self.meaning.button]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)

    async def _answer(self, question: str) -> None:
        book, store = self._state.book, self._rulebooks.reading_store
        async with self._one_at_a_time:
            previous = next(reversed(store.conversation(book.id).answers), None)
            hidden = self._rulebooks.spoilers.folded(book)
            answer = await self._rulebooks.answerer.ask(book, question, current_language(), previous, hidden)
            store.keep_conversation(book.id, store.conversation(book.id).continued(answer))
        self._show_conversation()
        for best in answer.passages[:1]:
            said = self.tr("Closest passage, from “{title}”: {text}")
            announce(self, said.format(title=best.title, text=best.text[slice(*best.sentence)]))

    def _unfold_and_ask(self, question: str) -> None:
        self.ask(question)
        self._rulebooks.spoilers.unfold(self._state.book)

    def _send(self) -> None:
        if question := " ".join(self.field.text().split()):
            self.field.clear()
            self.ask(question)

    def _scroll(self, direction: int) -> None:
        steps = QAbstractSlider.SliderAction
        self.transcript.verticalScrollBar().triggerAction(
            steps.SliderPageStepAdd if direction > 0 else steps.SliderPageStepSub
        )

    def _ask_to_clear(self) -> None:
        question = self.tr("Clear all questions and answers about this book?")
        confirm(self, question, self.tr("Clear"), self._clear)

    def _clear(self) -> None:
        self._rulebooks.reading_store.keep_conversation(self._state.book.id, Conversation())
        self._show_conversation()
        self.field.setFocus()
