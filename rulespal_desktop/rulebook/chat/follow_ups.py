"""Tells a question that leans on the one before it, such as "and with two players?"."""

import re

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.search.grammar import grammar_of
from rulespal_desktop.rulebook.search.words import folded

_OPENINGS = {
    "de": ("und", "aber", "auch", "sogar", "was ist mit", "wie ist es", "wie ist das", "gilt das"),
    "en": ("and", "but", "even", "also", "what about", "how about", "what then"),
}
_POINTING_BACK = {
    # Before a noun, "das" is only an article.
    "de": re.compile(r"\b(?:das(?! [A-ZÄÖÜ])|dafür|damit|danach|dann|davon|ihn|sie)\b"),
    "en": re.compile(r"\b(?:it|that|them|then|they|those)\b"),
}
_LONGEST_AFTER_OPENING = 4
_LONGEST_WITH_PRONOUN = 2


def is_follow_up(question: str, language: Language) -> bool:
    """A long question carries its own subject, however it starts."""
    words = folded(question)
    stop_words = grammar_of(language).stop_words
    length = sum(word not in stop_words for word in words)
    if f"{' '.join(words)} ".startswith(tuple(f"{opening} " for opening in _OPENINGS[language])):
        return length <= _LONGEST_AFTER_OPENING
    return length <= _LONGEST_WITH_PRONOUN and bool(_POINTING_BACK[language].search(question))
