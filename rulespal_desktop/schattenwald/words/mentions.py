"""Pieces as they stand in a sentence: "I see a ghost and honey".

In German these are accusatives, so every sentence that takes one must make it its object.
"""

from collections.abc import Iterable

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import OWL, Thing

_MENTIONS: dict[Thing | Animal, Phrase] = {
    Ingredient.FEATHER: translate("Accusative", "a special feather"),
    Ingredient.RED_FLOWER: translate("Accusative", "a blood-red flower"),
    Ingredient.HONEY: translate("Accusative", "honey"),
    Ingredient.CRYSTAL: translate("Accusative", "a crystal"),
    Ingredient.MUSHROOM: translate("Accusative", "a glowing mushroom"),
    Ingredient.BERRY: translate("Accusative", "a magic berry"),
    Ingredient.CLOVER: translate("Accusative", "pink clover"),
    Ingredient.PIXEL_FLOWER: translate("Accusative", "a pixel flower"),
    Ingredient.RAINBOW_HERB: translate("Accusative", "rainbow herb"),
    Ingredient.SNAIL_SHELL: translate("Accusative", "a snail shell"),
    Ingredient.CONE: translate("Accusative", "a sugar stick cone"),
    Ingredient.BRANCH: translate("Accusative", "a magic branch"),
    Spirit.EICHELSCHLING: translate("Accusative", "an Eichelschling"),
    Spirit.GHOST: translate("Accusative", "a ghost"),
    Spirit.MOSS_MONSTER: translate("Accusative", "a moss monster"),
    Spirit.GNOME: translate("Accusative", "a gnome"),
    Spirit.FLOWER_SPIRIT: translate("Accusative", "a flower spirit"),
    Spirit.MUSHROOM_EYE: translate("Accusative", "a mushroom eye"),
    Spirit.TREE_SPIRIT: translate("Accusative", "a tree spirit"),
    Animal.BAT: translate("Accusative", "the bat"),
    Animal.SQUIRREL: translate("Accusative", "the squirrel"),
    Animal.HEDGEHOG: translate("Accusative", "the hedgehog"),
    Animal.FOX: translate("Accusative", "the fox"),
    Animal.FROG: translate("Accusative", "the frog"),
    Animal.BADGER: translate("Accusative", "the badger"),
    Animal.RABBIT: translate("Accusative", "the rabbit"),
    Animal.DEER: translate("Accusative", "the deer"),
    Animal.MOUSE: translate("Accusative", "the mouse"),
    Animal.RAVEN: translate("Accusative", "the raven"),
    OWL: translate("Accusative", "an owl"),
}


def mention(thing: Thing | Animal) -> Phrase:
    return _MENTIONS[thing]


def mention_all(things: Iterable[Thing]) -> Phrase:
    *first, last = map(mention, things)
    return (
        translate("Accusative", "{first} and {last}").format(first=tuple(first), last=last) if first else last
    )
