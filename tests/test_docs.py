"""The README and the manual lead only to what exists."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").glob("*.md"))


def nodes(page):
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))).walk()


def links(page):
    """The file and the anchor of each link or picture within the project."""
    addresses = (
        node.attrs.get("href") or node.attrs["src"] for node in nodes(page) if node.type in ("link", "image")
    )
    return [
        ((page.parent / unquote(part.path)).resolve() if part.path else page, unquote(part.fragment))
        for part in map(urlsplit, addresses)
        if not part.scheme
    ]


def anchors(page):
    titles = (node.children[0].content for node in nodes(page) if node.type == "heading")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.name)
def test_no_link_is_dead(page):
    dead = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links(README)}
