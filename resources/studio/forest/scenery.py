"""The wood that is painted on the box's inner walls."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from ..paper_theatre.palette import mix
from . import plants
from .paper import (
    HEIGHT,
    UP,
    WIDTH,
    Outline,
    Sheet,
    Stock,
    cornered,
    oval,
    path,
    points,
    ribbon,
    star,
    turned,
)

MOONLIGHT = "#fffbe2"


@dataclass(frozen=True)
class Night:
    glow: str
    sky: str
    dusk: str
    ground: str
    light: complex


class Landscape:
    """Paper hills and trees, darker the nearer they stand (`near` runs from 0 to 1)."""

    def __init__(self, name: str, night: Night) -> None:
        self.chance, self.night = Random(name), night
        x, y = night.light.real, night.light.imag
        self.parts = [
            f'<defs><radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="1150">'
            f'<stop stop-color="{night.glow}"/><stop offset=".42" stop-color="{night.sky}"/>'
            f'<stop offset="1" stop-color="{night.dusk}"/></radialGradient>'
            f'<linearGradient id="mist" x2="0" y2="1"><stop stop-color="{night.glow}" stop-opacity="0"/>'
            f'<stop offset=".6" stop-color="{night.glow}" stop-opacity=".5"/>'
            f'<stop offset="1" stop-color="{night.glow}" stop-opacity="0"/></linearGradient></defs>',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#sky)"/>',
        ]
        stars = (star(self.anywhere(0, 560), self.chance.uniform(5, 15)) for _ in range(46))
        self.fill(stars, MOONLIGHT, 0.75)

    def anywhere(self, top: float, bottom: float) -> complex:
        return complex(self.chance.uniform(0, WIDTH), self.chance.uniform(top, bottom))

    def tone(self, near: float) -> str:
        return mix(mix(self.night.sky, self.night.glow, 0.12), self.night.ground, near)

    def fill(self, outlines: Iterable[Outline], colour: str, opacity: float = 1) -> None:
        self.parts.append(path(outlines, f'fill="{colour}" fill-opacity="{opacity}"'))

    def cut(self, outlines: Iterable[Outline], near: float) -> None:
        outlines = list(outlines)
        self.fill(([point - 4j for point in outline] for outline in outlines), self.night.glow, 0.55)
        self.fill(outlines, self.tone(near))

    def mist(self, top: float, height: float) -> None:
        self.parts.append(f'<rect y="{top}" width="{WIDTH}" height="{height}" fill="url(#mist)"/>')

    def hill(self, near: float, *heights: float) -> None:
        step = (WIDTH + 200) / (len(heights) - 1)
        brow = [complex(index * step - 100, height) for index, height in enumerate(heights)]
        self.cut([[brow[0], *brow, brow[-1], *cornered(points(WIDTH + 100, 1300, -100, 1300))]], near)

    def firs(self, near: float, ground: float, height: float, places: Iterable[float]) -> None:
        trees = []
        for x in places:
            tall = height * self.chance.uniform(0.65, 1.1)
            top = complex(x + self.chance.uniform(-14, 14), ground - tall)
            side = [
                complex(0.04 + 0.035 * tier - 0.06 * notch * (0.6 + tier / 7), (tier + 1) / 6 - 0.01 * notch)
                * tall
                for tier in range(6)
                for notch in (0, 1)
            ]
            trees.append(
                cornered([top, *(top + p for p in side), *(top - p.conjugate() for p in side[::-1])])
            )
        self.cut(trees, near)

    def trees(self, near: float, ground: float, height: float, places: Iterable[float]) -> None:
        sheet, chance = blank_sheet(), self.chance
        for x in places:
            tall, lean = height * chance.uniform(0.8, 1.1), chance.uniform(-22, 22)
            line = plants.curl(complex(x, ground), UP * turned(-lean / 3), tall, lean, 1)
            sheet.cuts.append(ribbon(line, (tall * 0.085, tall * 0.05, tall * 0.04, 4)))
            for tip in plants.twigs(sheet, chance, line[len(line) // 4 :], 5, tall * 0.3, tall * 0.026):
                for _ in range(4):
                    shift = complex(chance.uniform(-0.07, 0.07), chance.uniform(-0.04, 0.03)) * tall
                    sheet.cuts.append(oval(tip + shift, tall * 0.14, tall * 0.085))
        self.cut(sheet.cuts, near)


def blank_sheet() -> Sheet:
    return Sheet(Stock("", "", "", ""))
