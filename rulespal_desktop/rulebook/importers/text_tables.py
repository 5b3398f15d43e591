"""Tables and drawings in plain text."""

import re

from rulespal_desktop.rulebook.document import Preformatted, Span, Table
from rulespal_desktop.rulebook.importers.prose import MARKER

_RULE = re.compile(r"[-=+|:_ ]{3,}")
_CELL_BORDERS = (re.compile(r"\s*\|\s*"), re.compile(r"\t+"), re.compile(r"(?<![.!?:]) {2,}| {3,}"))
_WORD_JUNCTION = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])")
_CELL_JUNCTION = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ\d])|(?<=\d)(?=[\dA-ZÄÖÜ])")


def table_or_drawing(lines: list[str]) -> Table | Preformatted | None:
    """`lines` stand together between blank lines."""
    rows = [line.strip().strip("|").strip() for line in lines if not _RULE.fullmatch(line)]
    if len(rows) >= 2 and not all(MARKER.match(row) for row in rows):
        for border in _CELL_BORDERS:
            cells = [border.split(row) for row in rows]
            if 2 <= len(cells[0]) <= 12 and all(len(row) == len(cells[0]) for row in cells):
                return _table(cells)
    text = "".join(lines).replace(" ", "")
    if len(lines) >= 3 and sum(map(str.isalnum, text)) < len(text) / 2:
        return Preformatted("\n".join(line.expandtabs() for line in lines))
    return None


def run_together_table(lines: list[str]) -> Table | None:
    """The RulesPal site saves a table with nothing between its cells.

    They are parted only if every row allows a single reading: "1 or 23" does, "1 or 234" does not.
    """
    if len(lines) < 3 or len(header := _WORD_JUNCTION.split(lines[0].strip())) < 2:
        return None
    rows = [_CELL_JUNCTION.split(line.strip()) for line in lines[1:]]
    return _table([header, *rows]) if all(len(row) == len(header) for row in rows) else None


def _table(rows: list[list[str]]) -> Table:
    header, *body = (tuple((Span(cell),) if cell else () for cell in row) for row in rows)
    headed = not any(map(str.isdigit, "".join(rows[0])))
    return Table(header, tuple(body)) if headed else Table((), (header, *body))
