"""The things that grow in the forest, each cut into a sheet."""

import math
from collections.abc import Sequence
from random import Random

from .paper import (
    DOWN,
    UP,
    Outline,
    Sheet,
    along,
    blend,
    cornered,
    curve,
    oval,
    points,
    ribbon,
    turned,
    unit,
)

# Half a leaf, from its stalk at 0 to its tip at 1.
BEECH = points(0.12, 0.3, 0.62, 0.33)
SLIM = points(0.2, 0.15, 0.6, 0.15)
ROUND = points(-0.04, 0.36, 0.55, 0.5, 0.92, 0.2)
HEART = points(-0.22, 0.16, -0.08, 0.52, 0.48, 0.46, 0.74, 0.12)
OAK = points(
    0.1, 0.06, 0.18, 0.28, 0.34, 0.2, 0.33, 0.08, 0.46, 0.4, 0.64, 0.32, 0.56, 0.08, 0.78, 0.3, 0.88, 0.18,
    0.8, 0.06, 1, 0.12,
)  # fmt: skip
IVY = points(-0.1, 0.2, -0.02, 0.46, -0.02, 0.46, 0.2, 0.3, 0.56, 0.52, 0.56, 0.52, 0.5, 0.16, 0.74, 0.16)


def leaf(sheet: Sheet, kind: Outline, stalk: complex, reach: complex) -> None:
    """A leaf folded along its rib, so that the upper half catches the light."""
    tip = stalk + reach
    one = [stalk + point * reach for point in kind]
    other = [stalk + point.conjugate() * reach for point in kind]
    sheet.cuts.append([stalk, stalk, *one, tip, tip, *reversed(other)])
    sheet.lights.append([stalk, stalk, *(other if reach.real > 0 else one), tip, tip])


def curl(
    start: complex, heading: complex, length: float, degrees: float, tighten: float = 2
) -> list[complex]:
    """A line that bends by `degrees` in all, mostly towards its end."""
    steps = max(5, int(abs(degrees) / 22), int(length / 34))
    line = [start]
    for step in range(steps):
        share = (step + 0.5) / steps
        stride = length / steps * (1.5 - share if abs(degrees) > 200 else 1)
        line.append(line[-1] + heading * turned(degrees * share**tighten) * stride)
    return line


def trunk(
    sheet: Sheet, chance: Random, through: Sequence[complex], widths: Sequence[float], gnarl: float = 0.1
) -> list[complex]:
    """A trunk or limb with the grain of its bark; returns its middle line."""
    line = curve(through)
    phase = chance.uniform(0, math.tau)
    girth = [
        blend(widths, share) * (1 + gnarl * math.sin(phase + index * 0.8) * math.sin(index * 0.31))
        for index, (share, _, _) in enumerate(along(line))
    ]
    sheet.cuts.append(ribbon(line, girth))
    spine = along(line)
    for _ in range(int(sum(girth) / 75)):
        first = chance.randrange(len(line) - 3) if len(line) > 3 else 0
        side, wave = chance.uniform(-0.36, 0.36), chance.uniform(0, math.tau)
        grain = [
            point + heading * 1j * girth[index] * (side + 0.04 * math.sin(wave + index * 0.9))
            for index, (_, point, heading) in list(enumerate(spine))[first : first + chance.randint(4, 10)]
        ]
        if girth[first] > 26 and len(grain) > 2:
            inks = sheet.lights if chance.random() < 0.6 else sheet.darks
            inks.append(ribbon(grain, (0, chance.uniform(4, 9), 0)))
    return line


def knot(sheet: Sheet, centre: complex, size: float) -> None:
    sheet.lights.append(oval(centre, size * 0.86, size * 1.3))
    sheet.darks.append(oval(centre + size * 0.04j, size * 0.6, size))


