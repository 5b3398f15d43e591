"""The big moments, played over the box. They take no input, and the next press ends them."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.sight import Spot
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.card_face import spot_rect
from rulespal_desktop.ui.schattenwald.table.animation.flights import Airborne

MILLISECONDS = 1700
_BOUNCE = QEasingCurve(QEasingCurve.Type.OutBack)


def figure_size(table: QWidget) -> QSize:
    """Figures are rendered at this one size, and scaled from there."""
    return QSize(1, 1) * round(table.height() * 0.4)


def _between(start: QRectF, end: QRectF, share: float) -> QRectF:
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() + (end.size() - start.size()) * share)


class Moment(Airborne):
    def __init__(self, sky: QWidget, room: QRectF) -> None:
        super().__init__(sky)
        self._age, self._figure_size = 0.0, figure_size(sky)
        self.setGeometry(room.toRect())
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self._tween.finished.connect(self.end)
        self._tween.play(MILLISECONDS)
        self.show()

    def end(self) -> None:
        self.hide()
        self.deleteLater()

    def draw(self, painter: QPainter, stage: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 - self._phase(0.88, 1))
            self.draw(painter, QRectF(self.rect()))

    def _phase(self, start: float, end: float) -> float:
        return min(1, max(0, (self._age - start) / (end - start)))

    def _figure(self, painter: QPainter, name: str, rect: QRectF, degrees: float = 0) -> None:
        picture = art.pixmap(name, self._figure_size, self.devicePixelRatioF())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(rect.center())
        painter.rotate(degrees)
        painter.drawPixmap(rect.translated(-rect.center()), picture, QRectF(picture.rect()))
        painter.restore()

    def _glow(self, painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
        light = QRadialGradient(centre, max(1, radius))
        light.setStops([(0.2, colour), (1, faded(colour, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(centre, radius, radius)

    def _step(self, age: float) -> None:
        self._age = age
        self.update()


class SpiritMoment(Moment):
    """The spirit jumps out of its hiding place. An amulet sends it off; without one it dances."""

    def __init__(
        self, sky: QWidget, room: QRectF, card: QPixmap | None, spot: Spot, amulet: str | None
    ) -> None:
        self._card, self._spot, self._amulet = card, spot, amulet
        super().__init__(sky, room)

    def draw(self, painter: QPainter, stage: QRectF) -> None:
        if self._card:
            painter.drawPixmap(stage, self._card, QRectF(self._card.rect()))
        painter.fillRect(stage, faded(paint.NIGHT, 0.45 * self._phase(0.1, 0.3) if self._card else 0.6))
        lair, side = spot_rect(self._spot, stage), stage.height() * 0.56
        middle = paint.square(paint.part(stage, 0.62 if self._amulet else 0.5, 0.48, 0, 0).center(), side)
        self._glow(painter, lair.center(), lair.width(), faded(paint.GOLD, 0.8))
        spirit = _between(lair, middle, _BOUNCE.valueForProgress(self._phase(0.1, 0.34)))
        degrees = 9 * math.sin(self._age * 26)
        if self._amulet:
            gone = self._phase(0.55, 0.85) ** 2
            spirit = _between(spirit, paint.part(stage, 0.95, 0.05, 0, 0), gone)
            degrees += 400 * gone
        if not spirit.isEmpty():
            self._figure(painter, pictures.of(self._spot.what), spirit, degrees)
        if self._amulet and (risen := self._phase(0.3, 0.48)):
            held = paint.square(paint.part(stage, 0.26, 0.56, 0, 0).center(), side * 0.72)
            flash = math.sin(math.pi * self._phase(0.44, 0.9))
            self._glow(painter, held.center(), side * 1.1 * flash, faded(paint.GOLD.lighter(130), 0.9))
            below = held.translated(0, stage.height() * 0.7)
            self._figure(painter, self._amulet, _between(below, held, _BOUNCE.valueForProgress(risen)))


class EmptyGlassMoment(Moment):
    """The sand had run out when an hourglass card came: the glass shakes, and its drops fall."""

    def __init__(self, sky: QWidget, room: QRectF, drops: int) -> None:
        self._drops = drops
        super().__init__(sky, room)

    def draw(self, painter: QPainter, stage: QRectF) -> None:
        painter.fillRect(stage, faded(paint.WINE.darker(220), 0.88))
        glass = paint.square(
            stage.center(), stage.height() * 0.75 * _BOUNCE.valueForProgress(self._phase(0, 0.2))
        )
        self._glow(painter, stage.center(), stage.height() / 2, faded(paint.EMBER, 0.6))
        shake = 12 * math.sin(self._age * 40) * (1 - self._phase(0.2, 0.7))
        self._figure(painter, pictures.piece("hourglass"), glass, shake)
        for number in range(self._drops):
            fall = self._phase(0.3 + 0.12 * number, 0.85 + 0.12 * number) ** 2
            centre = paint.part(stage, 0.17 + 0.66 * (number % 2), 0.35 + 0.8 * fall, 0, 0).center()
            self._figure(painter, pictures.piece("drop"), paint.square(centre, stage.height() * 0.28))
