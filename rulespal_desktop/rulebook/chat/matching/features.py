"""Turns text into what the chat compares: stems, and meanings that all languages share."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.search.grammar import grammar_of, guess_language
from rulespal_desktop.rulebook.search.thesaurus import Thesaurus
from rulespal_desktop.rulebook.search.vocabulary import Vocabulary
from rulespal_desktop.rulebook.search.words import folded, signed_numbers

Features = dict[str, float]

# A feature's first character tells its kind. A plain stem has none.
MEANING, LITTLE, PAIR = "=", "~", "+"

_STEM_WEIGHT = 0.5
_LITTLE_WEIGHT = 0.8
_PAIR_WEIGHT = 0.6
_PART_WEIGHT = 0.7
_GUESS_WEIGHT = 0.7
_SHORTEST_COMPOUND = 7
_SHORTEST_GUESS = 5
_MOST_GUESSES = 4
_PARTICLES = frozenset(folded("ab an auf aus ein heraus hin mit raus rein runter um vor weg weiter zurück"))


class Word(NamedTuple):
    features: Features  # As it was typed, and as a part of the book's longer words.
    may_be_a_slip: bool


class Reading:
    """Reads text with the words of one book in mind."""

    def __init__(self, thesaurus: Thesaurus, texts: Mapping[Language, Iterable[str]]) -> None:
        self._thesaurus = thesaurus
        self._vocabularies: dict[Language, Vocabulary] = {}
        for language in LANGUAGES:
            grammar = grammar_of(language)
            words = {*folded("\n".join(texts.get(language, ()))), *thesaurus.words(language)}
            self._vocabularies[language] = Vocabulary(grammar, ((w, grammar.stem(w)) for w in sorted(words)))
        self._word = lru_cache(1 << 16)(self._read_word)

    def language_of(self, text: str) -> Language | None:
        return guess_language(text, self._knows)

    def features(self, text: str, language: Language) -> Features:
        """How often each feature occurs, weighted by its kind."""
        words = folded(text)
        found: Features = {}
        for word in words:
            for name, weight in self._word(word, language):
                found[name] = found.get(name, 0) + weight
        for name in (*self._phrases(words, language), *signed_numbers(text)):
            found[name] = found.get(name, 0) + 1
        return found

    def question(self, text: str, language: Language) -> Features:
        """A question also has its pairs of neighbouring words, and counts nothing twice."""
        found = {name: min(weight, 1) for name, weight in self.features(text, language).items()}
        words = folded(text)
        gists = [self._word(word, language)[0][0] for word in words]
        for left, right in (*pairwise(gists), *pairwise(g for g in gists if g[0] != LITTLE)):
            found[f"{PAIR}{left} {right}"] = _PAIR_WEIGHT
        if language == "de":
            found |= dict.fromkeys(self._separated_verbs(words), 1)
        return found

    def asked(self, text: str, language: Language) -> Features:
        """A question that someone typed, slips and all."""
        return merged(self.question(text, language), self._guesses(text, language))

    def gists(self, text: str, language: Language) -> set[str]:
        """One feature a word, the little ones too."""
        return {self._word(word, language)[0][0] for word in folded(text)}

    def words(self, text: str, language: Language) -> Iterator[Word]:
        """The telling ones."""
        vocabulary = self._vocabularies[language]
        for word in dict.fromkeys(folded(text)):
            if word not in vocabulary.grammar.stop_words:
                forms = word, *vocabulary.compounds(word)
                features = dict(one for form in forms for one in self._word(form, language))
                yield Word(features, not self._knows(word, language) and bool(self._guesses(word, language)))

    def _guesses(self, text: str, language: Language) -> Features:
        """What the words that the book lacks may stand for: a compound of theirs, or a slip's original."""
        vocabulary = self._vocabularies[language]
        found: Features = {}
        for word in folded(text):
            guessed = sorted(vocabulary.compounds(word), key=len)
            weight = _GUESS_WEIGHT
            if self._knows(word, language):
                weight /= 3
            elif not guessed and len(word) >= _SHORTEST_GUESS and not vocabulary.parts(word):
                # Hardly a slip is in the first letter: weather is not meant for feather.
                guessed = [guess for guess in vocabulary.corrections(word)[1] if guess[0] == word[0]]
            for guess in guessed[:_MOST_GUESSES]:
                share = weight / min(len(guessed), _MOST_GUESSES) ** 0.5
                found |= {name: share * own for name, own in self._word(guess, language)}
        return found

    def _knows(self, word: str, language: Language) -> bool:
        return word in grammar_of(language).markers or bool(self._vocabularies[language].forms(word))

    def _read_word(self, word: str, language: Language) -> tuple[tuple[str, float], ...]:
        """The first feature is the word's gist."""
        grammar = grammar_of(language)
        if word in grammar.stop_words:
            return ((LITTLE + grammar.role(word), _LITTLE_WEIGHT),)
        stem = grammar.stem(word)
        names = self._thesaurus.meanings([stem], language)
        found = [(MEANING + name, len(names) ** -0.5) for name in names]
        found.append((stem, _STEM_WEIGHT if names else 1))
        if len(word) >= _SHORTEST_COMPOUND and (parts := self._vocabularies[language].parts(word)):
            own = dict(found)
            inner = (feature for part in parts for feature in self._word(part, language))
            found += [(name, weight * _PART_WEIGHT) for name, weight in inner if name not in own]
        return tuple(found)

    def _phrases(self, words: list[str], language: Language) -> Iterator[str]:
        stems = list(map(grammar_of(language).stem, words))
        for name in self._thesaurus.phrases_in(stems, language):
            yield MEANING + name

    def _separated_verbs(self, words: list[str]) -> Iterator[str]:
        """German parts its verbs: "Wer fängt an?" asks about anfangen."""
        for at, particle in enumerate(words):
            if particle in _PARTICLES:
                for verb in words[:at]:
                    if len(verb) > 2 and self._vocabularies["de"].forms(particle + verb):
                        yield from (name for name, _ in self._word(particle + verb, "de"))


def telling(features: Features) -> Features:
    """Without the little words and the pairs, which say how a question is put but not what about."""
    return {name: weight for name, weight in features.items() if name[0] not in (LITTLE, PAIR)}


def merged(main: Features, other: Features, share: float = 1) -> Features:
    return {name: weight * share for name, weight in other.items()} | main
