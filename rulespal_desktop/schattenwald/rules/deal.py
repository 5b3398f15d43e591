"""Filling the boxes."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.rules.mixes import objections
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.sight import FRAME_COUNT
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.special import units
from rulespal_desktop.schattenwald.state import Box, BoxedCard, Hourglass, Seat, State

_USUAL_LOADING = (2, 2)
_SEED_BITS = 32
# Only a path cares about the cards' order, so without one more shuffling hardly helps.
_SHUFFLES = 8
_SHUFFLES_FOR_A_PATH = 400
_EFFORT = 3000


def deal(setup: Setup, seed: int, players: Sequence[Player] = ()) -> State:
    """An opening that can be won. Without `players`, one person plays all seats.

    Raises `UserError` if the setup is blocked, or if no shuffle of its cards can be won.
    """
    if blocked := objections(setup):
        raise UserError(blocked[0].phrase)
    chance, setup = Random(seed), replace(setup, guards=tuple(sorted(setup.guardians.items())))
    has_path = setup.ingredient_path or setup.spirit_path
    for _ in range(_SHUFFLES_FOR_A_PATH if has_path else _SHUFFLES):
        for rule in units(setup.rules):
            setup = rule.settle(setup, chance)
        state = shuffle(setup, chance, players)
        # A perk is a gift: no deal may depend on it.
        if solve(replace(state, perks_used=setup.perks), _EFFORT).verdict is Verdict.WINNABLE:
            return _with_spots_kept(state)
    raise UserError(
        translate(
            "Deal", "However these cards are shuffled, we find no way to win with these amulets and rules."
        )
    )


def shuffle(setup: Setup, chance: Random, players: Sequence[Player] = ()) -> State:
    """An opening as it falls, winnable or not."""
    count, seconds = setup.seats, setup.hourglass_seconds
    tiles = setup.starting_ingredients or (None,) * count
    seats = zip(
        players or (Player.HUMAN,) * count,
        _boxes(setup, chance),
        tiles,
        setup.amulets or ((),) * count,
        strict=True,
    )
    state = State(
        setup=setup,
        seed=chance.getrandbits(_SEED_BITS),
        seats=tuple(
            Seat(player, box, (tile,) if tile else (), amulets) for player, box, tile, amulets in seats
        ),
        turn=chance.randrange(count) if setup.starter is None else setup.starter,
        drops=setup.starting_drops,
        done_by=(None,) * len(setup.tasks),
        hourglass=None if seconds is None else Hourglass(seconds * 1000, runs_out_at=seconds * 1000),
    )
    for rule in units(setup.rules):
        state = rule.prepare(state)
    return state


def _boxes(setup: Setup, chance: Random) -> list[Box]:
    front, middle = _USUAL_LOADING
    for rule in units(setup.rules):
        front, middle = rule.loading((front, middle))
    cards = chance.sample(range(len(setup.cards)), len(setup.cards))
    frames = chance.sample(range(FRAME_COUNT), FRAME_COUNT)
    hands = [cards[first :: setup.seats] for first in range(setup.seats)]
    chance.shuffle(hands)
    return [
        Box(
            number,
            (frames.pop(), frames.pop(), frames.pop()),
            tuple(
                BoxedCard(card, (place >= front) + (place >= front + middle))
                for place, card in enumerate(hand)
            ),
        )
        for number, hand in enumerate(hands)
    ]


def _with_spots_kept(state: State) -> State:
    """Write the places that a rule depends on into the state, so that new art cannot change an old game."""

    def kept(box: Box, depth: int) -> BoxedCard:
        scene = scene_in(state, box, depth)
        needed = any(rule.keeps_spots(scene.card) for rule in units(state.setup.rules))
        return replace(box.cards[depth], spots=scene.spots) if needed else box.cards[depth]

    boxes = [
        replace(s.box, cards=tuple(kept(s.box, d) for d in range(len(s.box.cards)))) for s in state.seats
    ]
    return replace(state, seats=tuple(replace(s, box=box) for s, box in zip(state.seats, boxes, strict=True)))
