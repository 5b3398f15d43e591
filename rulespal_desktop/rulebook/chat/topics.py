"""The things that a bundled book answers, each with the ways in which players ask about it."""

import tomllib
from dataclasses import dataclass

import msgspec

from rulespal_desktop.i18n import LANGUAGES, Language, Localized
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.chat.passages import sentences
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.guide import bundled_name
from rulespal_desktop.rulebook.search.words import Span

_UP_TO = " … "


class _Entry(Localized, frozen=True, forbid_unknown_fields=True):
    """A table of questions.toml, which explains the keys. Its texts are the questions, one a line."""

    quote: Localized
    opener: bool = False
    more: int = 0


@dataclass(frozen=True)
class Topic:
    section: str
    questions: dict[Language, list[str]]
    answer: dict[Language, Span]  # Whole sentences of the section's text.
    opener: bool
    more: int  # How many of the following paragraphs belong to the answer.


def load_topics(book: Book) -> list[Topic]:
    path = resource_path("rulebooks", bundled_name(book.id), "questions.toml")
    if book.imported or not path.is_file():
        return []
    tables = msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, list[_Entry]])
    return [
        Topic(
            section,
            {language: entry.to(language).splitlines() for language in LANGUAGES},
            {language: _locate(entry.quote.to(language), book, section, language) for language in LANGUAGES},
            entry.opener,
            entry.more,
        )
        for section, entries in tables.items()
        for entry in entries
    ]


def _locate(quote: str, book: Book, section_id: str, language: Language) -> Span:
    section = book.edition(language).section(section_id)
    text = section.text if section else ""
    first, _, last = quote.partition(_UP_TO)
    start = text.find(first)
    rest = text.find(last, start + len(first))
    if start < 0 or rest < 0:
        raise ValueError(f"{book.id}/{language}.md has no “{quote}” in {section_id}")
    touched = [(left, right) for left, right in sentences(text) if left < rest + len(last) and right > start]
    return touched[0][0], touched[-1][1]
