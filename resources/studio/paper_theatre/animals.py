"""The animals who ask for ingredients, and the owl."""

from collections.abc import Callable

from . import palette as p
from .cutout import Cutout
from .shapes import band, dots, joined, leaf, oval, path, polygon, puff, star


def bat() -> Cutout:
    c = Cutout()
    wing = path("M42 52C34 40 24 30 12 24C0 36-2 54 2 68Q10 58 17 70Q26 60 31 74Q38 66 44 72Z")
    c.piece(wing.paired(), p.VIOLET)
    c.line("M13 27Q12 50 17 68M13 27Q26 48 31 71M87 27Q88 50 83 68M87 27Q74 48 69 71", p.INDIGO, 1.6)
    c.piece(band("M45 76V86", 4).paired(), p.PLUM)
    c.piece(oval(50, 64, 13, 17), p.PLUM, (oval(50, 68, 7, 10), p.LILAC))
    c.piece(leaf(41, 36, 27, 16, -18).paired(), p.PLUM, (leaf(41, 35, 20, 8, -18).paired(), p.PINK))
    c.piece(oval(50, 43, 18, 15.5), p.PLUM)
    c.wide_eye(42.5, 41, 5.6)
    c.wide_eye(57.5, 41, 5.6)
    c.flat(polygon(45, 51, 49, 52, 46.5, 56).paired(), p.WHITE)
    c.line("M44 50Q50 54 56 50", width=1.6)
    return c


def squirrel() -> Cutout:
    c = Cutout()
    fur = "#c9622f"
    c.piece(
        path("M54 92C92 96 92 62 82 44C80 38 88 36 94 40C104 22 88 2 70 6C46 12 52 40 58 52Z"),
        fur,
        (band("M70 84C86 66 60 40 70 22Q78 14 86 22", 7), p.TAN),
    )
    c.piece(path("M26 46C14 66 20 92 40 93C72 96 68 56 46 42Z"), fur, (oval(26, 72, 12, 20), p.CREAM))
    c.piece(oval(48, 80, 14, 13) | oval(36, 92, 16, 5), fur)
    c.piece(leaf(28, 24, 22, 10, -8), fur)
    c.piece(
        path("M5 38C12 16 48 12 48 36C48 54 14 54 5 38Z") | leaf(39, 27, 26, 13, 12),
        fur,
        (oval(16, 50, 18, 8), p.CREAM),
    )
    c.piece(oval(16, 65, 7, 8.5), p.SAND, (oval(16, 56, 11, 7), p.BARK), ink=1.8)
    c.piece(band("M37 60Q30 68 22 66", 7), fur, ink=1.8)
    c.eye(25, 33, 3.6)
    c.flat(oval(6, 37.5, 3))
    c.cheeks(42, 32)
    return c


def hedgehog() -> Cutout:
    c = Cutout()
    c.piece(oval(36, 83, 8, 5) | oval(72, 83, 8, 5), p.TAN)
    c.piece(star(59, 58, 42, 19, 0.78) & polygon(0, 0, 110, 0, 110, 78, 60, 84, 0, 80), p.BARK)
    c.line(
        "M56 36L60 28M68 44L76 38M72 58L82 56M58 52L64 46M62 66L71 67M44 38L44 30M78 70L85 72", p.SAND, 2.4
    )
    c.piece(path("M3 62C16 60 20 44 34 45C52 48 54 74 46 81C28 84 12 76 3 62Z"), "#f5d7a6")
    c.piece(oval(41, 49, 6), "#f5d7a6", (oval(41, 49, 3), p.BLUSH))
    c.flat(oval(4, 62, 4.4))
    c.eye(26, 60, 3.4)
    c.cheeks(69, 34)
    c.line("M16 70Q21 73 25 71")
    return c


def fox() -> Cutout:
    c = Cutout()
    c.piece(
        path("M50 94C96 102 106 62 88 38C84 56 64 56 60 76Z"), p.ORANGE, (star(92, 40, 28, 9, 0.75), p.WHITE)
    )
    c.piece(
        path("M28 48C18 66 14 86 22 95H58C68 86 62 66 52 48Z"),
        p.ORANGE,
        (leaf(40, 80, 44, 22), p.WHITE),
        ((oval(31, 95, 7, 10)).paired(40), p.COAL),
    )
    c.line("M40 82V94")
    c.piece(
        path("M14 30C10 18 12 8 15 2C24 6 32 12 36 20Z").paired(40),
        p.ORANGE,
        (leaf(24, 28, 21, 10, -20).paired(40), p.COAL),
    )
    head = path("M40 16C22 16 14 26 4 40C16 52 28 52 40 60C52 52 64 52 76 40C66 26 58 16 40 16Z")
    c.piece(head, p.ORANGE, (path("M0 38Q30 34 40 56V70H0Z").paired(40), p.WHITE))
    c.eye(28, 35)
    c.eye(52, 35)
    c.flat(oval(40, 54, 4.6, 3.6))
    return c


