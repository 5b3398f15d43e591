"""Cuts text into words, and folds each so that all its spellings agree."""

import re
import unicodedata
from functools import lru_cache

Span = tuple[int, int]

# Combining accents, soft hyphens and invisible joiners stand inside a word without ending it.
_WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f\u00ad\u200b-\u200d\u2060]+[^\W_]*)*")
# Not the ue of neuen, bauen or quest, nor an English ending as in clue, clues and rescued.
_SPELLED_UMLAUT = re.compile(r"(?<=[aou])(?<![aeq]u)e(?![sd]?$)")
_SIGNED = re.compile(r"(?<![\w+−–-])([+−–-])([0-9]{1,9})(?![0-9])")


@lru_cache(1 << 16)
def unaccented(word: str) -> str:
    if word.isascii():
        return word.lower()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold()))


@lru_cache(1 << 16)
def fold(word: str) -> str:
    """Würfel, WUERFEL and wurfel all become wurfel, and Straße becomes strasse."""
    return _SPELLED_UMLAUT.sub("", unaccented(word))


def beginnings(word: str) -> tuple[str, ...]:
    """How the words start that a folded word may grow into: wue may be on its way to wurfel."""
    return tuple({word: None, fold(word + "x")[:-1]: None})


def split(text: str) -> list[str]:
    """The words as they are written."""
    return [word for word in _WORD.findall(text) if fold(word)]


def folded(text: str) -> list[str]:
    return list(filter(None, map(fold, _WORD.findall(text))))


def signed_numbers(text: str) -> list[str]:
    """A made-up word for each +2 or -2, which `folded` would both make 2. The dash of 2-4 is no sign."""
    return [f"0{'plus' if sign == '+' else 'minus'}{digits}" for sign, digits in _SIGNED.findall(text)]


@lru_cache(256)  # Keystroke after keystroke finds the same paragraphs.
def located(text: str) -> tuple[tuple[str, ...], tuple[Span, ...]]:
    """The folded words, and the place of each in the original text."""
    return tuple(map(fold, _WORD.findall(text))), tuple(map(re.Match.span, _WORD.finditer(text)))
