"""What plain text and PDF have in common: list markers, nesting by indent, and words cut at line ends."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rulespal_desktop.rulebook.document import Block, Inline, Listing, Paragraph, Span
from rulespal_desktop.rulebook.outline import Part, tidy

MARKER = re.compile(r"(?:[•●◦○▪■□‣►▶➢✓∙·]\s*|[-–—*+]\s+|\(?(?P<number>\d{1,3})[.)]\s+)(?=\S)")
_DEEPEST = 8
# "Vorder- und Rückseite" keeps its hyphen and its space.
_CONJUNCTIONS = frozenset({"und", "oder", "bzw", "sowie", "and", "or"})


@dataclass
class Item:
    indent: float
    number: int | None
    spans: Inline


@dataclass
class Indented:
    """A paragraph, which belongs to the list item above it if it is indented further."""

    indent: float
    spans: Inline


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'“”’«»)] ").endswith((".", "!", "?", ":", "…"))


def item_or_paragraph(indent: float, spans: Inline) -> Item | Indented:
    marker = MARKER.match("".join(span.text for span in spans))
    if not marker:
        return Indented(indent, spans)
    left, rest = marker.end(), []
    for span in spans:
        rest.append(replace(span, text=span.text[left:]))
        left = max(0, left - len(span.text))
    return Item(indent, int(marker["number"]) if marker["number"] else None, tidy(rest))


def nest(flow: Sequence[Part | Item | Indented], tolerance: float) -> list[Part]:
    """Gathers items into lists, and what is indented by more than `tolerance` under them into those."""

    def listing(index: int, depth: int) -> tuple[Listing, int]:
        first = flow[index]
        assert isinstance(first, Item)
        items: list[list[Block]] = []
        while index < len(flow) and isinstance(entry := flow[index], Item | Indented):
            inside = items and entry.indent > first.indent + tolerance
            if inside and isinstance(entry, Item) and depth < _DEEPEST:
                inner, index = listing(index, depth + 1)
                items[-1].append(inner)
                continue
            if inside:
                items[-1].append(Paragraph(entry.spans))
            elif (
                isinstance(entry, Item)
                and (depth == 0 or entry.indent >= first.indent - tolerance)
                and entry.number == (None if first.number is None else first.number + len(items))
            ):
                items.append([Paragraph(entry.spans)])
            else:
                break
            index += 1
        return Listing(tuple(map(tuple, items)), first.number), index

    parts: list[Part] = []
    index = 0
    while index < len(flow):
        entry = flow[index]
        if isinstance(entry, Item):
            block, index = listing(index, 0)
            parts.append(block)
        else:
            parts.append(Paragraph(entry.spans) if isinstance(entry, Indented) else entry)
            index += 1
    return parts


class LineJoiner:
    """Mends words that were cut at a line's end, but not those that the book hyphenates elsewhere too."""

    def __init__(self, text: str) -> None:
        self._compounds = set(re.findall(r"(?=\b([^\W\d]{1,40}-[^\W\d]{1,40}))", text.lower()))

    def join(self, lines: Iterable[Inline]) -> Inline:
        spans: list[Span] = []
        for line in filter(None, lines):
            if spans:
                spans[-1] = replace(spans[-1], text=self._ending(spans[-1].text, line[0].text))
            spans.extend(line)
        return tidy(spans)

    def _ending(self, text: str, following: str) -> str:
        head = re.search(r"(\w+)[-‐]$", text[-60:])
        tail = re.match(r"\w+", following)
        if not head or not tail or tail[0] in _CONJUNCTIONS:
            return text + " "
        cut = head[1].isalpha() and (tail[0].islower() or (head[1].isupper() and tail[0].isupper()))
        return text[:-1] if cut and f"{head[1]}-{tail[0]}".lower() not in self._compounds else text
