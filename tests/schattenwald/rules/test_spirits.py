from itertools import product

import pytest
from support.positions import play, position, refusal, spirits, tiles

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Draw,
    Swap,
)
from rulespal_desktop.schattenwald.pieces import (
    SEAT_COUNTS,
    Ingredient,
    Perk,
    Spirit,
)
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE, apply
from rulespal_desktop.schattenwald.setup import share_amulets
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import view


def test_the_matching_amulet_wards_off_a_spirit_again_and_again():
    state = position("cone ghost, honey ghost", "berry", amulets=["ghost", ""], drops=2)
    state = play(state, Draw(0), Collect(0, Ingredient.CONE), Draw(0), Collect(0, Ingredient.HONEY))
    assert (state.drops, len(state.discard), state.seats[0].backpack) == (2, 2, tiles("cone honey"))


def test_swapping_with_the_amulet_s_owner_lets_both_collect_safely():
    state = position("honey moss-monster", "berry, cone", amulets=["", "moss-monster"], drops=2)
    state = play(
        state, Swap(0, 1), Draw(0), Collect(0, Ingredient.BERRY), Draw(1), Collect(1, Ingredient.HONEY)
    )
    assert state.drops == 2
    assert [seat.backpack for seat in state.seats] == [tiles("berry"), tiles("honey")]


def test_a_spirit_without_its_amulet_gives_nothing_and_costs_a_drop_whoever_else_has_the_amulet():
    state = position("honey flower-spirit", "berry", amulets=["ghost", "flower-spirit"], drops=2)
    state, happened = apply(state, Draw(0))
    assert (state.drops, view(state, 0).drops_spent, state.seats[0].offer, state.turn) == (1, 1, (), 1)
    assert happened[1:3] == (
        events.Startled(0, Spirit.FLOWER_SPIRIT),
        events.DropsLost(1, events.Debt.SPIRIT),
    )


def test_spending_the_last_drop_does_not_lose_but_owing_another_does():
    state = play(position("honey ghost", "berry gnome, cone", drops=1), Draw(0))
    assert (state.drops, state.outcome) == (0, None)
    assert play(state, Draw(1)).outcome is Outcome.OUT_OF_DROPS


def test_owls_and_hourglasses_mean_nothing_until_their_rules_appear():
    state = position("honey owl hourglass", "berry", drops=2)
    assert refusal(state, Draw(0, CARD_CENTRE)) is Reason.NO_OWLS
    state = play(state, Draw(0, at=10_000_000))
    assert (state.drops, state.seats[0].offer) == (2, tiles("honey"))


@pytest.mark.parametrize(("count", "seats"), list(product(range(1, 8), SEAT_COUNTS)))
def test_amulets_are_shared_as_evenly_as_they_divide(count, seats):
    amulets = list(Spirit)[:count]
    hands = share_amulets(amulets, seats, owners=[amulets[:4], amulets[4:]])
    assert sorted(spirit for hand in hands for spirit in hand) == sorted(amulets)
    assert max(map(len, hands)) - min(map(len, hands)) <= 1


def test_amulets_stay_with_their_owners_when_new_ones_arrive():
    hands = share_amulets(spirits("ghost gnome tree-spirit"), 2, [spirits("gnome"), spirits("ghost")])
    assert hands == (spirits("gnome tree-spirit"), spirits("ghost"))


@pytest.mark.parametrize(
    ("drops", "help_", "expected"),
    [
        (3, {"extra_drop": True}, 4),
        (3, {"perks": (Perk.SPARE_DROP,)}, 4),
        (7, {"extra_drop": True, "perks": (Perk.SPARE_DROP,)}, 8),
        (None, {"perks": (Perk.SPARE_DROP,)}, 0),
    ],
)
def test_extra_drops_add_up_to_the_eight_that_exist(drops, help_, expected):
    assert position("honey", "berry", drops=drops, **help_).drops == expected
