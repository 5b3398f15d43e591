"""The pointing hand of lessons, guide and hints, and the wait after which it offers its help."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QLineF, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween

HAND = "schattenwald/tools/pointer"
MS_A_SHOWING = 1700
# Where the fingertip is in the picture.
_TIP = QPointF(0.39, 0.06)


def draw_hand(painter: QPainter, tip: QPointF, side: int) -> None:
    corner = tip - _TIP * side
    art.draw(painter, HAND, QRectF(corner.x(), corner.y(), side, side))


def tap_on(point: QPointF) -> QLineF:
    return QLineF(point, point + QPointF(0, 8))


def share_of_the_way(progress: float) -> float:
    """The hand dwells at both ends of a gesture."""
    return QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(min(1, max(0, (progress - 0.2) / 0.6)))


class PointingHand(QWidget):
    """Makes its gestures a few times, and then rests where the first begins. It takes no input."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ways: tuple[QLineF, ...] = ()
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
        if ways:
            self.resize(side, side)
            self.raise_()
            self._tween.play(self._showings * MS_A_SHOWING, cut=calm)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_hand(painter, _TIP * self.width(), self.width())

    def _step(self, progress: float) -> None:
        if self.ways:
            showing, part = divmod(progress * self._showings, 1)
            tip = self.ways[int(showing) % len(self.ways)].pointAt(share_of_the_way(part))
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
