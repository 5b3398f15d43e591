"""Companions, hints, the guide, the keyboard, the sight assist and replays."""

import pytest
from support.positions import game_of, position

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.sight import SEARCH_TILTS
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Note, Outcome, Peek
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face
from rulespal_desktop.ui.schattenwald.models import companion_runner
from rulespal_desktop.ui.schattenwald.models.guide import MOVES, Lesson


def chapter(number, players="human human", seed=1):
    seats = [Player(player) for player in players.split()]
    return Game.start(bundled_pack().chapter(number).setup(len(seats)), seats, seed)


@pytest.fixture
def quick_companions(monkeypatch):
    monkeypatch.setattr(Peek, "seconds", 0)
    monkeypatch.setattr(companion_runner, "pause_before", lambda move: 0)


def test_a_chapter_is_won_by_keyboard_alone(sit):
    person = sit(chapter(2, "human human human"))
    for action in solve(person.state).line:
        match action:
            case actions.Draw(seat=seat):
                person.press(str(seat + 1), "Left", "d")
            case actions.Collect(ingredient=ingredient):
                person.tab_to(person.offered(ingredient))
                person.press("Return", "Return")
            case actions.Complete(task=task):
                person.tab_to(person.task(task))
                person.press("Return")
            case actions.Swap(seat=seat, other=other):
                person.press(str(seat + 1), "w", str(other + 1))
            case _:
                person.press("s")
        if anyway := person.find("anyway"):
            person.tab_to(anyway)
            person.press("Space")
    assert person.state.outcome is Outcome.WON
    assert person.find("ending").hasFocus()


def test_the_assist_names_what_a_tilt_shows_and_is_off_by_default(sit, services):
    person = sit(position("honey, cone", "berry"))
    person.press("Left")
    assert "view" not in person.prompt
    services.preferences.update(sight_assist=True)
    heard = set()
    for tilt in SEARCH_TILTS:
        person.box.turn_to(tilt)
        heard.add(person.prompt)
    assert any("Honey" in words for words in heard)
    assert not any("Cone" in words for words in heard)


def test_a_companion_reports_keeps_its_box_shut_and_takes_its_turn(sit, quick_companions):
    person = sit(position("cone, cone", "honey, berry", tasks=("honey", "berry"), players="human careful"))
    person.wait_until(lambda: person.view.seats[1].notes.pieces)
    person.click(person.portrait(1))
    assert (person.box.scene.face, person.box.scene.spots) == (Face.CLOSED, ())
    person.click("ask")
    assert person.prompt.startswith("Ben: “")
    assert "honey" in person.prompt.lower()
    person.click("stand-still")
    person.wait_until(lambda: person.state.done_by[0] == 1)


def test_companions_wait_while_the_table_is_interrupted(sit, quick_companions):
    person = sit(position("honey", "cone", tasks=("honey",), players="careful human"))
    person.table.set_interrupted(True)
    done = person.session.game.actions
    for _ in range(20):
        person.settle()
    assert person.session.game.actions == done
    person.table.set_interrupted(False)
    person.wait_until(lambda: person.state.outcome)


@pytest.mark.parametrize("number", [12, 14, 15, 17])
def test_a_person_who_follows_the_hints_finishes_a_chapter_with_companions(sit, quick_companions, number):
    person = sit(chapter(number, "human careful hasty"))
    person.window.setUpdatesEnabled(False)
    while not person.state.outcome:
        assert len(person.session.game.actions) < 600, person.session.game.actions[-12:]
        button = person.find("remembered") or person.find("help") or person.find("follow-hint")
        (button or person.find("end-here") or person.find("lay") or person.find("hint")).click()
        person.settle()
    assert any(isinstance(action, actions.Draw) and action.seat for action in person.session.game.actions)


@pytest.mark.parametrize("seed", range(3))
def test_the_guide_teaches_all_five_moves_to_one_who_copies_its_hand(sit, seed):
    person = sit(chapter(1, "human " * (2 + seed % 3), seed), guided=True)
    guide, pointer, taught = person.models.guide, person.table.pointer.hand, []
    while guide.active:
        taught.append(guide.lesson)
        assert len(taught) < 30, [lesson and lesson.name for lesson in taught]
        start, end = (
            person.view.mapTo(person.window, p.toPoint())
            for p in (pointer.ways[0].p1(), pointer.ways[0].p2())
        )
        person.drag(start, end)
    assert taught[:3] == [Lesson.TILT, Lesson.DRAW, Lesson.COLLECT]
    assert set(taught) >= MOVES
    assert "every move" in person.prompt


def test_the_guide_can_be_skipped(sit):
    person = sit(chapter(1), guided=True)
    person.click("skip-guide")
    assert not person.table.pointer.hand.isVisible()
    assert "Learning" not in person.prompt


def test_a_finished_chapter_is_watched_step_by_step_and_never_saved(sit, qtbot):
    opening = chapter(1).state
    game = game_of(opening, *solve(opening).line)
    person = sit(game, watch=True)
    assert "Step through the game" in person.prompt
    with qtbot.assertNotEmitted(person.table.changed):
        for _ in game.actions:
            person.click("step-on")
        assert person.state == game.state
        person.click("step-back")
    assert person.state == game_of(opening, *game.actions[:-1]).state
    with qtbot.waitSignal(person.table.finished):
        person.click("close")


def test_with_closed_eyes_the_person_is_not_told_to_look(sit):
    state = position("honey", "cone", rules="eyes-closed", players="human careful")
    assert "Keep your eyes closed" in sit(game_of(state, actions.Glimpse(0))).prompt


def test_a_glimpse_for_a_companion_opens_the_notes_on_its_box(sit, quick_companions):
    person = sit(position("honey", "cone", tasks=("honey",), rules="eyes-closed", players="careful human"))
    person.wait_until(lambda: person.find("help"))
    assert (person.session.holder, person.find("hint").isEnabled()) == (0, False)
    person.click("help")
    person.wait_until(lambda: "what you saw in Ada’s box" in person.prompt)
    person.click(next(piece for piece in person.view.tray.choices.pieces if piece.row.key == "honey"))
    while not person.state.outcome:
        person.wait_until(lambda: person.find("help") or person.state.outcome)
        if person.find("help"):
            person.click("help")
    assert person.state.done_by == (0,)


def test_a_companions_report_does_not_wipe_out_a_hint(sit):
    person = sit(position("honey", "cone", tasks=("honey",), players="human careful"))
    for _ in range(3):
        person.find("hint").click()
    person.session.play(actions.Pin(1, 1, (Note("cone", sure=True),)))
    assert person.find("follow-hint")


def test_companions_on_their_own_can_be_paused_and_sent_on(sit):
    person = sit(chapter(1, "careful careful"))
    assert [tool.row.id for tool in person.view.tools.pieces] == ["journal"]
    person.press("p")
    assert person.session.paused
    person.press("p")
    assert not person.session.paused
