"""Tells what kind of file it is, by its content before its name, and adds it to the library."""

import re
import stat
from pathlib import Path

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean, readable_text
from rulespal_desktop.rulebook.importers.draft import Draft, Progress, finish
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import RefusalError
from rulespal_desktop.rulebook.library import Entry, Library

_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
SUFFIXES = (".pdf", ".txt", *_MARKDOWN_SUFFIXES, *_HTML_SUFFIXES)

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"RIFF")
_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b")
_HTML_START = re.compile(r"(?i)\s*<(?:!doctype html|html|head|body|\?xml)")


def import_file(library: Library, path: Path, progress: Progress = lambda _: None) -> tuple[Entry, bool]:
    """Returns the book, and whether it is new. On a refusal the library is unchanged."""
    edition = read_rulebook(path, progress)
    progress(1)
    return library.add(edition, fallback_title=" ".join(clean(path.stem).replace("_", " ").split()) or "?")


def read_rulebook(path: Path, progress: Progress = lambda _: None) -> Edition:
    try:
        return finish(_draft(path, progress))
    except RefusalError as refusal:
        cause = refusal.phrase
    except FileNotFoundError:
        cause = refusals.MISSING
    except OSError as error:
        cause = refusals.UNREADABLE.format(cause=error.strerror)
    refused = translate("Import", "“{file}” was not imported: {cause}")
    raise UserError(refused.format(file=clean(path.name or str(path)), cause=cause))


def _draft(path: Path, progress: Progress) -> Draft:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise RefusalError(refusals.FOLDER)
    if status.st_size == 0:
        raise RefusalError(refusals.EMPTY)
    if status.st_size > refusals.MOST_MEGABYTES * 1_000_000:
        raise RefusalError(refusals.TOO_LARGE)
    with path.open("rb") as file:
        start = file.read(1024)
    suffix = path.suffix.lower()
    if start.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        from rulespal_desktop.rulebook.importers.pdf.document import read_pdf

        return read_pdf(path, progress)
    if start.startswith(_PICTURES):
        raise RefusalError(refusals.PICTURE)
    if start.startswith(_OFFICE):
        raise RefusalError(refusals.OFFICE)
    if suffix == ".pdf":
        raise RefusalError(refusals.DAMAGED)
    text = readable_text(path.read_bytes())
    progress(0.2)
    return _read_text(text, suffix)


def _read_text(text: str, suffix: str) -> Draft:
    from rulespal_desktop.rulebook.importers.html import read_html, read_markdown

    if suffix in _HTML_SUFFIXES or _HTML_START.match(text):
        return read_html(text)
    if suffix in _MARKDOWN_SUFFIXES or len(re.findall(r"(?m)^#{1,4} \w", text[:100_000])) >= 2:
        return read_markdown(text)
    return read_plain_text(text)
