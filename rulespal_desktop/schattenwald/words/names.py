"""What the pieces are called, and where the rulebook explains each single-chapter rule."""

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Perk, Player, SpecialRule, Spirit

Named = Ingredient | Spirit | Animal | SpecialRule | Perk | Player

OWL = translate("Pieces", "Owl")

_NAMES: dict[Named, Phrase] = {
    Ingredient.FEATHER: translate("Pieces", "Special Feather"),
    Ingredient.RED_FLOWER: translate("Pieces", "Blood-Red Flower"),
    Ingredient.HONEY: translate("Pieces", "Honey"),
    Ingredient.CRYSTAL: translate("Pieces", "Crystal"),
    Ingredient.MUSHROOM: translate("Pieces", "Glowing Mushroom"),
    Ingredient.BERRY: translate("Pieces", "Magic Berry"),
    Ingredient.CLOVER: translate("Pieces", "Pink Clover"),
    Ingredient.PIXEL_FLOWER: translate("Pieces", "Pixel Flower"),
    Ingredient.RAINBOW_HERB: translate("Pieces", "Rainbow Herb"),
    Ingredient.SNAIL_SHELL: translate("Pieces", "Snail Shell"),
    Ingredient.CONE: translate("Pieces", "Sugar Stick Cone"),
    Ingredient.BRANCH: translate("Pieces", "Magic Branch"),
    Spirit.EICHELSCHLING: translate("Pieces", "Eichelschling"),
    Spirit.GHOST: translate("Pieces", "Ghost"),
    Spirit.MOSS_MONSTER: translate("Pieces", "Moss Monster"),
    Spirit.GNOME: translate("Pieces", "Gnome"),
    Spirit.FLOWER_SPIRIT: translate("Pieces", "Flower Spirit"),
    Spirit.MUSHROOM_EYE: translate("Pieces", "Mushroom Eye"),
    Spirit.TREE_SPIRIT: translate("Pieces", "Tree Spirit"),
    Animal.BAT: translate("Pieces", "Bat"),
    Animal.SQUIRREL: translate("Pieces", "Squirrel"),
    Animal.HEDGEHOG: translate("Pieces", "Hedgehog"),
    Animal.FOX: translate("Pieces", "Fox"),
    Animal.FROG: translate("Pieces", "Frog"),
    Animal.BADGER: translate("Pieces", "Badger"),
    Animal.RABBIT: translate("Pieces", "Rabbit"),
    Animal.DEER: translate("Pieces", "Deer"),
    Animal.MOUSE: translate("Pieces", "Mouse"),
    Animal.RAVEN: translate("Pieces", "Raven"),
    SpecialRule.NO_BACKPACKS: translate("Pieces", "No Backpacks"),
    SpecialRule.INGREDIENT_PATH: translate("Pieces", "Ingredient Path"),
    SpecialRule.SPEAKING_FORBIDDEN: translate("Pieces", "Speaking Forbidden"),
    SpecialRule.FOG: translate("Pieces", "The Fog"),
    SpecialRule.OWLS: translate("Pieces", "The Owls"),
    SpecialRule.EYES_CLOSED: translate("Pieces", "Eyes Closed"),
    SpecialRule.NECK_STIFFENING: translate("Pieces", "Neck-Stiffening Spell"),
    SpecialRule.AMULET_SWAP: translate("Pieces", "Amulet Swap"),
    SpecialRule.DENSE_FOREST: translate("Pieces", "Dense Forest"),
    SpecialRule.SPIRIT_PATH: translate("Pieces", "Spirit Path"),
    SpecialRule.SIMULTANEOUS: translate("Pieces", "Simultaneous Play"),
    Perk.LANTERN: translate("Pieces", "Lantern"),
    Perk.SPARE_DROP: translate("Pieces", "Spare Drop"),
    Perk.SNAIL_MAIL: translate("Pieces", "Snail Mail"),
    Player.HUMAN: translate("Pieces", "Person"),
    Player.RANDOM: translate("Pieces", "Scatterbrained companion"),
    Player.HASTY: translate("Pieces", "Hasty companion"),
    Player.CAREFUL: translate("Pieces", "Careful companion"),
}

_SECTIONS = {
    SpecialRule.NO_BACKPACKS: "no-backpacks",
    SpecialRule.INGREDIENT_PATH: "ingredient-path",
    SpecialRule.SPEAKING_FORBIDDEN: "speaking-forbidden",
    SpecialRule.FOG: "the-fog",
    SpecialRule.OWLS: "the-owls",
    SpecialRule.EYES_CLOSED: "eyes-closed-and-through",
    SpecialRule.NECK_STIFFENING: "neck-stiffening-spell",
    SpecialRule.AMULET_SWAP: "protective-amulet-swap",
    SpecialRule.DENSE_FOREST: "in-the-dense-forest",
    SpecialRule.SPIRIT_PATH: "the-forest-spirit-path",
    SpecialRule.SIMULTANEOUS: "all-players-play-at-the-same-time",
}


def name_of(piece: Named) -> Phrase:
    return _NAMES[piece]


def section_of(rule: SpecialRule) -> str:
    return _SECTIONS[rule]
