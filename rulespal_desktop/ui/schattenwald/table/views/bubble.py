"""A companion's speech bubble. It hangs from the portrait, over the box that only the companion may open."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.items.bubbles import PictureBubble


class BubbleView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.bubble: PictureBubble | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_bubble(self, bubble: PictureBubble | None) -> None:
        self.bubble = bubble
        self.setAccessibleName(bubble.words if bubble else "")
        self.setVisible(bubble is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bubble:
            return
        names, tail = (*self.bubble.sure, *self.bubble.unsure), self.height() * 0.16
        body = QRectF(self.rect()).adjusted(1, tail, -1, -1)
        body.setWidth(min(body.width(), body.height() * (len(names) + 0.3)))
        outline, tip = QPainterPath(), QPainterPath()
        outline.addRoundedRect(body, tail * 1.5, tail * 1.5)
        tip.addPolygon(QPolygonF([QPointF(tail * x, tail * y) for x, y in ((1.6, 2), (1.3, 0), (3.6, 2))]))
        with paint.smooth_painter(self) as painter:
            painter.setPen(QPen(paint.INK, 1.5))
            painter.setBrush(paint.IVORY)
            painter.drawPath(outline.united(tip))
            cells = paint.cells(inset(body, tail * 0.4), len(names))
            for number, (name, cell) in enumerate(zip(names, cells, strict=True)):
                art.draw(painter, name, cell)
                if number >= len(self.bubble.sure):
                    paint.badge(painter, paint.part(cell, 0.5, 0.5, 0.5, 0.5), "?")
