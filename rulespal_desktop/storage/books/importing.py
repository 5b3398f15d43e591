"""Adds a file to the library."""

from pathlib import Path
from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.rulebook.importers.draft import Progress
from rulespal_desktop.rulebook.importers.files import read_rulebook, readable_name
from rulespal_desktop.storage.books.library import Entry, Library


class Imported(NamedTuple):
    entry: Entry
    is_new: bool
    unread_pages: tuple[int, ...]
    warning: Phrase | None


def import_file(library: Library, path: Path, progress: Progress = lambda _: None) -> Imported:
    """On a refusal the library is unchanged."""
    edition = read_rulebook(path, progress)
    progress(1)
    title = " ".join(readable_name(path.stem).replace("_", " ").split()) or "?"
    entry, is_new = library.add(edition, fallback_title=title)
    partly = translate("Import", "“{file}” was imported only in part. {gap}")
    warning = partly.format(file=readable_name(path.name), gap=edition.gap) if edition.gap else None
    return Imported(entry, is_new, edition.unread_pages, warning)
