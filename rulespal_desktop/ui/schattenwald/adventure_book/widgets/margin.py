"""What lies beside the pages: the tabs on the book's edge and the arrows that leaf through it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import draw_line_of_text
from rulespal_desktop.ui.schattenwald.theme import Metrics

_TAB = QColor("#322868")


class _MarginButton(QPushButton):
    def __init__(self, book: QWidget, name: str, act: Callable[[], object]) -> None:
        super().__init__(book)
        self.metrics = Metrics()
        self.setObjectName(name)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: act())


class BookTab(_MarginButton):
    """Checked while its page is open; it then sticks out further."""

    def __init__(self, book: QWidget, name: str, picture: str, act: Callable[[], object]) -> None:
        super().__init__(book, name, act)
        self.picture = picture
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """The book says which tab is open."""

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, is_open = self.metrics, self.isChecked()
        radius = metrics.px(12)
        face = QRectF(self.rect()).adjusted(0, 1, -1 if is_open or self.underMouse() else -metrics.px(6), -1)
        outline = face.adjusted(-radius, 0, 0, 0)
        with paint.smooth_painter(self) as painter:
            art.rounded(
                painter,
                outline,
                radius,
                metrics.paper if is_open else _TAB,
                faded(metrics.gold, 0.6),
                metrics.scale,
            )
            side = face.height() * 0.52
            art.draw(painter, self.picture, QRectF(face.center().x() - side / 2, metrics.px(9), side, side))
            painter.setPen(metrics.ink if is_open else metrics.card)
            painter.setFont(Metrics(metrics.scale).font(13, bold=is_open))
            draw_line_of_text(
                painter, face.adjusted(0, side + metrics.px(8), 0, -metrics.px(2)), self.text(), paint.CENTRE
            )
            if self.hasFocus():
                inset = metrics.px(3)
                ring = face.adjusted(inset, inset, -inset, -inset)
                colour = metrics.ink if is_open else metrics.gold
                paint.plate(painter, ring, radius - inset, None, colour, metrics.scale * 2)


class Arrow(_MarginButton):
    def __init__(self, book: QWidget, name: str, direction: int, act: Callable[[], object]) -> None:
        super().__init__(book, name, act)
        self.direction = direction

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, lit = self.metrics, self.underMouse() and self.isEnabled()
        with paint.smooth_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.25)
            if self.hasFocus():
                paint.plate(
                    painter, QRectF(self.rect()), self.width() / 2, metrics.card, None, metrics.scale * 2
                )
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.direction * self.width() / 48, self.width() / 48)
            painter.setPen(QPen(metrics.gold, 1.4))
            painter.setBrush(metrics.gold if lit else _TAB)
            painter.drawEllipse(QPointF(), 19, 19)
            colour = _TAB if lit else metrics.gold
            painter.setPen(QPen(colour, 3.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([QPointF(-3, -8), QPointF(5, 0), QPointF(-3, 8)])
