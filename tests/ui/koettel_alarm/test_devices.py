"""Fingers, keys of one's own, and what eyes and ears are told about them."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from support.farmer import red_sweeps
from support.koettel import BLUE, HUMAN, about_to_roll, game_at, position

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.physics.layout import EDGE, HOLE
from rulespal_desktop.koettel_alarm.pieces import Face
from rulespal_desktop.koettel_alarm.record import USUAL_INPUTS, Choices, Steering
from rulespal_desktop.koettel_alarm.rules.state import Place
from rulespal_desktop.ui.koettel_alarm.meadow.die import Die
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import card_centre, tray
from rulespal_desktop.ui.koettel_alarm.meadow.shout import Shout
from rulespal_desktop.ui.koettel_alarm.models.keys import with_key, with_steering
from rulespal_desktop.ui.services.launch import PlayRequest

Key = Qt.Key


def test_one_finger_sweeps_while_another_rolls_on_its_own_card(farmer):
    def at(point):
        return farmer.view.meadow.mapTo(farmer.window, farmer.pixel(point))

    def touch(change):
        change(sequence := QTest.touchEvent(farmer.window.windowHandle(), screen, False))
        sequence.commit()
        farmer.wait(0.1)

    screen, card = QTest.createTouchDevice(), card_centre(BLUE, 2)
    farmer.sit_down(red_sweeps())
    rolls = farmer.state.rolls
    touch(lambda fingers: fingers.press(0, at((0, 8))))
    touch(lambda fingers: fingers.move(0, at((0, 7))).press(1, at(card)))
    touch(lambda fingers: fingers.move(0, at((0, 6))).release(1, at(card)))
    assert farmer.match.meadow.fork.down
    for y in range(5, -1, -1):
        touch(lambda fingers, y=y: fingers.move(0, at((0, y))))
    touch(lambda fingers: fingers.release(0, at(HOLE)))
    farmer.wait(0.3)
    assert (farmer.state.places[0], farmer.state.rolls) == (Place.HOLE, rolls + 1)
    assert not farmer.match.meadow.fork.down
    assert "with your finger" in farmer.prompt
    assert "tap your die" in farmer.prompt


def test_one_sweeps_by_keys_of_their_own_while_the_mouse_rolls_for_another(farmer):
    inputs = with_steering(USUAL_INPUTS, 0, Steering.WASD)
    farmer.sit_down(red_sweeps(), choices=Choices(inputs=inputs))
    assert "aim with E and hold X" in farmer.prompt
    farmer.key(Key.Key_E)
    farmer.wait(0.5)
    grip, rolls = farmer.match.hand.grip, farmer.state.rolls
    farmer.point((-9, -9))
    farmer.click((-9, -9))
    farmer.key(Key.Key_Left, held=0.2)
    assert farmer.match.hand.grip == grip
    farmer.key(Key.Key_X, held=0.8)
    assert (farmer.state.places[0], farmer.state.rolls) == (Place.HOLE, rolls + 1)


def test_a_key_is_chosen_by_pressing_it_and_never_serves_twice(farmer):
    farmer.open()
    farmer.press("match", "keys-1")
    for key in (Key.Key_V, Key.Key_1):
        farmer.key(key)
    assert [chr(each.key) for each in farmer.record.choices.inputs] == list("VAJP")
    assert with_key(with_steering(USUAL_INPUTS, 1, Steering.WASD), 0, Key.Key_W) is None


@pytest.mark.parametrize(
    ("second", "card", "line"), [(HUMAN, "Key A", "press A"), (Player.HASTY, "Click", "click to roll")]
)
def test_the_card_and_the_prompt_name_the_same_way_to_roll(farmer, second, card, line):
    farmer.sit_down(game_at(position(2), players=(HUMAN, second)))
    assert farmer.view.farm.cards[0].facts.note == card
    assert line in farmer.prompt


def test_the_die_shows_a_face_only_to_its_thrower_and_the_shout_hides_no_dropping(farmer):
    def shown(kind):
        return next(item for item in farmer.view.scene.drawables() if isinstance(item, kind))

    farmer.sit_down(game_at(about_to_roll(position(4), Face.FORK)))
    assert shown(Die).face is None
    farmer.click(HOLE)
    farmer.wait(1)
    geometry = farmer.view.meadow.farm_geometry
    assert (shown(Die).face, shown(Die).at) == (Face.FORK, tray(0, 4))
    assert not shown(Shout).bounds(geometry).intersects(geometry.around(HOLE, 2 * EDGE + 3).toRect())
    farmer.wait(0.7)
    assert (shown(Die).face, shown(Die).at) == (None, pytest.approx(tray(1, 4), abs=0.5))


def test_the_meadow_is_a_canvas_and_says_little(farmer, monkeypatch):
    said = []
    monkeypatch.setattr(
        "rulespal_desktop.ui.koettel_alarm.narrator.announce", lambda _, text, __: said.append(text)
    )
    farmer.open(PlayRequest(seats=("human", "hasty", "hasty"), seed=2))
    assert QAccessible.queryAccessibleInterface(farmer.view.meadow).role() == QAccessible.Role.Canvas
    for _ in range(40):
        farmer.key(Key.Key_1)
        farmer.wait(0.95)
    assert 20 < len(" ".join(said).split()) < 130


def test_slower_clocks_count_only_while_that_person_sweeps(farmer):
    person = farmer.profiles.current.people[BLUE]
    farmer.profiles.keep_person(
        farmer.profiles.current.id, replace(person, assists=replace(person.assists, slow_clocks=True))
    )
    tempos = []
    for sweeper in range(2):
        farmer.sit_down(game_at(position(2, sweeper=sweeper)))
        tempos.append(farmer.match.tempo)
        farmer.window.show_library()
    assert tempos == [1, 0.5]
