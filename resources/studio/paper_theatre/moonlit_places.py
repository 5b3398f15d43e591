"""The apprentices' ten settings, under a moon that nobody has cleaned for a hundred years."""

from . import palette as p
from .landscape import LAMP, Landscape, swag
from .shapes import Shape, band, box, dots, joined, leaf, oval, path, polygon, puff
from .stage import limb


def school(s: Landscape) -> None:
    c = s.style
    s.night_sky(18)
    s.dull_moon(492, 58)
    s.cloud(110, 120, 150, c.light, 0.3)
    s.firs(270, 130, 0.68, range(0, 640, 40))
    s.thicket(275, 0.45)
    s.land("M-9 296Q300 268 609 296", s.far(c.leaf, 0.22))
    s.round_tree(44, 316, 250, c.leaf, 0.2)
    s.round_tree(566, 316, 210, c.accent, 0.24)
    with s.landmark():
        for x, y, rx in ((206, 86, 74), (396, 92, 70), (300, 40, 104)):
            s.crown(x, y, rx, rx * 0.6, s.far(c.leaf, 0.1))
        s.timber(
            s.bole(300, 300, 190, 96) | limb(290, 190, 120, -52, 26, -8) | limb(310, 190, 120, 52, 26, 8),
            0.14,
            p.BARK,
        )
        s.flat(box(252, 84, 96, 62, 5), s.far(p.SAND, 0.1))
        roof = path("M228 94Q282 66 296 4Q312 -16 330 2Q314 2 314 18Q326 70 372 94Q300 106 228 94Z")
        s.flat(roof, s.far(p.VIOLET, 0.08))
        s.wash(roof & band("M230 76Q300 92 370 76", 7), p.GOLD)
        s.flat(box(238, 144, 124, 8, 3), p.BROWN)
        for x, y, r in ((278, 122, 10), (322, 122, 10), (300, 192, 13)):
            s.window(x, y, r)
        s.door(300, 302, 62, s.far(p.RED, 0.15))
        for x in (214, 388):
            s.line((x, 124), (x, 154), 0)
            s.lamp(x, 154)
    s.land("M-9 332Q150 312 300 326T609 324", s.far(c.ground, 0.14))
    s.wash(path("M280 304C250 340 210 360 170 410H430C380 360 340 336 320 304Z"), c.haze, 0.42)
    s.grass(340, 396, 16, s.far(c.leaf, 0.3))


def ferns(s: Landscape) -> None:
    c = s.style
    s.dull_moon(318, 40, 26)
    s.trees((60, 150, 230, 390, 470, 550), 0.62, 16)
    s.beams(318, 20, (150, 168, 186, 206))
    s.thicket(282, 0.55)
    for x in (24, 580):
        s.timber(s.bole(x, 320, 380, 70), 0.14)
    for x, y, rx in ((50, -20, 130), (560, -14, 130)):
        s.crown(x, y, rx, 70, s.far(c.leaf, 0.06))
    s.land("M-9 304Q300 284 609 304", s.far(c.accent, 0.3))
    with s.landmark():
        for x, length, turn, far in (
            (250, 210, -8, 0.36),
            (350, 220, 6, 0.36),
            (230, 190, -34, 0.16),
            (372, 190, 32, 0.16),
        ):
            s.fern(x, 296, length, turn, s.far(c.leaf, far))
        s.timber(box(226, 248, 150, 54, 22), 0.2, p.BARK)
        s.wash(puff(294, 250, 64, 11, 12, 0.4), s.far(c.accent, 0.12))
        s.wash(oval(362, 276, 19, 27), s.far(p.TAN, 0.2))
        s.wash(oval(363, 277, 12, 20), c.wood)
    s.land("M-9 330Q150 316 300 336T609 326", s.far(c.ground, 0.2))
    for x, turn in ((10, 8), (40, 34), (590, -8), (560, -36)):
        s.fern(x, 390, 190, turn, p.mix(c.leaf, c.ground, abs(turn) / 60))
    s.grass(340, 396, 14, s.far(c.accent, 0.2))


