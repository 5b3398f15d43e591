"""The view of a conversation, which keeps an `Exchange` for each of its rows."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from rulespal_desktop.ui.kit.controls import Button, em, quiet_label
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.rulebook.chat.bubbles import Chip
from rulespal_desktop.ui.rulebook.chat.exchange import Exchange
from rulespal_desktop.ui.rulebook.chat.session import ChatSession
from rulespal_desktop.ui.services.rulebooks.reading import ReadingStore
from rulespal_desktop.ui.typeset.style import text_size


class Transcript(QScrollArea):
    question_chosen = Signal(str)
    focus_lost = Signal()  # The button that had it is gone.

    def __init__(self, session: ChatSession, store: ReadingStore) -> None:
        super().__init__()
        self._session, model = session, session.model
        self._store = store
        self._exchanges: list[Exchange] = []
        self._chips: list[Chip] = []
        self._following, self._side = True, 0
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
        session.changed.connect(self._renew)
        self.verticalScrollBar().rangeChanged.connect(self._show_latest)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    def restyle(self) -> None:
        """The colours, the text's size, the language or the folds have changed."""
        self.heading.setFont(display_font(em(self, 1.6), bold=True))
        self.offer.setContentsMargins(0, em(self, 0.8), 0, 0)
        self._offers.setSpacing(em(self, 0.3))
        self._replace(0, len(self._exchanges) - 1)

    def set_side_margin(self, side: int) -> None:
        self._side = side
        self._fit_margins()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_margins()
        return super().viewportEvent(event)

    def offer_questions(self, questions: Sequence[str]) -> None:
        for chip in self._chips:
            self._discard(chip)
        self._chips = [Chip("suggestion", question, "chat") for question in questions]
        for chip in self._chips:
            chip.clicked.connect(lambda _=False, text=chip.caption: self.question_chosen.emit(text))
            self._offers.addWidget(chip)
        self.offer.setVisible(bool(questions))

    def buttons(self) -> list[Button]:
        return [*(button for one in self._exchanges for button in one.findChildren(Button)), *self._chips]

    def _fit_margins(self) -> None:
        """The scroll bar stands in the margin, so the answers stay flush with the field below."""
        right = max(self._side - (self.width() - self.viewport().width()), em(self, 0.3))
        self.column.setContentsMargins(self._side, em(self, 0.8), right, em(self, 0.8))

    def _insert(self, _: QModelIndex, first: int, last: int) -> None:
        size = text_size(self, self._store.reading.zoom)
        for row in range(first, last + 1):
            exchange = Exchange(self._session.model.rows[row], self._session, size, self._content)
            self._exchanges.insert(row, exchange)
            self._rows.insertWidget(row, exchange)
        self._following = last == len(self._exchanges) - 1

    def _remove(self, _: QModelIndex, first: int, last: int) -> None:
        for exchange in self._exchanges[first : last + 1]:
            self._discard(exchange)
        del self._exchanges[first : last + 1]

    def _renew(self) -> None:
        for row, (shown, answer) in enumerate(zip(self._exchanges, self._session.model.rows, strict=True)):
            if shown.answer != answer or shown.is_settled != self._session.is_settled(answer):
                self._replace(row, row)

    def _replace(self, first: int, last: int) -> None:
        self._remove(QModelIndex(), first, last)
        self._insert(QModelIndex(), first, last)

    def _discard(self, widget: QWidget) -> None:
        if (focus := self.focusWidget()) and focus.hasFocus() and widget.isAncestorOf(focus):
            self.focus_lost.emit()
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
