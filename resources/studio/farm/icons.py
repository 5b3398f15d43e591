"""The pictures that say what words would. All are 100 square, round the origin."""

from collections.abc import Iterator

from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, GRASS, INK, STRAW, WOOD

from . import animals, pieces, scenery
from .paint import DARK_WOOD, both_sides, box, flat, inked, line, oval, placed, rod, star, stitches

GOLD = "#ffd03d"
RED = "#d92c22"
SKIN = "#f6c9a0"


def die() -> str:
    return (
        inked(box(-38, -32, 76, 74, 14), WOOD, 4)
        + inked(box(-38, -42, 76, 74, 14), "#fdf0cf", 4)
        + placed(0, -5, flat(star(33, 25, 12), "#ff9c2b"), placed(0, 0, pieces.upright_fork(), size=0.68))
    )


def stopwatch() -> str:
    return (
        inked(box(-10, -47, 20, 11, 3), RED, 4)
        + inked(oval(0, 7, 39), "#8b989e", 4)
        + inked(oval(0, 7, 30), "#fff", 2)
        + flat("M0 7V-21A28 28 0 0 1 24 21Z", "#8fd05a")
        + line("M0-16V7L17 17", INK, 5)
    )


def _tick() -> str:
    return inked(oval(0, 0, 20), GRASS, 3) + line("M-10 1L-3 9L10-8", "#fff", 6)


def _key(x: float, y: float, drawing: str, wide: float = 30) -> str:
    return placed(
        x,
        y,
        inked(box(-wide / 2, -15, wide, 32, 6), "#cfc6b0", 3),
        flat(box(2 - wide / 2, -13, wide - 4, 24, 4), "#fff"),
        line(drawing, INK, 3.4),
    )


def _four_keys(*drawings: str) -> str:
    return "".join(
        _key(x, y, each)
        for (x, y), each in zip(((0, -18), (-33, 17), (0, 17), (33, 17)), drawings, strict=True)
    )


def _rosette() -> str:
    return (
        both_sides(inked("M2 10L26 46L12 43L6 50L-10 18Z", RED, 3.5))
        + inked(star(34, 28, 14, 0, -12), "#3f8fe0", 3.5)
        + inked(oval(0, -12, 19), GOLD, 3)
    )


def _heap(colour: Colour, x: float, y: float, size: float) -> str:
    return placed(x, y, pieces.standing(colour), size=size)


def _hole() -> str:
    return placed(0, 0, scenery.hole(34))


