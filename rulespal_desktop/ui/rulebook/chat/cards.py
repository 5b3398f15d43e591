"""The cards of an answer: a quoted passage, and a house rule."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from rulespal_desktop.rulebook.chat import remarks
from rulespal_desktop.rulebook.chat.answer import HouseRule, Passage
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.rulebook.chat.bubbles import Bubble, Chip, coloured, quotation, rich_label
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.typeset.style import inks_of
from rulespal_desktop.ui.typeset.typesetter import OUR_NOTE


class _AnswerCard(Bubble):
    def __init__(self, name: str, ground: str, edge: str) -> None:
        super().__init__(ground, edge)
        self.setObjectName(name)
        margins = em(self, 0.3), em(self, 0.6), em(self, 0.3), em(self, 0.25)
        self.column = vbox(on=self, margins=margins, spacing=em(self, 0.25))

    def add_text(self, label: QLabel) -> None:
        label.setContentsMargins(em(self, 0.6), 0, em(self, 0.6), 0)
        self.column.addWidget(label)


class PassageCard(_AnswerCard):
    """In full, or as its one sentence. `names_book` is for a book other than the one that was asked."""

    opened = Signal(object)
    pin_toggled = Signal(object)
    reading_asked = Signal(str, str)  # The text and its language.

    def __init__(
        self, passage: Passage, book: Book, palette: QPalette, size: int, *, in_full: bool, names_book: bool
    ) -> None:
        inks = inks_of(palette)
        super().__init__(
            "passage", inks.note.ground if passage.note else palette.base().color().name(), inks.rule
        )
        self.passage = passage
        edition = book.edition(passage.language or current_language())
        self._language = edition.language
        labels = [(edition.title, inks.text)] if names_book else []
        labels += [(self.tr("Closest passage"), inks.quiet)] if in_full and not passage.pinned else []
        labels += [(say(OUR_NOTE), inks.note.label)] if passage.note else []
        labels += [(say(remarks.PINNED), inks.link)] if passage.pinned else []
        labels += [(say(remarks.RECOGNISED), inks.important.label)] if passage.recognised else []
        if labels:
            self.add_text(rich_label(" · ".join(coloured(*label, bold=True) for label in labels)))
        if in_full:
            text = rich_label(quotation(passage, edition.section(passage.section), inks))
        else:
            text = plain_label((passage.sentence_text or passage.text).replace("\n", " · "), wrap=True)
        text.setFont(display_font(size * (1 if in_full else 0.9)))
        self.add_text(text)
        place = ", ".join(filter(None, (passage.title, say(remarks.page(passage)) if passage.page else "")))
        way = Chip("open-passage", place, "book", "quiet")
        way.setAccessibleName(self.tr("Open “{title}” in the rulebook").format(title=place))
        way.setAccessibleDescription(passage.text)
        pin = Tool("pin-passage", "pin")
        pin.set_look("pin", "strong" if passage.pinned else "quiet")
        pin.set_name(
            self.tr("Unpin") if passage.pinned else self.tr("This is the answer: pin it to the question")
        )
        aloud = Tool("read-passage", "sound")
        aloud.set_name(self.tr("Read this aloud"))
        self.column.addLayout(hbox((way, 1), aloud, pin, spacing=0))
        aloud.clicked.connect(self._read_aloud)
        way.clicked.connect(self._open)
        pin.clicked.connect(self._toggle_pin)

    def add_cut_out(self, cut_out: QAbstractButton) -> None:
        self.column.insertWidget(self.column.count() - 1, cut_out)
        cut_out.clicked.connect(self._open)

    def _open(self) -> None:
        self.opened.emit(self.passage)

    def _read_aloud(self) -> None:
        self.reading_asked.emit(self.passage.text, self._language)

    def _toggle_pin(self) -> None:
        self.pin_toggled.emit(self.passage)


class HouseRuleCard(_AnswerCard):
    change_asked = Signal(object)

    def __init__(self, rule: HouseRule, book_title: str, palette: QPalette, size: int) -> None:
        inks = inks_of(palette)
        super().__init__("house-rule", inks.tip.ground, inks.tip.label)
        self._rule = rule
        heading = " · ".join(filter(None, (book_title, say(remarks.HOUSE_RULE))))
        self.add_text(rich_label(coloured(heading, inks.tip.label, bold=True)))
        self.add_text(text := plain_label(rule.text, wrap=True))
        text.setFont(display_font(size))
        change = Chip("change-house-rule", self.tr("Change or remove…"), "pencil", "quiet")
        change.setAccessibleDescription(rule.text)
        change.clicked.connect(self._ask_to_change)
        self.column.addWidget(change)

    def _ask_to_change(self) -> None:
        self.change_asked.emit(self._rule)


def question_bubble(text: str, like: QWidget) -> QWidget:
    accent = like.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.Accent).name()
    bubble, label = Bubble(accent, accent), plain_label(text, wrap=True)
    label.setForegroundRole(QPalette.ColorRole.HighlightedText)
    label.setFont(like.font())
    width = min(like.fontMetrics().horizontalAdvance(text) + 4, em(like, 18))
    label.setFixedSize(width, label.heightForWidth(width))
    vbox(label, on=bubble, margins=(em(like, 0.9), em(like, 0.55), em(like, 0.9), em(like, 0.55)))
    return bubble
