from support.positions import play, position, refusal, tiles

from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    EndTurn,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.state import Outcome


def at_once(players="human careful careful", rules=""):
    return position(
        "honey, cone", "berry, cone", "clover, cone", rules=f"simultaneous {rules}", players=players
    )


def test_anyone_may_draw_or_swap_at_any_time():
    state = play(at_once(), Draw(2), Swap(1, 0), Draw(1), Draw(0))
    assert [seat.offer for seat in state.seats] == [tiles("berry"), tiles("honey"), tiles("clover")]
    assert refusal(at_once(), StandStill(0)) is Reason.NO_TURNS


def test_a_box_that_is_being_drawn_from_cannot_be_swapped():
    state = play(at_once(), Draw(0))
    assert refusal(state, Swap(1, 0)) is Reason.BOX_IN_USE
    assert refusal_of(play(state, Collect(0, Ingredient.HONEY)), Swap(1, 0)) is None


def test_a_queued_draw_is_cancelled_if_its_card_changed():
    queued = Draw(1, face=at_once().seats[1].box.face)
    assert refusal(play(at_once(), Swap(0, 1)), queued) is Reason.BOX_CHANGED
    same_box_again = play(at_once(), Swap(0, 1), Draw(0), Swap(0, 1))
    assert refusal(same_box_again, queued) is Reason.BOX_CHANGED


def test_one_person_has_one_card_in_hand_at_a_time():
    state = play(at_once("human human human"), Draw(2), Draw(0))
    assert [seat.in_the_forest for seat in state.seats] == [True, False, False]


def test_the_cards_run_out_only_when_everyone_has_finished():
    state = position("honey", "berry", tasks=["honey"], rules="simultaneous", players="careful careful")
    state = play(state, Draw(0), Draw(1), EndTurn(1))
    assert play(state, Collect(0, Ingredient.HONEY), Complete(0, 0)).outcome is Outcome.WON


def test_in_the_silence_each_draw_or_pause_earns_one_free_swap():
    state = play(at_once(rules="speaking-forbidden"), Draw(0), EndTurn(0), Swap(1, 2))
    assert refusal(state, Swap(1, 2)) is Reason.NO_DROP_TO_SPEAK
    assert refusal_of(play(state, StandStill(1)), Swap(1, 2)) is None
    assert refusal_of(play(state, Draw(1), EndTurn(1)), Swap(1, 2)) is None


def test_a_seat_whose_task_another_completes_first_is_free_to_go_on():
    state = position(
        "honey", "honey, cone", tasks=["honey", "cone"], rules="simultaneous", players="human careful"
    )
    honey = Ingredient.HONEY
    state = play(state, Draw(0), Collect(0, honey), Draw(1), Collect(1, honey), Complete(1, 0))
    assert not state.seats[0].in_the_forest
