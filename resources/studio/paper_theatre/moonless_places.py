"""The sorcerers' eight settings. The moon is stolen, so each has a light of its own."""

from . import palette as p
from .landscape import FESTIVE, LAMP, Landscape, swag
from .shapes import band, box, dots, joined, leaf, oval, path, polar, polygon, puff, star
from .stage import limb

SPIRIT_DOORS = (p.AMBER, p.ICE, p.LIME, p.RED, p.SKY, p.LILAC, p.PINK)


def empty_sky(s: Landscape) -> None:
    c = s.style
    for width in (130, 80, 36):
        s.trail("M-20 190Q250 20 620 -10", width, c.haze, 0.13)
    s.night_sky(60)
    s.glints(60, -46, 200, 0.7)
    s.wash(leaf(520, 30, 90, 3, 240), c.light, 0.7)
    s.land("M-9 250Q120 200 280 246T609 226", s.far(c.accent, 0.5))
    s.firs(290, 90, 0.25, (*range(0, 200, 32), *range(420, 630, 32)))
    s.land("M-9 296Q300 270 609 296", s.far(c.ground, 0.34))
    s.trail("M300 -60V60", 2, c.light, 0.8)
    with s.landmark():
        s.wash(oval(300, 160, 58), "#07071e", 0.75)
        s.wash(dots(*((*polar(300, 160, 60, turn), 2.2) for turn in range(0, 360, 12))), c.light)
        s.trail("M300 56V88C326 92 322 122 300 122Q286 121 284 108", 6, p.GOLD)
        for x in (196, 404):
            s.flat(puff(x, 296, 38, 42, 9, 0.08) & box(0, 0, 600, 300), s.far(c.accent, 0.2))
            s.door(x - 8, 300, 26, s.far(p.BROWN, 0.2))
            s.window(x + 17, 278, 5)
    s.trees((30, 574), 0.06, 30)
    s.land("M-9 338Q200 314 609 336", s.far(c.ground, 0.18))
    s.grass(342, 396, 16, s.far(c.leaf, 0.35))


def burrow(s: Landscape) -> None:
    c = s.style
    s.night_sky(22)
    s.trees((40, 120, 490, 570), 0.4, 22)
    s.thicket(270, 0.4, c.accent)
    with s.landmark():
        s.flat(box(364, 104, 24, 60, 3) | box(359, 100, 34, 10, 3), s.far(p.WINE, 0.2))
        mound = path("M120 304C140 90 460 90 480 304Z")
        s.flat(mound, s.far(c.accent, 0.12))
        s.wash(joined(oval(x, y, 11, 6) for x, y in s.scattered(22, 190, 296)) & mound, c.haze, 0.3)
        s.wash(
            band("M230 160q-20 30-8 50t-20 40M372 160q22 26 10 46t26 44M300 150q8 20-2 44", 5) & mound,
            c.wood,
            0.7,
        )
        s.flat(puff(300, 138, 160, 50, 22, 0.14) & mound.scaled(1.05, 300, 304), s.far(p.MOSS, 0.1))
        s.glow(300, 256, 84, LAMP, 0.5)
        s.door(300, 304, 88, s.far(p.PINE, 0.08))
        s.window(206, 250, 17)
        s.window(394, 250, 17)
    s.trail("M376 92C356 66 398 52 378 22", 10, c.light, 0.22)
    s.land("M-9 304Q300 296 609 304", s.far(c.ground, 0.3))
    s.flat(box(250, 300, 100, 9, 4) | box(236, 310, 128, 9, 4), s.far(p.SLATE, 0.4))
    s.line((440, 216), (600, 190), 12)
    for (x, y), colour in zip(swag((450, 214), (590, 192), 11, 4), FESTIVE, strict=False):
        s.wash(band(f"M{x} {y + 4}v18h7", 9), s.far(colour, 0.3))
    s.land("M-9 352Q300 330 609 352", s.far(c.ground, 0.16))
    s.grass(320, 396, 14, s.far(c.leaf, 0.25))


