"""Who and what lives on the trail's meadows. Whole ones stand on the origin, and are about 100 high."""

from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK

from . import animals
from .paint import (
    DARK_WOOD,
    PINK,
    both_sides,
    box,
    cheek,
    eye,
    flat,
    fluff,
    inked,
    line,
    oval,
    placed,
    ring,
    rod,
)

MUD = "#9a6a3e"
EARTH = "#8d6139"


def daisy() -> str:
    petals = "".join(placed(0, -62, inked(oval(0, -23, 7, 12), "#fff", 2), turn=30 * n) for n in range(12))
    return (
        rod("M0-40Q-5-20 0 0", "#4c9a35", 5, 2)
        + both_sides(inked("M0-6Q10-28 28-22Q22-4 0-6Z", "#63b544", 2))
        + petals
        + inked(oval(0, -62, 17), "#ffd53d", 2)
        + both_sides(eye(6, -65, 2.2), cheek(11, -58, 3))
        + line("M-5-57Q0-52 5-57")
    )


def rabbit() -> str:
    fur = "#e9dccb"
    return (
        inked(oval(0, -19, 21, 19), fur)
        + both_sides(inked("M4-58Q0-98 14-96Q25-92 16-56Z", fur), flat("M9-62Q7-88 14-89Q19-85 14-62Z", PINK))
        + inked(oval(0, -46, 22, 19), fur)
        + both_sides(eye(9, -50), cheek(14, -42), inked(oval(12, -3, 10, 5), CREAM))
        + inked(box(-4, -40, 8, 8, 1.5), "#fff", 1.4)
        + both_sides(line("M0-44Q2-38 8-41", INK, 1.8))
        + flat(oval(0, -45, 3, 2.2), "#e0707a")
        + placed(4, -22, carrot(), turn=65, size=0.9)
    )


def carrot() -> str:
    return (
        rod("M0-16L-6-28M0-16V-31M0-16L6-28", "#4c9a35", 3, 1.4)
        + inked("M-7-15Q0-20 7-15Q5 6 0 22Q-5 6-7-15Z", "#f58426", 1.8)
        + line("M-5-7H-1M1 1H4M-3 8H0", "#b85510", 1.4)
    )


def bather() -> str:
    """A piglet up to its chin in mud."""
    return (
        inked(oval(0, -14, 50, 13), MUD)
        + placed(0, -47, animals.piglet(), flat(fluff(14, -24, 11, 6, 5) + oval(-26, 18, 5), MUD), size=0.95)
        + flat("M-46-15Q-20-24 0-19Q24-25 46-15Q30-2 0-3Q-30-2-46-15Z", MUD)
        + both_sides(inked(oval(34, -19, 8, 6), "#ffbdb8"))
        + line("M-22-10Q-12-7-4-9M10-9H20", "#c9a074", 2.4)
    )


def swimmer() -> str:
    return (
        inked("M-44-42Q-30-30-14-36Q34-44 36-20Q34-2 0-2Q-40-2-44-42Z", "#ffe26a")
        + inked("M-22-26Q-6-32 8-24Q0-8-22-26Z", "#f7c93c", 2)
        + placed(16, -60, animals.duck(), size=0.7, turn=6)
        + line("M-48-3Q-38 4-26-2Q-12 5 2-1Q16 5 28-2Q38 4 48-3", "#fff", 4)
    )


def pony() -> str:
    coat, mane = "#c98a52", "#5d3a1e"
    return (
        inked("M-26 0Q-26-40-14-56H16Q26-40 26 0Z", coat)
        + both_sides(inked("M9-78L21-98L25-72Z", coat))
        + inked("M-23-66Q-23-86 0-86Q23-86 23-66L19-36H-19Z", coat)
        + flat("M-4-80H4L7-42H-7Z", CREAM)
        + inked(oval(0, -32, 23, 16), "#f0cfa8")
        + inked("M-14-84Q0-98 14-84Q12-70 4-72Q0-64-5-73Q-13-70-14-84Z", mane)
        + both_sides(eye(13, -60, 3), flat(oval(9, -37, 2.4, 3.2), INK))
        + inked("M-11-28H11Q10-19 0-19Q-10-19-11-28Z", "#fff", 1.8)
        + line("M-4-28V-20M4-28V-20", INK, 1.2)
    )


def sails() -> str:
    """Round the origin."""
    sail = inked(box(1, -46, 14, 34, 1), CREAM, 1.8) + line("M0 0V-48M2-35H14M2-24H14", DARK_WOOD, 2.2)
    return "".join(placed(0, 0, sail, turn=90 * n + 20) for n in range(4)) + inked(
        oval(0, 0, 4.5), "#d9503c", 1.8
    )


def windmill() -> str:
    return (
        inked("M-24 0L-14-58H14L24 0Z", "#d9503c")
        + inked("M-17-57Q0-84 17-57Z", DARK_WOOD)
        + inked("M-7 0V-14Q0-23 7-14V0Z", "#5d3a1e", 1.8)
        + placed(0, -58, sails(), size=0.82)
    )


def molehill() -> str:
    """Round the origin. It covers a hole."""
    return (
        inked(fluff(0, 0, 42, 42, 12), EARTH, 1.4)
        + flat(fluff(-2, -5, 28, 26, 9), "#a3754a")
        + flat(fluff(-3, -10, 14, 12, 6), "#b98c5e")
        + line("M-30 18q4-5 9-1M20-24q5-4 9 1M12 26q5-4 9 0M-32-12q3-4 7-2", "#5d3a1e", 1.6)
    )