def twigs(
    sheet: Sheet, chance: Random, limb: Sequence[complex], count: int, length: float, width: float = 15
) -> list[complex]:
    """Twigs on either side of a limb's outer part; returns their tips and the limb's."""
    spine = along(limb)
    tips = [limb[-1]]
    for index in range(count):
        _, point, heading = spine[int(len(spine) * (0.3 + 0.62 * index / count))]
        side = 1 if index % 2 else -1
        line = curl(point, heading * turned(side * 52), length * chance.uniform(0.7, 1.2), -side * 50, 1)
        sheet.cuts.append(ribbon(line, (width, width * 0.6, 3)))
        tips.append(line[-1])
    return tips


def tendril(
    sheet: Sheet, start: complex, heading: complex, length: float, side: int, width: float = 11
) -> None:
    sheet.cuts.append(
        ribbon(curl(start, heading, length, side * 560, 2.2), (width, width * 0.7, width * 0.4))
    )


def rosette(
    sheet: Sheet, chance: Random, kind: Outline, centre: complex, reach: complex, count: int, fan: float = 220
) -> None:
    for index in range(count):
        angle = fan * ((index + 0.5) / count - 0.5) + chance.uniform(-9, 9)
        leaf(sheet, kind, centre, reach * turned(angle) * chance.uniform(0.82, 1.1))


def crown(
    sheets: Sequence[Sheet], chance: Random, kind: Outline, centre: complex, radius: float, size: float
) -> None:
    """A cloud of foliage, lighter towards the top. It is ragged, so that nobody takes it for a flower."""
    sheets[0].cuts.append(oval(centre, radius * 2.4, radius * 1.4))
    for layer, sheet in enumerate(sheets):
        count = int(radius * radius * 9 / size**2 / (1 + layer * 0.5)) + 5
        for index in range(count):
            outward = turned(137.5 * index + 50 * layer)
            distance = radius * (0.95 if layer == 0 else math.sqrt((index + 0.5) / count))
            stalk = centre + complex(outward.real * 1.25, outward.imag * (0.68 - 0.12 * layer)) * distance
            heading = unit(outward + DOWN * 0.35 * layer) * turned(chance.uniform(-40, 40))
            leaf(sheet, kind, stalk + UP * radius * 0.16 * layer, heading * size * chance.uniform(0.7, 1.05))


def spray(
    sheet: Sheet,
    chance: Random,
    kind: Outline,
    line: Sequence[complex],
    sizes: Sequence[float],
    spread: float = 50,
    paired: bool = False,
    stem: float = 7,
) -> None:
    """A stem with a leaf at each point of its line: a sprig, a frond or a hanging strand."""
    sheet.cuts.append(ribbon(line, (stem, stem * 0.5)))
    spine = along(line)
    for index, (share, point, heading) in enumerate(spine[1:]):
        for side in (-1, 1) if paired else (1 if index % 2 else -1,):
            angle = side * spread + chance.uniform(-7, 7)
            leaf(sheet, kind, point, heading * turned(angle) * blend(sizes, share) * chance.uniform(0.9, 1.1))
    leaf(sheet, kind, line[-1], spine[-1][2] * sizes[-1])


def frond(sheet: Sheet, chance: Random, through: Sequence[complex], size: float) -> None:
    sizes = (size * 0.45, size, size * 0.95, size * 0.65, size * 0.18)
    spray(sheet, chance, SLIM, curve(through, size * 0.22), sizes, spread=66, paired=True, stem=size * 0.1)


def grass(sheet: Sheet, chance: Random, foot: complex, height: float, blades: int = 7) -> None:
    for index in range(blades):
        lean = 2 * (index + 0.5) / blades - 1 + chance.uniform(-0.15, 0.15)
        length = height * chance.uniform(0.6, 1.1)
        line = curl(foot + lean * height * 0.14, UP * turned(lean * 20), length, lean * 75)
        sheet.cuts.append(ribbon(line, (height * 0.04 + 7, height * 0.035 + 6, 0)))


