"""Someone who copies the hand in a lesson."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.ui.teaching.stage import LessonPhase

LEFT = Qt.MouseButton.LeftButton


def press(player, name):
    button = player.findChild(QWidget, name)
    assert button.isVisible()
    window = player.window()
    QTest.mouseClick(window.windowHandle(), LEFT, pos=button.mapTo(window, button.rect().center()))
    QApplication.processEvents()


def copy_the_hand(player):
    player.guard.release()
    stage, window = player.stage, player.window()
    start, end = (stage.mapTo(window, point.toPoint()) for point in (stage.way.p1(), stage.way.p2()))
    QTest.mousePress(window.windowHandle(), LEFT, pos=start)
    QTest.mouseMove(window.windowHandle(), end)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=end)
    assert stage.phase is LessonPhase.DONE


def play_through(teacher):
    """Gives the topics that were taught."""
    topics = []
    QApplication.processEvents()
    while player := teacher.player:
        topics.append(player.lesson.id.partition("/")[2])
        copy_the_hand(player)
        player.repaint()
        press(player, "lesson-next")
    return list(dict.fromkeys(topics))
