"""A board for each meadow, drawn from the very data that the physics uses, and the map that joins them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import dist
from random import Random
from typing import NamedTuple

from rulespal_desktop.koettel_alarm.physics.layout import (
    CORNERS,
    EDGE,
    FIGURE_RADIUS,
    HOLE_RADIUS,
    Line,
    Point,
)
from rulespal_desktop.koettel_alarm.terrain import BROOK_RADIUS, FENCE_RADIUS, Terrain
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, WOOD

from . import animals, residents, scenery
from .paint import DARK_WOOD, box, flat, fluff, inked, line, oval, placed, rod, star, stitches, svg

# Units to the centimetre.
CM = 20
HALF = EDGE * CM
WATER = "#6cc4ee"

_TUFT = line("M-3 3L-6-4M0 3V-7M3 3L6-4", "#1f4a10", 1.7, 0.35)
_FLOWER = line("M-4 0H4M-2-3.5L2 3.5M2-3.5L-2 3.5", "#f4fbdc", 1.8, 0.8) + flat(oval(0, 0, 1.5), "#f3d14b")
_CLOVER = flat(oval(-3.5, 0, 3.6) + oval(3.5, 0, 3.6) + oval(0, -5, 3.6), "#2f7a3a", 0.45)
_WOOL = line("M-7 2q1-7 6-3q4-5 7 1q4 3-1 5", "#fff", 2, 0.7)
_HOOF = line("M-5 5Q-8-6 0-6Q8-6 5 5", "#8a6a2a", 2.6, 0.45)
_TROTTER = flat(oval(-3, 0, 2.2, 4.5) + oval(3, 0, 2.2, 4.5), residents.MUD, 0.5)
_EAR = line("M0 10Q0-2 3-11M1 0l-4-5M1 0l5-3M2-5l-4-5M2-5l5-3", "#a97a1c", 1.6, 0.55)
_SPROUT = line("M0 4V-2M0-1Q-2-7-7-6M0-1Q2-7 7-6", "#a9d774", 2.2, 0.8)
_FALLEN = flat("M-8 2Q-3-8 8-4Q4 7-8 2Z", "#d9a441", 0.55)
_FLAKE = line("M-5 0H5M-2.5-4.3L2.5 4.3M2.5-4.3L-2.5 4.3", "#fff", 1.4, 0.9)
_DOWNHILL = line("M-9-4L0 4L9-4", "#fff", 2.6, 0.45)
_TWINKLE = flat(star(3.4, 1, 4), "#9fb4e8", 0.5)


class Look(NamedTuple):
    """`embroidery` is strewn over the felt, too pale and flat to be taken for a piece."""

    felt: str
    embroidery: tuple[str, ...]
    mascot: Callable[[], str]
    sky: str = "#a9e0f7"


LOOKS = {
    "printed": Look("#72b846", (_FLOWER, _TUFT, _TUFT), animals.dogs),
    "daisies": Look("#7fc850", (placed(0, 0, _FLOWER, size=2), _FLOWER, _TUFT), residents.daisy),
    "warren": Look(
        "#a9c45a",
        (f'<g opacity="0.5">{placed(0, 0, residents.carrot(), size=0.36, turn=50)}</g>', _TUFT, _TUFT),
        residents.rabbit,
    ),
    "wallow": Look("#93ac4c", (_TROTTER, _TUFT), residents.bather, "#ffe3c2"),
    "pasture": Look("#62b865", (_CLOVER, _WOOL, _CLOVER), animals.sheep),
    "brook": Look("#78bf52", (_TUFT, _FLOWER), residents.swimmer, WATER),
    "paddock": Look("#d8c27c", (_HOOF, _TUFT), residents.pony),
    "windmill": Look("#e9cf72", (_EAR,), residents.windmill),
    "molehills": Look("#b58a5a", (_SPROUT,), residents.mole, "#ffe3c2"),
    "toadstools": Look("#4f9659", (_FALLEN, _CLOVER), residents.toadstool_standing, "#cfe8b0"),
    "hill": Look("#6fb24a", (_DOWNHILL,), animals.goat),
    "pond": Look("#eef5fa", (_FLAKE,), residents.snow_sheep, "#9fc9ea"),
    "night": Look("#1b2548", (_TWINKLE,), residents.owl, "#25305e"),
}


def board(terrain: Terrain, plain: bool = False) -> str:
    """The picture reaches a centimetre beyond the edge. `plain` is for high contrast."""
    look = LOOKS[terrain.id]
    return svg(
        2 * (HALF + CM),
        2 * (HALF + CM),
        flat(box(-HALF + 2, -HALF + 14, 2 * HALF + 6, 2 * HALF + 5, 12), "#1d3008", 0.3),
        inked(box(-HALF, -HALF + 11, 2 * HALF, 2 * HALF, 7), WOOD),
        line(f"M{10 - HALF:g} {HALF + 6:g}h170m40 -1h220m30 1h110", DARK_WOOD, 1, 0.6),
        inked(
            box(-HALF, -HALF, 2 * HALF, 2 * HALF, 7), "#eef7dc" if plain and not terrain.night else look.felt
        ),
        *([] if plain else _felt(terrain)),
        *_ice(terrain),
        *([] if plain else _embroidery(terrain, look)),
        stitches(
            box(8 - HALF, 8 - HALF, 2 * HALF - 16, 2 * HALF - 16, 5), CREAM, 2, 0.4 if terrain.night else 0.85
        ),
        *([] if terrain.fenced else _corners(0.25 if terrain.night else 0.85)),
        *_mud(terrain),
        *_brook(terrain),
        *(_slot(x * CM, y * CM) for x, y in terrain.slots.values()),
        *(placed(x * CM, y * CM, scenery.hole(HOLE_RADIUS * CM)) for x, y in terrain.holes),
        *(_fence(fence) for fence in terrain.all_fences),
        left=-HALF - CM,
        top=-HALF - CM,
    )


def emblem(terrain: Terrain) -> str:
    """It bears being cut round."""
    look = LOOKS[terrain.id]
    ground = "M-70-40Q0-10 70 14V30H-70Z" if any(terrain.slope) else "M-70-28Q0-44 70-28V30H-70Z"
    return svg(
        132,
        132,
        flat(box(-66, -112, 132, 132, 14), look.sky),
        flat(ground, WATER if terrain.brook else look.felt),
        placed(0, -4, look.mascot(), size=0.95),
        left=-66,
        top=-112,
    )


def trail_map() -> str:
    """1600 by 700, and it bears being stretched. The places and the road are put on it by the app."""
    fields = (
        ("M0 0H1600V700H0Z", "#93c957"),
        ("M0 0H1600V150Q1300 260 1000 190T500 220T0 190Z", "#b5d96a"),
        ("M0 0H430Q470 120 380 210Q200 270 0 230Z", "#e9cf72"),
        ("M1080 0H1600V250Q1400 280 1230 235Q1060 170 1080 0Z", "#dcebf5"),
        ("M1380 0H1600V250Q1480 262 1400 250Q1330 130 1380 0Z", "#33407a"),
        ("M0 700V480Q300 430 560 490T1100 480T1600 460V700Z", "#7fc350"),
    )
    parts = [flat(outline, fill) + stitches(outline, CREAM, 3, 0.6) for outline, fill in fields]
    river = "M1600 300Q1480 330 1500 420T1420 560T1480 700"
    parts += [line(river, "#3f8fc4", 44), line(river, WATER, 36), stitches(river, "#fff", 3)]
    random = Random(2)
    parts += [
        placed(random.randint(20, 1380), random.randint(250, 690), _TUFT if n % 3 else _FLOWER, size=1.8)
        for n in range(70)
    ]
    parts += [
        flat(star(9, 3, 4, x, y), "#fff3c2") for x, y in ((1420, 30), (1570, 40), (1560, 215), (1440, 225))
    ]
    parts += [
        placed(x, y, scenery.tree(), size=0.9)
        for x, y in ((50, 440), (60, 110), (640, 90), (1560, 680), (900, 470))
    ]
    parts += [placed(340, 470, scenery.hay(), size=0.5), placed(60, 690, scenery.barn(), size=0.95)]
    return svg(1600, 700, *parts)


def _felt(terrain: Terrain) -> Iterator[str]:
    if any(terrain.slope):
        for step, y in enumerate(range(200, -300, -100)):
            ridge = f"M-298 {y}Q-150 {y - 40 + 10 * step} 0 {y - 14}T298 {y - 10}"
            yield placed(0, 6, line(ridge, "#1f4a10", 9, 0.16)) + flat(f"{ridge}V-298H-298Z", "#f4ffc8", 0.13)
            yield stitches(ridge, "#fff", 1.4, 0.5)
    elif terrain.mole:
        for y in range(-270, 300, 45):
            yield line(f"M-285 {y}Q-140 {y - 12} 0 {y}T285 {y}", "#6b4222", 13, 0.2)
    else:
        for outline, tint in (
            ("M-298-298H40Q20-200-90-190Q-210-180-230-70Q-245-10-298 0Z", "#fff"),
            ("M298 298H-70Q-40 205 70 200Q200 195 220 90Q235 30 298 20Z", "#1f4a10"),
            ("M298-298V-80Q215-90 190-170Q165-240 110-250Q70-260 66-298Z", "#1f4a10"),
            ("M-298 298V70Q-220 80-200 160Q-185 225-130 240Q-100 255-96 298Z", "#fff"),
        ):
            yield flat(outline, tint, 0.04 if terrain.night else 0.09) + stitches(
                outline, "#f6ffd8", 1.2, 0.15 if terrain.night else 0.45
            )
    for hole in terrain.holes:
        yield flat(fluff(hole[0] * CM, hole[1] * CM, 80, 80, 14), "#fff3b0", 0.16)
    random = Random(5)
    for colour in ("#fff", "#1f3a10"):
        fibres = "".join(
            f"M{random.uniform(6 - HALF, HALF - 6):.0f} {random.uniform(6 - HALF, HALF - 6):.0f}"
            f"l{random.uniform(-4, 4):.0f} {random.uniform(-4, 4):.0f}"
            for _ in range(500)
        )
        # Round ends on so many lines are slow to draw.
        yield f'<g stroke-linecap="butt">{line(fibres, colour, 0.8, 0.07 if terrain.night else 0.17)}</g>'


def _embroidery(terrain: Terrain, look: Look) -> Iterator[str]:
    random, spots = Random(terrain.id), list[Point]()
    while len(spots) < 48:
        spot = random.randint(-272, 272), random.randint(-272, 272)
        if all(dist(spot, other) > 56 for other in spots):
            spots.append(spot)
            yield placed(*spot, look.embroidery[len(spots) % len(look.embroidery)])


def _corners(opacity: float) -> Iterator[str]:
    for quarter, (x, y) in enumerate(CORNERS.values()):
        seam = stitches("M-24 21Q-26-26 21-24", DARK_WOOD, 1.4)
        yield placed(
            x * CM,
            y * CM,
            flat("M26 26H-30Q-33-33 26-30Z", "#e8d28c", opacity),
            seam,
            turn=180 + 90 * quarter,
        )


def _slot(x: float, y: float) -> str:
    return flat(oval(x, y, FIGURE_RADIUS * CM + 3), "#142406", 0.3) + inked(
        box(x - 22, y - 4, 44, 8, 3), "#24150b", 1.5
    )


def _mud(terrain: Terrain) -> Iterator[str]:
    for number, patch in enumerate(terrain.mud):
        x, y, radius = patch.at[0] * CM, patch.at[1] * CM, patch.radius * CM
        drops = oval(radius + 10, -22, 6) + oval(-radius - 6, 34, 5) + oval(30, radius + 8, 4)
        yield placed(
            x,
            y,
            flat(drops, residents.MUD),
            flat(fluff(0, 3, radius - 9, radius - 9, 7 + number), "#6e4726"),
            flat(fluff(0, 0, radius - 11, radius - 11, 7 + number), residents.MUD),
            line("M-46 6q12-9 24 0t24 0M4-30q10-8 20 0t20 0M-14 52q9-7 18 0", "#7f532c", 4),
            line(
                f"M{-0.7 * radius:g} -16Q{-0.6 * radius:g} {-0.6 * radius:g} -14 {-0.72 * radius:g}",
                "#c9a074",
                3.5,
                0.8,
            ),
            line(oval(26, 30, 6) + oval(40, 14, 3.5) + oval(-30, 34, 4), "#d9b88e", 1.8),
            placed(0, 22, residents.bather(), size=0.8) if number == 0 else "",
            turn=0 if number == 0 else 50 * number,
        )


def _ice(terrain: Terrain) -> Iterator[str]:
    for patch in terrain.ice:
        radius = patch.radius * CM
        yield placed(
            patch.at[0] * CM,
            patch.at[1] * CM,
            flat(fluff(0, 3, radius + 6, radius + 6, 34), "#c3d6e6"),
            flat(oval(0, 0, radius), "#8cc6e8"),
            flat(oval(0, 6, radius - 7, radius - 9), "#aedcf4"),
            line("M-200-90L-90-200M-190-50L-130-110M70 210L210 70M130 185L170 145", "#fff", 11, 0.5),
            line(
                "M-170 120C-60 230-40 60-120 90S-60 240 60 150M60-200C200-160 90-60 110-130S230-90 215-20",
                "#fff",
                1.6,
                0.8,
            ),
            line("M40 20L78 8L96 22L130 12M-36 30L-58 58L-52 84M-8-46L6-76L-6-104", "#5f9fc9", 1.6),
        )


def _brook(terrain: Terrain) -> Iterator[str]:
    if not terrain.brook:
        return
    points = [(max(x * CM, BROOK_RADIUS * CM - HALF), y * CM) for x, y in terrain.brook]
    bends = "".join(
        f"Q{x:g} {y:g} {(x + to_x) / 2:g} {(y + to_y) / 2:g}" for (x, y), (to_x, to_y) in pairwise(points)
    )
    course, width = (
        f"M{points[0][0]:g} {points[0][1]:g}{bends}L{points[-1][0]:g} {points[-1][1]:g}",
        2 * BROOK_RADIUS * CM,
    )
    yield line(course, "#e3d196", width + 8) + line(course, "#3f8fc4", width) + line(course, WATER, width - 7)
    yield line(course, "#9adcf7", width / 2.6)
    yield placed(points[0][0] + 2, points[0][1] + 18, residents.swimmer(), size=0.52)


def _fence(ends: Line) -> str:
    (x, y), (to_x, to_y) = ((x * CM, y * CM) for x, y in ends)
    rail, posts = f"M{x:g} {y:g}L{to_x:g} {to_y:g}", max(1, round(dist(*ends) / 2.7))
    spots = ((x + (to_x - x) * n / posts, y + (to_y - y) * n / posts) for n in range(posts + 1))
    return (
        placed(2, 4, line(rail, "#142406", 2 * FENCE_RADIUS * CM, 0.25))
        + rod(rail, "#e3b877", 2 * FENCE_RADIUS * CM - 4, 1.6)
        + "".join(
            inked(oval(round(px, 1), round(py, 1), 8), DARK_WOOD, 1.6)
            + line(oval(round(px, 1), round(py, 1), 3.5), INK, 1, 0.4)
            for px, py in spots
        )
    )
