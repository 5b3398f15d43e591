"""The conversation's model, and the view that keeps an `Exchange` for each of its rows."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from rulespal_desktop.rulebook.chat.answer import Answer
from rulespal_desktop.ui.kit.controls import em, quiet_label
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.rulebook.chat.bubbles import Chip
from rulespal_desktop.ui.rulebook.chat.exchange import Exchange
from rulespal_desktop.ui.rulebook.reader_state import ReaderState
from rulespal_desktop.ui.services.rulebooks.reading import ReadingStore
from rulespal_desktop.ui.typeset.style import text_size


class ConversationModel(RowsModel[Answer]):
    def row_data(self, row: Answer, role: int) -> object:
        return row.question if role == Qt.ItemDataRole.DisplayRole else None

    def show_answers(self, answers: Sequence[Answer]) -> None:
        """When the oldest answer makes room for a new one, the rows between stay as they are."""
        if len(self.rows) > 1 and list(answers[:-1]) == list(self.rows[1:]):
            self.set_rows(self.rows[1:])
        self.set_rows(answers)


class Transcript(QScrollArea):
    question_chosen = Signal(str)
    quotation_chosen = Signal(object)
    unfold_asked = Signal(str)
    reading_asked = Signal(str, str)

    def __init__(self, model: ConversationModel, state: ReaderState, store: ReadingStore) -> None:
        super().__init__()
        self._model = model
        self._state = state
        self._store = store
        self._exchanges: list[QWidget] = []
        self._chips: list[Chip] = []
        self._following = True
        self.heading = plain_label(wrap=True)
        self.promise = quiet_label()
        self.offer = quiet_label()
        self._content = QWidget()
        self._rows, self._offers = QVBoxLayout(), QVBoxLayout()
        self.column = QVBoxLayout(self._content)
        self.column.addWidget(self.heading)
        self.column.addWidget(self.promise)
        self.column.addLayout(self._rows)
        self.column.addWidget(self.offer)
        self.column.addLayout(self._offers)
        self.column.addStretch()
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.dataChanged.connect(lambda first, last: self._replace(first.row(), last.row()))
        self.verticalScrollBar().rangeChanged.connect(self._show_latest)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    def restyle(self) -> None:
        """The colours, the text's size, the language or the folds have changed."""
        self.heading.setFont(display_font(em(self, 1.6), bold=True))
        self.offer.setContentsMargins(0, em(self, 0.8), 0, 0)
        self._offers.setSpacing(em(self, 0.3))
        self._replace(0, len(self._exchanges) - 1)

    def offer_questions(self, questions: Sequence[str]) -> None:
        for chip in self._chips:
            self._discard(chip)
        self._chips = [Chip("suggestion", question, "chat") for question in questions]
        for chip in self._chips:
            chip.clicked.connect(lambda _=False, text=chip.caption: self.question_chosen.emit(text))
            self._offers.addWidget(chip)
        self.offer.setVisible(bool(questions))

    def buttons(self) -> list[QPushButton]:
        return [
            *(each for exchange in self._exchanges for each in exchange.findChildren(QPushButton)),
            *self._chips,
        ]

    def _insert(self, _: QModelIndex, first: int, last: int) -> None:
        state, size = self._state, text_size(self, self._store.reading.zoom)
        for row in range(first, last + 1):
            exchange = Exchange(self._model.rows[row], state.book, state.folded, size, self._content)
            exchange.quotation_chosen.connect(self.quotation_chosen)
            exchange.unfold_asked.connect(self.unfold_asked)
            exchange.reading_asked.connect(self.reading_asked)
            self._exchanges.insert(row, exchange)
            self._rows.insertWidget(row, exchange)
        self._following = True

    def _remove(self, _: QModelIndex, first: int, last: int) -> None:
        for exchange in self._exchanges[first : last + 1]:
            self._discard(exchange)
        del self._exchanges[first : last + 1]

    def _replace(self, first: int, last: int) -> None:
        self._remove(QModelIndex(), first, last)
        self._insert(QModelIndex(), first, last)

    def _discard(self, widget: QWidget) -> None:
        widget.setObjectName("")
        widget.hide()
        widget.deleteLater()

    def _show_latest(self) -> None:
        """An answer is read from its top, so that is what stays in view while the layout settles."""
        if self._following:
            self.column.activate()
            self.verticalScrollBar().setValue(self._exchanges[-1].y() if self._exchanges else 0)

    def _let_go(self) -> None:
        self._following = False
