"""Makes a text document fit for paper."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrame,
    QTextTable,
)

from rulespal_desktop.i18n import Language
from rulespal_desktop.ui.printing.canvas import Canvas
from rulespal_desktop.ui.printing.pagination import blocks_of
from rulespal_desktop.ui.services.printout import Options


class VectorPictures(QPyTextObject):
    """Draws the document's pictures as shapes, where Qt would draw pixmaps."""

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._language: Language = options.language
        self._outline = options.outline

    def intrinsicSize(self, document: QTextDocument, position: int, shape: QTextFormat) -> QSizeF:
        image = shape.toImageFormat()
        return QSizeF(image.width(), image.height())

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        shape: QTextFormat,
    ) -> None:
        name = shape.toImageFormat().name().removeprefix("art:").rpartition("/")[0]
        Canvas(painter, self._language, self._outline).art(name, QRectF(rect))


def prepare_for_paper(document: QTextDocument, outline: bool) -> None:
    """Links lead nowhere on paper, and the ink-saving print has no colour."""
    ranges = [
        (block.position() + run.start, run.length, QTextCharFormat(run.format))
        for block in blocks_of(document)
        for run in block.textFormats()
        if run.format.isAnchor() or (outline and run.format.foreground().color() != Qt.GlobalColor.black)
    ]
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    for start, length, ink in ranges:
        ink.clearProperty(QTextFormat.Property.AnchorHref)
        ink.setAnchor(False)
        ink.setFontUnderline(False)
        ink.setForeground(Qt.GlobalColor.black)
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(ink)
    for frame in document.rootFrame().childFrames() if outline else ():
        _uncolour(frame)
    cursor.endEditBlock()


def _uncolour(frame: QTextFrame) -> None:
    if isinstance(frame, QTextTable):
        for cell in (frame.cellAt(0, column) for column in range(frame.columns())):
            header = cell.format()
            header.clearBackground()
            cell.setFormat(header)
    else:
        note = frame.frameFormat()
        note.setBorderBrush(Qt.GlobalColor.black)
        frame.setFrameFormat(note)
    for inner in frame.childFrames():
        _uncolour(inner)
