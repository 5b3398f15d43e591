"""The seven spirits, the amulet against each, and the harmless thing each is mistaken for."""

from collections.abc import Callable
from functools import partial

from . import palette as p
from .cutout import Cutout
from .shapes import Shape, band, box, dots, joined, leaf, oval, path, polar, puff, star

_RUST = "#e2603f"
_ORCHID = "#c478ea"


def _grin(c: Cutout, x: float, y: float, r: float) -> None:
    mouth = path(
        f"M{x - r} {y}Q{x} {y + r * 0.3} {x + r} {y - r * 0.15}"
        f"C{x + r * 0.7} {y + r * 1.2} {x - r * 0.7} {y + r * 1.2} {x - r} {y}Z"
    )
    c.flat(mouth)
    c.flat(oval(x + r * 0.1, y + r * 0.9, r * 0.55, r * 0.4) & mouth, p.BLUSH)
    c.line(mouth.data, width=1.5)


def _acorn(c: Cutout) -> None:
    c.piece(path("M24 38C20 66 34 82 50 88C66 82 80 66 76 38Z"), "#e9b261")
    c.piece(band("M50 18Q50 8 59 5", 6), p.BARK)
    scales = joined(
        oval(x, y, 4.5) - oval(x, y - 2.2, 4.8)
        for y, xs in ((24, (38, 50, 62)), (33, (31, 44, 57, 70)))
        for x in xs
    )
    c.piece(path("M17 40C17 8 83 8 83 40C83 47 17 47 17 40Z"), p.BROWN, (scales, p.BARK))


def eichelschling() -> Cutout:
    c = Cutout()
    c.piece(band("M28 62C10 66 2 54 8 44C12 38 19 44 14 48", 5).paired(), p.GREEN)
    c.piece((band("M41 80L37 93", 5) | oval(32, 94, 9, 4.5)).paired(), p.GREEN)
    _acorn(c)
    c.wide_eye(39, 56, 8, 1)
    c.wide_eye(61, 56, 8, 1)
    _grin(c, 50, 69, 9)
    return c


def acorn() -> Cutout:
    c = Cutout()
    c.piece(puff(18, 66, 9, 20, 8).turned(-40, 18, 66).paired(), p.GREEN)
    c.line("M36 86L9 55M64 86L91 55", p.PINE)
    _acorn(c)
    c.line("M38 54Q38 66 42 73M60 56Q60 64 58 70", p.TAN, 2.4)
    return c


def ghost(shy: bool = False) -> Cutout:
    c = Cutout()
    body = path(
        "M22 44C18 -6 82 -6 78 44C84 42 88 36 93 38C100 44 90 58 79 62C80 74 86 82 93 87C86 94 76 92 70 86"
        "C66 98 54 98 49 87C42 97 30 96 27 85C20 90 14 88 12 84C20 78 22 70 22 62"
        "C10 58 0 44 7 38C12 36 16 42 22 44Z"
    )
    c.piece(body, "#eef6ff")
    c.eye(39, 35, 5.6)
    c.eye(61, 35, 5.6)
    c.cheeks(45, 30, 70)
    if shy:
        c.line("M32 27L42 23M68 27L58 23M45 51Q50 46 55 51", width=2.2)
    else:
        _grin(c, 50, 48, 8)
    return c


def cobweb() -> Cutout:
    c = Cutout()

    def ring(r: float) -> str:
        arcs = (
            "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
                *polar(50, 50, r * 0.74, a + 360 / 14), *polar(50, 50, r, a + 360 / 7)
            )
            for a in (i * 360 / 7 for i in range(7))
        )
        return f"M50 {50 - r}{''.join(arcs)}Z"

    c.piece(path(ring(48)), "#dfeaf6")
    spokes = "".join("M50 50L{:.1f} {:.1f}".format(*polar(50, 50, 46, i * 360 / 7)) for i in range(7))
    c.line(spokes + ring(33) + ring(18), p.SLATE, 1.7)
    c.piece(dots((33, 36, 3.6), (68, 55, 3), (44, 72, 2.6)), p.SKY, ink=1.4)
    return c


def moss_monster() -> Cutout:
    c = Cutout()
    c.piece(oval(32, 90, 13, 7).paired(), p.BARK)
    c.piece(path("M24 28C14 22 14 12 18 6C22 14 30 14 36 18Z").paired(), p.SAND)
    c.piece(puff(12, 62, 7, 13, 7).turned(20, 12, 62).paired(), p.MOSS)
    c.piece(
        puff(50, 53, 35, 34, 15, 0.15), p.MOSS, (puff(50, 14, 28, 15, 10) | puff(50, 90, 20, 9, 9), p.LIME)
    )
    c.wide_eye(37, 44, 10, -1, p.LEMON)
    c.wide_eye(63, 45, 8, -1, p.LEMON)
    _grin(c, 50, 61, 15)
    c.flat(box(40, 62, 6, 6, 2) | box(54, 61.5, 6, 6, 2), p.WHITE)
    return c


