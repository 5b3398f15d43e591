"""Special rules that play differently for one person and for a family with strict turns."""

import pytest
from support.positions import position, tiles

from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.state import Peek
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face
from rulespal_desktop.ui.schattenwald.models.special import restless

BOXES = ("honey, berry, cone", "crystal clover, branch")


def test_with_strict_turns_the_others_tilt_the_box_of_whoever_has_closed_their_eyes(sit):
    person = sit(position(*BOXES, rules="eyes-closed", strict_turns=True))
    assert (person.box.scene.face, "Ada, close your eyes" in person.prompt) == (Face.REAR, True)
    for _ in range(4):
        person.press("g")
        assert (person.box.scene.face, person.models.boxes.rows[0].fixed_tilt) == (Face.OPEN, None)
        assert person.state.peek.seconds is None
        person.press("g")
        assert (person.box.scene.face, person.state.turn) == (Face.REAR, 0)


@pytest.fixture
def no_grace(monkeypatch):
    monkeypatch.setattr(restless, "_GRACE", 0)


def test_a_friend_who_is_left_alone_draws_but_never_over_an_open_card(sit, no_grace, qtbot):
    person = sit(position(*BOXES, rules="simultaneous", patience_seconds=600))
    person.click("pause")
    person.session.clock.set_to(1_000_000)
    person.session.go_on()
    person.wait_until(lambda: "Ada could not wait" in person.prompt)
    qtbot.wait(30)
    assert [action.seat for action in person.session.game.actions] == [0]
    person.click("end-turn")
    person.wait_until(lambda: "Ben could not wait" in person.prompt)


@pytest.mark.parametrize(
    "options", [{}, {"patience_seconds": 0}, {"patience_seconds": 5, "strict_turns": True}]
)
def test_nobody_is_restless_in_an_old_save_without_time_pressure_or_in_a_family(sit, options):
    assert not sit(position(*BOXES, rules="simultaneous", **options)).models.restless.counting


def test_a_second_person_plays_by_keys_while_the_first_has_a_card_open(sit):
    person = sit(position(*BOXES, tasks=["clover", "honey"], rules="simultaneous", strict_turns=True))
    person.click("draw")
    person.press("k")
    person.wait_until(lambda: person.view.box_area.box_of(1).tilt.x > 0)
    person.press("u")
    assert (person.offered("honey").load.seat, person.session.holder) == (0, 0)
    person.press("k", "u")
    assert person.state.seats[1].backpack == tiles("clover")
    person.press("u")
    person.drag(person.offered("honey"), person.task(1))
    assert person.state.done_by == (1, 0)
    assert [action.seat for action in person.session.game.actions if isinstance(action, Draw)] == [0, 1]


def test_a_glimpse_s_seconds_begin_only_once_the_box_is_painted(sit, monkeypatch):
    monkeypatch.setattr(Peek, "seconds", 0)
    person = sit(position(*BOXES, rules="eyes-closed"))
    painted = []
    person.session.moving.connect(lambda _: painted.append((person.box.scene.face, person.box.ready)))
    person.click("glimpse")
    person.wait_until(lambda: person.state.peek is None)
    assert painted[-1] == (Face.OPEN, True)


@pytest.mark.parametrize(("strict", "question"), [(False, "Who gets the card?"), (True, "Draw or swap?")])
def test_the_prompt_offers_to_give_the_card_only_where_another_seat_can_draw_it(sit, strict, question):
    assert sit(position(*BOXES, strict_turns=strict)).prompt.endswith(question)


def test_a_portrait_that_only_passes_the_box_on_says_so(sit):
    person = sit(position(*BOXES, strict_turns=True))
    person.click("taker-2")
    assert person.prompt == "Ada swaps boxes with Ben. Ada, your turn."


def test_the_rings_that_run_out_are_explained_before_a_stiff_neck(sit):
    state = position(*BOXES, rules="simultaneous neck-stiffening", patience_seconds=600)
    assert "ring runs out" in sit(state).prompt


def test_only_the_whisper_s_button_shows_a_price(sit):
    person = sit(position(*BOXES, rules="speaking-forbidden", drops=3))
    person.click("draw")
    person.click("end-turn")
    assert [row.id for row in person.models.buttons.rows if row.costs_a_drop] == ["whisper"]
