"""Scissors and paper: outlines, stacked sheets, and their SVG.

A point is a complex number on a 1600 x 1200 page with y downward. An outline is cut as a smooth
curve past its points; a point given twice is a corner.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

WIDTH, HEIGHT = 1600, 1200
UP, DOWN = -1j, 1j
_BATCH_LENGTH = 250

Outline = list[complex]


def turned(degrees: float) -> complex:
    """Multiply by this to turn clockwise."""
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def points(*coordinates: float) -> list[complex]:
    return [complex(x, y) for x, y in zip(coordinates[::2], coordinates[1::2], strict=True)]


def cornered(corners: Iterable[complex]) -> Outline:
    return [point for point in corners for _ in range(2)]


def curve(through: Sequence[complex], step: float = 26) -> list[complex]:
    """Points about `step` apart on a Catmull-Rom spline."""
    padded = [2 * through[0] - through[1], *through, 2 * through[-1] - through[-2]]
    line = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        count = max(1, round(abs(c - b) / step))
        for t in (index / count for index in range(count)):
            bend = t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))
            line.append(b + 0.5 * t * (c - a + bend))
    return [*line, through[-1]]


def along(line: Sequence[complex]) -> list[tuple[float, complex, complex]]:
    """Each point of a line, with its share of the way before it and its heading after it."""
    last = len(line) - 1
    return [
        (index / last, point, unit(line[min(index + 1, last)] - line[max(index - 1, 0)]))
        for index, point in enumerate(line)
    ]


def ribbon(line: Sequence[complex], widths: Sequence[float]) -> Outline:
    """An outline round a line; `widths` are spread evenly along it."""
    left, right = [], []
    for share, point, heading in along(line):
        half = heading * 0.5j * blend(widths, share)
        left.append(point + half)
        right.append(point - half)
    return [left[0], *left, left[-1], right[-1], *reversed(right), right[0]]


def blend(values: Sequence[float], share: float) -> float:
    position = share * (len(values) - 1)
    index = min(int(position), len(values) - 2)
    return values[index] + (values[index + 1] - values[index]) * (position - index)


def oval(centre: complex, width: float, height: float, degrees: float = 0) -> Outline:
    ring = (cmath.rect(0.54, math.tau * index / 8) for index in range(8))
    return [centre + complex(p.real * width, p.imag * height) * turned(degrees) for p in ring]


def path_data(outline: Outline) -> str:
    # Overlapping outlines of one sheet must all wind the same way, or they cut holes in each other.
    if sum((a.conjugate() * b).imag for a, b in pairwise([*outline, outline[0]])) < 0:
        outline = outline[::-1]

    def whole(point: complex) -> complex:
        return complex(round(point.real), round(point.imag))

    def text(*offsets: complex) -> str:
        return " ".join(f"{int(o.real)} {int(o.imag)}" for o in offsets).replace(" -", "-")

    pen = whole((outline[-1] + outline[0]) / 2)
    parts = ["M" + text(pen)]
    for point, following in pairwise([*outline, outline[0]]):
        control, end = whole(point), whole((point + following) / 2)
        if end != pen:
            straight = control in (pen, end)
            parts.append("l" + text(end - pen) if straight else "q" + text(control - pen, end - pen))
        pen = end
    return "".join(parts) + "z"


def path(outlines: Iterable[Outline], attributes: str) -> str:
    """Many short paths in a group: Qt rasterises those several times faster than one long path."""
    batches = [""]
    for data in map(path_data, outlines):
        if batches[-1] and len(batches[-1]) + len(data) > _BATCH_LENGTH:
            batches.append("")
        batches[-1] += data
    return (
        f"<g {attributes}>" + "".join(f'<path d="{data}"/>' for data in batches) + "</g>"
        if batches[0]
        else ""
    )


def svg(parts: Iterable[str], view: str = f"0 0 {WIDTH} {HEIGHT}") -> str:
    head = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return "\n".join([f'{head} viewBox="{view}">', *filter(None, parts), "</svg>\n"])


@dataclass(frozen=True)
class Stock:
    """A kind of paper: its colour, its moonlit cut edge, and the inks of what is drawn on it."""

    colour: str
    rim: str
    light: str
    dark: str


@dataclass
class Sheet:
    stock: Stock
    cuts: list[Outline] = field(default_factory=list)
    lights: list[Outline] = field(default_factory=list)
    darks: list[Outline] = field(default_factory=list)


class Collage:
    """Sheets glued one on another, from the back."""

    def __init__(self) -> None:
        self._sheets: list[Sheet] = []

    def sheet(self, stock: Stock) -> Sheet:
        self._sheets.append(Sheet(stock))
        return self._sheets[-1]

    def extent(self) -> tuple[complex, complex]:
        """The top left and bottom right corners of all that is cut."""
        cut = [point for sheet in self._sheets for outline in sheet.cuts for point in outline]
        xs, ys = [point.real for point in cut], [point.imag for point in cut]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def parts(self) -> list[str]:
        parts = []
        for index, sheet in enumerate(sheet for sheet in self._sheets if sheet.cuts):
            use = f'<use xlink:href="#s{index}"'
            parts += [
                "<defs>" + path(sheet.cuts, f'id="s{index}"') + "</defs>",
                f'{use} fill="#040614" fill-opacity=".34" transform="translate(2 8)"/>',
                # Shrunk a little towards the moon, the same shape peeps out as a rim of light.
                f'{use} fill="{sheet.stock.rim}" transform="matrix(.995 0 0 .997 6 -2)"/>',
                f'{use} fill="{sheet.stock.colour}"/>',
                path(sheet.lights, f'fill="{sheet.stock.light}"'),
                path(sheet.darks, f'fill="{sheet.stock.dark}"'),
            ]
        return parts


def star(centre: complex, radius: float) -> Outline:
    """A four-pointed sparkle."""
    return [
        point
        for quarter in (1, 1j, -1, -1j)
        for point in (*cornered([centre + quarter * radius]), centre + quarter * radius * (0.14 + 0.14j))
    ]
