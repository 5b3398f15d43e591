"""The figures that people choose for themselves, and the signs for their assists."""

from collections.abc import Callable
from functools import partial

from . import palette as p
from .apprentices import portrait
from .cutout import Cutout
from .shapes import band, box, dots, leaf, oval, path, puff, star

_SMILE = "M43 66Q50 73 57 66"
_MUZZLE = "M50 63V67M43 67Q47 72 50 67Q53 72 57 67"


def _shoulders(colour: str, trim: str) -> Cutout:
    c = Cutout()
    c.piece(path("M20 98C20 66 80 66 80 98Z"), colour)
    c.piece(path("M34 76H66L50 94Z"), trim, ink=1.6)
    return c


def _eyes(c: Cutout, y: float = 56, apart: float = 10) -> None:
    c.cheeks(y + 9, 44 - apart, 56 + apart)
    c.eye(50 - apart, y)
    c.eye(50 + apart, y)


def _face(c: Cutout, skin: str) -> None:
    c.piece(oval(50, 55, 24, 22), skin)
    _eyes(c)
    c.line(_SMILE, width=2.2)


def _nose(c: Cutout, colour: str = p.INK) -> None:
    c.flat(oval(50, 62, 3.8, 2.8), colour)
    c.line(_MUZZLE)


def straw_hat() -> Cutout:
    c = _shoulders(p.TEAL, p.RED)
    c.piece(leaf(29, 50, 34, 17, 212).paired(), p.BROWN)
    _face(c, "#fbd3b0")
    c.piece(path("M26 54C24 30 76 30 74 54Q60 51 50 43Q40 51 26 54Z"), p.BROWN)
    c.piece(oval(50, 35, 44, 9), p.LEMON)
    c.piece(path("M29 34C28 4 72 4 71 34Q50 40 29 34Z"), p.LEMON, (band("M24 29Q50 36 76 29", 7), p.RED))
    c.piece(puff(68, 28, 6, 6, 6, 0.5), p.WHITE, (oval(68, 28, 3), p.GOLD), ink=1.4)
    return c


def cap() -> Cutout:
    c = _shoulders(p.ORANGE, p.CREAM)
    c.piece(oval(25, 58, 5).paired(), "#8a5536")
    _face(c, "#8a5536")
    c.piece(path("M25 45C22 8 78 8 75 45Q50 38 25 45Z"), p.SKY, (star(50, 29, 8), p.WHITE))
    c.piece(path("M40 41Q70 32 94 42Q92 50 74 47Q56 44 40 41Z"), p.BLUE)
    return c


def buns() -> Cutout:
    c = _shoulders(p.GOLD, p.PINK)
    c.piece(puff(24, 27, 14, 14, 9).paired() | oval(50, 49, 27, 24), "#3b2a35")
    c.piece(oval(32, 35, 8, 3.6, -45).paired(), p.PINK, ink=1.5)
    _face(c, "#b57850")
    c.piece(path("M26 53C26 26 74 26 74 53Q58 49 50 38Q42 49 26 53Z"), "#3b2a35")
    return c


def crown() -> Cutout:
    c = _shoulders(p.WINE, p.WHITE)
    c.piece(oval(25, 58, 5).paired(), "#f2c797")
    _face(c, "#f2c797")
    c.piece(path("M25 54C18 22 82 22 75 54L68 43L60 48L54 42L44 48L36 43Z"), p.BARK)
    points = path("M30 35L25 9L39 21L50 4L61 21L75 9L70 35Q50 30 30 35Z")
    c.piece(points, p.GOLD, (oval(50, 23, 4), p.RED))
    return c


def fox() -> Cutout:
    c = _shoulders(p.PINE, p.LIME)
    c.piece(leaf(34, 44, 40, 26, -22).paired(), p.ORANGE, (leaf(31, 36, 24, 12, -22).paired(), p.BARK))
    head = path("M50 30C70 30 76 46 86 60Q70 78 50 79Q30 78 14 60C24 46 30 30 50 30Z")
    c.piece(head, p.ORANGE, (path("M10 58Q36 52 50 64Q64 52 90 58V84H10Z"), p.CREAM))
    _eyes(c, 52, 13)
    _nose(c)
    return c


def rabbit() -> Cutout:
    c = _shoulders(p.PINK, p.WHITE)
    c.piece(oval(37, 20, 9, 23, -10).paired(), p.WHITE, (oval(37, 20, 4, 16, -10).paired(), p.BLUSH))
    c.piece(oval(50, 57, 26, 22), p.WHITE)
    _eyes(c, 55, 11)
    _nose(c, p.PINK)
    return c


