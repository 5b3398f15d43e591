"""A question and its answer: house rules, the closest passage in full, and the next in a sentence each."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rulespal_desktop.rulebook.chat import remarks
from rulespal_desktop.rulebook.chat.answer import Answer, HouseRule, Passage
from rulespal_desktop.ui.kit.controls import em, quiet_label
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.rulebook.chat.bubbles import Chip
from rulespal_desktop.ui.rulebook.chat.cards import HouseRuleCard, PassageCard, question_bubble
from rulespal_desktop.ui.rulebook.chat.session import ChatSession, mark_of


class Exchange(QWidget):
    def __init__(self, answer: Answer, session: ChatSession, size: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.answer, self.is_settled = answer, session.is_settled(answer)
        self._session, self._size = session, size
        self._column = vbox(on=self, margins=(0, em(self, 0.8), 0, 0), spacing=em(self, 0.45))
        self._column.addWidget(question_bubble(answer.question, self), 0, Qt.AlignmentFlag.AlignRight)
        for rule in answer.house_rules:
            self._add_house_rule(rule)
        kept = [passage for passage in answer.passages if session.book(passage.book)]
        # A kept answer may quote what another profile had unfolded.
        passages = [passage for passage in kept if not session.is_folded(passage)]
        if (answer.folded and session.has_folds()) or passages[:1] != kept[:1]:
            self._offer_to_unfold()
        elif not self.is_settled and (answer.unsure or not passages):
            self._remark(self.tr("Looking by meaning…"))
        elif said := " ".join(map(say, remarks.about(replace(answer, passages=tuple(passages))))):
            self._remark(said)
        for rank, passage in enumerate(passages):
            if rank == 1 and not answer.unsure:
                self._remark(self.tr("Or perhaps:"))
            self._add_passage(passage, in_full=rank == 0 and not answer.unsure)
        if answer.game and not (answer.small_talk or answer.house_rules or session.is_about_guide):
            add = Chip("add-house-rule", self.tr("Add a house rule…"), "pencil", "quiet")
            add.clicked.connect(self._add_own_rule)
            self._column.addWidget(add)

    def _remark(self, text: str) -> None:
        label = quiet_label()
        label.setText(text)
        self._column.addWidget(label)

    def _offer_to_unfold(self) -> None:
        self._remark(self.tr("A later rule comes closest. It is folded, so as not to spoil the campaign."))
        unfold = Chip("unfold-answer", self.tr("Unfold the later rules and ask again"), "lock")
        unfold.clicked.connect(self._unfold)
        self._column.addWidget(unfold)

    def _add_passage(self, passage: Passage, *, in_full: bool) -> None:
        book = self._session.book(passage.book)
        assert book
        is_other = book.id != self._session.book_id
        card = PassageCard(passage, book, self.palette(), self._size, in_full=in_full, names_book=is_other)
        if passage.page:
            from rulespal_desktop.ui.rulebook.page.cut_out import CutOut, quote_of

            rulebooks = self._session.rulebooks
            if quote := quote_of(rulebooks, book, [mark_of(passage, book)]):
                card.add_cut_out(CutOut(quote, rulebooks.pictures, 6.5 if in_full else 3.4))
        card.opened.connect(self._session.passage_chosen)
        card.reading_asked.connect(self._session.reading_asked)
        card.pin_toggled.connect(self._toggle_pin)
        self._column.addWidget(card)

    def _add_house_rule(self, rule: HouseRule) -> None:
        if book := self._session.book(rule.book):
            title = "" if book.id == self._session.book_id else book.edition(current_language()).title
            card = HouseRuleCard(rule, title, self.palette(), self._size)
            card.change_asked.connect(self._change_rule)
            self._column.addWidget(card)

    def _unfold(self) -> None:
        self._session.unfold_and_ask(self.answer.question)

    def _toggle_pin(self, passage: Passage) -> None:
        self._session.toggle_pin(self.answer, passage)

    def _add_own_rule(self) -> None:
        self._change_rule(HouseRule(self.answer.whole_question, "", self.answer.game))

    def _change_rule(self, rule: HouseRule) -> None:
        self._session.house_rule_wanted.emit(self.answer, rule)
