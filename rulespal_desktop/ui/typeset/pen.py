"""Writes paragraphs, cards and tables into a text document. It never hands Qt any markup."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QPixmap,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrame,
    QTextFrameFormat,
    QTextImageFormat,
    QTextLength,
    QTextTable,
    QTextTableFormat,
)

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.typeset.clippings import Clippings
from rulespal_desktop.ui.typeset.style import PageStyle, Tint

_LINE_HEIGHT = 1.48
_HEIGHT_AT_LEAST = QTextBlockFormat.LineHeightTypes.MinimumHeight.value
_FIXED_HEIGHT = QTextBlockFormat.LineHeightTypes.FixedHeight.value


class ArtDocument(QTextDocument):
    """A document that loads the pictures registered with it, and nothing from a file or an address."""

    def __init__(self, style: PageStyle) -> None:
        super().__init__()
        self._ratio = style.pixel_ratio
        self._pictures: dict[str, tuple[str, QSize]] = {}
        self.setUndoRedoEnabled(False)
        self.setDocumentMargin(0)
        self.setIndentWidth(style.em(1.6))
        font = display_font(style.size)
        if style.on_paper:
            font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            self.setUseDesignMetrics(True)
        self.setDefaultFont(font)

    def register(self, name: str, size: QSize) -> str:
        address = f"art:{name}/{size.width()}"
        self._pictures[address] = name, size
        return address

    def loadResource(self, kind: int, address: QUrl | str) -> QPixmap:
        picture = self._pictures.get(QUrl(address).toString())
        return art.pixmap(*picture, self._ratio) if picture else art.blank(QSize(1, 1), 1)


class Pen:
    def __init__(self, document: ArtDocument, style: PageStyle) -> None:
        self.style = style
        self.cursor = QTextCursor(document)
        self.cards: list[tuple[QTextFrame, Tint]] = []
        self.links: list[tuple[int, int]] = []
        self.clippings = Clippings(document, style.pixel_ratio)
        self._document = document
        # Qt opens every frame and cell, and follows every frame, with an empty paragraph.
        self._in_empty_paragraph = True

    def ink(self, scale: float = 1, colour: str = "", *, bold: bool = False) -> QTextCharFormat:
        ink = QTextCharFormat()
        ink.setForeground(QColor(colour or self.style.inks.text))
        ink.setProperty(QTextFormat.Property.FontPixelSize, self.style.em(scale))
        ink.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
        return ink

    def linked(self, ink: QTextCharFormat, address: str) -> QTextCharFormat:
        link = QTextCharFormat(ink)
        link.setAnchor(True)
        link.setAnchorHref(address)
        link.setFontUnderline(True)
        link.setForeground(QColor(self.style.inks.link))
        return link

    def paragraph(
        self, above: float = 0, below: float = 0, *, indent: int = 0, centred: bool = False, level: int = 0
    ) -> None:
        shape = QTextBlockFormat()
        shape.setTopMargin(self.style.em(above))
        shape.setBottomMargin(self.style.em(below))
        shape.setLineHeight(self.style.em(_LINE_HEIGHT), _HEIGHT_AT_LEAST)
        shape.setIndent(indent)
        shape.setHeadingLevel(level)
        shape.setAlignment(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
        if self._in_empty_paragraph:
            self.cursor.setBlockFormat(shape)
        else:
            self.cursor.insertBlock(shape, self.ink())
        self._in_empty_paragraph = False

    def write(self, text: str, ink: QTextCharFormat) -> None:
        start = self.cursor.position()
        self.cursor.insertText(text.replace("\n", "\u2028"), ink)
        if ink.isAnchor():
            self.links.append((start, self.cursor.position()))

    def picture(self, name: str, size: QSize, description: str = "") -> None:
        image = QTextImageFormat()
        image.setName(self._document.register(name, size))
        image.setWidth(size.width())
        image.setHeight(size.height())
        image.setProperty(QTextFormat.Property.ImageAltText, description)
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self.cursor.insertImage(image)

    @contextmanager
    def card(self, tint: Tint) -> Iterator[None]:
        """On screen the view paints the card, since a frame cannot have round corners."""
        shape = QTextFrameFormat()
        shape.setPadding(self.style.em(0.7))
        shape.setTopMargin(self.style.em(0.8))
        if self.style.on_paper:
            shape.setBorder(0.5)
            shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            shape.setBorderBrush(QColor(tint.label))
        self._shrink_empty_paragraph()
        frame = self.cursor.insertFrame(shape)
        self.cards.append((frame, tint))
        self._in_empty_paragraph = True
        yield
        self._leave(frame)

    @contextmanager
    def table(self, rows: int, columns: int, *, even: bool, above: float = 0.8) -> Iterator[QTextTable]:
        """An `even` table fills the line with columns of one width."""
        shape = QTextTableFormat()
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellSpacing(0)
        shape.setCellPadding(0)
        shape.setTopMargin(self.style.em(above))
        if even:
            shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            column = QTextLength(QTextLength.Type.PercentageLength, 100 / columns)
            shape.setColumnWidthConstraints([column] * columns)
        self._shrink_empty_paragraph()
        table = self.cursor.insertTable(rows, columns, shape)
        yield table
        self._leave(table)

    def enter(self, table: QTextTable, row: int, column: int) -> None:
        self._shrink_empty_paragraph()
        self.cursor.setPosition(table.cellAt(row, column).firstPosition())
        self._in_empty_paragraph = True

    def _leave(self, frame: QTextFrame) -> None:
        self._shrink_empty_paragraph()
        self.cursor.setPosition(frame.lastPosition() + 1)
        # Qt ignores the top margin of the paragraph after a frame, so that one stays empty.
        self._in_empty_paragraph = True
        self._shrink_empty_paragraph()
        self._in_empty_paragraph = False

    def _shrink_empty_paragraph(self) -> None:
        if self._in_empty_paragraph:
            shape = QTextBlockFormat()
            shape.setLineHeight(1, _FIXED_HEIGHT)
            self.cursor.setBlockFormat(shape)