def bough(sheet: Sheet, chance: Random, top: complex, width: float, height: float) -> None:
    """One tier of a fir: a swept skirt with a ragged hem."""
    teeth = max(4, int(width / 52))
    hem: Outline = []
    for index in range(teeth + 1):
        across = 1 - 2 * index / teeth
        tip = (
            top + across * width / 2 + DOWN * height * (1.04 - 0.16 * across**2 + chance.uniform(-0.03, 0.03))
        )
        hem += [tip, tip]
        if index < teeth:
            notch = top + (across - 1 / teeth) * width * 0.43 + DOWN * height * (0.88 - 0.08 * across**2)
            hem += [notch, notch]
            inner = top + (tip - top) * chance.uniform(0.35, 0.55)
            if index:
                sheet.lights.append(ribbon(curve([inner, top + (tip - top) * 0.9], 18), (0, 10, 0)))
    waist = complex(width * 0.22, height * 0.56)
    sheet.cuts.append([top, top, top + waist, *hem, top - waist.conjugate()])


def toadstool(
    stems: Sheet,
    gills: Sheet,
    caps: Sheet,
    chance: Random,
    through: Sequence[complex],
    width: float,
    dome: float,
) -> None:
    line = trunk(stems, chance, through, (width * 0.3, width * 0.17, width * 0.14, width * 0.13), 0.03)
    _, top, heading = along(line)[-1]

    def at(across: float, up: float) -> complex:
        return top + (complex(up, across) * heading) * width

    skirt = [at(-0.07, -0.12), at(-0.09, -0.22), at(-0.14, -0.28), at(-0.05, -0.31), at(0, -0.27)]
    gills.cuts.append([*skirt, at(0.06, -0.32), at(0.14, -0.27), at(0.09, -0.22), at(0.07, -0.12)])
    gills.cuts.append([at(-0.5, 0.04), at(-0.42, -0.08), at(0, -0.13), at(0.42, -0.08), at(0.5, 0.04)])
    for index in range(-5, 6):
        rib = [at(index * 0.012, -0.1), at(index * 0.055, -0.06), at(index * 0.088, 0.02)]
        gills.darks.append(ribbon(rib, (1, 5, 3)))
    shoulder = [(0.56, -0.04), (0.5, dome * 0.35), (0.3, dome * 0.9), (0.1, dome * 1.04)]
    outline = [at(x, y) for x, y in shoulder] + [at(-x, y) for x, y in reversed(shoulder)]
    caps.cuts.append([*outline, at(-0.25, 0), at(0, 0.03), at(0.25, 0)])
    for across, up in ((-0.36, 0.24), (-0.19, 0.62), (-0.1, 0.26), (0.03, 0.8), (0.13, 0.44), (0.34, 0.3)):
        size = width * chance.uniform(0.06, 0.11)
        caps.lights.append(oval(at(across, up * dome), size, size * 0.66, across * 70))


def thorns(sheet: Sheet, line: Sequence[complex], width: float) -> None:
    for index, (share, point, heading) in enumerate(along(line)[::2]):
        outward = heading * (1j if index % 2 else -1j) * (width * (1 - 0.6 * share) / 2 + 20)
        sheet.cuts.append(
            cornered([point - heading * 15, point + outward - heading * 14, point + heading * 17])
        )


def boulder(sheet: Sheet, chance: Random, centre: complex, width: float, height: float) -> None:
    ring = [
        point + complex(chance.uniform(-9, 9), chance.uniform(-9, 9)) for point in oval(centre, width, height)
    ]
    sheet.cuts.append(ring)
    sheet.lights.append([centre + (point - centre) * 0.62 + complex(width, -height) * 0.1 for point in ring])


def cobweb(sheet: Sheet, hub: complex, anchors: Sequence[complex]) -> None:
    sheet.cuts += [ribbon([hub, anchor], (3, 3)) for anchor in anchors]
    for share in (0.16, 0.3, 0.45, 0.61, 0.78):
        ring = [hub + (anchor - hub) * share for anchor in anchors]
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
            sheet.cuts.append(ribbon(curve([a, hub + ((a + b) / 2 - hub) * 0.9, b]), (2.5, 2.5)))
