"""What the things on a card grow on, sit on and hang from.

Each has a seat at `SEAT` and a sprig that bends over it, so that any thing suits any perch.
They are cut from the frames' papers, and take on a setting's colours as those do.
"""

from . import plants
from .frame import FRESH, LEAF, OLD_BARK, STONE, Frame
from .paper import UP, cornered, curve, oval, points, ribbon, svg, turned

SEAT = 800 + 600j
_MARGIN = 12 + 12j
_CRAG = (
    (700, 640, 730, 606, 870, 606, 904, 690, 890, 1120, 680, 1120),
    (650, 820, 700, 740, 770, 760, 800, 860, 790, 1120, 620, 1120),
    (790, 900, 850, 810, 926, 850, 956, 960, 960, 1120, 770, 1120),
    (640, 1030, 720, 960, 820, 990, 856, 1060, 860, 1120, 620, 1120),
)


def _nook(frame: Frame, kind: list[complex]) -> None:
    """Leaves behind the seat, and the sprig."""
    leaves = frame.sheet(LEAF)
    for side in (-1, 1):
        plants.rosette(leaves, frame.chance, kind, SEAT + side * 50, UP * turned(side * 52) * 84, 3, 110)
    stem = curve(points(716, 606, 676, 510, 700, 420, 770, 392, 806, 416), 40)
    plants.spray(frame.sheet(FRESH), frame.chance, kind, stem[:-1], (34, 50, 40), 58, stem=9)


def _moss(frame: Frame, width: int) -> None:
    moss = frame.sheet(FRESH)
    for x in range(-width, width + 1, 26):
        centre = SEAT + x + frame.chance.uniform(2, 12) * 1j
        moss.cuts.append(oval(centre, 50, frame.chance.uniform(26, 44)))
        moss.lights.append(oval(centre - 7j, 28, 10))


def bough(frame: Frame) -> None:
    wood = frame.sheet(OLD_BARK)
    limb = frame.trunk(wood, (84, 52, 38, 30, 6), -40, 790, 240, 690, 480, 684, 700, 626, 860, 618, 970, 570)
    tips = plants.twigs(wood, frame.chance, limb[:-10], 3, 100, 16)
    frame.tufts(LEAF, plants.BEECH, 46, [*tips[1:], limb[-1]])
    _nook(frame, plants.BEECH)
    _moss(frame, 52)


def basket(frame: Frame) -> None:
    vines = frame.sheet(LEAF)
    for side in (-1, 1):
        line = curve([SEAT + side * 92 + 10j, SEAT + side * 104 - 130j, SEAT - 270j], 60)
        plants.spray(vines, frame.chance, plants.HEART, line, (30, 26), 70)
    plants.spray(
        vines,
        frame.chance,
        plants.HEART,
        curve(points(796, -40, 812, 150, 796, 290, 802, 390), 56),
        (44, 34),
        64,
        stem=11,
    )
    plants.rosette(vines, frame.chance, plants.BEECH, SEAT, UP * 104, 6, 200)
    wicker = frame.sheet(OLD_BARK)
    wicker.cuts.append([*cornered(points(700, 606, 900, 606)), *points(884, 680, 800, 700, 716, 680)])
    wicker.lights += [
        ribbon(curve(points(x, y, 800, y + 12, 1600 - x, y)), (3, 9, 3)) for x, y in ((712, 640), (734, 664))
    ]
    _moss(frame, 78)
    plants.spray(
        frame.sheet(FRESH),
        frame.chance,
        plants.HEART,
        curve(points(870, 620, 896, 690, 880, 770), 36),
        (30, 22),
    )


def stump(frame: Frame) -> None:
    _nook(frame, plants.OAK)
    wood = frame.sheet(OLD_BARK)
    frame.trunk(wood, (260, 150, 124, 150), 790, 1150, 812, 960, 790, 780, 800, 610)
    plants.knot(wood, 806 + 740j, 40)
    plants.spray(
        frame.sheet(LEAF),
        frame.chance,
        plants.IVY,
        curve(points(740, 1100, 850, 960, 750, 830, 736, 690), 44),
        (52, 38),
    )
    _moss(frame, 65)


def stones(frame: Frame) -> None:
    _nook(frame, plants.SLIM)
    for corners in _CRAG:
        rock, outline = frame.sheet(STONE), points(*corners)
        rock.cuts.append(cornered(outline))
        middle = sum(outline) / len(outline)
        rock.lights.append(cornered([*outline[1:4], middle + 20 + 10j]))
        rock.darks.append(cornered([outline[-1], outline[0], middle - 30 + 20j]))
    tufts = frame.sheet(LEAF)
    for foot in (870 + 826j, 712 + 752j, 740 + 972j):
        plants.grass(tufts, frame.chance, foot, 60, 5)
    _moss(frame, 52)


def leaf(frame: Frame) -> None:
    stalk = frame.sheet(LEAF)
    stalk.cuts.append(ribbon(curve(points(740, 1150, 770, 940, 816, 780, 800, 620)), (34, 24, 18)))
    for foot, degrees in ((806 + 820j, 58), (776 + 930j, -56), (750 + 1080j, 44)):
        plants.leaf(stalk, plants.BEECH, foot, UP * turned(degrees) * 130)
    _nook(frame, plants.ROUND)
    pad = frame.sheet(FRESH)
    pad.cuts.append(oval(SEAT + 8j, 260, 70))
    pad.lights.append(oval(SEAT + 1j, 220, 42))
    pad.darks += [
        ribbon([SEAT + 6j, SEAT + 6j + tip], (5, 1))
        for tip in points(-110, 4, -60, 24, 10, 30, 76, 22, 112, 0)
    ]


def perch_pictures() -> dict[str, str]:
    pictures = {}
    for design in (bough, basket, stump, stones, leaf):
        frame = Frame(design.__name__)
        design(frame)
        first, last = frame.extent()
        corner, size = first - SEAT - _MARGIN, last - first + 2 * _MARGIN
        view = " ".join(f"{value:.0f}" for value in (corner.real, corner.imag, size.real, size.imag))
        seated = f'<g transform="translate({-SEAT.real:.0f} {-SEAT.imag:.0f})">'
        pictures[design.__name__] = svg([seated, *frame.parts(), "</g>"], view)
    return pictures
