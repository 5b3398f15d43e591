"""Reads the Markdown of the bundled rulebooks.

Beyond CommonMark and tables: `## Title {#id}` names a section, `[text](#id)` links to one,
`![description](art:name)` shows our art (as an icon when it shares a line with text), and a block
quote that starts with `[!NOTE]`, `[!IMPORTANT]`, `[!TIP]` or `[!EXAMPLE]` is a note of that kind.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from msgspec.structs import replace

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook import document
from rulespal_desktop.rulebook.outline import Heading, Part, build_sections, marked_note, named_heading, tidy

_ART = re.compile(r"art:([\w-]+(?:/[\w-]+)*)")
_NOTE_KINDS: dict[str, document.NoteKind] = {
    "[!NOTE]": "note",
    "[!IMPORTANT]": "important",
    "[!TIP]": "tip",
    "[!EXAMPLE]": "example",
}


def parse_markdown(source: str, language: Language) -> document.Edition:
    """The `#` heading is the edition's title, and `##` headings are its top sections."""
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(source)
    parts = [_part(node) for node in Node(tokens).children if node.type != "hr"]
    title = ""
    if parts and isinstance(parts[0], Heading) and parts[0].rank == 1:
        title = parts[0].title
        del parts[0]
    return document.Edition(title, language, build_sections(parts, title))


def _part(node: Node) -> Part:
    if node.type != "heading":
        return _block(node)
    return named_heading(document.plain(_inline(node)), int(node.tag[1]))


def _block(node: Node) -> document.Block:
    match node.type:
        case "bullet_list" | "ordered_list":
            items = tuple(tuple(map(_block, item.children)) for item in node.children)
            numbered = node.type == "ordered_list"
            return document.Listing(items, int(node.attrs.get("start", 1)) if numbered else None)
        case "blockquote":
            return marked_note(tuple(map(_block, node.children)), _NOTE_KINDS)
        case "table":
            rows = [tuple(map(_inline, row.children)) for row in node.walk() if row.type == "tr"]
            return document.Table(rows[0] if any(rows[0]) else (), tuple(rows[1:]))
        case "fence" | "code_block":
            return document.Preformatted(node.content.rstrip("\n"))
    spans = _inline(node)
    if len(spans) == 1 and spans[0].icon:
        image = next(child for child in node.walk() if child.type == "image")
        return document.Picture(spans[0].icon, image.content)
    return document.Paragraph(spans)


def _inline(node: Node) -> document.Inline:
    return tidy(_spans(node, document.Span()))


def _spans(parent: Node, style: document.Span) -> Iterator[document.Span]:
    for node in parent.children:
        match node.type:
            case "text" | "code_inline":
                yield replace(style, text=node.content)
            case "softbreak":
                yield replace(style, text=" ")
            case "hardbreak":
                yield replace(style, text="\n")
            case "strong":
                yield from _spans(node, replace(style, bold=True))
            case "em":
                yield from _spans(node, replace(style, italic=True))
            case "link":
                target = unquote(str(node.attrs["href"]))
                link = target[1:] if target.startswith("#") else ""
                yield from _spans(node, replace(style, link=link))
            case "image" if art := _ART.fullmatch(str(node.attrs["src"])):
                yield document.Span(icon=art[1])
            case _:
                yield from _spans(node, style)