def _birch(s: Landscape, x: float, foot: float, height: float, width: float, distance: float) -> None:
    stem = limb(x, foot, height, s.chance.uniform(-4, 4), width, 6, 0.6)
    s.wash(stem, s.far("#fbfcff", distance))
    s.wash(stem - stem.moved(width * 0.3, 0), s.style.ground, 0.25)
    marks = (
        leaf(x + (y % 2 - 0.5) * width * 1.6, y, width * 1.1, 4, 90 - y % 2 * 180)
        for y in range(int(foot - height), int(foot), 23)
    )
    s.wash(joined(marks) & stem, s.far(s.style.wood, distance))


def silver_trail(s: Landscape) -> None:
    c = s.style
    s.night_sky()
    s.dull_moon(300, 50)
    s.land("M-9 220L90 150L170 204L260 160L350 214L470 140L609 216", s.far(c.accent, 0.55))
    s.firs(256, 80, 0.5, range(0, 640, 30))
    s.land("M-9 250Q300 226 609 252", s.far(c.leaf, 0.42))
    s.land("M-9 300Q150 270 300 296T609 286", s.far(c.ground, 0.28))
    s.land("M-9 350Q200 326 609 352", s.far(c.ground, 0.12))
    trail = path(
        "M90 404C160 330 400 350 330 312C250 284 380 268 300 240C420 262 320 286 390 304"
        "C510 346 300 366 270 404Z"
    )
    s.wash(trail.scaled(1.06, 320, 330), p.WHITE, 0.25)
    s.wash(trail, "#f4f9ff")
    s.trail("M200 380c30-34 50-4 30-2s20-34 50-22s40-16 70-8", 2, s.far(c.accent, 0.5))
    for x, foot, width, distance in (
        (130, 290, 15, 0.3),
        (480, 286, 15, 0.3),
        (30, 350, 30, 0.05),
        (82, 326, 20, 0.15),
        (528, 322, 22, 0.15),
        (578, 356, 30, 0.05),
    ):
        _birch(s, x, foot, 400, width, distance)
    for x, y in ((30, 10), (130, -24), (570, 14), (470, -26)):
        s.crown(x, y, 80, 48, s.far(c.accent, 0.25))
    with s.landmark():
        _birch(s, 214, 280, 150, 12, 0.1)
        s.crown(214, 136, 42, 36, s.far(c.leaf, 0.3))
        _birch(s, 404, 274, 130, 11, 0.1)
        s.crown(404, 146, 38, 32, s.far(c.accent, 0.3))
        s.stone(250, 284, 44, 26, s.far(c.wood, 0.45))
    s.glints(30, 260, 396, 0.8)


def garden(s: Landscape) -> None:
    c = s.style
    s.night_sky(14)
    s.dull_moon(120, 50)
    s.cloud(470, 60, 190, c.haze, 0.35)
    s.land("M-9 230Q140 170 300 220T609 200", s.far(c.accent, 0.6))
    for x, height in ((50, 230), (150, 150), (460, 160), (556, 250)):
        s.round_tree(x, 290, height, "#f078b0", 0.42 - height / 900)
    s.land("M-9 276Q300 256 609 276", s.far(c.leaf, 0.3))
    with s.landmark():
        s.flat(box(352, 112, 20, 50, 3), s.far(p.WINE, 0.25))
        s.flat(box(228, 190, 144, 100, 6), s.far(p.CREAM, 0.15))
        thatch = path("M204 212C214 100 386 100 396 212Q372 222 348 208Q300 170 252 208Q228 222 204 212Z")
        s.timber(thatch, 0.12, p.AMBER)
        s.window(300, 162, 11)
        s.window(250, 242, 10)
        s.window(350, 242, 10)
        s.door(300, 290, 64, s.far(p.TEAL, 0.15))
    s.trail("M362 104C346 80 384 70 366 44", 9, c.light, 0.35)
    pales = (
        polygon(x, 266, x + 7, 256, x + 14, 266, x + 14, 304, x, 304)
        for x in (*range(0, 220, 22), *range(386, 610, 22))
    )
    s.flat(joined(pales) | box(0, 276, 210, 5) | box(390, 276, 220, 5), s.far(p.CREAM, 0.25), 1)
    s.land("M-9 300Q300 290 609 300", s.far(c.leaf, 0.12))
    for y, inset in ((318, 70), (346, 30), (380, -10)):
        s.flat(box(inset, y - 8, 600 - 2 * inset, 22, 11), s.far(p.BARK, 0.1))
        s.grass(y, y + 1, 13, s.far(p.GREEN, 0.15), 13)


