"""Puts fragments in reading order: without running heads and page numbers, and column by column."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from statistics import median

from rulespal_desktop.rulebook.importers.pdf.fragments import Fragment, Run

_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:(?:page|seite|s\.|p\.) ?)?#(?: ?(?:/|of|von) ?#)?[-–— ]*")
_NARROWEST_COLUMN = 9  # In font sizes. Anything narrower is a table's column.
_MOST_CUTS = 12

Row = list[Fragment]


@dataclass
class Line:
    """The fragments on one baseline within one column."""

    cells: Row
    page: int
    column_left: float
    column_right: float
    opens_column: bool

    @property
    def baseline(self) -> float:
        return self.cells[-1].baseline

    @property
    def indent(self) -> float:
        return self.cells[0].left - self.column_left

    @property
    def runs(self) -> list[Run]:
        runs = list(self.cells[0].runs)
        for before, cell in zip(self.cells, self.cells[1:], strict=False):
            if cell.left - before.right > cell.size / 8:
                runs.append(Run(" ", runs[-1].style))
            runs.extend(cell.runs)
        return runs

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def reading_order(pages: list[list[list[Fragment]]], body_size: float) -> list[Line]:
    """`pages` holds what `read_fragments` gave for each page."""
    main_rows = [_rows(directions[0]) if directions else [] for directions in pages]
    repeats = Counter(key for rows in main_rows for key in {_key(row) for row in _outermost(rows, body_size)})
    lines = []
    for number, (directions, rows) in enumerate(zip(pages, main_rows, strict=True)):
        furniture = [
            row
            for row in _outermost(rows, body_size)
            if _PAGE_NUMBER.fullmatch(_key(row)[0]) or repeats[_key(row)] >= max(2, min(len(pages) * 0.4, 4))
        ]
        kept = [row for row in rows if not any(row is other for other in furniture)]
        for area in filter(None, (kept, *map(_rows, directions[1:]))):
            for column in _columns(area, _MOST_CUTS):
                left, right = min(row[0].left for row in column), max(row[-1].right for row in column)
                lines += [Line(row, number, left, right, row is column[0]) for row in column]
    return lines


def _rows(fragments: list[Fragment]) -> list[Row]:
    rows: list[Row] = []
    for fragment in sorted(fragments, key=lambda f: -f.baseline):
        if rows and rows[-1][0].baseline - fragment.baseline < 0.45 * max(fragment.size, rows[-1][0].size):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=lambda f: f.left) for row in rows]


def _outermost(rows: list[Row], body_size: float) -> Iterator[Row]:
    """The top and bottom rows, if they are in small type and stand apart from the text."""
    for edge in (rows[:3], rows[:-4:-1]):
        for count in range(1, len(edge)):
            if abs(edge[count - 1][0].baseline - edge[count][0].baseline) > 1.9 * body_size:
                for row in edge[:count]:
                    small = max(f.size for f in row) <= 1.1 * body_size
                    if (small or row[0].text.isdigit()) and not row[-1].text.endswith((".", "!", "?")):
                        yield row
                break


def _key(row: Row) -> tuple[str, int]:
    return re.sub(r"\d+", "#", " ".join(fragment.text for fragment in row)), round(row[0].baseline / 10)


def _columns(rows: list[Row], cuts: int) -> Iterator[list[Row]]:
    """Cuts along the best gutter, then does the same above, left, right and below it."""
    edges = Counter(round(fragment.left) for row in rows for fragment in row)
    leftmost = min(edges)
    candidates = [
        (start, end, x - 1.5)
        for x, _ in edges.most_common(12)
        if cuts and x > leftmost + 40
        for start, end in _stretches(rows, x - 1.5)
    ]
    if not candidates:
        yield rows
        return
    start, end, gutter = max(candidates, key=lambda found: found[1] - found[0])
    left, right = _sides(rows[start:end], gutter)
    for area in filter(None, (rows[:start], _rows(left), _rows(right), rows[end:])):
        yield from _columns(area, cuts - 1)


def _stretches(rows: list[Row], gutter: float) -> Iterator[tuple[int, int]]:
    """The runs of rows that have a column of prose on each side of `gutter`."""
    end = 0
    for crossed, group in groupby(rows, key=lambda row: any(f.left < gutter < f.right for f in row)):
        start, end = end, end + len(list(group))
        if crossed:
            continue
        last = end
        if end < len(rows) and last - start > 2 and rows[last - 1][-1].left < gutter:
            # A heading at the left, set off from the columns, belongs to the full-width text below.
            heading, above = rows[last - 1][0], rows[last - 2][0]
            last -= above.baseline - heading.baseline > 1.6 * above.size
        if all(map(_is_prose, _sides(rows[start:last], gutter))):
            yield start, last


def _sides(rows: list[Row], gutter: float) -> tuple[Row, Row]:
    fragments = [fragment for row in rows for fragment in row]
    return [f for f in fragments if f.left < gutter], [f for f in fragments if f.left >= gutter]


def _is_prose(fragments: list[Fragment]) -> bool:
    widths = sorted((f.right - f.left) / f.size for f in fragments)
    return len(widths) >= 2 and median(widths[len(widths) // 2 :]) >= _NARROWEST_COLUMN
