from itertools import product

from msgspec.structs import replace
from support.positions import game_of, position

from rulespal_desktop.schattenwald.actions import (
    Collect,
    Draw,
    EndTurn,
    GiveUp,
    StandStill,
)
from rulespal_desktop.schattenwald.looking import scene_for
from rulespal_desktop.schattenwald.pieces import (
    Ingredient,
    Spirit,
)
from rulespal_desktop.schattenwald.sight import (
    GLIMPSE_TILTS,
    Spot,
    visible_share,
)
from rulespal_desktop.schattenwald.solver.review import missed_spirits, turning_point, unfindable


def lost_game():
    state = position(
        "honey ghost, berry cone, clover", "honey", tasks=["honey", "berry"], amulets=["", "ghost"], drops=2
    )
    return game_of(state, Draw(0), Draw(0), Collect(0, Ingredient.CONE), Draw(1), Draw(0), EndTurn(0))


def test_the_turning_point_is_the_move_after_which_no_win_was_left():
    point = turning_point(lost_game())
    assert (point.move, point.cards_drawn) == (2, 2)
    assert [line.to("en") for line in point.lines(["Ada", "Bo"])] == ["Ada collects a sugar stick cone."]


def test_giving_up_a_winnable_chapter_is_its_turning_point():
    game = game_of(position("honey", "berry", tasks=["honey"]), StandStill(0))
    assert turning_point(game) is None
    assert turning_point(game.play(GiveUp())[0]).move == 1


def test_a_missed_spirit_is_shown_where_it_hid():
    game = lost_game()
    (missed,) = missed_spirits(game)
    assert (missed.move, missed.seat, missed.spot.what) == (0, 0, Spirit.GHOST)
    assert missed.scene == scene_for(game.opening, 0, 0)


def test_a_thing_behind_a_trunk_counts_as_unfindable():
    state = position("honey", "", rules="eyes-closed")
    box = state.seats[0].box
    places = (Spot("honey", x, y) for x, y in product(range(10, 150, 5), range(10, 110, 5)))
    hidden = next(
        s for s in places if all(visible_share(s, box.frames, 2, tilt) < 0.3 for tilt in GLIMPSE_TILTS)
    )
    box = replace(box, cards=(replace(box.cards[0], compartment=2, spots=(hidden,)),))
    assert unfindable(state) == 0
    assert unfindable(replace(state, seats=(replace(state.seats[0], box=box), state.seats[1]))) == 1
