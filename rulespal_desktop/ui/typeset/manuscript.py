"""A book, or one part of a long book, as a text document: in one language or two, spoilers folded."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from msgspec.structs import replace
from PySide6.QtGui import QTextTable, QTextTableCellFormat

from rulespal_desktop.i18n import Language, translate
from rulespal_desktop.rulebook.document import Block, Book, Edition, Listing, Note, Section, Table
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile, PagePictures
from rulespal_desktop.ui.typeset.clippings import CLIPPING
from rulespal_desktop.ui.typeset.pen import ArtDocument, Pen
from rulespal_desktop.ui.typeset.style import PageStyle, paper_inks
from rulespal_desktop.ui.typeset.typesetter import SECTION_LINK, SetSection, Typesetter

UNFOLD_LINK = "unfold:"
# Qt lays a document out in one go. This many characters take it no noticeable time.
_PART_LENGTH = 80_000
_PAPER_PART_LENGTH = 10_000
_PRINT_RATIO = 4  # 288 dots an inch.


@dataclass(frozen=True)
class Excerpt:
    """What a page shows."""

    book: Book
    language: Language
    part: range  # Of the edition's sections.
    folded: frozenset[str] = frozenset()
    side_by_side: bool = False
    # Where an imported book's pictures come from. Without these, it has none.
    files: dict[Language, PageFile] = field(default_factory=dict)
    pictures: PagePictures | None = None

    @property
    def edition(self) -> Edition:
        return self.book.edition(self.language)

    @property
    def beside(self) -> Language:
        """The language of the second column."""
        return self.book.language_after(self.language)


def part_around(edition: Edition, section_id: str) -> range:
    """The sections that share a page with this one: all of them, in a book of usual length."""
    wanted = edition.positions.get(section_id, 0)
    start = length = 0
    for index, section in enumerate(edition.sections):
        if length > _PART_LENGTH:
            if index > wanted:
                return range(start, index)
            start, length = index, 0
        length += _length(section)
    return range(start, len(edition.sections))


class Manuscript:
    def __init__(self, excerpt: Excerpt, style: PageStyle) -> None:
        self.excerpt = excerpt
        self.style = style
        self.document = ArtDocument(style)
        self.sections: list[SetSection] = []
        """What is set, in both editions."""
        self.starts: dict[str, int] = {}
        """Where each section of the main edition begins, in order. For a folded one: where its fold does."""
        self._pen = Pen(self.document, style)
        self.clippings = self._pen.clippings
        self.clippings.pictures = excerpt.pictures
        self.cards, self.links = self._pen.cards, self._pen.links
        self._pen.cursor.beginEditBlock()
        self._write()
        self._pen.cursor.endEditBlock()
        if self.clippings.cuts:
            self.document.documentLayout().registerHandler(CLIPPING, self.clippings)

    def _write(self) -> None:
        excerpt, sections = self.excerpt, self.excerpt.edition.sections
        if excerpt.part.start == 0:
            self._title()
        else:
            self._onward(
                translate("Page", "Before this: {title}").to(excerpt.language), excerpt.part.start - 1
            )
        partners = self._partners()
        for is_folded, run in groupby((sections[i] for i in excerpt.part), lambda s: s.id in excerpt.folded):
            if is_folded:
                self._fold(list(run))
                continue
            for section in run:
                if excerpt.side_by_side:
                    self._pair(section, partners.get(section.id, []))
                else:
                    self.starts[section.id] = self._section(section, excerpt.edition.language).position
        if excerpt.part.stop < len(sections):
            self._onward(translate("Page", "Read on: {title}").to(excerpt.language), excerpt.part.stop)

    def _title(self) -> None:
        pen, excerpt = self._pen, self.excerpt
        pen.paragraph(level=1)
        pen.write(excerpt.edition.title, pen.ink(2.3, self.style.inks.link, bold=True))
        if small_print := excerpt.book.small_print(excerpt.language):
            pen.paragraph(0.2)
            pen.write(small_print, pen.ink(0.88, self.style.inks.quiet))

    def _onward(self, text: str, index: int) -> None:
        pen, section = self._pen, self.excerpt.edition.sections[index]
        with pen.card(self.style.inks.plain):
            pen.paragraph(centred=True)
            pen.write(text.format(title=section.title), pen.linked(pen.ink(), SECTION_LINK + section.id))

    def _setter(self, section: Section, language: Language) -> Typesetter:
        recognised = self.excerpt.book.edition(language).is_recognised(section)
        return Typesetter(self._pen, section, language, self.excerpt.files.get(language), recognised)

    def _section(self, section: Section, language: Language) -> SetSection:
        setter = self._setter(section, language)
        setter.heading()
        for block in setter.blocks:
            setter.block(block)
        self.sections.append(setter.result)
        return setter.result

    def _fold(self, sections: list[Section]) -> None:
        pen, language, tint = self._pen, self.excerpt.language, self.style.inks.plain
        pen.paragraph()
        with pen.card(tint):
            pen.paragraph()
            self.starts |= dict.fromkeys((section.id for section in sections), pen.cursor.position())
            pen.write(translate("Page", "Spoilers ahead").to(language), pen.ink(1.1, bold=True))
            pen.paragraph(0.2)
            why = translate("Page", "These rules unfold as your campaign reaches them. Or open one now:")
            pen.write(why.to(language), pen.ink())
            for section in sections:
                pen.paragraph(0.1, indent=section.level - min(other.level for other in sections))
                pen.write(section.title, pen.linked(pen.ink(), UNFOLD_LINK + section.id))
            pen.paragraph(0.6)
            everything = translate("Page", "Unfold all later rules").to(language)
            pen.write(everything, pen.linked(pen.ink(bold=True), UNFOLD_LINK))

    def _partners(self) -> dict[str, list[Section]]:
        """The other edition's sections, by the section that each stands beside."""
        book, partners = self.excerpt.book, dict[str, list[Section]]()
        for section in book.edition(self.excerpt.beside).sections if self.excerpt.side_by_side else ():
            if own := book.counterpart(section.id, self.excerpt.language):
                partners.setdefault(own.id, []).append(section)
        return partners

    def _pair(self, section: Section, partners: list[Section]) -> None:
        """Both editions share one table, so they cannot fall out of step."""
        pen, language = self._pen, self.excerpt.edition.language
        left = self._setter(section, language)
        right = self._setter(partners[0], self.excerpt.beside) if len(partners) == 1 else None
        if right and len(left.blocks) == len(right.blocks):
            with pen.table(1 + len(left.blocks), 2, even=True, above=1.8) as table:
                for row in range(table.rows()):
                    for column, setter in enumerate((left, right)):
                        # Cards and tables bring their own margin.
                        is_text = row > 0 and not isinstance(setter.blocks[row - 1], Note | Table)
                        self._enter_column(table, row, column, 0.8 if is_text else 0)
                        if row:
                            setter.block(setter.blocks[row - 1])
                        else:
                            setter.heading()
            self.sections += [left.result, right.result]
            self.starts[section.id] = left.result.position
            return
        with pen.table(1, 2, even=True, above=1.8) as table:
            self._enter_column(table, 0, 0)
            self.starts[section.id] = self._section(section, language).position
            self._enter_column(table, 0, 1)
            for partner in partners:
                self._section(partner, self.excerpt.beside)

    def _enter_column(self, table: QTextTable, row: int, column: int, above: float = 0) -> None:
        shape = QTextTableCellFormat()
        shape.setTopPadding(self.style.em(above))
        (shape.setLeftPadding if column else shape.setRightPadding)(self.style.em(1))
        self._pen.enter(table, row, column)
        table.cellAt(row, column).setFormat(shape)