def pond(s: Landscape) -> None:
    c = s.style
    s.dull_moon(420, 60)
    s.cloud(440, 86, 170, c.light, 0.45)
    s.cloud(200, 30, 220, c.light, 0.25)
    s.thicket(222, 0.7)
    s.mist(180, 0.35)
    s.flat(box(-9, 240, 620, 170), s.far("#3f9cb0", 0.42))
    s.wash(box(-9, 320, 620, 90), c.ground, 0.14)
    s.wash(joined(oval(x, y, 34, 1.6) for x, y in s.scattered(16, 250, 396)), c.light, 0.55)
    with s.landmark():
        s.wash(oval(300, 280, 150, 30), s.far("#3f9cb0", 0.42))
        span = band("M190 268Q300 178 410 268", 13) | band("M192 238Q300 146 408 238", 5)
        posts = joined(box(x - 2.5, y, 5, 32) for x, y in swag((180, 240), (420, 240), -50, 7))
        s.flat(span | posts, s.far(p.BROWN, 0.3))
        s.wash(band("M196 282Q300 330 404 282", 9), c.wood, 0.16)
    s.flat(oval(40, 278, 160, 26) | oval(570, 280, 170, 26), s.far(c.accent, 0.2))
    s.timber(s.bole(50, 280, 290, 48) | limb(56, 110, 150, 50, 20, -14), 0.25)
    for colour, start in ((s.far(c.leaf, 0.4), 8), (s.far(c.accent, 0.08), 0)):
        strands = (
            leaf(x, -10 + x * 0.14, s.chance.uniform(130, 220) - x * 0.3, 12, 180)
            for x in range(start, 220, 19)
        )
        s.wash(joined(strands), colour)
    s.crown(80, -6, 130, 46, s.far(c.accent, 0.08))
    reeds = [(x, s.chance.uniform(110, 200)) for x in range(500, 610, 18)]
    s.wash(
        joined(leaf(x + side, 330, h * 0.9, 7, side) for x, h in reeds for side in (-9, 8)),
        s.far(c.leaf, 0.1),
    )
    s.wash(
        joined(box(x - 1, 330 - h, 2, h) | box(x - 4.5, 336 - h, 9, 32, 4.5) for x, h in reeds),
        s.far(p.BARK, 0.2),
    )
    pads = (
        oval(x, y, 28, 7) - polygon(x, y, x + 12, y + 9, x + 28, y + 6) for x, y in s.scattered(8, 316, 392)
    )
    s.flat(joined(pads), s.far(p.GREEN, 0.25), 1)
    s.mist(268, 0.22)