def _giant_toadstool(s: Landscape, x: float, foot: float, height: float, colour: str) -> None:
    w, y = height * 0.42, foot - height * 0.7
    s.wash(oval(x, y, w * 1.4, w), colour, 0.14)
    s.wash(limb(x, foot, height * 0.74, 0, w * 0.44, 8, 0.55), p.mix(s.style.haze, s.style.sky, 0.3))
    s.wash(oval(x, y, w * 0.94, w * 0.16), p.mix(colour, p.WHITE, 0.55))
    s.flat(
        path(
            f"M{x - w} {y}C{x - w * 0.8} {y - w} {x + w * 0.8} {y - w} {x + w} {y}"
            f"Q{x} {y - w * 0.14} {x - w} {y}Z"
        ),
        colour,
    )
    spots = ((-0.5, 0.26, 0.1), (-0.1, 0.52, 0.12), (0.2, 0.24, 0.08), (0.52, 0.34, 0.09))
    s.wash(dots(*((x + dx * w, y - dy * w, r * w) for dx, dy, r in spots)), s.style.light, 0.7)


def gnome_ring(s: Landscape) -> None:
    c = s.style
    s.night_sky(30)
    for width in (46, 18):
        s.trail("M-20 90C120 -20 220 110 330 40S520 -10 620 50", width, p.MINT, 0.16)
    s.thicket(272, 0.5)
    s.land("M-9 290Q300 270 609 290", s.far(c.ground, 0.36))
    with s.landmark():
        _giant_toadstool(s, 196, 296, 150, s.far(c.accent, 0.25))
        _giant_toadstool(s, 408, 296, 176, s.far("#d0389c", 0.2))
        s.timber(s.bole(300, 308, 62, 84), 0.2, p.BARK)
        s.wash(oval(298, 246, 38, 10), s.far(p.SAND, 0.15))
        s.wash(oval(298, 246, 24, 6) - oval(298, 246, 20, 4.4), p.BROWN)
    s.land("M-9 334Q300 312 609 334", s.far(c.ground, 0.2))
    _giant_toadstool(s, 44, 350, 300, "#b02c98")
    _giant_toadstool(s, 566, 350, 270, c.accent)
    s.wash(oval(300, 346, 214, 36) - oval(300, 344, 200, 29), p.MINT, 0.4)
    s.grass(344, 396, 14, s.far(c.accent, 0.1))


def _sunflower(s: Landscape, x: float, foot: float, height: float, colour: str, distance: float) -> None:
    y = foot - height
    leaves = leaf(x, y + height * 0.7, height * 0.3, height * 0.13, 56) | leaf(
        x, y + height * 0.52, height * 0.26, height * 0.12, -58
    )
    s.wash(limb(x, foot, height, 0, height / 26, 7, 0.7) | leaves, s.far(s.style.leaf, distance))
    s.blossom(x, y, height * 0.25, s.far(p.mix(colour, p.RED, 0.2), distance), petals=11)
    s.blossom(x + 0.1, y, height * 0.2, s.far(colour, distance), s.far(p.BARK, distance), 13)


def meadow(s: Landscape) -> None:
    c = s.style
    s.night_sky(16)
    for x, y, width in ((150, 60, 260), (470, 110, 280), (280, 170, 300)):
        s.cloud(x, y, width, c.haze, 0.3)
    s.land("M-9 246Q150 204 320 240T609 222", s.far(c.accent, 0.55))
    s.land("M-9 268Q300 290 609 258", s.far(c.leaf, 0.42))
    s.glints(60, 240, 290, 0.8)
    with s.landmark():
        for x, height, colour in ((226, 110, p.CREAM), (378, 124, p.ORANGE), (300, 170, p.GOLD)):
            _sunflower(s, x, 302, height, colour, 0.18)
    s.land("M-9 304Q300 288 609 304", s.far(c.leaf, 0.2))
    for x, height, colour in (
        (116, 190, p.ORANGE),
        (492, 200, p.CREAM),
        (30, 310, p.GOLD),
        (578, 300, p.AMBER),
    ):
        _sunflower(s, x, 350, height, colour, 0.04)
    s.land("M-9 346Q300 326 609 346", s.far(c.ground, 0.16))
    s.grass(340, 400, 22, s.far(c.leaf, 0.25), 26)
    s.glints(40, 310, 396, 0.7)


