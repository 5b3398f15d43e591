"""Writing and drawing on a sheet, in points. All text is black, and nothing comes from the screen's theme."""

import random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from rulespal_desktop.i18n import Language, Localized, Phrase
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.printing.line_art import line_art

Text = str | Phrase | Localized

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
HANGING = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop

BLACK, WHITE = "#000000", "#ffffff"
_BALLPOINT = "#14237d"

# Fonts are sized in whole pixels, so that no screen's resolution has a say. This many make a point.
_FINE = 10
_SMALLEST_SHARE = 0.75


class Canvas:
    def __init__(self, painter: QPainter, language: Language, outline: bool) -> None:
        self.painter = painter
        self.language = language
        self.outline = outline

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else text.to(self.language)

    def width_of(self, text: Text, size: float, *, bold: bool = False) -> float:
        return QFontMetricsF(_font(size, bold)).horizontalAdvance(self.say(text)) / _FINE

    def line(
        self, rect: QRectF, text: Text, size: float, align: Qt.AlignmentFlag = LEFT, *, bold: bool = False
    ) -> None:
        """One line. If it is too long it shrinks a little, and then ends in dots."""
        words = self.say(text)
        share = (rect.width() - 1) / max(1, self.width_of(words, size, bold=bold))
        font = _font(size * max(_SMALLEST_SHARE, min(1, share)), bold)
        words = QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, rect.width() * _FINE)
        self._write(rect, words, font, align | Qt.TextFlag.TextSingleLine)

    def paragraph(
        self, rect: QRectF, text: Text, size: float, align: Qt.AlignmentFlag = TOP, *, bold: bool = False
    ) -> None:
        """Wrapped text, as much smaller than `size` as it must be to fit."""
        words, flags, room = self.say(text), align | Qt.TextFlag.TextWordWrap, _fine(rect)
        while size > 2:
            needed = QFontMetricsF(_font(size, bold)).boundingRect(room, flags, words)
            if needed.height() <= room.height() and needed.width() <= room.width():
                break
            size -= 0.25
        self._write(rect, words, _font(size, bold), flags)

    def art(self, name: str, room: QRectF) -> None:
        svg = line_art(name) if self.outline else art.renderer(name)
        svg.render(self.painter, art.fitted(svg.viewBoxF().size(), room))

    def panel(
        self, rect: QRectF, border: str, tint: str = WHITE, radius: float = 9, width: float = 1
    ) -> None:
        self.painter.setPen(QPen(QColor(BLACK), width * 0.7) if self.outline else QPen(QColor(border), width))
        self.painter.setBrush(QColor(WHITE if self.outline else tint))
        self.painter.drawRoundedRect(rect, radius, radius)

    def rule(self, line: QLineF, width: float = 0.5) -> None:
        self.painter.setPen(QPen(QColor(BLACK), width))
        self.painter.drawLine(line)

    def entry(self, rect: QRectF, label: Text, value: Text = "") -> None:
        """A labelled line of a form, filled in or left for a pen."""
        indent = self.width_of(label, 10, bold=True) + 6
        self.line(rect, label, 10, bold=True)
        self.rule(QLineF(rect.bottomLeft() + QPointF(indent, -2), rect.bottomRight() + QPointF(0, -2)))
        self.line(rect.adjusted(indent + 3, 0, 0, 0), value, 12)

    def tick_box(self, rect: QRectF, ticked: bool) -> None:
        self.panel(rect, BLACK, radius=rect.width() * 0.18, width=1.1)
        if ticked:
            self._tick(rect)

    def _tick(self, box: QRectF) -> None:
        """A pen's stroke: thick at the turn, thin at the tail, and no two quite alike."""
        hand = random.Random(round(box.x() * 31 + box.y()))
        turn, tail = hand.uniform(-0.05, 0.05), hand.uniform(-0.1, 0.1)
        stroke = QPainterPath(QPointF(0.02, 0.5))
        stroke.quadTo(0.04, 0.33, 0.2, 0.38)
        stroke.quadTo(0.33, 0.47, 0.42 + turn, 0.62)
        stroke.quadTo(0.7, 0.08, 1.2 + tail, -0.26)
        stroke.quadTo(1.3 + tail, -0.26, 1.24 + tail, -0.17)
        stroke.quadTo(0.8, 0.32, 0.54 + turn, 0.92)
        stroke.quadTo(0.44 + turn, 1.04, 0.34 + turn, 0.92)
        stroke.quadTo(0.22, 0.66, 0.02, 0.5)
        self.painter.save()
        self.painter.translate(box.center())
        self.painter.rotate(hand.uniform(-7, 7))
        self.painter.scale(box.width(), box.height())
        self.painter.fillPath(stroke.translated(-0.5, -0.5), QColor(BLACK if self.outline else _BALLPOINT))
        self.painter.restore()

    def _write(self, rect: QRectF, words: str, font: QFont, flags: int) -> None:
        self.painter.save()
        self.painter.scale(1 / _FINE, 1 / _FINE)
        self.painter.setFont(font)
        self.painter.setPen(QColor(BLACK))
        self.painter.drawText(_fine(rect), flags | Qt.TextFlag.TextDontClip, words)
        self.painter.restore()


def _font(size: float, bold: bool) -> QFont:
    font = display_font(int(size * _FINE), bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature would be copied out of the PDF as one strange letter.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


def _fine(rect: QRectF) -> QRectF:
    return QRectF(rect.topLeft() * _FINE, rect.size() * _FINE)
