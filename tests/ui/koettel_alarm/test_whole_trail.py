"""All twelve meadows of the farm trail, with the app started anew in the middle of each.

The mouse sinks a meadow's first dropping, and the rest go straight to the rules. With --long it sinks all.
"""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication
from support.farmer import LEFT, Farmer
from support.restarts import started_anew
from support.screens import named

from rulespal_desktop.koettel_alarm.bots.bot import TEMPERS, Bot
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.physics.meadow import TICK
from rulespal_desktop.koettel_alarm.pieces import MEADOWS
from rulespal_desktop.koettel_alarm.rules.actions import Fall
from rulespal_desktop.koettel_alarm.trail import Handle
from rulespal_desktop.ui.koettel_alarm.signs.records import RecordsSign

_TICKS_A_FRAME = 3
_LONGEST_SWEEP = 240
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)


def sunk(farmer):
    return sum(tally.sunk for tally in farmer.state.tallies)


def hover(farmer, point):
    """With no button down, QTest would move the cursor, which this window does not hear of."""
    at, none = QPointF(farmer.pixel(point)), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(farmer.view.meadow, move)


def sweep(farmer, *, until):
    """The mouse goes where the careful bot would put its hand, and Space puts a mishap right."""
    match, hand, down = farmer.match, None, False
    chance = Random(1)
    for _ in range(round(_LONGEST_SWEEP / TICK / _TICKS_A_FRAME)):
        if until():
            return
        if match.state.halted:
            farmer.key(Qt.Key.Key_Space)
            hand = None
            continue
        hand = hand or Bot(0, TEMPERS[Player.CAREFUL], match, chance).sweep()
        *_, grip = (next(hand) for _ in range(_TICKS_A_FRAME))
        if grip.down != down:
            down, button = grip.down, farmer.qtbot.mousePress if grip.down else farmer.qtbot.mouseRelease
            button(farmer.view.meadow, LEFT, pos=farmer.pixel(grip.point))
        hover(farmer, grip.point)
        farmer.view.step(_TICKS_A_FRAME * TICK)
    raise AssertionError(f"stuck on meadow {match.state.setup.meadow}")


def begin(farmer):
    """Sink one dropping, and give what a restart has to bring back."""
    farmer.click((0, 0))
    sweep(farmer, until=lambda: sunk(farmer))
    farmer.qtbot.mouseRelease(farmer.view.meadow, LEFT)
    farmer.view.plank.pause.click()
    return farmer.state, farmer.match.swept


def finish(farmer, every_stroke):
    if every_stroke:
        sweep(farmer, until=lambda: not farmer.match.playing)
    else:
        farmer.match.play(Fall(0, sunk=farmer.state.on_meadow(0)))
    farmer.wait(3)
    farmer.screen.sign.guard.release()


def from_the_library(window, qtbot, button):
    named(window, button).click()
    QApplication.processEvents()
    return Farmer(window, qtbot)


def test_the_whole_trail_ends_with_a_clean_farm_and_the_records(services, window, qtbot, request):
    window.hide()
    services.preferences.update(lessons=False)
    services.preferences.saving.flush()
    services.profiles.saving.flush()
    every_stroke, titles, stars, forks = request.config.option.long, [], [], []
    with started_anew(services) as anew:
        farmer = from_the_library(anew, qtbot, "play-koettel-alarm")
        farmer.press("trail", "start")
        left_at = begin(farmer)
    for meadow in range(1, MEADOWS + 1):
        with started_anew(services) as anew:
            farmer = from_the_library(anew, qtbot, "continue-koettel-alarm")
            assert (farmer.state.setup.meadow, (farmer.state, farmer.match.swept)) == (meadow, left_at)
            farmer.press("resume")
            finish(farmer, every_stroke)
            titles.append(farmer.screen.sign.title.text())
            stars.append(farmer.session.verdict.stars)
            forks.append(farmer.record.trail.handle)
            farmer.press("go-on")
            if meadow < MEADOWS:
                left_at = begin(farmer)
            else:
                assert isinstance(farmer.screen.sign, RecordsSign)
    with started_anew(services) as anew:
        trail = from_the_library(anew, qtbot, "play-koettel-alarm").record.trail
    assert titles == ["All clean!"] * 11 + ["The whole farm is clean!"]
    assert ([trail.of(n).stars for n in range(1, MEADOWS + 1)], trail.running) == (stars, None)
    assert list(dict.fromkeys(forks)) == list(trail.handles)
    assert trail.handle is Handle.GOLD or every_stroke
