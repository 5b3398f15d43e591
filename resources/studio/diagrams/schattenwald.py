"""The forest box, a turn, a task and an amulet."""

from .plate import CREAM, INK, Plate

_NIGHT = "#353a85"
_WOOD, _DARK_WOOD = "#d89a5b", "#9c6238"
_LEAVES = ("#2fa79f", "#22858a", "#1c6673")
_SHOWN = ("clover", "honey", "crystal", "berry", "mushroom", "feather")
# Frames and cards are drawn 160 by 120, around their centre.
_OUTLINE = "M-80 -60H80V60H-80Z"
_WINDOW = "M-70 50V-26Q-70 -50 -44 -50H44Q70 -50 70 -26V50Z"


def diagrams() -> dict[str, Plate]:
    return {
        "forest-box": _cut_away((2, 2, 4)),
        "forest-box-fog": _cut_away((0, 3, 5), fog=True),
        "forest-box-dense": _cut_away((0, 0, 8)),
        "tilt": _tilt(),
        "turn": _turn(),
        "task": _task(),
        "amulet": _amulet(),
    }


def _plate(height: int) -> Plate:
    return Plate("schattenwald", height, "#ece9f7", "#cfc8e6")


def _fir(plate: Plate, x: float, height: float, colour: str) -> None:
    with plate.moved(f"translate({x:g} 52) scale({height / 100:g})"):
        boughs = "M0 -100L13 -74H7L21 -48H12L29 -18H5V0H-5V-18H-29L-12 -48H-21L-7 -74H-13Z"
        plate.path(boughs, colour, INK, 160 / height)


def _frame(plate: Plate, depth: int) -> None:
    for x, height in (((-44, 92), (48, 56)), ((40, 96),), ((-50, 62), (12, 48)))[depth]:
        _fir(plate, x, height, _LEAVES[depth])
    plate.path(_OUTLINE + _WINDOW, _LEAVES[depth], INK)


def _card(plate: Plate, shows: str) -> None:
    plate.rect(-74, -54, 148, 112, _NIGHT, CREAM, radius=6)
    plate.art("pieces/moon", -48, -30, 26)
    plate.art(f"ingredients/{shows}", 22, -4, 58)


def _eye(plate: Plate, x: float, y: float) -> None:
    with plate.moved(f"translate({x:g} {y:g})"):
        plate.path("M-26 0Q0 -28 26 0Q0 28 -26 0Z", "#ffffff", INK, 3)
        plate.disc(4, 0, 11, _LEAVES[0], INK)
        plate.disc(5, 0, 5, INK)
        plate.disc(8, -4, 2.5, "#ffffff")


def _cut_away(counts: tuple[int, int, int], *, fog: bool = False) -> Plate:
    plate = _plate(280)
    plate.path("M112 152H540L620 200H192Z", _WOOD, INK)
    plate.path("M112 152L192 200V216L112 168Z", _DARK_WOOD, INK)
    plate.path("M192 200H620V216H192Z", _DARK_WOOD, INK)
    for depth in (2, 1, 0):
        frame_x = 166 + 138 * depth
        step = min(24, 84 / max(1, counts[depth]))
        for number in reversed(range(counts[depth])):
            with plate.moved(f"matrix(.5 .3 0 1 {frame_x + 44 + step * number:g} 116)"):
                _card(plate, _SHOWN[(2 * depth + number) % len(_SHOWN)])
        if fog and depth == 0:
            with plate.moved(f"matrix(.5 .3 0 1 {frame_x + 60} 116)"):
                plate.path(_OUTLINE, "#ffffff", "#646882", more='fill-opacity=".85"')
                wisps = "M-50 -30q20 -14 40 0t40 0t34 0M-60 0q20 -14 40 0t40 0t40 0M-44 30q20 -14 40 0t40 0"
                plate.path(wisps, stroke="#a7b0c9", width=7)
        with plate.moved(f"matrix(.5 .3 0 1 {frame_x} 116)"):
            _frame(plate, depth)
        left = frame_x + 44
        plate.path(f"M{left} 226v10h{118 if depth == 2 else 128}v-10", stroke=INK, width=3)
        plate.badge(str(depth + 1), left + 62, 248)
    _eye(plate, 44, 104)
    plate.arrow((80, 104), (114, 104))
    return plate


def box_front(
    plate: Plate, x: float, y: float, scale: float, *, tilted: bool = False, shows: str = "clover"
) -> None:
    """From the front. Tilting slides the tree off the ingredient."""
    with plate.moved(f"translate({x:g} {y:g}) scale({scale:g})" + " matrix(.9 .07 0 1 0 0)" * tilted):
        if tilted:
            plate.path("M-86 -66L-112 -74V52L-86 66Z", _DARK_WOOD, INK)
        plate.rect(-86, -66, 172, 132, _WOOD, INK, radius=4)
        plate.rect(-78, -58, 156, 116, _NIGHT)
        plate.art("pieces/moon", 50, -30, 20)
        plate.art(f"ingredients/{shows}", -30 if tilted else 2, 14, 44)
        _fir(plate, 52 if tilted else -44, 58, _LEAVES[2])
        _fir(plate, 24 if tilted else 8, 100, _LEAVES[0])
        plate.path(_OUTLINE + _WINDOW, _LEAVES[0], INK)


