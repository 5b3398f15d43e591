"""The book's pages, as a model. Chapters not yet reached are there, but shut."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

from PySide6.QtCore import QCoreApplication, QModelIndex, Qt

from rulespal_desktop.schattenwald.campaign.pack import Pack
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import Index, RowsModel
from rulespal_desktop.ui.kit.trail.places import MapPlace
from rulespal_desktop.ui.schattenwald import pictures

_PLACES_IN_A_ROW = 6


class Kind(Enum):
    CONTENTS = auto()
    CHAPTER = auto()
    ENDING = auto()
    DIPLOMA = auto()
    BONUS = auto()
    FREE_PLAY = auto()
    ENDLESS = auto()
    DAILY = auto()


@dataclass(frozen=True)
class Page:
    kind: Kind
    chapter: int = 0


@dataclass(frozen=True)
class Entry:
    page: Page
    shut: bool = False
    won: bool = False
    bookmarked: bool = False


CONTENTS, BONUS, FREE_PLAY = Page(Kind.CONTENTS), Page(Kind.BONUS), Page(Kind.FREE_PLAY)
ENDLESS, DAILY = Page(Kind.ENDLESS), Page(Kind.DAILY)


def bookmarked_page(pack: Pack, progress: Progress) -> Page:
    """Where the story goes on."""
    if progress.ending and progress.ending.chapter <= len(pack.chapters):
        return Page(Kind.ENDING, progress.ending.chapter)
    return CONTENTS if progress.is_complete(pack) else Page(Kind.CHAPTER, progress.current(pack).number)


def story_page(pack: Pack, progress: Progress) -> Page:
    """As `bookmarked_page`, but the last chapter once the story is told."""
    page = bookmarked_page(pack, progress)
    return Page(Kind.CHAPTER, progress.current(pack).number) if page == CONTENTS else page


def page_after_ending(pack: Pack, progress: Progress) -> Page:
    ending = progress.ending
    if ending and ending.chapter <= len(pack.chapters):
        if ending.first_win and pack.ends_rank(pack.chapter(ending.chapter)):
            return Page(Kind.DIPLOMA, ending.chapter)
        if not ending.won:
            return Page(Kind.CHAPTER, ending.chapter)
    return bookmarked_page(pack, progress.page_turned())


class PagesModel(RowsModel[Entry]):
    pack: Pack

    def show_progress(self, pack: Pack, progress: Progress, *, forest_is_open: bool = False) -> None:
        self.pack = pack
        self.set_rows(list(_entries(pack, progress, forest_is_open)))

    def index_of(self, page: Page) -> QModelIndex:
        found = (row for row, entry in enumerate(self.rows) if entry.page == page)
        return self.index(next(found, -1))

    def neighbour(self, page: Page, step: int) -> Page | None:
        """The nearest page in that direction that is not shut."""
        pages = [entry.page for entry in self.rows if not entry.shut]
        position = pages.index(page) + step if page in pages else -1
        return pages[position] if 0 <= position < len(pages) else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        shut = index.isValid() and self.rows[index.row()].shut
        return Qt.ItemFlag.NoItemFlags if shut else super().flags(index)

    def row_data(self, row: Entry, role: int) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._title(row)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(filter(None, (self.heading(row.page), self._title(row), self._standing(row))))
        return None

    def heading(self, page: Page) -> str:
        known = 1 <= page.chapter <= len(self.pack.chapters)
        return say(self.pack.heading(self.pack.chapter(page.chapter))) if known else ""

    def _title(self, entry: Entry) -> str:
        if entry.shut or entry.page.chapter > len(self.pack.chapters):
            return QCoreApplication.translate("Book", "Still shut")
        if entry.page.kind is Kind.CHAPTER:
            return say(self.pack.chapter(entry.page.chapter).words.title)
        return {
            Kind.CONTENTS: QCoreApplication.translate("Book", "Contents"),
            Kind.ENDING: QCoreApplication.translate("Book", "How it ended"),
            Kind.DIPLOMA: QCoreApplication.translate("Book", "Diploma"),
            Kind.BONUS: QCoreApplication.translate("Book", "Bonus page"),
            Kind.FREE_PLAY: QCoreApplication.translate("Book", "Free play"),
            Kind.ENDLESS: QCoreApplication.translate("Book", "Endless forest"),
            Kind.DAILY: QCoreApplication.translate("Book", "Forest of the day"),
        }[entry.page.kind]

    def _standing(self, entry: Entry) -> str:
        if entry.won:
            return QCoreApplication.translate("Book", "Chapter completed")
        return QCoreApplication.translate("Book", "Chapter not completed") if entry.bookmarked else ""


def _entries(pack: Pack, progress: Progress, forest_is_open: bool) -> Iterator[Entry]:
    yield Entry(CONTENTS)
    for chapter in pack.chapters:
        won = progress.has_won(chapter)
        bookmarked = progress.bookmark is not None and progress.bookmark.chapter == chapter.number
        yield Entry(Page(Kind.CHAPTER, chapter.number), not progress.may_read(chapter), won, bookmarked)
        if won or bookmarked:
            yield Entry(Page(Kind.ENDING, chapter.number))
        if won and pack.ends_rank(chapter):
            yield Entry(Page(Kind.DIPLOMA, chapter.number))
    yield Entry(BONUS)
    yield Entry(FREE_PLAY)
    yield Entry(ENDLESS)
    yield Entry(DAILY, shut=not forest_is_open)


def rows_on_map(pack: Pack) -> int:
    return ceil(len(pack.chapters) / _PLACES_IN_A_ROW)


def map_places(pack: Pack, progress: Progress) -> list[MapPlace]:
    """A chapter that is not reached gives away neither its name nor its picture."""
    shut = QCoreApplication.translate("Book", "Still shut")
    return [
        MapPlace(say(each.words.title), position, pictures.emblem(each.setting), len(progress.stars(each)))
        if progress.may_read(each)
        else MapPlace(shut, position, pictures.piece("tile"), locked=True)
        for each, position in zip(pack.chapters, _positions(pack), strict=False)
    ]


def _positions(pack: Pack) -> Iterator[tuple[float, float]]:
    """The map's own places. A campaign with more chapters than that snakes up it in even rows."""
    if len(pack.chapters) <= len(Setting):
        yield from (setting.style.on_map for setting in Setting)
        return
    for place in range(len(pack.chapters)):
        row, step = divmod(place, _PLACES_IN_A_ROW)
        across = (step + 0.5) / _PLACES_IN_A_ROW
        yield 1 - across if row % 2 else across, 1 - (row + 0.5) / rows_on_map(pack)
