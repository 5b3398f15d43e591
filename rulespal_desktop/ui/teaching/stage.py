"""Plays one step of a lesson: the hand makes the gesture, and then the child does."""

from enum import Enum, auto

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.teaching.hand import (
    MS_A_SHOWING,
    draw_arrow,
    draw_hand,
    outlined_pens,
    share_of_the_way,
)
from rulespal_desktop.ui.teaching.lesson import STAGE, LessonStep, Prop

_OUTCOME_MS, _DWELL_MS = 900, 1300
_SHOWING_MS = MS_A_SHOWING + _OUTCOME_MS + _DWELL_MS
_FAR_ENOUGH = 0.6
_LEAST_REACH = 1.1


class LessonPhase(Enum):
    SHOWING = auto()
    TRYING = auto()
    DONE = auto()


class LessonStage(QWidget):
    """A carried prop stays on its way, so that a wobbly hand cannot miss."""

    phase_changed = Signal()
    tapped_when_done = Signal()
    step: LessonStep

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.phase = LessonPhase.SHOWING
        self._calm = self._picked_up = False
        self._carried = self._outcome = 0.0
        self._held_at: QPointF | None = None
        self._showing = Tween(self, self._show, QEasingCurve.Type.Linear)
        self._showing.finished.connect(self._let_try)
        self._ending = Tween(self, self._end)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def way(self) -> QLineF:
        props = self.step.props
        return QLineF(self._pixel(props[self.step.grab]), self._pixel(props[self.step.to or self.step.grab]))

    def play(self, step: LessonStep, *, calm: bool) -> None:
        self.step, self._calm = step, calm
        self._enter(LessonPhase.SHOWING)
        self._showing.play(_SHOWING_MS, cut=calm)

    def perform(self) -> None:
        self._enter(LessonPhase.DONE)
        self._carried = 1.0
        self._ending.play(_OUTCOME_MS, cut=self._calm)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.phase is LessonPhase.DONE:
            if not self._ending.running:
                self.tapped_when_done.emit()
            return
        step, point = self.step, event.position()
        puts_down = self._picked_up and self._hits(step.to, point)
        if puts_down or (self._hits(step.grab, point) and not step.to):
            self.perform()
        elif self._hits(step.grab, point):
            self._let_try()
            self._held_at, self._picked_up = point, True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            way = self.way.p2() - self.way.p1()
            share = QPointF.dotProduct(event.position() - self._held_at, way) / QPointF.dotProduct(way, way)
            self._carried = min(1, max(0, share))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None:
            return
        self.mouseMoveEvent(event)
        if self._carried >= _FAR_ENOUGH:
            self.perform()
        else:
            self._held_at, self._carried = None, 0
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for prop in self.step.props_at(self._carried, self._outcome):
                self._draw_prop(painter, prop)
            if self.phase is not LessonPhase.DONE and not self._outcome:
                self._draw_way(painter)
                if self._held_at is None:
                    dip = 0 if self.step.to else self._unit * 0.5 * min(self._carried, 1 - self._carried)
                    draw_hand(
                        painter, self.way.pointAt(self._carried) + QPointF(0, dip), round(self._unit * 1.7)
                    )

    @property
    def _unit(self) -> float:
        return art.fitted(QSizeF(*STAGE), QRectF(self.rect())).width() / STAGE[0]

    def _pixel(self, prop: Prop) -> QPointF:
        return (
            QRectF(self.rect()).center() + QPointF(prop.x - STAGE[0] / 2, prop.y - STAGE[1] / 2) * self._unit
        )

    def _hits(self, name: str, point: QPointF) -> bool:
        prop = self.step.props[name]
        return QLineF(self._pixel(prop), point).length() <= max(_LEAST_REACH, prop.size * 0.6) * self._unit

    def _enter(self, phase: LessonPhase) -> None:
        self._showing.stop()
        self._ending.stop()
        self._carried = self._outcome = 0.0
        self._held_at, self._picked_up = None, False
        was, self.phase = self.phase, phase
        self.update()
        if phase is not was or phase is LessonPhase.SHOWING:
            self.phase_changed.emit()

    def _let_try(self) -> None:
        self._enter(LessonPhase.TRYING)

    def _show(self, progress: float) -> None:
        time = progress * _SHOWING_MS
        now = share_of_the_way(time / MS_A_SHOWING), min(1, max(0, (time - MS_A_SHOWING) / _OUTCOME_MS))
        if now != (self._carried, self._outcome):
            self._carried, self._outcome = now
            self.update()

    def _end(self, progress: float) -> None:
        self._outcome = progress
        self.update()

    def _draw_prop(self, painter: QPainter, prop: Prop) -> None:
        side = prop.size * self._unit
        painter.save()
        painter.setOpacity(prop.opacity)
        painter.translate(self._pixel(prop))
        painter.rotate(prop.degrees)
        if prop.live:
            prop.live.draw(painter, QRectF(-side / 2, -side / 2, side, side), self._carried)
        else:
            self._draw_picture(painter, prop.picture, QPointF(), side)
        each = side * min(0.62, 0.84 / max(1, len(prop.holds)))
        for number, held in enumerate(prop.holds):
            self._draw_picture(painter, held, QPointF((number - (len(prop.holds) - 1) / 2) * each, 0), each)
        if prop.sign:
            self._draw_picture(
                painter, prop.sign, QPointF(side, side) * 0.33, min(side * 0.6, self._unit * 1.3)
            )
        painter.restore()

    def _draw_picture(self, painter: QPainter, name: str, centre: QPointF, side: float) -> None:
        # In steps of size, so that a growing prop is not rendered anew for every frame.
        pixels = 32 * (int(side) // 32 + 1)
        picture = art.pixmap(name, QSize(pixels, pixels), self.devicePixelRatioF())
        room = QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
        painter.drawPixmap(room, picture, QRectF(picture.rect()))

    def _draw_way(self, painter: QPainter) -> None:
        """A ring where the finger goes, and an arrow where it goes on to. They tell it without motion too."""
        way, unit = self.way, self._unit
        here = way.pointAt(self._carried)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self.step.to:
            radius = unit * min(1.9, self.step.props[self.step.grab].size * 0.62)
            for pen in outlined_pens(unit):
                painter.setPen(pen)
                painter.drawEllipse(here, radius, radius)
        elif QLineF(here, way.p2()).length() > unit:
            draw_arrow(painter, QLineF(here, way.pointAt(1 - 0.4 * unit / way.length())), unit)
