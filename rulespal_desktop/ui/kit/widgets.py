"""Small bases and helpers for widgets."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QWidget
from shiboken6 import delete, isValid

from rulespal_desktop.ui.kit.announcer import Announcer, Priority

PAINTS_ITSELF = "paintsItself"
"""The property of a label that lays out its own words, so that the voice cannot mark them."""
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CLICKING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
WHEEL_NOTCH = 120
"""Of `QWheelEvent.angleDelta`."""


class Retranslating:
    """Mix in before a widget class. Call `retranslate` when built; a change of language calls it again."""

    def retranslate(self) -> None:
        raise NotImplementedError

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()
        super().changeEvent(event)  # type: ignore[misc]


class ClickingByKey:
    """Mix in before an item view, and Enter or Space clicks its current item."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = cast(QAbstractItemView, self)
        if event.key() in CLICKING_KEYS and view.currentIndex().isValid():
            view.clicked.emit(view.currentIndex())
        else:
            super().keyPressEvent(event)  # type: ignore[misc]


@contextmanager
def discarding_on_failure(parent: QWidget | None = None) -> Iterator[None]:
    """If building fails, delete what was begun under `parent`: half a widget would still get events."""

    def children() -> list[QWidget]:
        widgets = parent.findChildren(QWidget) if parent else QApplication.topLevelWidgets()
        return [widget for widget in widgets if widget.parent() is parent]

    before = children()
    try:
        yield
    except BaseException:
        for widget in children():
            if isValid(widget) and widget not in before and not widget.isVisible():
                delete(widget)
        raise


def shows_focus(widget: QWidget) -> bool:
    """A focus ring is for those who came by the keyboard."""
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def plain_label(text: str = "", parent: QWidget | None = None, *, wrap: bool = False) -> QLabel:
    """A label that never takes a user's text for markup."""
    label = QLabel(parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_caption(text: str) -> str:
    """For buttons, menus and tabs, which take `&` for a mnemonic."""
    return text.replace("&", "&&")


def announce(source: QWidget, text: str, priority: Priority = Priority.NORMAL) -> None:
    """Have a screen reader say `text`."""
    if text and QAccessible.isActive():
        window = source.window()
        announcer = window.findChild(Announcer, options=Qt.FindChildOption.FindDirectChildrenOnly)
        (announcer or Announcer(window)).tell(text, priority)
