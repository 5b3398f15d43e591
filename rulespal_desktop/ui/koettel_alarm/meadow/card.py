"""What the wooden boards beside the meadow share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import CARD_WIDTH
from rulespal_desktop.ui.koettel_alarm.paints import INK


class WoodCard(QWidget):
    """Drawn in centimetres, once for each change, since the die and the fork keep passing over it."""

    def __init__(self, text_scale: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.text_scale = text_scale

    def key(self) -> object:
        """All that `draw` depends on."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        card = art.painted((self.key(), self.text_scale), self.size(), self.devicePixelRatioF(), self.draw)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, card)

    @property
    def unit(self) -> float:
        return self.width() / CARD_WIDTH

    def box(self, x: float, y: float, width: float, height: float | None = None) -> QRectF:
        return QRectF(x * self.unit, y * self.unit, width * self.unit, (height or width) * self.unit)

    def plate(self, painter: QPainter, rect: QRectF, fill: str, edge: str = INK, width: float = 0.12) -> None:
        art.rounded(painter, rect, 0.75 * self.unit, QColor(fill), QColor(edge), width * self.unit)

    def write(self, painter: QPainter, rect: QRectF, text: str, size: float, colour: str = INK) -> None:
        """As large as the text scale asks and the room allows; what is still too long is cut short."""
        usual = size * self.unit
        pixels = min(usual * self.text_scale, 0.86 * rect.height())
        natural = QFontMetricsF(display_font(pixels, bold=True)).horizontalAdvance(text)
        font = display_font(
            max(0.8 * usual, pixels * min(1.0, 0.95 * rect.width() / (natural or 1))), bold=True
        )
        painter.setFont(font)
        painter.setPen(QColor(colour))
        shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)
