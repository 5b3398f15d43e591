import pytest
from msgspec.structs import replace
from support.positions import game_of, play, position, refusal

from rulespal_desktop.schattenwald.actions import Claim, Collect, Complete, Draw, EndTurn, StandStill
from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.bots.simulation import play_on
from rulespal_desktop.schattenwald.bots.talk import Gist
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Spirit
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.view import view

pytestmark = pytest.mark.usefixtures("sharp_eyes")


def after_the_companions(state, *actions):
    game = game_of(state, *actions)
    return play_on(game, Companions(game.senses))


def test_any_seat_may_claim_at_any_time_and_the_turn_stays():
    state = play(position("honey", "cone", tasks=["honey", "cone"]), Claim(1, 0, 1))
    assert (state.turn, view(state, 0).claims) == (0, (1, None))
    assert view(play(state, Claim(0, 0, None)), 0).claims == (None, None)
    assert refusal(state, Claim(0, 2, 0)) is Reason.NO_SUCH_TASK
    assert refusal(state, Claim(0, 0, 2)) is Reason.NO_SUCH_SEAT


def test_a_claim_does_not_keep_another_seat_from_completing_the_task_and_ends_with_it():
    state = position("honey", "cone", tasks=["honey", "cone"])
    state = play(state, Claim(0, 0, 1), Draw(0), Collect(0, Ingredient.HONEY), Complete(0, 0))
    assert (state.claims, refusal(state, Claim(0, 0, 1))) == ((), Reason.NO_SUCH_TASK)


def test_a_companion_hands_over_a_card_for_a_task_that_the_person_has_claimed():
    state = position("honey", "cone", tasks=["honey honey"], players="careful human")
    assert after_the_companions(state).state.seats[0].backpack == (Ingredient.HONEY,)
    seats = after_the_companions(state, Claim(1, 0, 1)).state.seats
    assert (seats[0].backpack, seats[1].box.number) == ((), 0)


def test_a_companion_claims_the_task_that_it_has_begun_and_says_so_in_a_picture():
    game = game_of(
        position("", "cone", tasks=["honey honey"], backpacks=["honey", ""], players="careful human")
    )
    move = Companions(game.senses).next_move(game.senses)
    assert (move.action, move.says.gist, move.says.things) == (Claim(0, 0, 0), Gist.CLAIM, (Animal.BAT,))


def test_it_lets_go_of_a_task_that_the_person_is_further_with():
    state = position(
        "", "cone", tasks=["honey honey berry"], backpacks=["berry", "honey honey"], players="careful human"
    )
    assert after_the_companions(state, Claim(0, 0, 0)).state.claims == ()


def test_a_task_with_a_guarded_ingredient_goes_to_the_wearer_of_the_amulet():
    state = position(
        "honey",
        "crystal ghost",
        tasks=["honey crystal"],
        amulets=["", "ghost"],
        players="careful careful",
        guards=((Ingredient.CRYSTAL, Spirit.GHOST),),
    )
    assert after_the_companions(state).state.done_by == (1,)


def test_companions_share_the_tasks_out_before_the_silence_since_nobody_can_afterwards():
    state = position(
        "cone",
        "cone",
        "cone",
        tasks=["honey"] * 3,
        rules="speaking-forbidden",
        players="human careful careful",
    )
    state = after_the_companions(state).state
    assert view(state, 0).claims == (1, 2, None)
    silent = play(state, Draw(0), EndTurn(0))
    assert (view(silent, 0).claims, refusal(silent, Claim(0, 2, 0))) == ((1, 2, None), Reason.SILENCE)


def test_in_the_silence_a_companion_s_move_does_not_depend_on_another_s_backpack():
    state = position(
        "cone", "honey, cone", tasks=["honey honey"], rules="speaking-forbidden", players="human careful"
    )
    silent = play(state, Draw(0), EndTurn(0))
    begun = replace(silent, seats=(replace(silent.seats[0], backpack=(Ingredient.HONEY,)), silent.seats[1]))
    assert view(begun, 1).seats[0].backpack == ()
    moves = [Companions(game.senses).next_move(game.senses) for game in map(game_of, (silent, begun))]
    assert moves[0] == moves[1]
    assert moves[0].action != StandStill(1)
