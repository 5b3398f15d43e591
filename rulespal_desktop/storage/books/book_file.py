"""An imported book on disk: a line that describes it, then a line that holds its editions.

Each line is an envelope. Listing the library reads first lines only, and each book is replaced in one
step, so there is no catalogue that could disagree with the books.
"""

import io
from dataclasses import replace
from pathlib import Path

import msgspec
from msgspec import Struct

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import write_atomically
from rulespal_desktop.i18n import Language, translate
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.storage.document import MEBIBYTE, Content, DamagedError, Envelope, Format, TooNewError

SUFFIX = ".jsonl"


class DamagedBookError(UserError):
    pass


class Summary(Struct, frozen=True, omit_defaults=True):
    title: str
    fingerprint: str  # Of the text as imported: it tells the same file from a new one.
    digest: str = ""  # Of its original.
    pending: bool = False
    foreign: str = ""
    from_text: bool = False


class Header(Struct, frozen=True):
    editions: dict[Language, Summary]


HEADER = Format("rulespal-book-header", Header, 8 * 1024)
# A web page may nest its lists 60 deep, and each is three levels of JSON.
EDITIONS = Format("rulespal-book", list[Edition], 1024 * MEBIBYTE, max_depth=256)


def read_header(path: Path) -> Header:
    header = _read(HEADER, path, 0)
    if not header.editions:
        raise _damaged(path)
    return header


def read_editions(path: Path) -> dict[Language, Edition]:
    editions = _read(EDITIONS, path, 1)
    if not editions or not all(edition.sections for edition in editions):
        raise _damaged(path)
    return {edition.language: edition for edition in editions}


def write_book(path: Path, editions: list[tuple[Edition, str]]) -> None:
    """Stores editions, each with its fingerprint."""
    header = Header({edition.language: _summary(edition, mark) for edition, mark in editions})
    write_atomically(path, HEADER.encode(header) + EDITIONS.encode([edition for edition, _ in editions]))


def _summary(edition: Edition, fingerprint: str) -> Summary:
    digest, pending = (
        (edition.original.digest, edition.original.pending_pages) if edition.original else ("", ())
    )
    return Summary(edition.title, fingerprint, digest, bool(pending), edition.foreign, edition.from_text)


def _read(line_format: Format[Content], path: Path, index: int) -> Content:
    try:
        with io.FileIO(path) as file:  # Unbuffered, since a listing opens every book.
            lines = file.read(-1 if index else HEADER.max_size).split(b"\n", 2)
        if lines[0].startswith(b'{"version":1,'):  # Version 1 wrote both lines bare, without a checksum.
            bare = Envelope(format=line_format.name, version=1, content=msgspec.Raw(lines[index]))
            return replace(line_format, editable=True).unwrap(bare, path)
        return line_format.unwrap(msgspec.json.decode(lines[index], type=Envelope), path)
    except TooNewError as error:
        newer = translate("Library", "{file} was saved by a newer version of RulesPal.")
        raise UserError(newer.format(file=path.name)) from error
    except (OSError, ValueError, IndexError, RecursionError, msgspec.DecodeError, DamagedError) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> UserError:
    damaged = translate("Library", "The library’s file {file} is damaged. Import the rulebook again.")
    return DamagedBookError(damaged.format(file=path.name))
