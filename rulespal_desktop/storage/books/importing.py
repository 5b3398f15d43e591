"""Adds a file to the library, and finishes the text recognition of a book that is there already."""

from pathlib import Path
from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.progress import Progress
from rulespal_desktop.rulebook.document import Edition, cautions
from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.draft import Recognition
from rulespal_desktop.rulebook.importers.files import read_rulebook, readable_name, refusal
from rulespal_desktop.storage.books.library import Entry, Library


class Imported(NamedTuple):
    entry: Entry
    is_new: bool
    unread_pages: tuple[int, ...]
    warning: Phrase | None
    recognised_pages: tuple[int, ...] = ()


def import_file(
    library: Library, path: Path, progress: Progress = lambda _: None, *, wait: bool = True
) -> Imported:
    """On a refusal the library is unchanged.

    Without `wait`, pages that need text recognition are left to `recognise`, and the entry is `pending`.
    """
    editions, pdf = read_rulebook(path, progress, Recognition(library.originals.folder, postponed=not wait))
    original = editions[0].original
    if original and not original.pending_pages and not any(s.text for e in editions for s in e.sections):
        library.originals.forget_recognition(original.digest)
        raise refusal(path, refusals.NO_WORDS)
    progress(1)
    title = " ".join(readable_name(path.stem).replace("_", " ").split()) or "?"
    entry, is_new = library.add(*editions, fallback_title=title, files=_files(pdf) if pdf else None)
    return _outcome(entry, is_new, editions, readable_name(path.name))


def recognise(library: Library, book_id: str, progress: Progress = lambda _: None) -> Imported:
    """Reads a pending book's pictures. If `progress` raises, the pages done so far are not read again."""
    book = library.book(book_id)
    for edition in book.editions.values():
        if edition.original and edition.original.pending_pages:
            if (path := library.original(edition)) is None:
                lost = translate("Book", "The pages of this book cannot be shown. Import its file again.")
                raise UserError(lost)
            editions, _ = read_rulebook(path, progress, Recognition(library.originals.folder), edition.title)
            library.complete(book_id, editions)
    entry = library.entry(book_id)
    return _outcome(entry, False, list(library.book(book_id).editions.values()), entry.title("en"))


def _files(pdf: Path | bytes) -> tuple[bytes, bytes]:
    from rulespal_desktop.rulebook.pages import cover_picture

    return pdf if isinstance(pdf, bytes) else pdf.read_bytes(), cover_picture(pdf)


def _outcome(entry: Entry, is_new: bool, editions: list[Edition], name: str) -> Imported:
    warning = None
    if not entry.pending and (found := cautions(editions)):
        warning = translate("Import", "“{file}” was imported. {caution}").format(file=name, caution=found)
    recognised = {page for e in editions if e.original for page in e.original.recognised_pages}
    return Imported(entry, is_new, editions[0].unread_pages, warning, tuple(sorted(recognised)))
