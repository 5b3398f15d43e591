"""After a round, tokens are counted out under each player. At the end the farm cheers the winner."""

from collections.abc import Sequence
from math import pi, sin
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, PAINTS, picture

_SECONDS_A_TOKEN: Final = 0.3
_PARTY_SECONDS: Final = 4.0
# The sheep cannot help it, this long into the party.
_TOOT_AT: Final = 2.8
# The scene's height in its own units, and where the players' stacks stand.
_HEIGHT: Final = 100
_GROUND: Final = 76
_TOKEN_RISE: Final = 5.6


class Standing(NamedTuple):
    """`had` of the `tokens` are from the round before. `games` counts those won in a series."""

    name: str
    portrait: str
    colour: Colour
    had: int
    tokens: int
    note: str
    crowned: bool
    games: int


class Podium(QWidget):
    noise_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.standings: Sequence[Standing] = ()
        self._seconds = 0.0
        self._show = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.standings = standings
        self.update()

    def play(self, *, cut: bool) -> None:
        self._show.play(round(1000 * self._length), cut=cut)

    def minimumSizeHint(self) -> QSize:
        return QSize(560, 220)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / self._unit
        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, art.painted("podium", self.size(), self.devicePixelRatioF(), self._draw_country)
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_animals(painter, width)
            pitch, counted = (
                min(48.0, (width - 84) / len(self.standings)),
                self._seconds / _SECONDS_A_TOKEN - 1,
            )
            for seat, standing in enumerate(self.standings):
                x = width / 2 + (seat - (len(self.standings) - 1) / 2) * pitch
                self._draw_standing(
                    painter, standing, x, pitch, min(standing.tokens, standing.had + max(0.0, counted))
                )
                counted -= standing.tokens - standing.had
            self._draw_confetti(painter, width)

    @property
    def _unit(self) -> float:
        return min(self.height() / _HEIGHT, self.width() / 220)

    @property
    def _counting(self) -> float:
        return _SECONDS_A_TOKEN * (1 + sum(each.tokens - each.had for each in self.standings))

    @property
    def _length(self) -> float:
        return self._counting + (_PARTY_SECONDS if any(each.crowned for each in self.standings) else 0.01)

    @property
    def _party(self) -> float:
        """For how many seconds it has been going, if there is one."""
        return self._seconds - self._counting if any(each.crowned for each in self.standings) else -1

    def _step(self, progress: float) -> None:
        before, self._seconds, party = self._seconds, progress * self._length, self._party
        if party < 0 <= self._party:
            self.noise_wanted.emit("win")
        elif party < _TOOT_AT <= self._party:
            self.noise_wanted.emit("toot")
        elif before < self._counting and 1 < self._seconds // _SECONDS_A_TOKEN > before // _SECONDS_A_TOKEN:
            self.noise_wanted.emit("token")
        self.update()

    def _box(self, x: float, bottom: float, width: float, height: float | None = None) -> QRectF:
        """Standing on `bottom`, round `x`. A tall widget has more sky."""
        unit, height = self._unit, height or width
        return QRectF(
            (x - width / 2) * unit,
            self.height() - (_HEIGHT - bottom + height) * unit,
            width * unit,
            height * unit,
        )

    def _hop(self, phase: float) -> float:
        hopping = 0 < self._party < _PARTY_SECONDS - 0.01
        return (
            abs(sin(pi * (2.5 * self._party + phase)))
            * min(1.0, _PARTY_SECONDS - self._party, 4 * self._party)
            * hopping
        )

    def _draw_country(self, painter: QPainter) -> None:
        frame, width = QPainterPath(), self.width() / self._unit
        frame.addRoundedRect(QRectF(self.rect()), 4 * self._unit, 4 * self._unit)
        painter.setClipPath(frame)
        painter.fillRect(self.rect(), QColor("#6ec6f0"))
        art.renderer(picture("scenery/day")).render(painter, self._box(width / 2, 200, width, 200))
        for name, x, bottom, size in (
            ("sun", 16, 25, 22),
            ("barn", width - 24, 42, 32),
            ("tree", 36, 44, 26),
        ):
            art.draw_vector(painter, picture(f"scenery/{name}"), self._box(x, bottom, size))
        painter.fillRect(self._box(width / 2, _HEIGHT, width, _HEIGHT - _GROUND + 3), QColor("#7fc350"))

    def _draw_animals(self, painter: QPainter, width: float) -> None:
        party = self._party
        mood = "-happy" if party >= 0 else ""
        tooted, straining = party >= _TOOT_AT, _TOOT_AT - 0.9 < party < _TOOT_AT
        others = "-startled" if tooted and party < _TOOT_AT + 0.9 else mood
        for phase, (name, x, bottom) in enumerate(
            (("goat", width - 30, 76), ("dogs", 26, 76), ("cat", width - 15, 97))
        ):
            art.draw(
                painter,
                picture(f"figures/{name}{others}"),
                self._box(x, bottom - 5 * self._hop(phase / 3), 27),
            )
        art.draw(
            painter, picture(f"figures/sheep{'-straining' if straining else mood}"), self._box(25, 98, 27)
        )
        if tooted:
            colour = next(each.colour for each in self.standings if each.crowned)
            art.draw(
                painter,
                picture(f"droppings/{colour}"),
                self._box(8, min(98.0, 88 + 60 * (party - _TOOT_AT)), 10),
            )

    def _draw_standing(
        self, painter: QPainter, standing: Standing, x: float, pitch: float, tokens: float
    ) -> None:
        """A fraction of a token is one that is sliding in on top."""
        paint, unit = PAINTS[standing.colour], self._unit
        for index in range(int(tokens + 0.999)):
            arriving = 1 - min(1.0, tokens - index)
            painter.setOpacity(1 - arriving)
            art.draw(
                painter,
                picture("token-flat"),
                self._box(x + 14 * arriving, _GROUND + 1 - index * _TOKEN_RISE, 24, 12),
            )
        painter.setOpacity(1)
        crowned = standing.crowned and self._party >= 0
        top = _GROUND - 1 - tokens * _TOKEN_RISE - min(1.0, tokens) - 5 * self._hop(0) * crowned
        art.draw(painter, standing.portrait, self._box(x, top, 25))
        if crowned:
            art.draw(
                painter, picture("signs/crown"), self._box(x, top - 20 - 60 * max(0.0, 0.4 - self._party), 16)
            )
        plate = self._box(x, _GROUND + 12, pitch - 3, 11)
        art.rounded(
            painter,
            self._box(x, _GROUND + 22, pitch - 3, 21),
            3 * unit,
            QColor(CREAM),
            QColor(INK),
            0.5 * unit,
        )
        art.rounded(painter, plate, 3 * unit, QColor(paint.main), QColor(INK), 0.5 * unit)
        self._write(painter, plate, standing.name, 6.2, paint.ink)
        self._write(painter, self._box(x, _GROUND + 21.5, pitch - 3, 9), standing.note, 5, INK)
        # A bare number in a circle would be read as a place, and the loser often has 1.
        badge = self._box(x - 15.5, _GROUND, 12, 8.5)
        art.rounded(painter, badge, 2 * unit, QColor(CREAM), QColor(INK), 0.5 * unit)
        self._write(painter, badge, f"{int(tokens + 0.001)}\N{MULTIPLICATION SIGN}", 6.2, INK)
        for game in range(standing.games - (standing.crowned and self._party < 0)):
            art.draw(painter, picture("icons/rosette"), self._box(x + 15, _GROUND + 1 - 10 * game, 12))

    def _write(self, painter: QPainter, rect: QRectF, text: str, size: float, colour: str) -> None:
        painter.setFont(display_font(size * self._unit, bold=True))
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(rect.width()) - 4)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)

    def _draw_confetti(self, painter: QPainter, width: float) -> None:
        random, paints = Random(1), list(PAINTS.values())
        for number in range(70 if 0 < self._party < _PARTY_SECONDS - 0.01 else 0):
            x, fallen = (
                random.uniform(0, width),
                (self._party - random.uniform(0, 1.8)) * random.uniform(60, 80) - 20,
            )
            flutter = sin(7 * self._party + number)
            painter.fillRect(
                self._box(x + 3 * flutter, fallen, 0.6 + 2 * abs(flutter), 2.4),
                QColor(paints[number % 4].main),
            )
