"""A paper theatre: a night sky, rows of trees, a floor, and wings of leaves in front."""

import random
from dataclasses import dataclass

from . import palette as p
from .cutout import Cutout, document
from .shapes import Shape, band, box, dots, joined, leaf, oval, path, polar, polygon, puff, sparkle


@dataclass(frozen=True)
class Mood:
    sky: str
    haze: str
    wood: str


TEAL_NIGHT = Mood("#1f3f66", "#7fd0bd", "#12404c")


def limb(
    x: float, y: float, length: float, turn: float, width: float, bend: float, taper: float = 0.5
) -> Shape:
    """A trunk or bough that narrows and curves."""
    w, tip = width / 2, width * taper / 2
    shape = path(
        f"M{-w} 0Q{bend - tip} {-length / 2} {-tip} {-length}Q0 {-length - tip * 1.5} {tip} {-length}"
        f"Q{bend + tip} {-length / 2} {w} 0Z"
    )
    return shape.turned(turn, 0, 0).moved(x, y)


class Stage:
    """Everything is laid down back to front, and trimmed to the picture."""

    def __init__(
        self, seed: int, mood: Mood, width: int = 600, height: int = 400, corner: int = 16, top: int = 0
    ) -> None:
        self.width, self.height, self.mood = width, height, mood
        self.top = top
        self.chance = random.Random(seed)
        self._frame = box(0, top, width, height - top, corner)
        self._sky = (
            f'<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="{width / 2}" cy="{height * 0.68}" '
            f'r="{max(width, height) * 0.52}"><stop offset="0" stop-color="{mood.haze}"/>'
            f'<stop offset="1" stop-color="{mood.sky}"/></radialGradient>'
        )
        self._elements = [f'<path class="tone" d="{self._frame.data}" fill="url(#sky)"/>']

    def wash(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        if data := (shape & self._frame).data:
            self._elements.append(f'<path class="tone" d="{data}" fill="{colour}" fill-opacity="{opacity}"/>')

    def flat(self, shape: Shape, colour: str, rim: float = 2) -> None:
        """A sheet of scenery, its upper edge caught by the light."""
        self.wash(shape.moved(rim * 0.6, -rim), p.mix(colour, self.mood.haze, 0.5))
        self.wash(shape, colour)

    def depth(self, distance: float) -> str:
        return p.mix(self.mood.wood, self.mood.haze, distance)

    def glow(self, x: float, y: float, r: float, colour: str = p.LEMON, strength: float = 0.7) -> None:
        """Discs of tissue paper, one on another: Qt's PDFs lose a gradient's transparency."""
        rings = max(4, round(r / 14))
        for ring in range(rings):
            self.wash(oval(x, y, r * (0.92 - 0.7 * ring / rings)), colour, round(strength / rings * 1.1, 3))

    def sparks(
        self, count: int, area: tuple[float, float, float, float], colour: str = p.LEMON, size: float = 6
    ) -> None:
        left, top, right, bottom = area
        between = self.chance.uniform
        self.wash(
            joined(
                sparkle(between(left, right), between(top, bottom), between(0.4, 1) * size)
                for _ in range(count)
            ),
            colour,
        )

    def stars(self, count: int = 26) -> None:
        self.sparks(count, (20, 10, self.width - 20, self.height * 0.45), p.ICE, 4.5)

    def tree(self, x: float, foot: float, height: float, width: float) -> Shape:
        between = self.chance.uniform
        lean = between(-4, 4)
        parts = [limb(x, foot, height, lean, width, between(-9, 9), 0.42)]
        for side, share in ((1, between(0.42, 0.55)), (-1, between(0.55, 0.7)), (1, between(0.74, 0.85))):
            fork = polar(x, foot, height * share, lean)
            turn, length = side * between(30, 52), height * between(0.2, 0.32)
            parts.append(limb(*fork, length, turn, width * 0.36, side * 9, 0.25))
            tip = polar(*fork, length - 2, turn)
            parts += [leaf(*tip, 22, 11, turn + fan) for fan in (-62, -8, 52)]
        return joined(parts)

    def trees(self, xs: tuple[float, ...], distance: float, width: float) -> None:
        row = joined(self.tree(x, self.height * 0.85, self.height * 0.9, width) for x in xs)
        self.flat(row, self.depth(distance), 1.4)

    def hill(self, y: float, distance: float) -> None:
        w, rise = self.width, self.chance.uniform(-22, 22)
        self.flat(
            path(
                f"M-9 {y}C{w * 0.3} {y - 22 + rise} {w * 0.6} {y - rise} {w + 9} {y - 6}"
                f"V{self.height + 9}H-9Z"
            ),
            self.depth(distance),
        )

    def clearing(self) -> None:
        """The usual backdrop: open in the middle, so that the sky shows."""
        w, h = self.width, self.height
        self.stars()
        self.flat(
            joined(
                puff(x, h * 0.68, 62, self.chance.uniform(30, 62), 12, 0.16) for x in range(0, w + 60, 95)
            ),
            self.depth(0.6),
            1.2,
        )
        self.trees((w * 0.14, w * 0.25, w * 0.87), 0.4, 22)
        self.hill(h * 0.7, 0.36)
        self.trees((w * 0.08, w * 0.94), 0.16, 34)
        self.hill(h * 0.79, 0.22)

    def trail(self, data: str, width: float, colour: str, opacity: float = 1) -> None:
        self.wash(band(data, width), colour, opacity)

    def put(
        self, figure: Cutout, x: float, y: float, size: float, turn: float = 0, flip: bool = False
    ) -> None:
        self._elements.append(figure.puppet(x, y, size, turn, flip, edged=False))

    def glue(self, drawing: str, x: float, y: float, scale: float) -> None:
        self._elements.append(f'<g transform="translate({x:.0f} {y:.0f}) scale({scale})">{drawing}</g>')

    def stand(
        self, figure: Cutout, x: float, foot: float, size: float, turn: float = 0, flip: bool = False
    ) -> None:
        self.wash(oval(x, foot - 1, size * 0.34, size * 0.055), p.INK, 0.35)
        self.put(figure, x, foot - figure.height_at(size) / 2, size, turn, flip)

    def trunk(self, x: float, width: float, colour: str | None = None) -> None:
        colour = colour or self.depth(0.04)
        foot = self.height * 0.9
        roots = polygon(x - width * 0.8, foot, x, foot - width, x + width * 0.8, foot)
        self.flat(limb(x, foot, foot + 20, 0, width, self.chance.uniform(-8, 8), 0.72) | roots, colour, 3)
        grain = joined(
            leaf(x + self.chance.uniform(-0.22, 0.22) * width, y, 44, 3.5)
            for y in range(70, int(foot) - 20, 42)
        )
        self.wash(grain, p.INK, 0.4)

    def fireflies(self, count: int = 9) -> None:
        between = self.chance.uniform
        spots = [(between(30, self.width - 30), between(50, self.height * 0.6)) for _ in range(count)]
        self.wash(dots(*((x, y, 6.5) for x, y in spots)), p.LEMON, 0.2)
        self.wash(dots(*((x, y, 2.2) for x, y in spots)), p.LEMON)

    def wings(self) -> None:
        """The dark leaves that frame every picture."""
        between, w, h = self.chance.uniform, self.width, self.height

        def reach(x: float) -> float:
            return abs(2 * x / w - 1) ** 3

        for step, scale, shade in ((23, 1.0, 0.3), (29, 0.68, 0.62)):
            above = (
                leaf(x, -8, (26 + 66 * reach(x)) * between(0.8, 1.15) * scale, 21, 180 + between(-28, 28))
                for x in range(0, w + step, step)
            )
            below = (
                leaf(x, h + 8, (26 + 70 * reach(x)) * between(0.75, 1.15) * scale, 17, between(-30, 30))
                for x in range(0, w + step, step)
            )
            self.flat(joined([*above, *below]), p.mix(self.mood.wood, "#0a0c22", shade), 1.6)

    def svg(self) -> str:
        content = "\n".join(["<defs>", self._sky, "</defs>", *self._elements])
        return document(
            self.width, self.height - self.top, f'<g transform="translate(0 {-self.top})">{content}</g>'
        )
