"""Small controls that take their colours from the palette and their size from the font."""

from typing import Literal

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.painting import blend, inset
from rulespal_desktop.ui.kit.widgets import plain_caption, plain_label, shows_focus

Emphasis = Literal["strong", "plain", "quiet"]


def em(widget: QWidget, lines: float = 1) -> int:
    """A length in lines of the widget's text, so that layouts grow with it."""
    return round(widget.fontMetrics().height() * lines)


def quiet_label(*, wrap: bool = True) -> QLabel:
    label = plain_label(wrap=wrap)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def set_heading_font(label: QLabel, like: QWidget, lines: float) -> None:
    label.setFont(display_font(em(like, lines), bold=True))


def draw_glyph(painter: QPainter, name: str, rect: QRect, colour: QColor) -> None:
    glyph = QPixmap(art.pixmap(f"shell/{name}", rect.size(), painter.device().devicePixelRatioF()))
    with QPainter(glyph) as tinting:
        tinting.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        tinting.fillRect(glyph.rect(), colour)
    painter.drawPixmap(rect.topLeft(), glyph)


def draw_card(painter: QPainter, widget: QWidget) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(widget.palette().mid().color())
    painter.setBrush(widget.palette().base())
    radius = em(widget, 0.8)
    painter.drawRoundedRect(inset(QRectF(widget.rect()), 0.5), radius, radius)


class Card(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_card(painter, self)


class Picture(QWidget):
    """A square piece of art, so many lines of text high."""

    def __init__(self, name: str, lines: float) -> None:
        super().__init__()
        self._name = name
        self._lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._lines), em(self, self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._name:
            with QPainter(self) as painter:
                art.draw(painter, self._name, QRectF(self.rect()))


class Button(QPushButton):
    """A rounded push button with a glyph from resources/art/shell, or with a picture."""

    def __init__(self, name: str, glyph: str = "", emphasis: Emphasis = "plain", lines: float = 2.4) -> None:
        super().__init__()
        self._glyph = glyph
        self._emphasis = emphasis
        self._lines = lines
        self._caption = self._picture = ""
        self.for_fingers = False
        self.setObjectName(name)
        self.setAutoDefault(True)  # Enter presses it, too.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_caption(self, caption: str, spoken: str = "") -> None:
        self._caption = caption
        self.setText(plain_caption(caption))
        self.setAccessibleName(spoken or caption)

    def set_look(self, glyph: str, emphasis: Emphasis) -> None:
        self._glyph, self._emphasis = glyph, emphasis
        self.updateGeometry()
        self.update()

    def set_picture(self, picture: str) -> None:
        """In its own colours, larger than a glyph and in its place: for those who cannot read."""
        self._picture = picture
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        height = max(em(self, self._lines), FINGER if self.for_fingers else 0)
        return QSize(self._content_width() + em(self, 1.6) if self._caption else height, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.updateGeometry()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self.draw_ground(painter)
            left = max(em(self, 0.3), (self.width() - self._content_width()) // 2)
            if side := self._sign_side():
                sign = QRect(left, (self.height() - side) // 2, side, side)
                if self._picture:
                    art.draw(painter, self._picture, QRectF(sign))
                else:
                    draw_glyph(painter, self._glyph, sign, ink)
                left += side + em(self, 0.4)
            self.draw_text(painter, self._caption, self.rect().adjusted(left, 0, -em(self, 0.3), 0), ink)

    def draw_ground(self, painter: QPainter) -> QColor:
        """Paint all but the content, and return the colour to write on it with."""
        palette = self.palette()
        accent = palette.accent().color()
        strong = self._emphasis == "strong"
        ink = (palette.highlightedText() if strong else palette.buttonText()).color()
        ground = accent if strong else palette.base().color()
        pressure = 0.2 if self.isDown() else 0.1 if self.underMouse() and self.isEnabled() else 0
        shape = inset(QRectF(self.rect()), 0.5)
        radius = em(self, 0.55)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if pressure or self._emphasis != "quiet":
            painter.setPen(palette.mid().color() if self._emphasis == "plain" else Qt.PenStyle.NoPen)
            painter.setBrush(blend(ground, ink if strong else accent, pressure))
            painter.drawRoundedRect(shape, radius, radius)
        if shows_focus(self):
            gap = 3.5 if strong else 1
            painter.setPen(QPen(ink if strong else accent, 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(inset(shape, gap), radius - gap, radius - gap)
        return ink

    def draw_text(self, painter: QPainter, text: str, rect: QRect, ink: QColor) -> None:
        painter.setPen(ink)
        fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitting)

    def _sign_side(self) -> int:
        return em(self, 1.8 if self._picture else 1.1 if self._glyph else 0)

    def _content_width(self) -> int:
        gap = em(self, 0.4) if self._sign_side() and self._caption else 0
        return self._sign_side() + gap + self.fontMetrics().horizontalAdvance(self._caption)
