"""Reads anybody's Markdown by way of HTML, which it may contain."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.html import SKIPPED_TAGS, TEXT_TAGS
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.importers.web_page import read_html
from rulespal_desktop.rulebook.outline import Heading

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
    known = TEXT_TAGS if token.type == "html_inline" else TEXT_TAGS | SKIPPED_TAGS
    return token.content if not tag or tag[1].lower() in known else escape(token.content)
