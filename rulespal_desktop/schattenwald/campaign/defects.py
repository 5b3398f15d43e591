"""What can be wrong with a pack, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate


class Defect(NamedTuple):
    file: str
    place: tuple[Phrase | str, ...]
    """From the outside in, such as chapter 3, task 2, needs. Empty if the whole file is meant."""
    problem: Phrase

    @property
    def phrase(self) -> Phrase:
        line = Phrase("", "{where}: {problem}")
        return line.format(where=(self.file, *self.place), problem=self.problem)


class FaultyPackError(UserError):
    def __init__(self, defects: Sequence[Defect]) -> None:
        summary = translate("Pack", "The pack has %n defect(s), starting with {first}", "", len(defects))
        super().__init__(summary.format(first=defects[0].phrase))
        self.defects = tuple(defects)


def in_chapter(number: int) -> Phrase:
    return translate("Pack", "chapter {number}").format(number=number)


def quoted(value: str) -> str:
    """Somebody's text, short and printable enough for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in value[:40])
    return shown + "…" * (len(value) > len(shown))
