"""`rulespal search`: the best sections of a book or of the whole library."""

import argparse
import contextlib

from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Library

_USUAL_LIMIT = 30


def register(commands: Commands) -> None:
    parser = commands.add(
        "search", translate("Search", "search a book or the library"), _search, reports=True
    )
    about_book = translate("Search", "the id of a book, or `all` for the whole library")
    parser.add_argument("book", metavar="BOOK", help=commands.text(about_book))
    about_query = translate("Search", "words in German or English; double quotes ask for an exact phrase")
    parser.add_argument("query", metavar="QUERY", nargs="+", help=commands.text(about_query))
    about_limit = translate("Search", "the most hits to print (default: {limit})").format(limit=_USUAL_LIMIT)
    parser.add_argument(
        "--limit",
        type=commands.number(1, 100_000),
        default=_USUAL_LIMIT,
        metavar="N",
        help=commands.text(about_limit),
    )


def _search(options: argparse.Namespace, console: Console) -> None:
    from rulespal_desktop.rulebook.search.index import FILE_NAME, SearchIndex

    library = Library(console.folders.books)
    if options.book == WHOLE_LIBRARY:
        path, revisions = console.folders.cache / FILE_NAME, library.revisions()
    else:
        path, revisions = None, {library.book(options.book).id: ""}
    with contextlib.closing(SearchIndex(path)) as index:
        index.sync(revisions, library.book, console.progress)
        book = None if path else options.book
        hits = index.search(" ".join(options.query), console.language, book=book, limit=options.limit)
    for hit in hits:
        record = {"book": hit.book, "section": hit.section, "snippet": hit.snippet or hit.title}
        console.report(
            {**record, "title": hit.title, "language": hit.language},
            f"{hit.book_title} › {hit.title}  ({hit.book} {hit.section})\n    {hit.snippet}",
        )
    if not hits:
        console.say(translate("Search", "Nothing found."))
