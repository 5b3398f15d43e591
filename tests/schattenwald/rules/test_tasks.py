import pytest
from support.positions import play, position, refusal, tiles

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    EndTurn,
)
from rulespal_desktop.schattenwald.pieces import (
    TILES_PER_KIND,
    Ingredient,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import view

CLOVER, HONEY = Ingredient.CLOVER, Ingredient.HONEY


def test_a_second_clover_completes_the_bat_s_task():
    state = position("clover", "honey", tasks=["clover clover", "honey"], backpacks=["clover cone", ""])
    state = play(state, Draw(0), Collect(0, CLOVER))
    assert view(state, 0).seats[0].fitting_tasks == (0,)
    state = play(state, Complete(0, 0))
    assert (state.done_by, state.seats[0].backpack, state.turn) == ((0, None), tiles("cone"), 1)
    assert state.supply(CLOVER) == TILES_PER_KIND - 2


def test_two_backpacks_cannot_share_a_task():
    state = position(
        "pixel-flower", "honey", tasks=["pixel-flower pixel-flower"], backpacks=["", "pixel-flower"]
    )
    state = play(state, Draw(0), Collect(0, Ingredient.PIXEL_FLOWER))
    assert refusal(state, Complete(0, 0)) is Reason.TILES_MISSING
    assert refusal(state, Complete(1, 0)) is Reason.TILES_MISSING


def test_a_task_is_completed_only_after_collecting_but_any_tile_will_do():
    state = position("honey, cone", "cone", tasks=["clover"], backpacks=["clover", ""])
    assert refusal(state, Complete(0, 0)) is Reason.COLLECT_FIRST
    assert refusal(play(state, Draw(0)), Complete(0, 0)) is Reason.COLLECT_FIRST
    assert play(state, Draw(0), Collect(0, HONEY), Complete(0, 0)).outcome is Outcome.WON


def test_a_spirit_without_its_amulet_also_forbids_completing():
    state = position("honey ghost", "cone", tasks=["clover"], backpacks=["clover", ""], drops=1)
    assert refusal(play(state, Draw(0)), Complete(0, 0)) is Reason.COLLECT_FIRST


def test_one_task_a_collection_and_the_player_picks_which():
    state = position("honey", "cone", tasks=["clover", "honey"], backpacks=["clover", ""])
    state = play(state, Draw(0), Collect(0, HONEY))
    assert view(state, 0).seats[0].fitting_tasks == (0, 1)
    state = play(state, Complete(0, 1))
    assert refusal(state, Complete(0, 0)) is Reason.COLLECT_FIRST
    assert refusal(state, Complete(0, 1)) is Reason.NO_SUCH_TASK


def test_completing_is_optional_and_the_view_warns_before_a_task_is_skipped():
    drawn = play(position("honey cone", "cone, berry", tasks=["clover", "honey"]), Draw(0))
    collected = play(drawn, Collect(0, HONEY))
    assert view(drawn, 0).tasks_at_stake == view(collected, 0).tasks_at_stake == (1,)
    state, happened = apply(collected, Draw(1))
    assert happened[0] == events.Declined(0, task_skipped=True)
    assert (state.done_by, view(state, 0).tasks_at_stake) == ((None, None), ())


def test_the_last_card_can_still_win():
    state = play(position("honey", "", tasks=["honey"]), Draw(0), Collect(0, HONEY))
    assert state.outcome is None
    assert play(state, Complete(0, 0)).outcome is Outcome.WON


def test_the_last_task_wins_at_once_with_cards_to_spare():
    state = position("honey, cone", "berry", tasks=["honey"])
    assert play(state, Draw(0), Collect(0, HONEY), Complete(0, 0)).outcome is Outcome.WON


@pytest.mark.parametrize("last", [Collect(0, HONEY), EndTurn(0)])
def test_the_chapter_is_lost_when_all_cards_are_played_and_a_task_is_open(last):
    assert play(position("honey", ""), Draw(0), last).outcome is Outcome.OUT_OF_CARDS


def test_a_hopeless_chapter_goes_on_so_as_to_give_nothing_away():
    state = play(position("feather", "honey", tasks=["feather"]), Draw(0), EndTurn(0))
    assert (solve(state).verdict, state.outcome) == (Verdict.LOST, None)


def test_a_starting_ingredient_counts_like_any_other():
    state = position("honey", "cone", tasks=["clover honey"], starting_ingredients=(CLOVER, None))
    assert play(state, Draw(0), Collect(0, HONEY), Complete(0, 0)).outcome is Outcome.WON
