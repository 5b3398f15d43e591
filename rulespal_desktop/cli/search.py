"""`rulespal search`: the best sections of a book or of the whole library."""

import argparse
import contextlib
from typing import TYPE_CHECKING

from rulespal_desktop.cli.books import PagePlace
from rulespal_desktop.cli.console import Commands, Console
from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Library

if TYPE_CHECKING:
    from rulespal_desktop.rulebook.search.finder import Hit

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
    paged = {book_id for book_id in {hit.book for hit in hits} if library.entry(book_id).digest}
    for hit in hits:
        record = {"book": hit.book, "section": hit.section, "snippet": hit.snippet or hit.title}
        place = _place(library.book(hit.book).edition(hit.language), hit) if hit.book in paged else None
        where = f"{hit.book} {hit.section}" + (f", {console.text(place.phrase)}" if place else "")
        console.report(
            {**record, "title": hit.title, "language": hit.language, **(place._asdict() if place else {})},
            f"{hit.book_title} › {hit.title}  ({where})\n    {hit.snippet}",
        )
    if not hits:
        console.say(translate("Search", "Nothing found."))


def _place(edition: Edition, hit: "Hit") -> PagePlace | None:
    """Of the first word that was found, or else of the heading."""
    if not (section := edition.section(hit.section)) or not section.page:
        return None
    spans = hit.spans_in(section.text)
    start, found = (spans[0][0], section.page_at(spans[0][0])) if spans else (0, None)
    return PagePlace(found or section.page, edition.is_recognised(section, start, start + len(hit.snippet)))
