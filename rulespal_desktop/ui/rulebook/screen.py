"""The reader as a page of the window."""

from PySide6.QtWidgets import QWidget

from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.rulebook.reader import Reader
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import Screen


class ReaderScreen(Screen):
    def __init__(self, services: Services, book_id: str, corner: QWidget | None = None) -> None:
        """`corner` stands at the end of the row of tabs."""
        services.rulebooks.revisions()  # Opened by a command, the window has not yet looked at the library.
        super().__init__()
        self.reader = Reader(services, book_id, corner)
        self.reader.book_changed.connect(self.commands_changed)
        vbox(self.reader, on=self, margins=0)

    def retranslate(self) -> None:
        """The reader sees to its own texts."""

    def title(self) -> str:
        return self.reader.state.book.edition(self.reader.state.language).title

    def guide_section(self) -> str:
        return "reading"

    def start_search(self) -> bool:
        self.reader.start_search()
        return True

    def printout(self) -> Printout:
        return self.reader.state.booklet()

    def shown_book(self) -> str:
        return self.reader.state.book.id

    def shortcuts(self) -> list[tuple[str, str]]:
        return self.reader.shortcuts()

    def leave(self) -> None:
        self.reader.state.save_place()


def open_screen(services: Services, link: RuleLink) -> Screen:
    if link.book == WHOLE_LIBRARY:
        from rulespal_desktop.ui.rulebook.chat.shelf import ShelfScreen

        return ShelfScreen(services, link.query)
    screen = ReaderScreen(services, link.book)
    screen.reader.open(link)
    return screen
