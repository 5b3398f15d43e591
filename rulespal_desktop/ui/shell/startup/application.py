"""Qt's application object, and what the system asks of it: to quit, or to open a file."""

import ctypes
import locale
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from rulespal_desktop import __version__


class Application(QApplication):
    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__(["rulespal"])
        self.setApplicationName("RulesPal")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("rulespal")
        # Qt's own quit would stop the loop before the last save.
        self.setQuitOnLastWindowClosed(False)
        _use_plain_capitals()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        if event.type() == QEvent.Type.Quit:
            # A logout. Closing the window ends the app in its own way.
            self.closeAllWindows()
            event.setAccepted(not any(window.isVisible() for window in self.topLevelWidgets()))
            return True
        return super().event(event)


def _use_plain_capitals() -> None:
    """In Turkish the capital of i is not I, so PySide finds no `setInterval` for `interval=`."""
    if sys.platform == "linux" and ctypes.CDLL(None).toupper(ord("i")) != ord("I"):
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
