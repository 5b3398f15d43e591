"""Droppings, tiles, the die's faces, tokens and the fork. Ten units are a centimetre on the fork."""

from rulespal_desktop.koettel_alarm.physics.fork import THICKNESS, outline
from rulespal_desktop.koettel_alarm.pieces import Colour, Face
from rulespal_desktop.koettel_alarm.trail import Handle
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


def swirl(main: str, dark: str) -> str:
    """Three coils and a curl, round the origin."""
    heap = (
        "M-30 42Q-49 40-48 22Q-47 9-37 6Q-42-15-25-20Q-27-36-10-39Q3-42 0-55Q24-50 23-30Q24-24 22-21"
        "Q41-17 37 5Q48 9 48 23Q48 41 30 42Q0 47-30 42Z"
    )
    return (
        inked(heap, main, 5.5)
        + flat("M-45 26Q0 46 45 24Q45 38 29 39.5Q0 44-29 39.5Q-43 38-45 26Z", dark)
        + line("M-36 7Q0 22 36 6M-24-19Q0-11 21-21", dark, 5)
        + line("M-40 22Q-40 16-35 15M-30-4Q-31-11-24-12M-16-27Q-15-32-8-33", "#fff", 4, 0.6)
    )


def standing(colour: Colour) -> str:
    paint = PAINTS[colour]
    return (
        flat(oval(3, 36, 52, 19), "#2a1806", 0.35)
        + swirl(paint.main, paint.dark)
        + placed(0, 11, line(MARKS[colour], paint.main, 14), mark(colour), size=0.76)
    )


