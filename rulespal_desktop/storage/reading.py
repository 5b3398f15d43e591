"""Where the reader was in each book, its bookmarks, and how the pages are shown."""

from pathlib import Path
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.document import MEBIBYTE, Format, UnreadableError
from rulespal_desktop.storage.folders import Folders

ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5)

Content = TypeVar("Content")


class Place(Struct, frozen=True):
    """So far into a section, whatever the language, zoom or window. Without a section: the title."""

    section: str = ""
    share: Annotated[float, Meta(ge=0, le=1)] = 0
    page: Annotated[float, Meta(ge=0, le=1e6)] = 0
    """If it was reached on the original pages: the page's number, and after the point how far down."""


class BookReading(Struct, frozen=True):
    place: Place = Place()
    bookmarks: tuple[str, ...] = ()
    unfolded: tuple[str, ...] = ()
    """The milestones whose spoilers the reader asked to see."""
    by_meaning: bool = False
    """Whether the chat uses `Reading.model`, as version 1 let the user choose for each book."""


class Reading(Struct, frozen=True):
    zoom: Annotated[float, Meta(ge=ZOOMS[0], le=ZOOMS[-1])] = 1.0
    side_by_side: bool = False
    as_text: bool = False
    """Whether books that have original pages are shown as text all the same."""
    model: str = ""
    """The name or folder of an embedding model of the user's choice."""
    by_meaning: bool = False
    """Whether all chats use the default models."""
    books: dict[str, BookReading] = {}


READING = Format("rulespal-reading", Reading, 4 * MEBIBYTE)


class KeptFile(Generic[Content]):
    """A file's content, or `default` in its place. A file that cannot be read is never written over."""

    def __init__(self, file_format: Format[Content], path: Path, default: Content) -> None:
        self._format = file_format
        self._writable = True
        self.path = path
        self.content = default
        self.notice: Phrase | None = None
        try:
            self.content = file_format.read(path)
        except UnreadableError as error:
            if not error.missing:
                self.notice = self._rescue(error).format(file=path.name, cause=error.cause)

    def write(self) -> None:
        if self._writable:
            self._format.write(self.path, self.content)

    def _rescue(self, error: UnreadableError) -> Phrase:
        if aside := error.rescue():
            kept = translate("Reading", "{file} could not be read: {cause}. It is kept as {aside}.")
            return kept.format(aside=aside.name)
        self._writable = False
        return translate(
            "Reading", "{file} could not be read: {cause}. It is left as it is, and nothing is added to it."
        )


def open_reading(folders: Folders) -> KeptFile[Reading]:
    return KeptFile(READING, folders.data / "reading.json", Reading())
