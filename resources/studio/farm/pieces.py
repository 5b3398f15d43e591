"""Droppings, tiles, the die's faces, tokens and the fork. Ten units are a centimetre on the fork."""

from rulespal_desktop.koettel_alarm.physics.fork import OUTLINE, THICKNESS
from rulespal_desktop.koettel_alarm.pieces import Colour, Face
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS, WOOD

from .paint import DARK_WOOD, box, flat, inked, line, oval, placed, ring, rod, star, stitches, svg

STEEL = "#e6edf0"
FLOWER = "".join(oval(x, y, 9.5) for x, y in ring(0, 0, 19.5, 19.5, 5))
MARKS = {
    Colour.RED: "M0 27C-38 2-32-26-14-26C-6-26-2-21 0-15C2-21 6-26 14-26C32-26 38 2 0 27Z",
    Colour.BLUE: "M4-28A28 28 0 1 0 27 9A21.5 21.5 0 0 1 4-28Z",
    Colour.YELLOW: star(30, 13.5, 5),
    Colour.PURPLE: FLOWER,
}


def mark(colour: Colour) -> str:
    ink = PAINTS[colour].ink
    return flat(MARKS[colour], ink) + line(MARKS[colour], ink, 3)


def standing(colour: Colour) -> str:
    paint = PAINTS[colour]
    return (
        flat(oval(5, 12, 47, 44), "#142406", 0.33)
        + inked("M-43-7V6A43 41 0 0 0 43 6V-7Z", paint.dark, 5)
        + inked(oval(0, -7, 43, 40), paint.main, 5)
        + line("M-33-17A35 32 0 0 1-8-38", "#fff", 4.5, 0.5)
        + placed(0, -6, mark(colour), size=0.86)
    )


def lying(colour: Colour) -> str:
    paint = PAINTS[colour]
    return (
        flat(oval(0, 0, 47, 50), "#142406", 0.22)
        + inked(box(-35, -44, 70, 88, 17), paint.main, 5)
        + flat("M20-41H22Q32-39 32.5-27V27Q32 39 22 41H20Z", paint.dark)
        + line("M-26-28V28", "#fff", 4.5, 0.5)
        + placed(-2, 0, mark(colour), size=0.72)
    )


def dropping(drawing: str) -> str:
    return svg(116, 116, drawing, left=-58, top=-58)


def tile(colour: Colour) -> str:
    paint = PAINTS[colour]
    return svg(
        100,
        100,
        inked(box(5, 10, 90, 86, 16), paint.dark, 4),
        inked(box(5, 4, 90, 86, 16), paint.main, 4),
        stitches(box(13, 12, 74, 70, 10), paint.ink, 2, 0.55),
        placed(50, 47, mark(colour), size=0.92),
    )


def upright_fork(handle: str = WOOD) -> str:
    """A sign for the fork, tines up, round the origin."""
    return (
        rod("M0 4V40", handle, 8, 3)
        + rod("M-20-38V-16Q-20 0 0 0Q20 0 20-16V-38M0 0V-41", STEEL, 6.5, 3)
        + inked(box(-7.5, 1, 15, 12, 3), "#8b989e", 3)
    )


def face(shown: Face) -> str:
    blank = flat(box(0, 0, 100, 100, 12), "#fdf0cf") + line(
        "M8 30Q50 22 92 34M8 74Q50 82 92 70", WOOD, 1, 0.4
    )
    if shown is Face.FORK:
        return svg(
            100,
            100,
            blank,
            flat(star(46, 35, 12, 50, 50), "#ff9c2b"),
            placed(50, 50, upright_fork(), size=0.92),
        )
    colour = Colour(shown.value)
    return svg(
        100,
        100,
        blank,
        inked(oval(50, 50, 39), PAINTS[colour].main, 3),
        placed(50, 50, mark(colour), size=0.9),
    )


