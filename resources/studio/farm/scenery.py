"""The country round the board, and the cover."""

from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.koettel_alarm.trail import Handle
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK

from . import animals, pieces
from .paint import (
    DARK_WOOD,
    both_sides,
    box,
    cheek,
    eye,
    flat,
    fluff,
    inked,
    line,
    oval,
    placed,
    rod,
    shade,
    star,
    stitches,
    svg,
)


def hole(radius: float) -> str:
    return (
        flat(fluff(0, 0, radius + 9, radius + 9, 17), "#b98a4e")
        + stitches(oval(0, 0, radius + 6), CREAM, 1.3)
        + inked(oval(0, 0, radius), "#6b4222", 2)
        + flat(oval(0, radius * 0.09, radius * 0.94, radius * 0.9), "#3a2211")
        + flat(oval(0, radius * 0.2, radius * 0.84, radius * 0.78), "#1a0e06")
    )


def stand() -> str:
    """A figure's foot: exactly what the fork must not touch."""
    return svg(
        116,
        116,
        flat(oval(4, 7, 51), "#142406", 0.3),
        inked(oval(0, 3, 49), DARK_WOOD, 3),
        inked(oval(0, -2, 49, 47), "#ecc384", 3),
        line(oval(0, -2, 37, 35) + oval(0, -2, 24, 22), DARK_WOOD, 1.4, 0.45),
        left=-58,
        top=-58,
    )


def country(evening: bool = False, winter: bool = False) -> list[str]:
    """Sky and fields of felt, 1600 by 900. They bear being stretched."""
    sky = ("#25305e", "#c9788a") if evening else ("#6ec6f0", "#d9f3fb")
    fills = (
        ("#47705a", "#7b6c45", "#3b6243", "#2f5236")
        if evening
        else ("#dcebf5", "#f4f9fd", "#d3e4f1", "#eef5fa")
        if winter
        else ("#a9d774", "#f3d777", "#b5d96a", "#93c957")
    )
    ridges = (
        "M0 150Q200 96 460 150T1000 150T1600 128",
        "M0 250Q260 180 600 260T1200 250T1600 290",
        "M0 520Q240 440 620 500T1200 480T1600 440",
        "M0 760Q220 700 560 750T1160 760T1600 715",
    )
    parts = [
        f'<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{sky[0]}"/>'
        f'<stop offset="1" stop-color="{sky[1]}"/></linearGradient>',
        flat("M0 0H1600V190H0Z", "url(#sky)"),
    ]
    for ridge, fill in zip(ridges, fills, strict=True):
        field = f"{ridge}V900H0Z"
        parts += [placed(0, -4, flat(field, "#1d3008", 0.12)), flat(field, fill)]
        parts.append(placed(0, 12, stitches(ridge, CREAM, 3, 0.3 if evening else 0.75)))
    return parts


def sun() -> str:
    return (
        flat(star(50, 36, 14), "#ffb92e")
        + flat(oval(0, 0, 33), "#ffdd55")
        + stitches(oval(0, 0, 28), "#e79a17", 1.3, 0.9)
        + both_sides(eye(10, -4), cheek(17, 5, 4.5))
        + line("M-8 7Q0 15 8 7")
    )


def moon() -> str:
    crescent = "M6-36A36 36 0 1 0 35 13A28 28 0 0 1 6-36Z"
    stars = flat(star(7, 3, 5, 28, -20) + star(4, 1.8, 5, 44, -4), "#fff3c2")
    return flat(crescent, "#fff3c2") + line("M-23 0Q-18 5-13 1M-12 15Q-6 20 0 17", INK, 1.8) + stars


def cloud() -> str:
    puffs = "M-34 17A13 13 0 0 1-33-9A17 17 0 0 1-3-17A15 15 0 0 1 24-8A14 14 0 1 1 34 17Z"
    return flat(puffs, "#fff") + stitches("M-33 11H33", "#a9d8ee", 1.1, 1)


