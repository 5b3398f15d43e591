"""A seeded monkey that clicks, drags, types, resizes, switches language and undoes in the window."""

import asyncio
import random
from collections import deque

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget
from support.saves import AWKWARD_NAMES
from support.screens import press

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Space", "Space", "Return", "Return", "Esc", "Del", "Backspace"),
    *("Left", "Right", "Up", "Down", "PgUp", "PgDown", "Home", "End", "Alt+Left", "Alt+Right"),
    *"1234ACDEHNPRSTW",
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+F", "F1", "F3"),
)
TEXTS = ("wuerfel", "wie geht das?", "how do I swap boxes", '"*(', "", *AWKWARD_NAMES)
SIZES = ((900, 480), (1280, 720), (1280, 720), (1366, 768), (1920, 1080), (1000, 1100))
SCHEMES = ("file", "http", "https", "mailto")


class Monkey(QObject):
    """It never gets at the user's files, printer or browser: those dialogs and links lead nowhere."""

    def __init__(self, window, seed):
        super().__init__()
        self.window = window
        self.chance = random.Random(seed)
        self.trail = deque(maxlen=12)
        self._tricks = {
            self._click_a_control: 30,
            self._click_anywhere: 12,
            self._drag: 14,
            self._key: 32,
            self._type: 3,
            self._scroll: 2,
            self._resize: 1.5,
            self._switch_language: 1.5,
            self._change_a_setting: 1.5,
            self._pick_a_command: 1,
        }

    def __enter__(self):
        for scheme in SCHEMES:
            QDesktopServices.setUrlHandler(scheme, self, "ignore")
        return self

    def __exit__(self, *_):
        for scheme in SCHEMES:
            QDesktopServices.unsetUrlHandler(scheme)

    @Slot(QUrl)
    def ignore(self, url):
        self.trail.append(f"link to {url.toString()}")

    async def play(self, tricks):
        for _ in range(tricks):
            while isinstance(top := self._top(), QFileDialog | QPrintDialog):
                top.reject()
            if not top.isActiveWindow() and not QApplication.activePopupWidget():
                top.activateWindow()
                await asyncio.sleep(0)
            (trick,) = self.chance.choices(list(self._tricks), list(self._tricks.values()))
            self.trail.append(f"{trick.__name__} in {type(self.window.page).__name__}")
            # QTest lets other events in, and asyncio cannot run one task inside another.
            await _outside_this_task(lambda trick=trick: trick(self._top()))
            await asyncio.sleep(0.002)

    def _top(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def _place(self, top, fits=lambda widget: True):
        room = self.window.screen_area if top is self.window else top
        widgets = [widget for widget in room.findChildren(QWidget) if widget.isVisible() and fits(widget)]
        widget = self.chance.choice([widget for widget in widgets if widget.window() is top] or [room])
        self.trail[-1] += f" {type(widget).__name__} {widget.objectName()}"
        inside = (round(side * self.chance.uniform(0.1, 0.9)) for side in widget.size().toTuple())
        place = widget.mapTo(top, QPoint(*inside))
        size = top.windowHandle().size().boundedTo(top.size())
        return QPoint(min(max(1, place.x()), size.width() - 1), min(max(1, place.y()), size.height() - 1))

    def _click_a_control(self, top):
        QTest.mouseClick(top.windowHandle(), LEFT, pos=self._place(top, _is_control))

    def _click_anywhere(self, top):
        click = self.chance.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        click(top.windowHandle(), self.chance.choice([LEFT] * 4 + [RIGHT]), pos=self._place(top))

    def _drag(self, top):
        if top is not self.window:
            return
        handle, start, end = top.windowHandle(), self._place(top, _is_control), self._place(top)
        QTest.mousePress(handle, LEFT, pos=start)
        for step in range(1, 5):
            QTest.mouseMove(handle, start + (end - start) * (step / 4))
        if self.chance.random() < 0.15:
            press(self._top(), self.chance.choice(("Esc", "Ctrl+Z", "F1")))
        QTest.mouseRelease(handle, LEFT, pos=end)

    def _key(self, top):
        keys = self.chance.choice(KEYS)
        self.trail[-1] += f" {keys} on {type(QApplication.focusWidget()).__name__}"
        press(top, keys)

    def _type(self, top):
        QApplication.clipboard().setText(self.chance.choice(TEXTS))
        press(top, "Ctrl+V")

    def _scroll(self, top):
        turn = QPoint(0, self.chance.choice((-480, -120, 120)))
        QTest.wheelEvent(top.windowHandle(), self._place(top).toPointF(), turn)

    def _resize(self, top):
        self.window.resize(*self.chance.choice(SIZES))

    def _switch_language(self, top):
        self.window.languages.choose(self.chance.choice(("de", "en")))

    def _change_a_setting(self, top):
        choices = {
            "scheme": ("light", "dark"),
            "text_scale": (1.0, 1.0, 1.3, 2.0),
            "clock_speed": (0.5, 1.0),
            **dict.fromkeys(("high_contrast", "reduced_motion", "sight_assist"), (False, True)),
        }
        setting = self.chance.choice(list(choices))
        self.window.services.preferences.update(**{setting: self.chance.choice(choices[setting])})

    def _pick_a_command(self, top):
        menus = self.window.menus
        if top is self.window:
            commands = [
                action
                for action in self.window.actions()
                if action not in (menus.quit, menus.mute, menus.full_screen)
            ]
            command = self.chance.choice(commands)
            self.trail[-1] += f" {command.text()}"
            command.trigger()


async def _outside_this_task(call):
    loop = asyncio.get_running_loop()
    done = loop.create_future()

    def run():
        # Some of Qt's own menus, such as a scroll bar's, do not return until they are closed.
        rescue = QTimer(interval=500)
        rescue.timeout.connect(lambda: (popup := QApplication.activePopupWidget()) and popup.close())
        rescue.start()
        try:
            done.set_result(call())
        except Exception as error:
            done.set_exception(error)
        rescue.stop()

    loop.call_soon(run)
    await done


def _is_control(widget):
    return isinstance(widget, QAbstractButton) or widget.focusPolicy() != Qt.FocusPolicy.NoFocus
