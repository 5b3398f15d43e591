"""One flake of each weather, on a field of 100 by 100, and the colours that it comes in."""

from . import palette as p
from .cutout import document
from .shapes import Shape, band, box, dots, joined, leaf, oval, path, polar, puff, sparkle, star


def _spokes(turns: range, length: float, width: float) -> Shape:
    return joined(band("M50 50L{} {}".format(*polar(50, 50, length, turn)), width) for turn in turns)


WEATHER: dict[str, tuple[Shape, tuple[str, ...]]] = {
    "fireflies": (oval(50, 50, 13), (p.LEMON,)),
    "spores": (dots((34, 60, 10), (62, 36, 7), (68, 70, 5)), ("#e4ff9c",)),
    "dew": (sparkle(50, 50, 34), (p.WHITE,)),
    "petals": (path("M24 70C16 40 44 20 66 26L64 38L77 40C76 64 50 80 24 70Z"), ("#ffd0e4", "#ff9cc8")),
    "rain": (band("M62 6L48 56M42 72L37 92", 5), (p.ICE,)),
    "seeds": (_spokes(range(-75, 76, 30), 32, 4) | band("M50 50L46 86", 4) | oval(46, 88, 5, 8), (p.CREAM,)),
    "leaves": (leaf(22, 76, 76, 36, 48) | band("M12 86L26 72", 5), ("#ffb02e", "#e8602a")),
    "sparks": (leaf(50, 72, 44, 20), ("#ffc46a",)),
    "snow": (_spokes(range(0, 360, 60), 30, 8), (p.WHITE,)),
    "bubbles": ((oval(50, 50, 40) - oval(51, 51, 34)) | oval(36, 34, 9, 6, -40), (p.ICE,)),
    "stars": (star(50, 50, 26), ("#dfe2ff",)),
    "crumbs": (star(50, 50, 18, 6, 0.7), ("#fff3a8",)),
    "dust": (sparkle(40, 56, 30) | sparkle(74, 26, 15), (p.MINT, "#ffd0ff")),
    "pollen": (dots((26, 40, 10), (60, 24, 7), (54, 62, 12), (82, 52, 6), (30, 80, 6)), ("#fff6b0",)),
    "wind": (band("M4 56H66C92 56 92 24 72 28M20 72H74", 5), ("#e0fff8",)),
    "mist": (box(4, 40, 70, 12, 6) | box(30, 50, 66, 12, 6), ("#e8f0e0",)),
    "wisps": (puff(50, 50, 15, 15, 8), ("#ffc0e0", "#a8f0ff")),
    "confetti": (box(32, 40, 36, 20, 3).turned(35), (p.GOLD, p.PINK, p.MINT)),
}
_GLOWING = {"fireflies", "spores", "dew", "sparks", "stars", "crumbs", "dust", "pollen", "wisps"}


def flake(weather: str) -> str:
    shape, (colour, *_) = WEATHER[weather]
    halo = (
        f'<radialGradient id="halo"><stop stop-color="{colour}" stop-opacity=".5"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#halo)"/>'
    )
    glow = halo if weather in _GLOWING else ""
    return document(100, 100, f'{glow}<path d="{shape.data}" fill="{colour}" fill-opacity=".85"/>')
