"""Picks the headings out of a PDF's lines, by its outline, its tags, and how they are set."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulespal_desktop.rulebook.importers.pdf.candidates import NUMBER, Candidate, by_type, is_larger
from rulespal_desktop.rulebook.importers.pdf.layout import Entry
from rulespal_desktop.rulebook.importers.pdf.text import Grid, Line, around
from rulespal_desktop.rulebook.outline import Heading
from rulespal_desktop.rulebook.placement import Box

_OUTLINE_RANK = -100_000
_MEANINGLESS = re.compile(
    r"(?i)(?:page|seite|slide|folie)?(?: ?number|nummer)?[ _]*\d+|.*\.(?:pdf|jpe?g|png|indd)|_.*"
)


@dataclass(frozen=True)
class Bookmark:
    """An entry of the PDF's outline."""

    title: str
    level: int
    box: Box


_Marked = Entry | Candidate | Heading


def with_headings(flow: list[Entry], outline: list[Bookmark]) -> list[Entry | Heading]:
    outline = [bookmark for bookmark in outline if not _MEANINGLESS.fullmatch(bookmark.title)]
    marked: list[_Marked] = list(by_type(flow))
    if len(outline) > 1:
        marked = _by_outline(marked, outline)
    listed = {
        part.rank: part.level for part in marked if isinstance(part, Candidate) and part.level is not None
    }
    parts: list[Entry | Heading] = []
    for part in _with_text_below(marked):
        if isinstance(part, Candidate):
            level = listed.get(part.rank) if part.level is None else part.level
            first = part.lines[0]
            box = first.page.box(around(word.on_page for line in part.lines for word in line.words))
            parts.append(Heading(part.title, part.rank if level is None else _OUTLINE_RANK + level, box=box))
        else:
            parts.append(part)
    _take_numbers([part for part in parts if isinstance(part, Heading)])
    return parts


def title_key(text: str) -> str:
    """What two spellings of one heading have in common."""
    text = text.strip()
    number = NUMBER.match(text)
    return re.sub(r"[\W_]", "", text[number.end() if number else 0 :].casefold())


def _with_text_below(parts: list[_Marked]) -> Iterator[_Marked]:
    """Large type that heads nothing, such as a slogan or the label of a picture, is no heading."""
    kept: list[_Marked] = []
    uses = Counter(part.face for part in parts if isinstance(part, Candidate) and not part.is_label)
    length, below = 0, None  # Of the text up to the next heading, and that heading's rank.
    for part in reversed(parts):
        if isinstance(part, Candidate):
            heads_others = below is not None and part.rank < below
            is_usual = uses[part.face] > 2 and (is_larger(part.lines[0]) or part.title.isupper())
            is_display = is_usual and part.lines[0].style.font != part.lines[0].page.body.font and length > 0
            has_text = length >= 12 or heads_others or is_display
            if part.level is not None or (has_text and (is_usual or not part.is_label)):
                length, below = 0, part.rank
            else:
                kept += reversed(part.lines)
                continue
        elif isinstance(part, Heading):
            length, below = 0, 0
        elif isinstance(part, Grid):
            length += sum(len(line.text) for line in part.lines)
        elif isinstance(part, Line) and (len(part.words) > 2 or part.size == part.page.body.size):
            length += len(part.text)
        kept.append(part)
    return reversed(kept)


def _by_outline(parts: list[_Marked], outline: list[Bookmark]) -> list[_Marked]:
    pages: dict[int, list[_Marked]] = {}
    number = 1
    for part in parts:
        if isinstance(part, Line | Candidate | Grid):
            number = max(number, (part if isinstance(part, Line) else part.lines[0]).page.number)
        pages.setdefault(number, []).append(part)
    # A file that was joined from single pages lists their files, whose names differ only in a number.
    stems = Counter(_stem(bookmark) for bookmark in outline)
    for bookmark in outline:
        own = pages.setdefault(bookmark.box.page, [])
        if not _mark_printed(bookmark, own) and stems[_stem(bookmark)] <= max(1, len(outline) / 2):
            _insert(bookmark, own)
    return [part for number in sorted(pages) for part in pages[number]]


def _stem(bookmark: Bookmark) -> str:
    return re.sub(r"[\W\d_]", "", bookmark.title)


def _mark_printed(bookmark: Bookmark, parts: list[_Marked]) -> bool:
    key = title_key(bookmark.title)
    for part in parts:
        if isinstance(part, Candidate) and part.level is None and title_key(part.title) == key:
            part.level = bookmark.level
            return True
    for index in range(len(parts)):
        lines: list[Line] = []
        for part in parts[index : index + 3]:
            if not isinstance(part, Line) or not key.startswith(title_key(" ".join(x.text for x in lines))):
                break
            lines.append(part)
            if title_key(" ".join(line.text for line in lines)) == key:
                parts[index : index + len(lines)] = [Candidate(lines, 0, bookmark.level)]
                return True
    return False


def _insert(bookmark: Bookmark, parts: list[_Marked]) -> None:
    start = max((i + 1 for i, part in enumerate(parts) if _is_listed(part)), default=0)
    below = (i for i in range(start, len(parts)) if _is_below(parts[i], bookmark.box.top))
    parts.insert(
        next(below, len(parts)), Heading(bookmark.title, _OUTLINE_RANK + bookmark.level, box=bookmark.box)
    )


def _is_listed(part: _Marked) -> bool:
    return isinstance(part, Heading) or (isinstance(part, Candidate) and part.level is not None)


def _is_below(part: _Marked, top: float) -> bool:
    line = part.lines[0] if isinstance(part, Candidate | Grid) else part
    return isinstance(line, Line) and line.baseline >= top * line.page.height


def _take_numbers(headings: list[Heading]) -> None:
    """ "4.2", and a bare number that counts the chapters, go before the title. "36 cards" keeps its count."""
    numbered = [(heading, match) for heading in headings if (match := NUMBER.match(heading.title))]
    chapters, expected = [], 1
    for heading, match in numbered:
        if "." in match[1]:
            chapters.append((heading, match))
        elif not match[2] and int(match[1]) == expected and heading.title[match.end()].isupper():
            chapters.append((heading, match))
            expected += 1
    for heading, match in chapters if len(chapters) > 1 else ():
        heading.title, heading.number = heading.title[match.end() :], match[1]
        heading.rank += match[1].count(".") * (heading.rank > _OUTLINE_RANK / 2)
