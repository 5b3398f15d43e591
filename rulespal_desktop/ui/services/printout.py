"""What can be printed, and the choices that it is printed with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from rulespal_desktop.i18n import Language, Phrase

# Paints one page in points, from the top left corner of the room inside the margins.
Page = Callable[[QPainter], None]


@dataclass(frozen=True)
class Options:
    language: Language
    outline: bool = False
    """Black lines without any shading, to save ink."""
    milestones: frozenset[str] | None = None
    """The rules of the campaign that the team has reached. None prints them all."""
    notes: bool = True
    """Whether a bundled rulebook keeps our own notes."""
    as_text: bool = False
    """An imported book's text, rather than its original pages. `outline` implies it."""
    day: date = field(default_factory=date.today)


class Printout(ABC):
    @property
    @abstractmethod
    def title(self) -> Phrase: ...

    @property
    @abstractmethod
    def icon(self) -> str: ...

    @property
    def has_spoilers(self) -> bool:
        """Whether `Options.milestones` makes a difference."""
        return False

    @property
    def has_notes(self) -> bool:
        return False

    @property
    def has_original(self) -> bool:
        return False

    @property
    def language(self) -> Language | None:
        """The language to begin with, if not the window's."""
        return None

    @abstractmethod
    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        """Whatever can fail happens here, as a `UserError`, and not while a page is painted."""

    def lay_out(self, room: QSizeF, options: Options) -> Generator[float, None, Sequence[Page]]:
        """`pages` in short steps, with the share that is done after each."""
        yield from ()
        return self.pages(room, options)
