"""The window's size and place."""

from PySide6.QtCore import QByteArray, QMargins, QRect, QSize
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(900, 480)
_COMFORTABLE = QSize(1280, 720)
# The title bar and borders, whose real size is known only once the window is shown.
_FRAME = QMargins(4, 32, 4, 4)


def take_place(window: QWidget, remembered: bytes | None, desktop: QRect) -> bool:
    """`desktop` is the screen without its taskbar. True if the window had better fill all of it."""
    room = desktop.marginsRemoved(_FRAME).size()
    window.setMinimumSize(SMALLEST.boundedTo(room))
    # Qt moves a restored window onto a screen that is still there, and shrinks it to fit.
    if window.restoreGeometry(QByteArray(remembered or b"")):
        return False
    wanted = _COMFORTABLE.expandedTo(desktop.size() * 0.75)
    window.resize(wanted.boundedTo(room))
    return window.size() != wanted
