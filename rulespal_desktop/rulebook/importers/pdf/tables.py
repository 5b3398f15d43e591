"""Finds tables among the lines of a page."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from rulespal_desktop.rulebook.importers.pdf.text import Grid, Line, Rect, around
from rulespal_desktop.rulebook.importers.prose import ends_sentence

_NARROWEST_PROSE = 11  # In font sizes. A table has at least one narrower column.
_TALLEST_CELL = 8
_BREAKS_OFF = re.compile(r" (?:the|an?|of|and|your|de[rnms]|die|das|eine?[mnr]?|und)$")

Cell = list[Line]
Row = list[Cell]


def find_tables(lines: list[Line]) -> list[Grid]:
    """`lines` are in the author's order, in which a table comes row by row, or rarely column by column."""
    tables: list[Grid] = []
    run: list[Row] = []
    for row in (*_rows(_cells(lines)), []):
        if run and not _extends(run, row):
            tables.extend(_table(run))
            run = []
        if len(row) > 1 or run:
            run.append(row)
    return tables


def _rect(cell: Cell) -> Rect:
    return around(line.rect for line in cell)


def _cells(lines: list[Line]) -> list[Cell]:
    cells: list[Cell] = []
    for line, after in zip(lines, [*lines[1:], None], strict=False):
        opens_row = after and after.left > line.right and abs(after.baseline - line.baseline) < line.size / 2
        step = cells[-1][-1].step_to(line) if cells else None
        if step and step < 1.6 * line.size and not opens_row:
            cells[-1].append(line)
        else:
            cells.append([line])
    return cells


def _rows(cells: list[Cell]) -> list[Row]:
    rows: list[Row] = []
    for cell in cells:
        if rows:
            last, rect = _rect(rows[-1][-1]), _rect(cell)
            level = around(map(_rect, rows[-1])).common(rect).height > cell[0].size / 3
            if level and rect.left > last.right and cell[0].words[0].turns == rows[-1][0][0].words[0].turns:
                rows[-1].append(cell)
                continue
        rows.append([cell])
    return rows


def _extends(run: list[Row], row: Row) -> bool:
    if not row or any(len(cell) > _TALLEST_CELL for cell in (*row, *run[-1])):
        return False
    gap = min(_rect(cell).top for cell in row) - max(_rect(cell).bottom for cell in run[-1])
    size = row[0][0].size
    if not -size / 2 < gap < 3 * size or (len(row) == 1 and len(run[-1]) == 1):
        return False
    rows = [run[0], *run[1:][-8:], row]
    columns = _columns(rows)
    known = len(_columns(rows[:-1]))
    fits = all(len({_column_of(cell, columns) for cell in cells}) == len(cells) for cells in rows)
    return fits and len(columns) - known < len(row)


def _columns(rows: list[Row]) -> list[Rect]:
    columns: list[Rect] = []
    for rect in sorted(_rect(cell) for row in rows for cell in row):
        if columns and rect.left < columns[-1].right:
            columns[-1] = around([columns[-1], rect])
        else:
            columns.append(rect)
    return columns


def _column_of(cell: Cell, columns: list[Rect]) -> int:
    return max(index for index, column in enumerate(columns) if column.left <= cell[0].left or not index)


def _table(rows: list[Row]) -> Iterator[Grid]:
    while len(rows[-1]) == 1:
        rows = rows[:-1]
    if len(rows) == 1:
        rows = _by_columns(rows[0])
    columns = _columns(rows)
    if len(rows) < 2 or len(columns) < 2:
        return
    grid: list[Row] = [[[] for _ in columns] for _ in rows]
    for cells, row in zip(grid, rows, strict=True):
        for cell in row:
            cells[_column_of(cell, columns)] += cell
    # Headings over columns of text would make those look narrow.
    is_headed = all(cell[0].size > 1.1 * cell[0].page.body.size for cell in rows[0])
    filled = (list(filter(None, column)) for column in zip(*grid[is_headed:], strict=True))
    widths = (median(_rect(cell).width / cell[0].size for cell in column) for column in filled if column)
    if min(widths) < _NARROWEST_PROSE and not any(map(_is_prose, zip(*grid, strict=True))):
        yield Grid(grid)


def _is_prose(column: tuple[Cell, ...]) -> bool:
    """Its sentences run on from row to row, as they do beside notes in a margin."""
    running = sum(
        len(above[-1].words) > 4
        and not ends_sentence(above[-1].text)
        and (below[0].text[0].islower() or _BREAKS_OFF.search(above[-1].text) is not None)
        and below[0].baseline - above[-1].baseline < 1.6 * below[0].size
        for above, below in pairwise(filter(None, column))
    )
    starts = sum(cell[0].text[0].isupper() or ends_sentence(cell[-1].text) for cell in column if cell)
    return running >= len(column) / 6 and (starts > 0 or len(column) < 4)


def _by_columns(columns: Row) -> list[Row]:
    """The rows of columns that stand side by side, line for line."""
    level = all(
        len(left) == len(right) >= 3
        and all(abs(a.baseline - b.baseline) < 1 for a, b in zip(left, right, strict=True))
        for left, right in pairwise(columns)
    )
    has_numbers = any(all(any(map(str.isdigit, line.text)) for line in column[1:]) for column in columns)
    return [[[line] for line in row] for row in zip(*columns, strict=True)] if level and has_numbers else []
