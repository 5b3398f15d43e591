"""Words that mean the same, within a language and across them: poo, dropping, Kacke, Köttel."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from rulespal_desktop.i18n import LANGUAGES, Language, Localized
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.search.grammar import grammar_of
from rulespal_desktop.rulebook.search.words import folded

_FILE_NAME = "words.toml"


class Thesaurus:
    """A meaning has a name and, in each language, its words and phrases separated by commas."""

    def __init__(self, meanings: Iterable[tuple[str, Localized]]) -> None:
        self._meanings: dict[tuple[Language, tuple[str, ...]], list[str]] = defaultdict(list)
        self._words: dict[tuple[Language, str], list[str]] = defaultdict(list)
        self._phrase_lengths: dict[tuple[Language, str], set[int]] = defaultdict(set)
        for name, wordings in meanings:
            for language in LANGUAGES:
                for words in filter(None, map(folded, wordings.to(language).split(","))):
                    self._learn(name, words, language)

    def meanings(self, stems: Sequence[str], language: Language) -> Sequence[str]:
        """The names of all that a word or phrase can mean."""
        return self._meanings.get((language, tuple(stems)), ())

    def phrases_in(self, stems: Sequence[str], language: Language) -> Iterator[str]:
        """The names of the meanings that a text puts in more than one word."""
        for at, stem in enumerate(stems):
            for length in sorted(self._phrase_lengths.get((language, stem), ())):
                if at + length <= len(stems):
                    yield from self.meanings(stems[at : at + length], language)

    def words(self, language: Language) -> list[str]:
        return [word for (own, _), words in self._words.items() if own == language for word in words]

    def synonyms(self, word: str, language: Language) -> list[str]:
        """The single words of `language` for a folded word of either language."""
        return [
            synonym
            for source in LANGUAGES
            for name in self.meanings([grammar_of(source).stem(word)], source)
            for synonym in self._words.get((language, name), ())
        ]

    def _learn(self, name: str, words: list[str], language: Language) -> None:
        stems = tuple(map(grammar_of(language).stem, words))
        names = self._meanings[language, stems]
        if name not in names:
            names.append(name)
        if len(words) == 1:
            self._words[language, name].append(words[0])
        else:
            self._phrase_lengths[language, stems[0]].add(len(stems))


def thesaurus_of(book_id: str | None) -> Thesaurus:
    """The words of board games at large, with a bundled book's own. None is the whole library."""
    books = sorted(resource_path("rulebooks").glob(f"*/{_FILE_NAME}"))
    own = [path for path in books if book_id in (None, path.parent.name)]
    return _read(resource_path("rulebooks", _FILE_NAME), *own)


def common_thesaurus() -> Thesaurus:
    return _read(resource_path("rulebooks", _FILE_NAME))


@cache
def _read(*paths: Path) -> Thesaurus:
    tables = (msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, Localized]) for path in paths)
    return Thesaurus(meaning for table in tables for meaning in table.items())
