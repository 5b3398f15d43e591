"""Where on the original pages a search hit stands."""

from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.search.finder import Hit
from rulespal_desktop.ui.rulebook.page.cut_out import Quote, quote_of
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary
from rulespal_desktop.ui.services.rulebooks.searcher import Mark


class HitPlace(NamedTuple):
    mark: Mark
    page: int
    recognised: bool
    quote: Quote | None


def place_of(hit: Hit, rulebooks: RulebookLibrary) -> HitPlace | None:
    try:
        book = rulebooks.library.book(hit.book)
    except UserError:
        return None
    edition = book.edition(hit.language)
    if not (section := edition.section(hit.section)) or not section.page:
        return None
    marks = [Mark(hit.language, section.id, *span) for span in hit.spans_in(section.text)]
    if hit.title_spans or not marks:
        marks.insert(0, Mark(hit.language, section.id, *next(iter(hit.title_spans), (0, 0)), True))
    quote = quote_of(rulebooks, book, marks)
    recognised = edition.is_recognised(section, marks[0].start, marks[-1].end)
    return HitPlace(marks[0], quote.lines.page if quote else section.page, recognised, quote)
