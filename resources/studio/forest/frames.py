"""The twelve frames. Each covers about 38% of the opening and has places wide enough to hide a spirit."""

from collections.abc import Callable

from . import plants
from .frame import (
    BARK,
    BIRCH,
    BLUE,
    BLUES,
    CAP,
    DUSK,
    FRESH,
    GILLS,
    GREENS,
    LEAF,
    OLD_BARK,
    PLUM,
    PLUMS,
    SHADE,
    SILK,
    STEM,
    STONE,
    Frame,
)
from .paper import (
    DOWN,
    UP,
    along,
    blend,
    cornered,
    curve,
    oval,
    points,
    ribbon,
    svg,
    turned,
)
from .plants import BEECH, HEART, IVY, OAK, ROUND, SLIM


def oak(frame: Frame) -> None:
    frame.crowns((SHADE,), OAK, 86, (760, 40, 100), (110, 150, 70))
    wood = frame.sheet(BARK)
    frame.trunk(wood, (300, 190, 175, 190, 120), 420, 1230, 470, 1000, 410, 760, 470, 540, 440, 400)
    frame.trunk(wood, (110, 60, 10), 450, 1040, 610, 1130, 800, 1170)
    frame.trunk(wood, (110, 50, 10), 430, 1020, 290, 1120, 120, 1160)
    limbs = [
        frame.trunk(wood, (120, 66, 44, 10), 450, 620, 650, 470, 850, 500, 1050, 400, 1270, 440),
        frame.trunk(wood, (125, 70, 30), 440, 470, 540, 270, 690, 170, 760, 30),
        frame.trunk(wood, (115, 60, 24), 450, 500, 300, 350, 240, 200, 110, 120),
        frame.trunk(wood, (70, 36, 8), 420, 780, 270, 690, 170, 700, 90, 600),
        frame.trunk(wood, (60, 40, 10), 1640, 900, 1480, 850, 1380, 880, 1240, 820),
    ]
    plants.knot(wood, 440 + 760j, 74)
    tips = [tip for limb in limbs for tip in plants.twigs(wood, frame.chance, limb, 2, 130, 20)]
    plants.tendril(wood, 850 + 505j, turned(50), 260, -1, 16)
    frame.tufts(LEAF, OAK, 74, tips)
    frame.crowns(GREENS, OAK, 78, (1130, 370, 76), (1260, 820, 52))
    frame.edge((SHADE, LEAF), OAK, 72)


def birches(frame: Frame) -> None:
    chance = frame.chance
    wood, tips = frame.sheet(BIRCH), []
    for width, through in (
        (92, (300, 1220, 320, 800, 250, 380, 270, -20)),
        (74, (400, 1220, 440, 850, 550, 420, 590, -20)),
        (42, (1170, 1220, 1220, 800, 1330, 400, 1440, -20)),
        (132, (1110, 1220, 1070, 850, 1100, 420, 1020, -20)),
    ):
        widths = (width * 1.15, width, width * 0.7)
        line = plants.trunk(wood, chance, points(*through), widths, 0.04)
        tips += plants.twigs(wood, chance, line, 2, 230, 17)[1:]
        for share, point, heading in along(line):
            if chance.random() < 0.6:
                half = heading * chance.choice((1j, -1j)) * blend(widths, share) / 2
                scar = [
                    point + half * 0.97,
                    point + half * 0.5 + 4j,
                    point + half * chance.uniform(-0.6, 0.2),
                ]
                wood.darks.append(ribbon(scar, (chance.uniform(7, 22), 8, 0)))
    for stock in (LEAF, FRESH):
        sheet = frame.sheet(stock)
        for tip in tips:
            side = chance.choice((-1, 1))
            strand = plants.curl(tip, turned(90 - side * 70), chance.uniform(130, 230), side * 75, 0.6)
            plants.spray(sheet, chance, BEECH, strand, (54, 42), stem=4)
    frame.crowns(GREENS, BEECH, 62, (380, 1040, 100), (560, 330, 66), (1230, 250, 60))
    frame.edge((SHADE, LEAF), BEECH, 58)


