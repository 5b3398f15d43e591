"""Tells which language a text is in, ours or not."""

import chardet

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.rulebook.search.grammar import grammar_of, guess_language
from rulespal_desktop.rulebook.search.words import folded

_FEWEST_WORDS = 12
_SAMPLE = 20_000


def language_of(text: str) -> str | None:
    """An ISO 639 code, or None if the text is too short to tell."""
    text = text[:_SAMPLE]
    words = [word for word in folded(text) if word.isalpha()]
    if sum(map(len, words)) < 4 * _FEWEST_WORDS:
        return None
    ours = guess_language(text)
    share = (
        sum(len(word) > 2 and word in grammar_of(ours).markers for word in words) / len(words) if ours else 0
    )
    if share > 0.12:
        return ours
    # A list of components has no common words either, so another language must be seen to be there.
    found = chardet.detect(text.encode())["language"]
    is_prose = sum(len(word) <= 3 for word in words) > len(words) / 5 or not "".join(words).isascii()
    return (
        found
        if found in LANGUAGES or (is_prose and len(set(words)) >= _FEWEST_WORDS and share < 0.06)
        else ours
    )
