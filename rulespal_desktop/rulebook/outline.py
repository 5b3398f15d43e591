"""Turns the headings and blocks that a parser finds into a well-formed edition."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from rulespal_desktop.rulebook import document
from rulespal_desktop.rulebook.placement import Box

_SLUG_LENGTH = 60
_NUMBER = re.compile(r"^\d+\.[\d.]* ")
_HEADING_ID = re.compile(r"\s*\{#([\w-]+)\}$")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@dataclass
class Heading:
    title: str
    rank: int  # Smaller is higher up. Only the order of the ranks matters.
    id: str = ""
    number: str = ""
    anchors: list[str] = field(default_factory=list)  # Other names by which links know it.
    box: Box | None = None


Part = Heading | document.Block


def named_heading(title: str, rank: int) -> Heading:
    """A title may end in `{#id}`."""
    named = _HEADING_ID.search(title)
    return Heading(_HEADING_ID.sub("", title), rank, named[1] if named else "")


def marked_note(blocks: tuple[document.Block, ...], kinds: Mapping[str, document.NoteKind]) -> document.Note:
    """A block quote is a note of the kind whose marker it opens with."""
    if blocks and isinstance(blocks[0], document.Paragraph) and blocks[0].spans:
        first, *others = blocks[0].spans
        for marker, kind in kinds.items():
            if first.text.startswith(marker):
                spans = tidy([replace(first, text=first.text.removeprefix(marker)), *others])
                return document.Note(kind, (document.Paragraph(spans), *blocks[1:]) if spans else blocks[1:])
    return document.Note("quote", blocks)


def slug(title: str) -> str:
    """A name of lower-case ASCII letters, digits and hyphens; empty if the title has none."""
    letters = unicodedata.normalize("NFKD", title.lower().translate(_UMLAUTS))
    letters = "".join(char for char in letters if not unicodedata.combining(char))
    return re.sub(r"[^a-z0-9]+", "-", letters)[:_SLUG_LENGTH].strip("-")


def unused_name(name: str, taken: Container[str], number: int = 2) -> str:
    if name not in taken:
        return name
    while f"{name}-{number}" in taken:
        number += 1
    return f"{name}-{number}"


def tidy(spans: Iterable[document.Span]) -> document.Inline:
    """Collapses spaces as a browser does, and joins neighbours of one style."""
    result: list[document.Span] = []
    for span in spans:
        if span.icon:
            result.append(span)
            continue
        text = re.sub(r" ?\n ?", "\n", re.sub(r"[ \t]+", " ", span.text))
        last = result[-1] if result else None
        if last is None or last.icon or last.text[-1] in " \n":
            text = text.lstrip(" " if last else " \n")
        if last and not (last.icon or span.cut) and _style(last) == _style(span):
            result[-1] = replace(last, text=last.text + text)
        elif text:
            result.append(replace(span, text=text))
    while result and not result[-1].icon:
        last = result.pop()
        if text := last.text.rstrip():
            result.append(replace(last, text=text))
            break
    return tuple(result)


def build_sections(parts: Iterable[Part], opening_title: str) -> tuple[document.Section, ...]:
    """Gives sections unique ids and levels without gaps, and drops links that lead nowhere.

    Blocks before the first heading become a section called `opening_title`.
    """
    groups: list[tuple[Heading, list[document.Block]]] = []
    for part in parts:
        if isinstance(part, Heading):
            groups.append((part, []))
        elif groups:
            groups[-1][1].append(part)
        else:
            groups.append((Heading(opening_title, rank=1_000_000), [part]))

    ids: dict[str, None] = {}
    uses: dict[str, int] = {}
    targets: dict[str, str] = {}
    for heading, _ in groups:
        name = slug(heading.id or _NUMBER.sub("", heading.title)) or "section"
        uses[name] = uses.get(name, 0) + 1
        section_id = unused_name(name, ids, max(2, uses[name]))
        ids[section_id] = None
        for anchor in (section_id, slug(heading.title), *map(slug, heading.anchors)):
            targets.setdefault(anchor, section_id)

    sections = []
    open_ranks: list[int] = []
    for section_id, (heading, blocks) in zip(ids, groups, strict=True):
        while open_ranks and open_ranks[-1] >= heading.rank:
            open_ranks.pop()
        open_ranks.append(heading.rank)
        linked = _link_blocks(blocks, targets)
        level = len(open_ranks)
        sections.append(
            document.Section(section_id, heading.title, level, linked, heading.number, heading.box)
        )
    return tuple(sections)


def _style(span: document.Span) -> tuple[bool, bool, str, Box | None]:
    return span.bold, span.italic, span.link, span.cut


def _link_blocks(blocks: Iterable[document.Block], targets: dict[str, str]) -> tuple[document.Block, ...]:
    def linked(spans: document.Inline) -> document.Inline:
        if not any(span.link for span in spans):
            return spans
        return tidy(replace(s, link=targets.get(slug(s.link), "")) if s.link else s for s in spans)

    def relink(block: document.Block) -> document.Block:
        match block:
            case document.Paragraph(spans):
                return document.Paragraph(linked(spans))
            case document.Listing(items, first_number):
                return document.Listing(tuple(_link_blocks(item, targets) for item in items), first_number)
            case document.Table(header, rows):
                return document.Table(tuple(map(linked, header)), tuple(tuple(map(linked, r)) for r in rows))
            case document.Note(kind, inner):
                return document.Note(kind, _link_blocks(inner, targets))
        return block

    return tuple(map(relink, blocks))
