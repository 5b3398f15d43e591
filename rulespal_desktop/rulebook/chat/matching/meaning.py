"""Ranks an imported book's stretches by their words and their meaning together."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.common import asks_for_aside
from rulespal_desktop.rulebook.chat.passages import Stretch

RERANKED = 10

_WORDS_WEIGHT = 1.0
_FIT_WEIGHT = 1.0
_ASIDE = 4.0
_LONGEST_TITLE = 80


class Closeness(NamedTuple):
    """Cosines between a question and a stretch."""

    whole: float
    sentences: Sequence[float]


class Meaning(Protocol):
    def closeness(self, question: str, language: Language) -> Sequence[Closeness]:
        """One for each of `stretches_of` that edition."""

    def fits(self, question: str, texts: Sequence[str]) -> Sequence[float] | None:
        """How well each text answers the question, on one scale for all books. None without a reranker."""


def titled(title: str, text: str) -> str:
    """What a model reads of a passage."""
    return f"{title[:_LONGEST_TITLE]}. {text}"


def blended(
    by_words: Sequence[float], closeness: Sequence[Closeness], stretches: Sequence[Stretch], question: str
) -> list[float]:
    """The three measures have scales of their own, so each counts by how far it stands out in the book."""
    wholes = _standard([one.whole for one in closeness])
    sentences = _standard([max(one.sentences, default=one.whole) for one in closeness])
    aside = 0 if asks_for_aside(question) else _ASIDE
    return [
        _WORDS_WEIGHT * words + whole + sentence - aside * stretch.aside
        for words, whole, sentence, stretch in zip(
            _standard(by_words), wholes, sentences, stretches, strict=True
        )
    ]


def reranked(
    scores: Sequence[float], stretches: Sequence[Stretch], question: str, meaning: Meaning, depth: int
) -> tuple[list[float], float | None]:
    """The scores with the reranker's view of the `depth` best added, and its best fit.

    They run from 0 to 1 now, as those by words do.
    """
    leaders = sorted(range(len(scores)), key=lambda at: -scores[at])[:depth]
    fits = meaning.fits(question, [titled(stretches[at].section.title, stretches[at].text) for at in leaders])
    raised = list(scores)
    if fits:
        for at, fit in zip(leaders, fits, strict=True):
            raised[at] += _FIT_WEIGHT * (fit - min(fits))
    best = max(raised, default=0)
    return [math.exp(score - best) for score in raised], max(fits) if fits else None


def _standard(scores: Sequence[float]) -> list[float]:
    if not scores:
        return []
    mean = statistics.fmean(scores)
    spread = math.sqrt(statistics.fmean((score - mean) ** 2 for score in scores)) or 1
    return [(score - mean) / spread for score in scores]
