"""The library's side column: the user's own rulebooks, and the things for a real table."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.controls import Card, em, set_heading_font
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.rulebook.imported import ImportedBooks
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.shell.library.tiles import Tile


class SideColumn(Retranslating, QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._stacked = False
        self._books_heading = plain_label()
        self._books = ImportedBooks(services)
        self._table_heading = plain_label()
        self._table_helper = Tile("table-helper", "schattenwald/pieces/hourglass")
        self._table_helper.clicked.connect(lambda: services.navigator.show_table_helper())
        self._bonus_page = Tile("print-bonus-page", "schattenwald/rules/bonus")
        self._bonus_page.clicked.connect(lambda: services.navigator.print_bonus_page())

        card = Card()
        self._inside = vbox(self._books_heading, (self._books, 1), on=card)
        self._column = vbox(
            (card, 1), self._table_heading, self._table_helper, self._bonus_page, on=self, margins=0
        )
        self._space_out()
        self.retranslate()

    def start_search(self) -> None:
        self._books.setFocus()

    def set_stacked(self, stacked: bool) -> None:
        """Below the games the page scrolls anyway, so the list of books need not make do with a row."""
        if stacked != self._stacked:
            self._stacked = stacked
            self._space_out()
            # At once, or the library is first painted for the old height, and its covers are rendered twice.
            self._inside.activate()
            self._column.activate()

    def retranslate(self) -> None:
        self._books_heading.setText(self.tr("Your rulebooks"))
        self._table_heading.setText(self.tr("For the real table"))
        self._table_helper.set_texts(self.tr("Table helper"), self.tr("Hourglass, campaign, score pad"))
        self._bonus_page.set_texts(
            self.tr("Print the bonus page"), self.tr("With your marks, on paper or PDF")
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._space_out()
        super().changeEvent(event)

    def _space_out(self) -> None:
        for heading in (self._books_heading, self._table_heading):
            set_heading_font(heading, self, 1.25)
        self._table_heading.setContentsMargins(em(self, 0.2), em(self, 0.4), 0, 0)
        self._books.setMinimumHeight(em(self, 21 if self._stacked else 12))
        self._inside.setContentsMargins(em(self), em(self, 0.8), em(self), em(self))
        self._inside.setSpacing(em(self, 0.5))
        self._column.setSpacing(em(self, 0.5))
