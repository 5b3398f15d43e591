"""The people of a profile, and who of them sits where."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from rulespal_desktop.i18n import Phrase, translate

SEATS = 4
MAX_PEOPLE = 12
MAX_NAME_LENGTH = 400

CHILDREN = {
    "witch": translate("Figures", "Witch"),
    "spectacles": translate("Figures", "Explorer"),
    "hood": translate("Figures", "Red Hood"),
    "nightcap": translate("Figures", "Dreamer"),
    "straw-hat": translate("Figures", "Farm Girl"),
    "cap": translate("Figures", "Star Cap"),
    "buns": translate("Figures", "Dancer"),
    "crown": translate("Figures", "Little King"),
}
ANIMALS = {
    "bear": translate("Figures", "Bear"),
    "penguin": translate("Figures", "Penguin"),
    "dragon": translate("Figures", "Dragon"),
    "cat": translate("Figures", "Cat"),
    "frog": translate("Figures", "Frog"),
    "lamb": translate("Figures", "Lamb"),
    "rabbit": translate("Figures", "Rabbit"),
    "fox": translate("Figures", "Fox"),
}
FIGURES = CHILDREN | ANIMALS

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
PersonId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,12}\Z")]


class Assists(Struct, frozen=True, kw_only=True):
    voice: bool = False
    slow_clocks: bool = False
    wide_fork: bool = False
    long_turns: bool = False
    steady_figures: bool = False

    @property
    def clock_share(self) -> float:
        return 0.5 if self.slow_clocks else 1.0


class Person(Struct, frozen=True, kw_only=True):
    id: PersonId
    """Never changes. Each game keeps the person's records under it."""
    name: Name = ""
    figure: str
    assists: Assists = Assists()

    def __post_init__(self) -> None:
        if self.figure not in FIGURES:
            raise ValueError("no such figure")

    @property
    def picture(self) -> str:
        return picture_of(self.figure)


def picture_of(figure: str) -> str:
    return f"people/{figure}"


def first_people(*names: str) -> tuple[Person, ...]:
    """A profile starts with someone for every seat, so that nobody has to type before playing."""
    padded = itertools.chain(names, itertools.repeat(""))
    return tuple(
        Person(id=str(number), name=name, figure=figure)
        for number, name, figure in zip(range(1, SEATS + 1), padded, FIGURES, strict=False)
    )


def seat_name(names: Sequence[str], seat: int) -> Phrase:
    if seat < len(names) and names[seat]:
        return Phrase("", "{name}").format(name=names[seat])
    return translate("Profile", "Player {number}").format(number=seat + 1)


def spare_figures(people: Iterable[Person], preferred: Iterable[str] = FIGURES) -> list[str]:
    taken = {person.figure for person in people}
    return [figure for figure in dict.fromkeys((*preferred, *FIGURES)) if figure not in taken]
