"""What a card shows behind its symbols: a place by moonlight, pale enough for the frames to stand out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from forest import plants
from forest.paper import (
    HEIGHT,
    UP,
    WIDTH,
    Outline,
    Sheet,
    Stock,
    cornered,
    curve,
    mixed,
    oval,
    path,
    points,
    ribbon,
    star,
    svg,
    turned,
)

MOONLIGHT = "#fffbe2"
LAMPLIGHT = "#ffe49a"


@dataclass(frozen=True)
class Night:
    glow: str
    sky: str
    dusk: str
    ground: str
    moon: complex


class Landscape:
    """Paper hills and trees, darker the nearer they stand (`near` runs from 0 to 1)."""

    def __init__(self, name: str, night: Night) -> None:
        self.chance, self.night = Random(name), night
        x, y = night.moon.real, night.moon.imag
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
        for radius, opacity in ((270, 0.1), (200, 0.14), (146, 0.24), (104, 1)):
            self.parts.append(
                f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{MOONLIGHT}" opacity="{opacity}"/>'
            )
        seas = ((-34 - 30j, 48), (30 + 26j, 62), (-26 + 46j, 26), (40 - 44j, 22))
        self.fill((oval(night.moon + at, size, size * 0.86) for at, size in seas), night.sky, 0.16)

    def picture(self) -> str:
        """Night closes in towards the edges."""
        shade = mixed(self.night.dusk, "#0a1040", 0.6)
        vignette = (
            f'<defs><radialGradient id="edge" cy=".42" r=".72"><stop offset=".2" stop-color="{shade}" '
            f'stop-opacity="0"/><stop offset="1" stop-color="{shade}" stop-opacity=".62"/>'
            f'</radialGradient></defs><rect width="{WIDTH}" height="{HEIGHT}" fill="url(#edge)"/>'
        )
        return svg([*self.parts, vignette])

    def anywhere(self, top: float, bottom: float) -> complex:
        return complex(self.chance.uniform(0, WIDTH), self.chance.uniform(top, bottom))

    def tone(self, near: float) -> str:
        return mixed(mixed(self.night.sky, self.night.glow, 0.12), self.night.ground, near)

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

    def peaks(self, near: float, *ridge: float) -> None:
        tops = points(*ridge)
        self.cut([cornered([*tops, *points(WIDTH + 100, 1300, -100, 1300)])], near)
        summits = [(a, b, c) for a, b, c in zip(tops, tops[1:], tops[2:], strict=False) if b.imag < a.imag]
        snow = (
            cornered([b, b + (c - b) * 0.5, b + 22 + 70j, b - 6 + 130j, b - 30 + 64j, b + (a - b) * 0.42])
            for a, b, c in summits
        )
        self.fill(snow, self.night.glow, 0.6)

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

    def trees(
        self, near: float, ground: float, height: float, places: Iterable[float], *, bare: bool = False
    ) -> None:
        sheet, chance = blank_sheet(), self.chance
        for x in places:
            tall, lean = height * chance.uniform(0.8, 1.1), chance.uniform(-22, 22)
            line = plants.curl(complex(x, ground), UP * turned(-lean / 3), tall, lean, 1)
            sheet.cuts.append(ribbon(line, (tall * 0.085, tall * 0.05, tall * 0.04, 4)))
            for tip in plants.twigs(sheet, chance, line[len(line) // 4 :], 5, tall * 0.3, tall * 0.026):
                for _ in range(0 if bare else 4):
                    shift = complex(chance.uniform(-0.07, 0.07), chance.uniform(-0.04, 0.03)) * tall
                    sheet.cuts.append(oval(tip + shift, tall * 0.14, tall * 0.085))
        self.cut(sheet.cuts, near)

    def meadow(self, near: float, ground: float, height: float, tufts: int) -> None:
        sheet = blank_sheet()
        for _ in range(tufts):
            plants.grass(sheet, self.chance, self.anywhere(ground, ground + 90), height, 5)
        self.fill(sheet.cuts, self.tone(near))

    def water(self, top: float) -> None:
        self.fill([cornered(points(0, top, WIDTH, top, WIDTH, HEIGHT, 0, HEIGHT))], self.tone(0.2))
        self.mist(top - 70, 200)
        glints, ripples = [], []
        for index in range(15):
            centre = complex(self.night.moon.real + self.chance.uniform(-34, 34), top + 14 + index**1.35 * 9)
            glints.append(oval(centre, self.chance.uniform(110, 200) + index * 14, 6 + index * 0.7))
            ripples += [
                oval(self.anywhere(top + 20, HEIGHT), self.chance.uniform(90, 260), 6) for _ in range(2)
            ]
        self.fill(ripples, self.night.glow, 0.35)
        self.fill(glints, MOONLIGHT, 0.75)

    def trail(self, *through: float) -> None:
        line = curve(points(*through))
        banks = [[p + side * (18 + (p.imag - line[0].imag) * 0.55) for p in line] for side in (-1, 1)]
        self.fill([banks[0] + banks[1][::-1]], self.night.glow, 0.35)

    def moonbeams(self) -> None:
        moon = self.night.moon
        for degrees, spread in ((52, 4), (71, 3), (88, 5), (108, 3), (127, 4)):
            ends = (moon + turned(degrees + side * spread) * 1500 for side in (-1, 1))
            self.fill([cornered([moon, *ends])], MOONLIGHT, 0.08)

    def window(self, foot: complex, width: float, height: float) -> None:
        self.fill([oval(foot + UP * height / 2, width * 3.4, width * 3.4)], LAMPLIGHT, 0.16)
        self.fill([arch(foot, width, height)], LAMPLIGHT, 0.9)


def blank_sheet() -> Sheet:
    return Sheet(Stock("", "", "", ""))


def arch(foot: complex, width: float, height: float) -> Outline:
    half, top = width / 2, foot + UP * height
    return [
        *cornered([foot + half, foot - half]),
        top - half + half * 0.7j,
        top,
        top,
        top + half + half * 0.7j,
    ]


def lake() -> Landscape:
    land = Landscape("lake", Night("#e2f6ee", "#7cc0cf", "#3c68a4", "#27587c", 860 + 300j))
    land.peaks(
        0.16, -50, 640, 230, 400, 420, 560, 560, 480, 820, 700, 1130, 520, 1260, 590, 1430, 390, 1700, 620
    )
    land.mist(480, 300)
    land.firs(0.36, 770, 170, [*range(0, 640, 38), *range(1080, 1640, 38)])
    land.water(760)
    land.cut([oval(130 + 900j, 760, 130), oval(1530 + 960j, 620, 130)], 0.6)
    land.firs(0.62, 900, 470, (30, 170, 300))
    land.firs(0.66, 950, 420, (1430, 1570))
    land.hill(0.8, 1060, 1090, 1190, 1200, 1130, 1080)
    return land


def glade() -> Landscape:
    land = Landscape("glade", Night("#f0f8cf", "#86ccaa", "#357f8c", "#25686c", 760 + 330j))
    land.trees(0.12, 860, 560, (60, 260, 440, 1080, 1260, 1480))
    land.hill(0.2, 800, 760, 830, 810, 750, 800)
    land.mist(620, 300)
    land.trees(0.4, 980, 900, (150, 380, 1230, 1500))
    land.hill(0.44, 900, 930, 960, 900, 940)
    land.trail(800, 925, 720, 985, 880, 1070, 760, 1230)
    land.meadow(0.66, 990, 70, 16)
    land.meadow(0.85, 1120, 110, 12)
    land.moonbeams()
    return land


def ruins() -> Landscape:
    land = Landscape("ruins", Night("#f6e8f4", "#a9a6e0", "#5658a6", "#45468a", 600 + 310j))
    land.firs(0.14, 820, 260, range(0, 1640, 52))
    land.mist(600, 300)
    tower = points(1060, 900, 1080, 400, 1056, 380, 1056, 300, 1096, 300, 1096, 334, 1136, 334, 1136, 300)
    tower += points(1176, 300, 1180, 350, 1226, 372, 1240, 440, 1256, 450, 1274, 900)
    walls = [
        cornered(tower),
        cornered(points(1250, 900, 1250, 640, 1340, 640, 1350, 690, 1430, 700, 1470, 900)),
    ]
    for x in (330, 540, 750):
        walls.append(ribbon([complex(x, 920), complex(x, 640)], (52, 44)))
        span = curve(points(x, 670, x + 34, 580, x + 105, 540, x + 176, 580, x + 210, 670))
        walls.append(ribbon(span if x < 700 else span[:5], (46, 46)))
    land.cut(walls, 0.44)
    stones = (complex(land.chance.uniform(1100, 1220), land.chance.uniform(400, 860)) for _ in range(20))
    land.fill((cornered([at, at + 34, at + 34 + 14j, at + 14j]) for at in stones), land.night.glow, 0.18)
    land.window(1160 + 540j, 34, 74)
    land.hill(0.52, 920, 870, 900, 850, 840, 900)
    land.mist(820, 240)
    land.trees(0.7, 1080, 800, (90, 1540), bare=True)
    land.hill(0.76, 1020, 1060, 1110, 1060, 1010)
    land.meadow(0.95, 1100, 90, 14)
    return land


def cottage() -> Landscape:
    land = Landscape("cottage", Night("#ffeed2", "#d3a9c0", "#5f5ba6", "#4e4a8a", 1010 + 380j))
    land.hill(0.12, 700, 600, 720, 740, 620, 680)
    land.firs(0.28, 860, 280, [*range(0, 420, 48), *range(1130, 1640, 48)])
    land.mist(660, 280)
    land.fill(
        [ribbon(curve(points(668, 560, 690, 480, 640, 400, 700, 300, 650, 180)), (16, 50, 0))],
        MOONLIGHT,
        0.35,
    )
    land.cut([cornered(points(440, 900, 456, 700, 700, 700, 716, 900))], 0.5)
    roof = [*cornered([390 + 750j]), 520 + 660j, *cornered([560 + 470j]), 630 + 660j, *cornered([770 + 740j])]
    land.cut([roof, cornered(points(644, 680, 650, 560, 688, 566, 684, 700))], 0.68)
    land.window(510 + 830j, 38, 58)
    land.window(572 + 690j, 24, 40)
    land.fill([arch(630 + 880j, 60, 116)], land.tone(0.8))
    land.hill(0.48, 930, 850, 870, 930, 880, 900)
    land.trail(630, 876, 800, 960, 740, 1060, 980, 1230)
    land.trees(0.7, 1060, 820, (70, 1500))
    land.meadow(0.8, 1040, 90, 20)
    return land


def waterfall() -> Landscape:
    land = Landscape("waterfall", Night("#e4fbf4", "#7ccfc8", "#33769a", "#226078", 800 + 220j))
    land.firs(0.16, 520, 220, [*range(0, 660, 44), *range(980, 1640, 44)])
    land.hill(0.3, 480, 470, 510, 510, 470, 490)
    land.water(930)
    land.fill([cornered(points(690, 503, 910, 503, 950, 950, 650, 950))], land.night.glow, 0.8)
    falls = (complex(land.chance.uniform(700, 900), land.chance.uniform(510, 780)) for _ in range(22))
    land.fill((ribbon([at, at + 80j, at + 170j], (0, 10, 0)) for at in falls), land.night.sky, 0.55)
    for near, inset, top in ((0.44, 700, 470), (0.58, 560, 640), (0.72, 380, 830)):
        cliff = points(
            -99, top - 60, -99, top - 60, inset - 200, top - 30, inset + 20, top - 10, inset - 30, top + 170
        )
        cliff += points(
            inset + 10, top + 280, inset - 60, top / 4 + 860, -99, top / 4 + 900, -99, top / 4 + 900
        )
        land.cut([cliff, [WIDTH - point.conjugate() + 24j for point in cliff]], near)
        ledges = (complex(land.chance.uniform(0, inset - 150), top + 40 + 26 * step) for step in range(8))
        strata = [ribbon([at, at + 60 + 8j, at + 130], (0, 12, 0)) for at in ledges]
        land.fill(
            strata + [[WIDTH - p.conjugate() + 30j for p in line] for line in strata], land.tone(near + 0.2)
        )
        land.firs(near, top - 10, 100 + near * 240, (inset - 330, inset - 210, WIDTH - inset + 260))
    land.fill(
        (oval(complex(x, land.chance.uniform(925, 960)), 110, 64) for x in range(650, 980, 44)),
        MOONLIGHT,
        0.6,
    )
    land.mist(800, 260)
    return land


def marsh() -> Landscape:
    land = Landscape("marsh", Night("#eafbe0", "#7fbfb8", "#34549c", "#28507a", 1050 + 400j))
    for degrees, colour in ((0, "#b9ffd9"), (70, "#e3c8ff")):
        aurora = curve(
            points(-50, 330 - degrees, 300, 170 - degrees, 700, 260 - degrees, 1200, 110, 1650, 190)
        )
        land.fill([ribbon(aurora, (20, 130, 50, 110, 0))], colour, 0.2)
    land.trees(0.16, 790, 300, range(40, 1640, 150))
    land.mist(580, 260)
    land.water(780)
    land.cut([oval(400 + 900j, 620, 90), oval(1420 + 1000j, 560, 90)], 0.5)
    land.trees(0.54, 900, 640, (300, 500), bare=True)
    land.trees(0.62, 1000, 720, (1440,), bare=True)
    land.mist(820, 260)
    land.hill(0.8, 1090, 1120, 1200, 1190, 1150)
    land.meadow(0.8, 1130, 210, 12)
    return land


PLACES: tuple[Callable[[], Landscape], ...] = (lake, glade, ruins, cottage, waterfall, marsh)


def scenery_pictures() -> list[str]:
    return [place().picture() for place in PLACES]
