"""Packs sentences into passages of 300 to 600 characters, cutting where a reader would miss least."""

import re
from collections.abc import Sequence

from rulespal_desktop.rulebook.document import Line
from rulespal_desktop.rulebook.search.words import Span

Piece = tuple[Line, int, int]  # A sentence: its line, and its start and end in the section's text.

_SHORTEST, _LONGEST = 300, 600
_LONGEST_TO_AVOID_A_BAD_CUT = 750
_LONGEST_LABEL = 45

# What a cut costs, and what a passage of the wrong length does.
_BETWEEN_PARAGRAPHS, _IN_A_LIST, _IN_A_PARAGRAPH, _BAD_CUT = 0.0, 1.0, 1.5, 7.0
_BEFORE_A_LABEL = -0.5
_EMPTY, _TOO_LONG = 4.0, 4.5

_LEANS_BACK = re.compile(
    r"\W*(?:except|however|but|unless|otherwise|only|note|important|in (?:this|that) case|(?:for )?example"
    r"|ausnahme|außer|aber|jedoch|allerdings|ansonsten|sonst|andernfalls|nur|achtung|wichtig|hinweis"
    r"|in diesem fall|(?:zum )?beispiel)(?:s|ions?|n)?\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[^.:!?\n]{2,35}:(?:\s|$)")


def packed(text: str, pieces: Sequence[Piece]) -> list[Span]:
    """The cheapest way of all to cut them."""
    costs, firsts = [0.0], [0]
    for last, (_, _, end) in enumerate(pieces):
        options: list[tuple[float, int]] = []
        for first in range(last, -1, -1):
            length = end - pieces[first][1]
            if length > _LONGEST_TO_AVOID_A_BAD_CUT and options:
                break
            options.append((costs[first] + _length_cost(length), first))
        cost, first = min(options)
        costs.append(
            cost + (_cut_cost(text, pieces[last], pieces[last + 1]) if last + 1 < len(pieces) else 0)
        )
        firsts.append(first)
    spans, after = [], len(pieces)
    while after:
        spans.append((pieces[firsts[after]][1], pieces[after - 1][2]))
        after = firsts[after]
    return spans[::-1]


def _length_cost(length: int) -> float:
    return _TOO_LONG if length > _LONGEST else _EMPTY * max(1 - length / _SHORTEST, 0)


def _cut_cost(text: str, before: Piece, after: Piece) -> float:
    (line, _, end), (next_line, start, _) = before, after
    is_label = line.kind == "paragraph" and len(line.text) < _LONGEST_LABEL and text[end - 1].isalnum()
    leads_on = text[end - 1] in ":," or line.kind == "header" or (is_label and next_line is not line)
    if leads_on or _LEANS_BACK.match(text, start) or text[start].islower():
        return _BAD_CUT
    if next_line is line:
        return _IN_A_PARAGRAPH
    if _LABEL.match(next_line.text):
        return _BEFORE_A_LABEL
    return _BETWEEN_PARAGRAPHS if next_line.kind == "paragraph" else _IN_A_LIST
