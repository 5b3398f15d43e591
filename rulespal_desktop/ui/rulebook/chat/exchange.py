"""A question and its answer: the closest passage in full, and the next two in a sentence each."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.ui.kit.controls import Button, em, quiet_label
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.rulebook.chat.bubbles import Bubble, Chip, coloured, quotation, rich_label
from rulespal_desktop.ui.services.rulebooks.searcher import Mark
from rulespal_desktop.ui.typeset.style import inks_of
from rulespal_desktop.ui.typeset.typesetter import OUR_NOTE


class Exchange(QWidget):
    quotation_chosen = Signal(object)
    reading_asked = Signal(str, str)  # The text and its language.
    unfold_asked = Signal(str)  # With the question, to ask it again.

    def __init__(
        self, answer: Answer, book: Book, folded: frozenset[str], size: int, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._book = book
        self._edition = book.edition(answer.language)
        self._inks = inks_of(self.palette())
        self._size = size
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, em(self, 0.8), 0, 0)
        self._column.setSpacing(em(self, 0.45))
        self._column.addWidget(self._question(answer.question), 0, Qt.AlignmentFlag.AlignRight)
        # A kept answer may quote what another profile had unfolded.
        passages = [passage for passage in answer.passages if passage.section not in folded]
        if folded and (answer.folded or passages[:1] != list(answer.passages[:1])):
            self._remark(
                self.tr("A later rule comes closest. It is folded, so as not to spoil the campaign.")
            )
            unfold = Chip("unfold-answer", self.tr("Unfold the later rules and ask again"), "lock")
            unfold.clicked.connect(lambda: self.unfold_asked.emit(answer.question))
            self._column.addWidget(unfold)
        elif not passages:
            self._remark(self.tr("I found nothing about that in this rulebook. Try other words."))
        for rank, passage in enumerate(passages):
            if rank == 1:
                self._remark(self.tr("Or perhaps:"))
            self._column.addWidget(self._card(passage, in_full=rank == 0))

    def _question(self, text: str) -> QWidget:
        accent = self.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.Accent).name()
        bubble, label = Bubble(accent, accent), plain_label(text, wrap=True)
        label.setForegroundRole(QPalette.ColorRole.HighlightedText)
        label.setFont(self.font())
        width = min(self.fontMetrics().horizontalAdvance(text) + 4, em(self, 22))
        label.setFixedSize(width, label.heightForWidth(width))
        inside = QVBoxLayout(bubble)
        inside.setContentsMargins(em(self, 0.9), em(self, 0.55), em(self, 0.9), em(self, 0.55))
        inside.addWidget(label)
        return bubble

    def _remark(self, text: str) -> None:
        label = quiet_label()
        label.setText(text)
        self._column.addWidget(label)

    def _card(self, passage: Passage, *, in_full: bool) -> QWidget:
        inks = self._inks
        card = Bubble(inks.note.ground if passage.note else self.palette().base().color().name(), inks.rule)
        card.setObjectName("passage")
        labels = [coloured(self.tr("Closest passage"), inks.quiet, bold=True)] if in_full else []
        if passage.note:
            labels.append(coloured(say(OUR_NOTE), inks.note.label, bold=True))
        inside = QVBoxLayout(card)
        inside.setContentsMargins(
            em(self, 0.3), em(self, 0.7 if in_full else 0.5), em(self, 0.3), em(self, 0.25)
        )
        inside.setSpacing(em(self, 0.25))
        for label in (*map(rich_label, labels), self._text(passage, in_full=in_full)):
            label.setContentsMargins(em(self, 0.6), 0, em(self, 0.6), 0)
            inside.addWidget(label)
        way = Chip("open-passage", passage.title, "book", "quiet")
        way.setAccessibleName(self.tr("Open “{title}” in the rulebook").format(title=passage.title))
        way.setAccessibleDescription(passage.text)
        way.clicked.connect(lambda: self.quotation_chosen.emit(self._mark(passage)))
        aloud = Button("read-passage", "sound", "quiet")
        aloud.set_caption("", self.tr("Read this aloud"))
        aloud.clicked.connect(lambda: self.reading_asked.emit(passage.text, self._edition.language))
        inside.addLayout(hbox((way, 1), aloud))
        return card

    def _text(self, passage: Passage, *, in_full: bool) -> QLabel:
        if in_full:
            label = rich_label(quotation(passage, self._edition.section(passage.section), self._inks))
        else:
            sentence = passage.text[slice(*passage.sentence)] or passage.text
            label = plain_label(sentence.replace("\n", " · "), wrap=True)
        label.setFont(display_font(self._size * (1 if in_full else 0.9)))
        return label

    def _mark(self, passage: Passage) -> Mark:
        """The book may have been revised or paired since the answer was given."""
        section = self._book.counterpart(passage.section, self._edition.language)
        text = section.text if section else ""
        start = passage.start if text.startswith(passage.text, passage.start) else text.find(passage.text)
        first, last = (start + offset if start >= 0 else 0 for offset in passage.sentence)
        return Mark(self._edition.language, section.id if section else "", first, last)
