"""Tells that a book's scanned pages are being read, and lets the user stop that and go on."""

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from rulespal_desktop.ui.kit.controls import Button, quiet_label
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.progress_row import ProgressRow
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary


class RecognitionRow(Retranslating, QWidget):
    """For any book, under its title, until it is told which to `watch`. Hidden while none is pending."""

    def __init__(self, rulebooks: RulebookLibrary, parent: QWidget) -> None:
        super().__init__(parent)
        self._recogniser = rulebooks.recogniser
        self._watched = ""
        self.status = quiet_label(wrap=False)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = ProgressRow("pause-recognition")
        self.resume = Button("resume-recognition", "play", lines=2.1)
        self._box = hbox((self.status, 3), (self.progress, 2), self.resume, on=self, margins=0, spacing=2)
        self._box.setDirection(QBoxLayout.Direction.TopToBottom)
        self.progress.cancel.clicked.connect(self._pause)
        self.resume.clicked.connect(self._resume)
        self._recogniser.changed.connect(self.retranslate)
        self.retranslate()

    def watch(self, book_id: str) -> None:
        self._watched = book_id
        self._box.setDirection(QBoxLayout.Direction.LeftToRight)
        self.retranslate()

    def retranslate(self) -> None:
        recogniser, book_id = self._recogniser, self._book_id()
        self.setVisible(book_id in recogniser.pending)
        if entry := recogniser.pending.get(book_id):
            paused = recogniser.is_paused(book_id)
            text = (
                self.tr("Not all pages can be searched yet") if paused else self.tr("Recognising the text…")
            )
            self.status.setText(text if self._watched else f"{text} ({entry.title(current_language())})")
            self.progress.set_names(self.tr("Text recognition"), self.tr("Stop the text recognition"))
            self.progress.show_share(recogniser.share if book_id == recogniser.current else 0)
            self.resume.set_caption(self.tr("Recognise the text"))
            self.progress.setVisible(not paused)
            self.resume.setVisible(paused)

    def _book_id(self) -> str:
        return self._watched or self._recogniser.current or next(iter(self._recogniser.pending), "")

    def _pause(self) -> None:
        self._recogniser.pause(self._book_id())

    def _resume(self) -> None:
        self._recogniser.resume(self._book_id())
