"""A match in the real main window."""

from math import hypot

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel
from support.farmer import red_sweeps
from support.koettel import BLUE, HUMAN, RED, about_to_roll, game_at, position

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.physics.fork import turn_between
from rulespal_desktop.koettel_alarm.physics.layout import CORNERS, HOLE, SLOTS
from rulespal_desktop.koettel_alarm.pieces import Colour, Corner, Face, Figure
from rulespal_desktop.koettel_alarm.record import Pace, Record
from rulespal_desktop.koettel_alarm.rules.actions import Fall, Knock, Roll
from rulespal_desktop.koettel_alarm.rules.state import Place
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.ui.koettel_alarm.models.seats import Role
from rulespal_desktop.ui.koettel_alarm.paints import PAINTS
from rulespal_desktop.ui.koettel_alarm.signs.home import PauseSign
from rulespal_desktop.ui.koettel_alarm.signs.results import PracticeSign, ScoreSign
from rulespal_desktop.ui.services.launch import PlayRequest

Key = Qt.Key


def test_the_set_up_starts_the_game_that_was_chosen_and_remembers_it(farmer):
    farmer.open()
    assert farmer.record.choices.players == (HUMAN, Player.HASTY, Player.HASTY)
    farmer.press("match", "seat-2", "person-1", "done", "seat-4", "bot-careful", "done")
    farmer.press("colour-1", "pace-snail", "long-turns")
    farmer.key(Key.Key_Return)
    assert farmer.match.players == (HUMAN, HUMAN, Player.HASTY, Player.CAREFUL)
    assert farmer.state.setup.colours == (Colour.BLUE, Colour.RED, Colour.YELLOW, Colour.PURPLE)
    assert (farmer.record.choices.pace, farmer.match.tempo) == (Pace.SNAIL, 0.5)
    assert farmer.record.running == farmer.match.game


def test_the_game_waits_for_the_scatter_and_a_click_skips_it(farmer):
    farmer.open(PlayRequest(seats=("hasty", "hasty"), seed=1))
    farmer.wait(1)
    assert farmer.match.clock == 0
    farmer.click(HOLE)
    farmer.wait(0.5)
    assert farmer.match.clock > 0


def test_no_timer_runs_while_the_match_waits_and_a_click_rolls(farmer):
    farmer.sit_down(game_at(about_to_roll(position(), Face.BLUE)))
    farmer.wait(1)
    assert not farmer.view.ticking
    farmer.click(HOLE)
    assert farmer.view.ticking
    farmer.wait(2)
    assert (farmer.state.roller, farmer.view.ticking) == (BLUE, False)
    assert farmer.record.running.state == farmer.state


def test_the_cloth_the_card_and_the_line_say_whose_fork_it_is(farmer):
    farmer.sit_down(game_at(about_to_roll(position(sweeper=RED), Face.FORK)))
    for colour, seat, marks in ((Colour.RED, RED, "red hearts"), (Colour.BLUE, BLUE, "blue moons")):
        picture = farmer.view.farm.grab().toImage()
        assert picture.pixelColor(farmer.pixel((-15.5, 9))).name() == PAINTS[colour].main
        assert [card.facts.role is Role.SWEEPS for card in farmer.view.farm.cards].index(True) == seat
        assert marks in farmer.prompt
        farmer.key(Key.Key_V)
        farmer.wait(1.1)


def test_in_a_family_only_the_rollers_own_key_rolls_during_a_sweep(farmer):
    farmer.sit_down(red_sweeps())
    rolls = farmer.state.rolls
    farmer.key(Key.Key_A, Key.Key_J, Key.Key_Space)
    farmer.wait(1.2)
    assert farmer.state.rolls == rolls
    farmer.key(Key.Key_V)
    farmer.wait(1)
    assert farmer.state.rolls == rolls + 1


def test_your_colour_lets_you_click_the_dropping_you_want(farmer):
    farmer.sit_down(game_at(position(lifting=True)))
    farmer.click(HOLE)
    assert farmer.state.lifting
    farmer.click(farmer.match.meadow.droppings[7])
    assert farmer.state.at(Place.KEPT, RED) == (7,)


def test_arrow_keys_choose_the_dropping_to_take(farmer):
    farmer.sit_down(game_at(position(lifting=True)))
    farthest_first = sorted(range(12), key=lambda one: -hypot(*farmer.match.meadow.droppings[one]))
    farmer.key(Key.Key_Right)
    farmer.key(Key.Key_Space)
    assert farmer.state.at(Place.KEPT, RED) == (farthest_first[1],)


def test_a_dropping_over_the_edge_is_dragged_to_its_place_and_the_wrong_place_says_why(farmer):
    farmer.sit_down(red_sweeps())
    farmer.match.meadow.droppings[0] = (3, 15.2)
    farmer.match.play(Fall(RED, off_edge=(0,)))
    farmer.wait(0.05)
    loose = farmer.session.controls.resting_place(0)
    farmer.drag(loose, HOLE)
    assert (farmer.state.halted, farmer.prompt) == (True, "Your own dropping goes in a corner.")
    farmer.click(loose)
    farmer.key(Key.Key_Escape)
    assert (farmer.session.controls.carried, farmer.screen.sign) == (None, None)
    farmer.drag(loose, CORNERS[Corner.TOP_LEFT])
    assert not farmer.state.halted
    assert farmer.match.meadow.droppings[0] == CORNERS[Corner.TOP_LEFT]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_toppled_figure_is_stood_up_with_one_gesture(farmer, by_key):
    farmer.sit_down(red_sweeps())
    farmer.match.play(Knock(RED, Figure.GOAT, toppled=True))
    farmer.click(SLOTS[Figure.CAT])
    assert "the goat" in farmer.prompt
    farmer.key(Key.Key_Space) if by_key else farmer.click(SLOTS[Figure.GOAT])
    assert not farmer.state.halted


