"""The see-through layer that shows everything that moves, and takes the mouse and the keys."""

from collections.abc import Sequence
from math import radians

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Drawable
from rulespal_desktop.ui.koettel_alarm.models.controls import KEYS, Controls
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.paints import INK

_COMMANDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class MeadowView(QWidget):
    key_pressed = Signal(int)

    def __init__(self, session: MatchSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("meadow")
        self._session = session
        self.farm_geometry = FarmGeometry.fit(self.size())
        self._shown: dict[Drawable, QRect] = {}
        self._shows_focus = False
        self.setMouseTracking(True)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty = event.region()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for item, bounds in self._shown.items():
                if dirty.intersects(bounds):
                    item.paint(painter, self.farm_geometry)
            if self._shows_focus:
                painter.setPen(QPen(QColor(INK), 3, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(2, 2, -3, -3))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.farm_geometry = FarmGeometry.fit(self.size())
        self._shown = {item: item.bounds(self.farm_geometry) for item in self._shown}

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._session.use(lambda controls: controls.point_at(self.farm_geometry.point(event.position())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
            self._session.use(Controls.press, press=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._session.use(Controls.release)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._session.use(lambda controls: controls.turn(-radians(event.angleDelta().y() / 8)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_Pause):
            if not event.isAutoRepeat():
                self._session.escape()
        elif key not in KEYS or event.modifiers() & _COMMANDS:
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
