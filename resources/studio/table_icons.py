"""Draws the pictures on the Schattenwald table's buttons and signs. Each has an ink edge, for any ground.

python -m resources.studio.table_icons
"""

from .output import write_picture

INK, CREAM, GOLD, RED, GREEN = "#241a3d", "#fff6dc", "#ffc93c", "#e0323f", "#4fb356"
TEAL, VIOLET, PINK = "#2a9d97", "#6a55c4", "#ff6f9c"


def shape(data: str, colour: str = CREAM) -> str:
    return f'<path d="{data}" fill="{colour}" stroke="{INK}" stroke-width="2.2"/>'


def line(data: str, colour: str = INK, width: float = 2.2) -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def stroke(data: str, colour: str = CREAM, width: float = 4.5) -> str:
    return line(data, INK, width + 3.6) + line(data, colour, width)


def block(x: float, y: float, width: float, height: float, colour: str = CREAM) -> str:
    return shape(f"M{x} {y}h{width}v{height}h{-width}Z", colour)


def disc(x: float, y: float, r: float, colour: str = CREAM) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{r}" fill="{colour}" stroke="{INK}" stroke-width="2.2"/>'


def window(x: float, y: float, width: float, height: float) -> str:
    """A forest box from the front."""
    fir = f"M{x + width / 2:g} {y + height * 0.2:g}l{width * 0.22:g} {height * 0.6:g}h{-width * 0.44:g}Z"
    return block(x, y, width, height, TEAL) + f'<path d="{fir}" fill="{CREAM}"/>'


def question(x: float, y: float) -> str:
    return line(f"M{x - 5} {y - 4}c0-7 10-7 10 0c0 4-5 4-5 8M{x} {y + 9.5}v.1", VIOLET, 3.6)


BOOK = shape("M24 12C18 8 10 8 3 10V39C10 37 18 37 24 41C30 37 38 37 45 39V10C38 8 30 8 24 12ZV41")
PALM = (
    "M15 27V11a3 3 0 0 1 6 0V7a3 3 0 0 1 6 0V9a3 3 0 0 1 6 0V14a3 3 0 0 1 6 0V31C39 40 34 45 27 45"
    "C20 45 17 42 14 37L7 27C5 23 9 20 12 23Z"
)

ICONS = {
    "draw": block(9, 15, 30, 21) + block(5, 30, 38, 15, VIOLET) + shape("M24 2L35 14H28V25H20V14H13Z", GREEN),
    "stand-still": shape(PALM) + line("M21 11V23M27 9V23M33 14V24"),
    "nothing": block(4, 7, 32, 25) + stroke("M27 26L42 41M42 26L27 41", RED),
    "yes": stroke("M8 26L19 37L40 11", GREEN, 7),
    "no": disc(24, 24, 21, RED) + line("M16 16L32 32M32 16L16 32", CREAM, 5.5),
    "warning": shape("M24 4L45 42H3Z", GOLD) + line("M24 17V28M24 35v.1", INK, 4.5),
    "back": stroke("M19 9L8 20L19 31M9 20H29C43 20 43 40 29 40H22"),
    "journal": BOOK + line("M9 18h9M9 24h9M9 30h9M30 18h9M30 24h9M30 30h9", VIOLET),
    "rule": BOOK + line("M9 18h9M9 24h9M9 30h9", VIOLET) + question(35, 22),
    "all-boxes": "".join(window(x, y, 19, 16) for x in (3, 26) for y in (6, 26)),
    "one-box": window(4, 8, 40, 32),
    "tilt": window(13, 14, 22, 20) + shape("M10 16L2 24L10 32Z", GOLD) + shape("M38 16L46 24L38 32Z", GOLD),
    "play": shape("M12 6L42 24L12 42Z", GREEN),
    "skip": shape("M4 9L24 24L4 39Z") + shape("M24 9L44 24L24 39Z"),
    "step-on": shape("M8 8L32 24L8 40Z") + block(34, 8, 6, 32),
    "step-back": shape("M40 8L16 24L40 40Z") + block(8, 8, 6, 32),
    "ask": shape("M11 4H37Q44 4 44 11V28Q44 35 37 35H22L11 45V35Q4 35 4 28V11Q4 4 11 4Z") + question(24, 18),
    "review": stroke("M30 30L42 42", GOLD, 5) + disc(20, 20, 16) + question(20, 19),
    "ward": shape("M24 3L42 9V23C42 35 34 42 24 46C14 42 6 35 6 23V9Z", GREEN)
    + line("M15 24L22 31L33 16", CREAM, 5),
    "heart": shape("M24 43C-8 22 9-5 24 13C39-5 56 22 24 43Z", PINK),
}


def main() -> None:
    for name, drawing in ICONS.items():
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">\n'
            f'<g stroke-linecap="round" stroke-linejoin="round">\n{drawing}\n</g>\n</svg>\n'
        )
        write_picture(f"schattenwald/tools/{name}", svg)


if __name__ == "__main__":
    main()