def token() -> str:
    return svg(
        100,
        100,
        inked(oval(50, 54, 44, 42), "#c8861b", 4),
        inked(oval(50, 47, 44, 42), "#ffd75e", 4),
        stitches(oval(50, 47, 36, 34), "#b97a14", 2.2, 0.9),
        inked("M30 68Q22 66 24 58Q26 52 33 52H67Q75 52 76 59Q77 67 69 68Z", "#8a5429", 3),
        inked("M37 54Q30 52 32 46Q34 40 41 40H59Q67 40 68 47Q68 53 62 54Z", "#9c6232", 3),
        inked("M44 42Q38 40 41 34Q44 31 49 30Q53 28 52 22Q62 27 61 36Q60 42 55 42Z", "#ad713c", 3),
        line("M30 59H38M39 46H44", "#fff", 2.5, 0.5),
    )


def _head() -> str:
    return "M" + "L".join(f"{10 * x:g} {10 * y:g}" for x, y in OUTLINE)


def fork_from_above(colour: Colour | None) -> str:
    """The head follows the very line that pushes in the physics."""
    paint = DARK_WOOD if colour is None else PAINTS[colour].main
    (tip_x, tip_y), (bend_x, bend_y) = ((10 * x, 10 * y) for x, y in OUTLINE[-1:-3:-1])
    tine = inked(
        f"M{bend_x:g} {bend_y - 2.6:g}L{tip_x:g} {tip_y - 2.4:g}L{tip_x + 7:g} {tip_y + 1.5:g}"
        f"L{tip_x - 1:g} {tip_y + 1.8:g}L{bend_x - 1:g} {bend_y + 2:g}Z",
        STEEL,
        1,
    )
    bar = f"M{bend_x:g} {-bend_y:g}Q{-bend_x:g} 0 {bend_x:g} {bend_y:g}"
    badge = "" if colour is None else placed(-26, 0, mark(colour), size=0.2, turn=90)
    return (
        rod("M-6 0H-82", WOOD, 6, 1)
        + line("M-40-1.5H-56", "#fff", 1, 0.5)
        + rod("M-62 0H-84", paint, 8, 1)
        + line("M-66-3.5V3.5M-72-3.5V3.5M-78-3.5V3.5", INK, 0.8, 0.5)
        + inked("M-20-3.5L0-6V6L-20 3.5Z", paint, 1)
        + tine
        + placed(0, 0, tine, turn=180, mirror=True)
        + rod(bar, paint, 20 * THICKNESS - 0.6, 1)
        + line(bar, "#fff", 0.9, 0.5)
        + inked(box(-34.5, -8.5, 17, 17, 3), paint, 1.1)
        + badge
    )


def inner_tines() -> str:
    """They slide under the droppings, so they are a picture of their own."""
    return inked("M0-6.8L14-7.6L21-6.4L14-4.2L0-2.6ZM0 6.8L14 7.6L21 6.4L14 4.2L0 2.6Z", STEEL, 1)


def fork(drawing: str) -> str:
    return svg(116, 44, drawing, left=-92, top=-22)


def fork_shadow() -> str:
    return f'<g opacity="0.3">{line("M0 0H-84", "#142406", 8)}{line(_head(), "#142406", 5.5)}</g>'


def halo() -> str:
    return svg(100, 100, flat(oval(50, 50, 48), "#fff", 0.35), flat(oval(50, 50, 41), "#fff"))


def target() -> str:
    hoop = oval(50, 50, 42)
    return svg(100, 100, flat(hoop, "#fff", 0.25), line(hoop, INK, 10), line(hoop, "#fff", 6))


def arrow() -> str:
    return svg(100, 100, inked("M36 8H64V48H86L50 92L14 48H36Z", CREAM, 7))


def tick() -> str:
    return svg(100, 100, line("M20 54L42 76L80 26", INK, 16))


def chevron() -> str:
    return svg(100, 100, line("M20 36L50 68L80 36", INK, 16))


def sparkle() -> str:
    return svg(100, 100, inked(star(44, 19, 5, 50, 52), "#fff3a8", 5))


def crown() -> str:
    return svg(
        100,
        100,
        inked("M18 80L8 30L32 50L50 18L68 50L92 30L82 80Z", "#ffd03d", 5),
        inked(box(16, 74, 68, 14, 5), "#eaa31c", 5),
        *(inked(oval(x, y, 6), CREAM, 4) for x, y in ((9, 28), (50, 16), (91, 28))),
    )
