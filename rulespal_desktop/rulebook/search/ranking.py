"""Scores a section for a query: BM25, where a heading counts most and a stand-in less than the word."""

import math
from collections.abc import Sequence

from rulespal_desktop.rulebook.search.query import Query

_TITLE_WEIGHT = 2.4
_WORDING_BONUS = 0.6
_SATURATION = 1.2
_LENGTH_EFFECT = 0.4
_USUAL_LENGTH = 100


def score(query: Query, title: str, body: str, rarities: Sequence[float]) -> float:
    """`title` and `body` are folded words with spaces between them; `rarities` has one weight a term."""
    title_words, body_words = title.split(), body.split()
    damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * len(body_words) / _USUAL_LENGTH)
    total, found = 0.0, 0
    for term, rarity in zip(query.terms, rarities, strict=True):
        weights = term.weights
        in_title = list(filter(None, map(weights.get, title_words)))
        in_body = list(filter(None, map(weights.get, body_words)))
        if in_title:
            # "The Fog" is more about fog than a long heading that mentions it.
            total += rarity * _TITLE_WEIGHT * max(in_title) * (1 + 3 / len(title_words)) / 4
        if in_body:
            best = max(in_body)
            times = sum(in_body) / best
            total += rarity * best * times / (times + damping)
        found += bool(in_title or in_body)
    if query.terms:
        total *= found / len(query.terms) / sum(rarities)
    for phrase in query.phrases:
        repeats = _count(phrase, body)
        total += _TITLE_WEIGHT * bool(_count(phrase, title)) + repeats / (repeats + damping)
    if len(query.wording) > 1:
        typed = " " + " ".join(query.wording)
        total *= 1 + _WORDING_BONUS * (2 * (typed in f" {title}") + (typed in f" {body}"))
    return total


def rarity(sections_with_it: int, sections: int) -> float:
    return math.log(1 + (sections + 1) / (sections_with_it + 1))


def _count(phrase: Sequence[str], words: str) -> int:
    return f" {words} ".count(f" {' '.join(phrase)} ")
