"""Gathers a PDF's lines into paragraphs, lists and tables, and keeps track of where each word stood."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rulespal_desktop.rulebook.document import SYMBOL, Figure, Inline, Span, Table
from rulespal_desktop.rulebook.importers.pdf.headings import title_key
from rulespal_desktop.rulebook.importers.pdf.layout import Entry
from rulespal_desktop.rulebook.importers.pdf.text import Grid, Line, Word
from rulespal_desktop.rulebook.importers.prose import MARKER, Indented, Item, LineJoiner, ends_sentence, nest
from rulespal_desktop.rulebook.outline import Heading, Part, tidy
from rulespal_desktop.rulebook.placement import Box

_LEADER = re.compile(r"\s*(?:\. ?){5,}+\s*(?=\d+$)")


class Gatherer:
    def __init__(self, flow: Sequence[Entry | Heading]) -> None:
        lines = [entry for entry in flow if isinstance(entry, Line)]
        self._joiner = LineJoiner("\n".join(line.text for line in lines))
        self._leading = _leading(lines)
        self._pages = {
            title_key(entry.title): entry.box.page
            for entry in reversed(flow)
            if isinstance(entry, Heading) and entry.box
        }
        self._used: list[Line] = []
        self.parts = nest(list(self._parts(flow)), tolerance=lines[0].page.body.size / 2 if lines else 0)

    def words(self) -> Iterator[tuple[str, Box]]:
        """The words of `parts` but for the headings, in order."""
        for line in self._used:
            for word in line.words:
                yield word.text, line.page.box(word.on_page)

    def _parts(self, flow: Sequence[Entry | Heading]) -> Iterator[Part | Item | Indented]:
        paragraph: list[Line] = []
        figures: list[Figure] = []  # They wait for the end of the paragraph.
        for entry in (*_with_led_tables(flow), None):
            if isinstance(entry, Figure):
                figures.append(entry)
                continue
            if paragraph and not (isinstance(entry, Line) and _continues(paragraph, entry, self._leading)):
                yield self._paragraph(paragraph)
                paragraph = []
            if not paragraph:
                yield from figures
                figures = []
            if isinstance(entry, Line):
                paragraph.append(entry)
            elif isinstance(entry, Heading):
                yield entry
            elif entry and not self._is_contents(entry):
                yield self._table(entry)

    def _paragraph(self, lines: list[Line]) -> Item | Indented:
        first = lines[0]
        indent = first.left - first.column.left
        if marker := MARKER.match(first.text):
            lines = [first.part(_sliced(first, marker.end(), len(first.text))), *lines[1:]]
            return Item(indent, int(marker["number"]) if marker["number"] else None, self._inline(lines))
        return Indented(indent, self._inline(lines))

    def _is_contents(self, grid: Grid) -> bool:
        """The printed contents would answer every search for a heading. Scores name headings too."""
        rows = [[line.text for cell in row for line in cell] for row in grid.rows]
        listed = [
            (int(row[-1][:6]), page)
            for row in rows
            if row[-1].isdecimal() and (page := self._pages.get(title_key(" ".join(row[:-1]))))
        ]
        # Printed numbers may start later than the file's pages, or count two to a sheet.
        offsets = Counter(number - page for number, page in listed)
        in_step = max(
            *(count for offset, count in offsets.items() if offset <= 0),
            sum(abs(number - 2 * page) <= 2 for number, page in listed) * (len({p for _, p in listed}) > 2),
            0,
        )
        return 2 * len(listed) >= len(rows) and 2 * in_step > len(listed) and max(map(len, rows)) <= 3

    def _table(self, grid: Grid) -> Table:
        rows = [tuple(map(self._inline, row)) for row in grid.rows]
        head = [line for cell in grid.rows[0] for line in cell]
        stressed = all(line.style.bold for line in head)
        has_digits = [
            any(char.isdigit() for cell in row for line in cell for char in line.text) for row in grid.rows
        ]
        if len(rows) > 1 and (stressed or (not has_digits[0] and any(has_digits))):
            return Table(rows[0], tuple(rows[1:]))
        return Table((), tuple(rows))

    def _inline(self, lines: list[Line]) -> Inline:
        self._used += lines
        return self._joiner.join(tidy(_spans(line)) for line in lines)


def _spans(line: Line) -> Iterator[Span]:
    # Recognition tells bold type well enough for headings, but not word by word.
    shows_bold = not line.page.body.bold and not line.page.recognised
    if SYMBOL not in line.text and all(word.style is line.style for word in line.words):
        yield Span(" " * line.words[0].spaced + line.text, line.style.bold and shows_bold, line.style.italic)
        return
    for word in line.words:
        bold = word.style.bold and shows_bold
        text = " " * word.spaced + word.text
        if SYMBOL not in text:
            yield Span(text, bold, word.style.italic)
            continue
        width = (word.right - word.left) / len(word.text)
        yield Span(" " * word.spaced)
        for index, char in enumerate(word.text):
            rect = word.rect._replace(left=word.left + index * width, right=word.left + (index + 1) * width)
            yield Span(char, cut=line.page.box(rect.turned(-word.turns)) if char == SYMBOL else None)


def _sliced(line: Line, start: int, end: int) -> list[Word]:
    """The words of `line.text[start:end]`."""
    words, offset = [], 0
    for word in line.words:
        offset += word.spaced and word is not line.words[0]
        first, last = max(0, start - offset), min(len(word.text), end - offset)
        if first < last:
            width = (word.right - word.left) / len(word.text)
            left, right = word.left + first * width, word.left + last * width
            words.append(
                Word(
                    word.text[first:last],
                    left,
                    right,
                    word.baseline,
                    word.style,
                    word.spaced,
                    word.turns,
                    word.icon,
                )
            )
        offset += len(word.text)
    return words


def _with_led_tables(flow: Sequence[Entry | Heading]) -> Iterator[Entry | Heading]:
    """Dots that lead to a number make a table."""

    def cells(entry: Entry | Heading) -> list[list[Line]]:
        if not isinstance(entry, Line) or not (dots := _LEADER.search(entry.text)) or not dots.start():
            return []
        ends = (0, dots.start()), (dots.end(), len(entry.text))
        return [[entry.part(_sliced(entry, start, end))] for start, end in ends]

    for is_led, run in groupby(flow, key=lambda entry: bool(cells(entry))):
        entries = list(run)
        yield from [Grid(list(map(cells, entries)))] if is_led else entries


def _leading(lines: list[Line]) -> float:
    """The distance between the lines of a paragraph, in font sizes."""
    steps = Counter(
        round(step, 1)
        for above, line in pairwise(lines)
        if not ends_sentence(above.text)
        and 0.8 < (step := (line.baseline - above.baseline) / line.size) < 2.6
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def _continues(paragraph: list[Line], line: Line, leading: float) -> bool:
    above = paragraph[-1]
    size, text = line.size, line.text
    step = above.step_to(line)
    finished = ends_sentence(above.text)
    room = above.column.right - above.right
    was_full = room < (len(text.partition(" ")[0]) + 3) * size * 0.55
    # A quotation, or text beside a picture, is narrower than its column.
    was_full |= len(paragraph) > 1 and abs(above.right - paragraph[-2].right) < (1 if finished else 3 * size)
    if marker := MARKER.match(text):
        is_dash_or_number = marker["number"] or text[0] in "–—"
        in_prose = not MARKER.match(paragraph[0].text) and abs(line.left - above.left) < size / 2
        if finished or not (is_dash_or_number and was_full and in_prose and len(above.text) > 40):
            return False
    if abs(size - above.size) > 0.2 * size and not (step and text[0].islower() and not finished):
        return False
    if not finished and (text[0].islower() or above.text.endswith(("-", ","))):
        return bool(step and step < 2.6 * size) or (
            len(above.words) > 3 and (was_full or line.page is not above.page)
        )
    if step and step > (leading + 0.25) * size:
        return False
    if not finished:
        was_full |= room < above.column.width / 4 and len(above.words) > 5 and above.words[-1].text.islower()
        return was_full and bool(step or (len(above.text) > 25 and len(paragraph) > 1))
    hangs = len(paragraph) == 1 and MARKER.match(above.text)
    indented = line.left - above.left > size / 2 and not hangs
    outdented = above.left - line.left > size / 2 and (len(paragraph) > 1 or hangs)
    led_in = line.words[0].style.bold and not above.words[-1].style.bold
    return was_full and bool(step) and not (indented or outdented or led_in)
