"""One answer out of several books: a game with its FAQ and expansions, or the whole library."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.chat.answer import Answer, HouseRule, Passage
from rulespal_desktop.rulebook.chat.chat import LONGEST_QUESTION, Chat, Found
from rulespal_desktop.rulebook.chat.matching.meaning import RERANKED, Meaning, titled
from rulespal_desktop.rulebook.chat.notes import BookNotes, house_rules_for, pins_for
from rulespal_desktop.rulebook.search.grammar import grammar_of
from rulespal_desktop.rulebook.search.thesaurus import common_thesaurus
from rulespal_desktop.rulebook.search.words import folded, located

_BOOK_SHOWN = 0.8
# An aside is quoted if it reaches one of these strengths, and beats the rules by that factor.
_CLEARLY_BEST = ((0.1, 2.0), (0.25, 1.2))
_FEWEST_RERANKED = 3
_SHORTEST_NAME = 3
_BEFORE_A_NAME = re.compile(r"\b(?:in|im|bei|beim|für|for|at|of|von)\s+$", re.IGNORECASE)


class Source(NamedTuple):
    chat: Chat
    notes: BookNotes
    hidden: Collection[str] = ()
    meaning: Meaning | None = None
    aside: bool = False  # It is not about the rules, and is quoted only where it clearly fits best.


def ask_all(
    sources: Sequence[Source], question: str, language: Language, previous: Answer | None, limit: int
) -> Answer:
    """The first book decides what a question is in and follows up. The user's notes come first."""
    count = max(RERANKED // max(sum(bool(one.meaning) for one in sources), 1), _FEWEST_RERANKED)
    found = [
        one.chat.find(
            question,
            language,
            previous=previous,
            hidden=one.hidden,
            limit=limit,
            meaning=one.meaning,
            reranked_count=count,
        )
        for one in sources
    ]
    found = _without_weak_asides(sources, found)
    meaning = next((one.meaning for one in sources if one.meaning), None)
    ranked = _interleaved(found, meaning, count) if len(found) > 1 else list(found[0].answer.passages)
    answers = {one.chat.book.id: own.answer for one, own in zip(sources, found, strict=True)}
    best = answers[ranked[0].book] if ranked else found[0].answer
    asked = best.whole_question[: 2 * LONGEST_QUESTION]
    rules: list[HouseRule] = []
    pins: list[Passage] = []
    for one in sources:
        rules += house_rules_for(one.chat, one.notes, asked, best.language)
        for pin in pins_for(one.chat, one.notes, asked, best.language):
            if pin.section not in one.hidden and not any(map(pin.overlaps, pins)):
                pins.append(pin)
    passages = [*pins, *(passage for passage in ranked if not any(map(passage.overlaps, pins)))]
    return replace(
        best, passages=tuple(passages[:limit]), house_rules=tuple(rules), unsure=best.unsure and not pins
    )


def _without_weak_asides(sources: Sequence[Source], found: Sequence[Found]) -> list[Found]:
    pairs = list(zip(sources, found, strict=True))
    rival = max((strength for one, own in pairs if not one.aside for strength in own.strengths), default=0)

    def weighed(own: Found) -> Found:
        strength = 0 if own.answer.unsure else max(own.strengths, default=0)
        if any(strength >= max(least, factor * rival) for least, factor in _CLEARLY_BEST):
            return Found(replace(own.answer, folded=False), own.strengths)
        return Found(replace(own.answer, passages=(), folded=False), [])

    return [weighed(own) if one.aside else own for one, own in pairs]


def named_book(question: str, titles: Mapping[str, Iterable[str]]) -> tuple[str, str] | None:
    """The one book whose name the question has most of, and the question without that name."""
    words, places = located(question[:LONGEST_QUESTION])
    runs = {
        book: max((_name_in(words, folded(title)) for title in names), key=len, default=range(0))
        for book, names in titles.items()
    }
    longest = max(map(len, runs.values()), default=0)
    leaders = [book for book, run in runs.items() if len(run) == longest]
    # "Harbour" is the game, and not "Harbour: Winter".
    exact = [book for book in leaders if any(len(folded(title)) == longest for title in titles[book])]
    if not longest or len(exact or leaders) > 1:
        return None
    run = runs[book := (exact or leaders)[0]]
    before = _BEFORE_A_NAME.sub("", question[: places[run[0]][0]])
    return book, f"{before.rstrip()}{question[places[run[-1]][1] :]}".strip(" ,:")


def _name_in(words: Sequence[str], title: Sequence[str]) -> range:
    """The longest run of the title's words that is all of it, or has a word that could be a name."""
    best = range(0)
    for start in range(len(words)):
        for first in (at for at, word in enumerate(title) if word == words[start]):
            pairs = list(zip(words[start:], title[first:], strict=False))
            length = next((at for at, (mine, its) in enumerate(pairs) if mine != its), len(pairs))
            run = title[first : first + length]
            is_whole = length == len(title) > 1
            if length > len(best) and (is_whole or any(map(_could_be_a_name, run))):
                best = range(start, start + length)
    return best


def _could_be_a_name(word: str) -> bool:
    grammars = list(map(grammar_of, LANGUAGES))
    is_everyday = any(
        word in one.markers or common_thesaurus().meanings([one.stem(word)], one.language) for one in grammars
    )
    return len(word) >= _SHORTEST_NAME and not is_everyday


def _interleaved(found: Sequence[Found], meaning: Meaning | None, count: int) -> list[Passage]:
    """Each book's passages keep their order, and a book that is shown already has to be clearly better."""
    weighed = []
    for answer, strengths in found:
        texts = [titled(passage.title, passage.text) for passage in answer.passages[:count]]
        fits = meaning.fits(answer.whole_question[: 2 * LONGEST_QUESTION], texts) if meaning else None
        if fits is not None:
            strengths = [*map(math.exp, fits), *[0.0] * (len(answer.passages) - len(fits))]
        best_to_come = list(accumulate(reversed(strengths), max))[::-1]
        weighed += [
            (strength * _BOOK_SHOWN**rank, passage)
            for rank, (strength, passage) in enumerate(zip(best_to_come, answer.passages, strict=True))
        ]
    return [passage for _, passage in sorted(weighed, key=lambda one: -one[0])]
