"""The chat with all books, as a page of the window."""

from rulespal_desktop.storage.books.library import WHOLE_LIBRARY
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.rulebook.chat.tab import ChatTab
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.rulebooks.searcher import Mark
from rulespal_desktop.ui.services.screen import Screen


class ShelfScreen(Screen):
    def __init__(self, services: Services, question: str) -> None:
        super().__init__()
        self._navigator = services.navigator
        self.chat = ChatTab(services, WHOLE_LIBRARY)
        self.chat.quotation_chosen.connect(self._open_quotation)
        vbox(self.chat, on=self, margins=0)
        self.setFocusProxy(self.chat.field)
        self.chat.field.setFocus()
        if question.strip():
            self.chat.ask(question.strip())

    def retranslate(self) -> None:
        """The chat sees to its own texts."""

    def guide_section(self) -> str:
        return "asking"

    def title(self) -> str:
        return self.tr("Ask all rulebooks")

    def start_search(self) -> bool:
        self.chat.field.setFocus()
        return True

    def _open_quotation(self, book_id: str, mark: Mark) -> None:
        self._navigator.read(RuleLink(book_id, mark.section, quoted=(mark.language, mark.start, mark.end)))
