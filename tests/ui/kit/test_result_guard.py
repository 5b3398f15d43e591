import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from rulespal_desktop.ui.kit import result_guard
from rulespal_desktop.ui.kit.result_guard import ResultGuard

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def result(qtbot):
    result = QWidget()
    qtbot.addWidget(result)
    result.button, result.pressed = QPushButton(result), []
    result.button.resize(200, 50)
    result.button.clicked.connect(lambda: result.pressed.append(True))
    result.guard = ResultGuard(result)
    result.show()
    result.guard.hold()
    return result


def test_drumming_presses_nothing_and_a_press_after_a_rest_does(result, qtbot, monkeypatch):
    for _ in range(3):
        qtbot.keyClick(result.button, Qt.Key.Key_Space)
        qtbot.mouseClick(result.button, LEFT)
        qtbot.mouseDClick(result.button, LEFT, pos=QPoint(5, 5))
    assert not result.pressed
    monkeypatch.setattr(result_guard, "QUIET_MILLISECONDS", 1)
    qtbot.keyClick(result.button, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: not result.guard.holding)
    assert not result.pressed
    qtbot.keyClick(result.button, Qt.Key.Key_Space)
    assert len(result.pressed) == 1


def test_tab_is_plainly_meant(result, qtbot):
    qtbot.keyClick(result.button, Qt.Key.Key_Tab)
    qtbot.keyClick(result.button, Qt.Key.Key_Space)
    assert len(result.pressed) == 1