def firs(frame: Frame) -> None:
    for x, top, width, tiers, stocks in (
        (680, 770, 250, 4, (SHADE, DUSK)),
        (1210, 30, 540, 7, (SHADE, LEAF)),
        (290, 390, 400, 5, (LEAF, FRESH)),
    ):
        frame.trunk(frame.sheet(BARK), (width * 0.2, width * 0.1, 10), x, 1220, x + 6, 1000, x, top + 80)
        step = (1040 - top) / tiers
        for tier in reversed(range(tiers)):
            span = width * (0.26 + 0.74 * tier / (tiers - 1))
            hem, height = top + step * (tier + 1.2), step * min(2.2, tier + 1.2)
            tip = complex(x + frame.chance.uniform(-8, 8), hem - height)
            plants.bough(frame.sheet(stocks[tier % 2]), frame.chance, tip, span, height)
    wood, needles = frame.sheet(BARK), frame.sheet(LEAF)
    limb = frame.trunk(wood, (40, 24, 8), -20, 70, 300, 170, 560, 170, 800, 250)
    for share, point, heading in along(limb)[3::4]:
        for side in (-1, 1):
            shoot = plants.curl(point, heading * turned(side * 42), 170 - 70 * share, 20)
            plants.spray(needles, frame.chance, SLIM, curve(shoot, 14), (46, 34), 40, paired=True)
    frame.edge((SHADE, LEAF), SLIM, 66)


def willow(frame: Frame) -> None:
    chance = frame.chance
    behind, wood = frame.sheet(SHADE), frame.sheet(OLD_BARK)
    frame.trunk(wood, (280, 165, 150, 165), 1330, 1230, 1270, 1000, 1330, 760, 1230, 520, 1200, 420)
    frame.trunk(wood, (100, 46, 8), 1290, 1040, 1130, 1130, 950, 1165)
    frame.trunk(wood, (125, 66, 40, 12), 1230, 520, 1080, 260, 820, 140, 500, 150, 230, 250)
    frame.trunk(wood, (110, 56, 24), 1220, 480, 1300, 250, 1440, 130, 1620, 130)
    frame.trunk(wood, (60, 36), 1150, 350, 1140, 160, 1060, -20)
    plants.knot(wood, 1305 + 740j, 56)
    middle, front = frame.sheets((LEAF, FRESH))
    for x, y, curtain in ((270, 220, 560), (590, 130, 620), (900, 150, 330), (1480, 120, 380)):
        for sheet, shift in ((behind, -42), (behind, 40), (middle, 16), (front, -14)):
            length = curtain * chance.uniform(0.6, 1.1)
            sway = points(x, y, x + shift - 14, y + length * 0.25, x + shift, y + length * 0.7)
            strand = curve([*sway, complex(x + shift * 1.3 - 26, y + length)], 27)
            plants.spray(sheet, chance, SLIM, strand, (74, 76, 56), 25, stem=5)
    frame.crowns((LEAF, FRESH), SLIM, 78, (590, 120, 60), (920, 150, 46), (280, 220, 40))
    plants.grass(middle, chance, 330 + 1190j, 290, 9)
    frame.edge((SHADE, LEAF), SLIM, 76)


