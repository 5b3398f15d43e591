"""A person at Köttel-Alarm's screen. Frames are stepped by hand, so no test waits for a clock."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget
from support.koettel import BLUE, RED, about_to_roll, game_at, piece, position

from rulespal_desktop.koettel_alarm.pieces import Face
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.koettel_alarm.rules.actions import Fall
from rulespal_desktop.ui.services.launch import PlayRequest

LEFT = Qt.MouseButton.LeftButton


class Farmer:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.profiles = window, qtbot, window.services.profiles

    screen = property(lambda self: self.window.page)
    session = property(lambda self: self.screen.session)
    view = property(lambda self: self.screen.match_view)
    match = property(lambda self: self.session.match)
    state = property(lambda self: self.match.state)
    record = property(lambda self: self.profiles.current.record(Record))
    prompt = property(lambda self: self.view.plank.line.text())

    def open(self, request=None):
        self.window.play("koettel-alarm", request)
        QApplication.processEvents()

    def sit_down(self, game, **record):
        self.profiles.keep(Record(running=game, **record))
        self.open(PlayRequest())
        self.press("resume")
        self.wait(0.05)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            if self.session.running:
                self.view.step(1 / 20)

    def find(self, name):
        return self.screen.sign.findChild(QWidget, name)

    def press(self, *names):
        for name in names:
            self.find(name).click()
            QApplication.processEvents()

    def pixel(self, point):
        return self.view.meadow.farm_geometry.pixel(point).toPoint()

    def point(self, point):
        self.qtbot.mouseMove(self.view.meadow, self.pixel(point))

    def click(self, point):
        self.qtbot.mouseClick(self.view.meadow, LEFT, pos=self.pixel(point))
        self.wait(0.05)

    def drag(self, start, end):
        self.qtbot.mousePress(self.view.meadow, LEFT, pos=self.pixel(start))
        self.point(end)
        self.qtbot.mouseRelease(self.view.meadow, LEFT, pos=self.pixel(end))
        self.wait(0.05)

    def key(self, *keys, held=0.0):
        """To whatever has the focus, as on a real keyboard."""
        for key in keys:
            self.qtbot.keyPress(QApplication.focusWidget(), key)
        self.wait(held)
        for key in keys:
            self.qtbot.keyRelease(QApplication.focusWidget(), key)
        self.wait(0.05)

    def sink_all(self):
        self.wait(2.7)
        self.match.play(Fall(self.state.sweeper, sunk=self.state.on_meadow(self.state.sweeper)))
        self.wait(2)


def red_sweeps(reds=2, **changes):
    """Red's first dropping lies in a clear line below the hole. Blue will miss."""
    state = about_to_roll(position(2, sweeper=RED, left=(reds, 5, 0, 0), **changes), Face.YELLOW)
    spots = {0: (0, 8), 1: (-12, -4)} | {piece(BLUE, n): (12, 2 * n - 8) for n in range(5)}
    return game_at(state, spots)
