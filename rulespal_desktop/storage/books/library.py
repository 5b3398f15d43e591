"""The bundled books, and those that the user has imported into a folder."""

import contextlib
import os
import shutil
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain, remove_partial_files, set_aside
from rulespal_desktop.i18n import LANGUAGES, Language, translate
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.document import Book, Edition
from rulespal_desktop.rulebook.guide import GUIDE, GUIDE_ASIDE, bundled_name
from rulespal_desktop.rulebook.outline import slug, unused_name
from rulespal_desktop.storage.books import book_file, rereading
from rulespal_desktop.storage.books.bundled import BundledBooks
from rulespal_desktop.storage.books.originals import Originals

TITLE_LENGTH = 120
WHOLE_LIBRARY = "all"  # In the place of a book's id.
_BOOKS_KEPT_OPEN = 8
_LOCK_FILE = ".lock"
# Windows keeps these names for devices.
_RESERVED_IDS = frozenset(
    {WHOLE_LIBRARY, "con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
)


class Entry(Struct, frozen=True):
    """What is known of a book without opening it."""

    id: str
    titles: dict[Language, str]
    imported: bool
    revision: str  # Changes whenever the book does.
    digest: str = ""  # Of its original, if it has one.
    pending: bool = False  # Some pages wait for text recognition.
    foreign: str = ""  # Its real language, if that is not ours.

    @property
    def written_in(self) -> tuple[str, ...]:
        """The languages to tell the user of. `languages` are the keys of the editions."""
        return (self.foreign,) if self.foreign else self.languages

    @property
    def is_guide(self) -> bool:
        return not self.imported and bundled_name(self.id) == GUIDE

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(sorted(self.titles))

    def title(self, language: Language) -> str:
        return self.titles.get(language) or next(iter(self.titles.values()))


class Library:
    """Reads nothing until asked, and may be used from several threads and processes."""

    def __init__(self, folder: Path, bundled: Path | None = None) -> None:
        self.folder = folder
        self._bundled = BundledBooks(bundled or resource_path("rulebooks"))
        self.originals = Originals(folder / "originals")
        self._load = lru_cache(_BOOKS_KEPT_OPEN)(self._read_book)

    @property
    def guide_id(self) -> str:
        return GUIDE_ASIDE if os.path.isfile(self._path(GUIDE)) else GUIDE  # noqa: PTH113 (it never raises)

    def bundled_entries(self) -> list[Entry]:
        """The games' rulebooks, then the guide."""
        return list(map(self._bundled_entry, self._bundled.folders()))

    def survey(self) -> tuple[list[Entry], list[UserError]]:
        """The bundled books and then the imported ones by title; and why any other file cannot be read."""
        imported, problems = [], []
        for path in self._files():
            try:
                imported.append(self._imported_entry(path))
            except UserError as error:
                problems.append(error)
        imported.sort(key=lambda entry: (entry.title("en").casefold(), entry.id))
        return self.bundled_entries() + imported, problems

    def entries(self) -> list[Entry]:
        return self.survey()[0]

    def revisions(self) -> dict[str, str]:
        return {entry.id: entry.revision for entry in self.entries()}

    def entry(self, book_id: str) -> Entry:
        if book_id and all(char.isalnum() or char == "-" for char in book_id):
            with contextlib.suppress(OSError):
                if self._path(book_id).is_file():
                    return self._imported_entry(self._path(book_id))
                if folder := self._bundled.find(book_id):
                    return self._bundled_entry(folder)
        raise UserError(translate("Library", "The library has no book “{book}”.").format(book=book_id))

    def book(self, book_id: str) -> Book:
        entry = self.entry(book_id)
        return self._load(entry.id, entry.imported, entry.revision)

    def original(self, edition: Edition) -> Path | None:
        """The PDF with its pages."""
        return self.originals.pdf(edition.original.digest) if edition.original else None

    def cover(self, entry: Entry) -> Path | None:
        return self.originals.cover(entry.digest)

    def add(
        self, *editions: Edition, fallback_title: str = "", files: tuple[bytes, bytes] | None = None
    ) -> tuple[Entry, bool]:
        """Returns the book that holds these editions of one file, and whether it is new.

        `files` are the PDF and its cover. A book that lacks them, or is damaged, is made whole.
        """
        digest = editions[0].original.digest if editions[0].original else ""
        title = (editions[0].title or fallback_title)[:TITLE_LENGTH]
        with self._changing():
            if files:
                self.originals.keep(digest, *files)
            if path := rereading.same_book(self._files(), editions, slug(title) or "book"):
                try:
                    self._reread(path, editions)
                    return self._imported_entry(path), False
                except book_file.DamagedBookError:
                    set_aside(path)
            is_new = path is None
            taken = {
                *_RESERVED_IDS,
                *(p.stem for p in self._files()),
                *(e.id for e in self.bundled_entries()),
            }
            path = path or self._path(unused_name(slug(title) or "book", taken))
            titled = [replace(edition, title=edition.title[:TITLE_LENGTH] or title) for edition in editions]
            book_file.write_book(path, list(zip(titled, map(rereading.fingerprint, editions), strict=True)))
            self._forget_recognition(editions[0])
            return self._imported_entry(path), is_new

    def complete(self, book_id: str, editions: list[Edition]) -> None:
        """Puts the recognised text in the place of what was pending."""
        with self._changing():
            self._require_imported(book_id)
            self._reread(self._path(book_id), editions)

    def rename(self, book_id: str, title: str) -> Entry:
        """The id stays, and with it the bookmarks and the conversation."""
        title = " ".join(title.split())
        if not 0 < len(title) <= TITLE_LENGTH:
            rule = translate("Library", "A title needs between 1 and {most} characters.")
            raise UserError(rule.format(most=TITLE_LENGTH))
        with self._changing():
            editions = [
                (replace(edition, title=title, renamed=True), mark) for edition, mark in self._stored(book_id)
            ]
            book_file.write_book(self._path(book_id), editions)
        return self.entry(book_id)

    def remove(self, book_id: str) -> None:
        with self._changing():
            self._require_imported(book_id)
            digests = self._digests([self._path(book_id)])
            self._path(book_id).unlink()
            for digest in digests:
                self.originals.release(digest, self._digests(self._files()))

    def pair(self, book_id: str, other_id: str) -> Entry:
        """Makes `other_id` the second edition of `book_id`."""
        with self._changing():
            editions = self._stored(book_id) + self._stored(other_id)
            if not len(editions) == len({edition.language for edition, _ in editions}) == 2:
                raise UserError(translate("Library", "Only two books in different languages can be paired."))
            book_file.write_book(self._path(book_id), editions)
            self._path(other_id).unlink()
        return self.entry(book_id)

    def unpair(self, book_id: str) -> tuple[Entry, Entry]:
        with self._changing():
            first, *others = self._stored(book_id)
            if not others:
                raise UserError(translate("Library", "This book has only one edition."))
            other_id = unused_name(f"{book_id}-{others[0][0].language}", {p.stem for p in self._files()})
            book_file.write_book(self._path(other_id), others)
            book_file.write_book(self._path(book_id), [first])
        return self.entry(book_id), self.entry(other_id)

    def set_language(self, book_id: str, language: Language) -> Entry:
        """Corrects the detected language of a book with one edition."""
        with self._changing():
            (edition, mark), *others = self._stored(book_id)
            if others:
                raise UserError(translate("Library", "This book has two editions already."))
            book_file.write_book(
                self._path(book_id), [(replace(edition, language=language, foreign=""), mark)]
            )
        return self.entry(book_id)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """One change at a time: two imports must not both find the same id free."""
        from filelock import FileLock

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / _LOCK_FILE):
                remove_partial_files(self.folder)  # What a killed import left.
                yield
        except OSError as error:
            failure = translate("Library", "The library in {folder} could not be changed: {cause}.")
            raise UserError(failure.format(folder=str(self.folder), cause=explain(error))) from error

    def _reread(self, path: Path, editions: Sequence[Edition]) -> None:
        stored = self._stored(path.stem)
        if (renewed := rereading.renewed(stored, editions, TITLE_LENGTH)) != stored:
            if not any(edition.original for edition, _ in stored):
                # It was only recognised by its words, and so may have been an earlier printing.
                shutil.copyfile(path, path.with_name(f"{path.name}.before-pages"))
            book_file.write_book(path, renewed)
        self._forget_recognition(editions[0])

    def _forget_recognition(self, edition: Edition) -> None:
        if edition.original and not edition.original.pending_pages:
            self.originals.forget_recognition(edition.original.digest)

    def _digests(self, paths: list[Path]) -> set[str]:
        digests = set()
        for path in paths:
            with contextlib.suppress(UserError):
                digests |= {summary.digest for summary in book_file.read_header(path).editions.values()}
        return digests

    def _files(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{book_file.SUFFIX}"), key=str)

    def _path(self, book_id: str) -> Path:
        return self.folder / f"{book_id}{book_file.SUFFIX}"

    def _require_imported(self, book_id: str) -> None:
        if not self.entry(book_id).imported:
            raise UserError(translate("Library", "The books that come with RulesPal cannot be changed."))

    def _stored(self, book_id: str) -> list[tuple[Edition, str]]:
        self._require_imported(book_id)
        path = self._path(book_id)
        summaries = book_file.read_header(path).editions.values()
        editions = book_file.read_editions(path).values()
        return [(edition, summary.fingerprint) for edition, summary in zip(editions, summaries, strict=False)]

    def _bundled_entry(self, folder: Path) -> Entry:
        title = self._bundled.title(folder)
        titles = {language: title.to(language) for language in LANGUAGES}
        book_id = self.guide_id if folder.name == GUIDE else folder.name
        return Entry(book_id, titles, False, " ".join(map(_revision, sorted(folder.iterdir()))))

    def _imported_entry(self, path: Path) -> Entry:
        summaries = book_file.read_header(path).editions
        titles, found = {key: summary.title for key, summary in summaries.items()}, list(summaries.values())
        digest = next((summary.digest for summary in found if summary.digest), "")
        foreign = found[0].foreign if len(found) == 1 else ""
        return Entry(path.stem, titles, True, _revision(path), digest, any(s.pending for s in found), foreign)

    def _read_book(self, book_id: str, imported: bool, _revision: str) -> Book:
        if imported:
            return Book(book_id, book_file.read_editions(self._path(book_id)), imported=True)
        return self._bundled.read_book(book_id)


def _revision(path: Path) -> str:
    status = path.stat()
    return f"{status.st_ino:x}-{status.st_mtime_ns:x}-{status.st_size:x}"
