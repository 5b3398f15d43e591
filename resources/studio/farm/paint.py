"""The few kinds of SVG element that the farm is made of. Each function gives markup."""

from math import cos, sin, tau
from typing import Literal

from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK

DARK_WOOD = "#9a6434"
PINK = "#f6a9a4"

Mood = Literal["calm", "startled", "happy", "asleep", "dizzy", "straining"]


def svg(width: float, height: float, *parts: str, left: float = 0, top: float = 0) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" '
        'stroke-linejoin="round" stroke-linecap="round">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def flat(outline: str, fill: str, opacity: float = 1) -> str:
    see_through = "" if opacity == 1 else f' fill-opacity="{opacity:g}"'
    return f'<path d="{outline}" fill="{fill}"{see_through}/>'


def inked(outline: str, fill: str, width: float = 2.4) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{INK}" stroke-width="{width:g}"/>'


def line(outline: str, colour: str = INK, width: float = 2.2, opacity: float = 1) -> str:
    see_through = "" if opacity == 1 else f' stroke-opacity="{opacity:g}"'
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:g}"{see_through}/>'


def rod(outline: str, colour: str, width: float, edge: float = 2.4) -> str:
    """A thick line with an inked edge: a leg, a tail, a tine."""
    return line(outline, INK, width + 2 * edge) + line(outline, colour, width)


def stitches(outline: str, colour: str = CREAM, width: float = 2, opacity: float = 0.7) -> str:
    dashes = f' stroke-dasharray="{3.2 * width:g} {3.2 * width:g}"/>'
    return line(outline, colour, width, opacity).removesuffix("/>") + dashes


def placed(x: float, y: float, *parts: str, size: float = 1, turn: float = 0, mirror: bool = False) -> str:
    scale = f"{-size if mirror else size:g} {size:g}"
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale})">{"".join(parts)}</g>'


def both_sides(*parts: str) -> str:
    """The parts and their mirror image about x = 0."""
    return "".join(parts) + placed(0, 0, *parts, mirror=True)


def oval(x: float, y: float, wide: float, high: float | None = None) -> str:
    arc = f"a{wide:g} {high or wide:g} 0 1 0"
    return f"M{x - wide:g} {y:g}{arc} {2 * wide:g} 0{arc} {-2 * wide:g} 0Z"


def box(x: float, y: float, wide: float, high: float, corner: float) -> str:
    arc, across, down = f"a{corner:g} {corner:g} 0 0 1", wide - 2 * corner, high - 2 * corner
    return (
        f"M{x + corner:g} {y:g}h{across:g}{arc} {corner:g} {corner:g}v{down:g}{arc} {-corner:g} {corner:g}"
        f"h{-across:g}{arc} {-corner:g} {-corner:g}v{-down:g}{arc} {corner:g} {-corner:g}Z"
    )


def ring(x: float, y: float, wide: float, high: float, count: int) -> list[tuple[float, float]]:
    """Points round an oval, clockwise from the top."""
    angles = (tau * step / count for step in range(count))
    return [(round(x + wide * sin(angle), 1), round(y - high * cos(angle), 1)) for angle in angles]


def fluff(x: float, y: float, wide: float, high: float, puffs: int) -> str:
    """A scalloped oval: wool, a cloud, a treetop, petals."""
    points = ring(x, y, wide, high, puffs)
    radius = round(1.75 * (wide + high) / puffs, 1)
    arcs = "".join(f"A{radius:g} {radius:g} 0 0 1 {px:g} {py:g}" for px, py in (*points[1:], points[0]))
    return f"M{points[0][0]:g} {points[0][1]:g}{arcs}Z"


def star(outer: float, inner: float, tips: int, x: float = 0, y: float = 0) -> str:
    far, near = ring(x, y, outer, outer, 2 * tips), ring(x, y, inner, inner, 2 * tips)
    return "M" + "L".join("{:g} {:g}".format(*(near if i % 2 else far)[i]) for i in range(2 * tips)) + "Z"


def eye(x: float, y: float, size: float = 2.6, mood: Mood = "calm") -> str:
    """The right one, as we see it."""
    if mood == "startled":
        return inked(oval(x, y, 2.3 * size, 2.7 * size), "#fff", 1.5) + flat(oval(x - 1, y, 0.7 * size), INK)
    if mood != "calm":
        strokes = {
            "happy": "M-4 2Q0-5 4 2",
            "asleep": "M-4 0Q0 5 4 0",
            "dizzy": "M0 0q3-1 2 2q-3 3-5.5-1.5q0-6 6-4.5q4.5 2 3 7",
            "straining": "M4-4L-3 0L4 3",
        }
        return placed(x, y, line(strokes[mood], INK, 1.5 if mood == "dizzy" else 2.2))
    return flat(oval(x, y, size, 1.15 * size), INK) + flat(
        oval(x + size / 3, y - size / 2.4, size / 2.8), "#fff"
    )


def cheek(x: float, y: float, size: float = 4) -> str:
    return flat(oval(x, y, size, 0.7 * size), "#f2736b", 0.45)


def shade(x: float, y: float, wide: float, high: float) -> str:
    return flat(oval(x, y, wide, high), "#1d3008", 0.25)
