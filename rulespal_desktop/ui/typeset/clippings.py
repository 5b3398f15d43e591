"""Pictures and icons in the text that are cut from the book's original pages."""

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPyTextObject, QTextCharFormat, QTextDocument, QTextFormat

from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile, PagePictures, PageTile

CLIPPING = QTextFormat.ObjectTypes.UserObject.value + 1
_NUMBER = QTextFormat.Property.UserProperty.value + 1
_WAITING = QColor(128, 128, 128, 40)


class Clippings(QPyTextObject):
    """Each is drawn only once it comes into view."""

    def __init__(self, document: QTextDocument, ratio: float) -> None:
        super().__init__(document)
        self.pictures: PagePictures | None = None
        self.cuts: list[tuple[PageFile, Box, QSizeF]] = []
        self._ratio = ratio

    def add(self, file: PageFile, box: Box, size: QSizeF) -> QTextCharFormat:
        shape = QTextCharFormat()
        shape.setObjectType(CLIPPING)
        shape.setProperty(_NUMBER, len(self.cuts))
        shape.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self.cuts.append((file, box, size))
        return shape

    def intrinsicSize(self, document: QTextDocument, position: int, shape: QTextFormat) -> QSizeF:
        return self.cuts[shape.intProperty(_NUMBER)][2]

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        shape: QTextFormat,
    ) -> None:

        file, box, size = self.cuts[shape.intProperty(_NUMBER)]
        tile = PageTile(file.path, box, self._ratio * size.width() / max(1, file.size_of(box).width()))
        if self.pictures and (image := self.pictures.image(tile)):
            painter.drawImage(QRectF(rect), image)
        else:
            painter.fillRect(rect, _WAITING)
