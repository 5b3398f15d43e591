"""What lies on the table besides cards and ingredients, and the three perks."""

from collections.abc import Callable
from functools import partial

from . import palette as p
from .cutout import Cutout
from .ingredients import snail_shell
from .shapes import band, box, crescent, dots, joined, leaf, oval, path, polygon, puff, sparkle, star


def backpack() -> Cutout:
    c = Cutout()
    c.piece(band("M38 18C38 2 62 2 62 18", 5), p.BARK)
    c.piece(box(5, 54, 20, 32, 7).paired(), p.BROWN)
    c.piece(path("M22 30C14 50 14 80 20 90Q50 100 80 90C86 80 86 50 78 30Z"), p.TAN)
    c.piece(box(31, 66, 38, 22, 6), p.SAND)
    c.line("M32 73H68M50 73V78")
    c.piece(path("M19 32C19 8 81 8 81 32C83 62 17 62 19 32Z"), p.TEAL, (crescent(50, 33, 9), p.LEMON))
    c.piece(box(28, 40, 8, 22, 3).paired(), p.BARK, ink=1.6)
    c.piece(box(26.5, 49, 11, 8, 2).paired(), p.GOLD, ink=1.6)
    return c


def drop() -> Cutout:
    c = Cutout()
    c.piece(
        path("M52 3C56 26 83 40 83 64C83 108 17 108 17 64C17 40 44 28 52 3Z"),
        p.GOLD,
        (oval(50, 70, 21), p.LEMON),
    )
    c.tone(sparkle(50, 68, 15), p.WHITE)
    return c


def x_field() -> Cutout:
    c = Cutout()
    c.piece(puff(50, 50, 45, 45, 9, 0.07), p.SLATE)
    c.piece(oval(50, 50, 37), p.NIGHT)
    c.piece(band("M32 31Q50 48 69 69M68 31Q52 48 31 69", 11), "#ef6a6a")
    return c


def hourglass() -> Cutout:
    c = Cutout()
    glass = path("M28 12C24 38 44 42 46 50C44 58 24 62 28 88H72C76 62 56 58 54 50C56 42 76 38 72 12Z")
    sand = box(0, 28, 100, 22) | box(48.6, 48, 2.8, 30) | path("M22 90Q38 76 50 69Q62 76 78 90Z")
    c.piece(glass, p.ICE, (sand, p.AMBER))
    c.piece(box(17, 10, 5.5, 80).paired(), p.TAN, ink=1.8)
    c.piece(box(12, 3, 76, 11, 5) | box(12, 86, 76, 11, 5), p.BROWN)
    return c


def hourglass_sticker() -> Cutout:
    c = Cutout()
    c.piece(star(50, 50, 50, 16, 0.88), p.WINE, (oval(50, 50, 39), p.LEMON))
    c.add(hourglass(), 50, 50, 60)
    return c


def envelope(paper: str = p.PARCHMENT, bonus: bool = False) -> Cutout:
    c = Cutout()
    c.piece(box(3, 18, 94, 66, 5), paper)
    c.line("M5 82L40 50M95 82L60 50")
    c.piece(path("M4 21Q5 18 9 18H91Q95 18 96 21L56 58Q50 62 44 58Z"), p.mix(paper, p.WHITE, 0.35))
    if bonus:
        c.piece(star(50, 56, 19), p.GOLD)
    else:
        c.piece(puff(50, 57, 12, 12, 9, 0.14), p.RED, (crescent(50.5, 57, 7), p.LEMON))
    return c


def envelope_open() -> Cutout:
    c = Cutout()
    c.piece(path("M7 42L45 7Q50 3 55 7L93 42V90H7Z"), p.SAND)
    c.piece(box(20, 20, 60, 60, 3), p.WHITE)
    c.piece(sparkle(50, 43, 17), p.GOLD, ink=1.6)
    c.piece(path("M7 42L50 72L93 42V91Q93 96 88 96H12Q7 96 7 91Z"), p.PARCHMENT)
    c.line("M9 94L42 67M91 94L58 67")
    return c


def small_box() -> Cutout:
    c = Cutout()
    straps = box(19, 0, 9, 100).paired()
    c.piece(
        box(8, 46, 84, 42, 5), p.PLUM, (straps, p.GOLD), (sparkle(38, 76, 5) | sparkle(62, 78, 4), p.LILAC)
    )
    c.piece(
        path("M5 50C3 26 14 16 28 16H72C86 16 97 26 95 50Z"),
        p.VIOLET,
        (straps, p.GOLD),
        (crescent(50, 29, 8), p.LEMON),
    )
    c.piece(box(40, 42, 20, 23, 6), p.GOLD)
    c.flat(oval(50, 51, 3.2) | polygon(50, 50, 53, 60, 47, 60))
    return c


