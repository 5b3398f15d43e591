"""The guide's pictures: plans of the screens, and the buttons as they look in the app."""

from ..output import ART
from .plate import CREAM, INK, Plate, placed
from .schattenwald import box_front

_NIGHT, _FELT = "#2b2350", "#453a78"
_TOOLS = ("all-boxes", "give-up", "hint", "journal", "pause", "stand-still", "swap", "undo")
_SHELL = ("bookmark", "chat", "pin", "settings", "sound")


def diagrams() -> dict[str, Plate]:
    return {"guide-table": _table(), "guide-moves": _moves(), "guide-sweep": _sweep()}


def pictures() -> dict[str, str]:
    """The app's icons suit one ground only, so here each brings its own."""
    grounds = {f"schattenwald/tools/{name}": _FELT for name in _TOOLS}
    grounds |= {f"shell/{name}": "#e9e4f4" for name in _SHELL}
    files = {
        f"rulebook/buttons/{name.rpartition('/')[2]}": _svg(
            48, 48, f'<rect width="48" height="48" rx="11" fill="{ground}"/>', placed(ART / name, 24, 24, 36)
        )
        for name, ground in grounds.items()
    }
    cover = _svg(
        600,
        450,
        f'<rect width="600" height="450" rx="24" fill="{CREAM}"/>',
        placed(ART / "app-icon", 300, 170, 250),
        *(
            placed(ART / "people" / name, 100 + 133 * place, 365, 110)
            for place, name in enumerate(("witch", "fox", "straw-hat", "lamb"))
        ),
    )
    return files | {"covers/guide": cover}


def _svg(width: int, height: int, *parts: str) -> str:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    return "\n".join([opening, *parts, "</svg>\n"])


def _table() -> Plate:
    plate = Plate("schattenwald", 340, _NIGHT, INK)
    plate.rect(20, 20, 290, 254, _FELT, radius=10)
    box_front(plate, 165, 158, 1.5)
    for place, name in enumerate(("witch", "fox")):
        plate.art(f"../people/{name}", 86 + 46 * place, 307, 38)
        left = 320 + 154 * place
        plate.rect(left, 160, 146, 114, _FELT, radius=10)
        plate.art(f"../people/{name}", left + 73, 190, 44)
        box_front(plate, left + 42, 242, 0.32)
        plate.art("pieces/backpack", left + 106, 242, 48)
    plate.panel(320, 20, 300, 128)
    for left, animal, wish in (400, "hedgehog", "honey"), (540, "squirrel", "berry"):
        plate.art(f"animals/{animal}", left, 62, 64)
        plate.art(f"ingredients/{wish}", left - 22, 118, 40)
        plate.art("ingredients/clover", left + 22, 118, 40)
    for place, name in enumerate(("draw", "swap", "stand-still")):
        plate.rect(160 + 51 * place, 286, 48, 42, _FELT, radius=10)
        plate.art(f"tools/{name}", 184 + 51 * place, 307, 30)
    plate.rect(320, 286, 300, 42, INK, _FELT, radius=10)
    plate.path("M376 300H596M376 315H520", stroke=CREAM, width=4)
    for sign, x, y in ("1", 42, 42), ("2", 42, 307), ("3", 342, 42), ("4", 342, 182), ("5", 342, 307):
        plate.badge(sign, x, y)
    return plate


def _moves() -> Plate:
    plate = Plate("schattenwald", 190, "#ece7f6", "#d2c9e8")
    for place in range(3):
        plate.panel(14 + 208 * place, 14, 196, 162)
        plate.badge(str(place + 1), 38 + 208 * place, 38)
    box_front(plate, 122, 88, 0.68, tilted=True, shows="honey")
    plate.arrow((100, 156), (56, 150))
    plate.arrow((124, 156), (168, 150))
    box_front(plate, 278, 114, 0.48, shows="honey")
    plate.art("../people/fox", 374, 112, 66)
    plate.arrow((286, 72), (360, 70), 30)
    plate.art("ingredients/honey", 478, 112, 58)
    plate.art("pieces/backpack", 578, 114, 76)
    plate.arrow((490, 74), (566, 68), 30)
    return plate


def _sweep() -> Plate:
    plate = Plate("koettel-alarm", 190, "#f1f5da", "#d3dba6")
    for left, sign in (14, "1"), (326, "2"):
        plate.panel(left, 14, 300, 162)
        plate.badge(sign, left + 24, 38)
        plate.disc(left + 250, 100, 32, INK)
    plate.art("forks/whole/wood", 84, 104, 110, 45)
    plate.art("droppings/red", 176, 102, 30)
    plate.art("forks/whole/wood", 452, 104, 110, 45)
    plate.art("droppings/red", 528, 102, 30)
    plate.arrow((400, 152), (540, 152))
    return plate
