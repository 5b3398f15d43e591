"""Which picture shows what."""

from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Help
from rulespal_desktop.schattenwald.pieces import Animal, Perk, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.schattenwald.sight.spots import art_name

COVER = "covers/schattenwald"
MAP = "schattenwald/map"
ENDLESS_FOREST = "schattenwald/vignettes/endless"
OWL = "schattenwald/animals/owl"
BONUS = "schattenwald/rules/bonus"
START = "schattenwald/tools/start"
ONWARD = "schattenwald/tools/onward"
AGAIN = "koettel-alarm/icons/again"

_FOLDERS = {Animal: "animals", Perk: "perks", SpecialRule: "rules", LastingRule: "rules"}


def of(thing: Thing | Animal | Perk | SpecialRule | LastingRule) -> str:
    if isinstance(thing, Animal | Perk | SpecialRule | LastingRule):
        return f"schattenwald/{_FOLDERS[type(thing)]}/{thing}"
    return art_name(thing)


def piece(name: str) -> str:
    return f"schattenwald/pieces/{name}"


def tool(name: str) -> str:
    return f"schattenwald/tools/{name}"


def amulet(spirit: Spirit) -> str:
    return f"schattenwald/amulets/{spirit}"


def bookmark(won: bool) -> str:
    return piece("bookmark-green" if won else "bookmark-red")


def vignette(chapter: Chapter) -> str:
    return COVER if chapter.picture is None else f"schattenwald/vignettes/{chapter.picture:02}"


def landscape(setting: Setting) -> str:
    return f"schattenwald/scenery/{setting}"


def weather(setting: Setting) -> str:
    return f"schattenwald/weather/{setting.style.weather}"


def emblem(setting: Setting) -> str:
    return f"schattenwald/emblems/{setting}"


def ending(won: bool, chapter: Chapter | None = None) -> str:
    if won and chapter and chapter.picture:
        return f"schattenwald/endings/{chapter.picture:02}"
    return "schattenwald/vignettes/" + ("won" if won else "lost")


def retry_help(kind: Help) -> str:
    pieces = {Help.INGREDIENT: "backpack", Help.DROP: "drop", Help.SAND: "hourglass"}
    return tool("shortcut") if kind is Help.SHORTCUT else piece(pieces[kind])
