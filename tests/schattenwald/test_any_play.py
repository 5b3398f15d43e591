"""Random legal play in every chapter and every allowed pair of rules."""

from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from support.positions import card, random_action, refusal

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import (
    Collect,
    Complete,
    Draw,
    EndTurn,
    FlipHourglass,
    Glimpse,
    LookAway,
    SendTile,
    StandStill,
    Swap,
    UseLantern,
    Whisper,
)
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import (
    SEAT_COUNTS,
    TILES_PER_KIND,
    Ingredient,
    Perk,
    Player,
    SpecialRule,
)
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE, apply, legal_actions
from rulespal_desktop.schattenwald.view import view

BLOCKED = [
    {"speaking-forbidden", "eyes-closed"},
    {"eyes-closed", "simultaneous"},
    {"ingredient-path", "spirit-path"},
]
PAIRS = [pair for pair in combinations(SpecialRule, 2) if set(pair) not in BLOCKED]


@pytest.mark.parametrize("number", range(1, 19))
def test_every_chapter(number):
    check_random_play(bundled_pack().chapter(number).setup(SEAT_COUNTS[number % 3]), Random(number))


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_every_allowed_pair_of_rules(pair):
    chance = Random("+".join(pair))
    every_card = bundled_pack().chapter(18).setup(chance.choice(SEAT_COUNTS))
    setup = replace(every_card, rules=(), ingredient_path=(), tasks=bundled_pack().chapter(1).tasks, drops=7)
    needs_a_path = SpecialRule.NO_BACKPACKS in pair and SpecialRule.SPIRIT_PATH not in pair
    check_random_play(setup.with_rules([*pair, *[SpecialRule.INGREDIENT_PATH] * needs_a_path]), chance)


def check_random_play(setup, chance):
    players = [chance.choice([Player.HUMAN, Player.HUMAN, Player.CAREFUL]) for _ in range(setup.seats)]
    game = Game.start(replace(setup, perks=tuple(Perk)), players, chance.getrandbits(16))
    taken, paid = Counter(), 0
    while not game.outcome:
        check_some_action(game.state, chance)
        before = game
        game, happened = game.play(random_action(game.state, chance))
        taken.update(
            e.ingredient for e in happened if isinstance(e, events.Collected | events.IngredientLaid)
        )
        paid += sum(e.count for e in happened if isinstance(e, events.DropsLost))
        check_conserved(game.state, taken, paid)
        assert all(game.state.tasks_fitting(seat.backpack) for seat in game.state.seats if seat.may_complete)
        if chance.random() < 0.2:
            check_view_hides_the_cards(game.state, chance)
        if chance.random() < 0.1 and game.undo_name and len(game.undo().undone[-1]) == 1:
            assert replace(game.undo().state, clock=0) == replace(before.state, clock=0)
    game.verify()
    assert msgspec.json.decode(msgspec.json.encode(game), type=Game) == game
    assert not any("{" in line.to(language) for line in game.log() for language in LANGUAGES)


def check_conserved(state, taken, paid):
    in_boxes = [boxed.number for seat in state.seats for boxed in seat.box.cards]
    owls = [number for seat in state.seats for number in seat.owls]
    assert sorted([*in_boxes, *owls, *state.discard, *state.path_cards]) == [*range(len(state.setup.cards))]
    assert all(0 <= state.supply(tile) == TILES_PER_KIND - taken[tile] for tile in Ingredient)
    assert 0 <= state.drops == state.setup.starting_drops - paid


def check_some_action(state, chance):
    """An action is played if it is listed as legal. Otherwise it is refused, and changes nothing."""
    seat, other = chance.randrange(-1, 5), chance.randrange(5)
    tile = chance.choice(list(Ingredient))
    action = chance.choice(
        [
            *(kind(seat) for kind in (Draw, StandStill, EndTurn, FlipHourglass, Glimpse, Whisper)),
            *(kind(seat, other) for kind in (Swap, Complete, UseLantern)),
            *(Collect(seat, tile), SendTile(seat, other, tile), Draw(seat, CARD_CENTRE), LookAway()),
        ]
    )
    before = msgspec.json.encode(state)
    if action in legal_actions(state):
        apply(state, action)
    else:
        refusal(state, action)
    assert msgspec.json.encode(state) == before


def check_view_hides_the_cards(state, chance):
    hidden = {boxed.number for seat in state.seats for boxed in seat.box.cards}
    cards = [
        card("branch tree-spirit owl") if n in hidden else each for n, each in enumerate(state.setup.cards)
    ]
    changed = replace(state, seed=0, setup=replace(state.setup, cards=tuple(cards)))
    seat = chance.randrange(len(state.seats))
    assert view(changed, seat) == view(state, seat)
