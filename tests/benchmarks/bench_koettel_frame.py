"""What a frame of Köttel-Alarm costs in the real 1920x1080 window, and how soon the meadow comes to rest.

A person thrashes about with the fork down while three bots roll, with every animation on and every action
saved. It is measured on the printed board and on the meadows where most moves, each with all its droppings.
A whole frame is input, physics, rules, building the sprites and painting into the backing store.
"""

import os
import statistics
import tempfile
import time
from math import cos, sin
from random import Random

import qasync
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rulespal_desktop.koettel_alarm.game import Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.layout import EDGE
from rulespal_desktop.koettel_alarm.physics.meadow import TICK
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.record import Choices, Record
from rulespal_desktop.koettel_alarm.rules.state import Sweep
from rulespal_desktop.koettel_alarm.terrain import terrain_of
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.fonts import load_fonts
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.shell.window import MainWindow

GAMES = 2
MEADOWS = (0, 4, 5, 7, 12)
FRAMES = 300


def timed(function, times):
    def timing(*arguments):
        wall, cpu = time.perf_counter(), time.thread_time()
        result = function(*arguments)
        times.append(((time.perf_counter() - wall) * 1000, (time.thread_time() - cpu) * 1000))
        return result

    return timing


def report(name, times, target):
    """On a busy machine only the processor time means anything."""
    for clock, samples in zip(("wall", "processor"), zip(*times, strict=True), strict=True):
        median, p95 = statistics.median(samples), statistics.quantiles(samples, n=20)[-1]
        verdict = f"target {target} ms, ratio {p95 / target:.2f}"
        print(f"{name:12}{clock:10}{median:5.2f} ms median, {p95:5.2f} ms p95 ({verdict})")


def measure_frames(app, meadow):
    folders = Folders.locate()
    preferences = Preferences(folders)
    preferences.update(muted=True)
    profiles = Profiles(folders, preferences)
    loop = qasync.QEventLoop(app)
    window = MainWindow(folders, preferences, profiles, Tasks(loop))
    window.show()
    app.processEvents()
    window.resize(1920, 1080)
    physics, frames = [], []

    def frame(session, number):
        if session.match.is_human(session.match.state.sweeper) and (repair := session.match.next_repair()):
            session.match.play(repair)
        session.controls.point_at((12 * sin(number / 17), 12 * cos(number / 23)))
        session.controls.press()
        window.page.match_view.step(TICK)
        app.sendPostedEvents()

    for seed in range(GAMES):
        game = new_game(
            (Player.HUMAN, *[Player.CAREFUL] * 3), replace(usual_setup(4, seed, meadow=meadow), starter=1)
        )
        window.show_library()
        profiles.keep(Record(replace(game, swept=2000, state=replace(game.state, sweep=Sweep(0)))))
        window.play("koettel-alarm", PlayRequest())
        app.processEvents()
        window.page.sign.main_button.click()
        app.sendPostedEvents()
        session = window.page.session
        session.match.meadow.tick = timed(session.match.meadow.tick, physics)
        for number in range(FRAMES):
            if session.match.playing:
                timed(frame, frames)(session, number)
    window.close()
    profiles.close()
    preferences.close()
    loop.close()
    print(f"{terrain_of(meadow).id}: {len(frames)} frames at {window.width()}x{window.height()}")
    report("physics", physics, 1.5)
    report("whole frame", frames, 8)


def seconds_to_rest(seed, lying):
    """From the moment the fork comes up out of a stroke at top speed through a full meadow."""
    match, y = Practice(Choices(lying=lying).practice(seed)), Random(seed).uniform(-EDGE, EDGE)
    for grip, ticks in ((Grip((-EDGE, y), 0), 60), (Grip((EDGE, -y), 0, down=True), 12 + seed % 15)):
        match.hand.grip = grip
        for _ in range(ticks):
            if not match.state.halted:
                match.tick()
    match.hand.lift()
    lifted = match.clock
    while not match.meadow.at_rest:
        match.tick()
    return (match.clock - lifted) / 1000


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["RULESPAL_HOME"] = home
        application = QApplication([])
        load_fonts()
        for number in MEADOWS:
            measure_frames(application, number)
    for name, lying in (("standing", False), ("lying", True)):
        longest = max(seconds_to_rest(seed, lying) for seed in range(100))
        print(f"rest, {name:9}{longest:5.2f} s at most in 100 strokes (target 2 s, ratio {longest / 2:.2f})")
