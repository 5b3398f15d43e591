"""`rulespal books` and `rulespal contents`: the library, and one of its books as plain text."""

import argparse
from collections.abc import Iterator

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.rulebook.document import Block, Edition, Listing, Note, Section
from rulespal_desktop.storage.books.library import Library

ABOUT_BOOK = translate("Books", "the id of a book, as `rulespal books` lists it")
OUR_NOTE = translate("Books", "[our note]")
_LABELS = {
    "note": OUR_NOTE,
    "important": translate("Books", "[important]"),
    "tip": translate("Books", "[tip]"),
    "example": translate("Books", "[example]"),
}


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
        where = section.id
        if section.page:
            where += f", {console.text(place(section.page, edition.is_recognised(section)))}"
        heading = f"{'#' * section.level} {section.heading}  ({where})"
        console.report(
            record | ({"number": section.number} if section.number else {}) | page_keys(edition, section),
            "\n".join([heading, *_lines(section.blocks, console), ""]),
        )


def page_keys(
    edition: Edition, section: Section, start: int | None = None, end: int | None = None
) -> dict[str, object]:
    """What a JSON record says of a section or a stretch of its text, if the book has pages."""
    page = section.page if start is None else section.page_at(start)
    return {"page": page, "recognised": edition.is_recognised(section, start or 0, end)} if page else {}


def place(page: int, recognised: bool) -> Phrase:
    if recognised:
        return translate("Books", "page {page}, recognised text").format(page=page)
    return translate("Books", "page {page}").format(page=page)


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
