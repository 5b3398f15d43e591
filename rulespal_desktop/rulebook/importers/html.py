"""Reads HTML, and Markdown by way of it. Only text and structure are taken; nothing is ever fetched."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser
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
from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.outline import Heading, Part, tidy


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_SKIPPED = _tags(
    "script style template noscript iframe object embed svg canvas audio video nav button select input "
    "textarea dialog link meta title"
)
_BLOCKS = _tags(
    "p div section article main aside header footer figure figcaption address center dl dt dd details "
    "summary form fieldset li tr td th caption hr"
)
_HEADINGS = _tags("h1 h2 h3 h4 h5 h6")
_BOLD = _tags("b strong dt summary")
_ITALIC = _tags("i em cite")
_KNOWN = (
    _SKIPPED | _BLOCKS | _HEADINGS | _BOLD | _ITALIC
    | _tags("a blockquote br code font img kbd mark ol pre s small span sub sup table tbody thead u ul")
)  # fmt: skip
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
_EMBEDDED = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w-]+:)(.{0,4000}?)\n---[ \t]*\n", re.DOTALL)
# A paragraph that opens with a label on a line of its own: Markdown would run the two together.
_LABEL_LINE = re.compile(r"(\n[ \t]*\n)([\w+][\w+-]*(?: [\w-]+){0,2}:)[ \t]*(?=\n[A-ZÄÖÜ])")
_HEADING_ID = re.compile(r"\s*\{#([\w-]+)\}$")


def read_html(source: str) -> Draft:
    page = LexborHTMLParser(source)
    mains = page.css("main, [role=main]")
    root = mains[0] if len(mains) == 1 else page.body
    if root and len(root.text()) > 3 * MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    parts = _Flow().read(root, Span(), 0) if root else []
    title = page.css_first("head > title")
    if not any(isinstance(part, Heading) for part in parts):
        drawn = [part.text for part in parts if isinstance(part, Preformatted)]
        if len(drawn) == len(parts):
            parts = read_plain_text("\n\n".join(drawn)).parts
    if sum(isinstance(part, Heading) for part in parts) <= 1:
        parts = list(map(_bold_as_heading, parts))
    return Draft(parts, clean(title.text()) if title else "")


def read_markdown(source: str) -> Draft:
    source = _EMBEDDED.sub("", source)
    if len(source) > MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    title = None
    if front := _FRONT_MATTER.match(source):
        title = re.search(r"(?m)^title:\s*[\"']?(.+?)[\"']?\s*$", front[1])
        source = source[front.end() :]
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for rule in ("html_inline", "html_block"):
        parser.add_render_rule(rule, _render_known_html)
    draft = read_html(parser.render(_LABEL_LINE.sub(r"\1**\2**  ", source)))
    if sum(isinstance(part, Heading) for part in draft.parts) == 0:
        draft = read_plain_text(source) if not re.search(r"\*\*|\]\(|<\w|\|", source) else draft
    return Draft(draft.parts, title[1] if title else "")


def _render_known_html(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: object) -> str:
    """`<your name>` is a placeholder and stays, and a `<script>` in mid-sentence must not eat the rest."""
    token = tokens[index]
    tag = re.match(r"\s*</?(\w+)", token.content)
    known = _KNOWN - _SKIPPED if token.type == "html_inline" else _KNOWN
    return token.content if not tag or tag[1].lower() in known else escape(token.content)


def _bold_as_heading(part: Part) -> Part:
    if isinstance(part, Paragraph) and all(span.bold for span in part.spans):
        text = plain(part.spans)
        if len(text) <= 70 and not text.endswith((".", "!")):
            return Heading(text, rank=7)
    return part


class _Flow:
    """Collects the parts inside one element."""

    def __init__(self) -> None:
        self._parts: list[Part] = []
        self._spans: list[Span] = []
        self._anchors: list[str] = []

    def read(self, parent: Node, style: Span, depth: int) -> list[Part]:
        self._children(parent, style, depth)
        self._end_paragraph()
        return self._parts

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
            node.strip_tags(list(_SKIPPED))
            self._text(node.text(separator=" "), style)
        elif tag == "br":
            self._line_break()
        elif tag == "img":
            # Rulebooks set icons in mid-sentence; their description stands in for them.
            self._text(attributes.get("alt") or "", replace(style, italic=True))
        elif tag in _HEADINGS:
            self._heading(node, depth)
        elif tag in ("ul", "ol"):
            self._add(*_listing(node, style, depth))
        elif tag == "blockquote":
            self._add(*_quote(_Flow().read(node, style, depth)))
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

    def _heading(self, node: Node, depth: int) -> None:
        anchors = self._anchors + [a.id or a.attributes.get("name") or "" for a in node.css("[id], [name]")]
        title = re.sub(r"\s*(?:[¶#🔗]|\[(?:edit|Bearbeiten)[^]]*\])$", "", plain(_inline(node, depth)))
        named = _HEADING_ID.search(title)
        rank = int((node.tag or "h6")[1])
        self._add(Heading(_HEADING_ID.sub("", title), rank, named[1] if named else "", anchors=anchors))

    def _add(self, *parts: Part) -> None:
        self._end_paragraph()
        self._parts.extend(parts)
        self._anchors = []

    def _end_paragraph(self) -> None:
        if spans := tidy(self._spans):
            self._parts.append(Paragraph(spans))
            self._anchors = []
        self._spans = []


def _is_hidden(node: Node) -> bool:
    attributes = node.attributes
    return (
        node.tag in _SKIPPED
        or "hidden" in attributes
        or attributes.get("role") == "navigation"
        or "display:none" in (attributes.get("style") or "").replace(" ", "")
    )


def _holds_data(table: Node) -> bool:
    """Older pages use tables to place their text."""
    inner = [node for node in table.css("table, h1, h2, h3, h4") if node.mem_id != table.mem_id]
    return not inner and table.css_first("tr > * + *") is not None


def _styled(node: Node, style: Span) -> Span:
    if node.tag in _BOLD:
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
    for child in node.iter():
        if not child.is_element_node or _is_hidden(child):
            continue
        if child.tag in ("ul", "ol") and items:
            items[-1].extend(_listing(child, style, depth + 1) if depth < _DEEPEST else [])
        elif item := _Flow().read(child, style, depth + 1):
            items.append(item)
    if not items or any(isinstance(part, Heading) for item in items for part in item):
        return [part for item in items for part in item]
    start = node.attributes.get("start") or ""
    first = (int(start) if re.fullmatch("[0-9]{1,6}", start) else 1) if node.tag == "ol" else None
    return [Listing(tuple(map(_blocks, items)), first)]


def _quote(parts: list[Part]) -> list[Part]:
    kind: NoteKind = "quote"
    if parts and isinstance(parts[0], Paragraph):
        first, *others = parts[0].spans
        if marker := next((marker for marker in _ALERTS if first.text.startswith(marker)), None):
            kind = _ALERTS[marker]
            spans = tidy([replace(first, text=first.text.removeprefix(marker)), *others])
            parts = [Paragraph(spans), *parts[1:]] if spans else parts[1:]
    return [Note(kind, _blocks(parts))] if parts else []


def _table(node: Node, depth: int) -> list[Part]:
    rows = []
    for row in node.css("tr"):
        cells: list[Inline] = []
        for cell in row.css("td, th"):
            span = cell.attributes.get("colspan") or ""
            cells += [_inline(cell, depth), *[()] * (int(span) - 1 if re.fullmatch("[1-9]", span) else 0)]
        if any(cells):
            rows.append(tuple(cells))
    caption = [Paragraph(text) for found in node.css("caption") if (text := _inline(found, depth))]
    if not rows or max(map(len, rows)) > _WIDEST_TABLE:
        return [*caption, *(Paragraph(tidy(s for cell in row for s in (*cell, Span(" ")))) for row in rows)]
    first = node.css_first("tr")
    headed = first and first.css_first("th") and not first.css_first("td") and first.text().strip()
    return [*caption, Table(rows[0], tuple(rows[1:])) if headed else Table((), tuple(rows))]


def _blocks(parts: list[Part]) -> tuple[Block, ...]:
    return tuple(Paragraph((Span(p.title, bold=True),)) if isinstance(p, Heading) else p for p in parts)