def icons() -> Iterator[tuple[str, str]]:
    yield "play", inked("M-24-36L38 0L-24 36Z", "#fff", 7)
    yield (
        "lock",
        rod("M-17-6V-20Q0-50 17-20V-6", "#8b989e", 6, 3)
        + inked(box(-29, -8, 58, 46, 8), "#eaa31c", 4)
        + line("M0 8V22", INK, 8),
    )
    yield "back", inked("M42-14H-2V-36L-44 0L-2 36V14H42Z", CREAM, 7)
    yield "pause", both_sides(inked(box(8, -34, 22, 68, 5), CREAM, 7))
    yield "again", rod("M26 18A31 31 0 1 1 16-26", CREAM, 13, 6) + inked("M22-48L44-8L0-8Z", CREAM, 6)
    yield "home", placed(0, 45, scenery.barn(), size=0.98)
    yield (
        "more",
        "".join(
            rod(f"M-38 {y}H38", WOOD, 4, 3) + inked(oval(x, y, 10), CREAM, 4)
            for x, y in ((-16, -28), (18, 0), (-4, 28))
        ),
    )
    yield "done", placed(0, 0, _tick(), size=2.1)
    yield "no", flat(oval(0, 0, 40), "#fff") + rod(oval(0, 0, 36) + "M-25-25L25 25", RED, 10, 3)
    yield "oops", inked(star(48, 33, 9), GOLD, 4) + line("M0-22V5M0 21V21.5", RED, 12)
    yield "die", die()
    yield "hole", _hole()
    yield (
        "corner",
        inked(box(-42, -42, 84, 84, 6), "#72b846", 4)
        + flat("M40 40H-14Q-18-18 40-14Z", "#e8d28c")
        + line(oval(18, 18, 14), "#fff", 5),
    )
    yield "stopwatch", stopwatch()
    yield "clean", _hole() + _heap(Colour.RED, -6, -16, 0.5) + placed(28, 28, _tick())
    yield "tidy", placed(-6, 46, animals.cat(), size=0.98) + placed(28, 28, _tick())
    yield "mishap", placed(-42, 15, animals.cat("dizzy"), size=0.92, turn=72)
    yield (
        "streak",
        "".join(
            _heap(colour, x, y, 0.5)
            for colour, (x, y) in zip(Colour, ((0, -20), (-23, 20), (23, 20)), strict=False)
        ),
    )
    yield "rosette", _rosette()
    yield (
        "best-of-three",
        "".join(placed(x, y, _rosette(), size=0.56) for x, y in ((-29, 16), (29, 16), (0, -16))),
    )
    yield (
        "trophy",
        (
            both_sides(rod("M24-30Q48-32 40-10Q34 2 18 4", GOLD, 5, 3))
            + inked("M-6 10H6V32H-6Z", "#eaa31c", 3.5)
            + inked("M-29-42H29Q30 16 0 16Q-30 16-29-42Z", GOLD, 4)
            + inked(box(-24, 30, 48, 15, 4), DARK_WOOD, 4)
            + placed(0, -16, pieces.swirl("#9c6232", "#6e3f1e"), size=0.36)
        ),
    )
    yield (
        "match",
        placed(-21, 2, pieces.upright_fork(RED), size=0.88, turn=-13)
        + placed(22, -14, die(), size=0.62, turn=12)
        + _heap(Colour.BLUE, 4, 32, 0.32)
        + _heap(Colour.YELLOW, 34, 32, 0.32),
    )
    yield (
        "map",
        (
            inked("M-46-32L-16-40L16-32L46-40V34L16 42L-16 34L-46 42Z", STRAW, 4)
            + flat("M-16-38L16-30V40L-16 32Z", "#b5d96a")
            + stitches("M-34 28Q-30 0-8 10T14-2T26-14", RED, 3, 1)
            + inked(star(19, 9, 5, 24, -17), GOLD, 3)
        ),
    )
    yield "practice", placed(-16, 0, pieces.upright_fork(), turn=-14) + placed(22, 12, stopwatch(), size=0.68)
    yield (
        "long-turns",
        (
            placed(-23, 0, pieces.upright_fork(), size=0.9, turn=-8)
            + placed(
                22,
                0,
                inked("M-19-34H19Q19-8 4 0Q19 8 19 34H-19Q-19 8-4 0Q-19-8-19-34Z", "#dff3fb", 3.5),
                flat("M-15-26H15Q12-9 0-3Q-12-9-15-26ZM-15 32Q0 14 15 32Z", "#eaa31c"),
                rod("M-21-37H21M-21 37H21", DARK_WOOD, 5, 3),
            )
        ),
    )
    yield (
        "lying",
        placed(10, 0, pieces.lying(Colour.RED), size=0.75, turn=20)
        + line("M-46-14H-30M-48 4H-34M-44 22H-32", INK, 4),
    )
    yield (
        "scales",
        rod("M0-36V36M-20 40H20M-32-22L32-32", DARK_WOOD, 4, 3)
        + placed(-32, 10, line("M-14 6L0-32L14 6"), inked("M-16 4H16Q0 26-16 4Z", GOLD, 3))
        + placed(32, 0, line("M-14 6L0-32L14 6"), inked("M-16 4H16Q0 26-16 4Z", GOLD, 3)),
    )
    yield (
        "mouse",
        inked(box(-28, -42, 56, 86, 27), "#fff", 5)
        + inked("M0-42V-4H-28V-15Q-27-41 0-42Z", "#ff9c2b", 5)
        + line("M0-4H28", INK, 5),
    )
    yield (
        "touch",
        (
            line(oval(-8, -30, 17), "#ff9c2b", 6)
            + inked("M-16-30Q-8-42 0-30V-4Q34-8 34 12Q34 34 26 46H-8Q-22 30-34 14Q-30 2-16 14Z", SKIN, 5)
            + line("M11-3V10M23 0V12", INK, 3.5)
        ),
    )
    yield "space", _key(0, 0, "M-18-5V3H18V-5", 94)
    yield "key", placed(0, -2, _key(0, 0, "M0 0"), size=2.4)
    yield "arrows", _four_keys("M-6 2L0-6L6 2", "M3-7L-4-1L3 5", "M-6-5L0 3L6-5", "M-3-7L4-1L-3 5")
    yield (
        "wasd",
        _four_keys(
            "M-8-7L-4 6L0-3L4 6L8-7",
            "M-6 6L0-8L6 6M-3 2H3",
            "M5-6Q-6-11-5-4Q-4-1 2 0Q9 7-5 6",
            "M-5-7V6Q7 6 7 0Q7-7-5-7",
        ),
    )
    yield "zzz", rod("M-34 8H-10L-34 36H-10M4-38H38L4 0H38", "#fff", 7, 3)
