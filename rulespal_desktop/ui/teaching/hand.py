"""The pointing hand of lessons, guide and hints, and the wait after which it offers its help."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QLineF, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween

HAND = "schattenwald/tools/pointer"
MS_A_SHOWING = 1700
GOLD, INK = QColor("#ffd15c"), QColor("#241a3a")
_TAP = QPointF(0, 8)
# Where the fingertip is in the picture.
_TIP = QPointF(0.39, 0.06)


def draw_hand(painter: QPainter, tip: QPointF, side: int) -> None:
    corner = tip - _TIP * side
    art.draw(painter, HAND, QRectF(corner.x(), corner.y(), side, side))


def outlined_pens(unit: float) -> list[QPen]:
    """Gold on ink shows on any ground."""
    return [
        QPen(colour, unit * width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        for colour, width in ((INK, 0.24), (GOLD, 0.13))
    ]


def draw_arrow(painter: QPainter, way: QLineF, unit: float) -> None:
    end = way.p2()
    barbs = [end + QLineF.fromPolar(unit * 0.5, way.angle() + turn).p2() for turn in (145, -145)]
    for pen in outlined_pens(unit):
        painter.setPen(pen)
        painter.drawLine(way)
        painter.drawPolyline(QPolygonF([barbs[0], end, barbs[1]]))


def tap_on(point: QPointF) -> QLineF:
    return QLineF(point, point + _TAP)


def share_of_the_way(progress: float) -> float:
    """The hand dwells at both ends of a gesture."""
    return QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(min(1, max(0, (progress - 0.2) / 0.6)))


class DragArrow(QWidget):
    """Without it, a hand at rest seems to ask for a tap."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._way, self._unit = QLineF(), 0.0
        self.hide()

    def lay_along(self, way: QLineF, unit: float) -> None:
        if (way, unit) != (self._way, self._unit):
            self._way, self._unit = way, unit
            room = QRectF(way.p1(), way.p2()).normalized().adjusted(-unit, -unit, unit, unit)
            self.setGeometry(room.toRect())
            self.update()
        self.setVisible(round(way.length()) > _TAP.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_arrow(painter, self._way.translated(-QPointF(self.pos())), self._unit)


class PointingHand(QWidget):
    """Makes its gestures a few times, and then rests where the first begins. It takes no input."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ways: tuple[QLineF, ...] = ()
        self.arrow = DragArrow(parent)
        self._showings = 0
        self._tween = Tween(self, self._step, QEasingCurve.Type.Linear)
        self.hide()

    @property
    def moving(self) -> bool:
        return self._tween.running

    def show_ways(self, ways: Sequence[QLineF], side: int = 0, *, calm: bool = False) -> None:
        """Without any, it goes away."""
        if tuple(ways) == self.ways:
            return
        self._tween.stop()
        self.ways, self._showings = tuple(ways), len(ways) * (4 if len(ways) == 1 else 2)
        self.setVisible(bool(ways))
        self.arrow.hide()
        if ways:
            self.resize(side, side)
            self.arrow.raise_()
            self.raise_()
            self._tween.play(self._showings * MS_A_SHOWING, cut=calm)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_hand(painter, _TIP * self.width(), self.width())

    def _step(self, progress: float) -> None:
        if self.ways:
            showing, part = divmod(progress * self._showings, 1)
            way = self.ways[int(showing) % len(self.ways)]
            self.arrow.lay_along(way, 0.7 * self.width())
            tip = way.pointAt(share_of_the_way(part))
            self.move((tip - _TIP * self.width()).toPoint())


class IdleWatch(QObject):
    """Its timer runs once after each sign of life, and so not at rest."""

    changed = Signal()

    def __init__(self, milliseconds: int, parent: QObject) -> None:
        super().__init__(parent)
        self.idle = False
        self.timer = QTimer(self, singleShot=True, interval=milliseconds)
        self.timer.timeout.connect(self._fall_idle)

    def stir(self) -> None:
        self.timer.start()
        if self.idle:
            self.idle = False
            self.changed.emit()

    def _fall_idle(self) -> None:
        self.idle = True
        self.changed.emit()
