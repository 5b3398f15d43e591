"""Parts a leaflet that gives the same rules in several languages."""

from collections import Counter

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.rulebook.importers.languages import language_of
from rulespal_desktop.rulebook.importers.pdf.layout import Entry
from rulespal_desktop.rulebook.importers.pdf.text import Line

OTHER = "other"
_SMALLEST_SHARE = 0.3  # Of the longest language. Less is a quotation or an imprint, not an edition.
_STRETCH = 400  # Characters.


def by_language(flow: list[Entry]) -> dict[str, list[Entry]]:
    """Under "de", "en" and OTHER; or all under one key, if the book is in one language."""
    stretches = _stretches(flow)
    found = [language_of(_text(stretch)) for stretch in stretches]
    found = [code if code in (None, *LANGUAGES) else OTHER for code in found]
    lengths: Counter[str | None] = Counter()
    for stretch, code in zip(stretches, found, strict=True):
        lengths[code] += len(_text(stretch)) * bool(code)
    longest = max((lengths[code] for code in LANGUAGES), default=0)
    present = {code for code, length in lengths.items() if length > _SMALLEST_SHARE * longest}
    if len(present) < 2 or longest < max(lengths.values()) / 30:
        return {"": flow}
    known = [(index, code) for index, code in enumerate(found) if code and code in present]
    parts: dict[str, list[Entry]] = {}
    for index, stretch in enumerate(stretches):
        # A stretch too short to tell goes with its neighbours on the page, a heading with what follows.
        _, code = min(
            known, key=lambda k: (_page(stretches[k[0]]) != _page(stretch), abs(k[0] - index - 0.4))
        )
        parts.setdefault(code, []).extend(stretch)
    return parts


def _stretches(flow: list[Entry]) -> list[list[Entry]]:
    """Cuts where the language may change: at a page or column, before larger type, and between blocks."""
    stretches: list[list[Entry]] = [[]]
    last, length = None, 0
    for entry in flow:
        if isinstance(entry, Line):
            if last and entry.column != last.column:
                moved = entry.page is not last.page or entry.baseline < last.baseline
                if moved or entry.size > 1.1 * last.size or length > _STRETCH:
                    stretches.append([])
                    length = 0
            last, length = entry, length + len(entry.text)
        stretches[-1].append(entry)
    return stretches


def _text(stretch: list[Entry]) -> str:
    return " ".join(entry.text for entry in stretch if isinstance(entry, Line))


def _page(stretch: list[Entry]) -> int:
    return next((entry.page.number for entry in stretch if isinstance(entry, Line)), 0)
