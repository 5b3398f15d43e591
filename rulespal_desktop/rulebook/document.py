"""A rulebook as plain structure: sections of paragraphs, lists, tables, notes and pictures.

Nothing here can hold markup, an address or a file name, so a book is safe to show wherever it
came from. Search hits, answers and highlights all point into `Section.text` by offset.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Literal

from msgspec import Struct

from rulespal_desktop.i18n import Language, Localized, Phrase, translate

CELL_SEPARATOR = " | "

# "note" is a remark of ours, such as a ruling. The other kinds belong to the printed rules.
NoteKind = Literal["note", "important", "tip", "example", "quote"]
LineKind = Literal["paragraph", "item", "header", "row"]


class Span(Struct, frozen=True, omit_defaults=True):
    """A run of text in one style, or an icon from our own art, which has no text."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    link: str = ""  # The id of a section of the same edition.
    icon: str = ""  # The name of a picture in resources/art.


Inline = tuple[Span, ...]


class _Block(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Paragraph(_Block, frozen=True):
    spans: Inline


class Preformatted(_Block, frozen=True):
    """Text whose spaces and line breaks carry meaning, such as a drawing made of characters."""

    text: str


class Listing(_Block, frozen=True):
    items: tuple[tuple["Block", ...], ...]
    first_number: int | None = None  # None for bullets.


class Table(_Block, frozen=True):
    header: tuple[Inline, ...]  # Empty if the table has none.
    rows: tuple[tuple[Inline, ...], ...]


class Note(_Block, frozen=True):
    kind: NoteKind
    blocks: tuple["Block", ...]


class Picture(_Block, frozen=True):
    art: str
    description: str = ""


Block = Paragraph | Preformatted | Listing | Table | Note | Picture


class Line(Struct, frozen=True):
    """A paragraph, list item or table row, and where it starts in its section's text."""

    text: str
    start: int
    kind: LineKind
    note: NoteKind | None  # The note that it stands in.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Section(Struct, frozen=True, dict=True):
    id: str
    title: str
    level: int  # 1 for the top; never more than one deeper than the section before.
    blocks: tuple[Block, ...] = ()
    number: str = ""  # As printed before the title, such as "4.2".

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".lstrip()

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        lines, start = [], 0
        for text, kind, note in _leaves(self.blocks, "paragraph", None):
            if text:
                lines.append(Line(text, start, kind, note))
                start += len(text) + 1
        return tuple(lines)

    @cached_property
    def text(self) -> str:
        """The plain text without the title, list markers and pictures."""
        return "\n".join(line.text for line in self.lines)


class Edition(Struct, frozen=True, dict=True):
    title: str
    language: Language
    sections: tuple[Section, ...]
    unread_pages: tuple[int, ...] = ()  # Of the PDF that it was imported from, counted from 1.

    @property
    def gap(self) -> Phrase | None:
        """What the edition lacks."""
        if not self.unread_pages:
            return None
        count = len(self.unread_pages)
        gap = translate(
            "Book", "Page(s) {pages} of the PDF are pictures without text, and are left out.", "", count
        )
        return gap.format(pages=tuple(_page_ranges(self.unread_pages)))

    @cached_property
    def positions(self) -> dict[str, int]:
        return {section.id: index for index, section in enumerate(self.sections)}

    def section(self, section_id: str) -> Section | None:
        index = self.positions.get(section_id)
        return None if index is None else self.sections[index]


class Book(Struct, frozen=True):
    id: str
    editions: dict[Language, Edition]
    imported: bool = False
    credits: Localized | None = None
    spoilers: dict[str, str] = {}  # Section id → the milestone of the campaign that unfolds it.

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(sorted(self.editions))

    def edition(self, language: Language) -> Edition:
        """The edition in that language, or else the first."""
        return self.editions.get(language) or next(iter(self.editions.values()))

    def language_after(self, language: Language) -> Language:
        """The edition that follows that one, in a ring. A book with one edition stays with it."""
        languages = self.languages
        return languages[(languages.index(self.edition(language).language) + 1) % len(languages)]

    def small_print(self, language: Language) -> str:
        """What stands under the title."""
        text = self.credits or self.edition(language).gap
        return text.to(language) if text else ""

    def counterpart(self, section_id: str, language: Language) -> Section | None:
        """The section of `edition(language)` that matches a section of any edition."""
        target = self.edition(language)
        if same := target.section(section_id):
            return same
        for source in self.editions.values():
            if (index := source.positions.get(section_id)) is not None:
                # Paired imports share no ids, so the place in the book has to do.
                share = (index + 0.5) / len(source.sections)
                return target.sections[int(share * len(target.sections))]
        return None

    def folded(self, milestones: Iterable[str]) -> frozenset[str]:
        """The ids of the sections that are still spoilers after these milestones."""
        reached = set(milestones)
        return frozenset(section for section, key in self.spoilers.items() if key not in reached)


def plain(spans: Inline) -> str:
    return "".join(span.text for span in spans)


def row_text(cells: tuple[Inline, ...]) -> str:
    return CELL_SEPARATOR.join(map(plain, cells))


def _page_ranges(pages: tuple[int, ...]) -> Iterator[str]:
    for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0]):
        first, *others = (page for _, page in run)
        yield f"{first}–{others[-1]}" if others else str(first)


def _leaves(
    blocks: tuple[Block, ...], kind: LineKind, note: NoteKind | None
) -> Iterator[tuple[str, LineKind, NoteKind | None]]:
    for block in blocks:
        match block:
            case Paragraph(spans):
                yield plain(spans), kind, note
            case Preformatted(text):
                yield text, kind, note
            case Listing(items):
                for item in items:
                    yield from _leaves(item, "item", note)
            case Table(header, rows):
                yield row_text(header), "header", note
                for row in rows:
                    yield row_text(row), "row", note
            case Note(inner_kind, inner):
                yield from _leaves(inner, kind, note or inner_kind)