def mossy_stone() -> Cutout:
    c = Cutout()
    c.piece(path("M6 86C4 60 16 30 46 26C80 22 96 56 94 86C70 92 30 92 6 86Z"), "#8b9a96")
    c.piece(puff(50, 45, 37, 23, 15, 0.15), p.MOSS, (puff(46, 20, 28, 13, 10), p.LIME))
    c.piece(
        puff(33, 52, 4.4, 4.4, 5, 0.6) | puff(58, 40, 3.6, 3.6, 5, 0.6) | puff(70, 52, 4, 4, 5, 0.6),
        p.LEMON,
        ink=1.4,
    )
    c.line("M62 73L68 80L65 88M68 80L77 82")
    return c


def gnome() -> Cutout:
    c = Cutout()
    c.piece(oval(34, 95, 13, 6).paired(), p.BARK)
    c.piece(band("M30 78Q18 80 12 70", 9).paired(), p.BLUE)
    c.piece(oval(10, 67, 5.5).paired(), "#f7c59f")
    c.piece(path("M30 60C20 70 20 84 24 92H76C80 84 80 70 70 60Z"), p.BLUE)
    c.piece(leaf(30, 54, 23, 14, -70).paired(), "#f7c59f")
    c.piece(oval(50, 53, 23, 17), "#f7c59f")
    c.piece(path("M27 56C34 63 42 60 50 60C58 60 66 63 73 56C76 74 62 82 52 93C40 86 24 76 27 56Z"), p.WHITE)
    c.piece(
        path("M24 44C28 26 38 2 58 1C70 0 78 8 80 18C72 14 66 14 64 18C70 26 74 34 76 44C60 39 40 39 24 44Z"),
        p.RED,
    )
    c.eye(39, 50, 3.4)
    c.eye(61, 50, 3.4)
    c.line("M42 68Q51 75 60 67")
    c.piece(oval(50, 58, 7.5, 6), p.BLUSH)
    return c


def birdhouse() -> Cutout:
    c = Cutout()
    c.piece(box(44, 78, 12, 21, 2), p.BARK)
    c.piece(box(26, 42, 48, 40, 3), p.CREAM, (box(20, 73, 60, 10), p.BLUE))
    c.piece(path("M16 48C30 36 42 18 50 2C58 18 70 36 84 48C60 43 40 43 16 48Z"), p.RED)
    c.piece(oval(50, 59, 8), p.BARK)
    c.line("M39 30H61M31 39H69", p.WINE)
    return c


def _blossom(c: Cutout) -> None:
    for turn in range(0, 360, 45):
        c.piece(leaf(50, 38, 39, 22, turn + 22.5), _ORCHID, (oval(50, 38, 26), "#efd0ff"))


def flower_spirit() -> Cutout:
    c = Cutout()
    c.piece(leaf(47, 78, 38, 15, -74) | leaf(53, 78, 38, 15, 74), p.LIME)
    c.piece(path("M42 60C34 80 40 100 64 98C72 97 76 92 76 88C62 92 56 84 58 60Z"), p.GREEN)
    _blossom(c)
    c.piece(oval(50, 38, 20), p.LEMON)
    c.eye(42, 34, 3.8)
    c.line("M54 35Q58 30 63 35", width=2.4)
    c.cheeks(42, 36, 64, r=3.4)
    _grin(c, 50, 44, 7)
    return c


def aster() -> Cutout:
    c = Cutout()
    c.piece(band("M50 60Q47 80 51 98", 5.5), p.GREEN)
    c.piece(leaf(49, 92, 32, 13, -66) | leaf(51, 88, 32, 13, 70), p.LIME)
    _blossom(c)
    seeds = joined(oval(*polar(50, 38, 9, a), 1.7) for a in range(0, 360, 45)) | oval(50, 38, 1.7)
    c.piece(oval(50, 38, 16), p.LEMON, (seeds, p.AMBER))
    return c


def _toadstool_cap(c: Cutout, spots: Shape) -> None:
    c.piece(path("M3 50C3 2 97 2 97 50C97 64 3 64 3 50Z"), _RUST, (spots, p.CREAM))


