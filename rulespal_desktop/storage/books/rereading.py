"""Importing a file again: which book came from it, and what that book keeps of its own."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.document import Edition, Section
from rulespal_desktop.storage.books import book_file

Stored = list[tuple[Edition, str]]  # Each edition with its fingerprint.

_WORD = re.compile(r"[^\W\d]{4,}")
# Version 1 read hidden text, mixed up columns and skipped scanned pages, so the texts never agree in full.
_SAME_WORDS = 0.85
_SAME_RECOGNISED_WORDS = 0.6


def fingerprint(edition: Edition) -> str:
    words = [edition.title, *((section.title, section.text) for section in edition.sections)]
    return hashlib.sha256(msgspec.json.encode(words)).hexdigest()[:32]


def same_book(paths: list[Path], editions: Sequence[Edition], book_id: str) -> Path | None:
    """By the file's digest or its text; and a book that is past reading, by the id that it would get."""
    digest = editions[0].original.digest if editions[0].original else ""
    marks = {fingerprint(edition) for edition in editions if any(s.text for s in edition.sections)}
    best, found = 0.0, None
    for path in paths:
        try:
            summaries = book_file.read_header(path).editions.values()
            if any(s.digest == digest if digest and s.digest else s.fingerprint in marks for s in summaries):
                return path
            if path.stem == book_id or (digest and not all(s.digest or s.from_text for s in summaries)):
                stored = book_file.read_editions(path).values()
                if digest and (likeness := max(_likeness(old, editions) for old in stored)) > best:
                    best, found = likeness, path
        except UserError as error:
            if path.stem == book_id and isinstance(error, book_file.DamagedBookError):
                found = found or path
    return found


def renewed(stored: Stored, editions: Sequence[Edition], title_length: int) -> Stored:
    """Replaces the edition that lacks its pages or its recognition. One that is paired with it stays."""
    if not (original := editions[0].original):
        return stored
    own = [pair for pair in stored if pair[0].original and pair[0].original.digest == original.digest]
    if own and not any(edition.original and edition.original.pending_pages for edition, _ in own):
        return stored
    old, mark = max(own or stored, key=lambda pair: _likeness(pair[0], editions))
    kept = [pair for pair in stored if pair[0] is not old and pair not in own]
    if kept:
        new = next((edition for edition in editions if edition.language == old.language), editions[0])
        editions = [replace(new, language=old.language)]
    heirs = [(_succeeding(old, mark, new), fingerprint(new)) for new in editions]
    return [*((replace(heir, title=heir.title[:title_length]), mark) for heir, mark in heirs), *kept]


def _likeness(old: Edition, editions: Sequence[Edition]) -> float:
    """0 unless `old` is what version 1 may have read from the same PDF."""
    if old.original or old.from_text:
        return 0
    sections = [(edition, section) for edition in editions for section in edition.sections]
    words = {word for _, section in sections for word in _words(section)}
    typeset = {word for e, section in sections if not e.is_recognised(section) for word in _words(section)}
    own = {word for section in old.sections for word in _words(section)}
    kept = len(own & words) / max(1, len(own))
    covered = len(own & typeset) / len(typeset) if typeset else 1
    is_leaflet = any(edition.original and edition.original.foreign_pages for edition in editions)
    enough = 0.05 if is_leaflet else _SAME_WORDS if typeset else _SAME_RECOGNISED_WORDS
    return kept + covered if kept >= enough and covered >= _SAME_WORDS else 0


def _succeeding(old: Edition, mark: str, new: Edition) -> Edition:
    """`mark` is the fingerprint with which `old` was stored. Version 1 shows a renaming only by that."""
    renamed = old.renamed or (not old.original and fingerprint(old) != mark)
    holders: dict[str, list[int]] = {}
    for index, section in enumerate(new.sections):
        for word in _words(section):
            holders.setdefault(word, []).append(index)
    heirs = {}
    for section in old.sections:
        votes: Counter[int] = Counter()
        for word in _words(section):
            if len(found := holders.get(word, ())) < 50:
                votes.update(dict.fromkeys(found, 1000 // max(1, len(found))))
        heirs[section.id] = new.sections[max(votes, key=votes.__getitem__, default=0)].id
    former = heirs | {key: heirs[later] for key, later in old.former_ids.items() if later in heirs}
    return replace(
        new,
        title=old.title if renamed or not new.title else new.title,
        renamed=renamed,
        former_ids={key: heir for key, heir in former.items() if not new.section(key)},
    )


def _words(section: Section) -> set[str]:
    return set(_WORD.findall(f"{section.title} {section.text}".lower()))
