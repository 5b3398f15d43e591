"""The twelve ingredients. No two share a silhouette or a leading colour."""

from . import palette as p
from .cutout import Cutout
from .shapes import band, box, dots, joined, leaf, oval, path, polar, polygon, sparkle, star


def feather() -> Cutout:
    c = Cutout()
    vane = path(
        "M22 78C10 62 16 46 26 34L32 43L32 28C46 12 72 4 94 6C96 24 90 42 80 54L67 54L74 62"
        "C68 68 62 72 56 75L45 72L48 79C38 82 30 81 22 78Z"
    )
    c.piece(vane, p.SKY, (oval(84, 16, 34), p.BLUE), (oval(14, 84, 28), p.ICE))
    c.piece(band("M7 94Q30 64 62 36", 4.6), p.CREAM, ink=1.8)
    c.line("M34 58L27 50M46 45L43 33M44 59L56 62M56 47L68 47", p.BLUE)
    c.piece(oval(71, 27, 13, 9.5, -42), p.GOLD, (oval(70, 28, 6.5, 5, -42), p.PLUM), ink=1.8)
    return c


def red_flower() -> Cutout:
    c = Cutout()
    c.piece(band("M50 55Q46 78 51 95", 6), p.GREEN)
    c.piece(leaf(48, 90, 40, 16, -62), p.GREEN)
    c.piece(leaf(51, 87, 38, 15, 60), p.GREEN)
    c.piece(leaf(50, 62, 60, 42), p.WINE)
    petal = path("M52 66C26 68 17 52 20 34C21 26 19 19 14 13C40 12 62 36 52 66Z")
    c.piece(petal.mirrored(), p.mix(p.RED, p.WINE, 0.3))
    c.piece(path("M56 65C28 72 17 52 20 34C21 26 19 19 14 13C42 12 70 42 56 65Z"), p.RED)
    c.line("M28 28Q27 42 31 50", p.BLUSH, 3)
    return c


def honey() -> Cutout:
    c = Cutout()
    c.piece(band("M58 30L76 6", 7), p.TAN)
    c.piece(path("M28 32C4 44 6 82 28 94H72C94 82 96 44 72 32Z"), p.AMBER)
    c.piece(box(20, 22, 60, 14, 6), p.BROWN)
    c.piece(
        path(
            "M28 24C32 15 56 15 62 24V40C62 47 53 47 53 40C53 35 46 35 45 41V48C45 56 35 56 35 48V38"
            "C35 33 26 34 28 24Z"
        ),
        p.LEMON,
    )
    c.piece(oval(45, 61, 6, 8, -25) | oval(57, 60, 6, 8, 25), p.WHITE, ink=1.6)
    c.piece(oval(51, 74, 16, 10.5), p.LEMON, (box(47, 60, 5, 30) | box(57, 60, 5, 30), p.INK))
    c.eye(41, 73, 1.8)
    c.line("M22 52Q17 62 20 72", p.LEMON, 3.4)
    return c


def crystal() -> Cutout:
    c = Cutout()
    spike = polygon(50, 2, 67, 24, 62, 90, 38, 90, 33, 24)
    facets = (polygon(50, 2, 45, 28, 46, 92, 20, 92, 20, 20), polygon(50, 2, 45, 28, 68, 24))
    for turn, scale, dx in ((-36, 0.74, -4), (34, 0.66, 8), (3, 1, 0)):
        whole, left, tip = (
            shape.scaled(scale, 50, 90).turned(turn, 50, 90).moved(dx, 0) for shape in (spike, *facets)
        )
        c.piece(whole, p.VIOLET, (left, p.LILAC), (tip, p.ICE))
    c.piece(polygon(22, 96, 28, 85, 44, 81, 58, 85, 70, 82, 80, 96), p.SLATE)
    c.tone(sparkle(56, 46, 9), p.WHITE)
    return c


def mushroom() -> Cutout:
    c = Cutout()
    c.piece(path("M42 48C44 66 40 76 34 88C34 98 64 98 64 88C59 76 57 66 59 48Z"), p.CREAM)
    c.piece(oval(50, 55, 38, 8), p.LEMON)
    c.piece(path("M42 52C43 58 43 62 42 67Q50 72 59 67C58 62 58 58 58 52Z"), p.CREAM)
    spots = dots((36, 27, 6), (58, 20, 5), (55, 39, 6.5), (75, 41, 4.5), (25, 44, 4))
    c.piece(path("M8 55C20 40 20 8 50 8C80 8 80 40 92 55C70 50 30 50 8 55Z"), p.MINT, (spots, p.WHITE))
    c.piece(sparkle(12, 20, 10), p.LEMON, ink=1.5)
    c.piece(sparkle(83, 76, 10), p.LEMON, ink=1.5)
    return c


def berry() -> Cutout:
    c = Cutout()
    c.piece(band("M52 34Q50 16 42 6", 5), p.BROWN)
    c.piece(leaf(50, 24, 40, 20, 68), p.LIME)
    c.line("M54 22L78 13", p.MOSS)
    for x, y, r in ((29, 46, 22), (71, 50, 21), (47, 74, 23)):
        c.piece(oval(x, y, r), p.BLUE)
        c.flat(star(x + 3, y + 6, 7.5, waist=0.55, turn=x), p.NIGHT)
        c.tone(oval(x - 9, y - 9, 5.5, 3.2, -42), p.ICE)
    return c