def windy_hill(s: Landscape) -> None:
    c = s.style
    s.night_sky(24)
    s.cloud(130, 50, 230, c.haze, 0.3)
    s.cloud(500, 100, 200, c.haze, 0.35)
    s.trail("M20 130H150c40 0 34-42 8-32M70 146H190M400 26H510c36 0 30-36 8-28", 2.4, c.light, 0.55)
    s.land("M-9 250Q200 250 400 214T609 200", s.far(c.accent, 0.5))
    s.land("M-9 190Q140 190 300 270T609 290", s.far(c.leaf, 0.42))
    with s.landmark():
        s.flat(polygon(262, 296, 278, 172, 322, 172, 338, 296), s.far(p.CREAM, 0.3))
        s.flat(path("M268 178Q300 116 332 178Z"), s.far(p.RED, 0.2))
        s.door(300, 296, 36, s.far(c.accent, 0.1))
        s.window(300, 226, 7)
        sail = (
            box(302, 56, 24, 84) - box(307, 62, 14, 21) - box(307, 88, 14, 21) - box(307, 114, 14, 21)
        ) | box(298, 52, 5, 112)
        s.flat(joined(sail.turned(turn, 300, 164) for turn in range(30, 390, 90)), s.far(p.SAND, 0.15), 1)
        s.wash(oval(300, 164, 7), c.wood)
    s.land("M-9 256Q150 276 300 298T609 320", s.far(c.leaf, 0.18))
    for x, foot, height in ((40, 276, 190), (106, 284, 130)):
        s.wash(limb(x, foot, height, 16, 18, -20), c.wood)
        s.crown(x + height * 0.36, foot - height * 0.94, height * 0.4, height * 0.19, s.far(c.leaf, 0.06))
    s.land("M-9 316Q250 330 609 372", s.far(c.ground, 0.12))
    s.flat(path("M560 296C480 320 560 350 440 410H560C610 360 520 326 580 298Z"), s.far(p.SKY, 0.4))
    s.grass(320, 396, 20, s.far(c.leaf, 0.4), 22, 34)


def oldest_tree(s: Landscape) -> None:
    c = s.style
    s.trees((20, 90, 160, 440, 510, 580), 0.5, 24)
    s.mist(150, 0.14)
    s.thicket(290, 0.5)
    s.land("M-9 300Q300 284 609 300", s.far(c.ground, 0.34))
    with s.landmark():
        for x, y, rx in ((140, 36, 96), (460, 32, 96), (300, 10, 130)):
            s.crown(x, y, rx, 52, s.far(c.leaf, 0.14))
        arms = band("M250 150Q170 140 130 60M350 146Q440 140 470 56M276 90L244 30M326 90L360 24", 28)
        roots = band("M240 280Q190 300 140 304M360 280Q420 296 466 306", 18)
        s.timber(s.bole(300, 308, 240, 150) | arms | roots, 0.16, "#54402e")
        for x, y, rx in ((124, 48, 56), (476, 44, 56), (300, 46, 104)):
            s.crown(x, y, rx, 38, s.far(c.leaf, 0.2))
        beards = (
            leaf(x, y, s.chance.uniform(50, 90), 10, 180)
            for x, y in (
                (92, 60),
                (112, 70),
                (168, 126),
                (186, 136),
                (416, 134),
                (436, 124),
                (492, 66),
                (512, 56),
            )
        )
        s.wash(joined(beards), s.far(c.accent, 0.45))
        s.glow(300, 236, 100, LAMP, 0.6)
        s.wash(path("M300 186C338 214 340 276 300 278C260 276 262 214 300 186Z"), c.wood)
        s.wash(path("M300 196C330 220 330 270 300 271C270 270 270 220 300 196Z"), "#fff0b0")
    s.mist(286, 0.2)
    s.land("M-9 344Q300 322 609 344", s.far(c.ground, 0.2))
    for x, width, height in ((40, 90, 54), (556, 100, 64)):
        rock = s.stone(x, 360, width, height, s.far(p.SLATE, 0.2))
        s.wash(rock - rock.moved(0, 14), s.far(p.MOSS, 0.25))
    s.mist(364, 0.12)


