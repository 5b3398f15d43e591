"""The farm's colours and pictures. The script that draws the pieces uses the same colours."""

from typing import Final, NamedTuple

from rulespal_desktop.koettel_alarm.pieces import Colour

INK: Final = "#43291a"
CREAM: Final = "#fff8e6"
STRAW: Final = "#f6e3b4"
WOOD: Final = "#d9a35f"
GRASS: Final = "#2f7a24"


class Paint(NamedTuple):
    """`ink` is for marks and text on `main`."""

    main: str
    dark: str
    ink: str


PAINTS: Final = {
    Colour.RED: Paint("#d92c22", "#911710", "#ffffff"),
    Colour.BLUE: Paint("#1670d6", "#0d448a", "#ffffff"),
    Colour.YELLOW: Paint("#ffd02e", "#c98d0a", INK),
    Colour.PURPLE: Paint("#6a2a96", "#40155e", "#ffffff"),
}


def picture(name: str) -> str:
    return f"koettel-alarm/{name}"
