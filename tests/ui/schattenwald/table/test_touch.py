"""A child who cannot read, with a finger: pictures on everything, and nothing too small to hit."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from support.positions import game_of, position
from support.table import Child

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.actions import Collect, Complete, Draw
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk, Player
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import view as view_of
from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.schattenwald.models.remarks import refusal


def test_chapter_one_is_won_by_touch_alone(sit):
    person = sit(Game.start(bundled_pack().chapter(1).setup(2), [Player.HUMAN] * 2, seed=1))
    child = Child(person.window, person.table)
    child.drag(child.box, child.point(child.box) + QPoint(120, 0))
    assert child.box.tilt.x > 0.5
    assert "with a finger" in child.prompt
    child.window.setUpdatesEnabled(False)
    for action in solve(child.state).line:
        if isinstance(action, Draw):
            child.drag(child.tab, f"seat-{action.seat + 1}")
        else:
            child.perform(action)
    assert child.state.outcome is Outcome.WON


def test_the_prompt_names_the_keys_to_whoever_uses_them(sit):
    person = sit(position("honey", "cone"))
    assert "mouse" in person.prompt
    QTest.keyClick(person.window.windowHandle(), "2")
    assert ("mouse" in person.prompt, "arrow keys" in person.prompt) == (False, True)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_the_smallest_window_every_control_is_large_enough_for_a_finger(sit, window, seats):
    window.resize(900, 480)
    boxes = ("honey berry cone, berry", "cone, cone", "clover", "feather")[:seats]
    more = {
        "rules": "owls fog speaking-forbidden",
        "perks": (Perk.LANTERN,),
        "hourglass_seconds": 99,
        "drops": 3,
    }
    person = sit(position(*boxes, tasks=("honey berry cone",) * 6, **more))
    view, page = person.view, person.view.page
    for step in ("draw", "end-turn", "pause"):
        racks = (view.takers, view.commands, view.tools, view.card.tiles, page.tasks, page.symbols)
        controls = [*(piece for rack in racks for piece in rack.pieces), page.hourglass]
        for control in (*controls, *(seat.box for seat in view.seats)):
            assert min(control.width(), control.height()) >= FINGER, control.accessibleName()
            assert view.rect().contains(control.mapTo(view, control.rect().bottomRight()))
        person.find(step).click()
        person.settle()


def test_every_refusal_but_the_turn_has_a_picture_of_its_own_kind(qapp):
    # "Not your turn" is shown by the portrait of whoever is on turn.
    seen = view_of(position("berry", "honey"), 0)
    about_a_move = {
        Reason.NOTHING_TO_COLLECT: Collect(0, Ingredient.BERRY),
        Reason.NOT_ON_THE_CARD: Collect(0, Ingredient.BERRY),
        Reason.SUPPLY_EMPTY: Collect(0, Ingredient.BERRY),
        Reason.TILES_MISSING: Complete(0, 0),
        Reason.COLLECT_FIRST: Complete(0, 0),
    }
    for reason in set(Reason) - {Reason.NOT_YOUR_TURN}:
        picture = refusal(reason, about_a_move.get(reason, Draw(0)), seen).picture
        assert resource_path("art", f"{picture}.svg").is_file(), reason


def test_the_log_shows_its_last_line_whole_after_resuming(sit):
    opening = Game.start(bundled_pack().chapter(1).setup(2), [Player.HUMAN] * 2, seed=1).state
    person = sit(game_of(opening, *solve(opening).line[:-1]))
    person.click("journal")
    log = person.view.journal.log_view
    person.wait_until(lambda: log.verticalScrollBar().maximum() > 0)
    last = log.visualRect(log.model().index(log.model().rowCount() - 1))
    assert 0 <= last.top() < last.bottom() <= log.viewport().height()


def test_portraits_and_the_stone_that_is_needed_fit_a_finger_in_the_smallest_window(sit, window):
    window.resize(900, 480)
    person = sit(Game.start(bundled_pack().chapter(18).setup(4), [Player.HUMAN] * 4, seed=1))
    needed = [stone for stone in person.view.page.path.pieces if stone.row.next]
    assert needed
    for piece in (*needed, *(seat.figure for seat in person.view.seats)):
        assert min(piece.width(), piece.height()) >= FINGER, piece.accessibleName()
