"""Lessons, the waiting hand and the voice on the meadow."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from support.farmer import LEFT, Farmer, red_sweeps
from support.koettel import BLUE, HUMAN, RED, about_to_roll, game_at, piece, position
from support.pupil import play_through

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.names import FIGURE_NAMES
from rulespal_desktop.koettel_alarm.physics.layout import HOLE
from rulespal_desktop.koettel_alarm.pieces import Face, Figure
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.koettel_alarm.rules.actions import Fall, Knock
from rulespal_desktop.koettel_alarm.rules.state import Mode
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.launch import PlayRequest


@pytest.fixture
def farmer(window, qtbot):
    window.services.preferences.update(lessons=True)
    return Farmer(window, qtbot)


def take_up(farmer, game):
    farmer.profiles.keep(Record(running=game))
    farmer.open()
    farmer.press("continue", "resume")


def end_the_grace(farmer):
    QApplication.processEvents()
    grace = farmer.screen.teacher.grace
    assert grace.isActive()
    grace.stop()
    grace.timeout.emit()


def tap(farmer, widget, point):
    QTest.mouseClick(farmer.window.windowHandle(), LEFT, pos=widget.mapTo(farmer.window, point))
    farmer.wait(0.05)


def test_rolling_and_sweeping_are_taught_when_they_come_up_and_the_match_waits(farmer):
    take_up(farmer, game_at(about_to_roll(position(2, roller=RED), Face.FORK)))
    assert not farmer.session.running
    farmer.key(Qt.Key.Key_Space)
    assert play_through(farmer.screen.teacher) == ["rolling"]
    assert (farmer.session.running, farmer.state.sweeper) == (True, None)
    farmer.key(Qt.Key.Key_1)
    farmer.wait(2)
    assert play_through(farmer.screen.teacher) == ["sweeping"]
    assert farmer.session.controls.sweeping
    take_up(farmer, red_sweeps())
    assert play_through(farmer.screen.teacher) == []


def test_in_long_turns_no_lesson_promises_the_fork_for_a_roll(farmer):
    take_up(farmer, game_at(position(2, sweeper=BLUE, mode=Mode.LONG_TURNS), players=(HUMAN, Player.CAREFUL)))
    QApplication.processEvents()
    teacher = farmer.screen.teacher
    assert teacher.player.step.after["die"].picture.endswith("faces/red")
    assert play_through(teacher) == ["rolling-in-turns"]


@pytest.mark.parametrize(
    ("fall", "topic"),
    [
        (Knock(RED, Figure.CAT), "knocked-over"),
        (Fall(RED, off_edge=(0,)), "own-over-the-edge"),
        (Fall(RED, off_edge=(piece(BLUE),)), "other-over-the-edge"),
    ],
)
def test_a_mishap_is_taught_when_it_first_happens_and_the_hand_then_mends_it(farmer, fall, topic):
    take_up(farmer, red_sweeps())
    play_through(farmer.screen.teacher)
    farmer.match.play(fall)
    farmer.wait(0.05)
    assert play_through(farmer.screen.teacher) == []
    end_the_grace(farmer)
    assert play_through(farmer.screen.teacher) == [topic]
    pointer, geometry = farmer.screen.pointer, farmer.view.meadow.farm_geometry
    farmer.wait(0.05)
    assert not pointer.watch.idle
    assert not farmer.session.controls.highlighted()
    (way,) = pointer.hand.ways
    assert pointer.hand.arrow.isVisible() == (topic != "knocked-over")
    farmer.drag(geometry.point(way.p1()), geometry.point(way.p2()))
    assert not farmer.state.halted
    assert not pointer.hand.isVisible()


def test_a_lesson_waits_for_the_end_of_the_stroke_and_shows_the_animal_that_fell(farmer):
    take_up(farmer, red_sweeps())
    teacher, window = farmer.screen.teacher, farmer.window
    play_through(teacher)
    spot = farmer.view.meadow.mapTo(window, farmer.pixel(HOLE))
    QTest.mousePress(window.windowHandle(), LEFT, pos=spot)
    farmer.match.play(Knock(RED, Figure.GOAT))
    farmer.wait(0.05)
    end_the_grace(farmer)
    held = teacher.player
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=spot)
    assert held is None
    end_the_grace(farmer)
    assert teacher.player.step.props["animal"].picture.endswith("goat-dizzy")


def test_the_pause_repeats_every_lesson_and_the_command_line_opens_none(farmer):
    farmer.open(PlayRequest(seats=("human", "human"), seed=2))
    farmer.wait(3)
    assert play_through(farmer.screen.teacher) == []
    farmer.key(Qt.Key.Key_Escape)
    farmer.press("lessons")
    assert play_through(farmer.screen.teacher) == [
        "rolling",
        "sweeping",
        "knocked-over",
        "own-over-the-edge",
        "other-over-the-edge",
    ]
    assert farmer.session.running


def test_the_waiting_hand_sweeps_from_behind_a_dropping_into_the_hole(farmer):
    farmer.sit_down(red_sweeps())
    farmer.screen.pointer.watch.timer.timeout.emit()
    (way,) = farmer.screen.pointer.hand.ways
    assert way.p2().toPoint() == farmer.pixel(HOLE)
    assert way.p1().y() > farmer.pixel((0, 8)).y()


def test_the_waiting_hand_passes_over_a_nearer_dropping_behind_an_animal(farmer):
    behind_the_dogs, in_the_open = (0, -10.5), (0, 12)
    state = position(2, sweeper=RED, left=(2, 5, 0, 0))
    farmer.sit_down(game_at(state, {0: behind_the_dogs, 1: in_the_open}))
    farmer.screen.pointer.watch.timer.timeout.emit()
    (way,) = farmer.screen.pointer.hand.ways
    assert way.p1().toPoint() == farmer.pixel((0, 14.5))


@pytest.mark.parametrize(("language", "rule"), [("en", "Push the droppings"), ("de", "Schieb die Köttel")])
def test_the_voice_reads_the_lesson_a_mishap_and_a_tapped_prompt(farmer, ear, language, rule):
    farmer.window.languages.speak(language)
    take_up(farmer, red_sweeps())
    assert rule in ear.hear_all()
    play_through(farmer.screen.teacher)
    farmer.window.services.preferences.update(lessons=False)
    ear.hear_all()
    farmer.match.play(Knock(RED, Figure.CAT))
    farmer.wait(0.05)
    heard = ear.hear_all()
    assert say(FIGURE_NAMES[Figure.CAT]) in heard
    farmer.wait(0.5)
    assert ear.hear_all() == ""
    tap(farmer, farmer.view.plank.line, farmer.view.plank.line.rect().center())
    assert ear.hear_all() == farmer.prompt


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_voice_names_a_tapped_animal(farmer, ear, language):
    farmer.window.languages.speak(language)
    farmer.sit_down(game_at(about_to_roll(position(2, roller=RED), Face.YELLOW)))
    QApplication.processEvents()
    ear.hear_all()
    tap(farmer, farmer.view.meadow, farmer.pixel(farmer.match.meadow.figures[Figure.CAT]))
    assert ear.hear_all() == say(FIGURE_NAMES[Figure.CAT])
