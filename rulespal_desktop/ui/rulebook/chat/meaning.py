"""The opt-in to matching by meaning, for an imported book. Nothing is downloaded before the user agrees."""

import asyncio

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.semantic.models import DEFAULT_MODEL, DEFAULT_MODEL_MEGABYTES
from rulespal_desktop.ui.kit.controls import Button, em, quiet_label
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.services.container import Services


class ModelDialog(QDialog):
    def __init__(self, source: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Match by meaning"))
        about = self.tr(
            "A small language model finds passages that use other words than your question. "
            "It runs on this computer, and the answers are still quotations.\n\n"
            "A model that is given by name is downloaded once from huggingface.co. Neither your books nor "
            "your questions are sent. {name} is {size} MB and is made for English."
        )
        self.source = QLineEdit(source or DEFAULT_MODEL)
        label = plain_label(self.tr("Hugging Face name, or a folder with an ONNX model:"))
        label.setBuddy(self.source)
        self.source.setAccessibleName(label.text())
        browse = QPushButton(self.tr("Folder…"))
        browse.setAutoDefault(False)
        browse.clicked.connect(self._browse)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        agree = buttons.addButton(self.tr("Use this model"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.source.textChanged.connect(lambda text: agree.setEnabled(bool(text.strip())))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        row = QHBoxLayout()
        row.addWidget(self.source, 1)
        row.addWidget(browse)
        column = QVBoxLayout(self)
        column.setSpacing(em(self, 0.6))
        column.addWidget(
            plain_label(about.format(name=DEFAULT_MODEL, size=DEFAULT_MODEL_MEGABYTES), wrap=True)
        )
        column.addWidget(label)
        column.addLayout(row)
        column.addWidget(buttons)
        self.setMinimumSize(em(self, 32), column.totalHeightForWidth(em(self, 32)))

    def _browse(self) -> None:
        dialog = QFileDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(self.source.setText)
        dialog.open()


class MeaningBar(Retranslating, QWidget):
    _downloaded = Signal(float)
    _indexed = Signal(float)

    def __init__(self, services: Services, book: Book) -> None:
        super().__init__()
        self._services = services
        self._rulebooks = services.rulebooks
        self._book = book
        self._learning: asyncio.Task[None] | None = None
        self.status = quiet_label()
        self.progress = QProgressBar()
        self.button = Button("by-meaning", "", "plain", 1.9)
        self.button.clicked.connect(self._toggle)
        self._downloaded.connect(self._show_download)
        self._indexed.connect(self._show_indexing)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.status, 1)
        row.addWidget(self.progress, 1)
        row.addWidget(self.button)

    def show_book(self, book: Book) -> None:
        """Takes up an earlier opt-in, but only if the model is still here."""
        if book is not self._book:
            self._book = book
            self._stop()
        answerer, store = self._rulebooks.answerer, self._rulebooks.reading_store
        wanted = store.book(book.id).by_meaning and not answerer.knows_meaning(book)
        if wanted and not self._learning and answerer.has_model(store.reading.model):
            self._start(store.reading.model)
        self.setVisible(book.imported)
        self.retranslate()

    def retranslate(self) -> None:
        self.progress.setVisible(self._learning is not None)
        self.progress.setAccessibleName(self.tr("Match by meaning"))
        if self._learning:
            self.button.set_caption(self.tr("Cancel"))
        elif self._rulebooks.answerer.knows_meaning(self._book):
            self.status.setText(self.tr("Matching by words and by meaning."))
            self.button.set_caption(self.tr("By words only"))
        else:
            self.status.setText(self.tr("Matching by words only."))
            self.button.set_caption(self.tr("Match by meaning…"))

    def _toggle(self) -> None:
        if self._learning or self._rulebooks.answerer.knows_meaning(self._book):
            self._stop()
            self._rulebooks.answerer.forget_meaning()
            self._rulebooks.reading_store.update_book(self._book.id, by_meaning=False)
            self.retranslate()
        else:
            dialog = ModelDialog(self._rulebooks.reading_store.reading.model, self)
            dialog.accepted.connect(lambda: self._start(dialog.source.text().strip()))
            dialog.open()

    def _start(self, source: str) -> None:
        self._learning = self._services.tasks.spawn(self._learn(self._book, source), self)
        self.status.setText(self.tr("Getting the model…"))
        self.progress.setValue(0)
        self.retranslate()

    def _stop(self) -> None:
        if self._learning:
            self._learning.cancel()
        self._learning = None

    async def _learn(self, book: Book, source: str) -> None:
        store = self._rulebooks.reading_store
        try:
            await self._rulebooks.answerer.learn_meaning(
                book, source, self._downloaded.emit, self._indexed.emit
            )
            store.update(model=source)
        except UserError as failure:
            self._services.navigator.notify(failure.phrase)
        store.update_book(book.id, by_meaning=self._rulebooks.answerer.knows_meaning(book))
        self._learning = None
        self.retranslate()

    def _show_download(self, share: float) -> None:
        self._show_progress(self.tr("Downloading the model…"), share)

    def _show_indexing(self, share: float) -> None:
        self._show_progress(self.tr("Reading the book…"), share)

    def _show_progress(self, text: str, share: float) -> None:
        if self._learning:
            self.status.setText(text)
            self.progress.setValue(round(100 * share))