def lying(colour: Colour) -> str:
    paint = PAINTS[colour]
    lump = (
        "M0-55Q10-46 20-42Q36-36 32-20Q44-4 35 13Q40 34 20 42Q6 48-2 55"
        "Q-8 46-20 42Q-38 34-33 16Q-44 0-34-16Q-38-38-16-43Q-4-46 0-55Z"
    )
    return (
        flat(oval(0, 0, 45, 52), "#2a1806", 0.22)
        + inked(lump, paint.main, 5.5)
        + line("M-32-17Q0-32 31-21M-31 17Q0 32 33 14", paint.dark, 5)
        + line("M-25-28Q-22-35-13-36M-31-6V5", "#fff", 4, 0.6)
        + placed(0, 0, line(MARKS[colour], paint.main, 12), mark(colour), size=0.72)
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


def face(shown: Face | None) -> str:
    """None is the top of a die that has not been rolled."""
    blank = flat(box(0, 0, 100, 100, 12), "#fdf0cf") + line(
        "M8 30Q50 22 92 34M8 74Q50 82 92 70", WOOD, 1, 0.4
    )
    if shown is None:
        return svg(
            100, 100, blank, line("M35 38Q35 22 50 22Q66 22 66 37Q66 46 50 52V60M50 77V77.5", DARK_WOOD, 10)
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


def token_flat() -> str:
    """From the side, to be stacked."""
    return svg(
        100,
        50,
        inked("M4 14V35A46 12 0 0 0 96 35V14Z", "#e0a128", 3),
        line("M16 28V38M32 31V42M50 32V43M68 31V42M84 28V38", "#a86f12", 2.5),
        inked(oval(50, 14, 46, 12), "#ffd75e", 3),
    )


def _outline(wide: bool) -> str:
    return "M" + "L".join(f"{10 * x:g} {10 * y:g}" for x, y in outline(wide))


def head(colour: Colour | None, wide: bool = False) -> str:
    """It follows the very line that pushes in the physics."""
    paint = DARK_WOOD if colour is None else PAINTS[colour].main
    (tip_x, tip_y), (bend_x, bend_y) = ((10 * x, 10 * y) for x, y in outline(wide)[-1:-3:-1])
    tine = inked(
        f"M{bend_x:g} {bend_y - 2.6:g}L{tip_x:g} {tip_y - 2.4:g}L{tip_x + 7:g} {tip_y + 1.5:g}"
        f"L{tip_x - 1:g} {tip_y + 1.8:g}L{bend_x - 1:g} {bend_y + 2:g}Z",
        STEEL,
        1,
    )
    bar = f"M{bend_x:g} {-bend_y:g}Q{-bend_x:g} 0 {bend_x:g} {bend_y:g}"
    badge = "" if colour is None else placed(-21, 0, mark(colour), size=0.2, turn=90)
    return (
        inked("M-16-3.5L0-6V6L-16 3.5Z", paint, 1)
        + tine
        + placed(0, 0, tine, turn=180, mirror=True)
        + rod(bar, paint, 20 * THICKNESS - 0.6, 1)
        + line(bar, "#fff", 0.9, 0.5)
        + inked(box(-29.5, -8.5, 17, 17, 3), paint, 1.1)
        + badge
    )


def handle(kind: Handle) -> str:
    """From x = -90 to the head."""
    match kind:
        case Handle.WOOD:
            grooves = line("M-66-3.5V3.5M-72-3.5V3.5M-78-3.5V3.5", INK, 0.8, 0.5)
            return rod("M-24 0H-82", WOOD, 6, 1) + rod("M-62 0H-84", DARK_WOOD, 8, 1) + grooves
        case Handle.CARROT:
            return (
                rod("M-72 0L-85-8M-72 0H-88M-72 0L-85 8", "#4c9a35", 3.5, 1)
                + inked("M-24-2.5L-68-8Q-78 0-68 8L-24 2.5Z", "#f58426", 1)
                + line("M-62-7V-2M-52 5V1M-43-4.5V-1", "#b85510", 1.2)
            )
        case Handle.SUNFLOWER:
            return (
                rod("M-24 0H-72", "#4c9a35", 4.5, 1)
                + inked("M-40 0Q-46-14-58-10Q-52 0-40 0ZM-46 0Q-52 14-63 10Q-58 0-46 0Z", "#63b544", 1)
                + inked(star(13, 8.5, 12, -77, 0), "#ffd03d", 1)
                + inked(oval(-77, 0, 6.5), "#6e3f1e", 1)
            )
        case Handle.CANDY:
            cane = "M-24 3H-78Q-87 3-87-3.5Q-87-10-76-10"
            stripes = (
                line(cane, "#e5402f", 5.5).removesuffix("/>")
                + ' stroke-dasharray="5 5" stroke-linecap="butt"/>'
            )
            return placed(0, -1, rod(cane, "#fff", 5.5, 1), stripes)
        case Handle.SAUSAGE_DOG:
            fur = "#b9733a"
            return (
                rod("M-36 2V10M-42 2V10M-62 2V10M-68 2V10M-34-2L-29-11", fur, 2.6, 1)
                + rod("M-24 0H-68", fur, 9, 1)
                + inked("M-68-9Q-76-13-81-7L-89-4Q-90 2-80 2Q-66 4-68-9Z", fur, 1)
                + inked(oval(-70, -2, 3.4, 7), "#6e3f1e", 1)
                + flat(oval(-78, -6, 1.2) + oval(-89, -3.5, 1.7), INK)
                + line("M-63-4V4", "#2f9e8f", 2.6)
            )
        case Handle.GOLD:
            gems = "".join(
                inked(oval(x, 0, 2.4), gem, 0.8)
                for x, gem in ((-40, "#e5402f"), (-51, "#3f8fe0"), (-62, "#4cc06a"))
            )
            return rod("M-24 0H-72", "#ffd03d", 7, 1) + gems + inked(star(13, 6.5, 5, -78, 0), "#ffe680", 1)


def inner_tines(wide: bool = False) -> str:
    """They slide under the droppings, so they are a picture of their own."""
    tine = "M0-2.1L14-1.7L21 0L14 1.7L0 2.1Z"
    return "".join(placed(0, y, inked(tine, STEEL, 1)) for y in ((-10, 0, 10) if wide else (-5.5, 5.5)))


def fork_shadow(wide: bool) -> str:
    return f'<g opacity="0.3">{line("M0 0H-84", "#142406", 8)}{line(_outline(wide), "#142406", 5.5)}</g>'


def halo() -> str:
    return svg(100, 100, flat(oval(50, 50, 48), "#fff", 0.35), flat(oval(50, 50, 41), "#fff"))


def target() -> str:
    hoop = oval(50, 50, 42)
    return svg(100, 100, flat(hoop, "#fff", 0.25), line(hoop, INK, 10), line(hoop, "#fff", 6))


def arrow() -> str:
    return svg(100, 100, inked("M36 8H64V48H86L50 92L14 48H36Z", CREAM, 7))


def chevron() -> str:
    return svg(100, 100, line("M24 38L50 64L76 38", "#fff", 11))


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
