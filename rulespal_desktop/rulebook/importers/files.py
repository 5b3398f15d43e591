"""Tells what kind of file it is, by its content before its name, and reads it."""

import os
import re
import stat
from pathlib import Path

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import decode_text, explain
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean, readable_text
from rulespal_desktop.rulebook.importers.draft import Draft, Progress, finish
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import RefusalError

_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
SUFFIXES = (".pdf", ".txt", *_MARKDOWN_SUFFIXES, *_HTML_SUFFIXES, ".mhtml", ".mht")

_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:hei|avif)")
_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b")
_WEB_ARCHIVE = re.compile(rb"(?im)^Content-Type: multipart/related")
# Browsers note in a comment where they saved a page from.
_HTML_START = re.compile(r"(?i)\s*(?:<!--[^>]*>\s*)*<(?:!doctype html|html|head|body|meta|\?xml)")


def readable_name(name: str) -> str:
    """A file from an old archive may be named in another encoding than the system's."""
    return clean(name if name.isprintable() else decode_text(os.fsencode(name)))


def read_rulebook(path: Path, progress: Progress = lambda _: None) -> Edition:
    try:
        return finish(_draft(path, progress))
    except RefusalError as refusal:
        cause = refusal.phrase
    except FileNotFoundError:
        cause = refusals.MISSING
    except OSError as error:
        cause = refusals.UNREADABLE.format(cause=explain(error))
    refused = translate("Import", "“{file}” was not imported: {cause}")
    raise UserError(refused.format(file=readable_name(path.name or str(path)), cause=cause))


def _draft(path: Path, progress: Progress) -> Draft:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise RefusalError(refusals.FOLDER)
    if status.st_size == 0:
        raise RefusalError(refusals.EMPTY)
    if status.st_size > refusals.MOST_MEGABYTES * 1_000_000:
        raise RefusalError(refusals.TOO_LARGE)
    with path.open("rb") as file:
        start = file.read(4096)
    suffix = path.suffix.lower()
    if start.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        from rulespal_desktop.rulebook.importers.pdf.document import read_pdf

        return read_pdf(path, progress)
    if _PICTURE.match(start):
        raise RefusalError(refusals.PICTURE)
    if start.startswith(_OFFICE):
        raise RefusalError(refusals.OFFICE)
    if suffix == ".pdf":
        raise RefusalError(refusals.DAMAGED)
    if _WEB_ARCHIVE.search(start):
        from rulespal_desktop.rulebook.importers.web_page import read_web_archive

        return read_web_archive(path.read_bytes())
    text = readable_text(path.read_bytes())
    progress(0.2)
    return _read_text(text, suffix)


def _read_text(text: str, suffix: str) -> Draft:
    from rulespal_desktop.rulebook.importers.markdown import read_markdown
    from rulespal_desktop.rulebook.importers.web_page import read_html

    if suffix in _HTML_SUFFIXES or _HTML_START.match(text):
        return read_html(text)
    if suffix in _MARKDOWN_SUFFIXES or len(re.findall(r"(?m)^#{1,4} \w", text[:100_000])) >= 2:
        return read_markdown(text)
    return read_plain_text(text)