def brambles(frame: Frame) -> None:
    leafy: list[tuple[complex, complex]] = []
    for stock, width, through in (
        (BARK, 34, (1500, 1220, 1420, 760, 1130, 500, 900, 600, 940, 790, 1110, 760, 1100, 620)),
        (BARK, 28, (-20, 420, 200, 210, 500, 190, 680, 330, 610, 450, 510, 380)),
        (OLD_BARK, 42, (120, 1220, 190, 800, 440, 610, 680, 760, 760, 1220)),
        (OLD_BARK, 30, (1620, 420, 1400, 220, 1130, 190, 930, 90, 860, -20)),
        (OLD_BARK, 26, (480, 1220, 700, 1000, 1000, 980, 1230, 1220)),
    ):
        wood = frame.sheet(stock)
        cane = frame.trunk(wood, (width, width * 0.8, width * 0.4), *through)
        plants.thorns(wood, cane, width)
        spine = along(cane)
        leafy += [
            (point, heading * (1j if i % 2 else -1j)) for i, (_, point, heading) in enumerate(spine[5::7])
        ]
        plants.tendril(wood, spine[len(spine) // 2][1], spine[len(spine) // 2][2] * turned(-50), 230, -1)
    sheets = frame.sheets((DUSK, PLUM))
    for index, (point, outward) in enumerate(leafy):
        sheets[index % 2].cuts.append(ribbon([point, point + outward * 36], (7, 5)))
        plants.rosette(sheets[index % 2], frame.chance, BEECH, point + outward * 34, outward * 72, 3, 200)
    frame.crowns(PLUMS, BEECH, 72, (330, 670, 84), (1320, 650, 76), (1190, 200, 60), (830, 1070, 70))
    frame.edge((BARK, DUSK), BEECH, 62)


def ferns(frame: Frame) -> None:
    for stock, size, through in (
        (SHADE, 110, (1620, 60, 1350, 110, 1120, 240, 1010, 400)),
        (DUSK, 96, (260, 1220, 150, 800, 160, 440, 330, 220)),
        (LEAF, 126, (280, 1220, 370, 850, 540, 590, 790, 500)),
        (LEAF, 122, (1270, 1220, 1270, 920, 1180, 700, 1000, 610)),
        (FRESH, 84, (300, 1220, 480, 1030, 660, 970, 830, 1020)),
        (FRESH, 74, (1270, 1220, 1350, 1010, 1480, 920, 1590, 940)),
    ):
        sheet = frame.sheet(stock)
        # A plain blade under the leaflets closes the gaps between them near the rib.
        sheet.cuts.append(ribbon(curve(points(*through)), (0, size * 0.9, size * 0.9, size * 0.55, 0)))
        plants.frond(frame.sheet(stock), frame.chance, points(*through), size)
    shoots = frame.sheet(FRESH)
    for x, lean, length, side in ((1080, -10, 640, -1), (1370, -3, 900, -1)):
        plants.tendril(shoots, complex(x, 1200), UP * turned(lean), length, side, 24)
    frame.edge((SHADE, LEAF), SLIM, 66)


def hollow_arch(frame: Frame) -> None:
    left, right = frame.sheets((BARK, OLD_BARK))
    frame.trunk(left, (250, 150, 130, 100, 50), 250, 1230, 300, 920, 290, 600, 480, 300, 800, 170, 1030, -20)
    frame.trunk(
        right, (250, 160, 140, 96, 50), 1360, 1230, 1290, 930, 1320, 620, 1130, 310, 800, 180, 560, -20
    )
    frame.trunk(left, (70, 40, 14), 310, 560, 190, 380, 170, 220, 60, 110)
    frame.trunk(right, (70, 40, 14), 1270, 500, 1410, 360, 1440, 200, 1560, 90)
    frame.trunk(left, (90, 44, 8), 280, 1050, 440, 1130, 620, 1165)
    frame.trunk(right, (90, 44, 8), 1320, 1040, 1160, 1130, 1000, 1165)
    plants.tendril(left, 330 + 760j, turned(-35), 400, 1, 30)
    plants.tendril(right, 1270 + 700j, turned(215), 360, -1, 28)
    plants.knot(right, 1300 + 880j, 62)
    plants.knot(left, 295 + 680j, 46)
    ivy = frame.sheet(FRESH)
    for through in (
        (180, 1150, 340, 980, 250, 800, 350, 560, 400, 340),
        (1400, 760, 1270, 600, 1250, 400, 1050, 290),
        (790, 200, 810, 330, 785, 480),
        (660, 230, 650, 310, 665, 380),
    ):
        plants.spray(ivy, frame.chance, IVY, curve(points(*through), 46), (60, 54, 40), 70, stem=6)
    frame.crowns(GREENS, IVY, 60, (800, 180, 80), (130, 150, 56), (1480, 140, 56))
    frame.edge((SHADE, LEAF), IVY, 52)


def roots(frame: Frame) -> None:
    behind, wood = frame.sheets((BARK, OLD_BARK))
    frame.trunk(behind, (60, 34, 26), 960, 600, 880, 800, 930, 1000, 860, 1220)
    frame.trunk(behind, (60, 34, 22), 1020, 560, 1290, 640, 1440, 860, 1500, 1220)
    frame.trunk(behind, (44, 30, 22), 620, 720, 650, 920, 560, 1060, 590, 1220)
    frame.trunk(wood, (170, 150, 160, 250), 1130, -30, 1040, 200, 1030, 440, 970, 680)
    for widths, through in (
        ((130, 76, 50, 34), (1010, 520, 800, 690, 520, 700, 300, 880, 90, 1220)),
        ((130, 66, 44, 50), (1000, 580, 1150, 780, 1130, 980, 1250, 1220)),
        ((100, 50, 30, 40), (960, 620, 810, 830, 740, 1020, 720, 1220)),
        ((44, 28, 22), (420, 760, 420, 960, 330, 1220)),
        ((34, 22, 18), (1140, 900, 1040, 1040, 1030, 1220)),
        ((80, 44, 26, 8), (1040, 330, 850, 180, 620, 230, 400, 190)),
    ):
        frame.trunk(wood, widths, *through)
    plants.knot(wood, 1020 + 470j, 70)
    for start, degrees, side in ((560 + 680j, -110, -1), (1350 + 700j, -40, -1), (740 + 190j, 110, 1)):
        plants.tendril(wood, start, turned(degrees), 280, side, 20)
    stones = frame.sheet(STONE)
    plants.boulder(stones, frame.chance, 230 + 1120j, 270, 200)
    plants.boulder(stones, frame.chance, 1380 + 1160j, 190, 120)
    frame.crowns(BLUES, BEECH, 58, (380, 200, 86), (1300, 50, 100), (340, 830, 50))
    frame.edge((SHADE, DUSK), BEECH, 56)


def toadstools(frame: Frame) -> None:
    for width, dome, through in (
        (270, 0.62, (1380, 1220, 1420, 950, 1400, 740)),
        (470, 0.4, (330, 1220, 290, 880, 350, 600, 410, 400)),
        (400, 0.5, (1190, 1220, 1200, 900, 1130, 620, 1090, 470)),
        (250, 0.55, (560, 1220, 610, 1050, 650, 920)),
        (130, 0.7, (930, 1220, 920, 1130, 900, 1060)),
    ):
        stems, gills, caps = frame.sheets((STEM, GILLS, CAP))
        plants.toadstool(stems, gills, caps, frame.chance, points(*through), width, dome)
    blades = frame.sheet(DUSK)
    for x in (170, 460, 1090, 1310):
        plants.grass(blades, frame.chance, complex(x, 1200), 220)
    for through in ((1620, 150, 1400, 130, 1230, 200), (700, -10, 820, 90, 860, 220)):
        plants.spray(blades, frame.chance, ROUND, curve(points(*through), 50), (76, 52))
    frame.edge((BARK, DUSK), ROUND, 50)


def vines(frame: Frame) -> None:
    chance = frame.chance
    ropes = frame.sheets((BARK, OLD_BARK))
    for through in ((-20, 180, 300, 400, 680, 330, 930, -20), (620, -20, 900, 330, 1280, 520, 1620, 380)):
        spine = along(curve(points(*through), 60))
        for strand, rope in enumerate(ropes):
            twist = [p + h * 1j * (16 if (i + strand) % 2 else -16) for i, (_, p, h) in enumerate(spine)]
            plants.trunk(rope, chance, twist, (30, 24, 30))
    sheets = frame.sheets(GREENS)
    for x, y, length, size in (
        (300, 400, 520, 136),
        (830, 280, 300, 116),
        (1290, 520, 440, 138),
        (1330, 0, 230, 84),
    ):
        for sheet, shift, shorter in zip(
            sheets[::2] if size < 100 else sheets[1:], (20, -14), (1, 0.6), strict=True
        ):
            reach = length * shorter
            creeper = curve(points(x, y, x + shift * 2, y + reach * 0.4, x - shift, y + reach), size * 0.62)
            plants.spray(sheet, chance, HEART, creeper, (size, size * 0.9, size * 0.55), 52, stem=9)
    for start, side in ((580 + 380j, 1), (1060 + 430j, -1), (120 + 290j, -1)):
        plants.tendril(sheets[1], start, DOWN, 330, side)
    for shoot in ((760, 1220, 720, 1080, 740, 930), (800, 1220, 880, 1120, 950, 1060)):
        plants.spray(sheets[1], chance, HEART, curve(points(*shoot), 56), (116, 96), 66, stem=20)
    frame.crowns(GREENS, HEART, 70, (800, 170, 80), (130, 130, 80))
    frame.edge((SHADE, LEAF), HEART, 58)


def reeds(frame: Frame) -> None:
    chance = frame.chance
    for stock, height in ((SHADE, 800), (DUSK, 640)):
        sheet = frame.sheet(stock)
        plants.grass(sheet, chance, 250 + 1220j, height, 6)
        plants.grass(sheet, chance, 1390 + 1220j, height * 0.9, 5)
    stalks, heads = frame.sheets((LEAF, OLD_BARK))
    for x, lean, length in (
        (200, -6, 1000),
        (300, 10, 1080),
        (380, 26, 900),
        (1330, -16, 1060),
        (1440, 4, 920),
    ):
        line = plants.curl(complex(x, 1220), UP * turned(lean * 0.3), length, lean)
        stalks.cuts.append(ribbon(line, (17, 12, 5)))
        heads.cuts.append(ribbon(line[-8:-1], (14, 56, 58, 58, 58, 54, 12)))
        heads.lights.append(ribbon([point + 12 for point in line[-7:-2]], (0, 12, 0)))
    for stock, x, y, radius, foot in (
        (LEAF, 1090, 640, 170, 1000),
        (FRESH, 640, 850, 150, 760),
        (BLUE, 1200, 950, 120, 1100),
    ):
        sheet, hub = frame.sheet(stock), complex(x, y)
        sheet.cuts.append(
            ribbon(curve([complex(foot, 1220), complex((foot * 2 + x) / 3, y + 190), hub]), (26, 16))
        )
        slant = turned((x - foot) / 7)
        rim = [turned(15 * i) * radius * (1.06 if i % 2 else 0.94) for i in range(24)]
        rim = [hub + complex(point.real, point.imag * 0.66) * slant for point in rim]
        sheet.cuts.append(rim)
        sheet.lights += [
            cornered([hub, hub + (rim[i] - hub) * 0.93, hub + (rim[i + 1] - hub) * 0.93])
            for i in range(0, 24, 3)
        ]
        sheet.darks += [ribbon([hub, hub + (point - hub) * 0.9], (6, 1)) for point in rim[::3]]
    frame.crowns(BLUES, SLIM, 90, (850, 50, 90))
    frame.edge((SHADE, DUSK), SLIM, 76)


def fallen_tree(frame: Frame) -> None:
    chance = frame.chance
    anchors = points(1060, 470, 900, 230, 1010, 20, 1250, 20, 1400, 230, 1290, 360)
    plants.cobweb(frame.sheet(SILK), 1150 + 230j, anchors)
    stump = frame.sheet(OLD_BARK)
    frame.trunk(stump, (290, 190, 170), 1270, 1230, 1260, 1020, 1280, 830)
    stump.cuts.append(
        cornered(
            points(1196, 850, 1200, 730, 1240, 790, 1275, 690, 1305, 780, 1350, 740, 1366, 860, 1280, 900)
        )
    )
    plants.knot(stump, 1265 + 980j, 60)
    wood = frame.sheet(BARK)
    frame.trunk(wood, (210, 170, 130, 80), -60, 1060, 400, 790, 900, 540, 1300, 360, 1660, 150)
    limbs = [
        frame.trunk(wood, (84, 46, 12), 400, 790, 380, 540, 280, 390, 300, 230),
        frame.trunk(wood, (60, 32, 8), 860, 560, 860, 380, 900, 230, 820, 110),
    ]
    tips = [tip for limb in limbs for tip in plants.twigs(wood, chance, limb, 3, 130, 17)]
    plants.knot(wood, 600 + 685j, 50)
    shelves = frame.sheet(CAP)
    for x, y, width in ((1170, 900, 120), (1160, 950, 90), (1375, 960, 110), (230, 950, 130), (300, 900, 96)):
        shelves.cuts.append(oval(complex(x, y), width, width * 0.34))
        shelves.lights.append(oval(complex(x, y + width * 0.07), width * 0.8, width * 0.08))
    moss = frame.sheet(LEAF)
    for x, y, length in (
        (520, 790, 190),
        (700, 690, 260),
        (760, 660, 170),
        (1050, 520, 150),
        (1480, 290, 240),
    ):
        plants.spray(
            moss, chance, SLIM, curve(points(x, y, x + 6, y + length), 22), (52, 30), 28, paired=True
        )
    frame.tufts(DUSK, BEECH, 62, tips)
    frame.tufts(BLUE, BEECH, 44, tips[::2])
    frame.edge((SHADE, LEAF), BEECH, 58)


DESIGNS: tuple[Callable[[Frame], None], ...] = (
    oak,
    birches,
    firs,
    willow,
    brambles,
    ferns,
    hollow_arch,
    roots,
    toadstools,
    vines,
    reeds,
    fallen_tree,
)


def frame_pictures() -> list[str]:
    pictures = []
    for design in DESIGNS:
        frame = Frame(design.__name__)
        design(frame)
        pictures.append(svg(frame.parts()))
    return pictures
