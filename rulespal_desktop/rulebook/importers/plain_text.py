"""Reads plain text: unwraps its lines and tells headings from the way that they are typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulespal_desktop.rulebook.document import Block, Inline, Note, Paragraph, Span
from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.prose import (
    MARKER,
    Indented,
    Item,
    LineJoiner,
    ends_sentence,
    item_or_paragraph,
    nest,
)
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.importers.text_contents import follow_contents
from rulespal_desktop.rulebook.importers.text_tables import run_together_table, table_or_drawing
from rulespal_desktop.rulebook.outline import Heading, Part

_UNDERLINE = re.compile(r"\s*([=\-~*_#])\1{2,}")
_FRAMED = re.compile(r"([=*#-]{2,})\s*(\w.*?)\s*\1")
_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*|[IVX]{1,5}(?=\.))\.?\s+[A-ZÄÖÜ]")
_LEAD_IN = re.compile(r"[A-ZÄÖÜ][\w-]*(?: [\w-]+){0,2}:(?= \S)")
_WARNING = re.compile(r"(?:IMPORTANT|ATTENTION|WICHTIG|ACHTUNG):")
# Ways of typing a heading, from the grandest to the plainest.
_TITLE, _DOUBLE_LINED, _LINED, _CAPITALS, _NUMBER, _PLAIN = range(0, 60, 10)


@dataclass
class _Passage:
    """Lines that were wrapped from one."""

    indent: int
    lines: list[str]
    after_gap: bool

    @property
    def text(self) -> str:
        return " ".join(self.lines)


def read_plain_text(source: str) -> Draft:
    if len(source) > MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    lines = [line.rstrip() for line in source.split("\n")]
    contents = follow_contents([line.expandtabs() for line in lines])
    marked: Sequence[str | Heading] = list(_lined_headings(lines))
    if contents:
        marked = [
            line for line in contents.lines if isinstance(line, Heading) or not _UNDERLINE.fullmatch(line)
        ]
    entries = list(_passages(marked, _wrap_width(lines)))
    if not contents:
        entries = _with_headings(entries)
    joiner = LineJoiner(source)
    flow = [_prose(entry, joiner) if isinstance(entry, _Passage) else entry for entry in entries]
    return Draft(nest(flow, tolerance=1), contents.title if contents else "")


def _lined_headings(lines: list[str]) -> Iterator[str | Heading]:
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        text = line.strip()
        if _UNDERLINE.fullmatch(line):
            yield ""
        elif len(text) <= 80 and (framed := _FRAMED.fullmatch(text)):
            yield Heading(framed[2], _LINED + len(framed[1]))
        elif text and (rule := _UNDERLINE.fullmatch(below)) and _is_short(text) and "  " not in text:
            yield Heading(text, _DOUBLE_LINED if rule[1] in "=#" else _LINED)
        else:
            yield line


def _wrap_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped, if it was."""
    lengths = sorted(len(line.expandtabs()) for line in lines if line and not _UNDERLINE.fullmatch(line))
    width = lengths[len(lengths) * 95 // 100] if lengths else 0
    full = [line for line in lines if len(line.expandtabs()) > 0.8 * width]
    broken = sum(not ends_sentence(line) for line in full)
    return width if 35 <= width <= 132 and broken > len(full) / 2 else None


def _passages(lines: Sequence[str | Heading], width: int | None) -> Iterator[_Passage | Part]:
    for is_text, group in groupby(lines, key=lambda line: isinstance(line, str) and line != ""):
        members = list(group)
        if not is_text:
            yield from (member for member in members if isinstance(member, Heading))
            continue
        chunk = [member for member in members if isinstance(member, str)]
        if figure := table_or_drawing(chunk) or run_together_table(chunk):
            yield figure
            continue
        passages: list[_Passage] = []
        above = ""
        for line in map(str.expandtabs, chunk):
            if passages and _continues(passages[-1], above, line.strip(), width):
                passages[-1].lines.append(line.strip())
            else:
                passages.append(_Passage(len(line) - len(line.lstrip()), [line.strip()], not passages))
            above = line
        yield from passages


def _continues(passage: _Passage, above: str, line: str, width: int | None) -> bool:
    """`above` is the passage's last line with its indent."""
    finished = ends_sentence(above)
    is_long = len(above.strip()) > 25
    was_full = width is not None and is_long and len(above) + 1 + len(line.split()[0]) > 0.85 * width
    if marker := MARKER.match(line):
        # "…scores / 2. Then…" is a sentence that ends in a number, not a list.
        return bool(marker["number"]) and was_full and not finished and not MARKER.match(passage.lines[0])
    if finished:
        return was_full and not (len(line.split()) <= 3 and line[0].isupper() and line[-1] not in '.!?")')
    return was_full or (is_long and line[0].islower())


def _is_short(text: str) -> bool:
    return len(text) <= 70 and len(text.split()) <= 9 and not text.endswith((".", ",", ";"))


def _with_headings(entries: list[_Passage | Part]) -> list[_Passage | Part]:
    result = list(entries)
    for index, entry in enumerate(entries[:-1]):
        if isinstance(entry, _Passage) and len(entry.lines) == 1 and _is_short(entry.text):
            rank = _rank(entry, result[index - 1] if index else None, entries[index + 1])
            if rank is not None:
                result[index] = Heading(entry.text, rank)
    match result:
        case [Heading(rank=rank) as title, Heading(), *_] if rank >= _PLAIN:
            title.rank = _TITLE
    return result


def _rank(line: _Passage, before: _Passage | Part | None, after: _Passage | Part) -> int | None:
    text = line.text
    follower = after if isinstance(after, _Passage) else None
    set_off = follower is None or follower.after_gap
    listed = follower is not None and MARKER.match(follower.text) is not None
    prose = follower is not None and (not _is_short(follower.text) or ends_sentence(follower.text))
    numbered = _NUMBERED.match(text)
    if (
        before is None
        and not numbered
        and not text.endswith(":")
        and (line.indent > 8 or not (prose or listed))
    ):
        return _TITLE
    if not line.after_gap and isinstance(before, _Passage) and not ends_sentence(before.text):
        return _CAPITALS if text.isupper() and len(text) > 3 and prose else None
    if numbered:
        sibling = any(isinstance(e, _Passage) and re.match(r"\d+[.)]\s", e.text) for e in (before, after))
        in_list = "." not in numbered[1] and sibling and (listed or not line.after_gap)
        return None if in_list else _NUMBER + numbered[1].count(".")
    if MARKER.match(text) or not text[0].isupper():
        return None
    if text.isupper() and len(text) > 3 and not text.endswith("!"):
        return _CAPITALS
    if text.endswith(":"):
        words = text.split()
        is_label = len(words) <= 2 or (len(words) <= 5 and all(w[0].isupper() for w in words if len(w) > 4))
        return _PLAIN + line.indent if is_label else None
    if ": " in text or (text.endswith("!") and len(text.split()) > 4) or not (prose or listed or set_off):
        return None
    return _PLAIN + (line.indent if line.indent <= 8 else 0)


def _prose(passage: _Passage, joiner: LineJoiner) -> Item | Indented | Block:
    entry = item_or_paragraph(passage.indent, joiner.join((Span(line),) for line in passage.lines))
    entry.spans = _with_lead_in(entry.spans)
    if isinstance(entry, Indented) and _WARNING.match(passage.text):
        return Note("quote", (Paragraph(entry.spans),))
    return entry


def _with_lead_in(spans: Inline) -> Inline:
    text = spans[0].text
    lead_in = _LEAD_IN.match(text)
    return (Span(lead_in[0], bold=True), Span(text[lead_in.end() :])) if lead_in else spans
