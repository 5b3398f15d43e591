"""Pictures in the air above the table. They take no input, and the game never waits for them."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import star
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece

_FLIP_STARTS_AT = 0.55
_CONFETTI = tuple(map(QColor, ("#ffd15c", "#7be0c3", "#ff9ecb", "#b9a4ff", "#fff6dc")))
_STAR = star(QPointF(), 1)


def rect_of(widget: QWidget, sky: QWidget) -> QRectF:
    return QRectF(widget.mapTo(sky, QPoint()), widget.size())


def tiles_picture(things: Sequence[Thing], side: int, ratio: float) -> QPixmap:
    """Tiles, fanned out like a hand of cards."""
    step = side * 0.62
    pixmap = art.blank(QSize(round(side + step * (len(things) - 1)), side), ratio)
    with QPainter(pixmap) as painter:
        for number, thing in enumerate(things):
            paint.tile(painter, QRectF(number * step, 0, side, side), pictures.of(thing))
    return pixmap


class Airborne(QWidget):
    def __init__(self, sky: QWidget) -> None:
        super().__init__(sky)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Flyer(Airborne):
    """A picture that is carried or flies. Given a `reverse`, it turns over at the end of its flight."""

    def __init__(self, sky: QWidget, picture: QPixmap, at: QRectF, reverse: QPixmap | None = None) -> None:
        super().__init__(sky)
        self._picture, self._reverse = picture, reverse
        self._way = [at]
        self._turn = self._arc = 0.0
        self._tween = Tween(self, self._step, QEasingCurve.Type.InOutSine)
        self._tween.finished.connect(self.deleteLater)
        self._put(at)
        self.show()

    def hold_at(self, centre: QPointF) -> None:
        self._way[0].moveCenter(centre)
        self._put(self._way[0])

    def fly(self, *stops: QRectF, milliseconds: int = 380, arc: float = 0, onto: Piece | None = None) -> None:
        """`arc` bends the way upward by that share of its length. `onto` shows only on arrival."""
        self._way += [art.fitted(self._picture.deviceIndependentSize(), stop) for stop in stops]
        self._arc = arc
        if onto:
            onto.veil()
            self._tween.finished.connect(onto.unveil)
        self._tween.play(milliseconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._reverse if self._reverse and self._turn > 0.5 else self._picture
        rect = paint.part(QRectF(self.rect()), 0, 1 / 8, 1, 3 / 4) if self._reverse else QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(rect.center())
            degrees = 180 * (self._turn - round(self._turn))
            painter.setTransform(QTransform().rotate(degrees, Qt.Axis.YAxis, rect.width() * 3), combine=True)
            painter.drawPixmap(rect.translated(-rect.center()), picture, QRectF(picture.rect()))

    def _step(self, progress: float) -> None:
        if self._reverse:
            self._turn = max(0, (progress - _FLIP_STARTS_AT) / (1 - _FLIP_STARTS_AT))
            progress = min(1, progress / _FLIP_STARTS_AT)
        legs = len(self._way) - 1
        leg = min(legs - 1, int(progress * legs))
        start, end, share = self._way[leg], self._way[leg + 1], progress * legs - leg
        rect = QRectF(
            start.topLeft() + (end.topLeft() - start.topLeft()) * share,
            start.size() + (end.size() - start.size()) * share,
        )
        length = math.dist((start.x(), start.y()), (end.x(), end.y()))
        self._put(rect.translated(0, -math.sin(share * math.pi) * self._arc * length))

    def _put(self, rect: QRectF) -> None:
        # The near edge of a turning card is taller than the card.
        spare = rect.height() / 6 if self._reverse else 0
        self.setGeometry(rect.adjusted(0, -spare, 0, spare).toRect())
        self.update()


class Sparkles(Airborne):
    """A burst of paper stars from the middle of `room`."""

    def __init__(self, sky: QWidget, room: QRectF, number: int, milliseconds: int) -> None:
        super().__init__(sky)
        chance = random.Random(number)
        self._stars = [
            (chance.uniform(0, math.tau), chance.uniform(0.35, 1), chance.random()) for _ in range(number)
        ]
        self._age = 0.0
        self.setGeometry(room.toRect())
        tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        tween.finished.connect(self.deleteLater)
        tween.play(milliseconds)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        spread, size = 1 - (1 - self._age) ** 3, self.window().height() / 55
        with paint.smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setOpacity(min(1, 3 * (1 - self._age)))
            for number, (angle, reach, spin) in enumerate(self._stars):
                x = 0.5 + 0.45 * reach * spread * math.cos(angle)
                y = 0.42 + 0.36 * reach * spread * math.sin(angle) + 0.16 * self._age**2
                painter.setBrush(_CONFETTI[number % len(_CONFETTI)])
                radius = size * (0.5 + spin)
                place = QTransform.fromTranslate(x * self.width(), y * self.height())
                painter.setTransform(place.rotateRadians(spin * 9 * self._age).scale(radius, radius))
                painter.drawPolygon(_STAR)

    def _step(self, age: float) -> None:
        self._age = age
        self.update()
