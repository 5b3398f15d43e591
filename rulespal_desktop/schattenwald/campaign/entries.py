"""Typed reading of a TOML table. A validator stops at the first defect; an author wants all of them."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import TypeVar

from rulespal_desktop.i18n import LANGUAGES, Phrase, translate
from rulespal_desktop.schattenwald.campaign.defects import Defect, quoted
from rulespal_desktop.schattenwald.words.names import Named, name_of

MAX_LIST_LENGTH = 64

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

Word = TypeVar("Word", bound=StrEnum)
Value = TypeVar("Value")


def fold(word: str) -> str:
    """`Pixel Flower`, `pixel_flower` and `pixel-flower` are one word."""
    return "-".join(word.casefold().replace("_", " ").replace("-", " ").split())


class Entry:
    """One table. A getter that meets a bad value reports it, and answers as if it were absent."""

    def __init__(
        self, table: Mapping[str, object], file: str, place: tuple[Phrase | str, ...], defects: list[Defect]
    ) -> None:
        self.file = file
        self._place = place
        self._defects = defects
        self._asked: list[str] = []
        self._values: dict[str, object] = {}
        for key, value in table.items():
            earlier = self._values.get(fold(key))
            if isinstance(earlier, dict) and isinstance(value, dict) and earlier.keys().isdisjoint(value):
                # To TOML, [chapter.1] and [Chapter.2] are parts of two tables.
                value = earlier | value
            elif earlier is not None:
                self.report(translate("Pack", "This is given twice."), quoted(key))
            self._values[fold(key)] = value

    def unasked(self) -> list[str]:
        """The keys that no getter has read yet."""
        return [key for key in self._values if key not in self._asked]

    def report(self, problem: Phrase, *keys: Phrase | str) -> None:
        self._defects.append(Defect(self.file, (*self._place, *keys), problem))

    def require(self, *keys: str) -> None:
        for key in keys:
            if self._values.get(key) in (None, "", []):
                self.report(translate("Pack", "This is missing."), key)

    def close(self) -> None:
        """Report the keys that nobody asked for: most are slips of the pen."""
        for key in self.unasked():
            self.report(_unknown(key, self._asked))

    def text(self, key: str, longest: int) -> str:
        value = self._take(key, "")
        if not isinstance(value, str):
            self.report(translate("Pack", "Expected text in quotes."), key)
            return ""
        if len(value) > longest:
            self.report(translate("Pack", "This is longer than {most} characters.").format(most=longest), key)
            return ""
        lines = (_CONTROL.sub("", " ".join(line.split())) for line in value.splitlines())
        return "\n".join(lines).strip()

    def flag(self, key: str) -> bool:
        value = self._take(key, False)
        if not isinstance(value, bool):
            self.report(translate("Pack", "Expected true or false, without quotes."), key)
        return value is True

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        value = self._take(key, None)
        return None if value is None else self._number(key, value, lowest, highest)

    def numbers(self, key: str, lowest: int, highest: int) -> tuple[int, ...]:
        return self._each(key, lambda value: self._number(key, value, lowest, highest))

    def word(self, key: str, kind: type[Word]) -> Word | None:
        value = self._take(key, None)
        return None if value is None else self._word(key, value, kind)

    def words(self, key: str, kind: type[Word]) -> tuple[Word, ...]:
        return self._each(key, lambda value: self._word(key, value, kind))

    def letters(self, key: str, known: Iterable[str]) -> tuple[str, ...]:
        choices = {fold(letter): letter for letter in known}
        return self._each(key, lambda value: self._choice(key, value, choices))

    def table(self, key: str, place: Phrase | str | None = None) -> "Entry":
        """The table under `key`, or an empty one. With no `place` it adds nothing to its defects' places."""
        return self._child(self._take(key, {}), place or key, shown=place is not None)

    def tables(self, key: str, place: Phrase) -> Iterator["Entry"]:
        """`place` is given each table's `number`."""
        for number, value in enumerate(self._items(key), 1):
            child = self._child(value, place.format(number=number), shown=True)
            if isinstance(value, dict):
                yield child

    def _child(self, value: object, place: Phrase | str, *, shown: bool) -> "Entry":
        if not isinstance(value, dict):
            self.report(translate("Pack", "Expected a table of keys and values."), place)
            value = {}
        return Entry(value, self.file, (*self._place, place) if shown else self._place, self._defects)

    def _take(self, key: str, default: object) -> object:
        self._asked.append(key)
        return self._values.get(key, default)

    def _items(self, key: str) -> list[object]:
        value = self._take(key, [])
        # A single thing needs no brackets.
        items = value if isinstance(value, list) else [value]
        if len(items) > MAX_LIST_LENGTH:
            self.report(
                translate("Pack", "A list has at most {most} entries.").format(most=MAX_LIST_LENGTH), key
            )
        return items[:MAX_LIST_LENGTH]

    def _each(self, key: str, read: Callable[[object], Value | None]) -> tuple[Value, ...]:
        return tuple(value for value in map(read, self._items(key)) if value is not None)

    def _number(self, key: str, value: object, lowest: int, highest: int) -> int | None:
        if type(value) is int and lowest <= value <= highest:
            return value
        problem = translate("Pack", "Expected a whole number from {lowest} to {highest}, without quotes.")
        self.report(problem.format(lowest=lowest, highest=highest), key)
        return None

    def _word(self, key: str, value: object, kind: type[Word]) -> Word | None:
        choices = {word.value: word for word in kind}
        if isinstance(value, str) and fold(value) not in choices:
            # The names that the app shows serve as well as the ids.
            for word in kind:
                names = (name_of(word).to(language) for language in LANGUAGES if isinstance(word, Named))
                if fold(value) in map(fold, names):
                    return word
        return self._choice(key, value, choices)

    def _choice(self, key: str, value: object, choices: Mapping[str, Value]) -> Value | None:
        if not isinstance(value, str):
            self.report(translate("Pack", "Expected text in quotes."), key)
            return None
        if fold(value) not in choices:
            self.report(_unknown(value, [str(choice) for choice in choices.values()]), key)
        return choices.get(fold(value))


def _unknown(word: str, known: list[str]) -> Phrase:
    shown = quoted(word)
    if close := difflib.get_close_matches(fold(shown), known, n=1, cutoff=0.7):
        return translate("Pack", "“{word}” is unknown. Did you mean “{known}”?").format(
            word=shown, known=close[0]
        )
    return translate("Pack", "“{word}” is unknown. Choose from: {known}.").format(
        word=shown, known=tuple(known)
    )
