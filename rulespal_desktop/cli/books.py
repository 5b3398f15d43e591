"""`rulespal books` and `rulespal contents`: the library, and one of its books as plain text."""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.rulebook.document import Block, Listing, Note, Section
from rulespal_desktop.storage.books.library import Library

ABOUT_BOOK = translate("Books", "the id of a book, as `rulespal books` lists it")
OUR_NOTE = translate("Books", "[our note]")
_LABELS = {
    "note": OUR_NOTE,
    "important": translate("Books", "[important]"),
    "tip": translate("Books", "[tip]"),
    "example": translate("Books", "[example]"),
}


class PagePlace(NamedTuple):
    """What a record says of text from a PDF. The fields are its JSON keys."""

    page: int
    recognised: bool

    @property
    def phrase(self) -> Phrase:
        if self.recognised:
            return translate("Books", "page {page}, recognised text").format(page=self.page)
        return translate("Books", "page {page}").format(page=self.page)


def register(commands: Commands) -> None:
    commands.add("books", translate("Books", "list the library"), _books, reports=True)
    parser = commands.add("contents", translate("Books", "print a whole book"), _contents, reports=True)
    parser.add_argument("book", metavar="BOOK", help=commands.text(ABOUT_BOOK))


def _books(options: argparse.Namespace, console: Console) -> None:
    entries, problems = Library(console.folders.books).survey()
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        title = entry.title(console.language)
        console.report(
            {"id": entry.id, "title": title, "languages": entry.written_in},
            f"{entry.id:{width}}  {', '.join(entry.written_in):6}  {title}",
        )
    for problem in problems:
        console.warn(problem.phrase)


def _contents(options: argparse.Namespace, console: Console) -> None:
    edition = Library(console.folders.books).book(options.book).edition(console.language)
    for section in edition.sections:
        record = {"id": section.id, "title": section.title, "level": section.level, "text": section.text}
        place = PagePlace(section.page, edition.is_recognised(section)) if section.page else None
        where = section.id + (f", {console.text(place.phrase)}" if place else "")
        heading = f"{'#' * section.level} {section.heading}  ({where})"
        console.report(
            record
            | ({"number": section.number} if section.number else {})
            | (place._asdict() if place else {}),
            "\n".join([heading, *_lines(section.blocks, console), ""]),
        )


def _lines(blocks: tuple[Block, ...], console: Console) -> Iterator[str]:
    for block in blocks:
        match block:
            case Listing(items, first):
                for index, item in enumerate(items):
                    marker = "- " if first is None else f"{first + index}. "
                    for number, line in enumerate(_lines(item, console)):
                        yield (" " * len(marker) if number else marker) + line
            case Note(kind, inner):
                label = f"{console.text(_LABELS[kind])} " if kind in _LABELS else ""
                yield from (label + line for line in _lines(inner, console))
            case _:
                yield from (line.text for line in Section("", "", 1, (block,)).lines)