def mole() -> str:
    return (
        inked("M-25-6Q-30-74 0-74Q30-74 25-6Z", "#5a5560")
        + flat(oval(0, -24, 14, 17), "#8a8492")
        + inked("M-25-64Q-22-90 0-90Q22-90 25-64Z", "#ffc928")
        + inked(box(-30, -68, 60, 7, 3), "#f0a81c")
        + inked(oval(0, -78, 6), "#fffbe0", 1.8)
        + both_sides(inked(oval(10, -51, 8), "#dff3fb", 2), eye(9, -51, 1.8))
        + inked(oval(0, -41, 6.5, 5), "#f58f92", 1.8)
        + inked(box(-4, -35, 8, 7, 1), "#fff", 1.3)
        + inked("M-42 2Q-38-14-20-12Q0-20 20-12Q38-14 42 2Q0 9-42 2Z", EARTH)
        + both_sides(inked(fluff(22, -14, 8, 6, 6), PINK, 1.8))
    )


def toadstool() -> str:
    """From above, round the origin, and exactly as large as it bounces."""
    spots = "".join(oval(x, y, 6.5) for x, y in ring(0, -2, 32, 32, 7))
    return (
        flat(oval(4, 7, 49), "#142406", 0.3)
        + inked(oval(0, 4, 47), CREAM, 3.5)
        + inked(oval(0, -2, 48, 46), "#f07d1e", 3.5)
        + flat(spots, CREAM)
        + both_sides(eye(10, -6, 4.2))
        + inked("M-9 5Q0 9 9 5Q7 17 0 17Q-7 17-9 5Z", "#8a3b32", 2.4)
    )


def toadstool_standing() -> str:
    return (
        inked("M-15 0Q-20-24-12-46H12Q20-24 15 0Z", CREAM)
        + inked("M-46-44Q-42-92 0-92Q42-92 46-44Q0-32-46-44Z", "#f07d1e")
        + flat(oval(-24, -58, 8, 7) + oval(2, -76, 9, 7) + oval(26, -56, 7, 6) + oval(0, -51, 5, 4), CREAM)
        + both_sides(eye(6.5, -25))
        + line("M-5-16Q0-10 5-16")
    )


def snow_sheep() -> str:
    return (
        inked(fluff(0, -25, 29, 22, 11), "#fff")
        + both_sides(inked("M15-68Q32-74 35-61Q24-55 16-60Z", "#5a5560"))
        + inked(oval(0, -62, 20, 19), "#fff")
        + rod("M-17-45Q0-37 17-45M11-42L16-24", "#d9503c", 6, 2)
        + inked(box(-12, -97, 24, 18, 3), "#3b3742")
        + inked(box(-20, -82, 40, 6, 3), "#3b3742")
        + both_sides(eye(7.5, -66))
        + inked("M-2-62L20-57L-2-55Z", "#f58426", 1.6)
        + flat(oval(-2, -29, 2.6) + oval(-2, -18, 2.6), INK)
    )


def owl() -> str:
    return (
        rod("M-42-5H42", DARK_WOOD, 6, 2)
        + inked("M-27-88L-12-78H12L27-88Q36-10 0-8Q-36-10-27-88Z", "#a87a52")
        + flat(oval(0, -29, 16, 17), "#ecd3a8")
        + both_sides(
            inked(oval(13, -60, 13), "#fff3a8", 2), eye(12, -60, 5), inked(oval(8, -8, 5, 4), "#ffa62b", 1.6)
        )
        + inked("M-5-51H5L0-40Z", "#ffa62b", 1.6)
    )


def gate() -> str:
    """From its hinge on the origin, 100 long, seen from above."""
    return (
        flat(box(1, -1, 100, 8, 3), "#142406", 0.25)
        + inked(box(0, -4, 100, 8, 3), "#fff8e6", 1)
        + flat("".join(f"M{x} -3.4h9l-4 6.8h-9Z" for x in range(14, 95, 19)), "#d9503c")
        + inked(oval(0, 0, 5.4), DARK_WOOD, 1)
    )


def lantern() -> str:
    stops = ((0, 0.8), (0.6, 0.45), (1, 0))
    glow = "".join(
        f'<stop offset="{at}" stop-color="#ffe08a" stop-opacity="{share}"/>' for at, share in stops
    )
    return f'<radialGradient id="g">{glow}</radialGradient>' + flat(oval(0, 0, 52), "url(#g)")


def fly(glowing: bool = False) -> str:
    halo = flat(oval(0, 10, 40), "#f4ff8a", 0.3) if glowing else ""
    return (
        halo
        + both_sides(placed(18, -14, inked(oval(0, 0, 20, 11), "#e6f6ff", 4), turn=-30))
        + inked(oval(0, 8, 16, 20), "#f4ff6a" if glowing else "#3b3742", 4)
        + both_sides(inked(oval(8, -10, 8), "#fff", 3))
    )


def leaf() -> str:
    return inked("M-40 10Q-20-36 42-18Q22 34-40 10Z", "#8fcf4f", 5) + line("M-48 14Q-10-2 24-12", INK, 4)


def puff() -> str:
    return flat(fluff(0, 0, 34, 28, 7), "#d8ea9a", 0.9) + line(
        "M-16 6Q-18-14 2-12Q16-8 8 4Q0 8-2 0", "#8aa83c", 5
    )


def splat(colour: str) -> str:
    return inked("M0-40Q30 0 26 16Q20 38 0 38Q-20 38-26 16Q-30 0 0-40Z", colour, 5)


def swish() -> str:
    return line("M-46 6H20Q44 6 42-12Q38-26 24-20M-34 24H30", "#fff", 7, 0.9)
