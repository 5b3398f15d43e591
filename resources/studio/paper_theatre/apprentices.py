"""The four apprentices, as portraits for the seats and at full length for the pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from . import palette as p
from .cutout import Cutout
from .shapes import Shape, band, box, crescent, dots, leaf, oval, path, puff, star


class Look(Enum):
    GLAD = auto()
    AMAZED = auto()
    BLINDFOLDED = auto()
    FROZEN = auto()


@dataclass(frozen=True)
class Apprentice:
    skin: str
    cloak: str
    behind: Callable[[Cutout], None]
    in_front: Callable[[Cutout], None]


def _plaits(c: Cutout) -> None:
    c.piece(dots((23, 62, 7), (19, 72, 6.5), (17, 81, 5.5)).paired() | oval(50, 50, 27, 24), p.ORANGE)
    c.piece(leaf(17, 84, 12, 10, 185).paired(), p.ORANGE)


def _pointed_hat(c: Cutout) -> None:
    c.piece(path("M26 54C24 30 76 30 74 54Q58 50 52 42Q42 52 26 54Z"), p.ORANGE)
    c.piece(oval(50, 36, 41, 8.5, -4), p.VIOLET)
    crown = path("M29 35C34 18 44 -2 62 -3Q76 -2 80 9Q68 5 65 11L71 32Q50 40 29 35Z")
    c.piece(crown, p.VIOLET, (band("M24 31Q50 37 76 28", 6) | star(52, 17, 7), p.GOLD))
    c.flat(dots((34, 62, 0.9), (38, 64, 0.9), (66, 62, 0.9), (62, 64, 0.9)), p.BROWN)


def _curls(c: Cutout) -> None:
    c.piece(puff(50, 40, 32, 29, 13, 0.17), "#3b2a35")


def _spectacles(c: Cutout) -> None:
    c.piece(puff(50, 33, 22, 8, 10, 0.3), "#3b2a35", ink=1.4)
    c.piece(leaf(70, 30, 32, 12, 28), p.LIME)
    c.line(oval(39.5, 56, 8.4).data + oval(60.5, 56, 8.4).data + "M48 55H52", p.GOLD, 2.3)


def _hood(c: Cutout) -> None:
    ears = leaf(30, 36, 32, 22, -24).paired()
    c.piece(ears | oval(50, 51, 33, 31), p.RED, (leaf(28, 30, 20, 10, -24).paired(), p.CREAM))
    c.piece(oval(50, 54, 27, 24), p.NIGHT)


def _fringe(c: Cutout) -> None:
    c.piece(path("M25 56C20 22 80 22 75 56L71 47H60L58 41L55 47H29Z"), p.NIGHT)


def _mop(c: Cutout) -> None:
    c.piece(star(50, 49, 33, 11, 0.8) & box(0, 0, 100, 66), p.LEMON)


def _nightcap(c: Cutout) -> None:
    c.piece(path("M27 38H73L72 50L63 44L58 50L50 44L42 50L38 44L28 51Z"), p.LEMON)
    cap = path("M75 36C76 4 40 0 24 12Q10 22 9 40Q18 30 26 28L25 36Z")
    c.piece(cap, p.BLUE, (crescent(52, 20, 7.5), p.LEMON))
    c.piece(band("M27 38Q50 30 73 38", 9), p.ICE)
    c.piece(puff(9, 44, 6, 6, 7), p.ICE)


APPRENTICES = (
    Apprentice("#fbd3b0", p.VIOLET, _plaits, _pointed_hat),
    Apprentice("#a86c47", p.GREEN, _curls, _spectacles),
    Apprentice("#f2c797", p.RED, _hood, _fringe),
    Apprentice("#dba074", p.BLUE, _mop, _nightcap),
)


def _dressed(who: Apprentice, c: Cutout, cloak: Shape, look: Look) -> Cutout:
    c.piece(cloak, who.cloak)
    c.line("M50 86V95", p.mix(who.cloak, p.INK, 0.5))
    who.behind(c)
    c.piece(oval(50, 55, 24, 22), who.skin)
    c.cheeks(65, 34, 66)
    c.eye(40, 56)
    c.eye(60, 56)
    if look in (Look.AMAZED, Look.FROZEN):
        c.flat(oval(50, 68, 3.2, 3.8))
    else:
        c.line("M43 66Q50 73 57 66", width=2.2)
    who.in_front(c)
    c.piece(star(50, 85, 6.5), p.GOLD, ink=1.5)
    if look is Look.BLINDFOLDED:
        c.piece(leaf(74, 55, 20, 10, 70) | leaf(74, 55, 22, 10, 130), p.PLUM)
        c.piece(box(24, 47, 52, 16, 5), p.PLUM)
        c.line("M33 53Q39 60 45 53M55 53Q61 60 67 53", p.CREAM, 2.6)
    if look is Look.FROZEN:
        c.piece(path("M22 72Q50 82 78 72L80 82L72 94L66 85L58 98L50 87L42 98L35 85L28 94L20 82Z"), p.ICE)
    return c


def portrait(number: int, look: Look = Look.GLAD) -> Cutout:
    return _dressed(APPRENTICES[number], Cutout(), path("M20 98C20 66 80 66 80 98Z"), look)


_HANDS = {"rest": ((20, 110), (80, 110)), "point": ((20, 110), (98, 80)), "cheer": ((4, 70), (96, 70))}


def figure(number: int, pose: str = "rest", look: Look = Look.GLAD) -> Cutout:
    who, c = APPRENTICES[number], Cutout()
    c.piece((band("M41 124V138", 8) | oval(37, 140, 10, 5)).paired(), p.BARK)
    for shoulder, (x, y) in zip((38, 62), _HANDS[pose], strict=True):
        c.piece(band(f"M{shoulder} 88Q{(shoulder + x) / 2} 94 {x} {y}", 12), who.cloak)
        c.piece(oval(x + (x - 50) * 0.06, y + (y - 92) * 0.16, 6), who.skin)
    return _dressed(who, c, path("M36 74C28 92 26 110 22 126Q50 134 78 126C74 110 72 92 64 74Z"), look)


SEATS: dict[str, Callable[[], Cutout]] = {str(n + 1): partial(portrait, n) for n in range(len(APPRENTICES))}
