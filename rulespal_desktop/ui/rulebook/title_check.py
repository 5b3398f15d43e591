"""Asks whether the title that was read from a new book is right. Left alone, that title stands."""

from PySide6.QtWidgets import QLineEdit, QWidget

from rulespal_desktop.storage.books.library import TITLE_LENGTH
from rulespal_desktop.ui.kit.controls import quiet_label
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary


class TitleCheck(Retranslating, QWidget):
    def __init__(self, rulebooks: RulebookLibrary, parent: QWidget) -> None:
        super().__init__(parent)
        self._rulebooks = rulebooks
        self._book_id = ""
        self._question = quiet_label()
        self.field = QLineEdit()
        self.field.setObjectName("new-title")
        self.field.setMaxLength(TITLE_LENGTH)
        self._confirm = Tool("confirm-title", "tick")
        self._confirm.set_look("tick", "strong")
        vbox(self._question, hbox((self.field, 1), self._confirm), on=self, margins=0, spacing=2)
        self.field.returnPressed.connect(self._confirm.click)
        self.field.textChanged.connect(self._check)
        self._confirm.clicked.connect(self._keep)
        rulebooks.book_arrived.connect(self._ask)
        rulebooks.model.rowsRemoved.connect(self._ask)
        self.retranslate()
        self._ask()

    def retranslate(self) -> None:
        self._question.setText(self.tr("Is this the game’s name?"))
        self.field.setAccessibleName(self._question.text())
        self._confirm.set_name(self.tr("Keep this title"))

    def _ask(self) -> None:
        entries = (row for row in self._rulebooks.model.rows if row.id in self._rulebooks.imports.unconfirmed)
        entry = next(entries, None)
        self.setVisible(entry is not None)
        if entry and not (entry.id == self._book_id and self.field.isModified()):
            self._book_id = entry.id
            self.field.setText(entry.title(current_language()))
            self.field.setCursorPosition(0)

    def _check(self, title: str) -> None:
        self._confirm.setEnabled(bool(title.strip()))

    def _keep(self) -> None:
        self._rulebooks.rename(self._book_id, self.field.text())
