"""The Chat tab: a conversation, the field to ask in, and the way to matching by meaning."""

import asyncio
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSlider, QMenu, QWidget

from rulespal_desktop.rulebook.chat import remarks
from rulespal_desktop.rulebook.chat.answer import Answer, HouseRule, Passage
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.dialogs import answered, confirm
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating, announce, plain_caption
from rulespal_desktop.ui.rulebook.chat.house_rule import HouseRuleDialog
from rulespal_desktop.ui.rulebook.chat.meaning import MeaningBar
from rulespal_desktop.ui.rulebook.chat.session import ChatSession, mark_of
from rulespal_desktop.ui.rulebook.chat.transcript import Transcript
from rulespal_desktop.ui.rulebook.query_field import QueryField
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.container import Services

_WIDEST = 46  # In lines of text.


class ChatTab(Retranslating, QWidget):
    quotation_chosen = Signal(str, object)  # A book's id, and a `Mark` in it.

    def __init__(self, services: Services, book_id: str) -> None:
        super().__init__()
        self._tasks = services.tasks
        self._book_id = book_id
        self._suggesting: asyncio.Task[None] | None = None
        self.session = ChatSession(services, book_id, self)
        self.model = self.session.model
        self.transcript = Transcript(self.session, services.rulebooks.reading_store)
        self.field = QueryField("question")
        self.send = Tool("ask", "send")
        self.send.set_look("send", "strong")
        self.noted = Tool("noted-questions", "pin")
        self.clear = Tool("clear-conversation", "bin")
        self.meaning = MeaningBar(services.rulebooks.meaning)
        self._composer = vbox(hbox((self.field, 1), self.send, self.noted, self.clear), self.meaning)
        vbox((self.transcript, 1), self._composer, on=self, margins=0, spacing=0)

        self.field.returnPressed.connect(self._send)
        self.field.stepped.connect(self._scroll)
        self.send.clicked.connect(self._send)
        self.noted.clicked.connect(self._offer_noted)
        self.clear.clicked.connect(self._ask_to_clear)
        self.transcript.question_chosen.connect(self.ask)
        self.transcript.focus_lost.connect(self.field.setFocus)
        self.session.changed.connect(self._show_offers)
        self.session.answered.connect(self._announce)
        self.session.passage_chosen.connect(self._open)
        self.session.house_rule_wanted.connect(self._edit_house_rule)
        self.session.reading_asked.connect(
            lambda text, language: services.speech.read(text, language=language)
        )
        services.rulebooks.spoilers.changed.connect(self._refresh)
        self.retranslate()

    def show_book(self, book_id: str) -> None:
        """A chat that also looks in the guide stays as it is while the guide is read."""
        if not (book_id == self.session.rulebooks.library.guide_id and self.session.looks_in_guide):
            self._book_id = book_id
        self._refresh()

    def ask(self, question: str) -> None:
        self.field.setFocus()
        self.session.ask(question)

    def retranslate(self) -> None:
        self._show_prompt()
        self.send.set_name(self.tr("Ask"))
        self.noted.set_name(self.tr("Your pins and house rules"))
        self.clear.set_name(self.tr("Clear the conversation"))
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(em(self, 0.7), (self.width() - em(self, _WIDEST)) // 2)
        self.transcript.set_side_margin(side)
        self._composer.setContentsMargins(side, em(self, 0.6), side, em(self, 0.6))
        self._composer.setSpacing(em(self, 0.3))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._refresh()
        super().changeEvent(event)

    def _refresh(self) -> None:
        if self.isVisible():
            self.session.show(self._book_id)
            self._show_prompt()
            if self.session.is_about_guide:
                self._introduce_guide()
            else:
                self._introduce([book.edition(current_language()).title for book in self.session.books])
            self.meaning.show_book(self.session.book_id)
            self.meaning.setVisible(self.session.has_imported_books)
            self.transcript.restyle()
            self._order_tabs()

    def _show_prompt(self) -> None:
        about_app = self.session.is_about_guide
        self.field.set_prompt(self.tr("Ask about the app") if about_app else self.tr("Ask about the rules"))

    def _introduce_guide(self) -> None:
        self.transcript.heading.setText(self.tr("Ask about {title}").format(title="RulesPal"))
        self.transcript.promise.setText(
            self.tr("Ask in German or English how to do something. You get the closest passage of the guide.")
        )

    def _introduce(self, titles: list[str]) -> None:
        promise = self.tr(
            "Ask in German or English. I only ever quote: you get the closest passage of the rulebook, "
            "so check that it really answers your question."
        )
        if titles:
            self.transcript.heading.setText(self.tr("Ask about {title}").format(title=titles[0]))
            more = (
                self.tr("I also look in: {titles}.").format(titles=", ".join(titles[1:]))
                if titles[1:]
                else ""
            )
        else:
            self.transcript.heading.setText(self.tr("Ask all rulebooks"))
            more = self.tr("Name the game in your question, and I look in its book alone.")
        self.transcript.promise.setText(f"{promise} {more}".rstrip())

    def _show_offers(self) -> None:
        answers = self.model.rows
        self.clear.setEnabled(bool(answers))
        self.noted.setVisible(bool(self.session.noted_questions))
        if self._suggesting:
            self._suggesting.cancel()
        if answers and answers[-1].follow_ups and not any(map(self.session.is_folded, answers[-1].passages)):
            self.transcript.offer.setText(self.tr("Ask next:"))
            self._offer(answers[-1].follow_ups)
        else:
            self.transcript.offer.setText(self.tr("For example:"))
            self._offer(())
            self._suggesting = self._tasks.spawn(self._suggest(), self)

    async def _suggest(self) -> None:
        self._offer(await self.session.suggestions())

    def _offer(self, questions: tuple[str, ...]) -> None:
        self.transcript.offer_questions(questions)
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Shift+Tab leads from the field to the latest answer, however long the conversation."""
        own = self.field, self.send, self.noted, self.clear, self.meaning.progress.cancel, self.meaning.button
        for before, after in pairwise([*self.transcript.buttons(), *own]):
            self.setTabOrder(before, after)

    def _announce(self, answer: Answer) -> None:
        said = [f"{say(remarks.HOUSE_RULE)}: {rule.text}" for rule in answer.house_rules]
        said += map(say, remarks.about(answer))
        for best in answer.passages[:1]:
            closest = self.tr("Closest passage, from “{title}”: {text}")
            said += [
                closest.format(title=best.title, text=best.sentence_text),
                *map(say, remarks.marks(best)),
            ]
        announce(self, " ".join(said))

    def _open(self, passage: Passage) -> None:
        if book := self.session.book(passage.book):
            self.quotation_chosen.emit(book.id, mark_of(passage, book))

    def _edit_house_rule(self, answer: Answer, rule: HouseRule) -> None:
        self._tasks.spawn(self._write_house_rule(answer, rule), self)

    async def _write_house_rule(self, answer: Answer, rule: HouseRule) -> None:
        dialog = HouseRuleDialog(rule, self)
        if await answered(dialog):
            self.session.keep_house_rule(answer, replace(rule, text=dialog.text))

    def _offer_noted(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for question in self.session.noted_questions:
            shown = self.fontMetrics().elidedText(question, Qt.TextElideMode.ElideRight, em(self, 24))
            menu.addAction(plain_caption(shown)).triggered.connect(lambda _=False, q=question: self.ask(q))
        menu.popup(self.noted.mapToGlobal(self.noted.rect().bottomLeft()))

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
        question = self.tr("Clear all these questions and answers? Pins and house rules stay.")
        confirm(self, question, self.tr("Clear"), self._clear)

    def _clear(self) -> None:
        self.session.clear()
        self.field.setFocus()
