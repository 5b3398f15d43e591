"""The meadow, the die's three results, and the mishaps of sweeping."""

import math
import random

from .plate import INK, Plate, Point

_COLOURS = ("red", "blue", "yellow", "purple")
# In widths of the meadow, from its centre.
_FIGURES = {"dogs": (0.0, -0.235), "cat": (-0.204, 0.118), "goat": (0.204, 0.118)}


def diagrams() -> dict[str, Plate]:
    return {"meadow": _meadow(), "die-results": _die_results(), "mishaps": _mishaps()}


def _plate(height: int) -> Plate:
    return Plate("koettel-alarm", height, "#f1f5da", "#d3dba6")


def _die(plate: Plate, face: str, x: float, y: float, side: float) -> None:
    plate.rect(x - side / 2, y - side / 2 + 4, side, side, "#d9bf8c", INK, radius=side / 6)
    plate.rect(x - side / 2, y - side / 2, side, side, "#fdf0d0", INK, radius=side / 6)
    plate.art(f"faces/{face}", x, y, side * 0.9)


def _scattered() -> list[Point]:
    """Places for 48 droppings, clear of each other, the hole and the figures."""
    chance, places = random.Random(3), list[Point]()
    while len(places) < 48:
        place = chance.uniform(-0.42, 0.42), chance.uniform(-0.43, 0.41)
        clear = all(math.dist(place, (x, y - 0.05)) > 0.125 for x, y in _FIGURES.values())
        if clear and math.hypot(*place) > 0.2 and all(math.dist(place, other) > 0.078 for other in places):
            places.append(place)
    return places


def _meadow() -> Plate:
    plate, x, y, side = _plate(380), 270, 190, 350
    plate.art("boards/printed", x, y, side)
    places = [(x + dx * side, y + dy * side) for dx, dy in _scattered()]
    for number, place in enumerate(places):
        plate.art(f"droppings/{_COLOURS[number % 4]}", *place, 23)
    for name, (dx, dy) in _FIGURES.items():
        plate.art(f"figures/{name}", x + dx * side, y + dy * side - 24, 64)
    plate.art("forks/whole/wood", 520, 180, 190, -45)
    _die(plate, "fork", 584, 240, 52)
    plate.pointer("1", (50, 150), (x - 14, y - 4))
    plate.pointer("2", (50, 236), (x - 90, y + 30))
    plate.pointer("3", (50, 316), min(places, key=lambda place: math.dist(place, (100, 316))))
    plate.badge("4", 552, 316)
    return plate


def _three_panels(height: int) -> Plate:
    plate = _plate(height)
    for number in range(3):
        plate.panel(20 + 204 * number, 20, 192, height - 40)
        plate.badge(str(number + 1), 28 + 204 * number, 28)
    return plate


def _player(plate: Plate, name: str, colour: str, x: float, y: float) -> None:
    plate.art(f"players/{name}", x, y, 58)
    plate.art(f"tiles/{colour}", x, y + 44, 28)


def _die_results() -> Plate:
    plate = _three_panels(270)
    for x, face in ((116, "blue"), (320, "red"), (524, "fork")):
        _die(plate, face, x, 76, 70)
    _player(plate, "piglet", "red", 60, 178)
    plate.arrow((96, 180), (136, 180))
    _player(plate, "cow", "yellow", 172, 178)
    _player(plate, "piglet", "red", 264, 178)
    plate.rect(340, 150, 64, 86, "#74bf44", INK, radius=8)
    for colour, x, y in (("blue", 384, 170), ("red", 364, 194), ("purple", 386, 218)):
        plate.art(f"droppings/{colour}", x, y, 26)
    plate.arrow((348, 196), (290, 218), 20)
    plate.rect(440, 150, 168, 86, "#74bf44", INK, radius=8)
    plate.disc(578, 193, 22, "#2a1810", "#a5672f")
    plate.art("forks/whole/wood", 486, 193, 92, 45)
    plate.art("droppings/red", 538, 193, 26)
    plate.arrow((530, 168), (572, 164), 12)
    return plate


def _mishaps() -> Plate:
    plate = _three_panels(230)
    plate.rect(32, 132, 168, 62, "#74bf44", INK, radius=8)
    plate.art("figures/goat", 76, 146, 72, -80)
    plate.arrow((72, 100), (124, 78), 24)
    plate.art("figures/goat", 160, 128, 76)
    for x, colour, goal in ((224, "red", (282, 66)), (428, "blue", (536, 104))):
        plate.art("boards/printed-plain", x + 116, 112, 136)
        plate.art("forks/whole/wood", x + 118, 162, 70, 225)
        plate.art(f"droppings/{colour}", x + 24, 172, 28)
        plate.path(f"M{x + 74} 164L{x + 44} 169", stroke=INK, width=2, more='stroke-dasharray="2 6"')
        plate.arrow((x + 22, 152), (goal[0] - 10, goal[1] + 4), 30)
    plate.art("droppings/red", 290, 62, 24)
    return plate
