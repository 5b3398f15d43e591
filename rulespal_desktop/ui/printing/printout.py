"""What can be printed, and the choices that it is printed with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from rulespal_desktop.i18n import Language, Phrase
from rulespal_desktop.ui.printing.canvas import Canvas

# Paints one page in points, from the top left corner of the room inside the margins.
Page = Callable[[QPainter], None]

# A sheet stretches between these sizes, which take in A4 and Letter, and shrinks on smaller paper.
_SMALLEST = QSizeF(520, 716)
_LARGEST = QSizeF(560, 790)


@dataclass(frozen=True)
class Options:
    language: Language
    outline: bool = False
    """Black lines without any shading, to save ink."""
    milestones: frozenset[str] | None = None
    """The rules of the campaign that the team has reached. None prints them all."""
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
    def language(self) -> Language | None:
        """The language to begin with, if not the window's."""
        return None

    @abstractmethod
    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        """Whatever can fail happens here, as a `UserError`, and not while a page is painted."""


class Sheet(Printout):
    """A printout that is one page on any paper."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None: ...

    def pages(self, room: QSizeF, options: Options) -> Sequence[Page]:
        return one_page(self.draw, room, options)


def one_page(draw: Callable[[Canvas, QRectF, Options], None], room: QSizeF, options: Options) -> list[Page]:
    scale = min(1, room.width() / _SMALLEST.width(), room.height() / _SMALLEST.height())
    size = (room / scale).boundedTo(_LARGEST)

    def paint(painter: QPainter) -> None:
        painter.translate((room.width() - size.width() * scale) / 2, 0)
        painter.scale(scale, scale)
        draw(
            Canvas(painter, options.language, options.outline),
            QRectF(0, 0, size.width(), size.height()),
            options,
        )

    return [paint]
