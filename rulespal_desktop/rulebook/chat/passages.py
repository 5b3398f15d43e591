"""Cuts a rulebook into stretches short enough to quote, and those into sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.common import is_aside
from rulespal_desktop.rulebook.chat.packing import packed
from rulespal_desktop.rulebook.document import Book, Line, Section
from rulespal_desktop.rulebook.search.words import Span

_LONGEST_PARAGRAPH = 600
_LONGEST_LIST = 1100
_SHORTEST_PARAGRAPH = 70

_SENTENCE_END = re.compile(r"""(?<=[.!?])["“”«»')\]]*[ \t]+(?![a-zäöü])|\n""")
_NO_END = re.compile(
    r"""(?:\b(?:[a-z]|z\.\ ?B|bzw|ca|cf|evtl|ggf|inkl|max|min|Nr|No|S|sog|vgl|vs)  # an abbreviation
    |(?:^|\n)\w{1,2}  # the number or letter of a step
    |\b(?:[Dd](?:er|ie|as|en|em|es)|[AaIi]m|[Zz]u[mr]|[Jj]ede[mnrs]?)\ \d+  # a German ordinal
    )\.$""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Stretch:
    section: Section
    start: int
    end: int
    note: bool  # One of ours.
    aside: bool = False  # Imprint, credits or advertising.

    @property
    def text(self) -> str:
        return self.section.text[self.start : self.end]


def stretches_of(book: Book, language: Language) -> list[Stretch]:
    """Our own books are written a rule to a paragraph. In others a paragraph may be a line or a page."""
    cut = _evenly if book.imported else _by_paragraph
    return [stretch for section in book.edition(language).sections for stretch in cut(section)]


def sentences(text: str) -> list[Span]:
    """In order. A list item or a table row is a sentence too."""
    spans, start = [], 0
    for gap in _SENTENCE_END.finditer(text):
        if gap[0] == "\n" or not _NO_END.search(text, max(gap.start() - 12, 0), gap.start()):
            spans.append((start, gap.start() + len(gap[0].rstrip())))
            start = gap.end()
    return [(start, end) for start, end in (*spans, (start, len(text))) if end > start]


def _evenly(section: Section) -> Iterator[Stretch]:
    def kind(line: Line) -> tuple[bool, bool]:
        return line.note == "note", is_aside(section.title, line.text)

    for (note, aside), lines in groupby(section.lines, kind):
        pieces = [(line, line.start + a, line.start + b) for line in lines for a, b in _pieces(line.text)]
        for start, end in packed(section.text, pieces):
            yield Stretch(section, start, end, note, aside)


def _by_paragraph(section: Section) -> Iterator[Stretch]:
    """A paragraph with its list or table, or some sentences of a long one."""
    group: list[Line] = []
    for line in section.lines:
        if group and not _belongs(line, group):
            yield from _shortened(section, group)
            group = []
        group.append(line)
    if group:
        yield from _shortened(section, group)


def _belongs(line: Line, group: list[Line]) -> bool:
    first, last = group[0], group[-1]
    # A quotation is either ours or the publisher's, never a mix.
    if (line.note == "note") != (first.note == "note"):
        return False
    if line.kind != "paragraph":
        return line.end - first.start <= _LONGEST_LIST
    leads_on = last.text.endswith(":") or last.end - first.start < _SHORTEST_PARAGRAPH
    return leads_on and last.kind == "paragraph" and line.note != "note"


def _shortened(section: Section, group: list[Line]) -> Iterator[Stretch]:
    start, end, note = group[0].start, group[-1].end, group[0].note == "note"
    longest = _LONGEST_PARAGRAPH if group[-1].kind == "paragraph" else _LONGEST_LIST
    if end - start > longest:
        base, last = start, start
        for left, right in _pieces(section.text[start:end]):
            if base + right - start > _LONGEST_PARAGRAPH and last > start:
                yield Stretch(section, start, last, note)
                start = base + left
            last = base + right
    yield Stretch(section, start, end, note)


def _pieces(text: str) -> Iterator[Span]:
    """Sentences; one without an end, as in a table that lost its shape, is cut between words."""
    for start, end in sentences(text):
        while end - start > _LONGEST_PARAGRAPH:
            gap = text.rfind(" ", start + 1, start + _LONGEST_PARAGRAPH)
            cut = gap if gap > 0 else start + _LONGEST_PARAGRAPH
            yield start, cut
            start = cut + (gap > 0)
        yield start, end
