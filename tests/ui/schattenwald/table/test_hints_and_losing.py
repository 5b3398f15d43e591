"""Hints step by step, and the end of a chapter that can no longer be won."""

import pytest
from PySide6.QtCore import QCoreApplication
from support.positions import position

from rulespal_desktop.schattenwald.bots import eyes
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.sight import CARD_WIDTH, Tilt
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.ui.schattenwald.models import companion_runner
from rulespal_desktop.ui.schattenwald.table.overlays.hint_marks import HintMarks


@pytest.fixture(autouse=True)
def sharp_eyes(monkeypatch):
    monkeypatch.setattr(eyes, "_chance", lambda share, ramp: 1.0)


def hint(person):
    person.find("hint").click()
    person.settle()
    return person.view.findChild(HintMarks)


def test_a_hint_points_at_the_box_then_rings_the_thing_and_only_then_offers_the_move(sit):
    person = sit(position("cone", "honey", tasks=["honey honey"], backpacks=["", "honey"]))
    marks = hint(person)
    assert (marks.target, marks.rings(), person.session.holder) == (person.box, [], 1)
    assert "honey" not in person.prompt
    hint(person)
    honey = next(spot for spot in person.box.scene.spots if spot.symbol == "honey")
    card, (ring,) = person.box.card_rect(), marks.rings()
    assert round((ring.x() - card.x()) * CARD_WIDTH / card.width()) == honey.x
    assert ("honey" in person.prompt, person.find("follow-hint")) == (True, None)
    assert not person.session.game.move_was_hinted
    hint(person)
    assert (marks.target, person.state.turn, person.session.game.actions) == (person.view.seats[1], 0, ())
    person.click("follow-hint")
    assert person.offered("honey").load.seat == 1


def test_the_game_keeps_its_hints_through_undo_and_the_result_shows_them(sit):
    person = sit(position("honey", "cone", tasks=["honey"]))
    for _ in range(5):
        hint(person)
    person.press("Escape", "s")
    person.session.undo()
    assert person.session.game.hints == (1, 1, 1)
    person.click("draw")
    person.drag(person.offered("honey"), person.task(0))
    assert person.find("hint-tally").accessibleName() == "3 hints · 1 of them told the move"


def test_under_strict_turns_a_hint_moves_only_the_seat_on_turn(sit):
    person = sit(position("cone", "honey", tasks=["honey honey"], backpacks=["", "honey"], strict_turns=True))
    for _ in range(3):
        hint(person)
    person.click("follow-hint")
    assert [action.seat for action in person.session.game.actions] == [0]


def lose(sit, players=""):
    person = sit(position("honey berry, cone", "cone, cone", tasks=["honey"], players=players))
    person.click("draw")
    assert not person.find("shortage")
    person.drag(person.offered("berry"), "backpack-1")
    return person


def test_the_notice_names_what_ran_out_and_enter_ends_the_chapter(sit):
    person = lose(sit)
    assert "Honey" in person.find("shortage").accessibleName()
    person.press("Return")
    assert (person.state.outcome, person.find("shortage")) == (Outcome.NO_WAY_LEFT, None)


def test_companions_wait_for_the_answer_and_giving_up_later_still_keeps_the_bonus(sit, monkeypatch):
    monkeypatch.setattr(companion_runner, "pause_before", lambda move: 0)
    person = lose(sit, "human careful")
    assert person.models.companions.move is None
    person.click("play-on")
    person.wait_until(lambda: person.state.turn == 0)
    assert not person.find("shortage")
    person.click("give-up")
    person.click("end-here")
    assert person.state.outcome is Outcome.NO_WAY_LEFT


def test_a_ring_waits_until_the_box_has_turned_to_its_thing(sit, window):
    person = sit(position("cone", "honey", tasks=["honey honey"], backpacks=["", "honey"]))
    marks = hint(person)
    hint(person)
    best, remark = person.box.tilt, person.models.interaction.remark
    person.press("Escape")
    person.box.turn_to(Tilt(-1 if best.x > 0 else 1, 0))
    window.services.preferences.update(reduced_motion=False)
    person.models.interaction.say(remark)
    QCoreApplication.sendPostedEvents(marks)
    assert (person.box.turning, marks.target, marks.rings()) == (True, person.box, [])
    person.wait_until(marks.rings)
    assert not person.box.turning


def test_on_a_path_a_hint_speaks_of_no_animals(sit):
    person = sit(Game.start(bundled_pack().chapter(3).setup(2), [Player.HUMAN] * 2, seed=3))
    while not person.find("end-turn"):
        person.click(person.find("lay") or person.find("anyway") or "draw")
    hint(person)
    assert "tiles on the open card" in person.prompt
    hint(person)
    assert "bonus page" in person.prompt
