"""On the trail, the board that shows which stars can still be had."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.trail import Verdict
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.trail.stars import HOLLOW_STAR, STAR
from rulespal_desktop.ui.koettel_alarm.meadow.card import WoodCard
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import CARD_HEIGHT, CARD_WIDTH
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, GRASS, STRAW, WOOD, picture


class _Goal(NamedTuple):
    picture: str
    text: str
    open: bool
    left: float | None = None


class GoalCard(WoodCard):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(1.0, parent)
        self.setObjectName("goals")
        self._title, self._goals = "", tuple[_Goal, ...]()

    def show_verdict(self, title: str, verdict: Verdict) -> None:
        seconds, par = int(verdict.seconds), round(verdict.par)
        clock = self.tr("{seconds} of {par} s") if verdict.quick else self.tr("{seconds} s")
        time = clock.format(seconds=seconds, par=par)
        spare = verdict.allowed - verdict.mishaps
        mishaps = (
            self.tr("%n mishap(s) OK", "", spare)
            if spare > 0
            else self.tr("%n mishap(s)", "", verdict.mishaps)
        )
        goals = (
            _Goal("icons/stopwatch", time, verdict.quick, max(0.0, 1 - seconds / par)),
            _Goal("icons/tidy", mishaps, verdict.tidy),
        )
        if (title, goals) != self.key():
            self._title, self._goals = title, goals
            self.setAccessibleName(title)
            self.setAccessibleDescription(", ".join(goal.text for goal in goals))
            self.update()

    def key(self) -> object:
        return self._title, self._goals

    def draw(self, painter: QPainter) -> None:
        self.plate(painter, self.box(0.1, 0.5, CARD_WIDTH - 0.2, CARD_HEIGHT - 0.6), WOOD)
        self.plate(painter, self.box(0.1, 0.1, CARD_WIDTH - 0.2, CARD_HEIGHT - 0.6), CREAM)
        self.plate(painter, self.box(0.1, 0.1, CARD_WIDTH - 0.2, 2.6), GRASS)
        self.write(painter, self.box(0.5, 0.15, CARD_WIDTH - 1, 2.5), self._title, 1.35, "#ffffff")
        for row, goal in enumerate(self._goals):
            top = 3.05 + 2.95 * row
            art.draw(painter, picture(goal.picture), self.box(0.5, top, 2.7))
            art.draw(painter, STAR if goal.open else HOLLOW_STAR, self.box(CARD_WIDTH - 3.1, top, 2.6))
            bar = self.box(3.4, top + 0.35, 7.3, 2.0)
            if goal.left is not None:
                art.rounded(painter, bar, 0.5 * self.unit, QColor(STRAW))
                art.rounded(
                    painter,
                    bar.adjusted(0, 0, (goal.left - 1) * bar.width(), 0),
                    0.5 * self.unit,
                    QColor("#a6dc6e"),
                )
            self.write(painter, bar, goal.text, 1.2)
