"""`rulespal books` and `rulespal contents`: the library, and one of its books as plain text."""

import argparse

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.books.library import Library

ABOUT_BOOK = translate("Books", "the id of a book, as `rulespal books` lists it")
OUR_NOTE = translate("Books", "[our note]")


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
            {"id": entry.id, "title": title, "languages": entry.languages},
            f"{entry.id:{width}}  {', '.join(entry.languages):6}  {title}",
        )
    for problem in problems:
        console.warn(problem.phrase)


def _contents(options: argparse.Namespace, console: Console) -> None:
    edition = Library(console.folders.books).book(options.book).edition(console.language)
    ours = console.text(OUR_NOTE)
    for section in edition.sections:
        lines = [
            f"{ours} {line.text}" if line.note == "note" else "- " * (line.kind == "item") + line.text
            for line in section.lines
        ]
        console.report(
            {"id": section.id, "title": section.title, "level": section.level, "text": section.text},
            "\n".join([f"{'#' * section.level} {section.title}  ({section.id})", *lines, ""]),
        )
