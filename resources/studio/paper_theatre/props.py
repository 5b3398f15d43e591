"""Things that appear only in the chapters' pictures."""

from . import palette as p
from .cutout import Cutout
from .shapes import band, box, crescent, dots, joined, leaf, oval, path, polygon, puff, sparkle, star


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


def basket() -> Cutout:
    c = Cutout()
    c.piece(band("M20 54C20 2 80 2 80 54", 6), p.BROWN)
    c.piece(dots((36, 48, 12), (62, 46, 12)), p.RED)
    c.piece(leaf(50, 54, 30, 16, 8), p.GREEN)
    c.piece(path("M10 54H90L80 92H20Z"), p.TAN)
    c.line("M15 67H85M18 80H82M34 54L37 92M50 54V92M66 54L63 92", p.BROWN)
    c.piece(box(6, 50, 88, 9, 4), p.SAND)
    return c


def bucket() -> Cutout:
    c = Cutout()
    c.piece(band("M20 44C20 0 80 0 80 44", 4), p.SLATE)
    c.piece(puff(50, 40, 28, 10, 9, 0.4), p.ICE)
    c.piece(path("M16 42H84L75 94H25Z"), p.GREY, (box(0, 54, 100, 7) | box(0, 78, 100, 7), p.SLATE))
    return c


def brush() -> Cutout:
    c = Cutout()
    c.piece(box(45, 2, 10, 56, 5), p.BROWN)
    c.piece(path("M36 56H64L74 94Q50 100 26 94Z"), p.CREAM, (box(0, 50, 100, 16), p.GOLD))
    c.line("M42 72L38 94M50 72V96M58 72L62 94", p.TAN)
    return c


def candle() -> Cutout:
    c = Cutout()
    c.piece(box(34, 48, 32, 42, 4), p.CREAM, ink=3)
    c.piece(box(20, 86, 60, 10, 5), p.GOLD, ink=3)
    c.piece(leaf(50, 46, 42, 24), p.AMBER, (leaf(50, 44, 24, 12), p.LEMON), ink=3)
    return c


def spell_book() -> Cutout:
    c = Cutout()
    c.piece(box(20, 14, 64, 80, 5), p.CREAM)
    c.piece(box(14, 6, 68, 80, 5), p.WINE, (box(0, 0, 24, 100), p.PLUM), (star(53, 46, 20), p.GOLD))
    return c


def glasses() -> Cutout:
    c = Cutout()
    c.piece((oval(27, 50, 22) - oval(27, 50, 17)).paired() | band("M46 46Q50 41 54 46", 4), p.RED, ink=1.6)
    return c


def log() -> Cutout:
    c = Cutout()
    c.piece(
        box(4, 36, 90, 32, 12) | band("M40 40L32 22", 9), p.BROWN, (puff(58, 36, 20, 6, 8), p.MOSS), ink=1.6
    )
    c.piece(oval(88, 52, 10, 16), p.SAND, ink=1.6)
    c.line(oval(88, 52, 4, 8).data + "M14 52H44M34 60H66", p.BARK, 1.4)
    return c


def hook() -> Cutout:
    c = Cutout()
    c.piece(band("M50 6V44C88 52 82 94 50 94Q28 92 26 72", 9), p.GOLD)
    c.piece(sparkle(20, 34, 13), p.ICE, ink=1.5)
    return c


def wooden_hand() -> Cutout:
    c = Cutout()
    fingers = band("M58 62Q30 74 8 54M58 66Q34 84 10 68M60 70Q40 90 18 81M66 56Q72 40 60 30", 9)
    c.piece(band("M64 66Q96 68 130 44", 22) | fingers, p.BROWN, ink=1.2)
    c.piece(leaf(100, 52, 22, 11, -14) | leaf(104, 50, 16, 9, 40), p.LIME, ink=1.2)
    c.line("M76 66Q96 64 112 54M92 70Q108 64 122 54", p.BARK, 1)
    return c


def rolled_hedgehog() -> Cutout:
    c = Cutout()
    c.piece(star(50, 50, 48, 16, 0.76), p.BARK)
    c.piece(oval(50, 58, 17, 12), p.SAND)
    c.line("M38 55L45 57M62 55L55 57")
    c.flat(oval(50, 64, 3.6))
    return c


def little_door() -> Cutout:
    c = Cutout()
    c.piece(path("M18 94V42C18 -4 82 -4 82 42V94Z"), p.PINK)
    c.line("M39 12V94M61 12V94", p.WINE)
    c.piece(oval(50, 36, 12), p.LEMON)
    c.piece(oval(71, 62, 4.5), p.GOLD, ink=1.5)
    return c


def long_quilt() -> Cutout:
    c = Cutout()
    patches = joined(box(x, 44 + x % 12 // 6 * 5, 6, 5) for x in range(0, 100, 6))
    c.piece(box(0, 44, 100, 10, 3), p.SKY, (patches, p.BLUE), (box(0, 40, 100, 6), p.CREAM), ink=0.6)
    return c


def ghost_with_the_moon() -> Cutout:
    c, sheet = Cutout(), "#eef6ff"
    c.piece(band("M60 52Q104 44 112 74", 13), sheet)
    c.piece(
        path(
            "M12 46C8 -8 76 -8 74 46L80 98Q68 110 58 100Q46 112 36 100Q24 110 16 99Q4 104 -4 96Q14 80 12 46Z"
        ),
        sheet,
    )
    c.eye(33, 35, 5.6)
    c.eye(55, 35, 5.6)
    c.cheeks(45, 24, 64)
    c.line("M26 27L36 23M62 27L52 23M39 51Q44 46 49 51", width=2.2)
    c.add(full_moon(), 84, 80, 58, 10)
    c.piece(band("M26 66Q36 88 62 90", 13), sheet)
    c.flat(oval(25, 63, 9.5), sheet)
    return c
