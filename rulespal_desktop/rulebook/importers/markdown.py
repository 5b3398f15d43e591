"""Reads anybody's Markdown by way of HTML, which it may contain."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.html import SKIPPED_TAGS, TEXT_TAGS
from rulespal_desktop.rulebook.importers.limits import check_count
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.importers.web_page import read_html
from rulespal_desktop.rulebook.outline import Heading

_DEEPEST_TOKEN = 2 * refusals.DEEPEST_MARKDOWN  # A list and its item.
# What may begin an element: a line, or a sign within one.
_MARK = r"\n(?!\n)|[*_`\[<&\\~]|\n{20}"
_EMBEDDED = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w-]+:)(.{0,4000}?)\n---[ \t]*\n", re.DOTALL)
# A paragraph that opens with a label on a line of its own: Markdown would run the two together.
_LABEL_LINE = re.compile(r"(\n[ \t]*\n)([\w+][\w+-]*(?: [\w-]+){0,2}:)[ \t]*(?=\n[A-ZÄÖÜ])")


def read_markdown(source: str) -> Draft:
    source = _EMBEDDED.sub("", source)
    if len(source) > MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    title = None
    if front := _FRONT_MATTER.match(source):
        title = re.search(r"(?m)^title:\s*[\"']?(.+?)[\"']?\s*$", front[1])
        source = source[front.end() :]
    check_count(r"\|", source, 2 * refusals.MOST_CELLS, RefusalError(refusals.TOO_MANY_CELLS))
    check_count(_MARK, source, refusals.MOST_ELEMENTS, RefusalError(refusals.TOO_MANY_ELEMENTS))
    # Past its own limit of nesting, the parser would drop the rest of the file without a word.
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST_TOKEN + 3}).enable(["table", "strikethrough"])
    parser.block.ruler.before("table", "limits", _check_limits)
    for rule in ("html_inline", "html_block"):
        parser.add_render_rule(rule, _render_known_html)
    draft = read_html(parser.render(_LABEL_LINE.sub(r"\1**\2**  ", source)))
    if sum(isinstance(part, Heading) for part in draft.parts) == 0:
        draft = read_plain_text(source) if not re.search(r"\*\*|\]\(|<\w|\|", source) else draft
    return Draft(draft.parts, title[1] if title else "")


def _check_limits(state: StateBlock, *_: object) -> bool:
    if state.level > _DEEPEST_TOKEN:
        raise RefusalError(refusals.TOO_DEEP.format(most=refusals.DEEPEST_MARKDOWN))
    if len(state.tokens) > 2 * refusals.MOST_ELEMENTS:  # Short rows of a table are filled up with cells.
        raise RefusalError(refusals.TOO_MANY_ELEMENTS)
    return False


def _render_known_html(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: object) -> str:
    """`<your name>` is a placeholder and stays, and a `<script>` in mid-sentence must not eat the rest."""
    token = tokens[index]
    tag = re.match(r"\s*</?(\w+)", token.content)
    known = TEXT_TAGS if token.type == "html_inline" else TEXT_TAGS | SKIPPED_TAGS
    return token.content if not tag or tag[1].lower() in known else escape(token.content)