def test_the_wheel_and_the_keys_turn_and_move_the_fork(farmer):
    farmer.sit_down(red_sweeps())
    (x, _), angle, _ = farmer.match.hand.grip
    notch = QWheelEvent(
        QPointF(), QPointF(), QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(farmer.view.meadow, notch)
    farmer.key(Key.Key_Right, held=0.2)
    farmer.wait(0.5)
    assert farmer.match.meadow.fork.point[0] > x + 2
    assert turn_between(angle, farmer.match.meadow.fork.angle) == pytest.approx(0.26, abs=0.02)


def test_a_game_is_won_and_played_again_by_keyboard_alone(farmer):
    farmer.sit_down(red_sweeps(1, results=((0, 5),)))
    farmer.key(Key.Key_S)
    farmer.wait(0.5)
    farmer.key(Key.Key_Space, Key.Key_W, held=1)
    farmer.wait(2)
    assert isinstance(farmer.screen.sign, ScoreSign)
    assert farmer.screen.sign.title.text() == "Player 1 wins!"
    assert (farmer.record.running, farmer.record.played, farmer.record.won) == (None, 1, 1)
    assert [row.total for row in farmer.screen.printout().pad.rows] == [6, 2]
    farmer.screen.sign.guard.release()
    farmer.key(Key.Key_Return)
    assert (farmer.state.results, farmer.state.setup.starter) == ((), BLUE)
    assert (farmer.record.running.state, farmer.record.played) == (farmer.state, 1)


def test_a_game_left_between_the_rounds_comes_back_to_its_score(farmer):
    game, _ = red_sweeps(1).play(Fall(RED, sunk=(0,)))
    farmer.profiles.keep(Record(running=game))
    farmer.open()
    farmer.press("continue")
    assert farmer.screen.sign.title.text() == "Round 1 is over"
    farmer.press("go-on")
    farmer.wait(0.1)
    assert (farmer.record.running.state.round, len(farmer.match.meadow.present)) == (2, 48)


def test_an_interruption_pauses_and_the_game_resumes_paused_with_every_piece_where_it_lay(farmer):
    farmer.sit_down(replace(red_sweeps(), players=(Player.CAREFUL, HUMAN)))
    while not farmer.match.meadow.moving:
        farmer.wait(0.05)
    farmer.screen.set_interrupted(True)
    assert isinstance(farmer.screen.sign, PauseSign)
    assert not farmer.view.ticking
    game = farmer.match.game
    farmer.window.show_library()
    farmer.open(PlayRequest())
    assert isinstance(farmer.screen.sign, PauseSign)
    assert farmer.match.game == game


def test_a_running_game_is_replaced_only_after_asking(farmer):
    game = red_sweeps()
    farmer.profiles.keep(Record(running=game))
    farmer.open(PlayRequest(seats=("human", "careful"), seed=9))
    farmer.match.play(Roll(farmer.state.roller))
    farmer.wait(0.1)
    farmer.key(Key.Key_Escape)
    farmer.press("set-up", "match", "start")
    assert farmer.record.running == game
    farmer.press("give-up")
    assert farmer.record.running.state.sweep is None


def test_a_practice_sets_a_record_and_leaves_the_running_game_alone(farmer):
    game = red_sweeps()
    farmer.profiles.keep(Record(running=game))
    farmer.open()
    farmer.press("practise")
    farmer.key(Key.Key_Space)
    farmer.match.play(Fall(RED, sunk=tuple(range(12))))
    farmer.wait(2)
    assert isinstance(farmer.screen.sign, PracticeSign)
    assert (farmer.record.bests.practice, farmer.record.running) == (12, game)


def test_slower_clocks_slow_the_bots(farmer, services):
    farmer.sit_down(red_sweeps())
    services.preferences.update(clock_speed=0.5)
    assert farmer.match.tempo == 0.5


def test_switching_language_changes_the_match_and_the_sign(farmer, translators):
    farmer.sit_down(replace(red_sweeps(), players=(HUMAN, Player.HASTY)))
    farmer.key(Key.Key_Escape)
    translators.switch_to("de")
    QApplication.processEvents()
    assert "die roten Herzen" in farmer.prompt
    assert farmer.view.farm.cards[BLUE].facts.note == "Hastig"
    assert farmer.find("resume").text() == "Weiterspielen"


@pytest.mark.parametrize("name", ["<b>Zoë</b> {x} %n", "🐑" * 200])
def test_any_name_is_plain_text_and_fits(farmer, name):
    farmer.profiles.update(people=first_people(name))
    farmer.sit_down(red_sweeps())
    assert farmer.prompt.startswith(name[:20])
    farmer.key(Key.Key_Escape)
    farmer.press("set-up", "match")
    assert {label.textFormat() for label in farmer.screen.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert farmer.screen.sign.horizontalScrollBar().maximum() == 0


def test_repainting_only_what_moved_leaves_no_trace(farmer, services):
    services.preferences.update(reduced_motion=False)
    farmer.open(PlayRequest(seats=("hasty", "hasty", "hasty"), seed=2))
    while farmer.state.places.count(Place.HOLE) < 2:
        farmer.wait(0.05)
        QApplication.processEvents()
    farmer.session.stop()
    QApplication.processEvents()
    piecemeal = farmer.window.screen().grabWindow(farmer.window.winId()).toImage()
    farmer.window.repaint()
    assert piecemeal == farmer.window.screen().grabWindow(farmer.window.winId()).toImage()
