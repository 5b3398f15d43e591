"""What must hold on every screen, whoever built it."""

import asyncio
import gc
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget
from support.screens import SCREENS, close_dialogs, settled_memory
from support.waiting import until

from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.services.screen import Screen


def is_control(widget):
    takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    return widget.isVisible() and (takes_focus or isinstance(widget, QAbstractButton))


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip()


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def is_named_for_its_job(box):
    """Not by `spoken_name`, which for a combo box may be its value."""
    return not box.isVisible() or box.accessibleName() not in ("", box.currentText())


def trail(widget):
    parent = widget.parentWidget()
    return f"{trail(parent)}/{type(widget).__name__}" if parent else ""


@pytest.mark.parametrize("screen", SCREENS)
def test_every_control_has_an_accessible_name_and_no_stray_window_opens(window, run_async, screen):
    SCREENS[screen](window)
    run_async(asyncio.sleep(0.02))
    controls = list(filter(is_control, window.findChildren(QWidget)))
    nameless = [trail(control) for control in controls if not spoken_name(control)]
    marked_up = [trail(each) for each in window.findChildren(QWidget) if "<qt>" in description(each)]
    unexplained = [trail(box) for box in window.findChildren(QComboBox) if not is_named_for_its_job(box)]
    active = QApplication.activeWindow() is (QApplication.activeModalWidget() or window)
    close_dialogs()
    assert len(controls) > 3
    assert (nameless, marked_up, unexplained) == ([], [], [])
    assert active, "a widget was shown before it had a parent"


def our_types(things):
    return {type(thing) for thing in things if str(type(thing).__module__).startswith("rulespal_desktop.ui")}


@pytest.fixture
def older_objects_aside():
    """Quicker than collecting what earlier tests left."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.mark.usefixtures("window", "older_objects_aside")
@pytest.mark.parametrize("screen", SCREENS)
def test_leaving_a_screen_frees_it_without_the_collector(window, run_async, monkeypatch, screen):
    collect = gc.collect
    monkeypatch.setattr(gc, "collect", lambda *_: 0)
    SCREENS[screen](window)
    run_async(asyncio.sleep(0.02))
    window.grab()
    page = weakref.ref(window.page)
    close_dialogs()
    window.screen_area.clear()
    for _ in range(2):  # Deleting a screen cancels its tasks, which then have to end.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        run_async(asyncio.sleep(0.02))
    freed = page() is None
    gc.set_debug(gc.DEBUG_SAVEALL)
    collect()
    gc.set_debug(0)
    left_to_the_collector = our_types(gc.garbage)
    gc.garbage.clear()
    assert left_to_the_collector == set()
    assert freed


def test_tasks_go_on_behind_every_dialog(window, run_async):
    async def open_each():
        SCREENS["meadow"](window)
        for command in ("settings", "profiles", "about", "shortcuts", "print", "import_book"):
            # A nested loop would keep `trigger` from returning, or this coroutine from going on.
            getattr(window.menus, command).trigger()
            await until(QApplication.activeModalWidget)
            assert await window.services.tasks.spawn(asyncio.sleep(0.001, "done"), window) == "done"
            close_dialogs()

    run_async(open_each())


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("game", ["schattenwald", "koettel-alarm"])
def test_a_game_opened_and_closed_again_and_again_leaves_nothing_behind(window, run_async, request, game):
    async def visit():
        window.play(game, PlayRequest(seats=("human", "hasty"), seed=1))
        window.grab()
        window.show_library()
        await asyncio.sleep(0.01)

    def left_after(visits):
        for _ in range(visits):
            run_async(visit())
        memory = settled_memory()
        screens = sum(issubclass(type(thing), Screen) for thing in gc.get_objects())
        return memory, len(QApplication.allWidgets()), len(window.findChildren(QObject)), screens

    long = request.config.option.long
    memory_before, *objects_before = left_after(10 if long else 1)
    memory, *objects = left_after(100 if long else 2)
    print(f"{game}: {memory_before:.0f} MiB, then {memory:.0f} MiB")
    assert objects == objects_before
    assert memory - memory_before < 20
