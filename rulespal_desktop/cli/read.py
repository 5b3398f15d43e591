"""`rulespal read` and `rulespal import`."""

import argparse
from pathlib import Path

from rulespal_desktop.cli.books import ABOUT_BOOK
from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.cli.play import open_app
from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.services.launch import RuleLink


def register(commands: Commands) -> None:
    parser = commands.add("read", translate("Read", "open the reader"), _read)
    parser.add_argument("book", metavar="BOOK", help=commands.text(ABOUT_BOOK))
    about_section = translate("Read", "the id of a section, as `rulespal contents` lists it")
    parser.add_argument("--section", metavar="ID", help=commands.text(about_section))

    parser = commands.add("import", translate("Read", "add rulebooks to the library"), _import, reports=True)
    about_file = translate(
        "Read", "a PDF, a photo of a page, or a Word, OpenDocument, HTML, Markdown or text file"
    )
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help=commands.text(about_file))


def _read(options: argparse.Namespace, console: Console) -> int:
    book = Library(console.folders.books).book(options.book)
    if options.section and not book.counterpart(options.section, console.language):
        missing = translate("Read", "The book “{book}” has no section “{section}”.")
        raise UserError(missing.format(book=book.id, section=options.section))
    return open_app(options, console, link=RuleLink(book.id, options.section))


def _import(options: argparse.Namespace, console: Console) -> int:
    """One bad file does not keep the others out."""
    from rulespal_desktop.storage.books.importing import import_file

    library, status = Library(console.folders.books), 0
    for path in options.files:
        try:
            with console.progress_bar() as progress:
                entry, is_new, unread_pages, warning, recognised_pages = import_file(library, path, progress)
        except UserError as refusal:
            console.warn(refusal.phrase)
            status = 1
            continue
        title = entry.title(console.language)
        added = translate("Read", "Added “{title}” ({languages}) as {book}.")
        known = translate("Read", "“{title}” ({languages}) is in the library already, as {book}.")
        record = {"id": entry.id, "title": title, "languages": entry.written_in}
        console.report(
            {**record, "new": is_new, "unread_pages": unread_pages, "recognised_pages": recognised_pages},
            (added if is_new else known).format(title=title, languages=entry.written_in, book=entry.id),
        )
        if warning:
            console.warn(warning)
    return status
