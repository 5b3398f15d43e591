"""The last step of every import: title, language, and sections of a size to search and show."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulespal_desktop.i18n import translate
from rulespal_desktop.rulebook.document import Block, Edition, Listing, Paragraph, Section, Span, Table, plain
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, NO_TEXT, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.outline import Heading, Part, build_sections
from rulespal_desktop.rulebook.search.grammar import guess_language

# Told the share of the work that is done. It may raise to call the import off.
Progress = Callable[[float], None]

_LONGEST_SECTION = 20_000
_UNTITLED_PART = 3_000
_MOST_ROWS = 200
_HEADING_LENGTH = 200


@dataclass
class Draft:
    parts: list[Part]
    title: str = ""  # What the file declares, should its text not begin with a title.
    unread_pages: tuple[int, ...] = ()


def finish(draft: Draft) -> Edition:
    """The edition's title is empty if the file gives none."""
    parts = [part for part in draft.parts if not isinstance(part, Heading) or part.title.strip()]
    text = " ".join(part.title if isinstance(part, Heading) else _text(part) for part in parts)
    if len(text) > MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    if not any(map(str.isalpha, text)):
        raise RefusalError(NO_TEXT)
    language = guess_language(_sample(text)) or "en"
    headings = [part for part in parts if isinstance(part, Heading)]
    for heading in headings:
        heading.title = " ".join(heading.title.split())[:_HEADING_LENGTH].removesuffix(":") or ":"
    title = draft.title
    if len(parts) > 1 and headings and _is_title(parts, headings):
        title = headings[0].title
        parts.remove(headings.pop(0))
    opening = translate("Import", "Introduction") if headings else translate("Import", "Rules")
    if not isinstance(parts[0], Heading):
        parts.insert(0, Heading(opening.to(language), rank=max((h.rank for h in headings), default=0)))
    divided = _divided(parts, _LONGEST_SECTION if headings else _UNTITLED_PART)
    return Edition(" ".join(title.split()), language, build_sections(divided, ""), draft.unread_pages)


def _sample(text: str) -> str:
    step = max(1, len(text) // 200_000)
    return " ".join(text[start : start + 1000] for start in range(0, len(text), 1000 * step))


def _is_title(parts: list[Part], headings: list[Heading]) -> bool:
    """A title stands at the top, after a line or two at most, and outranks every other heading."""
    first, *others = headings
    return parts.index(first) <= (2 if others else 0) and all(first.rank < other.rank for other in others)


def _divided(parts: list[Part], longest: int) -> Iterator[Part]:
    heading, length, count = Heading("", 0), 0, 1
    for part in parts:
        if isinstance(part, Heading):
            heading, length, count = part, 0, 1
            yield part
            continue
        for block in _pieces(part):
            if length > longest:
                length, count = 0, count + 1
                yield Heading(f"{heading.title} ({count})", heading.rank)
            length += len(_text(block))
            yield block


def _pieces(block: Block) -> Iterator[Block]:
    """Cuts up a block that is too long to lay out in one go."""
    match block:
        case Paragraph(spans) if len(text := plain(spans)) > _LONGEST_SECTION:
            for piece in re.findall(r"(?s).{1,2000}(?:[.!?] |$)|.{1,2000} |.{1,2000}", text):
                yield Paragraph((Span(piece.strip()),))
        case Listing(items, first):
            for start in range(0, len(items), _MOST_ROWS):
                yield Listing(items[start : start + _MOST_ROWS], None if first is None else first + start)
        case Table(header, rows) if rows:
            for start in range(0, len(rows), _MOST_ROWS):
                yield Table(header, rows[start : start + _MOST_ROWS])
        case _:
            yield block


def _text(block: Block) -> str:
    return plain(block.spans) if isinstance(block, Paragraph) else Section("", "", 1, (block,)).text