def cat() -> Cutout:
    c = _shoulders(p.PLUM, p.GOLD)
    c.piece(path("M22 48L22 15L46 32Z").paired(), p.GREY, (path("M27 40V25L38 33Z").paired(), p.BLUSH))
    stripes = band("M50 28V41M41 29L43 39M59 29L57 39", 3.6)
    c.piece(oval(50, 54, 31, 25), p.GREY, (stripes, p.SLATE), (oval(50, 68, 13, 10), p.WHITE))
    _eyes(c, 54, 13)
    _nose(c, p.PINK)
    c.line("M29 62L13 59M29 67L14 69M71 62L87 59M71 67L86 69", width=1.4)
    return c


def bear() -> Cutout:
    c = _shoulders(p.BLUE, p.LEMON)
    c.piece(oval(26, 28, 11).paired(), p.BROWN, (oval(26, 28, 5.5).paired(), p.SAND))
    c.piece(oval(50, 52, 30, 27), p.BROWN, (oval(50, 65, 14, 11), p.SAND))
    _eyes(c, 50, 13)
    _nose(c)
    return c


def lamb() -> Cutout:
    c = _shoulders(p.GREEN, p.SKY)
    c.piece(puff(50, 48, 30, 28, 12), p.WHITE)
    c.piece(leaf(30, 48, 26, 13, -105).paired(), "#f6cdb8")
    c.piece(oval(50, 57, 21, 21), "#f6cdb8")
    c.piece(puff(50, 36, 18, 8, 8, 0.35), p.WHITE, ink=1.6)
    _eyes(c, 55, 9)
    _nose(c, p.BROWN)
    return c


def frog() -> Cutout:
    c = _shoulders(p.RED, p.WHITE)
    c.piece(oval(50, 56, 35, 23) | oval(31, 34, 13).paired(), p.LIME, (oval(50, 80, 30, 12), p.LEMON))
    c.wide_eye(31, 34, 8, 0.4)
    c.wide_eye(69, 34, 8, -0.4)
    c.cheeks(57, 25, 75, r=5)
    c.flat(dots((46, 50, 1.1), (54, 50, 1.1)))
    c.line("M33 57Q50 71 67 57", width=2.4)
    return c


def penguin() -> Cutout:
    c = _shoulders(p.COAL, p.ORANGE)
    c.piece(leaf(50, 26, 16, 7, -20) | leaf(50, 26, 15, 7, 25), p.COAL)
    c.piece(oval(50, 51, 29, 28), p.COAL, (oval(39, 56, 14, 18).paired() | oval(50, 68, 18, 10), p.WHITE))
    _eyes(c, 53, 11)
    c.piece(path("M42 60Q50 55 58 60L50 69Z"), p.AMBER, ink=1.6)
    return c


def dragon() -> Cutout:
    c = _shoulders(p.TEAL, p.LEMON)
    c.piece(leaf(36, 34, 27, 11, -22).paired(), p.GOLD)
    c.piece(star(24, 50, 15, 6, 0.6).paired() | leaf(50, 32, 17, 12), p.VIOLET)
    c.piece(oval(50, 50, 26, 23), p.MINT)
    c.piece(oval(50, 66, 21, 13), p.MINT)
    c.eye(39, 47)
    c.eye(61, 47)
    c.flat(dots((44, 60, 1.5), (56, 60, 1.5)))
    c.line("M38 67Q50 76 62 67", width=2.2)
    return c


def voice() -> Cutout:
    c = Cutout()
    c.piece(box(8, 14, 84, 58, 20) | path("M26 66L18 92L50 70Z"), p.SKY)
    c.piece(path("M24 35H34L48 24V62L34 51H24Z"), p.WHITE)
    c.line("M57 34Q64 43 57 52M67 27Q79 43 67 59", width=4)
    return c


def no_voice() -> Cutout:
    c = voice()
    c.piece(band("M12 84L88 8", 9), p.RED)
    return c


def slow_clocks() -> Cutout:
    c = Cutout()
    c.line("M80 44L76 28M87 44L92 29", width=2.4)
    c.piece(path("M4 84Q30 70 70 70C68 34 98 34 96 58Q96 84 74 84Z"), p.LIME)
    c.piece(oval(40, 48, 29), p.AMBER, (oval(40, 48, 21), p.CREAM))
    c.line("M40 33V48L51 54", width=3.6)
    c.eye(85, 53)
    return c


def wide_fork() -> Cutout:
    c = Cutout()
    c.piece(band("M50 6V52", 9), p.TAN)
    c.piece(band("M10 90V66Q10 54 24 54H76Q90 54 90 66V90M30 56V90M50 56V90M70 56V90", 8), p.GREY)
    c.piece(path("M6 30L22 17V25H36V35H22V43Z").paired(), p.GREEN)
    return c


