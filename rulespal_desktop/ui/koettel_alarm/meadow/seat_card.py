"""A seat's wooden board beside the meadow: who sits there, how they stand, and a tray for the die."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.pieces import ROUNDS
from rulespal_desktop.koettel_alarm.rules.scoring import tokens_for
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.meadow.card import WoodCard
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import CARD_HEIGHT, CARD_WIDTH, TRAY_OFFSET
from rulespal_desktop.ui.koettel_alarm.models.seats import Role, SeatFacts
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS, STRAW, WOOD, picture

_HEADER = 2.7
_TRAY = 5.0


class SeatCard(WoodCard):
    def __init__(self, facts: SeatFacts, text_scale: float, parent: QWidget, *, tray_on_right: bool) -> None:
        super().__init__(text_scale, parent)
        self.facts, self._tray_on_right = facts, tray_on_right

    def show_facts(self, facts: SeatFacts) -> None:
        self.facts = facts
        self.update()

    def key(self) -> object:
        return self.facts, self._tray_on_right

    def draw(self, painter: QPainter) -> None:
        self._draw_board(painter, self.facts)
        self._draw_standing(painter, self.facts)
        self._draw_tray(painter, self.facts)

    def _draw_board(self, painter: QPainter, facts: SeatFacts) -> None:
        paint = PAINTS[facts.colour]
        sweeps = facts.role is Role.SWEEPS
        board = self.box(0.1, 0.1, CARD_WIDTH - 0.2, CARD_HEIGHT - 0.6)
        self.plate(painter, board.translated(0, 0.4 * self.unit), paint.dark if sweeps else WOOD)
        self.plate(painter, board, paint.main if sweeps else CREAM)
        if not sweeps:
            self.plate(painter, self.box(0.1, 0.1, CARD_WIDTH - 0.2, _HEADER), paint.main)
        art.draw(painter, facts.portrait, self.box(0.4, 0.25, 2.4))
        art.draw(painter, picture(f"tiles/{facts.colour}"), self.box(CARD_WIDTH - 2.65, 0.38, 2.15))
        self.write(painter, self.box(2.9, 0.2, CARD_WIDTH - 5.7, 2.5), facts.name, 1.35, paint.ink)

    def _draw_standing(self, painter: QPainter, facts: SeatFacts) -> None:
        x = 0.55 if self._tray_on_right else CARD_WIDTH - 7.65
        if facts.role is Role.SWEEPS:
            self.plate(
                painter, self.box(x - 0.05, _HEADER + 0.2, 7.2, 5.85), CREAM, PAINTS[facts.colour].dark
            )
        self.write(painter, self.box(x, _HEADER + 0.25, 7.1, 1.7), facts.left_text, 1.25)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(STRAW))
        for index in range(facts.total):
            spot = self.box(x + 0.1 + 1.13 * (index % 6), _HEADER + 1.75 + 1.02 * (index // 6), 1.25)
            if index < len(facts.droppings):
                art.draw(painter, picture(f"droppings/{facts.droppings[index]}"), spot)
            else:
                painter.drawEllipse(spot.center(), 0.36 * self.unit, 0.36 * self.unit)
        if facts.tokens is None:
            return
        for index in range(ROUNDS * tokens_for(0)):
            painter.setOpacity(1 if index < facts.tokens else 0.13)
            art.draw(painter, picture("token"), self.box(x + 0.16 + 1.13 * index, _HEADER + 4.6, 1.13))
        painter.setOpacity(1)

    def _draw_tray(self, painter: QPainter, facts: SeatFacts) -> None:
        side = 1 if self._tray_on_right else -1
        tray = self.box(0, 0, _TRAY)
        middle = QPointF(CARD_WIDTH / 2 + side * TRAY_OFFSET[0], CARD_HEIGHT / 2 + TRAY_OFFSET[1] - 0.1)
        tray.moveCenter(middle * self.unit)
        paint = PAINTS[facts.colour]
        if facts.next_up:
            art.draw(painter, picture("fork"), self.box(middle.x() - 1.9, _HEADER, 3.8))
            top = CARD_HEIGHT - 3.1
            self.plate(painter, self.box(middle.x() - 2.45, top, 4.9, 2.25), CREAM, paint.dark)
            self.write(painter, self.box(middle.x() - 2.35, top, 2.7, 2.25), self.tr("then"), 0.95)
            art.draw(painter, facts.next_up.picture, self.box(middle.x() + 0.3, top + 0.13, 2.0))
        elif facts.role is Role.SWEEPS:
            art.draw(painter, picture("fork"), tray)
        elif facts.role is Role.ROLLS:
            self.plate(painter, tray, "#a6dc6e", paint.dark, 0.3)
        else:
            self.plate(painter, tray, STRAW, WOOD)
        if facts.note and facts.role is not Role.SWEEPS:
            label = self.box(middle.x() - 2.3, CARD_HEIGHT - 1.9, 4.6, 1.25)
            rolls = facts.role is Role.ROLLS
            self.plate(painter, label, INK if rolls else CREAM, INK if rolls else WOOD, 0.08)
            words = label.adjusted(0.2 * self.unit, 0, -0.2 * self.unit, 0)
            self.write(painter, words, facts.note, 0.85, CREAM if rolls else INK)
