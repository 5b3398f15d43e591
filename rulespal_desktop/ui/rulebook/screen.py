"""The reader as a page of the window."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from rulespal_desktop.ui.rulebook.reader import Reader
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import Screen


class ReaderScreen(Screen):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.reader: Reader | None = None
        self._services = services
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)

    def open(self, book_id: str, section: str | None = None, tab: str = "rulebook", query: str = "") -> None:
        if self.reader is None:
            self.reader = Reader(self._services, book_id, self.corner())
            self.reader.book_changed.connect(self.commands_changed)
            self._frame.addWidget(self.reader)
            self.reader.show()
        self.reader.open(book_id, section, tab, query)
        self.commands_changed.emit()

    def corner(self) -> QWidget | None:
        """What stands at the end of the row of tabs."""
        return None

    def retranslate(self) -> None:
        """The reader sees to its own texts."""

    def title(self) -> str:
        return self.reader.state.book.edition(self.reader.state.language).title if self.reader else ""

    def start_search(self) -> bool:
        if self.reader:
            self.reader.start_search()
        return True

    def printout(self) -> Printout | None:
        return self.reader.state.booklet() if self.reader else None

    def shown_book(self) -> str | None:
        return self.reader.state.book.id if self.reader else None

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.reader.shortcuts() if self.reader else []

    def leave(self) -> None:
        if self.reader:
            self.reader.state.save_place()


def open_screen(services: Services, link: RuleLink) -> ReaderScreen:
    screen = ReaderScreen(services)
    screen.open(link.book, link.section, link.tab, link.query)
    return screen
