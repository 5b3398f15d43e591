"""The sections of some books in SQLite, with a full-text index of their folded words."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rulespal_desktop import __version__
from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.document import Book, Edition
from rulespal_desktop.rulebook.search.grammar import grammar_of
from rulespal_desktop.rulebook.search.query import Query, Term
from rulespal_desktop.rulebook.search.vocabulary import Vocabulary
from rulespal_desktop.rulebook.search.words import folded, signed_numbers

# Ranking every section that holds "card" in a thousand books would take longer than a keystroke.
CANDIDATES = 100
_MOST_COMPARED = 1000
_LAYOUT = 2  # Raise it when other words are indexed.

_SCHEMA = """
CREATE TABLE IF NOT EXISTS books (id TEXT PRIMARY KEY, revision TEXT);
CREATE TABLE IF NOT EXISTS sections (
    row INTEGER PRIMARY KEY, book, language, id, twin, title_words, body_words, book_title, title, text);
CREATE INDEX IF NOT EXISTS places ON sections (book, language, id);
CREATE TABLE IF NOT EXISTS words (
    language, word, stem, books INTEGER, PRIMARY KEY (language, word)) WITHOUT ROWID;
""" + "".join(
    f"""CREATE VIRTUAL TABLE IF NOT EXISTS text_{language} USING fts5(
        title, body, content='', tokenize='ascii', prefix='1 2 3');"""
    for language in LANGUAGES
)


class Candidate(NamedTuple):
    row: int
    book: str
    id: str
    twin: str | None  # The matching section of the other edition.
    title_words: str
    body_words: str


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self._db = sqlite3.connect(path or ":memory:", timeout=30, check_same_thread=False)
        try:
            self._prepare()
        except sqlite3.Error:
            self._db.close()
            raise
        self._vocabularies: dict[Language, Vocabulary] = {}
        self._loaded_at = (-1, -1)

    def close(self) -> None:
        self._db.close()

    def revisions(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT id, revision FROM books"))

    def put(self, book: Book, revision: str) -> None:
        with self._db:
            self._delete(book.id)
            self._db.execute("INSERT INTO books VALUES (?, ?)", (book.id, revision))
            for edition in book.editions.values():
                self._insert(book, edition)

    def remove(self, book_id: str) -> None:
        with self._db:
            self._delete(book_id)

    def vocabularies(self) -> dict[Language, Vocabulary]:
        # The first number grows when another process writes, the second when we do.
        state = (self._db.execute("PRAGMA data_version").fetchone()[0], self._db.total_changes)
        if state != self._loaded_at:
            select = "SELECT word, stem FROM words WHERE language = ?"
            self._vocabularies = {
                language: Vocabulary(grammar_of(language), self._db.execute(select, (language,)))
                for language in LANGUAGES
            }
            self._loaded_at = state
        return self._vocabularies

    def candidates(self, query: Query, language: Language, *, every_term: bool, most: int) -> list[Candidate]:
        """All matching sections; or, of more than `most`, the likeliest by heading and by text."""
        wanted = _expression(query, every_term)
        if not wanted:
            return []
        rows = self._first(wanted, language, most + 1)
        if len(rows) > most:
            rows = self._best(f"title : ({wanted})", language, most)
            if len(rows) < most and len(query.wording) > 1:
                rows += self._first(f"{_quoted(query.wording)} AND {wanted}", language, most // 2)
            if len(rows) < most:
                rows += self._best(wanted, language, most)
        select = "SELECT row, book, id, twin, title_words, body_words FROM sections WHERE row IN"
        return list(map(Candidate._make, self._db.execute(f"{select} ({','.join(map(str, rows))})")))

    def frequency(self, term: Term, language: Language) -> tuple[int, int]:
        """In how many sections the term stands, and of how many; counted only as far as it matters."""
        last: int | None = self._db.execute("SELECT max(row) FROM sections").fetchone()[0]
        if not term.weights or not last:
            return 0, last or 0
        rows = self._first(_alternatives(term), language, CANDIDATES)
        return len(rows), rows[-1] if len(rows) == CANDIDATES else last

    def section(self, book_id: str, language: Language, section_id: str) -> tuple[str, str, str] | None:
        """The book's title, the section's title and its text."""
        select = "SELECT book_title, title, text FROM sections WHERE book = ? AND language = ? AND id = ?"
        texts: tuple[str, str, str] | None = self._db.execute(
            select, (book_id, language, section_id)
        ).fetchone()
        return texts

    def _prepare(self) -> None:
        # The index can always be rebuilt, so it is not worth waiting for the disk.
        self._db.execute("PRAGMA synchronous = OFF")
        stamp = zlib.crc32(f"{__version__} {_LAYOUT}".encode()) >> 1
        found = self._db.execute("PRAGMA user_version").fetchone()[0]
        if not found:
            self._db.executescript(f"BEGIN IMMEDIATE; {_SCHEMA} PRAGMA user_version = {stamp}; COMMIT;")
        elif found != stamp:
            raise sqlite3.DatabaseError("made by another version, which may fold and stem differently")

    def _first(self, expression: str, language: Language, most: int) -> list[int]:
        select = f"SELECT rowid FROM text_{language}(?) LIMIT ?"
        return [row for (row,) in self._db.execute(select, (expression, most))]

    def _best(self, expression: str, language: Language, most: int) -> list[int]:
        compared = f"SELECT rowid AS row, rank FROM text_{language}(?) LIMIT {_MOST_COMPARED}"
        select = f"SELECT row FROM ({compared}) ORDER BY rank LIMIT ?"
        return [row for (row,) in self._db.execute(select, (expression, most))]

    def _insert(self, book: Book, edition: Edition) -> None:
        language = edition.language
        other = book.language_after(language)
        words: set[str] = set()
        for section in edition.sections:
            title, body = folded(section.heading), folded(section.text)
            words.update(title, body)
            twin = book.counterpart(section.id, other) if other != language else None
            signed = dict.fromkeys(signed_numbers(f"{section.title} {section.text}"))
            indexed = " ".join(title), " ".join([*body, *signed])
            place = book.id, language, section.id, twin.id if twin else None
            row = self._db.execute(
                "INSERT INTO sections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*place, *indexed, edition.title, section.title, section.text),
            ).lastrowid
            insert = f"INSERT INTO text_{language} (rowid, title, body) VALUES (?, ?, ?)"
            self._db.execute(insert, (row, *indexed))
        stem = grammar_of(language).stem
        self._db.executemany(
            "INSERT INTO words VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET books = books + 1",
            ((language, word, stem(word)) for word in sorted(words)),
        )

    def _delete(self, book_id: str) -> None:
        if not self._db.execute("DELETE FROM books WHERE id = ?", (book_id,)).rowcount:
            return
        select = "SELECT row, language, title_words, body_words FROM sections WHERE book = ?"
        words: set[tuple[str, str]] = set()
        for row, language, title, body in self._db.execute(select, (book_id,)).fetchall():
            table = f"text_{language}"
            delete = f"INSERT INTO {table} ({table}, rowid, title, body) VALUES ('delete', ?, ?, ?)"
            self._db.execute(delete, (row, title, body))
            words.update((language, word) for word in f"{title} {body}".split())
        self._db.executemany("UPDATE words SET books = books - 1 WHERE language = ? AND word = ?", words)
        self._db.executemany("DELETE FROM words WHERE language = ? AND word = ? AND books = 0", words)
        self._db.execute("DELETE FROM sections WHERE book = ?", (book_id,))


def _expression(query: Query, every_term: bool) -> str:
    """The query in FTS5's language, or nothing if it cannot match. Folded words need no escaping."""
    known = [_alternatives(term) for term in query.terms if term.weights]
    if every_term and len(known) < len(query.terms):
        return ""
    terms = known if every_term or not known else [_any_of(known)]
    return " AND ".join([*terms, *map(_quoted, query.phrases), *(_quoted([one]) for one in query.signed)])


def _alternatives(term: Term) -> str:
    others = (_quoted([word]) for word in term.whole_words)
    return _any_of([*(_quoted([prefix]) + "*" for prefix in term.prefixes), *others])


def _any_of(expressions: Iterable[str]) -> str:
    return f"({' OR '.join(expressions)})"


def _quoted(words: Sequence[str]) -> str:
    return f'"{" ".join(words)}"'
