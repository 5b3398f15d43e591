"""An imported book on disk: a line of JSON that describes it, then a line that holds its editions.

Listing the library reads first lines only, and each book is replaced in one step, so there is no
catalogue that could disagree with the books.
"""

from pathlib import Path

import msgspec
from msgspec import Struct

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import write_atomically
from rulespal_desktop.i18n import Language, translate
from rulespal_desktop.rulebook.document import Edition

SUFFIX = ".jsonl"
VERSION = 1


class Summary(Struct, frozen=True):
    title: str
    fingerprint: str  # Of the text as imported: it tells the same file from a new one.


class Header(Struct, frozen=True):
    version: int
    editions: dict[Language, Summary] = {}


class _Versioned(Struct):
    version: int


def read_header(path: Path) -> Header:
    try:
        with path.open("rb") as file:
            line = file.readline()
        if msgspec.json.decode(line, type=_Versioned).version > VERSION:
            newer = translate("Library", "{file} was saved by a newer version of RulesPal.")
            raise UserError(newer.format(file=path.name))
        header = msgspec.json.decode(line, type=Header)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise _damaged(path) from error
    if not header.editions:
        raise _damaged(path)
    return header


def read_editions(path: Path) -> dict[Language, Edition]:
    try:
        editions = msgspec.json.decode(path.read_bytes().partition(b"\n")[2], type=list[Edition])
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise _damaged(path) from error
    if not editions or not all(edition.sections for edition in editions):
        raise _damaged(path)
    return {edition.language: edition for edition in editions}


def write_book(path: Path, editions: list[tuple[Edition, str]]) -> None:
    """Stores editions, each with its fingerprint."""
    header = Header(VERSION, {edition.language: Summary(edition.title, mark) for edition, mark in editions})
    content = msgspec.json.Encoder().encode_lines([header, [edition for edition, _ in editions]])
    write_atomically(path, content)


def _damaged(path: Path) -> UserError:
    damaged = translate("Library", "The library’s file {file} is damaged. Import the rulebook again.")
    return UserError(damaged.format(file=path.name))
