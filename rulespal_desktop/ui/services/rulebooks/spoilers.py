"""Which sections stay folded: those that the campaign has not reached and the reader has not asked for."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QObject, Signal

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
        record = self._profiles.current.schattenwald
        # Somebody's own pack has chapters of its own, but the rulebook folds by ours.
        bundled = next((c for c in (record.campaign, *record.shelved) if not c.pack), None)
        reached = milestones(bundled.progress.chapters_won + 1 if bundled else 1)
        shown = (milestone for book_id, milestone in self._shown if book_id == book.id)
        return book.folded((*reached, *shown, *self._store.book(book.id).unfolded))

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


@lru_cache(maxsize=4)
def milestones(chapters: int) -> frozenset[str]:
    """What the first so many chapters bring into play, by the names in book.toml."""
    return frozenset(_milestones(chapters))


def _milestones(count: int) -> Iterator[str]:
    if count == 1:
        return  # The first chapter has no later rules, and so the campaign need not be loaded.
    from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
    from rulespal_desktop.schattenwald.campaign.pack import Rank

    first, *later = bundled_pack().chapters[:count]
    for chapter in later:
        lasting = {
            "new-cards": chapter.card_sets != first.card_sets,
            "drops": chapter.drops is not None,
            "spirits": bool(chapter.spirits),
            "amulets": bool(chapter.spirits),
        }
        brought = {
            **lasting,
            "new-rules": any(lasting.values()),
            "sorcerer": chapter.rank is Rank.SORCERER,
            "hourglass": chapter.hourglass_seconds is not None,
            "single-rules": bool(chapter.rules),
        }
        yield from (name for name, is_brought in brought.items() if is_brought)
        yield from (rule.value for rule in chapter.rules)
