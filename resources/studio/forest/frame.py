"""A frame on the cutting table: the papers at hand, and the steps that every design shares."""

from collections.abc import Sequence
from random import Random

from . import plants
from .paper import (
    HEIGHT,
    UP,
    WIDTH,
    Collage,
    Outline,
    Sheet,
    Stock,
    along,
    cornered,
    curve,
    points,
    turned,
)

BARK = Stock("#211b45", "#8f9be0", "#383170", "#130f2e")
OLD_BARK = Stock("#2c1d42", "#b198d8", "#4a3268", "#180f29")
BIRCH = Stock("#56629a", "#e2ecff", "#7482b6", "#191740")
STONE = Stock("#2f3763", "#a5b6ea", "#3e497b", "#1c2145")
EARTH = Stock("#0c1a30", "#4f9c9c", "#132843", "#081122")
SHADE = Stock("#0d2c41", "#4ea79f", "#11394e", "#081d2e")
LEAF = Stock("#124a57", "#7fdcc0", "#195e66", "#0c3442")
FRESH = Stock("#1d6d69", "#b4f2cf", "#2a8678", "#14504f")
DUSK = Stock("#1d2f6b", "#86aef2", "#274085", "#141f4d")
BLUE = Stock("#2b4c8f", "#b1d4ff", "#3a62a8", "#1d3470")
PLUM = Stock("#3d2566", "#c9a0e8", "#503180", "#321648")
CAP = Stock("#4b2569", "#e5b0ec", "#9474b8", "#3a1850")
STEM = Stock("#3d437e", "#cfd6ff", "#4f5694", "#2c3064")
GILLS = Stock("#3a2f68", "#a99be0", "#4d4182", "#231b48")
SILK = Stock("#9db8d6", "#dcecff", "#9db8d6", "#9db8d6")

GREENS = (SHADE, LEAF, FRESH)
BLUES = (SHADE, DUSK, BLUE)
PLUMS = (BARK, DUSK, PLUM)


class Frame(Collage):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.chance = Random(name)

    def sheets(self, stocks: Sequence[Stock]) -> list[Sheet]:
        return [self.sheet(stock) for stock in stocks]

    def trunk(self, sheet: Sheet, widths: Sequence[float], *through: float) -> list[complex]:
        return plants.trunk(sheet, self.chance, points(*through), widths)

    def crowns(
        self, stocks: Sequence[Stock], kind: Outline, size: float, *clumps: tuple[int, int, int]
    ) -> None:
        sheets = self.sheets(stocks)
        for x, y, radius in clumps:
            plants.crown(sheets, self.chance, kind, complex(x, y), radius, size)

    def tufts(self, stock: Stock, kind: Outline, size: float, tips: Sequence[complex]) -> None:
        sheet = self.sheet(stock)
        for tip in tips:
            plants.rosette(sheet, self.chance, kind, tip, turned(self.chance.uniform(0, 360)) * size, 5, 300)

    def edge(self, stocks: Sequence[Stock], kind: Outline, size: float) -> None:
        """The rim of card that holds a frame together, overgrown, and the ground."""
        chance = self.chance
        back, front = self.sheets(stocks)
        for start, end in ((HEIGHT * 1j, 0j), (0j, WIDTH + 0j), (WIDTH + 0j, complex(WIDTH, HEIGHT))):
            side = along(curve([start, end], size * 1.25))
            inner = [point + heading * 1j * chance.uniform(16, 34) for _, point, heading in side]
            outward = side[0][2] * -20j
            back.cuts.append([*cornered([start + outward]), *inner, *cornered([end + outward])])
            for index, (share, point, heading) in enumerate(side):
                reach = heading * 1j * size * (0.8 + 2 * (share - 0.5) ** 2)
                reach *= turned(chance.uniform(-30, 30)) * chance.uniform(0.75, 1.3)
                plants.rosette(front if index % 2 else back, chance, kind, point, reach, 2, 130)
        earth = self.sheet(EARTH)
        brow = [complex(x, HEIGHT - chance.uniform(26, 70)) for x in range(-100, WIDTH + 101, 150)]
        earth.cuts.append([*cornered([complex(-100, HEIGHT + 20)]), *brow, *cornered([WIDTH + 100 + 1220j])])
        herbs = self.sheet(stocks[-1])
        for point in brow:
            plants.grass(earth, chance, point + 60 + 24j, chance.uniform(60, 120))
            if chance.random() < 0.55:
                sprig = plants.curl(complex(point.real, HEIGHT), UP, size * 1.5, chance.uniform(-60, 60), 1)
                plants.spray(herbs, chance, kind, sprig[::2], (size * 0.8, size * 0.65), 62, paired=True)
