"""Compares a question with the book's own words. For an imported book, that is all there is to go by."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from rulespal_desktop.rulebook.chat.matching.features import Features, Reading, telling
from rulespal_desktop.rulebook.chat.passages import Stretch, sentences
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.search.words import Span

_SATURATION = 2.0
_LENGTH_EFFECT = 0.5
_TITLE_WEIGHT = 3.0
_PARENT_WEIGHT = 0.5
_SECTION_SHARE = 0.4
_SENTENCE_SHARE = 0.4
_HEADING_WORD = 0.4
_LEAD_IN_LENGTH = 45


class _Bm25:
    def __init__(self, documents: Sequence[Features]) -> None:
        self._count = len(documents)
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        lengths = [sum(document.values()) for document in documents]
        usual = sum(lengths) / len(lengths) if any(lengths) else 1
        for number, (document, length) in enumerate(zip(documents, lengths, strict=True)):
            damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * length / usual)
            for name, times in document.items():
                self._postings[name].append((number, times / (times + damping)))

    def rarity(self, name: str) -> float:
        holders = len(self._postings.get(name, ()))
        return math.log(1 + (self._count - holders + 0.5) / (holders + 0.5))

    def knows(self, words: Features) -> bool:
        return not self._postings.keys().isdisjoint(words)

    def scores(self, question: Features) -> list[float]:
        """From 0, for a document without any of its words, towards 1."""
        weights = {name: weight * self.rarity(name) for name, weight in question.items()}
        total = sum(weights.values())
        scores = [0.0] * self._count
        for name, weight in weights.items():
            for number, strength in self._postings.get(name, ()):
                scores[number] += strength * weight / total
        return scores


class TextMatch:
    def __init__(
        self, edition: Edition, stretches: Sequence[Stretch], reading: Reading, *, by_sentence: bool
    ) -> None:
        """`by_sentence` is for stretches that hold several rules each."""
        self._reading, self._language = reading, edition.language
        headings = self._headings(edition)
        self._homes = [edition.positions[stretch.section.id] for stretch in stretches]
        passages, sections = [], [dict(heading) for heading in headings]
        for stretch, home in zip(stretches, self._homes, strict=True):
            own = self._read(stretch.text)
            _add(sections[home], own)
            passages.append(_add(own, headings[home]))
        self._passages, self._sections = _Bm25(passages), _Bm25(sections)
        said = [
            (number, self._read(stretch.text[start:end]))
            for number, stretch in enumerate(stretches if by_sentence else ())
            for start, end in sentences(stretch.text)
        ]
        self._owners, self._sentences = [number for number, _ in said], _Bm25([words for _, words in said])

    def scores(self, question: Features) -> list[float]:
        """One for each stretch. Its section counts too, since a rule often runs over several."""
        words = telling(question)
        sections = self._sections.scores(words)
        wholes = [
            (1 - _SECTION_SHARE) * own + _SECTION_SHARE * sections[home] if own else 0
            for own, home in zip(self._passages.scores(words), self._homes, strict=True)
        ]
        if not self._owners:
            return wholes
        best = [0.0] * len(wholes)
        for owner, score in zip(self._owners, self._sentences.scores(words), strict=True):
            best[owner] = max(best[owner], score)
        return [
            (1 - _SENTENCE_SHARE) * whole + _SENTENCE_SHARE * one
            for whole, one in zip(wholes, best, strict=True)
        ]

    def knows(self, words: Features) -> bool:
        return self._passages.knows(words)

    def best_sentence(self, question: Features, stretch: Stretch, leanings: Sequence[float] = ()) -> Span:
        """`leanings` has what else speaks for each sentence. 1 is worth as much as the best one's words."""
        # The heading's words led to the section. The other words tell its sentences apart.
        heading, text = self._read(stretch.section.title), stretch.text
        weights = {name: w * (_HEADING_WORD if name in heading else 1) for name, w in question.items()}

        def fit(span: Span) -> float:
            shared = question.keys() & self._read(text[span[0] : span[1]])
            return sum(weights[name] * self._passages.rarity(name) for name in sorted(shared))

        spans = sentences(text) or [(0, len(text))]
        fits = list(map(fit, spans))
        most = max(fits) or 1
        totals = [own / most + other for own, other in zip_longest(fits, leanings, fillvalue=0)]
        start, end = best = spans[totals.index(max(totals))]
        following = spans[spans.index(best) + 1 :]
        # A lead-in such as "Ties." has the question's words, but the answer comes after it.
        leads_in = end - start < _LEAD_IN_LENGTH and text[start - 1 : start] in ("", "\n")
        if following and leads_in and (text[end] != "\n" or text[end - 1] == ":"):
            return start, following[0][1]
        return best

    def _read(self, text: str) -> Features:
        return telling(self._reading.features(text, self._language))

    def _headings(self, edition: Edition) -> list[Features]:
        headings: list[Features] = []
        above: list[Features] = []
        for section in edition.sections:
            above[section.level - 1 :] = [self._read(section.title)]
            heading = _add({}, above[-1], _TITLE_WEIGHT)
            headings.append(_add(heading, above[-2], _PARENT_WEIGHT) if len(above) > 1 else heading)
        return headings


def _add(total: Features, more: Features, share: float = 1) -> Features:
    for name, weight in more.items():
        total[name] = total.get(name, 0) + weight * share
    return total
