"""Where the reader was in each book, its bookmarks, and how the pages are shown."""

from typing import Annotated

from msgspec import Meta, Struct

from rulespal_desktop.storage.document import MEBIBYTE, Format
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.kept_file import KeptFile

ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5)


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


def open_reading(folders: Folders) -> KeptFile[Reading]:
    return KeptFile(READING, folders.data / "reading.json", Reading())
