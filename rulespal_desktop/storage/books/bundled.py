"""The books that come with RulesPal: a folder each, with a book.toml and a Markdown file a language."""

import tomllib
from pathlib import Path

import msgspec

from rulespal_desktop.i18n import LANGUAGES, Localized
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.guide import GUIDE, bundled_name

_MANIFEST = "book.toml"


class _Manifest(msgspec.Struct, frozen=True):
    title: Localized
    credits: Localized | None = None
    spoilers: dict[str, str] = {}


class BundledBooks:
    def __init__(self, root: Path) -> None:
        self._root = root

    def folders(self) -> list[Path]:
        """The games' rulebooks, then the guide."""
        found = (path.parent for path in self._root.glob(f"*/{_MANIFEST}"))
        return sorted(found, key=lambda folder: (folder.name == GUIDE, folder.name))

    def find(self, book_id: str) -> Path | None:
        folder = self._root / bundled_name(book_id)
        return folder if (folder / _MANIFEST).is_file() else None

    def title(self, folder: Path) -> Localized:
        return _manifest(folder).title

    def read_book(self, book_id: str) -> Book:
        from rulespal_desktop.rulebook.markdown import parse_markdown  # Listing the library needs no parser.

        folder = self._root / bundled_name(book_id)
        manifest = _manifest(folder)
        editions = {
            language: parse_markdown((folder / f"{language}.md").read_text("utf-8"), language)
            for language in LANGUAGES
        }
        return Book(book_id, editions, credits=manifest.credits, spoilers=manifest.spoilers)


def _manifest(folder: Path) -> _Manifest:
    return msgspec.convert(tomllib.loads((folder / _MANIFEST).read_text("utf-8")), _Manifest)
