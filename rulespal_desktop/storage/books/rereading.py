"""What a book keeps when its file is read again: its title if the user chose it, and its section ids."""

import hashlib
import re
from collections import Counter

import msgspec
from msgspec.structs import replace

from rulespal_desktop.rulebook.document import Edition, Section

_WORD = re.compile(r"[^\W\d]{4,}")
# Version 1 read hidden text, mixed up columns and skipped scanned pages, so the texts never agree in full.
_SAME_WORDS = 0.85


def fingerprint(edition: Edition) -> str:
    words = [edition.title, *((section.title, section.text) for section in edition.sections)]
    return hashlib.sha256(msgspec.json.encode(words)).hexdigest()[:32]


def vocabulary(*editions: Edition, recognised: bool = True) -> set[str]:
    return {
        word
        for edition in editions
        for section in edition.sections
        if recognised or not edition.is_recognised(section)
        for word in _words(section)
    }


def likeness(old: Edition, words: set[str], typeset: set[str]) -> float:
    """0 unless `old` is another reading of the same file. `typeset` leaves out recognised text."""
    own = vocabulary(old)
    kept = len(own & words) / max(1, len(own))
    covered = len(own & typeset) / len(typeset) if typeset else 1
    return kept + covered if kept >= _SAME_WORDS - 0.25 * (not typeset) and covered >= _SAME_WORDS else 0


def succeeding(old: Edition, mark: str, new: Edition) -> Edition:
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
