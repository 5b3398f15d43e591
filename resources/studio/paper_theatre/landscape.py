"""A stage in a setting's colours, and the scenery that several settings share.

A picture shows 600 by 400. A card is taller, and shows 50 more of the sky.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.schattenwald.setting import Setting

from . import palette as p
from .shapes import Shape, band, box, dots, fir, joined, leaf, oval, path, polar, polygon, puff, sparkle
from .stage import Mood, Stage, limb
from .weather import WEATHER

LAMP = "#ffdf7e"
LAST_STEP = 12
FESTIVE = (p.GOLD, p.PINK, p.MINT, p.ORANGE, p.SKY)

Point = tuple[float, float]


def arch(x: float, foot: float, width: float, height: float) -> Shape:
    r = width / 2
    return path(f"M{x - r} {foot}v{r - height}a{r} {r} 0 0 1 {width} 0V{foot}Z")


def swag(start: Point, end: Point, sag: float, count: int = LAST_STEP) -> list[Point]:
    """Points along a hanging line."""
    shares = ((index + 0.5) / count for index in range(count))
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + 4 * sag * t * (1 - t))
        for t in shares
    ]


class Landscape(Stage):
    def __init__(self, setting: Setting, *, card: bool = False) -> None:
        self.style = style = setting.style
        self.is_card = card
        mood = Mood(style.sky, style.haze, style.ground)
        super().__init__(list(Setting).index(setting), mood, corner=0 if card else 16, top=-50 if card else 0)
        self.miniature = ""

    def far(self, colour: str, distance: float) -> str:
        return p.mix(colour, p.mix(self.style.haze, self.style.sky, 0.22), distance)

    @contextmanager
    def landmark(self) -> Iterator[None]:
        """What is drawn meanwhile also stands for the place on the map. Its foot is at (300, 300)."""
        start = len(self._elements)
        yield
        self.miniature = "".join(self._elements[start:])
        self._elements[start:] = [f'<g id="landmark">{self.miniature}</g>']

    @contextmanager
    def steps(self, first: int, last: int = LAST_STEP) -> Iterator[None]:
        """What is drawn meanwhile shows only while the team is this far with the chapter's goal."""
        hidden = ' display="none"' if first else ""
        self._elements.append(f'<g data-steps="{first} {last}"{hidden}>')
        yield
        self._elements.append("</g>")

    @contextmanager
    def helped(self, animal: Animal, *, yet: bool = True) -> Iterator[None]:
        """What is drawn meanwhile shows only once this animal's task is done, or only until then."""
        self._elements.append(
            f'<g data-helped="{animal}" display="none">' if yet else f'<g data-waiting="{animal}">'
        )
        yield
        self._elements.append("</g>")

    def one_by_one(self, points: Sequence[Point], draw: Callable[[float, float], None]) -> None:
        for step, point in enumerate(points, 1):
            with self.steps(step):
                draw(*point)

    def scattered(self, count: int, top: float, bottom: float) -> list[Point]:
        """Evenly across, so that nothing clumps."""
        between = self.chance.uniform
        return [((n + between(0.1, 0.9)) * self.width / count, between(top, bottom)) for n in range(count)]

    def night_sky(self, count: int = 30) -> None:
        stars = (sparkle(x, y, self.chance.uniform(1.6, 4.4)) for x, y in self.scattered(count, -44, 170))
        self.wash(joined(stars), self.style.light, 0.85)

    def dull_moon(self, x: float, y: float, r: float = 30) -> None:
        self.glow(x, y, r * 2.1, self.style.light, 0.3)
        self.wash(oval(x, y, r), "#e4e2d4")
        smudges = puff(x - r * 0.5, y - r * 0.4, r * 0.5, r * 0.3, 7) | puff(
            x + r * 0.4, y + r * 0.5, r * 0.55, r * 0.3, 8
        )
        self.wash((smudges | oval(x + r * 0.45, y - r * 0.35, r * 0.14)) & oval(x, y, r), "#aeb0b8")

    def cloud(self, x: float, y: float, width: float, colour: str, opacity: float = 0.5) -> None:
        self.wash(
            puff(x, y, width / 2, width / 7, 11, 0.3) & box(x - width, y - width, 2 * width, width + 4),
            colour,
            opacity,
        )

    def beams(self, x: float, y: float, turns: Iterable[float], opacity: float = 0.12) -> None:
        rays = (polygon(x, y, *polar(x, y, 700, turn - 3.5), *polar(x, y, 700, turn + 3.5)) for turn in turns)
        self.wash(joined(rays), self.style.light, opacity)

    def land(self, brow: str, colour: str) -> None:
        """`brow` runs from the left edge to the right."""
        self.flat(path(f"{brow}V410H-9Z"), colour)

    def thicket(self, y: float, distance: float, colour: str | None = None) -> None:
        bushes = (puff(x, y, 58, self.chance.uniform(26, 58), 12, 0.17) for x in range(0, 660, 86))
        self.flat(joined(bushes) | box(-9, y, 620, 90), self.far(colour or self.style.leaf, distance), 1.4)

    def firs(self, foot: float, height: float, distance: float, xs: Sequence[float]) -> None:
        row = joined(fir(x, foot, height * self.chance.uniform(0.72, 1.1)) for x in xs)
        undergrowth = joined(oval(x, foot, height * 0.3, height * 0.17) for x in xs)
        self.flat(row | undergrowth, self.far(self.style.leaf, distance), 1.4)

    def crown(self, x: float, y: float, rx: float, ry: float, colour: str) -> None:
        """Foliage in three layers, lighter towards the top, with a few single leaves."""
        between, light = self.chance.uniform, self.style.light
        self.wash(puff(x, y, rx, ry, int(rx / 6) + 7, 0.16), p.mix(colour, p.INK, 0.22))
        self.wash(puff(x + rx * 0.04, y - ry * 0.2, rx * 0.86, ry * 0.76, int(rx / 7) + 6, 0.18), colour)
        self.wash(
            puff(x + rx * 0.16, y - ry * 0.48, rx * 0.54, ry * 0.42, 9, 0.22), p.mix(colour, light, 0.16)
        )
        leaves = (
            leaf(x + between(-0.75, 0.75) * rx, y + between(-0.5, 0.5) * ry, 11, 6, between(120, 240))
            for _ in range(int(rx / 9))
        )
        self.wash(joined(leaves), p.mix(colour, light, 0.3))

    def timber(self, shape: Shape, distance: float = 0.1, colour: str | None = None) -> None:
        """Wood, shaded on the left and grained."""
        colour = self.far(colour or self.style.wood, distance)
        left, top, right, bottom = shape.bounds
        between = self.chance.uniform
        self.flat(shape, colour)
        self.wash(shape - shape.moved(8, -3), p.INK, 0.22)
        grain = (
            leaf(between(left, right), between(top + 30, bottom), between(22, 48), 3)
            for _ in range(int((right - left) * (bottom - top) / 1500) + 1)
        )
        self.wash(joined(grain) & shape, self.style.light, 0.16)

    def bole(self, x: float, foot: float, height: float, width: float) -> Shape:
        """A trunk that spreads into roots."""
        w = width / 2
        return path(
            f"M{x - w * 2} {foot}Q{x - w} {foot - w * 0.3} {x - w} {foot - height * 0.3}"
            f"T{x - w * 0.9} {foot - height}H{x + w * 0.8}Q{x + w * 0.7} {foot - height * 0.6} {x + w} "
            f"{foot - height * 0.3}Q{x + w * 1.1} {foot - w * 0.3} {x + w * 2} {foot}"
            f"Q{x} {foot + 10} {x - w * 2} {foot}Z"
        )

    def round_tree(self, x: float, foot: float, height: float, colour: str, distance: float) -> None:
        stem = limb(x, foot, height * 0.7, 0, height * 0.1, 4) | limb(
            x, foot - height * 0.3, height * 0.34, 34, height * 0.05, 5
        )
        self.wash(stem, self.far(self.style.wood, distance))
        self.crown(x, foot - height * 0.74, height * 0.36, height * 0.27, self.far(colour, distance))

    def fern(self, x: float, y: float, length: float, turn: float, colour: str) -> None:
        parts, spine, bend = [], [f"M{x} {y}"], math.copysign(7, turn)
        for index in range(11):
            x, y = polar(x, y, length / 11, turn + bend * index)
            spine.append(f"L{x:.1f} {y:.1f}")
            size = length * 0.25 * math.sin(math.pi * (index + 2.5) / 14)
            parts += [leaf(x, y, size, length / 13, turn + bend * index + side) for side in (-62, 62)]
        self.wash(joined(parts) | band("".join(spine), length / 60), colour)

    def grass(
        self, top: float, bottom: float, count: int, colour: str, height: float = 16, lean: float = 0
    ) -> None:
        blades = (
            leaf(x, y, height * self.chance.uniform(0.7, 1.2), height / 5, turn + lean)
            for x, y in self.scattered(count, top, bottom)
            for turn in (-28, 0, 26)
        )
        self.wash(joined(blades), colour)

    def stone(self, x: float, foot: float, width: float, height: float, colour: str) -> Shape:
        w = width / 2
        shape = path(
            f"M{x - w} {foot}Q{x - w * 1.1} {foot - height * 0.8} {x - w * 0.4} {foot - height}"
            f"Q{x + w * 0.8} {foot - height * 1.08} {x + w * 0.9} {foot - height * 0.5}L{x + w} {foot}Z"
        )
        self.flat(shape, colour)
        self.wash(shape - shape.moved(w * 0.45, -3), p.INK, 0.18)
        return shape

    def window(self, x: float, y: float, r: float) -> None:
        self.wash(oval(x, y, r * 2.2), LAMP, 0.2)
        self.wash(oval(x, y, r + 2.5), self.style.wood)
        self.wash(oval(x, y, r) - box(x - 1, y - r, 2, 2 * r) - box(x - r, y - 1, 2 * r, 2), LAMP)

    def door(self, x: float, foot: float, height: float, colour: str) -> None:
        width = height * 0.68
        self.wash(arch(x, foot, width + 7, height + 4), p.mix(self.style.wood, p.INK, 0.4))
        self.wash(arch(x, foot, width, height), colour)
        planks = box(x - width / 6, foot - height, 1, height) | box(x + width / 6, foot - height, 1, height)
        self.wash(planks & arch(x, foot, width, height), p.INK, 0.3)
        self.wash(oval(x + width * 0.3, foot - height * 0.42, height / 20), LAMP)

    def lamp(self, x: float, y: float, colour: str = LAMP, r: float = 7) -> None:
        """A paper lantern."""
        self.wash(oval(x, y + r, r * 2.6), colour, 0.14)
        self.wash(oval(x, y + r, r * 1.7), colour, 0.2)
        self.wash(oval(x, y + r, r, r * 1.12), colour)
        self.wash(oval(x, y + r, r * 0.45, r * 0.95), p.CREAM, 0.85)
        self.wash(box(x - r * 0.45, y - 1.5, r * 0.9, 2.5), self.style.wood)

    def twinkle(self, x: float, y: float, colour: str | None = None, r: float = 10) -> None:
        self.wash(oval(x, y, r * 1.3), colour or self.style.light, 0.25)
        self.wash(sparkle(x, y, r), colour or self.style.light)

    def line(self, start: Point, end: Point, sag: float) -> None:
        middle = f"{(start[0] + end[0]) / 2} {(start[1] + end[1]) / 2 + 2 * sag}"
        self.trail(
            f"M{start[0]} {start[1]}Q{middle} {end[0]} {end[1]}",
            1.3,
            p.mix(self.style.wood, self.style.light, 0.3),
        )

    def bunting(self, start: Point, end: Point, sag: float, count: int) -> None:
        self.line(start, end, sag)
        for index, (x, y) in enumerate(swag(start, end, sag, count)):
            self.wash(polygon(x - 8, y, x + 8, y, x, y + 18), self.far(FESTIVE[index % 5], 0.15))

    def blossom(
        self, x: float, y: float, r: float, colour: str, heart: str = p.GOLD, petals: int = 6
    ) -> None:
        self.wash(joined(leaf(x, y, r, r * 4 / petals, 360 * n / petals + x) for n in range(petals)), colour)
        self.wash(oval(x, y, r * 0.32), heart)

    def mist(self, y: float, opacity: float = 0.3) -> None:
        between = self.chance.uniform
        banks = (
            box(x + between(-40, 40) - 110, y + between(-16, 16), between(170, 260), 18, 9)
            for x in range(20, 680, 110)
        )
        self.wash(joined(banks), self.style.light, opacity)

    def weather(self, count: int = 16) -> None:
        shape, colours = WEATHER[self.style.weather]
        between = self.chance.uniform
        for colour in colours:
            flakes = (
                shape.moved(-50, -50)
                .turned(between(-14, 14), 0, 0)
                .scaled(between(0.1, 0.22), 0, 0)
                .moved(x, y)
                for x, y in self.scattered(count // len(colours), self.top, 330)
            )
            self.wash(joined(flakes), colour, 0.75)

    def verge(self) -> None:
        """Leaves along the bottom of a picture, for the figures to stand behind."""
        between = self.chance.uniform
        leaves = (
            leaf(x, 408, (20 + 56 * abs(x / 300 - 1) ** 3) * between(0.75, 1.15), 16, between(-30, 30))
            for x in range(0, 620, 19)
        )
        self.wash(joined(leaves), p.mix(self.style.leaf, "#0a0c22", 0.55))

    def glints(self, count: int, top: float, bottom: float, opacity: float = 0.5) -> None:
        self.wash(
            dots(*((x, y, self.chance.uniform(1, 2.4)) for x, y in self.scattered(count, top, bottom))),
            self.style.light,
            opacity,
        )