def mushroom_eye() -> Cutout:
    c = Cutout()
    c.piece(oval(35, 93, 12, 5.5).paired(), p.SAND)
    c.piece(band("M36 72Q24 76 18 68", 6).paired(), p.SAND)
    c.piece(path("M35 54C28 74 28 91 50 91C72 91 72 74 65 54Z"), p.PARCHMENT)
    _toadstool_cap(c, dots((15, 43, 5), (85, 43, 5), (27, 24, 4), (74, 24, 4)))
    c.piece(oval(50, 37, 20, 17), p.WHITE)
    c.flat(oval(54, 38, 11), p.TEAL)
    c.eye(54, 38, 6.2)
    _grin(c, 50, 70, 9)
    return c


def toadstool() -> Cutout:
    c = Cutout()
    c.piece(path("M38 54C38 70 28 93 50 93C72 93 62 70 62 54Z"), p.PARCHMENT)
    c.piece(path("M26 95L22 80L32 88L36 78L41 95Z").paired(), p.MOSS, ink=1.8)
    _toadstool_cap(
        c, dots((17, 43, 5), (83, 43, 6), (30, 25, 4), (72, 25, 4), (50, 36, 11), (33, 51, 3), (67, 52, 3))
    )
    return c


def tree_spirit() -> Cutout:
    c = Cutout()
    limbs = band("M38 30L30 16L31 4M30 16L19 12M34 60L16 52L8 38M16 52L5 56", 7).paired()
    trunk = path(
        "M30 26Q50 18 70 26C66 50 68 80 84 96Q70 98 61 90Q50 102 39 90Q30 98 16 96C32 80 34 50 30 26Z"
    )
    c.piece((leaf(18, 13, 17, 11, -60) | leaf(9, 40, 17, 11, -10)).paired(), p.LIME)
    c.piece(trunk | limbs, p.BROWN)
    c.piece(puff(50, 23, 14, 7, 8), p.MOSS)
    c.wide_eye(41, 46, 7.6, 1, p.MINT)
    c.wide_eye(59, 46, 7.6, 1, p.MINT)
    _grin(c, 50, 61, 10)
    c.line("M41 76L38 84M58 77L61 84M50 80V88", p.BARK)
    return c


def stump() -> Cutout:
    c = Cutout()
    c.piece(leaf(11, 34, 19, 12, -10) | leaf(86, 24, 19, 12, 20), p.LIME)
    trunk = path("M28 28H72C68 50 70 80 86 94Q70 96 61 89Q50 100 39 89Q30 96 14 94C30 80 32 50 28 28Z")
    c.piece(trunk | band("M34 62L16 50L11 34M66 52L82 40L86 24", 7), p.BROWN)
    c.piece(oval(50, 28, 22, 9), p.SAND)
    c.line(oval(50, 28, 12, 4.4).data + "M38 44V58M42 70L39 82M62 68L65 80M51 76V88", p.BARK)
    c.piece(oval(55, 53, 5.5, 8), p.BARK, ink=1.6)
    return c


SPIRITS = {
    "eichelschling": eichelschling,
    "ghost": ghost,
    "moss-monster": moss_monster,
    "gnome": gnome,
    "flower-spirit": flower_spirit,
    "mushroom-eye": mushroom_eye,
    "tree-spirit": tree_spirit,
}

DECOYS = {
    "eichelschling": acorn,
    "ghost": cobweb,
    "moss-monster": mossy_stone,
    "gnome": birdhouse,
    "flower-spirit": aster,
    "mushroom-eye": toadstool,
    "tree-spirit": stump,
}

_PLATES = {
    "eichelschling": (star(50, 58, 44, 6, 0.866, 30), p.PINE),
    "ghost": (oval(50, 58, 42), p.INDIGO),
    "moss-monster": (box(11, 18, 78, 80, 14), p.WINE),
    "gnome": (path("M50 14Q68 24 88 22C92 60 80 88 50 102C20 88 8 60 12 22Q32 24 50 14Z"), p.MINT),
    "flower-spirit": (puff(50, 58, 38, 38, 8), p.NIGHT),
    "mushroom-eye": (star(50, 60, 46, 5, 0.809), p.SKY),
    "tree-spirit": (star(50, 58, 46, 12, 0.84), p.ICE),
}


def amulet(spirit: str) -> Cutout:
    """A pendant with a shape of its own, and the spirit's picture in enamel."""
    plate, enamel = _PLATES[spirit]
    c = Cutout()
    c.piece(oval(50, 11, 11) - oval(50, 10, 5), p.GOLD)
    c.piece(plate, p.GOLD)
    c.piece(plate.scaled(0.83, 50, 58), enamel, ink=1.6)
    c.add(SPIRITS[spirit](), 50, 57, 64)
    return c


AMULETS: dict[str, Callable[[], Cutout]] = {spirit: partial(amulet, spirit) for spirit in SPIRITS}
