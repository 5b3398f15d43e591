"""What the steps of reading a PDF hand to each other: words, lines and pages.

Lengths are in points. x runs along the text and y down from it, however the text is turned on the page.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from rulespal_desktop.rulebook.placement import Box

_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # Cosine and sine of each quarter turn, clockwise.
_ASCENT, _DESCENT = 0.85, 0.25


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(0, self.width) * max(0, self.height)

    def common(self, other: "Rect") -> "Rect":
        """Its width or height is negative by as much as the two lie apart."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Rect(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def holds(self, other: "Rect") -> bool:
        """Whether the other's middle lies in this one."""
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def turned(self, turns: int) -> "Rect":
        """From the page to the axes of text that is turned so; a negative number goes back."""
        if not turns:
            return self
        cos, sin = _TURNS[turns % 4]
        x0, x1 = self.left * cos + self.top * sin, self.right * cos + self.bottom * sin
        y0, y1 = self.top * cos - self.left * sin, self.bottom * cos - self.right * sin
        return Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    font: str = ""
    colour: int = 0
    underlined: bool = False
    heading_level: int = 0  # By the file's tags.


class Word(Struct, gc=False, array_like=True):
    """Letters in one style with no space between them."""

    text: str
    left: float
    right: float
    baseline: float
    style: Style
    spaced: bool = True  # From the word before.
    turns: int = 0
    icon: Rect | None = None

    @property
    def rect(self) -> Rect:
        size = self.style.size
        return self.icon or Rect(
            self.left, self.baseline - _ASCENT * size, self.right, self.baseline + _DESCENT * size
        )

    @property
    def on_page(self) -> Rect:
        return self.rect.turned(-self.turns) if self.turns else self.rect


@dataclass(eq=False)
class Page:
    number: int
    width: float
    height: float
    words: list[Word] = field(default_factory=list)  # In the author's order.
    figures: list[Rect] = field(default_factory=list)
    recognised: bool = False
    has_art_on_top: bool = False
    body: Style = field(default=Style(10))  # What its running text is set in.

    def box(self, rect: Rect) -> Box:
        left, top, right, bottom = rect
        shares = left / self.width, top / self.height, right / self.width, bottom / self.height
        return Box(self.number, *[0 if x < 0 else 1 if x > 1 else round(x, 4) for x in shares])


class Line:
    """Words on one baseline, with no gap as wide as that between columns."""

    __slots__ = ("baseline", "column", "page", "position", "style", "text", "words")

    def __init__(self, words: list[Word], page: Page, position: int) -> None:
        self.words = words
        self.page = page
        self.position = position  # Of its first word, in the author's order.
        self.text = spelled(words)
        self.style = main_style(words)
        self.baseline = next(word.baseline for word in words if word.style == self.style)
        self.column = self.rect  # Of the block that it stands in, once that is known.

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def rect(self) -> Rect:
        top, bottom = self.baseline - _ASCENT * self.size, self.baseline + _DESCENT * self.size
        return Rect(self.left, top, self.right, bottom)

    def part(self, words: list[Word]) -> "Line":
        line = Line(words, self.page, self.position)
        line.column = self.column
        return line

    def step_to(self, below: "Line") -> float | None:
        """How far the other line stands under this one; None if it is elsewhere."""
        under = below.page is self.page and below.left < self.right and self.left < below.right
        return below.baseline - self.baseline if under and below.baseline > self.baseline else None


@dataclass(eq=False)
class Grid:
    """A table. A cell is its lines, so an empty one has none."""

    rows: list[list[list[Line]]]

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for cell in row for line in cell]


def spelled(words: Iterable[Word]) -> str:
    return "".join(" " * word.spaced + word.text for word in words).lstrip()


def main_style(words: Iterable[Word]) -> Style:
    styles: dict[Style, int] = {}
    for word in words:
        styles[word.style] = styles.get(word.style, 0) + len(word.text)
    return max(styles, key=styles.__getitem__, default=Style(10))


def letter_count(words: Iterable[Word]) -> int:
    return sum(map(str.isalpha, "".join([word.text for word in words])))
