"""Nothing is clipped or out of reach on a small screen, or with large text on a laptop's."""

import asyncio

import pytest
from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QPushButton, QScrollArea, QWidget
from support.fit import misfits
from support.reading import settle
from support.screens import LOADED, SCREENS, close_dialogs, named
from support.waiting import until

from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.controls import Button, em
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.shell.placement import SMALLEST

ROOMS = {"900x480": (SMALLEST, 1), "1366x768 at 200%": (QSize(1366, 768), 2)}


@pytest.fixture(params=ROOMS)
def room(request, window):
    size, text_scale = ROOMS[request.param]
    window.services.preferences.update(text_scale=text_scale)
    window.resize(size)
    return size


def front_of(window):
    area = window.screen_area
    cover = area.drawer if area.shows_rulebook else named(window, "lesson")
    return QApplication.activeModalWidget() or cover or window


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_screen_fits(window, run_async, room, language):
    async def faults_of(screen):
        # A game pauses in a window that is not active.
        window.activateWindow()
        await until(window.isActiveWindow)
        SCREENS[screen](window)
        await until(lambda: screen not in LOADED or LOADED[screen](window))
        for _ in range(2):
            await asyncio.sleep(0.01)
            settle()
        return misfits(front_of(window), room)

    window.languages.choose(language)
    faults = []
    for screen in SCREENS:
        faults += [f"{screen}: {fault}" for fault in run_async(faults_of(screen))]
        close_dialogs()
        window.screen_area.clear()
        window.services.preferences.update(voice=False)
        for notice in window.strip.notices:
            window.strip.withdraw(notice)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not faults, "\n".join(faults)


def place(widget, parent, *rect):
    widget.setParent(parent)
    widget.setGeometry(*rect)
    return widget


def captioned(caption):
    button = Button("button")
    button.set_caption(caption)
    return button


def scrolling(width, height):
    area = QScrollArea()
    area.setWidget(QWidget(minimumWidth=width, minimumHeight=height))
    return area


def row_of_buttons():
    hbox(QPushButton("One"), QPushButton("Two"), on=(row := QWidget()))
    return row


MISTAKES = [
    ("larger than the screen", lambda top: top.resize(400, 301)),
    ("out of reach", lambda top: place(QPushButton("Start"), top, 10, 280, 100, 40)),
    ("text cut off", lambda top: place(QLabel("Who gets the card?"), top, 0, 0, 50, 40)),
    ("text cut off", lambda top: place(QLabel("Who gets it? " * 9, wordWrap=True), top, 0, 0, 200, 20)),
    ("text cut off", lambda top: place(captioned("Start"), top, 0, 0, 200, 8)),
    ("shortened", lambda top: place(captioned("Player 1"), top, 0, 0, 40, 44)),
    ("squeezed", lambda top: place(row_of_buttons(), top, 0, 0, 90, 60)),
    ("scrolls sideways", lambda top: place(scrolling(300, 50), top, 0, 0, 200, 200)),
    ("too small to scroll in", lambda top: place(scrolling(50, 300), top, 0, 0, 200, 30)),
    ("overlapping", lambda top: [place(QPushButton("Go"), top, left, 0, 100, 40) for left in (0, 90)]),
]


@pytest.mark.parametrize(("fault", "mistake"), MISTAKES)
def test_the_walk_finds_each_kind_of_fault(qtbot, fault, mistake):
    qtbot.addWidget(top := QWidget())
    top.resize(room := QSize(400, 300))
    assert misfits(top, room) == []
    mistake(top)
    top.show()
    assert fault in {line.partition(":")[0] for line in misfits(top, room)}


@pytest.mark.parametrize("screen", ["library", "library-in-use"])
def test_both_games_start_by_a_finger_without_scrolling(window, room, screen):
    window.languages.choose("de")
    SCREENS[screen](window)
    settle()
    for way in ("play", "rulebook", "chat"):
        for game in ("schattenwald", "koettel-alarm"):
            seen = named(window, f"{way}-{game}").visibleRegion().boundingRect()
            assert min(seen.width(), seen.height()) >= FINGER, (way, game)


def test_a_check_box_and_a_notices_sign_follow_a_live_change_of_the_text_size(window):
    def width_of_the_tick():
        box = window.findChild(QCheckBox, "muted")
        image, accent = box.grab().toImage(), box.palette().accent().color()
        columns = range(box.width())
        return sum(any(image.pixelColor(x, y) == accent for y in range(box.height())) for x in columns)

    SCREENS["notice"](window)
    window.menus.settings.trigger()
    usual = width_of_the_tick()
    window.services.preferences.update(text_scale=2)
    QApplication.processEvents()
    settle()
    assert width_of_the_tick() > 1.7 * usual > 0
    assert named(window, "notice").x() > em(window.strip, 2)
    close_dialogs()