def parts_for_paper(edition: Edition, folded: frozenset[str], *, notes: bool) -> Iterator[Edition]:
    """What is to be printed. A long book comes in parts that are each quickly laid out."""
    kept = [section for section in edition.sections if section.id not in folded]
    if not notes:
        kept = [replace(section, blocks=_without_notes(section.blocks)) for section in kept]
    is_long = sum(map(_length, kept)) > _PART_LENGTH
    start = length = 0
    for end, section in enumerate(kept, 1):
        length += _length(section)
        # A heading without text stays with the section that follows.
        if end == len(kept) or (is_long and length > _PAPER_PART_LENGTH and section.text):
            yield replace(edition, sections=tuple(kept[start:end]))
            start, length = end, 0


def printable(edition: Edition, width: float) -> Manuscript:
    """In 11 point on white, whatever the screen's scale and scheme. A unit is a point."""
    style = PageStyle(paper_inks(), 11, min(round(width) - 4, 360), _PRINT_RATIO, on_paper=True)
    book = Book("", {edition.language: edition})
    manuscript = Manuscript(Excerpt(book, edition.language, range(len(edition.sections))), style)
    manuscript.document.setTextWidth(width)
    return manuscript


def _length(section: Section) -> int:
    """A measure of the work of laying it out."""
    return len(section.text) + 40 * (len(section.lines) + 1)


def _without_notes(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    return tuple(
        replace(block, items=tuple(map(_without_notes, block.items))) if isinstance(block, Listing) else block
        for block in blocks
        if not (isinstance(block, Note) and block.kind == "note")
    )
