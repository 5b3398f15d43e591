"""The words that some books hold in one language, and which of them a typed word may mean."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from rulespal_desktop.rulebook.search.grammar import Grammar

LONGEST_WORD = 64  # Anything longer is no word, but perhaps an address or a picture's code.
_SHORTEST_PART = 3
_SHORTEST_TYPO = 4
_TWO_TYPOS_FROM = 8
_LINKING_LETTERS = ("", "s", "n", "en", "es")


class Vocabulary:
    """All words, in and out, are folded."""

    def __init__(self, grammar: Grammar, stems: Iterable[tuple[str, str]]) -> None:
        """`stems` pairs each word with its stem."""
        self.grammar = grammar
        self._forms: dict[str, list[str]] = defaultdict(list)
        self._words = []
        for word, stem in stems:
            if len(word) <= LONGEST_WORD:
                self._forms[stem].append(word)
                self._words.append(word)
        self._words.sort()
        # One string, since `find` looks through it far faster than a loop over the words could.
        self._lines = "\n" + "\n".join(self._words) + "\n"

    def forms(self, word: str) -> list[str]:
        """The word's inflections, itself included: Karte gives Karten."""
        return self._forms.get(self.grammar.stem(word), [])

    def starting_with(self, prefix: str) -> list[str]:
        return self._words[bisect_left(self._words, prefix) : bisect_left(self._words, prefix + "\U0010ffff")]

    def compounds(self, word: str) -> list[str]:
        """Longer words that it is a part of: Buch gives Abenteuerbuch and Buchseite."""
        stem = self.grammar.stem(word)
        if len(stem) < _SHORTEST_PART or not word.isalpha() or word in self.grammar.stop_words:
            return []
        found = []
        for whole, at in self._containing(stem if word.startswith(stem) else word):
            rest = whole[at:]
            leads = rest.startswith(word) and len(rest) - len(word) >= _SHORTEST_PART
            if at == 0:
                fits = leads
            else:
                inner = leads and len(word) > _SHORTEST_PART
                fits = at >= _SHORTEST_PART and (inner or self.grammar.stem(rest) == stem)
            if fits:
                found.append(whole)
        return found

    def parts(self, word: str) -> tuple[str, str] | None:
        """Two known words that were typed as one: Köttelchips is Köttel and Chips."""
        if len(word) > LONGEST_WORD:
            return None
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            left, right = word[:cut], word[cut:]
            if self._means_something(right):
                for link in _LINKING_LETTERS:
                    if left.endswith(link) and self._means_something(left.removesuffix(link)):
                        return left.removesuffix(link), right
        return None

    def corrections(self, word: str, *, unfinished: bool = False) -> tuple[int, list[str]]:
        """The nearest words, one slip away or two for a long word, and how many slips that is."""
        if len(word) < _SHORTEST_TYPO or not word.isalpha():
            return 0, []
        allowed = 1 if len(word) < _TWO_TYPOS_FROM else 2
        lengths = range(len(word) - allowed, len(word) + allowed + 1)
        slips, found = _nearest(word, [w for n in lengths for w in self._by_length.get(n, ())], allowed)
        if found or not unfinished or len(word) == _SHORTEST_TYPO:
            return slips, found
        _, beginnings = _nearest(word, list({w[: len(word)] for w in self.starting_with(word[0])}), 1)
        return allowed + 1, [whole for start in sorted(beginnings) for whole in self.starting_with(start)]

    def _means_something(self, word: str) -> bool:
        return len(word) >= _SHORTEST_PART and word not in self.grammar.stop_words and bool(self.forms(word))

    def _containing(self, part: str) -> Iterator[tuple[str, int]]:
        at = self._lines.find(part)
        while at >= 0:
            start = self._lines.rfind("\n", 0, at) + 1
            yield self._lines[start : self._lines.find("\n", at)], at - start
            at = self._lines.find(part, at + 1)

    @cached_property
    def _by_length(self) -> dict[int, list[str]]:
        groups = defaultdict(list)
        for word in self._words:
            groups[len(word)].append(word)
        return groups


def _nearest(word: str, choices: list[str], allowed: int) -> tuple[int, list[str]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    fewest = min((int(slips) for _, slips, _ in near), default=0)
    return fewest, [choice for choice, slips, _ in near if slips == fewest]
