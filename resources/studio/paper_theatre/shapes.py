"""Outlines that can be joined, cut and moved. QtSvg cannot clip, so all cutting is done here."""

import math
from collections.abc import Iterable
from functools import reduce

import pathops
from fontTools.svgLib.path import parse_path


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


class Shape:
    """A closed outline: `|` joins, `&` keeps the overlap, `-` cuts away."""

    def __init__(self, outline: pathops.Path) -> None:
        self._outline = outline

    def __or__(self, other: "Shape") -> "Shape":
        return self._combined(other, pathops.PathOp.UNION)

    def __and__(self, other: "Shape") -> "Shape":
        return self._combined(other, pathops.PathOp.INTERSECTION)

    def __sub__(self, other: "Shape") -> "Shape":
        return self._combined(other, pathops.PathOp.DIFFERENCE)

    def _combined(self, other: "Shape", operation: pathops.PathOp) -> "Shape":
        try:
            return Shape(pathops.op(self._outline, other._outline, operation))
        except pathops.PathOpsError:
            # Skia gives up on some curves that touch exactly; an invisible nudge parts them.
            return Shape(pathops.op(self._outline, other.moved(0.03, 0.02)._outline, operation))

    def _mapped(self, *matrix: float) -> "Shape":
        return Shape(self._outline.transform(*matrix))

    def moved(self, dx: float, dy: float) -> "Shape":
        return self._mapped(1, 0, 0, 1, dx, dy)

    def scaled(self, factor: float, x: float = 50, y: float = 50) -> "Shape":
        return self.moved(-x, -y)._mapped(factor, 0, 0, factor, x, y)

    def turned(self, degrees: float, x: float = 50, y: float = 50) -> "Shape":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self.moved(-x, -y)._mapped(cos, sin, -sin, cos, x, y)

    def mirrored(self, x: float = 50) -> "Shape":
        return self._mapped(-1, 0, 0, 1, 2 * x, 0)

    def paired(self, x: float = 50) -> "Shape":
        """This and its mirror image."""
        return self | self.mirrored(x)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        left, top, right, bottom = self._outline.bounds
        return left, top, right, bottom

    @property
    def centre(self) -> tuple[float, float]:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @property
    def data(self) -> str:
        """The outline as an SVG path's `d`, in relative steps, which are shorter."""
        letters = {"MOVE": "M", "LINE": "l", "QUAD": "q", "CUBIC": "c", "CLOSE": "z"}
        parts, pen = [], (0.0, 0.0)
        for verb, points in self._outline:
            letter, ends = letters[verb.name], [(round(x, 1), round(y, 1)) for x, y in points]
            x0, y0 = (0, 0) if letter == "M" else pen
            parts.append(letter + " ".join(f"{number(x - x0)} {number(y - y0)}" for x, y in ends))
            pen = ends[-1] if ends else pen
        return "".join(parts).replace(" -", "-")


def _parsed(data: str) -> pathops.Path:
    outline = pathops.Path()
    parse_path(data, outline.getPen())
    return outline


def path(data: str) -> Shape:
    return Shape(_parsed(data))


def band(data: str, width: float) -> Shape:
    """A thick line with round ends, as an outline."""
    # Skia strokes to a fixed tolerance, which is too coarse at the size of the drawings.
    outline = _parsed(data).transform(8, 0, 0, 8, 0, 0)
    outline.stroke(width * 8, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    outline.convertConicsToQuads()
    outline.simplify()
    return Shape(outline).scaled(1 / 8, 0, 0)


def joined(shapes: Iterable[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def polygon(*values: float) -> Shape:
    return path("M" + " ".join(f"{value:.3f}" for value in values) + "Z")


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Shape:
    ry = ry or rx
    return path(f"M{x - rx} {y}a{rx} {ry} 0 0 1 {2 * rx} 0a{rx} {ry} 0 0 1 {-2 * rx} 0Z").turned(turn, x, y)


def dots(*spots: tuple[float, float, float]) -> Shape:
    return joined(oval(*spot) for spot in spots)


def box(x: float, y: float, width: float, height: float, r: float = 0) -> Shape:
    if not r:
        return polygon(x, y, x + width, y, x + width, y + height, x, y + height)
    w, h = width - 2 * r, height - 2 * r
    return path(
        f"M{x + r} {y}h{w}q{r} 0 {r} {r}v{h}q0 {r} {-r} {r}h{-w}q{-r} 0 {-r} {-r}v{-h}q0 {-r} {r} {-r}Z"
    )


def polar(x: float, y: float, r: float, degrees: float) -> tuple[float, float]:
    """The point at a clock angle: 0 is up, 90 is right."""
    return x + r * math.sin(math.radians(degrees)), y - r * math.cos(math.radians(degrees))


def star(x: float, y: float, r: float, points: int = 5, waist: float = 0.5, turn: float = 0) -> Shape:
    corners = (polar(x, y, r * waist if i % 2 else r, turn + 180 * i / points) for i in range(2 * points))
    return polygon(*(value for corner in corners for value in corner))


def sparkle(x: float, y: float, r: float) -> Shape:
    return (
        path("M0-10Q1.8-1.8 10 0Q1.8 1.8 0 10Q-1.8 1.8-10 0Q-1.8-1.8 0-10Z").scaled(r / 10, 0, 0).moved(x, y)
    )


def leaf(x: float, y: float, length: float, width: float, turn: float = 0) -> Shape:
    """A pointed leaf growing from a point towards a clock angle."""
    w, n = width * 0.7, length
    blade = path(f"M0 0C{w} {-n * 0.25} {w} {-n * 0.65} 0 {-n}C{-w} {-n * 0.65} {-w} {-n * 0.25} 0 0Z")
    return blade.turned(turn, 0, 0).moved(x, y)


def puff(x: float, y: float, rx: float, ry: float, bumps: int, depth: float = 0.22) -> Shape:
    """An oval with a scalloped edge: moss, clouds, curls, treetops."""

    def at(step: float, reach: float) -> str:
        dx, dy = polar(0, 0, reach, 360 * step / bumps)
        return f"{x + dx * rx:.2f} {y + dy * ry:.2f} "

    curves = (
        f"C{at(i + 0.1, 1 + depth)}{at(i + 0.9, 1 + depth)}{at((i + 1) % bumps, 1)}" for i in range(bumps)
    )
    return path(f"M{at(0, 1)}{''.join(curves)}Z")


def crescent(x: float, y: float, r: float) -> Shape:
    return oval(x, y, r) - oval(x + r * 0.48, y - r * 0.25, r * 0.8)


def fir(x: float, y: float, height: float) -> Shape:
    half = polygon(0, -100, 20, -68, 11, -68, 30, -40, 18, -40, 38, -12, 6, -12, 6, 0, 0, 0)
    return half.paired(0).scaled(height / 100, 0, 0).moved(x, y)
