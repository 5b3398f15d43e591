"""Picks the headings out of a PDF's lines: by its outline if it has one, or else by their type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from rulespal_desktop.rulebook.importers.pdf.fragments import Run, Style
from rulespal_desktop.rulebook.importers.pdf.layout import Line
from rulespal_desktop.rulebook.importers.prose import MARKER, ends_sentence
from rulespal_desktop.rulebook.outline import Heading

_LARGER = 1.12
_LONGEST = 120
_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.?\s+(?=[^\W\d])")
_MEANINGLESS = re.compile(r"(?i)(?:page|seite|slide|folie)?[ _]*\d+|.*\.(?:pdf|jpe?g|png|indd)")


@dataclass(frozen=True)
class Bookmark:
    """An entry of the PDF's outline."""

    title: str
    level: int
    page: int
    top: float | None


def with_headings(lines: list[Line], outline: list[Bookmark], body: Style) -> list[Line | Heading]:
    outline = [bookmark for bookmark in outline if not _MEANINGLESS.fullmatch(bookmark.title)]
    by_type = list(_by_type(lines, body))
    if len(outline) < 2:
        return by_type
    parts = list(_by_outline(lines, outline))
    title = by_type[0]
    if isinstance(title, Heading) and isinstance(parts[0], Line):
        # An outline rarely lists the title.
        count = _spelled_by(title.title, list(takewhile(_is_line, parts[:4])))
        if count and all(title.rank < part.rank for part in by_type[1:] if isinstance(part, Heading)):
            return [Heading(title.title, -1), *parts[count:]]
    return parts


def _is_line(part: Line | Heading) -> bool:
    return isinstance(part, Line)


def _by_outline(lines: list[Line], outline: list[Bookmark]) -> Iterator[Line | Heading]:
    pages: dict[int, list[Line | Heading]] = {}
    for line in lines:
        pages.setdefault(line.page, []).append(line)
    for bookmark in outline:
        parts = pages.setdefault(bookmark.page, [])
        heading = _heading(bookmark.title, bookmark.level)
        matches = [(i, n) for i in range(len(parts)) if (n := _spelled_by(bookmark.title, parts[i : i + 3]))]
        if matches:
            index, count = max(matches, key=lambda match: _size(parts[match[0]]))
            printed = parts[index]
            if isinstance(printed, Line) and (number := _NUMBER.match(printed.text)):
                heading.number = number[1]
            parts[index : index + count] = [heading]
        else:
            start = max((i + 1 for i, part in enumerate(parts) if isinstance(part, Heading)), default=0)
            below = (i for i in range(start, len(parts)) if _is_below(parts[i], bookmark.top))
            parts.insert(next(below, len(parts)), heading)
    for page in sorted(pages):
        yield from pages[page]


def _size(part: Line | Heading) -> float:
    return part.cells[0].size if isinstance(part, Line) else 0


def _is_below(part: Line | Heading, top: float | None) -> bool:
    return top is None or (isinstance(part, Line) and part.baseline <= top + 1)


def _spelled_by(title: str, parts: list[Line | Heading]) -> int:
    """How many of the first lines it takes to spell the title; 0 if they do not."""
    wanted, text = title_key(title), ""
    for count, part in enumerate(parts, start=1):
        if not isinstance(part, Line):
            break
        text += " " + part.text
        if title_key(text) == wanted:
            return count
        if not wanted.startswith(title_key(text)):
            break
    return 0


def title_key(text: str) -> str:
    """What two spellings of one heading have in common."""
    text = text.strip()
    number = _NUMBER.match(text)
    return re.sub(r"\W", "", text[number.end() if number else 0 :].casefold())


def _by_type(lines: list[Line], body: Style) -> Iterator[Line | Heading]:
    index = 0
    while index < len(lines):
        group, style, rest = _heading_lines(lines, index, body)
        title = ""
        for text in group:
            title = title[:-1] + text if title.endswith("-") and text[0].islower() else f"{title} {text}"
        title = title.strip()
        is_sentence = title.endswith((".", ",")) and len(title.split()) > 4
        if not group or len(title) > _LONGEST or is_sentence or sum(map(str.isalpha, title)) < 2:
            yield from lines[index : index + max(1, len(group))]
        else:
            # Larger type ranks higher, then bold type, then capitals.
            yield _heading(title, -round(style.size * 100) - 20 * style.bold - 10 * title.isupper())
            if rest:
                line = lines[index + len(group) - 1]
                cell = replace(line.cells[0], right=line.cells[-1].right, runs=rest, size=rest[0].style.size)
                yield replace(line, cells=[cell])
        index += max(1, len(group))


def _heading_lines(lines: list[Line], index: int, body: Style) -> tuple[list[str], Style, list[Run]]:
    """The lines of a heading that starts here, its style, and any text that follows on its last line."""
    first = lines[index]
    style = first.runs[0].style
    if style.size < _LARGER * body.size:
        return [first.text] if _stands_out(lines, index, body) else [], style, []
    texts: list[str] = []
    for position in range(index, len(lines)):
        line = lines[position]
        runs = line.runs
        if texts:
            step = lines[position - 1].baseline - line.baseline
            if line.opens_column or runs[0].style != style or step > 1.5 * style.size:
                break
            if _NUMBER.match(line.text) or texts[-1].endswith((":", "?")):
                break
        # Small capitals are set as two sizes within one word.
        large = list(takewhile(lambda run: run.style.size >= _LARGER * body.size or run.text.isupper(), runs))
        while len(large) < len(runs) and large[-1].style.size < _LARGER * body.size:
            large.pop()
        texts.append("".join(run.text for run in large).strip())
        if "".join(run.text for run in runs[len(large) :]).strip():
            return texts, style, runs[len(large) :]
    return texts, style, []


def _stands_out(lines: list[Line], index: int, body: Style) -> bool:
    """Whether a line in the size of the text is a heading: short, set off, and bold or in capitals."""
    line = lines[index]
    text = line.text.strip()
    marker = MARKER.match(text)
    if len(text) > 60 or text.endswith((".", ",", "!")) or index + 1 == len(lines):
        return False
    if (marker and not marker["number"]) or text[0].islower() or line.runs[0].style.size < body.size - 0.5:
        return False
    if len(line.cells) > (2 if _NUMBER.match(text) else 1):
        return False

    def is_bold(other: Line) -> bool:
        return not body.bold and all(run.style.bold for run in other.runs if run.text.strip())

    if not (is_bold(line) or (text.isupper() and len(text) > 3)) or is_bold(lines[index + 1]):
        return False
    if index == 0 or line.opens_column:
        return True
    above = lines[index - 1]
    return ends_sentence(above.text) or above.baseline - line.baseline > 1.5 * body.size


def _heading(title: str, rank: int) -> Heading:
    number = _NUMBER.match(title)
    if not number:
        return Heading(title, rank)
    return Heading(title[number.end() :], rank + (number[1].count(".") if rank < 0 else 0), number=number[1])