def owl_tree(s: Landscape) -> None:
    c = s.style
    s.night_sky(14)
    s.dull_moon(60, 70, 24)
    for x, y, width in ((90, 176, 190), (520, 140, 200), (470, 206, 150)):
        s.cloud(x, y, width, "#ffc2b0", 0.6)
    s.land("M-9 262Q110 214 260 258T609 240", s.far(c.accent, 0.5))
    s.firs(296, 84, 0.42, (*range(0, 160, 30), *range(450, 630, 30)))
    s.land("M-9 312Q300 266 609 312", s.far(c.ground, 0.26))
    with s.landmark():
        for x, y, rx, colour in ((180, 84, 78, c.leaf), (424, 76, 80, c.leaf), (300, 34, 116, c.accent)):
            s.crown(x, y, rx, rx * 0.6, s.far(colour, 0.1))
        boughs = (
            band("M290 216Q230 196 130 196M310 204Q380 184 476 184", 13)
            | limb(296, 170, 120, -42, 24, -8)
            | limb(304, 160, 116, 44, 24, 8)
        )
        s.timber(s.bole(300, 304, 230, 70) | boughs, 0.12)
        s.crown(300, 62, 84, 40, s.far(c.accent, 0.1))
        for x, y in ((126, 192), (480, 180)):
            s.crown(x, y, 30, 18, s.far(c.accent, 0.1))
        for x, y, r in ((300, 246, 17), (296, 140, 11)):
            s.wash(oval(x, y, r + 4, r * 1.25 + 4), s.far(c.wood, 0.35))
            s.wash(oval(x, y, r, r * 1.25), LAMP)
        s.trail("M400 190V262M430 188V262", 1.5, c.light)
        s.wash(box(392, 260, 46, 6, 3), p.TAN)
    s.land("M-9 346Q200 322 609 344", s.far(c.ground, 0.1))
    s.grass(330, 396, 18, s.far(c.accent, 0.25), 20)


def nut_grove(s: Landscape) -> None:
    c = s.style
    s.dull_moon(190, 44, 24)
    for x in range(20, 620, 96):
        s.round_tree(x, 290, s.chance.uniform(150, 210), c.accent if x % 64 else c.leaf, 0.55)
    s.land("M-9 290Q300 268 609 290", s.far(c.leaf, 0.4))
    with s.landmark():
        s.round_tree(232, 296, 190, p.RED, 0.28)
        s.round_tree(372, 296, 210, p.AMBER, 0.12)
        s.flat(puff(300, 300, 62, 26, 14) & box(200, 200, 200, 102), s.far(p.ORANGE, 0.15))
    s.land("M-9 326Q150 306 300 322T609 318", s.far(c.ground, 0.3))
    s.timber(s.bole(560, 344, 400, 72), 0.08)
    s.timber(s.bole(16, 340, 400, 50), 0.1)
    for x, y, rx, colour in ((30, 0, 110, c.leaf), (440, -16, 100, c.accent), (570, 20, 110, "#c8381e")):
        s.crown(x, y, rx, 62, colour)
    for colour in (p.ORANGE, p.GOLD, p.WINE):
        s.wash(
            joined(leaf(x, y, 17, 8, s.chance.uniform(60, 120)) for x, y in s.scattered(14, 326, 398)),
            s.far(colour, 0.1),
        )


def picnic(s: Landscape) -> None:
    c = s.style
    s.night_sky(16)
    s.dull_moon(300, 34, 24)
    s.thicket(262, 0.5, c.accent)
    s.land("M-9 286Q300 268 609 286", s.far(c.leaf, 0.3))
    for x, side in ((40, 1), (560, -1)):
        s.timber(s.bole(x, 326, 340, 84) | limb(x, 130, 170, side * 58, 30, -side * 14), 0.08)
        s.crown(x + side * 110, 10, 90, 52, s.far(c.leaf, 0.12))
        s.crown(x, 20, 110, 72, c.leaf)
    with s.landmark():
        s.wash(box(216, 190, 168, 100), LAMP, 0.4)
        s.wash(box(214, 190, 6, 104) | box(380, 190, 6, 104), c.wood)
        awning = path("M196 192Q270 164 300 122Q330 164 404 192Z") | dots(
            *((209 + 26 * n, 192, 13) for n in range(8))
        )
        s.flat(awning, s.far(p.CREAM, 0.2))
        stripes = joined(
            polygon(300, 120, x, 192, x, 210, x + 26, 210, x + 26, 192) for x in range(196, 400, 52)
        )
        s.wash(awning & stripes, s.far(p.RED, 0.1))
        s.wash(box(299, 100, 2, 26) | polygon(301, 100, 322, 107, 301, 114), p.GOLD)
        s.flat(box(244, 256, 112, 8, 3) | box(256, 260, 6, 32) | box(338, 260, 6, 32), s.far(p.BROWN, 0.2))
        s.lamp(300, 216)
    s.bunting((76, 120), (298, 112), 20, 9)
    s.bunting((302, 112), (524, 120), 20, 9)
    s.land("M-9 328Q300 306 609 328", s.far(c.ground, 0.2))
    s.grass(334, 396, 16, s.far(c.leaf, 0.25))