def clover() -> Cutout:
    c = Cutout()
    c.piece(band("M50 48Q48 82 64 98", 5.5), p.GREEN)
    heart = path("M50 46C40 36 30 28 31 16C32 3 47 1 50 12C53 1 68 3 69 16C70 28 60 36 50 46Z")
    for turn in (45, 135, 225, 315):
        c.piece(
            heart.turned(turn, 50, 46), p.PINK, (heart.scaled(0.52, 50, 46).turned(turn, 50, 46), "#ffe1f0")
        )
    return c


def pixel_flower() -> Cutout:
    rows = (
        "..ooo.ooo..",
        ".ooooooooo.",
        ".ooowwwooo.",
        "..oowywoo..",
        ".ooowwwooo.",
        ".ooooooooo.",
        "..ooogooo..",
        "gg...g...gg",
        "gggg.g.gggg",
        ".ggggggggg.",
        ".....g.....",
    )
    cells = [
        (box(x * 9, y * 9, 9, 9), (x + y) % 2, kind)
        for y, row in enumerate(rows)
        for x, kind in enumerate(row)
    ]
    c = Cutout()
    for kinds, colour, light in (
        ("g", p.GREEN, p.LIME),
        ("owy", p.ORANGE, p.AMBER),
        ("wy", p.LEMON, p.WHITE),
    ):
        chosen = [(cell, odd) for cell, odd, kind in cells if kind in kinds]
        c.piece(joined(cell for cell, _ in chosen), colour)
        c.tone(joined(cell.scaled(0.8, *cell.centre) for cell, odd in chosen if not odd), light, 0.85)
    c.flat(box(45, 27, 9, 9), p.BROWN)
    return c


def rainbow_herb() -> Cutout:
    c = Cutout()
    c.piece(band("M40 97Q46 66 55 30", 5.5), p.GREEN)
    blade = path("M0 0C18-12 15-36 0-39C-15-36-18-12 0 0Z")
    sprig = (
        (43, 82, -72, 1.0, p.VIOLET),
        (44, 82, 88, 1.05, p.BLUE),
        (47, 61, -58, 0.98, p.GREEN),
        (48, 62, 76, 1.02, p.LEMON),
        (52, 42, -42, 0.85, p.AMBER),
        (52, 43, 36, 1.05, p.RED),
    )
    for x, y, turn, scale, colour in sprig:
        c.piece(blade.scaled(scale, 0, 0).turned(turn, 0, 0).moved(x, y), colour)
        tip_x, tip_y = polar(x, y, 26 * scale, turn)
        c.line(f"M{x} {y}L{tip_x:.1f} {tip_y:.1f}", p.mix(colour, p.INK, 0.45), 1.6)
    return c


def snail_shell() -> Cutout:
    c = Cutout()
    shell = path("M78 88H44C20 88 5 72 5 50C5 28 22 12 44 12C66 12 80 28 80 46C80 52 80 56 84 58Z")
    stripes = joined(
        polygon(44, 48, *polar(44, 48, 70, a), *polar(44, 48, 70, a + 15)) for a in range(0, 360, 40)
    )
    c.piece(shell, "#ffd9a8", (stripes, p.TAN))
    c.line(
        "M80 58C66 72 52 74 40 70C18 62 20 32 42 29C60 27 67 46 57 55C48 62 37 55 39 47C41 41 49 42 49 47",
        width=3,
    )
    c.piece(oval(82, 72, 11, 17, 18), p.CREAM, (oval(83, 72, 6.5, 12, 18), p.BARK))
    return c


def cone() -> Cutout:
    c = Cutout()
    stripes = joined(polygon(30, y, 90, y - 22, 90, y - 17, 30, y + 5) for y in range(4, 44, 11))
    c.piece(band("M50 30V14C50 0 72 0 72 14", 8), p.WHITE, (stripes, p.RED))
    rows = ((86, 1), (75, 2), (63, 3), (50, 4), (38, 3))
    c.piece(oval(50, 52, 27, 29), p.WINE)
    for row, (y, count) in enumerate(rows):
        for i in sorted(range(count), key=lambda i: -abs(i - (count - 1) / 2)):
            x = 50 + (i - (count - 1) / 2) * 16.5
            scale = path(
                f"M{x - 9} {y - 6}Q{x} {y - 16} {x + 9} {y - 6}Q{x + 10} {y + 6} {x} {y + 13}"
                f"Q{x - 10} {y + 6} {x - 9} {y - 6}Z"
            )
            c.piece(scale.turned((50 - x) * 0.9, x, y), p.WHITE if row % 2 else "#f2545f", ink=1.9)
    return c


def branch() -> Cutout:
    c = Cutout()
    c.piece(leaf(30, 38, 28, 15, -28), p.LIME)
    c.piece(leaf(66, 68, 28, 15, 82), p.LIME)
    c.piece(band("M10 92L32 70L46 52L68 32", 11) | band("M33 68L30 38M36 68L68 68", 7.5), p.BROWN)
    c.line("M14 88L22 80M42 57L50 49", p.BARK)
    c.piece(star(73, 26, 25, turn=14), p.GOLD, (star(73, 26, 11, turn=14), p.CREAM))
    return c


INGREDIENTS = {
    "feather": feather,
    "red-flower": red_flower,
    "honey": honey,
    "crystal": crystal,
    "mushroom": mushroom,
    "berry": berry,
    "clover": clover,
    "pixel-flower": pixel_flower,
    "rainbow-herb": rainbow_herb,
    "snail-shell": snail_shell,
    "cone": cone,
    "branch": branch,
}
