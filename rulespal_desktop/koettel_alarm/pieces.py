"""What is in the box."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    PURPLE = "purple"


class Face(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    PURPLE = "purple"
    FORK = "fork"

    def shows(self, colour: Colour) -> bool:
        return self.value == colour.value


class Figure(StrEnum):
    DOGS = "dogs"
    CAT = "cat"
    GOAT = "goat"


class Corner(StrEnum):
    TOP_LEFT = "top-left"
    TOP_RIGHT = "top-right"
    BOTTOM_RIGHT = "bottom-right"
    BOTTOM_LEFT = "bottom-left"


COLOURS: Final = tuple(Colour)
DIE: Final = (Face.RED, Face.BLUE, Face.YELLOW, Face.PURPLE, Face.FORK, Face.FORK)
PER_COLOUR: Final = 12
DROPPINGS: Final = PER_COLOUR * len(COLOURS)
# The first of each colour, then the second of each, and so on.
IN_TURN: Final = tuple(sorted(range(DROPPINGS), key=lambda dropping: dropping % PER_COLOUR))
ROUNDS: Final = 2
MIN_SEATS: Final = 2
MAX_SEATS: Final = len(COLOURS)
MEADOWS: Final = 12

# Pieces and seats go by number. The bounds are checked when a save is read.
Dropping = Annotated[int, Meta(ge=0, lt=DROPPINGS)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
MeadowNumber = Annotated[int, Meta(ge=0, le=MEADOWS)]
Count = Annotated[int, Meta(ge=0, lt=2**40)]


def colour_of(dropping: Dropping) -> Colour:
    return COLOURS[dropping // PER_COLOUR]


def droppings_of(colour: Colour) -> range:
    first = COLOURS.index(colour) * PER_COLOUR
    return range(first, first + PER_COLOUR)
