"""The base of everything on the table that can be clicked, carried or carried to."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import ENTER_KEYS, shows_focus
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.moves import Load, Place

_LAST_PRESS = "lastPressOnAPiece"
_SAME_PLACE = 24


class Piece(QAbstractButton):
    """A real button, so that keyboard and screen readers need nothing of their own."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.load: Load | None = None
        self.place: Place | None = None
        self.lit = False
        self._lifted = False
        self._veils = 0
        self._pressed = False
        self._kept: tuple[object, QPixmap] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.make_control()

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect())

    @property
    def veiled(self) -> bool:
        parent = self.parentWidget()
        while parent and not isinstance(parent, Piece):
            parent = parent.parentWidget()
        return self._veils > 0 or (isinstance(parent, Piece) and parent.veiled)

    def describe(self, name: str, *, tip: bool = True) -> None:
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(name if tip else ""))

    def make_control(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor if self.load else Qt.CursorShape.PointingHandCursor)

    def make_ornament(self) -> None:
        """It only shows something: its name is for the tooltip and the screen reader."""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.unsetCursor()

    def set_lit(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit = lit
            self.update()

    def set_lifted(self, lifted: bool) -> None:
        if lifted != self._lifted:
            self._lifted = lifted
            self.update()

    def veil(self) -> None:
        """Unpainted while its picture is still in the air. It takes input all the same."""
        self._veils += 1
        self.update()

    def unveil(self) -> None:
        self._veils -= 1
        self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def look(self) -> object:
        """All that `draw` depends on, its size apart. A piece that tells is drawn anew only for a change."""
        return None

    def draw_over(self, painter: QPainter) -> None:
        """What stands in front of its glow."""

    def takes_second_click(self) -> bool:
        return self._lifted and self.load is not None

    def outline(self) -> tuple[QRectF, float]:
        """The rectangle and corner radius of its glow and focus ring."""
        return self.area, min(self.width(), self.height()) * 0.16

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.veiled:
            return
        with paint.smooth_painter(self) as painter:
            if (look := self.look()) is None:
                self.draw(painter)
            else:
                painter.drawPixmap(0, 0, self._picture_for(look))
            rect, radius = self.outline()
            width = max(2.5, self.window().height() / 260)
            if self.lit or self._lifted:
                wash = faded(paint.GOLD, 0.3 if self._lifted or self.underMouse() else 0.1)
                paint.plate(painter, rect, radius, wash, paint.INK, width * 1.7)
                paint.plate(painter, inset(rect, width / 3), radius, None, paint.GOLD, width)
            if shows_focus(self):
                paint.plate(painter, rect, radius, None, paint.NIGHT, width * 1.4)
                paint.plate(painter, inset(rect, width / 5), radius, None, paint.CREAM, width, dashed=True)
            self.draw_over(painter)

    def _picture_for(self, look: object) -> QPixmap:
        key = look, self.size(), self.devicePixelRatioF()
        if self._kept is None or self._kept[0] != key:
            self._kept = key, art.blank(self.size(), self.devicePixelRatioF())
            with paint.smooth_painter(self._kept[1]) as painter:
                self.draw(painter)
        return self._kept[1]

    # QAbstractButton's own three repaint all that is pending, at once and again after the move.
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.window().setProperty(_LAST_PRESS, event.globalPosition())
        self._pressed = event.button() == Qt.MouseButton.LeftButton
        self.setDown(self._pressed)
        event.setAccepted(self._pressed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._pressed and bool(event.buttons() & Qt.MouseButton.LeftButton)
        if self._pressed:
            self.setDown(self.area.contains(event.position()))
        event.setAccepted(self._pressed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = event.button() == Qt.MouseButton.LeftButton and self.isDown()
        self._pressed = False
        self.setDown(False)
        event.setAccepted(clicked)
        if clicked and self.area.contains(event.position()):
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A child's double click must not draw two cards, nor hit what the first click brought up."""
        # Qt takes any two quick touches for a double one, however far apart they are.
        last = self.window().property(_LAST_PRESS)
        elsewhere = last is not None and (event.globalPosition() - last).manhattanLength() > _SAME_PLACE
        if elsewhere or self.takes_second_click():
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if event.key() == Qt.Key.Key_Escape:
            # A pressed button would keep it, and the table must put back what is being dragged.
            self._pressed = False
            self.setDown(False)
            event.ignore()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, False)
        super().focusInEvent(event)
