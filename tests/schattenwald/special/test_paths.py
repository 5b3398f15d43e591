import pytest
from support.positions import game_of, play, position, refusal, spirits, tiles

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Draw,
)
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
    Spirit,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.setup import FULL_SPIRIT_PATH
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import view


def ingredient_path(*boxes, rules="", **more):
    path = tiles("snail-shell rainbow-herb")
    return position(*boxes, tasks=[], rules=f"ingredient-path {rules}", ingredient_path=path, **more)


def spirit_path(*boxes, **more):
    path = spirits("eichelschling ghost flower-spirit")
    return position(*boxes, tasks=[], rules="spirit-path", spirit_path=path, drops=3, **more)


def test_the_next_ingredient_goes_straight_onto_the_path_one_step_a_card():
    state = play(ingredient_path("snail-shell rainbow-herb", "honey"), Draw(0))
    assert view(state, 0).ways_ahead == (tiles("rainbow-herb"),)
    assert (state.seats[0].offer, state.seats[0].backpack, state.turn) == ((), (), 1)


def test_anyone_may_find_the_last_step_and_that_wins():
    assert play(ingredient_path("snail-shell, cone", "rainbow-herb"), Draw(0), Draw(1)).outcome is Outcome.WON


def test_a_later_step_in_a_backpack_never_reaches_the_path():
    state = ingredient_path("rainbow-herb", "snail-shell")
    state = play(state, Draw(0), Collect(0, Ingredient.RAINBOW_HERB), Draw(1))
    assert (state.path_found, state.outcome) == (1, Outcome.OUT_OF_CARDS)


def test_a_spirit_without_its_amulet_spoils_the_step():
    assert play(ingredient_path("snail-shell ghost", "cone", drops=1), Draw(0)).path_found == 0


def test_without_backpacks_nothing_is_collected_but_paths_and_amulets_work():
    state = ingredient_path(
        "honey",
        "snail-shell ghost, cone",
        rules="no-backpacks",
        amulets=["", "ghost"],
        starting_ingredients=tiles("cone cone"),
    )
    state = play(state, Draw(0))
    assert (state.turn, state.seats[0].backpack) == (1, ())
    assert refusal(state, Collect(0, Ingredient.HONEY)) is Reason.NO_BACKPACKS
    assert play(state, Draw(1)).path_found == 1


def test_the_full_spirit_path_runs_from_the_eichelschling_to_the_flower_spirit():
    assert sorted(FULL_SPIRIT_PATH) == sorted(Spirit)
    assert (FULL_SPIRIT_PATH[0], FULL_SPIRIT_PATH[-1]) == spirits("eichelschling flower-spirit")


@pytest.mark.parametrize(
    ("order", "steps"),
    [("eichelschling ghost flower-spirit", [0, 1, 2]), ("flower-spirit ghost eichelschling", [2, 1, 0])],
)
def test_the_spirit_path_may_be_walked_from_either_end(order, steps):
    state = spirit_path(",".join(f"honey {spirit}" for spirit in order.split()), "cone", amulets=[order, ""])
    game = game_of(state, Draw(0), Draw(0), Draw(0))
    assert [
        e.step for *_, happened in game.replay() for e in happened if isinstance(e, events.SpiritLaid)
    ] == steps
    assert (game.outcome, game.state.drops, game.state.discard) == (Outcome.WON, 3, ())


def test_the_first_find_fixes_the_direction_and_a_spirit_out_of_order_is_discarded():
    state = spirit_path("honey eichelschling", "honey flower-spirit, cone", amulets=["eichelschling", ""])
    state = play(state, Draw(0))
    assert state.seats[0].offer == ()
    state = play(state, Draw(1))
    assert (state.path_found, state.discard, state.drops) == (1, (1,), 2)


def test_the_needed_spirit_counts_without_its_amulet_for_a_drop():
    state = play(spirit_path("honey flower-spirit", "cone"), Draw(0))
    assert (state.path_found, state.drops) == (1, 2)
