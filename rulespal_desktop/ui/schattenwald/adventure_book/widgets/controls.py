"""Buttons and fields that belong on parchment."""

import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyleFactory,
)

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.theme import Metrics

Field = TypeVar("Field", QComboBox, QLineEdit)


def draw_line_of_text(
    painter: QPainter, rect: QRectF, text: str, align: Qt.AlignmentFlag = paint.LEFT
) -> None:
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(rect.width()) + 1)
    painter.drawText(rect, align | Qt.TextFlag.TextSingleLine, fitting)


def draw_words(painter: QPainter, rect: QRectF, text: str) -> None:
    """Wrapped, and smaller if one word is too long: German has many."""
    widest = max(map(painter.fontMetrics().horizontalAdvance, re.split(r"(?<=[ -])", text)))
    if widest > rect.width():
        font = painter.font()
        font.setPixelSize(max(1, int(font.pixelSize() * rect.width() / widest)))
        painter.setFont(font)
    painter.drawText(rect, paint.LEFT | Qt.TextFlag.TextWordWrap, text)


def draw_focus(painter: QPainter, rect: QRectF, radius: float, metrics: Metrics) -> None:
    paint.plate(painter, rect, radius, None, metrics.ink, metrics.scale * 2)


def draw_check_box(painter: QPainter, box: QRectF, metrics: Metrics, checked: bool) -> None:
    art.rounded(painter, box, metrics.px(4), metrics.card, metrics.quiet, metrics.scale * 1.4)
    if checked:
        overhang = box.width() / 4
        art.draw(painter, pictures.piece("tick"), box.adjusted(0, -overhang, overhang, 0))


class BookButton(QPushButton):
    """`name` finds the button again after its page was laid out anew."""

    def __init__(
        self, metrics: Metrics, name: str, text: str, act: Callable[[], object], picture: str = ""
    ) -> None:
        super().__init__(text)
        self.metrics = metrics
        self.picture = picture
        self.setObjectName(name)
        self.setAutoDefault(True)
        self.setFont(metrics.font(15))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        height = self.metrics.control_px(38)
        picture = round(height * 0.7) if self.picture else 0
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + picture + self.metrics.px(30), height
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Not a second click: that would turn past the page that the first one has opened."""

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(self.metrics.px(90), self.sizeHint().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            inset, radius = self.metrics.px(3), self.metrics.px(9)
            face = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            self.paint_face(painter, face.translated(0, self.isDown() * self.metrics.scale), radius)
            if self.hasFocus():
                draw_focus(painter, QRectF(self.rect()), radius + inset, self.metrics)

    def paint_face(self, painter: QPainter, face: QRectF, radius: float) -> None:
        metrics, chosen = self.metrics, self.isChecked()
        edge = metrics.accent if chosen or self.underMouse() else metrics.line
        fill = metrics.accent if chosen else metrics.card
        art.rounded(painter, face, radius, fill, edge, metrics.scale * 1.4)
        self.paint_caption(painter, face, metrics.card if chosen else metrics.ink)

    def paint_caption(self, painter: QPainter, face: QRectF, colour: QColor) -> None:
        gap = self.metrics.px(4)
        side = face.height() * 0.74 if self.picture else 0
        text = self.fontMetrics().horizontalAdvance(self.text())
        width = min(face.width() - gap, side + gap * bool(side) + text)
        left = face.center().x() - width / 2
        if self.picture:
            art.draw(painter, self.picture, QRectF(left, face.center().y() - side / 2, side, side))
            left, width = left + side + gap, width - side - gap
        painter.setPen(colour)
        draw_line_of_text(painter, QRectF(left, face.top(), width, face.height()), self.text())


class MainButton(BookButton):
    """The one obvious thing to do on a spread."""

    def __init__(self, metrics: Metrics, text: str, act: Callable[[], object]) -> None:
        super().__init__(metrics, "book-main", text, act)
        self.setFont(metrics.font(19, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.metrics.control_px(50))

    def paint_face(self, painter: QPainter, face: QRectF, radius: float) -> None:
        green = self.metrics.green.lighter(112) if self.underMouse() else self.metrics.green
        art.rounded(painter, face, radius, green.darker(150))
        top = face.adjusted(0, 0, 0, 0 if self.isDown() else -self.metrics.px(3))
        art.rounded(painter, top, radius, green)
        self.paint_caption(painter, top, self.metrics.card)


class BookPictureButton(BookButton):
    """A piece that can be clicked. Its text is only told, not shown."""

    def __init__(
        self, metrics: Metrics, name: str, text: str, act: Callable[[], object], picture: str, side: int
    ) -> None:
        super().__init__(metrics, name, "", act, picture)
        self.setAccessibleName(text)
        self.setToolTip(plain_tooltip(text))
        self.setFixedSize(metrics.px(side), metrics.px(side))

    def paint_face(self, painter: QPainter, face: QRectF, radius: float) -> None:
        if self.underMouse():
            art.rounded(painter, QRectF(self.rect()), radius, paint.faded(self.metrics.gold, 0.6))
        art.draw(painter, self.picture, face.adjusted(-1, -1, 1, 1))


class CheckBox(QCheckBox):
    def __init__(self, metrics: Metrics, name: str, text: str) -> None:
        super().__init__(text)
        self._metrics = metrics
        self.setObjectName(name)
        self.setFont(metrics.font(15))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        height = self._metrics.control_px(30)
        return QSize(height + self.fontMetrics().horizontalAdvance(self.text()) + self._metrics.px(8), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._metrics.px(90), self.sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            metrics, side = self._metrics, self.height()
            box = QRectF(QPointF(side * 0.18, side * 0.22), QPointF(side * 0.76, side * 0.8))
            draw_check_box(painter, box, metrics, self.isChecked())
            painter.setPen(metrics.ink)
            draw_line_of_text(painter, QRectF(self.rect()).adjusted(side, 0, 0, 0), self.text())
            if self.hasFocus():
                draw_focus(painter, QRectF(self.rect()), metrics.px(6), metrics)


def field(control: Field, metrics: Metrics, name: str, caption: str) -> Field:
    """Dress one of Qt's own controls. Fusion is the one style that follows a palette on every system."""
    style = QStyleFactory.create("Fusion")
    style.setParent(control)
    control.setStyle(style)
    control.setPalette(metrics.palette())
    control.setObjectName(name)
    control.setAccessibleName(caption)
    control.setFont(metrics.font(15))
    control.setFixedHeight(metrics.control_px(32))
    control.setMinimumWidth(metrics.px(70))
    return control
