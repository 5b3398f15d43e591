"""Buttons and fields that belong on parchment."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyleFactory,
)

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.elements import cross_out
from rulespal_desktop.ui.schattenwald.theme import Metrics

Field = TypeVar("Field", QComboBox, QLineEdit)

_SMALLEST_LETTERS = 10


def draw_line_of_text(
    painter: QPainter, rect: QRectF, text: str, align: Qt.AlignmentFlag = paint.LEFT
) -> None:
    """A long text gets smaller and narrower letters, and only then loses its end."""
    font, width = painter.font(), round(rect.width()) + 1
    smallest = max(_SMALLEST_LETTERS, font.pixelSize() * 0.6)
    painter.save()
    while font.pixelSize() > smallest and painter.fontMetrics().horizontalAdvance(text) >= width:
        font.setPixelSize(font.pixelSize() - 1)
        painter.setFont(font)
    if painter.fontMetrics().horizontalAdvance(text) >= width:
        font.setStretch(QFont.Stretch.SemiCondensed.value)
        painter.setFont(font)
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
    painter.drawText(rect, align | Qt.TextFlag.TextSingleLine, fitting)
    painter.restore()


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
        height = self.metrics.target_px(38)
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
            margin, radius = self.metrics.px(3), self.metrics.px(9)
            face = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
            self.paint_face(painter, face.translated(0, self.isDown() * self.metrics.scale), radius)
            if self.hasFocus():
                draw_focus(painter, QRectF(self.rect()), radius + margin, self.metrics)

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

    def __init__(
        self, metrics: Metrics, text: str, act: Callable[[], object], picture: str = pictures.ONWARD
    ) -> None:
        super().__init__(metrics, "book-main", text, act, picture)
        self.setFont(metrics.font(19, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.metrics.target_px(50))

    def show_as(self, text: str, picture: str) -> None:
        self.picture = picture
        self.setText(text)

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
        self.setFixedSize(QSize(metrics.px(side), metrics.px(side)).expandedTo(QSize(FINGER, FINGER)))

    def paint_face(self, painter: QPainter, face: QRectF, radius: float) -> None:
        if self.underMouse():
            art.rounded(painter, QRectF(self.rect()), radius, faded(self.metrics.gold, 0.6))
        art.draw(painter, self.picture, face.adjusted(-1, -1, 1, 1))


class Switch(BookButton):
    """A picture over its name, golden and ticked while it is on."""

    def __init__(
        self, metrics: Metrics, name: str, text: str, act: Callable[[], object], picture: str, about: str
    ) -> None:
        super().__init__(metrics, name, text, act, picture)
        self.setCheckable(True)
        self.setFont(metrics.font(13))
        self.setToolTip(plain_tooltip(about))
        self.setAccessibleDescription(about)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(FINGER, self.metrics.target_px(74))

    def paint_face(self, painter: QPainter, face: QRectF, radius: float) -> None:
        metrics, chosen = self.metrics, self.isChecked()
        edge = metrics.accent if chosen or self.underMouse() else metrics.line
        fill = faded(metrics.gold, 0.7) if chosen else metrics.card
        art.rounded(painter, face, radius, fill, edge, metrics.scale * (2 if chosen else 1.2))
        inside = inset(face, metrics.px(3))
        line = self.fontMetrics().height() if self.text() else 0
        art.draw(painter, self.picture, inside.adjusted(0, 0, 0, -line))
        if chosen:
            side = metrics.px(22)
            art.draw(painter, pictures.piece("tick"), QRectF(face.right() - side, face.top(), side, side))
        if text := self.text():
            share = min(1, inside.width() / self.fontMetrics().horizontalAdvance(text))
            painter.setFont(metrics.font(13 * max(0.78, share * 0.96)))
            painter.setPen(metrics.ink)
            draw_line_of_text(painter, inside.adjusted(0, inside.height() - line, 0, 0), text, paint.CENTRE)


class CheckBox(QCheckBox):
    def __init__(
        self, metrics: Metrics, name: str, text: str, picture: str, *, crossed: bool = False
    ) -> None:
        super().__init__(text)
        self._metrics, self._picture, self._crossed = metrics, picture, crossed
        self.setObjectName(name)
        self.setFont(metrics.font(15))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        least = self.minimumSizeHint()
        return least + QSize(self.fontMetrics().horizontalAdvance(self.text()), 0)

    def minimumSizeHint(self) -> QSize:
        height = self._metrics.target_px(38)
        return QSize(round(height * 1.45), height)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            metrics, side = self._metrics, self.height()
            draw_check_box(
                painter, paint.square(QPointF(0.32, 0.5) * side, side * 0.44), metrics, self.isChecked()
            )
            picture = paint.square(QPointF(1.02, 0.5) * side, side * 0.72)
            art.draw(painter, self._picture, picture)
            if self._crossed:
                cross_out(painter, picture)
            painter.setPen(metrics.ink)
            draw_line_of_text(painter, QRectF(self.rect()).adjusted(side * 1.45, 0, 0, 0), self.text())
            if self.hasFocus():
                draw_focus(painter, QRectF(self.rect()), metrics.px(6), metrics)


def drop_caption(*buttons: QAbstractButton) -> None:
    """Where only its picture fits, a button's words are told and not shown."""
    for button in buttons:
        button.setAccessibleName(button.text())
        button.setToolTip(plain_tooltip(button.text()))
        button.setText("")


def field(control: Field, metrics: Metrics, name: str, caption: str) -> Field:
    """Dress one of Qt's own controls. Fusion is the one style that follows a palette on every system."""
    style = QStyleFactory.create("Fusion")
    style.setParent(control)
    control.setStyle(style)
    control.setPalette(metrics.palette())
    control.setObjectName(name)
    control.setAccessibleName(caption)
    control.setFont(metrics.font(15))
    control.setFixedHeight(metrics.target_px(32))
    control.setMinimumWidth(metrics.px(70))
    return control