def long_turns() -> Cutout:
    c = Cutout()
    c.piece(box(36, 4, 20, 14, 3), p.RED)
    c.piece(oval(46, 52, 38), p.WHITE, (oval(46, 52, 30) - box(0, 0, 46, 52), p.GOLD))
    c.line("M46 28V52H24", width=3.6)
    c.piece(band("M80 66V94M66 80H94", 11), p.GREEN)
    return c


def steady_figures() -> Cutout:
    c = Cutout()
    c.piece(box(10, 78, 80, 16, 5), p.SLATE)
    c.piece(box(32, 56, 8, 24).paired(), p.COAL)
    c.piece(puff(50, 42, 29, 21, 10), p.WHITE)
    c.piece(oval(50, 40, 12, 15) | leaf(41, 34, 16, 8, -95).paired(), p.COAL)
    c.wide_eye(45, 37, 3.6)
    c.wide_eye(55, 37, 3.6)
    return c


def newcomer() -> Cutout:
    c = Cutout()
    c.piece(path("M14 92C14 54 76 54 76 92Z"), p.ICE)
    c.piece(oval(45, 38, 24), p.ICE)
    c.piece(band("M78 58V90M62 74H94", 12), p.GREEN)
    return c


def _chair() -> Cutout:
    c = Cutout()
    c.piece(box(16, 6, 9, 88, 3) | box(55, 6, 9, 88, 3), p.BROWN)
    c.piece(box(12, 12, 56, 24, 8), p.TAN)
    c.piece(box(8, 54, 64, 14, 6), p.TAN)
    return c


def chair() -> Cutout:
    c = _chair()
    c.piece(band("M78 58V90M62 74H94", 12), p.GREEN)
    return c


def leave() -> Cutout:
    c = _chair()
    c.piece(band("M66 62L92 88M92 62L66 88", 11), p.RED)
    return c


def brush() -> Cutout:
    c = Cutout()
    paints = (((26, 38), p.RED), ((46, 26), p.GOLD), ((68, 33), p.GREEN), ((24, 60), p.BLUE))
    c.piece(oval(48, 50, 42, 37) - oval(52, 70, 7), p.SAND, *((oval(*at, 8), each) for at, each in paints))
    c.piece(band("M94 92L70 62", 8), p.VIOLET)
    c.piece(leaf(72, 64, 22, 12, -38), p.PINK)
    return c


def cog() -> Cutout:
    c = Cutout()
    teeth = box(41, 6, 18, 88, 3)
    wheel = oval(50, 50, 33) | teeth | teeth.turned(60) | teeth.turned(120)
    c.piece(wheel - oval(50, 50, 13), p.GREY, ink=4)
    return c


def tortoise() -> Cutout:
    c = Cutout()
    c.piece(box(18, 60, 14, 22, 6) | box(54, 60, 14, 22, 6) | oval(84, 52, 14, 12), p.LIME)
    spots = dots((42, 40, 9), (22, 54, 7), (62, 54, 7), (42, 60, 6))
    c.piece(path("M6 68C6 10 78 10 78 68Z"), p.TEAL, (spots, p.MINT))
    c.eye(87, 49)
    c.line("M86 57Q91 59 95 55")
    return c


def hare() -> Cutout:
    c = Cutout()
    c.piece(leaf(74, 40, 36, 12, -50) | leaf(78, 38, 34, 12, -20), p.TAN)
    c.piece(puff(15, 48, 7, 7, 7), p.WHITE)
    c.piece(oval(46, 57, 29, 16, -8) | band("M30 64L8 78M64 64L88 76", 9) | oval(80, 46, 16, 12, 15), p.TAN)
    c.eye(83, 43)
    return c


def die() -> Cutout:
    c = Cutout()
    c.piece(box(14, 14, 72, 72, 16).turned(12), p.WHITE)
    c.flat(dots((32, 32, 7), (68, 32, 7), (50, 50, 7), (32, 68, 7), (68, 68, 7)).turned(12), p.VIOLET)
    return c


_APPRENTICES = ("witch", "spectacles", "hood", "nightcap")
_DRAWN = (straw_hat, cap, buns, crown, fox, rabbit, cat, bear, lamb, frog, penguin, dragon)
_ASSISTS = (voice, slow_clocks, wide_fork, long_turns, steady_figures)
_SIGNS = (*_ASSISTS, no_voice, newcomer, chair, leave, brush, cog, tortoise, hare, die)

PEOPLE: dict[str, Callable[[], Cutout]] = {
    **{name: partial(portrait, number) for number, name in enumerate(_APPRENTICES)},
    **{draw.__name__.replace("_", "-"): draw for draw in _DRAWN},
    **{"signs/" + draw.__name__.replace("_", "-"): draw for draw in _SIGNS},
}