def frog() -> Cutout:
    c = Cutout()
    skin = "#62c451"
    c.piece(oval(19, 70, 12, 19, -28).paired(), p.GREEN)
    foot = band("M24 86L5 85M24 86L8 92", 6)
    c.piece(foot.paired(), p.GREEN)
    c.piece(oval(50, 67, 25, 23), skin, (oval(50, 72, 14, 18), p.LEMON))
    c.piece(band("M33 68L37 88M37 88L31 93M37 88L43 93", 6.5).paired(), skin)
    c.piece(oval(50, 42, 34, 19) | oval(31, 24, 13).paired(), skin)
    c.wide_eye(31, 24, 8, 0.4)
    c.wide_eye(69, 24, 8, -0.4)
    c.line("M30 43Q50 58 70 43M46 37v.5M54 37v.5", width=2.4)
    c.cheeks(46, 24, 76)
    return c


def badger(asleep: bool = False) -> Cutout:
    c = Cutout()
    c.piece(leaf(112, 54, 22, 14, 100), "#c9cbda")
    c.piece(band("M62 66V82M92 66V82", 12), p.NIGHT)
    c.piece((band("M44 62V84", 14) | oval(40, 88, 11, 5.5)).paired(76).moved(-2, 0), p.COAL)
    c.piece(path("M40 28C66 14 118 16 119 54C120 78 92 77 74 76C40 78 26 70 30 48Z"), "#8d91a8")
    c.line("M92 36L98 42M101 48L105 55M88 54L92 61", p.SLATE)
    c.piece(oval(25, 14, 9).paired(), p.WHITE, (oval(26, 16, 5.5).paired(), p.COAL))
    stripe = path("M30 4C24 24 28 42 44 60L46 50C42 34 42 18 44 4Z").paired()
    c.piece(
        path("M50 8C28 8 20 24 14 40C24 54 38 54 44 63H56C62 54 76 54 86 40C80 24 72 8 50 8Z"),
        p.WHITE,
        (stripe, p.COAL),
    )
    if asleep:
        c.line("M31 33Q36 40 41 34M59 34Q64 40 69 33", p.WHITE, 2.2)
    else:
        c.wide_eye(36, 34, 4.8)
        c.wide_eye(64, 34, 4.8)
    c.flat(oval(50, 59, 7, 5.2))
    return c


def rabbit() -> Cutout:
    c = Cutout()
    fur = "#e6d6c3"
    c.piece(puff(76, 84, 8, 8, 7), p.WHITE)
    c.piece(oval(50, 77, 23, 20), fur, (oval(50, 80, 13, 15), p.WHITE))
    c.piece(oval(32, 94, 13, 6, 10).paired(), fur)
    for x, turn in ((40, -14), (60, 22)):
        c.piece(
            oval(x, 17, 8.5, 21).turned(turn, x, 38), fur, (oval(x, 18, 4, 15).turned(turn, x, 38), p.PINK)
        )
    c.piece(path("M50 31C30 31 24 48 25 55C27 70 73 70 75 55C76 48 70 31 50 31Z"), fur)
    c.eye(39, 48)
    c.eye(61, 48)
    c.cheeks(56, 33, 67)
    c.flat(polygon(46, 52, 54, 52, 50, 57), p.WINE)
    c.line("M43 58Q48 62 50 56Q52 62 57 58", width=1.6)
    c.piece(oval(35, 76, 9, 5, 35).paired(), fur, ink=1.8)
    return c


def deer() -> Cutout:
    c = Cutout()
    fur = "#c98a4b"
    c.piece(band("M29 22L22 10L24 -2M22 11L12 6M25 15L30 7", 4.4).paired(34), p.CREAM, ink=1.9)
    c.piece(band("M47 72V96M71 72L73 96", 6.5), p.BROWN)
    c.piece(leaf(80, 62, 17, 10, 40), p.WHITE)
    body = oval(58, 66, 27, 14.5) | band("M34 42L39 64", 17) | band("M38 70L36 97M78 70L82 83L81 97", 7)
    c.piece(
        body,
        fur,
        (
            dots((56, 59, 2.6), (66, 58, 2.6), (75, 62, 2.6), (62, 66, 2.4), (70, 68, 2))
            | oval(31, 56, 6, 12),
            p.CREAM,
        ),
        (polygon(0, 94, 100, 94, 100, 110, 0, 110), p.BARK),
    )
    c.piece(leaf(24, 29, 22, 12, -72).paired(34), fur, (leaf(22, 28.5, 15, 6, -72).paired(34), p.BLUSH))
    c.piece(
        path("M34 18C14 18 16 40 27 47Q34 53 41 47C52 40 54 18 34 18Z"), fur, (oval(34, 47, 9, 8), p.CREAM)
    )
    c.eye(27, 33, 2.9)
    c.eye(41, 33, 2.9)
    c.flat(oval(34, 43, 3.6, 2.7))
    return c


