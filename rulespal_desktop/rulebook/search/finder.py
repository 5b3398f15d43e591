"""Runs one query on one store, and decides which edition each hit is shown in."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.search import ranking
from rulespal_desktop.rulebook.search.query import Matcher, Query, read_query
from rulespal_desktop.rulebook.search.snippets import snippet
from rulespal_desktop.rulebook.search.store import CANDIDATES, Candidate, Store
from rulespal_desktop.rulebook.search.thesaurus import Thesaurus
from rulespal_desktop.rulebook.search.words import Span

Hidden = Mapping[str, Collection[str]]  # Book id → the ids of its sections that must not be found.

_OTHER_LANGUAGE = 0.8


class Hit(Struct, frozen=True):
    book: str
    book_title: str
    language: Language  # Of the edition shown: the one asked for, if the book has it.
    section: str
    title: str
    title_spans: tuple[Span, ...]
    snippet: str
    spans: tuple[Span, ...]

    def spans_in(self, text: str) -> tuple[Span, ...]:
        """`spans` as offsets in the section's text."""
        quoted = self.snippet.strip("…")
        start = text.replace("\n", " ").find(quoted)
        shift = start - self.snippet.find(quoted)
        return tuple((left + shift, right + shift) for left, right in self.spans) if start >= 0 else ()


class _Found(NamedTuple):
    score: float
    row: int
    book: str
    language: Language
    section: str


class Finder:
    def __init__(self, store: Store, thesaurus: Thesaurus) -> None:
        self.store = store
        self._thesaurus = thesaurus

    def queries(self, text: str) -> dict[Language, Query]:
        return read_query(text, self.store.vocabularies(), self._thesaurus)

    def search(self, text: str, language: Language, hidden: Hidden, limit: int) -> list[Hit]:
        """Sections with all the words; failing that, sections with some of them."""
        queries = self.queries(text)
        most = max(CANDIDATES, limit + sum(map(len, hidden.values())))
        found = self._find(queries, language, hidden, most, every_term=True)
        if not found and any(len(query.terms) > 1 for query in queries.values()):
            found = self._find(queries, language, hidden, most, every_term=False)
        best = sorted(found, key=lambda one: (-one.score, one.row))[:limit]
        return [hit for one in best if (hit := self._hit(one, Matcher(queries[one.language])))]

    def _find(
        self, queries: dict[Language, Query], language: Language, hidden: Hidden, most: int, every_term: bool
    ) -> list[_Found]:
        found: dict[tuple[str, str], _Found] = {}
        answered: set[str] = set()
        for source in sorted(LANGUAGES, key=lambda other: other != language):
            query = queries[source]
            candidates = self.store.candidates(query, source, every_term=every_term, most=most)
            if source != language:
                # Whoever types "die" or "rat" in English does not mean the German word.
                candidates = [c for c in candidates if not (c.twin and (query.trivial or c.book in answered))]
            elif all(term.literal for term in query.terms):
                answered = {candidate.book for candidate in candidates}
            for one in self._scored(candidates, query, source, language):
                if known := found.get((one.book, one.section)):
                    found[one.book, one.section] = known._replace(score=max(known.score, one.score))
                elif one.section not in hidden.get(one.book, ()):
                    found[one.book, one.section] = one
        return list(found.values())

    def _scored(
        self, candidates: list[Candidate], query: Query, source: Language, shown: Language
    ) -> Iterator[_Found]:
        rarities = [1.0] * len(query.terms)
        if len(candidates) > 1 and len(query.terms) > 1:
            rarities = [ranking.rarity(*self.store.frequency(term, source)) for term in query.terms]
        for row, book, section, twin, title, body in candidates:
            score = ranking.score(query, title, body, rarities)
            if source == shown:
                yield _Found(score, row, book, shown, section)
            elif twin is None:
                yield _Found(score * _OTHER_LANGUAGE, row, book, source, section)
            else:
                yield _Found(score * _OTHER_LANGUAGE, row, book, shown, twin)

    def _hit(self, found: _Found, matcher: Matcher) -> Hit | None:
        texts = self.store.section(found.book, found.language, found.section)
        if texts is None:  # Another process has just removed the book.
            return None
        book_title, title, text = texts
        place = found.book, book_title, found.language, found.section
        return Hit(*place, title, matcher.spans(title), *snippet(text, matcher))
