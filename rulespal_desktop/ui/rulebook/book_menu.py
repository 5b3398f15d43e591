"""What can be done to an imported book: rename it, correct its language, pair, attach or remove it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QInputDialog, QLineEdit, QMenu, QWidget

from rulespal_desktop.i18n import LANGUAGE_WORDS, LANGUAGES, Language, translate
from rulespal_desktop.storage.books.library import TITLE_LENGTH, Entry
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.widgets import plain_caption
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink

_EDITIONS = {
    "de": translate("BookMenu", "its German edition", "Pair with …"),
    "en": translate("BookMenu", "its English edition", "Pair with …"),
}


class BookMenu(QMenu):
    """Its dialogs outlive it, so they hold on to the library and the book rather than to the menu."""

    def __init__(self, services: Services, entry: Entry, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._rulebooks = rulebooks = services.rulebooks
        self._entry = entry
        self._title = entry.title(current_language())
        self._owner = parent
        shown = self.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, parent.width())
        self.addAction(plain_caption(shown)).setEnabled(False)
        self.addSeparator()
        self._offer(
            "ask", self.tr("Ask a question"), lambda: services.navigator.read(RuleLink(entry.id, tab="chat"))
        )
        self._offer("rename", self.tr("Rename…"), self._rename)
        if len(entry.languages) > 1:
            self._offer("unpair", self.tr("Separate the two editions"), lambda: rulebooks.unpair(entry.id))
        else:
            for language in LANGUAGES:
                if language not in entry.languages:
                    self._offer_language(language)
        self._offer_attaching()
        self.addSeparator()
        self._offer("remove", self.tr("Remove…"), self._remove)

    def _offer(self, name: str, text: str, command: Callable[[], object], *, possible: bool = True) -> None:
        action = self.addAction(text)
        action.setObjectName(name)
        action.setEnabled(possible)
        action.triggered.connect(lambda: command())

    def _offer_language(self, language: Language) -> None:
        rulebooks, book_id, name = self._rulebooks, self._entry.id, say(LANGUAGE_WORDS[language])
        partners = [other for other in rulebooks.model.rows if other.languages == (language,)]
        pair = self.tr("Pair with {edition}…").format(edition=say(_EDITIONS[language]))
        self._offer("pair", pair, lambda: self._pair(partners), possible=bool(partners))
        correct = self.tr("This book is in {language}").format(language=name)
        self._offer("language", correct, lambda: rulebooks.set_language(book_id, language))

    def _offer_attaching(self) -> None:
        rulebooks, book_id, notes = self._rulebooks, self._entry.id, self._rulebooks.reading_store.notes
        books = (one for one in rulebooks.library.entries() if not one.is_guide)
        games = [one for one in books if notes.game_of(one.id) == one.id != book_id]
        if game := next((one for one in games if one.id == notes.game_of(book_id)), None):
            detach = self.tr("Detach from “{title}”").format(title=game.title(current_language()))
            self._offer("detach", plain_caption(detach), lambda: rulebooks.attach(book_id, ""))
        else:
            self._offer("attach", self.tr("Attach to a game…"), lambda: self._attach(games))

    def _attach(self, games: list[Entry]) -> None:
        label = self.tr("This FAQ or expansion belongs to:")
        self._choose(
            self.tr("Attach to a game"), label, games, partial(self._rulebooks.attach, self._entry.id)
        )

    def _rename(self) -> None:
        rulebooks, book_id = self._rulebooks, self._entry.id
        dialog = self._dialog(self.tr("Rename"), self.tr("Title of the rulebook:"))
        dialog.setTextValue(self._title)
        for line in dialog.findChildren(QLineEdit):
            line.setMaxLength(TITLE_LENGTH)
        dialog.textValueSelected.connect(lambda title: rulebooks.rename(book_id, title))
        dialog.open()

    def _pair(self, partners: list[Entry]) -> None:
        label = self.tr("The same rulebook in the other language:")
        self._choose(
            self.tr("Pair two editions"), label, partners, partial(self._rulebooks.pair, self._entry.id)
        )

    def _choose(self, heading: str, label: str, books: list[Entry], chosen: Callable[[str], None]) -> None:
        titles = [other.title(current_language()) for other in books]
        choices = {
            title if titles.count(title) == 1 else f"{title} ({other.id})": other.id
            for title, other in zip(titles, books, strict=True)
        }
        dialog = self._dialog(heading, label)
        dialog.setComboBoxItems(list(choices))
        for box in dialog.findChildren(QComboBox):
            box.setAccessibleName(label)
        dialog.setTextValue(next(iter(choices)))
        dialog.textValueSelected.connect(lambda title: chosen(choices[title]))
        dialog.open()

    def _remove(self) -> None:
        rulebooks, book_id = self._rulebooks, self._entry.id
        question = self.tr(
            "Remove “{title}” with its bookmarks, conversation, pins and house rules? "
            "The file that you imported stays where it is."
        )
        confirm(
            self._owner,
            question.format(title=self._title),
            self.tr("Remove"),
            lambda: rulebooks.remove(book_id),
        )

    def _dialog(self, title: str, label: str) -> QInputDialog:
        dialog = QInputDialog(self._owner)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(title)
        dialog.setLabelText(label)
        return dialog
