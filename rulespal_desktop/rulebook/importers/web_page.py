"""Finds the rulebook in a saved page: without the site around it, and with its folded parts open."""

import email
import re

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from rulespal_desktop.rulebook.document import Paragraph, Preformatted, plain
from rulespal_desktop.rulebook.importers.cleaning import clean, readable_text
from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.html import cells_covered, read_parts
from rulespal_desktop.rulebook.importers.limits import check_html
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text
from rulespal_desktop.rulebook.importers.refusals import (
    MOST_CELLS,
    MOST_MARKUP_BYTES,
    NO_TEXT,
    TOO_LONG,
    TOO_MANY_CELLS,
    RefusalError,
)
from rulespal_desktop.rulebook.outline import Heading, Part

_HEADING = ":is(h1, h2, h3, h4, h5, h6)"
_FOLDED = f"[role=tabpanel], [hidden=until-found], :is({_HEADING}, [aria-expanded]) + *"


def read_html(source: str) -> Draft:
    check_html(source)
    page = LexborHTMLParser(source)
    page.strip_tags(["script", "style"])
    root = _content(page)
    if root is None:
        raise RefusalError(NO_TEXT)
    if len(root.text()) > MOST_MARKUP_BYTES:
        raise RefusalError(TOO_LONG)
    if sum(map(cells_covered, root.css("td, th"))) > MOST_CELLS:
        raise RefusalError(TOO_MANY_CELLS)
    _unfold(root)
    parts = read_parts(root)
    title = page.css_first("head > title")
    drawn = [part.text for part in parts if isinstance(part, Preformatted)]
    if len(drawn) == len(parts):
        parts = read_plain_text("\n\n".join(drawn)).parts
    if sum(isinstance(part, Heading) for part in parts) <= 1:
        parts = list(map(_bold_as_heading, parts))
    return Draft(parts, clean(title.text()) if title else "")


def read_web_archive(data: bytes) -> Draft:
    """What a browser or Word saves as a "single file": an e-mail with the page as its first part."""
    for part in email.message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(
            page := part.get_payload(decode=True), bytes
        ):
            return read_html(readable_text(page))
    raise RefusalError(NO_TEXT)


def _content(page: LexborHTMLParser) -> Node | None:
    """The page's main part, and within that its one article, if nothing else there has a heading."""
    mains = page.css("main, [role=main]")
    root = mains[0] if len(mains) == 1 else page.body
    if root is None or len(articles := root.css("article")) != 1:
        return root
    own, around = articles[0].css(_HEADING), root.css(f":is(header, footer, aside, nav) {_HEADING}")
    strays = {node.mem_id for node in root.css(_HEADING)} - {node.mem_id for node in (*own, *around)}
    return articles[0] if not strays and 2 * len(articles[0].text()) > len(root.text()) else root


def _unfold(root: Node) -> None:
    """Tabs and accordions hide rules, and put their headings on buttons."""
    controlled = {node.attributes.get("aria-controls") for node in root.css("[aria-expanded][aria-controls]")}
    panels = [node for node in root.css("[id]") if node.id in controlled]
    for panel in (*panels, *root.css(_FOLDED)):
        attributes = panel.attributes
        if "hidden" in attributes:
            del panel.attrs["hidden"]
        if style := attributes.get("style"):
            panel.attrs["style"] = re.sub(r"(?i)display\s*:\s*none", "", style)
    buttons = {node.mem_id: node for node in root.css(f"{_HEADING} button, button[aria-expanded]")}
    for button in buttons.values():
        button.unwrap()


def _bold_as_heading(part: Part) -> Part:
    if isinstance(part, Paragraph) and all(span.bold for span in part.spans):
        text = plain(part.spans)
        if len(text) <= 70 and not text.endswith((".", "!")):
            return Heading(text, rank=7)
    return part
