"""What we know of each language: its little words, and how to strip a word to its stem."""

import re
import threading
import tomllib
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

import msgspec
import Stemmer

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.search.words import fold, folded

_GERMAN_VERB = re.compile(
    r"(ab|an|auf|aus|be|durch|ein|ent|er|heraus|herunter|hin|los|mit|nach|raus|rein|runter|uber|um|unter"
    r"|ver|vor|weg|weiter|zuruck|zusammen)?(.+)"
)
_WEAK_PARTICIPLE = re.compile(r"ge([^aeiou].{2,}t)(?:e[mnrs]?)?")
_ZU_INFINITIVE = re.compile(r"zu([^aeiou].{2,}n)")
_GERMAN_VERB_ENDING = re.compile(r"(?:(?<=.{4})|(?<=..[bfgh]))t$")


class _Lists(msgspec.Struct, frozen=True):
    """One language's table in grammar.toml."""

    stemmer: str
    stop_words: str
    markers: str
    whole: str
    irregular: dict[str, str]
    roles: dict[str, str]
    letters: str = ""
    not_participles: str = ""


class Grammar:
    """All words, in and out, are folded."""

    def __init__(self, language: Language, lists: _Lists) -> None:
        self.language = language
        self.stop_words = frozenset(folded(lists.stop_words))
        self.markers = self.stop_words | frozenset(folded(lists.markers))
        self.letters = frozenset(lists.letters)
        self._whole = frozenset(folded(lists.whole))
        self._not_participles = tuple(folded(lists.not_participles))
        self._base = {form: fold(base) for base, forms in lists.irregular.items() for form in folded(forms)}
        self._roles = {word: role for role, words in lists.roles.items() for word in folded(words)}
        self._snowball = Stemmer.Stemmer(lists.stemmer, 0)
        self._snowball_lock = threading.Lock()  # A stemmer keeps its word in a buffer.
        self.stem = lru_cache(1 << 16)(self._stem)

    def role(self, stop_word: str) -> str:
        """What a little word does in a question, named alike in every language."""
        return self._roles.get(stop_word, stop_word)

    def _stem(self, word: str) -> str:
        if word in self._base:
            word = self._base[word]
        elif self.language == "de":
            word = self._german_base(word)
        if word in self._whole:
            return word
        with self._snowball_lock:
            stem: str = self._snowball.stemWord(word)
        return _GERMAN_VERB_ENDING.sub("", stem) if self.language == "de" else stem

    def _german_base(self, word: str) -> str:
        """Snowball only cuts endings, so it would part umgedreht and umzudrehen from umdrehen."""
        parts = _GERMAN_VERB.fullmatch(word)
        if not parts:
            return word
        prefix, verb = parts.groups("")
        if verb in self._base:
            return prefix + self._base[verb]
        if not verb.startswith(self._not_participles) and (inner := _WEAK_PARTICIPLE.fullmatch(verb)):
            return prefix + inner[1]
        if prefix and (inner := _ZU_INFINITIVE.fullmatch(verb)):
            return prefix + inner[1]
        return word


@cache
def grammar_of(language: Language) -> Grammar:
    tables = tomllib.loads(resource_path("rulebooks", "grammar.toml").read_text("utf-8"))
    return Grammar(language, msgspec.convert(tables[language], _Lists))


def guess_language(text: str, knows: Callable[[str, Language], bool] | None = None) -> Language | None:
    """Each word that only one language has votes for it. None on a tie.

    `knows` tells whether a book has a folded word in a language. Without a book, special letters help.
    """
    grammars = list(map(grammar_of, LANGUAGES))
    letters = set() if knows else set(text.lower())
    votes = {grammar.language: len(letters & grammar.letters) for grammar in grammars}
    for word, count in Counter(folded(text)).items():
        having = [g for g in grammars if word in g.markers or (knows and knows(word, g.language))]
        if len(having) == 1 and not word.isdecimal():
            votes[having[0].language] += count * (2 if word in having[0].markers else 1)
    leaders = [language for language in votes if votes[language] == max(votes.values())]
    return leaders[0] if len(leaders) == 1 else None