def mouse() -> Cutout:
    c = Cutout()
    c.piece(band("M60 88C96 96 98 70 86 66C78 62 82 52 92 52", 4.4), p.PINK, ink=1.8)
    c.piece(oval(46, 75, 21, 20), p.GREY, (oval(46, 78, 12, 14), p.CREAM))
    c.piece(oval(33, 94, 9, 4.4).paired(46), p.PINK)
    c.piece(oval(21, 22, 18).paired(46), p.GREY, (oval(22, 23, 11.5).paired(46), "#ffc2dc"))
    c.piece(path("M46 25C18 25 18 52 40 63Q46 67 52 63C74 52 74 25 46 25Z"), p.GREY)
    c.eye(37, 45)
    c.eye(55, 45)
    c.piece(oval(46, 59, 4.4, 3.6), p.PINK, ink=1.6)
    c.line("M36 56L22 54M37 59L24 63M56 56L70 54M55 59L68 63", width=1.4)
    c.piece(
        polygon(35, 76, 56, 69, 58, 86, 35, 86), p.GOLD, (dots((50, 77, 2.4), (43, 83, 2)), p.ORANGE), ink=1.6
    )
    c.piece(oval(30, 77, 7, 4.4, 30).paired(46), p.GREY, ink=1.8)
    return c


def raven() -> Cutout:
    c = Cutout()
    c.piece(band("M45 76L43 93M35 94H48M57 76L58 93M52 94H65", 4), p.AMBER, ink=1.8)
    c.piece(path("M62 60L98 74L92 78L95 84L86 84L86 89L56 76Z"), p.NIGHT)
    c.piece(
        path("M22 28C20 8 44 4 48 10L56 7L53 14L60 15L56 20C58 38 80 46 76 68C70 88 18 86 24 46Z"), "#454572"
    )
    c.piece(path("M44 44C62 36 78 56 86 72L74 69L75 75L64 71L62 76C46 72 36 54 44 44Z"), p.NIGHT)
    c.line("M50 52Q58 60 66 62M48 60Q52 65 57 67", p.BLUE)
    c.piece(path("M27 20C14 18 5 24 1 32Q14 36 27 35Q30 28 27 20Z"), p.GOLD)
    c.line("M4 31L22 29", width=1.4)
    c.wide_eye(38, 24, 6.2, -0.6)
    return c


def owl(perched: bool = True, wings_spread: bool = False, asleep: bool = False) -> Cutout:
    c = Cutout()
    if perched:
        c.piece(band("M10 93Q50 88 90 92", 7), p.BARK)
    if wings_spread:
        wing = path("M22 44C8 42-8 32-20 14C-26 30-20 42-12 46C-16 56-6 62 2 60C2 70 14 74 24 72Z")
        c.piece(wing.paired(), p.BARK)
    body = path(
        "M18 4Q30 14 50 12Q70 14 82 4C86 16 82 22 82 30C92 62 80 90 50 90C20 90 8 62 18 30C18 22 14 16 18 4Z"
    )
    c.piece(body, "#b9854f", (oval(50, 72, 20, 22) | oval(35, 36, 17).paired(), p.CREAM))
    if not wings_spread:
        c.piece(path("M18 48C4 60 10 78 22 86C32 74 32 58 18 48Z").paired(), p.BARK)
    if asleep:
        c.line("M26 35Q35 45 44 35M56 35Q65 45 74 35", width=2.8)
    else:
        c.wide_eye(35, 36, 11, 0, p.GOLD)
        c.wide_eye(65, 36, 11, 0, p.GOLD)
    c.piece(path("M44 45Q50 39 56 45L50 56Z"), p.ORANGE, ink=1.8)
    c.line("M38 64q4 5 8 0M54 64q4 5 8 0M46 73q4 5 8 0", p.BROWN)
    c.piece(joined(oval(x, 89, 2.8, 4.6) for x in (37, 42, 58, 63)), p.AMBER, ink=1.4)
    return c


ANIMALS: dict[str, Callable[[], Cutout]] = {
    "bat": bat,
    "squirrel": squirrel,
    "hedgehog": hedgehog,
    "fox": fox,
    "frog": frog,
    "badger": badger,
    "rabbit": rabbit,
    "deer": deer,
    "mouse": mouse,
    "raven": raven,
    "owl": owl,
}
