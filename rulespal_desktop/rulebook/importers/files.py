"""Tells what kind of file it is, by its content before its name, and reads it."""

import os
import re
import stat
from pathlib import Path
from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import decode_text, explain
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean, readable_text
from rulespal_desktop.rulebook.importers.draft import Draft, Recognition, finish
from rulespal_desktop.rulebook.importers.limits import check_count, without_pictures
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import RefusalError

_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
SUFFIXES = (
    *(".pdf", ".docx", ".odt", ".txt", *_MARKDOWN_SUFFIXES, *_HTML_SUFFIXES, ".mhtml", ".mht"),
    *(".jpg", ".jpeg", ".png"),
)

_PHOTO = (b"\x89PNG", b"\xff\xd8\xff")
_PICTURE = re.compile(rb"(?s)GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:hei|avif)")
_ZIP = b"PK\x03\x04"
_OFFICE = (b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b")
_WEB_ARCHIVE = re.compile(rb"(?im)^Content-Type: multipart/related")
# Browsers note in a comment where they saved a page from.
_HTML_START = re.compile(r"(?i)\s*(?:<!--[^>]*>\s*)*<(?:!doctype html|html|head|body|meta|\?xml)")


class Rulebook(NamedTuple):
    editions: list[Edition]  # Two, for a leaflet in German and English.
    pdf: Path | bytes | None  # Its pages, if it has any.


def readable_name(name: str) -> str:
    """A file from an old archive may be named in another encoding than the system's."""
    return clean(name if name.isprintable() else decode_text(os.fsencode(name)))


def read_rulebook(
    path: Path, progress: Progress = lambda _: None, recognition: Recognition | None = None, name: str = ""
) -> Rulebook:
    """`name` stands for the file's own, which may hint at the title."""
    try:
        start = _start(path)
        if (pdf := _as_pdf(path, start)) is None:
            return Rulebook([finish(_draft(path, start, progress))], None)
        from rulespal_desktop.rulebook.importers.pdf.document import read_pdf

        drafts = read_pdf(pdf, name or path.stem, progress, recognition or Recognition())
        editions = {edition.language: edition for edition in map(finish, drafts)}
        return Rulebook(list(editions.values()), pdf)
    except RefusalError as error:
        cause = error.phrase
    except FileNotFoundError:
        cause = refusals.MISSING
    except OSError as error:
        cause = refusals.UNREADABLE.format(cause=explain(error))
    raise refusal(path, cause)


def refusal(path: Path, cause: Phrase) -> UserError:
    refused = translate("Import", "“{file}” was not imported: {cause}")
    return UserError(refused.format(file=readable_name(path.name or str(path)), cause=cause))


def _start(path: Path) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise RefusalError(refusals.FOLDER)
    if status.st_size == 0:
        raise RefusalError(refusals.EMPTY)
    if status.st_size > refusals.MOST_MEGABYTES * 1_000_000:
        raise RefusalError(refusals.TOO_LARGE)
    with path.open("rb") as file:
        return file.read(4096)


def _as_pdf(path: Path, start: bytes) -> Path | bytes | None:
    if start.startswith(_PHOTO):
        from rulespal_desktop.rulebook.importers.photos import photo_as_pdf

        return photo_as_pdf(path)
    is_pdf = start.lstrip().startswith(b"%PDF-") or (path.suffix.lower() == ".pdf" and b"%PDF-" in start)
    return path if is_pdf else None


def _draft(path: Path, start: bytes, progress: Progress) -> Draft:
    suffix = path.suffix.lower()
    if _PICTURE.match(start):
        raise RefusalError(refusals.PICTURE)
    if start.startswith(_ZIP):
        from rulespal_desktop.rulebook.importers.office import read_office

        return read_office(path)
    if start.startswith(_OFFICE):
        raise RefusalError(refusals.OFFICE)
    if suffix == ".pdf":
        raise RefusalError(refusals.DAMAGED)
    if _WEB_ARCHIVE.search(start):
        from rulespal_desktop.rulebook.importers.web_page import read_web_archive

        return read_web_archive(path.read_bytes())
    text = readable_text(without_pictures(path.read_bytes()))
    progress(0.2)
    return _read_text(text, suffix)


def _read_text(text: str, suffix: str) -> Draft:
    from rulespal_desktop.rulebook.importers.markdown import read_markdown
    from rulespal_desktop.rulebook.importers.web_page import read_html

    if suffix in _HTML_SUFFIXES or _HTML_START.match(text):
        return read_html(text)
    if suffix in _MARKDOWN_SUFFIXES or len(re.findall(r"(?m)^#{1,4} \w", text[:100_000])) >= 2:
        return read_markdown(text)
    check_count(r"\n(?!\n)|\n{20}", text, refusals.MOST_ELEMENTS, RefusalError(refusals.TOO_LONG))
    return read_plain_text(text)
