"""The see-through layer that shows everything that moves, and takes the mouse, the fingers and the keys."""

from collections.abc import Sequence
from functools import cache
from math import radians

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleInterface,
    QColor,
    QEventPoint,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from rulespal_desktop.koettel_alarm.pieces import Seat
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Drawable
from rulespal_desktop.ui.koettel_alarm.models.controls import Controls
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.paints import INK

_COMMANDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def _as_canvas(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
    return QAccessibleWidget(widget, QAccessible.Role.Canvas) if isinstance(widget, MeadowView) else None


@cache
def _register_role() -> None:
    QAccessible.installFactory(_as_canvas)


class MeadowView(QWidget):
    """One finger at a time is the fork. Any number of others can press the seats' cards meanwhile."""

    key_pressed = Signal(int)

    def __init__(self, session: MatchSession, parent: QWidget) -> None:
        _register_role()
        super().__init__(parent)
        self.setObjectName("meadow")
        self._session = session
        self.farm_geometry = FarmGeometry.fit(self.size())
        self._shown: dict[Drawable, QRect] = {}
        self._shows_focus = False
        self._fork_finger: int | None = None
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_frame(self, drawables: Sequence[Drawable]) -> bool:
        """Says whether anything differs from the last frame."""
        old = self._shown
        self._shown = {item: old.get(item) or item.bounds(self.farm_geometry) for item in drawables}
        dirty = QRegion()
        for item in old.keys() ^ self._shown.keys():
            dirty += old.get(item) or self._shown[item]
        self.update(dirty)
        hidden = self._session.live and self._session.controls.pointer_is_fork
        shape = Qt.CursorShape.BlankCursor if hidden else Qt.CursorShape.ArrowCursor
        if self.cursor().shape() != shape:
            self.setCursor(shape)
        return not dirty.isEmpty()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or not self.isEnabled():
            return super().event(event)
        if event.type() == QEvent.Type.TouchBegin:
            self._fork_finger = None
        elif event.type() == QEvent.Type.TouchCancel:
            self._session.use(Controls.cancel)
        for finger in event.points():
            self._follow_finger(finger)
        event.accept()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty, geometry = event.region(), self.farm_geometry._replace(ratio=self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for item, bounds in self._shown.items():
                if dirty.intersects(bounds):
                    item.paint(painter, geometry)
            if self._shows_focus:
                painter.setPen(QPen(QColor(INK), 3, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(2, 2, -3, -3))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.farm_geometry = FarmGeometry.fit(self.size())
        self._shown = {item: item.bounds(self.farm_geometry) for item in self._shown}

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not _echoes_a_finger(event):
            self._session.use(lambda controls: controls.point_at(self.farm_geometry.point(event.position())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or _echoes_a_finger(event):
            return
        self.mouseMoveEvent(event)
        if (seat := self._card_at(event.position())) == self._session.match.state.roller and seat is not None:
            self._session.use(lambda controls: controls.roll_for(seat), press=True)
        else:
            self._session.use(Controls.press, press=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not _echoes_a_finger(event):
            self._session.use(Controls.release)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._session.use(lambda controls: controls.turn(-radians(event.angleDelta().y() / 8)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self._session.escape()
        elif not self._session.controls.plays(key) or event.modifiers() & _COMMANDS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._session.use(lambda controls: controls.key_down(key), press=True)
            self.key_pressed.emit(key)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._session.use(lambda controls: controls.key_up(event.key()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = False
        self._session.use(Controls.cancel)
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self._session.pause()
        self.update()

    def _follow_finger(self, finger: QEventPoint) -> None:
        point, use = self.farm_geometry.point(finger.position()), self._session.use
        if finger.state() == QEventPoint.State.Pressed:
            if (seat := self._card_at(finger.position())) is not None:
                use(lambda controls: controls.roll_for(seat), press=True)
            elif self._fork_finger is None:
                self._fork_finger = finger.id()
                use(lambda controls: controls.touch(point), press=True)
        elif finger.id() == self._fork_finger:
            use(lambda controls: controls.point_at(point))
            if finger.state() == QEventPoint.State.Released:
                self._fork_finger = None
                use(Controls.release)

    def _card_at(self, pixel: QPointF) -> Seat | None:
        seats = self._session.seats.rowCount()
        return next(
            (seat for seat in range(seats) if self.farm_geometry.card(seat, seats).contains(pixel)), None
        )


def _echoes_a_finger(event: QMouseEvent) -> bool:
    """Windows sends a mouse event after each touch."""
    return event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
