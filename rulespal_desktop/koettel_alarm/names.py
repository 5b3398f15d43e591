"""What players call the pieces."""

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.pieces import Colour, Figure

COLOUR_NAMES: dict[Colour, Phrase] = {
    Colour.RED: translate("Koettel", "Red"),
    Colour.BLUE: translate("Koettel", "Blue"),
    Colour.YELLOW: translate("Koettel", "Yellow"),
    Colour.PURPLE: translate("Koettel", "Purple"),
}
DROPPING_NAMES: dict[Colour, Phrase] = {
    Colour.RED: translate("Koettel", "a red dropping"),
    Colour.BLUE: translate("Koettel", "a blue dropping"),
    Colour.YELLOW: translate("Koettel", "a yellow dropping"),
    Colour.PURPLE: translate("Koettel", "a purple dropping"),
}
MARK_NAMES: dict[Colour, Phrase] = {
    Colour.RED: translate("Koettel", "the red hearts"),
    Colour.BLUE: translate("Koettel", "the blue moons"),
    Colour.YELLOW: translate("Koettel", "the yellow stars"),
    Colour.PURPLE: translate("Koettel", "the purple flowers"),
}
FIGURE_NAMES: dict[Figure, Phrase] = {
    Figure.DOGS: translate("Koettel", "the dogs"),
    Figure.CAT: translate("Koettel", "the cat"),
    Figure.GOAT: translate("Koettel", "the goat"),
}
