"""Turns HTML into headings and blocks. Only text and structure are taken; nothing is ever fetched."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from msgspec.structs import replace
from selectolax.lexbor import LexborNode as Node

from rulespal_desktop.rulebook.document import (
    Block,
    Inline,
    Listing,
    Note,
    NoteKind,
    Paragraph,
    Preformatted,
    Span,
    Table,
    plain,
)
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.prose import Item, item_or_paragraph, nest
from rulespal_desktop.rulebook.outline import Heading, Part, marked_note, named_heading, tidy


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Struck-out text would read as a rule that still holds.
SKIPPED_TAGS = _tags(
    "script style template noscript iframe object embed svg canvas audio video nav button select input "
    "textarea dialog link meta title s del strike"
)
_BLOCKS = _tags(
    "p div section article main aside header footer figure figcaption address center dl dt dd details "
    "summary form fieldset li tr td th caption hr"
)
_HEADINGS = _tags("h1 h2 h3 h4 h5 h6")
_BOLD = _tags("b strong dt summary")
_ITALIC = _tags("i em cite")
TEXT_TAGS = (
    _BLOCKS | _HEADINGS | _BOLD | _ITALIC
    | _tags("a blockquote br code del font img kbd mark ol pre s small span sub sup table tbody thead u ul")
)  # fmt: skip
_SKIPPED_ROLES = _tags("navigation search dialog alertdialog")
# Paragraph styles of Word and Google Docs.
_TITLE_STYLES = _tags("MsoTitle title")
_CONTENTS_STYLE = re.compile(r"MsoToc\d")
_WORD_ITEM = re.compile(r"MsoList|mso-list:l")
_WORD_INDENT = re.compile(r"margin-left:(\d*\.?\d+)(pt|in|cm)")
_POINTS = {"pt": 1, "in": 72, "cm": 28.35}
_WORD_BULLET = re.compile(r"^[o§Øüv¨] ")  # Letters in a symbol font.
_BOLD_STYLE = re.compile(r"font-weight:(?:(bold|[6-9]00)|normal|[1-5]00)")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_DEEPEST = 60
_WIDEST_TABLE = 30
# GitHub's alerts. An imported [!NOTE] is the author's, so it must not look like one of ours.
_ALERTS: dict[str, NoteKind] = {
    "[!NOTE]": "quote",
    "[!TIP]": "tip",
    "[!IMPORTANT]": "important",
    "[!WARNING]": "important",
    "[!CAUTION]": "important",
}


def read_parts(root: Node) -> list[Part]:
    return _Flow().read(root, Span(), 0)


class _Flow:
    """Collects the parts inside one element."""

    def __init__(self) -> None:
        self._parts: list[Part | Item] = []
        self._spans: list[Span] = []
        self._anchors: list[str] = []

    def read(self, parent: Node, style: Span, depth: int) -> list[Part]:
        self._children(parent, style, depth)
        self._end_paragraph()
        return nest(self._parts, tolerance=5)

    def _children(self, parent: Node, style: Span, depth: int) -> None:
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                self._text(node.text_content or "", style)
            elif node.is_element_node and not _is_hidden(node):
                self._element(node, _styled(node, style), depth + 1)

    def _text(self, text: str, style: Span) -> None:
        self._spans.append(replace(style, text=re.sub(r"\s+", " ", clean(text))))

    def _element(self, node: Node, style: Span, depth: int) -> None:
        tag, attributes = node.tag or "", node.attributes
        if anchor := attributes.get("id") or attributes.get("name"):
            self._anchors.append(anchor)
        if depth > _DEEPEST:
            node.strip_tags(list(SKIPPED_TAGS))
            self._text(node.text(separator=" "), style)
        elif tag == "br":
            self._line_break()
        elif tag == "img":
            # Rulebooks set icons in mid-sentence; their description stands in for them.
            self._text(attributes.get("alt") or "", replace(style, italic=True))
        elif tag == "sup" and (raised := node.text().strip()).isdecimal():
            # Else 10² would read as 102, and "5 points¹" as "5 points1".
            self._text(raised.translate(_RAISED), style)
        elif tag in _HEADINGS:
            self._heading(node, int(tag[1]), depth)
        elif tag == "p" and depth <= 2 and not self._parts and _TITLE_STYLES & _classes(node):
            self._heading(node, 0, depth)
        elif tag == "p" and _WORD_ITEM.search(f"{attributes.get('class')} {_style(node)}"):
            self._add(*_word_item(node, depth))
        elif tag in ("ul", "ol"):
            self._add(*_listing(node, style, depth))
        elif tag == "blockquote":
            quoted = _blocks(_Flow().read(node, style, depth))
            self._add(*[marked_note(quoted, _ALERTS)] if quoted else [])
        elif tag == "pre":
            self._add(Preformatted(clean(node.text()).strip("\n").rstrip().expandtabs()))
        elif tag == "table" and _holds_data(node):
            self._add(*_table(node, depth))
        elif tag in _BLOCKS:
            self._end_paragraph()
            self._children(node, style, depth)
            self._end_paragraph()
        else:
            self._children(node, style, depth)

    def _line_break(self) -> None:
        if plain(tuple(self._spans[-3:])).rstrip(" ").endswith("\n"):
            self._end_paragraph()
        else:
            self._spans.append(Span("\n"))

    def _heading(self, node: Node, rank: int, depth: int) -> None:
        anchors = self._anchors + [a.id or a.attributes.get("name") or "" for a in node.css("[id], [name]")]
        title = re.sub(r"\s*(?:[¶#🔗]|\[(?:edit|Bearbeiten)[^]]*\])$", "", plain(_inline(node, depth)))
        heading = named_heading(title, rank)
        heading.anchors = anchors
        self._add(heading)

    def _add(self, *parts: Part | Item) -> None:
        self._end_paragraph()
        self._parts.extend(parts)
        self._anchors = []

    def _end_paragraph(self) -> None:
        if spans := tidy(self._spans):
            self._parts.append(Paragraph(spans))
            self._anchors = []
        self._spans = []


def _style(node: Node) -> str:
    return "".join((node.attributes.get("style") or "").lower().split())


def _classes(node: Node) -> frozenset[str]:
    return _tags(node.attributes.get("class") or "")


def _is_hidden(node: Node) -> bool:
    attributes = node.attributes
    return (
        node.tag in SKIPPED_TAGS
        or "hidden" in attributes
        or attributes.get("role") in _SKIPPED_ROLES
        or "display:none" in _style(node)
        or any(map(_CONTENTS_STYLE.fullmatch, _classes(node)))
    )


def _holds_data(table: Node) -> bool:
    """Older pages use tables to place their text."""
    inner = [node for node in table.css("table, h1, h2, h3, h4") if node.mem_id != table.mem_id]
    return not inner and table.css_first("tr > * + *") is not None


def _styled(node: Node, style: Span) -> Span:
    if weight := _BOLD_STYLE.search(_style(node)):
        style = replace(style, bold=bool(weight[1]))
    elif node.tag in _BOLD:
        return replace(style, bold=True)
    if node.tag in _ITALIC:
        return replace(style, italic=True)
    if node.tag == "a" and (target := node.attributes.get("href") or "").startswith("#"):
        return replace(style, link=unquote(target[1:]))
    return style


def _inline(node: Node, depth: int) -> Inline:
    """All that is in a heading or a cell, on one line."""

    def spans(parts: Sequence[Part]) -> Iterator[Span]:
        for part in parts:
            match part:
                case Paragraph(inner):
                    yield from (replace(span, text=span.text.replace("\n", " ")) for span in inner)
                case Listing(items):
                    yield from spans([block for item in items for block in item])
                case Note(_, blocks):
                    yield from spans(blocks)
                case Table(header, rows):
                    yield from spans([Paragraph(cell) for row in (header, *rows) for cell in row])
                case Heading(title) | Preformatted(title):
                    yield Span(" ".join(title.split()))
            yield Span(" ")

    return tidy(spans(_Flow().read(node, Span(), depth)))


def _listing(node: Node, style: Span, depth: int) -> list[Part]:
    items: list[list[Part]] = []
    for child in node.iter(include_text=True):
        if child.is_text_node and (loose := " ".join(clean(child.text_content or "").split())):
            items.append([Paragraph((replace(style, text=loose),))])
        if not child.is_element_node or _is_hidden(child):
            continue
        if child.tag in ("ul", "ol") and items and depth < _DEEPEST:
            items[-1].extend(_listing(child, style, depth + 1))
        elif item := _Flow().read(child, style, depth + 1):
            items.append(item)
    if not items or any(isinstance(part, Heading) for item in items for part in item):
        return [part for item in items for part in item]
    start = node.attributes.get("start") or ""
    first = (int(start) if re.fullmatch("[0-9]{1,6}", start) else 1) if node.tag == "ol" else None
    return [Listing(tuple(map(_blocks, items)), first)]


def _word_item(node: Node, depth: int) -> list[Item]:
    """Word writes a list as paragraphs that begin with their marker."""
    if not (spans := _inline(node, depth)):
        return []
    margin = _WORD_INDENT.search(_style(node))
    indent = float(margin[1]) * _POINTS[margin[2]] if margin else 36
    first = replace(spans[0], text=_WORD_BULLET.sub("• ", spans[0].text))
    entry = item_or_paragraph(indent, (first, *spans[1:]))
    return [entry if isinstance(entry, Item) else Item(indent, None, spans)]


def _table(node: Node, depth: int) -> list[Part]:
    rows = list(filter(any, _table_rows(node, depth)))
    caption = [Paragraph(text) for found in node.css("caption") if (text := _inline(found, depth))]
    if not rows or max(map(len, rows)) > _WIDEST_TABLE:
        return [*caption, *(Paragraph(tidy(s for cell in row for s in (*cell, Span(" ")))) for row in rows)]
    first = node.css_first("tr")
    headed = first and first.css_first("th") and not first.css_first("td") and first.text().strip()
    return [*caption, Table(rows[0], tuple(rows[1:])) if headed else Table((), tuple(rows))]


def _table_rows(table: Node, depth: int) -> Iterator[tuple[Inline, ...]]:
    """A cell that spans rows is repeated in each, so that the cells beside it keep their columns."""
    from_above: dict[tuple[int, int], Inline] = {}
    for number, row in enumerate(table.css("tr")):
        cells: list[Inline] = []
        for cell in (*row.css("td, th"), None):
            while (number, len(cells)) in from_above:
                cells.append(from_above.pop((number, len(cells))))
            if cell is None:
                break
            for text in (_inline(cell, depth), *[()] * (_reach(cell, "colspan") - 1)):
                from_above |= {
                    (number + down, len(cells)): text for down in range(1, _reach(cell, "rowspan"))
                }
                cells.append(text)
        yield tuple(cells)


def cells_covered(cell: Node) -> int:
    return _reach(cell, "colspan") * _reach(cell, "rowspan")


def _reach(cell: Node, attribute: str) -> int:
    count = cell.attributes.get(attribute) or ""
    return min(int(count), _WIDEST_TABLE) if re.fullmatch("[1-9][0-9]?", count) else 1


def _blocks(parts: list[Part]) -> tuple[Block, ...]:
    return tuple(Paragraph((Span(p.title, bold=True),)) if isinstance(p, Heading) else p for p in parts)
