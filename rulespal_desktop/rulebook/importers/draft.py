"""The last step of every import: title, language, and sections of a size to search and show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from rulespal_desktop.i18n import LANGUAGES, translate
from rulespal_desktop.rulebook.document import (
    Block,
    Edition,
    Listing,
    Original,
    Paragraph,
    Section,
    Span,
    Table,
    plain,
)
from rulespal_desktop.rulebook.importers.languages import language_of
from rulespal_desktop.rulebook.importers.refusals import MOST_CHARACTERS, NO_TEXT, TOO_LONG, RefusalError
from rulespal_desktop.rulebook.outline import Heading, Part, build_sections
from rulespal_desktop.rulebook.placement import Box, pack
from rulespal_desktop.rulebook.search.grammar import guess_language

_LONGEST_SECTION = 20_000
_UNTITLED_PART = 3_000
_MOST_ROWS = 200
_HEADING_LENGTH = 200
_BETWEEN_WORDS = 40  # The most that stands between two words in a text: the bars of empty cells.


@dataclass(frozen=True)
class Recognition:
    """Each page's words are kept in `folder`, so that work which was called off goes on where it stopped."""

    folder: Path | None = None
    postponed: bool = False  # Take what is in the folder, and leave the other pages pending.


@dataclass
class Draft:
    parts: list[Part]
    title: str = ""  # What the file declares, should its text not begin with a title.
    unread_pages: tuple[int, ...] = ()
    original: Original | None = None  # With one, the title is final.
    words: Iterable[tuple[str, Box]] = ()  # Those of the blocks, in order, and where they are printed.


def finish(draft: Draft) -> Edition:
    """The edition's title is empty if the file gives none."""
    parts = [part for part in draft.parts if not isinstance(part, Heading) or part.title.strip()]
    text = " ".join(part.title if isinstance(part, Heading) else _text(part) for part in parts)
    if len(text) > MOST_CHARACTERS:
        raise RefusalError(TOO_LONG)
    if not draft.original and not any(map(str.isalpha, text)):
        raise RefusalError(NO_TEXT)
    language = guess_language(_sample(text)) or "en"
    found = language_of(_sample(text)) or language
    headings = [part for part in parts if isinstance(part, Heading)]
    for heading in headings:
        heading.title = " ".join(heading.title.split())[:_HEADING_LENGTH].removesuffix(":") or ":"
    title = draft.title
    if not draft.original and len(parts) > 1 and headings and _is_title(parts, headings):
        title = headings[0].title
        parts.remove(headings.pop(0))
    opening = translate("Import", "Introduction") if headings else translate("Import", "Rules")
    if not parts or not isinstance(parts[0], Heading):
        parts.insert(0, Heading(opening.to(language), rank=max((h.rank for h in headings), default=0)))
    divided = _divided(parts, _LONGEST_SECTION if headings else _UNTITLED_PART)
    sections = build_sections(divided, "")
    if draft.original:
        sections = tuple(_placed(sections, iter(draft.words)))
    foreign = "" if found in LANGUAGES else found
    return Edition(
        " ".join(title.split()),
        language,
        sections,
        draft.unread_pages,
        draft.original,
        foreign,
        not draft.original,
    )


def _placed(sections: Iterable[Section], words: Iterator[tuple[str, Box]]) -> Iterator[Section]:
    """Finds each word again in the finished text, which differs only in spaces, hyphens and cells' bars."""
    word, last = next(words, None), Box(1, bottom=0)
    for section in sections:
        text, places, end = section.text, [], 0
        missed = 0  # The letters of words that were not found, which may be stepped over.
        while word and (end + missed < len(text.rstrip(" |")) or not word[0].strip("|")):
            wanted = word[0] if len(word[0]) == 1 else word[0].rstrip("-‐") or word[0]
            start = text.find(wanted, end, end + missed + len(wanted) + _BETWEEN_WORDS)
            if start >= 0 and sum(map(str.isalnum, text[end:start])) <= missed:
                end, missed = start + len(word[0] if text.startswith(word[0], start) else wanted), 0
                places.append((start, end, word[1]))
            else:
                missed += len(wanted)
            word = next(words, None)
        box = section.heading_box or (places[0][2] if places else last)
        last = places[-1][2] if places else box
        yield replace(section, heading_box=box, words=pack(places))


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
