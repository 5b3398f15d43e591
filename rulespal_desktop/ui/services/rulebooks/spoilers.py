"""Which sections stay folded: those that the campaign has not reached and the reader has not asked for."""

from pkgutil import resolve_name

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.games import GAMES
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.rulebooks.reading import ReadingStore


class Spoilers(QObject):
    changed = Signal()

    def __init__(self, profiles: Profiles, store: ReadingStore, parent: QObject) -> None:
        super().__init__(parent)
        self._profiles = profiles
        self._store = store
        self._shown: set[tuple[str, str]] = set()
        profiles.leaving.connect(self._shown.clear)

    def folded(self, book: Book) -> frozenset[str]:
        if not book.spoilers:
            return frozenset()
        shown = (milestone for book_id, milestone in self._shown if book_id == book.id)
        return book.folded((*self._reached(book), *shown, *self._store.book(book.id).unfolded))

    def show_for_now(self, book: Book, section_id: str) -> None:
        """A game or a command points at the section. It is folded again at the next launch."""
        if section_id in self.folded(book):
            self._shown.add((book.id, book.spoilers[section_id]))
            self.changed.emit()

    def unfold(self, book: Book, section_id: str = "") -> None:
        """A section along with those of the same rule, or else all of them."""
        wanted = [book.spoilers[section_id]] if section_id else book.spoilers.values()
        unfolded = sorted({*self._store.book(book.id).unfolded, *wanted})
        self._store.update_book(book.id, unfolded=tuple(unfolded))
        self.changed.emit()

    def can_fold_again(self, book: Book) -> bool:
        return bool(self._store.book(book.id).unfolded) or any(key == book.id for key, _ in self._shown)

    def fold_again(self, book: Book) -> None:
        self._shown -= {shown for shown in self._shown if shown[0] == book.id}
        self._store.update_book(book.id, unfolded=())
        self.changed.emit()

    def _reached(self, book: Book) -> frozenset[str]:
        for game in GAMES:
            if game.id == book.id and game.milestones:
                return frozenset(
                    resolve_name(game.milestones)(self._profiles.record(resolve_name(game.record)))
                )
        return frozenset()
