"""A rulebook as plain structure: sections of paragraphs, lists, tables, notes and pictures.

Nothing here can hold markup, an address or a file name, so a book is safe to show wherever it
came from. Search hits, answers and highlights all point into `Section.text` by offset.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from itertools import groupby
from typing import Literal

from msgspec import Struct

from rulespal_desktop.i18n import Language, Localized, Phrase, translate
from rulespal_desktop.rulebook.placement import Box, joined, word_boxes

CELL_SEPARATOR = " | "
SYMBOL = "▣"  # Stands in the text for an icon that is printed between the words.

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
    cut: Box | None = None  # With the text SYMBOL: where the original shows that icon.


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


class Figure(_Block, frozen=True):
    """A picture on a page of the original."""

    cut: Box


Block = Paragraph | Preformatted | Listing | Table | Note | Picture | Figure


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
    heading_box: Box | None = None  # Where it starts in the original, if the edition has one.
    words: bytes = b""  # From `placement.pack`.

    @property
    def page(self) -> int | None:
        return self.heading_box.page if self.heading_box else None

    def boxes(self, start: int, end: int) -> tuple[Box, ...]:
        """Where `text[start:end]` is printed: whole words, a box for each line, in reading order."""
        return joined(word_boxes(self.words, start, end))

    def page_at(self, offset: int) -> int | None:
        """The page on which the text from this offset on begins."""
        first = next(word_boxes(self.words, offset, len(self.text)), None)
        return first.page if first else self.page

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


class Original(Struct, frozen=True, omit_defaults=True):
    """The PDF that the library keeps beside an edition. A photo is kept as a PDF of one page."""

    digest: str  # Of the imported file. `Library.original` finds the copy by it.
    page_count: int
    recognised_pages: tuple[int, ...] = ()  # Their text is a machine's reading, ours or the file's.
    pending_pages: tuple[int, ...] = ()  # They still wait for recognition.
    foreign_pages: tuple[int, ...] = ()  # They give the same rules in a language that is not ours.


class Edition(Struct, frozen=True, dict=True):
    title: str
    language: Language
    sections: tuple[Section, ...]
    unread_pages: tuple[int, ...] = ()  # Pictures in which no text was found, counted from 1.
    original: Original | None = None
    foreign: str = ""  # Its real language, such as "fr", if that is not ours. It is searched as `language`.
    from_text: bool = False  # Known not to come from a PDF. Version 1 did not note that.
    renamed: bool = False  # The title is the user's, so reading the file again leaves it.
    former_ids: dict[str, str] = {}  # Section ids of an earlier reading of the file → today's.

    def is_recognised(self, section: Section, start: int = 0, end: int | None = None) -> bool:
        """Whether any of `section.text[start:end]` comes from text recognition, and so may be misread."""
        if not self.original or not self.original.recognised_pages:
            return False
        boxes = word_boxes(section.words, start, len(section.text) if end is None else end)
        pages = {box.page for box in boxes} or {section.page or 0}
        return not pages.isdisjoint(self.original.recognised_pages)

    @cached_property
    def positions(self) -> dict[str, int]:
        positions = {section.id: index for index, section in enumerate(self.sections)}
        return {old: positions[new] for old, new in self.former_ids.items() if new in positions} | positions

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
        text = self.credits or cautions([self.edition(language)])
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


def cautions(editions: list[Edition]) -> Phrase | None:
    """Which pages of an imported file may be misread, or are not in the text."""
    originals = [edition.original for edition in editions if edition.original]
    recognised = {page for original in originals for page in original.recognised_pages}
    foreign = {page for original in originals for page in original.foreign_pages}
    unread = {page for edition in editions for page in edition.unread_pages}
    misread = translate(
        "Book",
        "The text of page(s) {pages} comes from text recognition and may be misread.",
        "",
        len(recognised),
    )
    other = translate(
        "Book",
        "Text in other languages on page(s) {pages} is shown there, but not searched.",
        "",
        len(foreign),
    )
    pictures = translate("Book", "No text was read from the picture(s) on page(s) {pages}.", "", len(unread))
    if unread == {1} and any(original.page_count > 1 for original in originals):
        pictures = translate(
            "Book", "Page {pages} is a picture, probably the cover. It is shown, but not searched."
        )
    found = [
        phrase.format(pages=tuple(_page_ranges(sorted(pages))))
        for phrase, pages in ((misread, recognised), (other, foreign), (pictures, unread))
        if pages
    ]
    both = translate("Book", "{first} {second}")
    return reduce(lambda first, second: both.format(first=first, second=second), found) if found else None


def plain(spans: Inline) -> str:
    return "".join(span.text for span in spans)


def row_text(cells: tuple[Inline, ...]) -> str:
    return CELL_SEPARATOR.join(map(plain, cells))


def _page_ranges(pages: list[int]) -> Iterator[str]:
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
