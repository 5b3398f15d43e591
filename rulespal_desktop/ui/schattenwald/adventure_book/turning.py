"""A page on its way over. It is only a picture: the new spread lies beneath and already takes input."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded

_MILLISECONDS = 480
_SHADOW = QColor("#2a1a08")


class TurningPage(QWidget):
    def __init__(self, book: QWidget) -> None:
        super().__init__(book)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._before = self._after = QPixmap()
        self._pages = QRectF()
        self._direction = 1
        self._angle = 0.0
        self._tween = Tween(self, self._lift, QEasingCurve.Type.InOutSine)
        self._tween.finished.connect(self.settle)
        self.hide()

    def turn(self, before: QPixmap, after: QPixmap, pages: QRect, *, forward: bool) -> None:
        """The pictures are of the whole book widget, and `pages` is where the paper lies in them."""
        self._before, self._after, self._pages = before, after, QRectF(pages)
        self._direction = 1 if forward else -1
        self.setGeometry(QRect(self.pos(), after.deviceIndependentSize().toSize()))
        self.raise_()
        self.show()
        self._tween.play(_MILLISECONDS)

    def settle(self) -> None:
        self._tween.stop()
        self.hide()
        self._before = self._after = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._after)
            self._draw_half(painter, self._before, -self._direction)
            rising = self._angle < math.pi / 2
            side = self._direction if rising else -self._direction
            self._draw_leaf(painter, self._before if rising else self._after, side)

    def _lift(self, progress: float) -> None:
        self._angle = progress * math.pi
        self.update()

    def _half(self, side: int) -> QRectF:
        width = self._pages.width() / 2
        return QRectF(self._pages.left() + width * (side > 0), self._pages.top(), width, self._pages.height())

    def _draw_half(self, painter: QPainter, picture: QPixmap, side: int) -> None:
        half, ratio = self._half(side), picture.devicePixelRatio()
        painter.drawPixmap(half, picture, QRectF(half.topLeft() * ratio, half.size() * ratio))

    def _draw_leaf(self, painter: QPainter, picture: QPixmap, side: int) -> None:
        pages, lift = self._pages, math.sin(self._angle)
        spine, width = pages.center().x(), side * pages.width() / 2
        edge = spine + width * abs(math.cos(self._angle))
        shadow = QLinearGradient(edge, 0, edge + width * 0.4, 0)
        shadow.setStops([(0, faded(_SHADOW, 0.4 * lift)), (1, faded(_SHADOW, 0))])
        painter.fillRect(self._half(side), shadow)

        def leaf(outer: float, bulge: float) -> QPolygonF:
            top, bottom = pages.top(), pages.bottom()
            corners = ((spine, top), (outer, top - bulge), (outer, bottom + bulge), (spine, bottom))
            return QPolygonF([QPointF(x, y) for x, y in corners])

        perspective = QTransform()
        flat, lifted = leaf(spine + width, 0), leaf(edge, lift * pages.height() * 0.07)
        if abs(edge - spine) >= 1 and QTransform.quadToQuad(flat, lifted, perspective):
            painter.setTransform(perspective)
            self._draw_half(painter, picture, side)
            painter.fillRect(self._half(side), faded(_SHADOW, 0.22 * lift**2))
