"""What is in the game box. Each value is also the name of the piece's picture and its word in a pack."""

from enum import StrEnum

SEAT_COUNTS = (2, 3, 4)
TILES_PER_KIND = 8
MAX_DROPS = 8
CARD_SETS = ("A", "B", "C", "D", "E")


class Ingredient(StrEnum):
    FEATHER = "feather"
    RED_FLOWER = "red-flower"
    HONEY = "honey"
    CRYSTAL = "crystal"
    MUSHROOM = "mushroom"
    BERRY = "berry"
    CLOVER = "clover"
    PIXEL_FLOWER = "pixel-flower"
    RAINBOW_HERB = "rainbow-herb"
    SNAIL_SHELL = "snail-shell"
    CONE = "cone"
    BRANCH = "branch"


class Spirit(StrEnum):
    """A forest spirit, or the amulet that wards it off."""

    EICHELSCHLING = "eichelschling"
    GHOST = "ghost"
    MOSS_MONSTER = "moss-monster"
    GNOME = "gnome"
    FLOWER_SPIRIT = "flower-spirit"
    MUSHROOM_EYE = "mushroom-eye"
    TREE_SPIRIT = "tree-spirit"


class Animal(StrEnum):
    """Who asks for a task."""

    BAT = "bat"
    SQUIRREL = "squirrel"
    HEDGEHOG = "hedgehog"
    FOX = "fox"
    FROG = "frog"
    BADGER = "badger"
    RABBIT = "rabbit"
    DEER = "deer"
    MOUSE = "mouse"
    RAVEN = "raven"


class SpecialRule(StrEnum):
    """A rule that holds only in the chapters that show its symbol."""

    NO_BACKPACKS = "no-backpacks"
    INGREDIENT_PATH = "ingredient-path"
    SPEAKING_FORBIDDEN = "speaking-forbidden"
    FOG = "fog"
    OWLS = "owls"
    EYES_CLOSED = "eyes-closed"
    NECK_STIFFENING = "neck-stiffening"
    AMULET_SWAP = "amulet-swap"
    DENSE_FOREST = "dense-forest"
    SPIRIT_PATH = "spirit-path"
    SIMULTANEOUS = "simultaneous"


class Perk(StrEnum):
    """What the bonus envelopes hold, in the order in which they open."""

    LANTERN = "lantern"
    SPARE_DROP = "spare-drop"
    SNAIL_MAIL = "snail-mail"


class Player(StrEnum):
    """Who sits at a seat: a person, or a companion of one of three levels."""

    HUMAN = "human"
    RANDOM = "random"
    HASTY = "hasty"
    CAREFUL = "careful"
