"""Reads what was typed. Any text is a query: only double quotes have a meaning of their own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.search.thesaurus import Thesaurus
from rulespal_desktop.rulebook.search.vocabulary import LONGEST_WORD, Vocabulary
from rulespal_desktop.rulebook.search.words import Span, beginnings, folded, located, signed_numbers

# How well a word of the book stands in for the word typed.
EXACT, INFLECTED, COMPLETED, COMPOUND, SYNONYM, CORRECTED = 1.0, 0.85, 0.7, 0.55, 0.5, 0.45

_QUOTATION_MARK = re.compile('["„“”‟«»]')
_MOST_WORDS = 16
_MOST_STAND_INS = 40
_TOO_SHORT = 2


@dataclass(frozen=True)
class Term:
    """A typed word, and the words of the books that count as it."""

    word: str
    weights: Mapping[str, float]
    prefixes: tuple[str, ...] = ()  # While it is being typed: every word that starts so counts.
    whole_words: tuple[str, ...] = ()  # Those of `weights` that start with no prefix.
    literal: bool = False  # The books hold it as typed or inflected, or it is too short to tell.


@dataclass(frozen=True)
class Query:
    """What to look for in the editions of one language."""

    terms: tuple[Term, ...] = ()
    phrases: tuple[tuple[str, ...], ...] = ()  # In quotes: these words, in this order.
    wording: tuple[str, ...] = ()  # All words as typed, the little ones too.
    trivial: bool = False  # Nothing but little words.
    signed: tuple[str, ...] = ()  # The `signed_numbers` in quotes.


@dataclass(frozen=True)
class Matcher:
    """Finds a query's words in any text, to highlight them."""

    query: Query = field(default_factory=Query)

    def spans(self, text: str) -> tuple[Span, ...]:
        return tuple(span for span, _ in self.matches(text))

    def matches(self, text: str) -> list[tuple[Span, int]]:
        """Places in order, never overlapping, each with the number of its term or phrase."""
        words, places = located(text)
        runs: dict[int, tuple[int, int]] = {}  # Where a match starts → where it ends, and its number.
        for number, term in enumerate(self.query.terms):
            if wanted := term.weights.keys() & words:
                runs |= {at: (at, number) for at, word in enumerate(words) if word in wanted}
        for number, phrase in enumerate(self.query.phrases, len(self.query.terms)):
            starts = (at for at in range(len(words)) if words[at : at + len(phrase)] == phrase)
            runs |= {at: (at + len(phrase) - 1, number) for at in starts if self._has_signs(text, at, phrase)}
        found, taken = [], -1
        for first, (last, number) in sorted(runs.items()):
            if first > taken:
                start = places[first][0] - bool(self._wanted_signs(text, first, first))
                found.append(((start, places[last][1]), number))
                taken = last
        return found

    def _has_signs(self, text: str, at: int, phrase: Sequence[str]) -> bool:
        needs_one = not set(self.query.signed).isdisjoint(
            signed_numbers(" ".join(f"+{w} -{w}" for w in phrase))
        )
        return not needs_one or bool(self._wanted_signs(text, at, at + len(phrase) - 1))

    def _wanted_signs(self, text: str, first: int, last: int) -> set[str]:
        """Those of the query that these words of the text carry."""
        if not self.query.signed:
            return set()
        places = located(text)[1]
        return set(self.query.signed).intersection(
            signed_numbers(text[max(places[first][0] - 2, 0) : places[last][1]])
        )


def read_query(
    text: str, vocabularies: Mapping[Language, Vocabulary], thesaurus: Thesaurus
) -> dict[Language, Query]:
    loose, phrases, unfinished = _parse(text)
    wording = tuple(folded(text)[:_MOST_WORDS])
    signed = tuple(signed_numbers(" ".join(_QUOTATION_MARK.split(text)[1:-1:2]))[:_MOST_WORDS])
    terms: dict[Language, list[Term]] = {language: [] for language in vocabularies}
    for word in dict.fromkeys(loose):
        for language, found in _terms(word, word == unfinished, vocabularies, thesaurus).items():
            terms[language] += found
    queries = {}
    for language, vocabulary in vocabularies.items():
        telling = [term for term in terms[language] if term.word not in vocabulary.grammar.stop_words]
        trivial = not telling and not phrases
        queries[language] = Query(
            tuple(terms[language] if trivial else telling), phrases, wording, trivial, signed
        )
    return queries


