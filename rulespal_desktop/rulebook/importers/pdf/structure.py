"""Gathers a PDF's lines into paragraphs, lists and tables."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from rulespal_desktop.rulebook.document import Inline, Span, Table
from rulespal_desktop.rulebook.importers.pdf.fragments import Fragment, Run, Style
from rulespal_desktop.rulebook.importers.pdf.headings import title_key
from rulespal_desktop.rulebook.importers.pdf.layout import Line
from rulespal_desktop.rulebook.importers.prose import (
    MARKER,
    Indented,
    Item,
    LineJoiner,
    ends_sentence,
    item_or_paragraph,
    nest,
)
from rulespal_desktop.rulebook.outline import Heading, Part, tidy

_LEADER = re.compile(r"\s*(?:\. ?){5,}+\s*(?=\d+$)")


def gather(flow: list[Line | Heading], body: Style) -> list[Part]:
    lines = [entry for entry in flow if isinstance(entry, Line)]
    joiner = LineJoiner("\n".join(line.text for line in lines))
    leading = _leading(lines, body)
    titles = {title_key(entry.title) for entry in flow if isinstance(entry, Heading)}
    parts: list[Part | Item | Indented] = []
    for is_line, group in groupby(flow, key=lambda entry: isinstance(entry, Line)):
        if not is_line:
            parts.extend(entry for entry in group if isinstance(entry, Heading))
            continue
        for found in _blocks([entry for entry in group if isinstance(entry, Line)], titles):
            if isinstance(found, Table):
                parts.append(found)
                continue
            for paragraph in _paragraphs(found, leading):
                if spans := joiner.join(_spans(line.runs, body) for line in paragraph):
                    parts.append(item_or_paragraph(paragraph[0].indent, spans))
    return nest(parts, tolerance=body.size / 2)


def _leading(lines: list[Line], body: Style) -> float:
    """The distance between the lines of a paragraph, in font sizes."""
    steps = Counter(
        round(step, 1)
        for above, line in pairwise(lines)
        if not ends_sentence(above.text)
        and 0.8 < (step := (above.baseline - line.baseline) / body.size) < 2.6
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def _spans(runs: Iterable[Run], body: Style | None = None) -> Inline:
    emphasis_shows = body is None or not body.bold
    return tidy(Span(text, style.bold and emphasis_shows, style.italic) for text, style in runs)


def _blocks(lines: list[Line], titles: set[str]) -> Iterator[Table | list[Line]]:
    """Dots that lead to a number make a table of scores, or of contents for pages that are gone."""
    led = [_LEADER.split(line.text)[0] for line in lines if _LEADER.search(line.text)]
    if 2 * sum(title_key(label) in titles for label in led) >= len(led):
        yield from _tables_and_prose([line for line in lines if not _LEADER.search(line.text)])
        return
    for is_led, run in groupby(lines, key=lambda line: bool(_LEADER.search(line.text))):
        if is_led:
            yield Table((), tuple(tuple(tidy([Span(c)]) for c in _LEADER.split(line.text)) for line in run))
        else:
            yield from _tables_and_prose(list(run))


def _tables_and_prose(lines: list[Line]) -> Iterator[Table | list[Line]]:
    start = index = 0
    while index < len(lines):
        end = index + 1
        while end < len(lines) and _lines_up(lines[index].cells, lines[end].cells):
            end += 1
        if end - index >= 2:
            yield lines[start:index]
            rows = [tuple(_spans(cell.runs) for cell in line.cells) for line in lines[index:end]]
            first = lines[index]
            headed = first.runs[0].style.bold or not any(map(str.isdigit, first.text))
            yield Table(rows[0], tuple(rows[1:])) if headed else Table((), tuple(rows))
            start = end
        index = end
    yield lines[start:]


def _lines_up(first: list[Fragment], row: list[Fragment]) -> bool:
    if len(first) != len(row) or len(row) < 2:
        return False
    if len(row) == 2 and MARKER.match(row[0].text + " x") and len(row[0].text) <= 4:
        return False
    # Some strip of paper must be clear between each two columns in both rows.
    return all(
        min(first[i + 1].left, row[i + 1].left) - max(first[i].right, row[i].right) > row[i].size / 2
        for i in range(len(row) - 1)
    )


def _paragraphs(lines: list[Line], leading: float) -> Iterator[list[Line]]:
    paragraph: list[Line] = []
    for line in lines:
        if paragraph and not _continues(paragraph, line, leading):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def _continues(paragraph: list[Line], line: Line, leading: float) -> bool:
    above = paragraph[-1]
    size, text = line.cells[-1].size, line.text
    finished = ends_sentence(above.text)
    room = above.column_right - above.cells[-1].right
    was_full = room < (len(text.partition(" ")[0]) + 3) * size * 0.55
    # A justified quotation is narrower than its column.
    was_full |= len(paragraph) > 1 and abs(above.cells[-1].right - paragraph[-2].cells[-1].right) < 1
    if marker := MARKER.match(text):
        is_dash_or_number = marker["number"] or text[0] in "–—"
        in_prose = not MARKER.match(paragraph[0].text) and abs(line.indent - above.indent) < size / 2
        if finished or not (is_dash_or_number and was_full and in_prose and len(above.text) > 40):
            return False
    if not line.opens_column and above.baseline - line.baseline > (leading + 0.25) * size:
        return False
    if not finished and (text[0].islower() or above.text.endswith("-")):
        return True
    if abs(size - above.cells[-1].size) > 1.5:
        return False
    if not finished:
        return was_full and (len(above.text) > 25 or not line.opens_column)
    hangs = len(paragraph) == 1 and MARKER.match(above.text)
    indented = line.indent - above.indent > size / 2 and not hangs
    outdented = above.indent - line.indent > size / 2 and (len(paragraph) > 1 or hangs)
    led_in = line.runs[0].style.bold and not above.runs[-1].style.bold
    return was_full and not (line.opens_column or indented or outdented or led_in)
