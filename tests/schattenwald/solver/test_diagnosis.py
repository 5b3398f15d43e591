from support.positions import game_of, position, spirits, tiles

from rulespal_desktop.schattenwald.actions import Collect, Draw, GiveUp, Tick
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.solver.diagnosis import Slip, diagnose


def verdict(state, *actions):
    found = diagnose(game_of(state, *actions))
    return found and (found.slip, found.things, found.better_seat)


def test_a_spirit_that_was_warded_off_is_not_blamed_for_the_wrong_tile():
    state = position("honey berry ghost", "cone", tasks=["honey"], amulets=["ghost", ""], drops=1)
    assert verdict(state, Draw(0), Collect(0, Ingredient.BERRY)) == (Slip.TILE, tiles("honey"), None)


def test_a_spirit_that_took_a_needed_card_is():
    state = position("honey ghost", "cone", tasks=["honey"], amulets=["", "ghost"], drops=2)
    assert verdict(state, Draw(0)) == (Slip.SPIRIT, spirits("ghost"), None)


def test_it_names_the_seat_that_needed_the_card():
    state = position("honey", "cone", tasks=["honey honey"], backpacks=["", "honey"])
    assert verdict(state, Draw(0)) == (Slip.SEAT, tiles("honey"), 1)


def test_it_names_what_the_path_needed_later():
    state = position(
        "berry", "honey", tasks=[], rules="ingredient-path no-backpacks", ingredient_path=tiles("honey berry")
    )
    assert verdict(state, Draw(0)) == (Slip.TOO_EARLY, tiles("berry"), None)


def test_it_names_an_owl_that_was_not_called():
    state = position("cone owl, cone owl", "cone owl, cone owl", tasks=[], rules="owls no-backpacks")
    assert verdict(state, Draw(0)) == (Slip.OWL, (OWL,), None)


def test_it_blames_the_sand_when_only_time_has_passed():
    state = position("honey hourglass", "cone", tasks=["honey"], drops=0, hourglass_seconds=60)
    assert verdict(state, Tick(at=61_000)) == (Slip.SAND, (), None)


def test_a_chapter_given_up_with_a_win_left_has_no_slip():
    assert verdict(position("honey", "cone", tasks=["honey"]), GiveUp()) is None