def bookmark(won: bool) -> Cutout:
    """Green with a tick or red with an arrow going round again, and a different tail each."""
    c = Cutout()
    if won:
        c.piece(polygon(28, 2, 72, 2, 72, 78, 50, 98, 28, 78), p.GREEN, (box(0, 9, 100, 4), p.GOLD))
        c.piece(band("M37 48L47 60L63 34", 8), p.CREAM, ink=1.6)
    else:
        c.piece(polygon(28, 2, 72, 2, 72, 98, 50, 80, 28, 98), p.RED, (box(0, 9, 100, 4), p.GOLD))
        c.piece(band("M62 52A13 13 0 1 1 53 35", 6.5) | polygon(51, 25, 66, 38, 48, 45), p.CREAM, ink=1.6)
    return c


def moon() -> Cutout:
    c = Cutout()
    c.piece(crescent(50, 50, 46), p.LEMON)
    c.line("M17 50Q23 56 29 50M29 69Q35 75 42 72", width=2.4)
    c.cheeks(63, 21, r=5)
    return c


def pin() -> Cutout:
    c = Cutout()
    c.piece(polygon(46, 58, 54, 58, 52, 92, 50, 102, 48, 92).turned(35), p.ICE)
    c.piece(path("M40 14L38 42C28 46 26 54 26 62H74C74 54 72 46 62 42L60 14Z").turned(35), p.RED)
    c.piece(box(31, 4, 38, 13, 6).turned(35), p.RED)
    return c


def tick() -> Cutout:
    c = Cutout()
    c.piece(
        path("M6 56Q10 44 22 46L38 63Q58 28 84 10Q96 12 95 22Q66 48 48 88Q38 96 31 88Q22 70 6 56Z"), p.GREEN
    )
    return c


def tile() -> str:
    c = Cutout()
    c.piece(box(2, 6, 96, 92, 16), p.TAN, ink=2)
    c.piece(box(2, 2, 96, 91, 16), p.CREAM, ink=2)
    return c.sheet(100, 100)


def card_back() -> str:
    c = Cutout()
    c.flat(box(1, 1, 398, 298, 18), p.INDIGO)
    c.line(box(1.5, 1.5, 397, 297, 18).data, width=3)
    c.flat(box(14, 14, 372, 272, 12), p.PARCHMENT)
    c.tone(oval(200, 150, 170, 122), p.CREAM, 0.55)
    c.line(box(14, 14, 372, 272, 12).data, p.GOLD, 3)
    sprig = joined(
        leaf(28 + 13 * i, 28, 17, 8, 118) | leaf(28, 28 + 13 * i, 17, 8, 152) for i in range(4)
    ).paired(200)
    c.tone(sprig | sprig.turned(180, 200, 150), p.SAND, 0.8)
    c.tone(joined(sparkle(x, y, 4) for x in range(50, 351, 50) for y in (7.5, 292.5)), p.LEMON)
    return c.sheet(400, 300)


def lantern() -> Cutout:
    c = Cutout()
    c.piece(oval(50, 12, 11) - oval(50, 12, 6.4), p.GOLD, ink=1.8)
    c.piece(path("M30 34C16 50 20 72 32 84H68C80 72 84 50 70 34Z"), p.LEMON, (oval(50, 61, 17, 20), p.CREAM))
    c.piece(
        path("M51 44C54 54 61 58 60 67C58 78 42 78 40 67C40 58 48 54 51 44Z"),
        p.ORANGE,
        (oval(50, 69, 4.6, 7), p.LEMON),
        ink=1.5,
    )
    c.line("M38 35Q26 60 39 84M62 35Q74 60 61 84")
    c.piece(path("M24 37Q30 20 50 18Q70 20 76 37Z") | box(26, 83, 48, 12, 5), p.TEAL)
    c.piece(sparkle(10, 42, 9) | sparkle(90, 70, 9), p.LEMON, ink=1.5)
    return c


def spare_drop() -> Cutout:
    c = Cutout()
    c.add(drop(), 42, 50, 92)
    c.piece(band("M76 20V52M60 36H92", 12), p.GREEN)
    return c


def snail_mail() -> Cutout:
    c = Cutout()
    stalks = band("M82 52L77 34M88 52L94 35", 3.6)
    c.piece(path("M0 90Q20 76 68 74C72 66 68 46 85 46C104 48 98 92 76 92Z") | stalks, p.LIME)
    c.wide_eye(77, 33, 4.8)
    c.wide_eye(94, 34, 4.8)
    c.line("M80 59Q86 65 91 58")
    c.add(snail_shell(), 42, 58, 58)
    c.add(envelope(), 36, 22, 44, -14)
    c.flat(dots((84, 76, 1.4), (80, 82, 1.4), (87, 81, 1)), p.MOSS)
    return c


PIECES: dict[str, Callable[[], Cutout]] = {
    "backpack": backpack,
    "drop": drop,
    "x-field": x_field,
    "hourglass": hourglass,
    "hourglass-sticker": hourglass_sticker,
    "envelope": envelope,
    "envelope-open": envelope_open,
    "bonus-envelope": partial(envelope, p.VIOLET, bonus=True),
    "small-box": small_box,
    "bookmark-green": partial(bookmark, won=True),
    "bookmark-red": partial(bookmark, won=False),
    "moon": moon,
    "pin": pin,
    "tick": tick,
}

PERKS = {"lantern": lantern, "spare-drop": spare_drop, "snail-mail": snail_mail}
