"""Things that appear only in the chapters' pictures."""

from . import palette as p
from .cutout import Cutout
from .shapes import band, box, crescent, dots, joined, leaf, oval, path, polygon, puff, sparkle


def cauldron(brew: str = p.MINT) -> Cutout:
    c = Cutout()
    c.piece(band("M30 78L24 92", 8).paired(), p.COAL)
    c.piece((oval(9, 50, 8) - oval(9, 50, 4)).paired(), p.GOLD, ink=1.6)
    c.piece(oval(50, 56, 40, 30), p.COAL, (crescent(51, 60, 10), p.GOLD))
    c.piece(puff(50, 28, 30, 7, 11, 0.5), brew, ink=1.6)
    c.piece(box(12, 29, 76, 10, 5), p.SLATE)
    flames = path("M30 95Q26 86 35 79Q36 86 41 86Q42 77 51 73Q51 82 58 85Q63 83 63 78Q75 87 70 95Z")
    c.piece(flames, p.ORANGE, (flames.scaled(0.55, 50, 95), p.LEMON), ink=1.6)
    return c


def full_moon(dull: bool = False) -> Cutout:
    c = Cutout()
    craters = dots((28, 28, 7), (72, 76, 8), (70, 22, 4), (24, 72, 4))
    if dull:
        smudges = puff(24, 30, 20, 12, 7) | puff(72, 78, 22, 14, 8) | puff(76, 22, 9, 6, 6)
        c.piece(oval(50, 50, 46), "#b9bcc4", (smudges, "#8a8ca0"))
        c.line("M29 52Q35 56 41 50M59 50Q65 56 71 52M43 68Q50 63 57 68", width=2.4)
    else:
        c.piece(oval(50, 50, 46), "#fff3a8", (craters, "#f7dc6f"))
        c.line("M29 50Q35 42 41 50M59 50Q65 42 71 50M40 61Q50 72 60 61", width=2.4)
        c.cheeks(58, 26, 74, r=6)
    return c


def night_light() -> Cutout:
    c = Cutout()
    c.piece(path("M34 24C14 34 16 92 32 94H68C84 92 86 34 66 24Z"), p.LEMON, (oval(50, 62, 22, 25), p.CREAM))
    c.piece(box(30, 10, 40, 16, 5), p.TAN)
    c.piece(sparkle(50, 62, 18), p.GOLD, ink=1.6)
    return c


def lily_pad() -> Cutout:
    c = Cutout()
    c.piece(oval(50, 50, 48, 12) - polygon(58, 52, 72, 66, 92, 62), p.GREEN, ink=1.4)
    return c


def cloth() -> Cutout:
    c = Cutout()
    c.piece(
        path("M14 22Q50 8 88 20Q76 50 90 80Q50 70 10 86Q24 54 14 22Z"),
        p.PINK,
        (box(0, 30, 100, 8) | box(0, 58, 100, 8), p.WHITE),
        ink=3,
    )
    return c


def blanket() -> Cutout:
    c = Cutout()
    checks = joined(
        polygon(14 + i * 12, 40, 20 + i * 12, 40, 8.3 + i * 16.7, 60, i * 16.7, 60) for i in range(6)
    )
    stripes = box(0, 43, 100, 3.5) | box(0, 51, 100, 4.5)
    c.piece(
        polygon(14, 40, 86, 40, 100, 60, 0, 60),
        p.CREAM,
        (checks | stripes, p.BLUSH),
        (checks & stripes, p.RED),
        ink=0.8,
    )
    return c


def fence() -> Cutout:
    c = Cutout()
    c.piece(box(0, 48, 100, 6) | box(0, 68, 100, 6), p.BROWN, ink=1.4)
    for x, lean in ((6, -3), (26, 2), (46, -2), (66, 18), (86, 4)):
        c.piece(polygon(x, 42, x + 6, 32, x + 12, 42, x + 12, 84, x, 84).turned(lean, x, 84), p.SAND, ink=1.4)
    return c


def carrot() -> Cutout:
    c = Cutout()
    c.piece(joined(leaf(50, 34, 32, 12, turn) for turn in (-32, 0, 32)), p.GREEN, ink=3)
    c.piece(path("M35 38C35 24 65 24 65 38Q62 74 50 98Q38 74 35 38Z"), p.ORANGE, ink=3)
    c.line("M38 48H48M52 62H60M44 74H50", width=2.4)
    return c


def burrow() -> Cutout:
    c = Cutout()
    c.piece(path("M0 80C4 10 96 10 100 80Z"), p.BARK, (puff(50, 26, 48, 16, 18), p.MOSS), ink=1)
    c.piece(path("M30 80C28 40 72 40 70 80Z"), p.NIGHT, ink=1)
    c.piece(oval(82, 62, 6), p.LEMON, ink=1)
    c.line("M76 62H88M82 56V68", width=1)
    return c


def quilt() -> Cutout:
    c = Cutout()
    patches = joined(
        box(x, y, 14, 14) for x in range(0, 100, 14) for y in range(22, 70, 14) if (x + y - 22) % 28
    )
    c.piece(path("M2 68C0 30 20 26 30 30C60 16 98 30 98 68Z"), p.SKY, (patches, p.BLUE), ink=1.8)
    return c


def soot() -> Cutout:
    c = Cutout()
    c.piece(dots((46, 88, 5), (52, 74, 8)) | puff(50, 38, 42, 24, 10, 0.3), p.SLATE, ink=1.6)
    c.line("M28 38q0-10 10-8q6 4 0 9M58 46q2-12 13-9q6 5-1 10", p.GREY)
    return c
