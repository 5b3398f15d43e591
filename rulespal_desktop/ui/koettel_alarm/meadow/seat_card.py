"""A seat's wooden board beside the meadow: who sits there, how they stand, and a tray for the die."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.pieces import PER_COLOUR, ROUNDS
from rulespal_desktop.koettel_alarm.rules.scoring import tokens_for
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import CARD_HEIGHT, CARD_WIDTH, TRAY_OFFSET
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import picture
from rulespal_desktop.ui.koettel_alarm.models.seats import Role, SeatFacts
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS, STRAW, WOOD

_HEADER = 2.7
_TRAY = 5.0


class SeatCard(QWidget):
    """Drawn in centimetres, once for each change, since the die and the fork keep passing over it."""

    def __init__(self, facts: SeatFacts, text_scale: float, parent: QWidget, *, tray_on_right: bool) -> None:
        super().__init__(parent)
        self.facts, self._text_scale, self._tray_on_right = facts, text_scale, tray_on_right

    def show_facts(self, facts: SeatFacts) -> None:
        self.facts = facts
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = self.facts, self._text_scale, self._tray_on_right
        card = art.painted(key, self.size(), self.devicePixelRatioF(), self._draw)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, card)

    @property
    def _unit(self) -> float:
        return self.width() / CARD_WIDTH

    def _box(self, x: float, y: float, width: float, height: float | None = None) -> QRectF:
        return QRectF(x * self._unit, y * self._unit, width * self._unit, (height or width) * self._unit)

    def _plate(
        self, painter: QPainter, rect: QRectF, fill: str, edge: str = INK, width: float = 0.12
    ) -> None:
        art.rounded(painter, rect, 0.75 * self._unit, QColor(fill), QColor(edge), width * self._unit)

    def _write(self, painter: QPainter, rect: QRectF, text: str, size: float, colour: str = INK) -> None:
        """As large as the text scale asks and the room allows; what is still too long is cut short."""
        usual = size * self._unit
        pixels = min(usual * self._text_scale, 0.86 * rect.height())
        natural = QFontMetricsF(display_font(pixels, bold=True)).horizontalAdvance(text)
        font = display_font(
            max(0.8 * usual, pixels * min(1.0, 0.95 * rect.width() / (natural or 1))), bold=True
        )
        painter.setFont(font)
        painter.setPen(QColor(colour))
        shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)

    def _draw(self, painter: QPainter) -> None:
        self._draw_board(painter, self.facts)
        self._draw_standing(painter, self.facts)
        self._draw_tray(painter, self.facts)

    def _draw_board(self, painter: QPainter, facts: SeatFacts) -> None:
        paint = PAINTS[facts.colour]
        sweeps = facts.role is Role.SWEEPS
        board = self._box(0.1, 0.1, CARD_WIDTH - 0.2, CARD_HEIGHT - 0.6)
        self._plate(painter, board.translated(0, 0.4 * self._unit), paint.dark if sweeps else WOOD)
        self._plate(painter, board, paint.main if sweeps else CREAM)
        if not sweeps:
            self._plate(painter, self._box(0.1, 0.1, CARD_WIDTH - 0.2, _HEADER), paint.main)
        art.draw(painter, picture(facts.portrait), self._box(0.4, 0.25, 2.4))
        art.draw(painter, picture(f"tiles/{facts.colour}"), self._box(CARD_WIDTH - 2.65, 0.38, 2.15))
        self._write(painter, self._box(2.9, 0.2, CARD_WIDTH - 5.7, 2.5), facts.name, 1.35, paint.ink)

    def _draw_standing(self, painter: QPainter, facts: SeatFacts) -> None:
        x = 0.55 if self._tray_on_right else CARD_WIDTH - 7.65
        if facts.role is Role.SWEEPS:
            self._plate(
                painter, self._box(x - 0.05, _HEADER + 0.2, 7.2, 5.85), CREAM, PAINTS[facts.colour].dark
            )
        self._write(painter, self._box(x, _HEADER + 0.25, 7.1, 1.7), facts.left_text, 1.25)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(STRAW))
        for index in range(PER_COLOUR):
            spot = self._box(x + 0.1 + 1.13 * (index % 6), _HEADER + 1.9 + 1.12 * (index // 6), 1.25)
            if index < facts.left:
                art.draw(painter, picture(f"droppings/{facts.colour}"), spot)
            else:
                painter.drawEllipse(spot.center(), 0.36 * self._unit, 0.36 * self._unit)
        if facts.tokens is None:
            return
        for index in range(ROUNDS * tokens_for(0)):
            painter.setOpacity(1 if index < facts.tokens else 0.13)
            art.draw(painter, picture("token"), self._box(x + 0.16 + 1.13 * index, _HEADER + 4.6, 1.13))
        painter.setOpacity(1)

    def _draw_tray(self, painter: QPainter, facts: SeatFacts) -> None:
        side = 1 if self._tray_on_right else -1
        tray = self._box(0, 0, _TRAY)
        middle = QPointF(CARD_WIDTH / 2 + side * TRAY_OFFSET[0], CARD_HEIGHT / 2 + TRAY_OFFSET[1] - 0.1)
        tray.moveCenter(middle * self._unit)
        paint = PAINTS[facts.colour]
        if facts.role is Role.SWEEPS:
            art.draw(painter, picture("fork"), tray)
        elif facts.role is Role.ROLLS:
            self._plate(painter, tray, "#a6dc6e", paint.dark, 0.3)
        else:
            self._plate(painter, tray, STRAW, WOOD)
        if facts.note and facts.role is not Role.SWEEPS:
            label = self._box(middle.x() - 2.3, CARD_HEIGHT - 1.9, 4.6, 1.25)
            rolls = facts.role is Role.ROLLS
            self._plate(painter, label, INK if rolls else CREAM, INK if rolls else WOOD, 0.08)
            words = label.adjusted(0.2 * self._unit, 0, -0.2 * self._unit, 0)
            self._write(painter, words, facts.note, 0.85, CREAM if rolls else INK)
