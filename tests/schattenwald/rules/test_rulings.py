"""Where two rules meet, and the printed rules do not say what happens."""

from itertools import combinations

import pytest
from support.positions import owl_call, play, position, refusal, spirits, tiles

from rulespal_desktop.schattenwald.actions import Collect, Complete, Draw, Swap
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Ingredient, SpecialRule
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.mixes import objections
from rulespal_desktop.schattenwald.state import Outcome

HONEY = Ingredient.HONEY
LATE = 240_000


def spirit_path(*boxes, rules="spirit-path", **more):
    return position(*boxes, tasks=[], rules=rules, spirit_path=spirits("ghost gnome tree-spirit"), **more)


def test_a_companion_cannot_refuse_a_swap():
    state = position("honey", "berry", players="human careful")
    assert play(state, Swap(0, 1)).seats[0].box.cards == state.seats[1].box.cards


def test_a_backpack_is_never_full():
    state = position("honey", "berry", backpacks=["cone berry crystal " * 7, ""])
    assert len(play(state, Draw(0), Collect(0, HONEY)).seats[0].backpack) == 22


def test_tiles_laid_on_a_task_do_not_return_to_the_supply():
    state = position("honey, honey", "berry", tasks=["honey honey", "berry"], backpacks=["honey " * 7, ""])
    state = play(state, Draw(0), Collect(0, HONEY), Complete(0, 0), Draw(0))
    assert state.seats[0].backpack == (HONEY,) * 6
    assert (state.supply(HONEY), state.seats[0].offer) == (0, ())


def test_a_card_whose_spirit_startles_you_is_discarded_like_any_other():
    state = play(position("honey ghost, cone", "berry", drops=1), Draw(0))
    assert (state.discard, len(state.seats[0].box.cards)) == ((0,), 1)


def test_the_glass_is_read_at_the_draw_and_not_while_choosing_the_ingredient():
    state = position("honey hourglass", "berry", drops=2, hourglass_seconds=180)
    state = play(state, Draw(0, at=179_000), Collect(0, HONEY, at=LATE))
    assert (state.drops, state.seats[0].backpack) == (2, (HONEY,))


@pytest.mark.parametrize(("drops", "owls", "outcome"), [(2, 1, None), (1, 0, Outcome.OUT_OF_DROPS)])
def test_an_owl_on_an_hourglass_card_is_kept_only_once_the_penalty_is_paid(drops, owls, outcome):
    state = position("honey owl hourglass", "berry", rules="owls", drops=drops, hourglass_seconds=180)
    state = play(state, Draw(0, owl_call(state, 0).owl_at, at=LATE))
    assert (state.drops, len(state.seats[0].owls), state.outcome) == (0, owls, outcome)


def test_after_the_snail_shell_the_path_wants_the_rainbow_herb():
    path = tiles("snail-shell rainbow-herb")
    state = position(
        "rainbow-herb, rainbow-herb", "snail-shell", tasks=[], rules="ingredient-path", ingredient_path=path
    )
    state = play(state, Draw(0))
    assert state.path_found == 0
    state = play(state, Draw(1))
    assert (state.path_found, state.seats[1].backpack, state.seats[1].offer) == (1, (), ())
    assert play(state, Draw(0)).outcome is Outcome.WON


def test_a_card_on_the_spirit_path_gives_no_ingredient_even_with_its_amulet():
    state = play(spirit_path("honey ghost", "berry gnome", amulets=["ghost", "gnome"], drops=1), Draw(0))
    assert (state.path_found, state.drops) == (1, 1)
    assert refusal(state, Collect(0, HONEY)) is Reason.NOTHING_TO_COLLECT


@pytest.mark.parametrize(("amulets", "drops"), [(["gnome", "ghost"], 1), (["ghost", "gnome"], 0)])
def test_a_spirit_out_of_order_costs_a_drop_only_without_its_amulet(amulets, drops):
    state = play(spirit_path("honey gnome", "berry ghost", amulets=amulets, drops=1), Draw(0))
    assert (state.path_found, state.discard, state.drops) == (0, (0,), drops)


@pytest.mark.parametrize(("drops", "outcome"), [(1, Outcome.WON), (0, Outcome.OUT_OF_DROPS)])
def test_the_last_spirit_of_the_path_wins_only_if_its_drop_can_be_paid(drops, outcome):
    state = spirit_path(
        "honey ghost, honey gnome, honey tree-spirit", "berry", amulets=["ghost gnome", ""], drops=drops
    )
    assert play(state, Draw(0), Draw(0), Draw(0)).outcome is outcome


def test_a_called_owl_does_not_also_count_for_the_spirit_path():
    state = spirit_path("honey ghost owl", "berry", rules="owls spirit-path", amulets=["ghost", ""], drops=1)
    called, uncalled = play(state, owl_call(state, 0)), play(state, Draw(0))
    assert (len(called.seats[0].owls), called.path_found) == (1, 0)
    assert (len(uncalled.seats[0].owls), uncalled.path_found) == (0, 1)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_given_all_the_material_only_three_pairs_of_rules_clash(seats):
    setup = bundled_pack().chapter(18).setup(seats)

    def playable(pair):
        # Owls give every mix a goal, and no rule clashes with them.
        return not objections(setup.with_rules((*pair, SpecialRule.OWLS)))

    assert {frozenset(pair) for pair in combinations(SpecialRule, 2) if not playable(pair)} == {
        frozenset((SpecialRule.SPEAKING_FORBIDDEN, SpecialRule.EYES_CLOSED)),
        frozenset((SpecialRule.EYES_CLOSED, SpecialRule.SIMULTANEOUS)),
        frozenset((SpecialRule.INGREDIENT_PATH, SpecialRule.SPIRIT_PATH)),
    }