def spirit_lane(s: Landscape) -> None:
    c = s.style
    s.night_sky(26)
    s.land("M-9 200Q140 130 300 180T609 150", s.far(c.leaf, 0.55))
    s.land("M-9 262Q300 220 609 262", s.far(c.ground, 0.4))
    s.wash(
        path(
            "M130 410C200 340 440 330 330 296C250 272 330 256 296 240C380 256 310 272 390 292"
            "C520 336 400 370 420 410Z"
        ),
        c.haze,
        0.55,
    )

    def house(x: float, foot: float, height: float, colour: str) -> None:
        w, eaves = height * 0.22, foot - height * 0.56
        s.timber(s.bole(x, foot, height * 0.6, w * 1.7), 0.5 - height / 520)
        hat = (
            f"M{x - w * 1.5} {eaves}Q{x - w * 0.3} {eaves - w * 0.6} {x} {foot - height}"
            f"q{w * 0.5} {-w * 0.3} {w * 0.8} {w * 0.3}"
        )
        s.flat(
            path(
                f"{hat}q{-w * 0.4} {-w * 0.1} {-w * 0.4} {w * 0.3}"
                f"Q{x + w * 0.6} {eaves - w * 0.5} {x + w * 1.5} {eaves}"
                f"Q{x} {eaves + w * 0.5} {x - w * 1.5} {eaves}Z"
            ),
            p.mix(colour, c.leaf, 0.55),
        )
        s.door(x, foot + 2, height * 0.25, p.mix(colour, c.haze, 0.2))
        s.window(x, foot - height * 0.39, height / 24)

    with s.landmark():
        for x, foot, height, door in ((300, 244, 120, 3), (218, 272, 150, 2), (384, 272, 150, 4)):
            house(x, foot, height, SPIRIT_DOORS[door])
    for x, foot, height, door in (
        (130, 296, 200, 1),
        (472, 296, 200, 5),
        (34, 330, 280, 0),
        (568, 330, 280, 6),
    ):
        house(x, foot, height, SPIRIT_DOORS[door])
    s.grass(330, 396, 14, s.far(c.leaf, 0.2))


def festival(s: Landscape) -> None:
    c = s.style
    s.night_sky(30)
    for x, y, r, colour in ((170, 30, 44, p.PINK), (440, 14, 52, p.MINT)):
        s.wash(
            joined(leaf(*polar(x, y, r * 0.35, turn), r * 0.65, 3.5, turn) for turn in range(0, 360, 24)),
            colour,
            0.8,
        )
    s.thicket(270, 0.14, p.PLUM)
    s.land("M-9 292Q300 272 609 292", p.INDIGO)
    with s.landmark():
        for index, x in enumerate((190, 244, 356, 410)):
            s.trail(f"M300 110Q{(x + 300) / 2} 230 {x} 290", 3.5, FESTIVE[index + 1])
        s.flat(box(296, 96, 8, 204, 3), p.CREAM)
        s.wash(oval(300, 140, 40, 11) - oval(300, 139, 31, 5), p.GREEN)
        s.glow(300, 88, 50, LAMP, 0.6)
        s.wash(star(300, 88, 20), p.GOLD)
    for side in (0, 1):
        curls = band(
            "M10 400C-10 250 20 120 110 70c50-24 70 30 36 36M20 260C60 200 120 200 116 236q-4 20-22 10"
            "M30 150C10 60 60 -10 200 -30",
            13,
        )
        leaves = joined(
            leaf(x, y, 44, 22, turn)
            for x, y, turn in (
                (12, 300, 60),
                (14, 210, 50),
                (40, 130, 100),
                (70, 92, 10),
                (34, 70, 70),
                (70, 14, 120),
                (130, -14, 140),
                (20, 40, -30),
                (10, 350, 70),
            )
        )
        s.flat((curls | leaves).mirrored(300) if side else curls | leaves, p.mix(c.leaf, c.sky, 0.3))
    for start, end in (((50, 112), (296, 116)), ((304, 116), (550, 112))):
        s.line(start, end, 22)
        for index, point in enumerate(swag(start, end, 22, 6)):
            s.lamp(*point, FESTIVE[index % 5], 6)
    s.land("M-9 336Q300 314 609 336", p.NIGHT)
    s.wash(oval(300, 330, 190, 34), LAMP, 0.16)
    s.grass(340, 396, 16, p.PLUM)