def _parse(text: str) -> tuple[list[str], tuple[tuple[str, ...], ...], str | None]:
    """The loose words, the phrases, and the word that is still being typed."""
    pieces = [[w[:LONGEST_WORD] for w in folded(piece)] for piece in _QUOTATION_MARK.split(text)]
    # Every other piece is in quotes. One that is not closed yet counts as loose words.
    quoted = range(1, len(pieces) - 1, 2)
    phrases = tuple(tuple(pieces[n][:_MOST_WORDS]) for n in quoted if pieces[n])[:_MOST_WORDS]
    loose = [word for n, piece in enumerate(pieces) if n not in quoted for word in piece]
    typing = pieces[-1] and not text[-1].isspace() and not pieces[-1][-1].isdecimal()
    return loose[:_MOST_WORDS], phrases, loose[-1] if typing else None


def _terms(
    word: str, unfinished: bool, vocabularies: Mapping[Language, Vocabulary], thesaurus: Thesaurus
) -> dict[Language, list[Term]]:
    """The word in each language. Slips are only assumed if neither the books nor the thesaurus know it."""
    terms = {
        language: _term(word, unfinished, vocabulary, thesaurus)
        for language, vocabulary in vocabularies.items()
    }
    if any(term.weights or thesaurus.synonyms(word, language) for language, term in terms.items()):
        return {language: [term] for language, term in terms.items()}
    nearest = {key: known.corrections(word, unfinished=unfinished) for key, known in vocabularies.items()}
    fewest = min((slips for slips, words in nearest.values() if words), default=0)
    guesses = {}
    for language, vocabulary in vocabularies.items():
        slips, words = nearest[language]
        if fewest != 1 and (parts := vocabulary.parts(word)):
            guesses[language] = [_term(part, False, vocabulary, thesaurus) for part in parts]
        else:
            guesses[language] = [_corrected(word, words if slips == fewest else [], vocabulary)]
    return guesses


def _term(word: str, unfinished: bool, vocabulary: Vocabulary, thesaurus: Thesaurus) -> Term:
    forms, compounds = vocabulary.forms(word), vocabulary.compounds(word)
    weights: dict[str, float] = {}
    if not forms and not any(compound.endswith(word) for compound in compounds):
        synonyms = thesaurus.synonyms(word, vocabulary.grammar.language)
        weights |= {form: SYNONYM for synonym in synonyms for form in vocabulary.forms(synonym)}
    weights |= dict.fromkeys(_shortest(compounds), COMPOUND)
    prefixes = beginnings(word) if unfinished else ()
    whole_words = tuple(other for other in (*weights, *forms) if not other.startswith(prefixes))
    for prefix in prefixes:
        weights |= dict.fromkeys(vocabulary.starting_with(prefix), COMPLETED)
    weights |= {form: EXACT if form == word else INFLECTED for form in forms}
    return Term(word, weights, prefixes, whole_words, bool(forms) or len(word) <= _TOO_SHORT)


def _corrected(word: str, corrections: Sequence[str], vocabulary: Vocabulary) -> Term:
    meant = _shortest(corrections)
    weights = dict.fromkeys(_shortest(vocabulary.compounds(meant[0])), CORRECTED * COMPOUND) if meant else {}
    weights |= {form: CORRECTED for correction in meant for form in vocabulary.forms(correction)}
    return Term(word, weights, whole_words=tuple(weights))


def _shortest(words: Sequence[str]) -> list[str]:
    """The shorter a compound, the more of it is the word itself."""
    return sorted(words, key=len)[:_MOST_STAND_INS]