def _tilt() -> Plate:
    plate = _plate(240)
    box_front(plate, 150, 120, 1.3)
    plate.arrow((286, 126), (338, 126), 22)
    box_front(plate, 496, 124, 1.3, tilted=True)
    plate.path(
        "M424 140a37 37 0 1 0 74 0a37 37 0 1 0 -74 0",
        stroke="#ffc93c",
        width=4,
        more='stroke-dasharray="2 9"',
    )
    return plate


def _card_back(plate: Plate, x: float, y: float, width: float, *shown: str) -> None:
    plate.art("pieces/card-back", x, y, width)
    for number, name in enumerate(shown):
        plate.art(name, x + (number - (len(shown) - 1) / 2) * width * 0.42, y, width * 0.4)


def _backpack(plate: Plate, x: float, y: float, *tiles: str) -> None:
    plate.art("pieces/backpack", x, y - 4, 84)
    for number, name in enumerate(tiles):
        place = x + (number - (len(tiles) - 1) / 2) * 42, y + 24
        plate.art("pieces/tile", *place, 40)
        plate.art(f"ingredients/{name}", place[0], place[1] - 1, 31)


def _turn() -> Plate:
    plate = _plate(290)
    for x, y, w, h in ((20, 66, 150, 160), (204, 66, 150, 160), (392, 22, 230, 110), (392, 158, 230, 110)):
        plate.panel(x, y, w, h)
    box_front(plate, 100, 130, 0.62, tilted=True)
    _eye(plate, 95, 198)
    box_front(plate, 257, 112, 0.42)
    box_front(plate, 301, 182, 0.42, shows="honey")
    plate.arrow((302, 104), (332, 146), 22)
    plate.arrow((256, 192), (226, 150), 22)
    plate.art("seats/1", 462, 78, 74)
    plate.arrow((508, 80), (542, 80))
    plate.art("seats/2", 582, 80, 58)
    plate.disc(490, 108, 15, CREAM, INK)
    plate.path("M485 102v12M495 102v12", stroke=INK, width=5)
    _card_back(plate, 454, 218, 96, "ingredients/clover", "ingredients/cone")
    plate.arrow((508, 216), (532, 216))
    _backpack(plate, 576, 212, "clover")
    for start, end in (((176, 146), (198, 146)), ((360, 124), (386, 96)), ((360, 168), (386, 196))):
        plate.arrow(start, end)
    for sign, x, y in (("1", 30, 70), ("2", 214, 70), ("A", 400, 28), ("B", 400, 164)):
        plate.badge(sign, x, y)
    return plate


def _two_rows() -> Plate:
    plate = _plate(300)
    plate.panel(16, 16, 608, 128)
    plate.panel(16, 156, 608, 128)
    return plate


def _cross(plate: Plate, x: float, y: float) -> None:
    for colour, width in ((INK, 15), ("#e0323f", 10)):
        plate.path(f"M{x - 18} {y - 18}l36 36m0 -36l-36 36", stroke=colour, width=width)


def _task() -> Plate:
    plate = _two_rows()
    plate.art("seats/1", 120, 80, 70)
    _backpack(plate, 206, 76, "clover", "clover")
    for seat, x in (("1", 58), ("3", 224)):
        plate.art(f"seats/{seat}", x, 220, 62)
        _backpack(plate, x + 74, 216, "pixel-flower")
    for y, animal, wanted in ((80, "bat", "clover"), (220, "squirrel", "pixel-flower")):
        plate.arrow((354, y), (396, y))
        plate.disc(466, y, 55, "#f3e2b8", INK)
        plate.art(f"animals/{animal}", 466, y - 22, 54)
        for x in (447, 485):
            plate.art(f"ingredients/{wanted}", x, y + 22, 34)
    plate.art("pieces/tick", 576, 80, 60)
    _cross(plate, 576, 220)
    return plate


def _amulet() -> Plate:
    plate = _two_rows()
    for y, amulet in ((80, "ghost"), (220, "moss-monster")):
        _card_back(plate, 102, y, 132, "spirits/ghost", "ingredients/cone")
        plate.path(f"M186 {y}h24m-12 -12v24", stroke=INK, width=4)
        plate.art(f"amulets/{amulet}", 270, y, 92)
        plate.arrow((346, y), (392, y))
    plate.art("pieces/tick", 312, 112, 40)
    _backpack(plate, 506, 76, "cone")
    with plate.moved("translate(312 252) scale(.65)"):
        _cross(plate, 0, 0)
    plate.art("pieces/drop", 448, 226, 60)
    plate.arrow((474, 200), (524, 200), 22)
    plate.art("pieces/x-field", 564, 224, 80)
    return plate
