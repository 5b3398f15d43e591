import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.shell.placement import take_place

TASKBAR, TITLE_BAR = 40, 31


@pytest.mark.parametrize(
    ("width", "height", "scale", "maximised"),
    [
        (1024, 600, 1, True),
        (1280, 720, 1, True),
        (1366, 768, 1.25, True),
        (1366, 768, 1.5, True),
        (1920, 1080, 2, True),
        (1920, 1080, 1, False),
    ],
)
def test_the_first_window_fits_above_the_taskbar(qapp, width, height, scale, maximised):
    window, desktop = QWidget(), QRect(0, 0, round(width / scale), round(height / scale) - TASKBAR)
    assert take_place(window, None, desktop) is maximised
    for size in (window.size(), window.minimumSize()):
        assert size.width() <= desktop.width()
        assert size.height() <= desktop.height() - TITLE_BAR
