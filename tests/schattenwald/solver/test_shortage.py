from random import Random

import pytest
from msgspec.structs import replace
from support.positions import game_of, play, position, random_action, refusal, spirits, tiles

from rulespal_desktop.schattenwald.actions import Collect, Concede, Draw, EndTurn, Tick
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.solver.shortage import Lack, Shortage, shortage
from rulespal_desktop.schattenwald.state import Outcome


def test_it_names_the_ingredient_that_ran_out_but_not_before_the_choice_is_made():
    state = play(position("honey berry, cone", "berry", tasks=["honey berry"]), Draw(0))
    assert shortage(state) is None
    assert shortage(play(state, Collect(0, Ingredient.BERRY))) == Shortage(Lack.THINGS, tiles("honey"))


def test_each_card_gives_one_thing_only():
    assert shortage(position("honey berry", "", tasks=["honey berry"])) == Shortage(Lack.CARDS)


def test_tiles_in_two_backpacks_are_lost_unless_the_snail_can_bring_them_together():
    def with_perks(*perks):
        return position("cone", "cone", tasks=["honey berry"], backpacks=["honey", "berry"], perks=perks)

    assert shortage(with_perks()).lack is Lack.ONE_BACKPACK
    assert shortage(with_perks(Perk.SNAIL_MAIL)) is None


def test_it_names_a_missing_owl_or_spirit_and_counts_no_backpack_for_a_path():
    assert shortage(position("honey owl", "cone", tasks=[], rules="owls")).things == (OWL,)
    walk = position("cone ghost", "cone", tasks=[], rules="spirit-path", spirit_path=spirits("ghost gnome"))
    assert shortage(walk).things == spirits("gnome")
    path = {"rules": "ingredient-path", "ingredient_path": tiles("honey")}
    assert shortage(position("cone", "cone", tasks=[], backpacks=["honey", ""], **path)).things == tiles(
        "honey"
    )


@pytest.mark.parametrize(("drops", "proof"), [(0, Shortage(Lack.SAND)), (1, None)])
def test_a_card_with_the_hourglass_is_out_of_reach_without_sand_or_a_drop(drops, proof):
    state = position("honey hourglass", "cone", tasks=["honey"], drops=drops, hourglass_seconds=60)
    assert shortage(state) is None
    assert shortage(play(state, Tick(at=61_000))) == proof


def test_a_loss_that_only_the_hidden_order_brings_is_not_given_away():
    state = position(
        "berry, honey", "", tasks=[], rules="ingredient-path", ingredient_path=tiles("honey berry")
    )
    assert solve(state).verdict is Verdict.LOST
    assert shortage(state) is None


def reshuffled(state, chance):
    numbers = [card.number for seat in state.seats for card in seat.box.cards]
    pile = iter(chance.sample(numbers, len(numbers)))

    def refilled(box):
        return replace(box, cards=tuple(replace(card, number=next(pile), spots=()) for card in box.cards))

    return replace(state, seats=tuple(replace(seat, box=refilled(seat.box)) for seat in state.seats))


@pytest.mark.parametrize("number", range(1, 19))
def test_the_notice_is_never_wrong_and_stays_the_same_when_the_undrawn_cards_change_places(number):
    chance = Random(number)
    setup = bundled_pack().chapter(number).setup(2 + number % 3)
    perks = (Perk.SNAIL_MAIL,) * (number % 2)
    state = replace(deal(replace(setup, perks=perks), number), drops=99)
    first = None
    while not state.outcome:
        proof = shortage(state)
        assert shortage(reshuffled(state, chance)) == proof
        if proof and not first:
            first = proof
            for each in (state, reshuffled(state, chance)):
                assert solve(each, 5000).verdict is not Verdict.WINNABLE
        state = play(state, random_action(state, chance))
    assert not (first and state.outcome is Outcome.WON)


def test_a_chapter_can_be_conceded_only_once_it_is_proved_lost_and_that_keeps_the_bonus():
    state = position("honey, cone", "berry", tasks=["honey"], backpacks=["cone", ""])
    assert refusal(state, Concede()) is Reason.NOT_LOST
    game = game_of(state, Draw(0), EndTurn(0), Concede())
    assert game.outcome is Outcome.NO_WAY_LEFT
    record = Record().with_game(game, free=False).with_chapter_ended(bundled_pack().chapter(1))
    assert record.progress.claim.tiles == tiles("cone")
