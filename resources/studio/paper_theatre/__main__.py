"""Writes every drawing to resources/art/."""

from collections.abc import Iterator

from rulespal_desktop.schattenwald.setting import Setting

from ..output import write_picture
from .animals import ANIMALS
from .apprentices import SEATS
from .covers import app_icon, book_cover, game_cover
from .endings import endings, lost, won
from .forest_map import emblem, endless_forest, forest_map
from .ingredients import INGREDIENTS
from .people import PEOPLE
from .pieces import PERKS, PIECES, card_back, tile
from .places import place
from .rule_symbols import RULES
from .spirits import AMULETS, DECOYS, SPIRITS
from .vignettes import vignettes
from .weather import flake


def drawings() -> Iterator[tuple[str, str]]:
    families = {
        "ingredients": INGREDIENTS,
        "spirits": SPIRITS,
        "amulets": AMULETS,
        "decoys": DECOYS,
        "animals": ANIMALS,
        "seats": SEATS,
        "rules": RULES,
        "perks": PERKS,
        "pieces": PIECES,
    }
    for family, members in families.items():
        for name, draw in members.items():
            yield f"schattenwald/{family}/{name}", draw().svg()
    for name, draw in PEOPLE.items():
        yield f"people/{name}", draw().svg()
    yield "schattenwald/pieces/tile", tile()
    yield "schattenwald/pieces/card-back", card_back()
    yield "schattenwald/book-cover", book_cover()
    yield "covers/schattenwald", game_cover()
    yield "app-icon", app_icon()
    yield "schattenwald/map", forest_map()
    for name, svg in (vignettes() | {"won": won(), "lost": lost(), "endless": endless_forest()}).items():
        yield f"schattenwald/vignettes/{name}", svg
    for name, svg in endings().items():
        yield f"schattenwald/endings/{name}", svg
    for setting in Setting:
        yield f"schattenwald/scenery/{setting}", place(setting, card=True).svg()
        yield f"schattenwald/emblems/{setting}", emblem(setting)
        yield f"schattenwald/weather/{setting.style.weather}", flake(setting.style.weather)


def main() -> None:
    for name, svg in drawings():
        write_picture(name, svg)


if __name__ == "__main__":
    main()
