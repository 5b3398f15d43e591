"""Tells the screen when the player's attention is elsewhere, so that its clocks stop."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMenu, QWidget

from rulespal_desktop.ui.shell.screen_area import ScreenArea

_WINDOW_EVENTS = {
    QEvent.Type.WindowDeactivate: ("inactive", True),
    QEvent.Type.WindowActivate: ("inactive", False),
    QEvent.Type.WindowBlocked: ("dialog", True),
    QEvent.Type.WindowUnblocked: ("dialog", False),
    QEvent.Type.Hide: ("hidden", True),
    QEvent.Type.Show: ("hidden", False),
}


class Interruptions(QObject):
    """Goes by events, not by state: a window that no window manager ever activates still plays."""

    def __init__(self, window: QWidget, screen_area: ScreenArea, menus: list[QMenu]) -> None:
        super().__init__(window)
        self._screen_area = screen_area
        self._causes: set[str] = set()
        window.installEventFilter(self)
        screen_area.rulebook_toggled.connect(lambda: self._note("rulebook", screen_area.shows_rulebook))
        for number, menu in enumerate(menus):
            menu.aboutToShow.connect(partial(self._note, f"menu {number}", True))
            menu.aboutToHide.connect(partial(self._note, f"menu {number}", False))

    def tell_new_page(self) -> None:
        if self._causes and self._screen_area.page:
            self._screen_area.page.set_interrupted(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if change := _WINDOW_EVENTS.get(event.type()):
            self._note(*change)
        return False

    def _note(self, cause: str, holds: bool) -> None:
        was_interrupted = bool(self._causes)
        self._causes = self._causes | {cause} if holds else self._causes - {cause}
        if bool(self._causes) != was_interrupted and self._screen_area.page:
            self._screen_area.page.set_interrupted(not was_interrupted)