def tree() -> str:
    apples = "".join(
        flat(oval(x, y, 3.6), "#e5402f") for x, y in ((-14, -62), (10, -74), (17, -52), (-2, -48))
    )
    return (
        shade(0, -1, 22, 4)
        + rod("M0-3V-40", DARK_WOOD, 8, 1.6)
        + inked(fluff(0, -60, 29, 27, 10), "#4f9e3c", 1.6)
        + apples
    )


def barn() -> str:
    return (
        shade(0, 0, 50, 4)
        + inked("M-40 0V-48L-27-73L0-88L27-73L40-48V0Z", "#d9503c", 1.6)
        + line("M-30-2V-62M-20-42V-74M-10-42V-80M10-42V-80M20-42V-74M30-2V-62", "#a83526", 1)
        + rod("M-45-44L-29-75L0-91L29-75L45-44", CREAM, 4.5, 1.6)
        + inked("M-19 0V-38H19V0Z", "#b13c2b", 1.6)
        + line("M-17-2V-36H17V-2ZM-17-2L17-36M17-2L-17-36", CREAM, 2.8)
        + inked(oval(0, -60, 9), "#ffdd55", 1.6)
        + line("M0-68V-52M-8-60H8", CREAM, 2)
    )


def fence(posts: int) -> str:
    rails = rod(f"M-8-14H{20 * posts - 12}M-8-30H{20 * posts - 12}", "#ead9b4", 4, 1.2)
    return rails + "".join(inked(f"M{20 * post - 5} 0V-38l5-7l5 7V0Z", CREAM, 1.3) for post in range(posts))


def hay() -> str:
    straws = "M-58-26h22M-20-29h30M26-25h26M-52-10h14M-16-14h22M12-7h12M40-12h16M-66-34l-6-4M66-8l7 2"
    return (
        shade(0, 0, 72, 6)
        + inked(box(-66, -38, 132, 38, 9), "#f2c64f", 1.6)
        + line(straws, "#bf8a1e", 1.4)
        + line("M-32-37V-1M32-37V-1", DARK_WOOD, 2.6)
    )


def cover() -> str:
    droppings = (
        (Colour.RED, 395, 425),
        (Colour.RED, 352, 452),
        (Colour.RED, 330, 402),
        (Colour.BLUE, 625, 500),
        (Colour.YELLOW, 565, 548),
        (Colour.PURPLE, 395, 552),
        (Colour.YELLOW, 235, 375),
        (Colour.BLUE, 300, 560),
        (Colour.PURPLE, 690, 440),
    )
    far, lawn = "M0 205Q180 150 400 195T800 180", "M0 345Q200 280 420 310T800 300"
    return svg(
        800,
        600,
        flat("M0 0H800V600H0Z", "#8fd5f4"),
        flat(f"{far}V600H0Z", "#a9d774"),
        placed(0, 11, stitches(far, CREAM, 2.6)),
        flat("M0 275Q160 225 400 262T800 268V600H0Z", "#f3d777"),
        placed(180, 118, sun(), size=1.35),
        placed(430, 85, cloud(), size=1.4),
        placed(610, 235, barn(), size=1.45),
        placed(722, 228, tree(), size=1.1),
        placed(20, 326, fence(28), size=1.41),
        flat(f"{lawn}V600H0Z", "#72b846"),
        placed(0, 12, stitches(lawn, CREAM, 2.6)),
        f'<g transform="translate(485 462) scale(1.45 0.95)">{hole(46)}</g>',
        shade(385, 350, 88, 12),
        placed(385, 352, animals.sheep("startled"), size=2.25),
        shade(620, 412, 60, 9),
        placed(620, 412, animals.goat(), size=1.45, mirror=True),
        shade(150, 395, 58, 9),
        placed(150, 395, animals.dogs(), size=1.35),
        placed(
            290,
            452,
            pieces.inner_tines(),
            pieces.handle(Handle.WOOD),
            pieces.head(Colour.RED),
            size=3.1,
            turn=-20,
        ),
        *(placed(x, y, pieces.standing(colour), size=0.48) for colour, x, y in droppings),
        line("M425 400Q450 392 468 408M428 384Q462 374 486 398", CREAM, 4),
    )
