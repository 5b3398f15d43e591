"""The screens of the window under test, and finding and pressing things on them."""

import gc
import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink


def named(parent, name):
    return parent.findChild(QWidget, name)


def press(window, keys):
    """As the keyboard does: shortcuts come first, and then the widget with the focus."""
    # Not to the window's handle: if the key closes a dialog, QTest releases it in the deleted QWindow.
    QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))


def _click(window, *names):
    for name in names:
        named(window, name).click()


def _table(window, game, **request):
    window.play(game, PlayRequest(seed=1, **request))


def _beside_a_game(window, tab):
    _table(window, "koettel-alarm", seats=("human", "human"))
    window.show_rule(RuleLink("koettel-alarm", tab=tab))


def _book_page(*names, secrets=False):
    def show(window):
        window.play("schattenwald")
        if secrets:
            window.page.adventure.show_secrets()
        _click(window, *names)

    return show


def _over_the_library(command):
    return lambda window: (window.show_library(), getattr(window.menus, command).trigger())


# Every screen and dialog of the app, and how to get there.
SCREENS = {
    "library": lambda window: window.show_library(),
    "reader": lambda window: window.read(RuleLink("schattenwald")),
    "chat": lambda window: window.read(RuleLink("koettel-alarm", tab="chat")),
    "adventure-book": lambda window: window.play("schattenwald"),
    "forest-map": _book_page("tab-contents"),
    "sticker-album": _book_page("tab-bonus"),
    "free-play": _book_page("tab-free-play"),
    "forest-gate": _book_page("tab-endless"),
    "endless-forest": _book_page("tab-endless", secrets=True),
    "forest-of-the-day": _book_page("tab-endless", "to-daily", secrets=True),
    "who-plays": lambda window: (window.play("schattenwald"), _click(window, "tab-story", "who-plays")),
    "forest": lambda window: _table(window, "schattenwald", chapter=1, seats=("human", "human")),
    "late-forest": lambda window: _table(
        window, "schattenwald", chapter=17, seats=("human", "careful", "hasty")
    ),
    "farm": lambda window: window.play("koettel-alarm"),
    "farm-set-up": lambda window: (window.play("koettel-alarm"), window.page.show_setup()),
    "farm-trail": lambda window: (window.play("koettel-alarm"), window.page.show_trail()),
    "meadow": lambda window: _table(window, "koettel-alarm", seats=("human", "hasty", "careful")),
    "rulebook-panel": lambda window: _beside_a_game(window, "rulebook"),
    "chat-panel": lambda window: _beside_a_game(window, "chat"),
    "table-helper": lambda window: window.show_table_helper(),
    "printing": _over_the_library("print_bonus_page"),
    "profiles": _over_the_library("profiles"),
    "settings": _over_the_library("settings"),
    "shortcuts": _over_the_library("shortcuts"),
    "about": _over_the_library("about"),
}


def close_dialogs():
    for _ in range(10):
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.close()
    assert not QApplication.activeModalWidget(), "a dialog will not close"


def settled_memory():
    """The process's resident MiB once all that was let go is gone. Linux only."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
