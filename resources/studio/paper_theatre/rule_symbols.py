"""A badge for each rule: round for those of one chapter, square for those that last."""

from . import palette as p
from .animals import owl
from .apprentices import Look, portrait
from .cutout import Cutout
from .ingredients import berry, clover, red_flower
from .pieces import backpack, drop, hourglass
from .shapes import band, box, crescent, fir, oval, path, polygon, puff, sparkle, star
from .spirits import amulet, eichelschling, ghost


def _round(colour: str) -> Cutout:
    c = Cutout()
    c.piece(oval(50, 50, 48), colour)
    return c


def _square(picture: Cutout, colour: str) -> Cutout:
    c = Cutout()
    c.piece(box(3, 3, 94, 94, 18), colour)
    c.add(picture, 50, 50, 76)
    return c


def _forbid(c: Cutout) -> Cutout:
    c.piece((oval(50, 50, 48) - oval(50, 50, 40)) | band("M21 21L79 79", 8), p.RED)
    return c


def no_backpacks() -> Cutout:
    c = _round(p.CREAM)
    c.add(backpack(), 50, 49, 64)
    return _forbid(c)


def speaking_forbidden() -> Cutout:
    c = _round(p.SKY)
    c.piece(oval(50, 46, 31, 23) | polygon(32, 58, 26, 79, 52, 64), p.WHITE)
    c.line("M34 37H66M29 46H71M34 55H60", width=3.4)
    return _forbid(c)


def _trail(colour: str) -> Cutout:
    c = _round(colour)
    c.piece(
        path(
            "M14 82C30 62 62 70 50 54C34 34 56 22 72 7L84 16C70 28 56 36 68 50C86 76 56 82 46 98Q28 96 14 82Z"
        )
        & oval(50, 50, 48),
        p.PARCHMENT,
    )
    return c


def ingredient_path() -> Cutout:
    c = _trail(p.GREEN)
    c.add(clover(), 68, 24, 28)
    c.add(red_flower(), 65, 58, 34)
    c.add(berry(), 33, 72, 34)
    return c


def spirit_path() -> Cutout:
    c = _trail(p.PLUM)
    c.add(eichelschling(), 65, 32, 42)
    c.add(ghost(), 37, 64, 46)
    return c


def fog() -> Cutout:
    c = _round(p.SLATE)
    c.piece(fir(50, 84, 74), p.PINE)
    c.piece(puff(38, 45, 21, 8, 8, 0.4) | band("M16 49H64", 9), p.WHITE)
    c.piece(band("M38 64H86", 9) | band("M22 78H62", 9), p.ICE)
    return c


def owls() -> Cutout:
    c = _round(p.INDIGO)
    c.add(owl(), 50, 50, 72)
    return c


def eyes_closed() -> Cutout:
    c = _round(p.PINK)
    c.add(portrait(3, Look.BLINDFOLDED), 48, 48, 80)
    return c


def neck_stiffening() -> Cutout:
    c = _round(p.BLUE)
    c.add(portrait(1, Look.FROZEN), 50, 49, 80)
    c.piece(sparkle(14, 54, 9).paired(), p.WHITE, ink=1.5)
    return c


def amulet_swap() -> Cutout:
    c = _round(p.TEAL)
    arrow = band("M14 44A37 37 0 0 1 72 21", 7) | polygon(64, 30, 86, 35, 79, 12)
    c.add(amulet("ghost"), 50, 48, 52)
    c.piece(arrow | arrow.turned(180), p.CREAM, ink=1.8)
    return c


def dense_forest() -> Cutout:
    c = _round(p.NIGHT)
    for x, y, height, colour in (
        (35, 66, 54, p.PINE),
        (65, 66, 54, p.PINE),
        (22, 82, 48, p.TEAL),
        (78, 82, 48, p.TEAL),
        (50, 94, 66, p.GREEN),
    ):
        c.piece(fir(x, y, height) & oval(50, 50, 48), colour)
    return c


def simultaneous() -> Cutout:
    c = _round(p.AMBER)
    hand = oval(50, 72, 9.5) | band("M44 68L41 58M49 66L48.5 55M53 66L54.5 56M57 70L62 63", 4.8)
    for turn, skin, sleeve in (
        (45, "#fbd3b0", p.VIOLET),
        (135, "#a86c47", p.GREEN),
        (225, "#f2c797", p.RED),
        (315, "#dba074", p.BLUE),
    ):
        c.piece(hand.moved(0, 4).turned(turn), skin, ink=1.8)
        c.piece(box(39, 82, 22, 20, 3).turned(turn) & oval(50, 50, 48), sleeve)
    return c


def new_cards() -> Cutout:
    cards = Cutout()
    for turn, colour in ((-24, p.INDIGO), (-4, p.PLUM), (16, p.PINE)):
        cards.piece(box(26, 14, 48, 68, 6).turned(turn, 50, 96), colour)
    cards.piece(fir(50, 74, 46).turned(16, 50, 96), p.LIME, ink=1.6)
    cards.flat(crescent(37, 26, 6).turned(16, 50, 96), p.LEMON)
    cards.piece(sparkle(88, 22, 16), p.GOLD)
    return _square(cards, p.ICE)


def bonus() -> Cutout:
    rosette = Cutout()
    rosette.piece(polygon(34, 56, 52, 62, 42, 98, 35, 87, 22, 91).paired(), p.RED)
    rosette.piece(star(50, 42, 42, waist=0.52), p.GOLD, (star(50, 42, 20), p.CREAM))
    return _square(rosette, p.VIOLET)


RULES = {
    "no-backpacks": no_backpacks,
    "ingredient-path": ingredient_path,
    "speaking-forbidden": speaking_forbidden,
    "fog": fog,
    "owls": owls,
    "eyes-closed": eyes_closed,
    "neck-stiffening": neck_stiffening,
    "amulet-swap": amulet_swap,
    "dense-forest": dense_forest,
    "spirit-path": spirit_path,
    "simultaneous": simultaneous,
    "new-cards": new_cards,
    "drops": lambda: _square(drop(), p.INDIGO),
    "spirits": lambda: _square(ghost(), p.PINE),
    "amulets": lambda: _square(amulet("eichelschling"), p.WINE),
    "hourglass": lambda: _square(hourglass(), p.BLUE),
    "bonus": bonus,
}
