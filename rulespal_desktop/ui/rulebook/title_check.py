"""Asks whether the title that was read from a new book is right. Left alone, that title stands."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rulespal_desktop.storage.books.library import TITLE_LENGTH
from rulespal_desktop.ui.kit.controls import quiet_label
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.rulebook.query_field import QueryField
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary


class TitleCheck(Retranslating, QWidget):
    asked = Signal(str)  # About the book with this id.

    def __init__(self, rulebooks: RulebookLibrary, parent: QWidget) -> None:
        super().__init__(parent)
        self._rulebooks = rulebooks
        self._book_id = ""
        self._question = quiet_label()
        self.field = QueryField("new-title")
        self.field.setMaxLength(TITLE_LENGTH)
        self._confirm = Tool("confirm-title", "tick")
        self._confirm.set_look("tick", "strong")
        vbox(self._question, hbox((self.field, 1), self._confirm), on=self, margins=0, spacing=2)
        self.field.returnPressed.connect(self._confirm.click)
        self.field.textChanged.connect(self._check)
        self._confirm.clicked.connect(self._keep)
        rulebooks.book_arrived.connect(self.ask)
        rulebooks.model.rowsRemoved.connect(self._ask_again)
        self.retranslate()

    def retranslate(self) -> None:
        self._question.setText(self.tr("Is this the game’s name?"))
        self.field.setAccessibleName(self._question.text())
        self._confirm.set_name(self.tr("Keep this title"))

    def ask(self, arrived: str = "") -> None:
        """About the book that has just arrived, unless another one's title is being typed."""
        unconfirmed = self._rulebooks.imports.unconfirmed
        entries = {row.id: row for row in self._rulebooks.model.rows if row.id in unconfirmed}
        self.setVisible(bool(entries))
        if entries and not (self._book_id in entries and self.field.isModified()):
            self._book_id = next(each for each in (arrived, self._book_id, *entries) if each in entries)
            self.field.setText(entries[self._book_id].title(current_language()))
            self.field.setCursorPosition(0)
        if entries:
            self.asked.emit(self._book_id)

    def _ask_again(self) -> None:
        self.ask()

    def _check(self, title: str) -> None:
        self._confirm.setEnabled(bool(title.strip()))

    def _keep(self) -> None:
        self._rulebooks.rename(self._book_id, self.field.text())
