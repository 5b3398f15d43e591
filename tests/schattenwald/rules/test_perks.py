from support.positions import play, position, refusal, tiles

from rulespal_desktop.schattenwald.actions import (
    Collect,
    Draw,
    LookAway,
    SendTile,
    UseLantern,
)
from rulespal_desktop.schattenwald.looking import look
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
    Perk,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.sight import (
    STRAIGHT,
)
from rulespal_desktop.schattenwald.view import view


def test_the_lantern_shows_one_card_without_frames_for_a_moment_once_a_chapter():
    state = position("honey", "berry ghost", players="human careful", perks=(Perk.LANTERN,))
    lit = play(state, UseLantern(0, holder=1))
    assert {("berry", 1), ("ghost", 1)} <= {(spot.symbol, share) for spot, share in look(lit, 0, STRAIGHT, 1)}
    assert view(lit, 0).seats[0].box.sight.through_frames
    over = play(lit, LookAway())
    assert look(over, 0, STRAIGHT, 1) == ()
    assert refusal(over, UseLantern(0, 0)) is Reason.NO_PERK


def test_the_snail_carries_one_tile_once_a_chapter():
    state = position("honey", "berry", backpacks=["cone cone", ""], perks=(Perk.SNAIL_MAIL,))
    assert refusal(state, SendTile(0, 1, Ingredient.HONEY)) is Reason.NOTHING_TO_SEND
    state = play(state, SendTile(0, 1, Ingredient.CONE))
    assert [seat.backpack for seat in state.seats] == [tiles("cone"), tiles("cone")]
    assert refusal(state, SendTile(0, 1, Ingredient.CONE)) is Reason.NO_PERK


def test_without_the_snail_no_tile_changes_hands():
    state = position("honey", "berry", backpacks=["cone", ""])
    assert refusal(state, SendTile(0, 1, Ingredient.CONE)) is Reason.TILES_STAY


def test_sending_away_the_tile_for_a_task_ends_the_turn():
    state = position("honey", "cone", tasks=["honey"], perks=(Perk.SNAIL_MAIL,))
    state = play(state, Draw(0), Collect(0, Ingredient.HONEY), SendTile(0, 1, Ingredient.HONEY))
    assert (state.seats[0].may_complete, state.turn) == (False, 1)
