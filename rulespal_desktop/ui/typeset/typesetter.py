"""Sets a section's heading and blocks, and remembers where each stretch of its text went."""

from dataclasses import dataclass, field

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QTextBlockFormat,
    QTextCharFormat,
    QTextFrameFormat,
    QTextListFormat,
    QTextTableCellFormat,
)

from rulespal_desktop.i18n import Language, Phrase, translate
from rulespal_desktop.rulebook import document
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile
from rulespal_desktop.ui.typeset.pen import Pen

SECTION_LINK = "section:"
OUR_NOTE = translate("Page", "RulesPal note · not in the printed rules")
_LABELS: dict[document.NoteKind, Phrase] = {
    "note": OUR_NOTE,
    "important": translate("Page", "Important"),
    "tip": translate("Page", "Tip"),
    "example": translate("Page", "Example"),
}
# By level: the size of a heading, and the room above it.
_HEADINGS = {1: (1.7, 2.3), 2: (1.3, 1.7), 3: (1.1, 1.4)}
_GAP = 0.7
_PRINTED_SIZE = 10  # Of usual running text, in points. Pictures keep their size beside it.

Range = tuple[int, int]


def utf16_length(text: str) -> int:
    """Qt counts positions in UTF-16, where an emoji takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass
class SetSection:
    """A section as it stands in a document."""

    section: document.Section
    language: Language
    position: int = 0  # Of its title.
    _pieces: list[tuple[int, int, int]] = field(default_factory=list)  # Start and end in the text; position.

    def record(self, text: str, position: int) -> None:
        start = self.section.text.index(text, self._pieces[-1][1] if self._pieces else 0)
        self._pieces.append((start, start + len(text), position))

    def title_range(self, start: int, end: int) -> Range:
        title = self.section.title
        return self.position + utf16_length(title[:start]), self.position + utf16_length(title[:end])

    def text_range(self, start: int, end: int) -> Range:
        """From offsets in `Section.text` to positions in the document."""
        touched = [piece for piece in self._pieces if piece[0] < end and piece[1] > start]
        if not touched:
            return self.position, self.position
        (first, _, at_first), (last, last_end, at_last) = touched[0], touched[-1]
        text = self.section.text
        return at_first + utf16_length(text[first:start]), at_last + utf16_length(
            text[last : min(end, last_end)]
        )


class Typesetter:
    def __init__(
        self,
        pen: Pen,
        section: document.Section,
        language: Language,
        file: PageFile | None,
        recognised: bool,
    ) -> None:
        self.result = SetSection(section, language)
        self._file, self._recognised = file, recognised
        self._pen = pen
        self._style = pen.style
        self._language = language
        self._section = section
        first = section.blocks[0] if section.blocks else None
        # A rule's symbol belongs beside its name, as on the table.
        self._symbol = first.art if isinstance(first, document.Picture) and not first.description else ""
        self.blocks = section.blocks[1:] if self._symbol else section.blocks

    def heading(self) -> None:
        pen, section = self._pen, self._section
        scale, above = _HEADINGS[min(section.level, 3)]
        pen.paragraph(above, level=min(section.level + 1, 6))
        if self._symbol:
            pen.picture(self._symbol, QSize(self._style.em(2.6), self._style.em(2.6)))
            pen.write("  ", pen.ink(scale))
        if section.number:
            pen.write(f"{section.number}  ", pen.ink(scale, self._style.inks.quiet))
        self.result.position = pen.cursor.position()
        pen.write(section.title, pen.ink(scale, bold=True))
        if self._recognised:
            caution = translate("Page", "Recognised text: check page {number}").format(number=section.page)
            pen.paragraph()
            pen.write(caution.to(self._language), pen.ink(0.82, self._style.inks.important.label))

    def block(self, block: document.Block, depth: int = 0, gap: float = _GAP) -> None:
        pen = self._pen
        match block:
            case document.Paragraph(spans):
                pen.paragraph(gap, indent=depth)
                self._inline(spans, pen.ink())
            case document.Preformatted(text):
                pen.paragraph(gap, indent=depth)
                ink = pen.ink(0.82)
                ink.setFontFamilies([_fixed_family()])
                ink.setFontFixedPitch(True)
                self._inline((document.Span(text),), ink)
            case document.Listing() if tiles := _gallery_tiles(block):
                self._gallery(tiles)
            case document.Listing():
                self._listing(block, depth + 1, gap)
            case document.Table():
                self._table(block)
            case document.Note():
                self._note(block)
            case document.Picture():
                self._figure(block)
            case document.Figure(cut) if self._file:
                width = self._style.picture_width - depth * self._style.em(1.6)
                size = self._file.size_of(cut) * (self._style.size / _PRINTED_SIZE)
                pen.paragraph(gap, indent=depth, centred=True)
                self._clipping(cut, size.boundedTo(QSizeF(width, width)))

    def _clipping(self, cut: Box, room: QSizeF) -> None:
        assert self._file
        shape = self._file.size_of(cut).expandedTo(QSizeF(1, 1))
        size = shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        self._pen.cursor.insertText("\ufffc", self._pen.clippings.add(self._file, cut, size))

    def _inline(self, spans: document.Inline, base: QTextCharFormat) -> None:
        pen = self._pen
        for span in spans:
            if span.icon:
                pen.picture(span.icon, QSize(self._style.em(1.4), self._style.em(1.4)))
                pen.write(" ", base)
                continue
            ink = pen.linked(base, SECTION_LINK + span.link) if span.link else QTextCharFormat(base)
            if span.bold:
                ink.setFontWeight(QFont.Weight.Bold)
            ink.setFontItalic(span.italic)
            self.result.record(span.text, pen.cursor.position())
            if span.cut and self._file and span.text == document.SYMBOL:
                self._clipping(span.cut, QSizeF(self._style.em(5), self._style.em(1.4)))
            else:
                pen.write(span.text, ink)

    def _listing(self, listing: document.Listing, depth: int, gap: float) -> None:
        pen = self._pen
        shape = QTextListFormat()
        shape.setIndent(depth)
        marker = pen.ink(1, self._style.inks.link, bold=True)
        if listing.first_number is None:
            # Qt leaves one space of the marker's font after a bullet, and the book's own is too narrow.
            marker.setFontFamilies([_fixed_family()])
            shape.setStyle(QTextListFormat.Style.ListDisc if depth % 2 else QTextListFormat.Style.ListCircle)
        else:
            shape.setStyle(QTextListFormat.Style.ListDecimal)
            shape.setStart(listing.first_number)
            shape.setNumberSuffix(".\u2009")
        members = None
        for item in listing.items:
            pen.paragraph(0.25 if members else min(gap, 0.5))
            pen.cursor.mergeBlockCharFormat(marker)
            if members:
                members.add(pen.cursor.block())
            else:
                members = pen.cursor.createList(shape)
            for position, block in enumerate(item):
                if position == 0 and isinstance(block, document.Paragraph):
                    self._inline(block.spans, pen.ink())
                else:
                    self.block(block, depth, 0.25)

    def _gallery(self, tiles: list[document.Inline]) -> None:
        pen, side = self._pen, self._style.em(3.6)
        columns = max(2, min(4, self._style.picture_width // self._style.em(7)))
        with pen.table(-(-len(tiles) // columns), columns, even=True) as table:
            for index, (picture, *name) in enumerate(tiles):
                pen.enter(table, *divmod(index, columns))
                padding = QTextTableCellFormat()
                padding.setPadding(self._style.em(0.35))
                table.cellAt(*divmod(index, columns)).setFormat(padding)
                pen.paragraph(centred=True)
                pen.picture(picture.icon, QSize(side, side), document.plain(tuple(name)))
                self._caption(0.8)
                self._inline(tuple(name), pen.ink(0.88))

    def _table(self, block: document.Table) -> None:
        pen, style = self._pen, self._style
        rows = (block.header, *block.rows) if block.header else block.rows
        columns = max(map(len, rows))
        with pen.table(len(rows), columns, even=False) as table:
            for number, cells in enumerate(rows):
                is_header = number == 0 and bool(block.header)
                shape = QTextTableCellFormat()
                shape.setPadding(style.em(0.3))
                shape.setLeftPadding(style.em(0.7))
                shape.setRightPadding(style.em(0.7))
                shape.setBottomBorder(1)
                shape.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                shape.setBottomBorderBrush(QColor(style.inks.rule))
                if is_header:
                    shape.setBackground(QColor(style.inks.plain.ground))
                for column in range(columns):
                    pen.enter(table, number, column)
                    table.cellAt(number, column).setFormat(shape)
                    pen.paragraph()
                    self._inline(cells[column] if column < len(cells) else (), pen.ink(bold=is_header))

    def _note(self, note: document.Note) -> None:
        pen, tint = self._pen, self._style.inks.tint(note.kind)
        label = _LABELS.get(note.kind)
        with pen.card(tint):
            if label:
                pen.paragraph()
                self._tighten()
                pen.write(label.to(self._language), pen.ink(0.82, tint.label, bold=True))
            for position, block in enumerate(note.blocks):
                self.block(block, gap=0.4 if position else 0)

    def _figure(self, picture: document.Picture) -> None:
        pen, width = self._pen, self._style.picture_width
        shape = art.renderer(picture.art).viewBoxF().size()
        size = shape.scaled(width, width * 0.6, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        pen.paragraph(1.1, centred=True)
        pen.picture(picture.art, size, picture.description)
        self._caption(0.5)
        pen.write(picture.description, pen.ink(0.88, self._style.inks.quiet))

    def _caption(self, below: float) -> None:
        self._pen.paragraph(0.3, below, centred=True)
        self._tighten()

    def _tighten(self) -> None:
        """Small type needs less room between its lines."""
        shape = QTextBlockFormat()
        shape.setLineHeight(self._style.em(1.15), QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
        self._pen.cursor.mergeBlockFormat(shape)


def _fixed_family() -> str:
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()


def _gallery_tiles(listing: document.Listing) -> list[document.Inline]:
    """The items of a list in which each is a picture and its name."""
    tiles = [
        item[0].spans for item in listing.items if len(item) == 1 and isinstance(item[0], document.Paragraph)
    ]
    return tiles if len(tiles) == len(listing.items) and all(tile and tile[0].icon for tile in tiles) else []
