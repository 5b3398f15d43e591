"""The room below the bar: one screen, and the rulebook that slides in over its side."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget
from shiboken6 import isValid

from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.widgets import discarding_on_failure
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.screen import Screen

_SLIDE_MILLISECONDS = 220
_SHADOW = 24


class Drawer(QWidget):
    """Lies over the whole screen while it is open: a click beside the rulebook, or Esc, puts it away."""

    toggled = Signal()

    def __init__(self, services: Services, book_id: str, parent: QWidget) -> None:
        from rulespal_desktop.ui.rulebook.panel import ReaderPanel

        super().__init__(parent)
        self._preferences = services.preferences
        self.is_open = False
        self.panel = ReaderPanel(services, book_id, self)
        self.panel.setAutoFillBackground(True)
        self.panel.closed.connect(self.put_away)
        self._shown = 0.0
        self._slide = Tween(self, self._step)
        self._slide.finished.connect(lambda: self.setVisible(self.is_open))
        self._focus_before: QWidget | None = None
        self.hide()

    def bring_out(self) -> None:
        if not self.is_open:
            self._focus_before = QApplication.focusWidget()
            self.show()
            self.raise_()
            self._move(to_open=True)

    def put_away(self) -> None:
        if self.is_open:
            if self._focus_before and isValid(self._focus_before):
                self._focus_before.setFocus()
            self._move(to_open=False)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes round inside the rulebook, since the game behind it is at rest."""
        if not self.is_open:
            return super().focusNextPrevChild(forwards)
        start = widget = self.focusWidget() or self
        while (widget := _beside(widget, forwards)) is not start:
            if self.isAncestorOf(widget) and _is_tab_stop(widget):
                widget.setFocus(
                    Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
                )
                self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
                break
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().x() < self.panel.x():
            self.put_away()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.panel.x()
        shadow = QLinearGradient(edge - _SHADOW, 0, edge, 0)
        shadow.setColorAt(0, QColor(0, 0, 0, 0))
        shadow.setColorAt(1, QColor(0, 0, 0, 130))
        with QPainter(self) as painter:
            painter.fillRect(edge - _SHADOW, 0, _SHADOW, self.height(), shadow)
            painter.fillRect(edge - 1, 0, 1, self.height(), self.palette().mid())

    def _move(self, *, to_open: bool) -> None:
        self.is_open = to_open
        self._slide.play(_SLIDE_MILLISECONDS, cut=self._preferences.value.reduced_motion)
        self.toggled.emit()

    def _step(self, progress: float) -> None:
        self._shown = progress if self.is_open else 1 - progress
        self._place()

    def _place(self) -> None:
        width = min(max(em(self, 30), round(self.width() * 0.34)), self.width() - _SHADOW)
        before = self.panel.geometry()
        self.panel.setGeometry(QRect(self.width() - round(width * self._shown), 0, width, self.height()))
        self.update(before.united(self.panel.geometry()).adjusted(-_SHADOW, 0, 0, 0))


def _beside(widget: QWidget, forwards: bool) -> QWidget:
    """The chain is a ring, so there always is a neighbour."""
    return (widget.nextInFocusChain() if forwards else widget.previousInFocusChain()) or widget


def _is_tab_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isVisible() and widget.isEnabled() and not widget.focusProxy()


class ScreenArea(QWidget):
    rulebook_toggled = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.page: Screen | None = None
        self.drawer: Drawer | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @property
    def shows_rulebook(self) -> bool:
        return self.drawer is not None and self.drawer.is_open

    def clear(self) -> None:
        """Leave the current screen. Do so before building the next, which reads what this one saves."""
        page, self.page = self.page, None
        self.hide_rulebook()
        if page:
            try:
                page.leave()
            finally:
                self._layout.removeWidget(page)
                page.hide()
                page.deleteLater()

    def show_screen(self, screen: Screen) -> None:
        self.page = screen
        # A screen may have chosen its first control. It would forget that on getting a parent.
        first = screen.focusWidget()
        self._layout.addWidget(screen)
        screen.show()
        screen.lower()
        (screen.focusWidget() or first or screen).setFocus()

    def show_rulebook(self, link: RuleLink) -> Drawer:
        self._services.rulebooks.library.book(link.book)  # One that cannot be read leaves all as it is.
        if self.drawer is None:
            with discarding_on_failure(self):
                self.drawer = Drawer(self._services, link.book, self)
            self.drawer.setGeometry(self.rect())
            self.drawer.toggled.connect(self.rulebook_toggled)
        self.drawer.bring_out()
        self.drawer.panel.reader.open(link)
        return self.drawer

    def hide_rulebook(self) -> None:
        if self.drawer:
            self.drawer.put_away()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.drawer:
            self.drawer.setGeometry(self.rect())
