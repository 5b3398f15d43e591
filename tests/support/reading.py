"""Drives the reader as a user does."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.services.launch import RuleLink


def settle():
    """Let the layouts run. Processing all events would start one coroutine inside another."""
    for _ in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def open_reader(window, book="schattenwald", section=None, **more):
    window.read(RuleLink(book, section, **more))
    settle()
    return window.page.reader


def named(parent, name):
    return [widget for widget in parent.findChildren(QWidget, name) if widget.isVisible()]


def press(parent, name):
    QTest.mouseClick(named(parent, name)[0], Qt.MouseButton.LeftButton)


def rect_of(page, position):
    cursor = QTextCursor(page.document())
    cursor.setPosition(position)
    return page.cursorRect(cursor)


def is_at_top(page, section_id):
    return 0 <= rect_of(page, page.manuscript.starts[section_id]).top() < 60


def click_words(page, words, after):
    """Click on the first such words that follow the heading of the section `after`."""
    found = page.document().find(words, page.manuscript.starts[after])
    QTest.mouseClick(
        page.viewport(), Qt.MouseButton.LeftButton, pos=rect_of(page, found.position() - 2).center()
    )


def highlighted(page):
    return [selection.cursor.selectedText() for selection in page.extraSelections()]