def _skirt(x: float, hem: float, w: float, height: float) -> Shape:
    """One tier of a fir."""
    scallop = f"q{-w / 3} {w / 5} {-w * 2 / 3} 0"
    side = f"{hem - height / 4}"
    top = f"{x} {hem - height}"
    return path(f"M{top}Q{x + w * 0.4} {side} {x + w} {hem}{scallop * 3}Q{x - w * 0.4} {side} {top}Z")


def frost(s: Landscape) -> None:
    c = s.style
    s.dull_moon(470, 44, 26)
    peaks = path("M-9 230L80 110L160 190L250 84L350 196L440 128L520 190L570 150L609 190V300H-9Z")
    s.flat(peaks, s.far(c.accent, 0.45))
    s.wash(
        peaks
        & path(
            "M-9 60H609V170L560 176L470 164L440 176L400 166L290 140L262 158L240 136L200 152L110 156"
            "L84 146L60 164L-9 150Z"
        ),
        p.WHITE,
        0.9,
    )
    s.firs(272, 84, 0.4, range(0, 640, 34))
    s.land("M-9 272Q300 250 609 272", "#e2f1fc")
    with s.landmark():
        rock = s.far(c.wood, 0.36)
        for x, width, height in ((186, 34, 62), (414, 36, 70), (256, 38, 104), (344, 38, 104)):
            shape = s.stone(x, 292, width, height, rock)
            s.wash(shape - shape.moved(0, 10), p.WHITE)
        s.flat(box(222, 168, 156, 28, 10), rock)
        s.wash(box(220, 162, 160, 13, 6), p.WHITE)
        s.wash(
            joined(polygon(x, 194, x + 9, 194, x + 4, 210 + x % 17) for x in range(278, 322, 11)),
            p.WHITE,
            0.9,
        )
    s.land("M-9 322Q150 296 300 318T609 310", "#c4e0f6")
    s.wash(oval(300, 362, 190, 24), "#94c8ee")
    s.trail("M190 364l40-12M210 370l50-16M370 368l36-12", 2, p.WHITE, 0.8)
    for x, foot, height in ((84, 320, 190), (24, 356, 290), (524, 318, 170), (584, 356, 280)):
        s.wash(box(x - height / 30, foot - height / 5, height / 15, height / 5), c.wood)
        for tier in range(5):
            skirt = _skirt(
                x, foot - height * (0.12 + tier * 0.155), height * (0.27 - tier * 0.045), height * 0.27
            )
            s.wash(skirt, s.far("#1c5c8c", 0.5 - height / 700))
            s.wash(skirt & skirt.moved(0, -height / 14), "#f0f8ff")


def tallest_tree(s: Landscape) -> None:
    c = s.style
    s.night_sky(40)
    if s.is_card:
        s.dull_moon(410, 30, 56)
    s.cloud(110, 90, 200, c.haze, 0.4)
    s.cloud(510, 150, 190, c.haze, 0.45)
    s.firs(310, 160, 0.62, range(0, 640, 44))
    with s.landmark():
        s.timber(s.bole(300, 304, 150, 36), 0.15)
        for tier in range(7):
            skirt = _skirt(300, 252 - tier * 39, 98 - tier * 12, 62)
            s.flat(skirt, s.far("#14687c", 0.04 + tier * 0.035))
        rungs = joined(box(308, y, 20, 2.5) for y in range(30, 300, 14))
        s.wash((rungs | box(307, 20, 3, 284) | box(326, 20, 3, 284)).turned(-4, 318, 20), p.SAND)
    s.firs(350, 230, 0.3, (10, 70, 136, 466, 530, 590))
    s.land("M-9 322Q300 296 609 322", s.far(c.ground, 0.24))
    s.firs(400, 290, 0.02, (0, 604))
    s.grass(336, 396, 16, s.far(c.leaf, 0.3))
