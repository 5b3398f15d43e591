"""Prepared Schattenwald positions, and short ways to play from them."""

from random import Random

import pytest
from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Draw, GiveUp
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules.apply import apply, legal_actions
from rulespal_desktop.schattenwald.rules.deal import shuffle
from rulespal_desktop.schattenwald.setup import Card, Setup, Task
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.state import BoxedCard


def tiles(words):
    return tuple(map(Ingredient, words.split()))


def spirits(words):
    return tuple(map(Spirit, words.split()))


def card(text):
    """From words such as "honey berry ghost owl hourglass"."""
    words = text.split()
    return Card(
        "A",
        tuple(Ingredient(word) for word in words if word in list(Ingredient)),
        next((Spirit(word) for word in words if word in list(Spirit)), None),
        owl="owl" in words,
        hourglass="hourglass" in words,
    )


def position(
    *boxes, tasks=("feather feather",), backpacks=(), amulets=(), rules="", players="", seed=1, **more
):
    """Each box is its cards, foremost first and separated by commas. Seat 0 begins."""
    stacks = [[card(text) for text in box.split(",") if text] for box in boxes]
    setup = Setup(
        seats=len(boxes),
        cards=tuple(each for stack in stacks for each in stack),
        tasks=tuple(Task(animal, tiles(needs)) for animal, needs in zip(Animal, tasks, strict=False)),
        amulets=tuple(map(spirits, amulets)),
        rules=tuple(map(SpecialRule, rules.split())),
        starter=0,
        **more,
    )
    state = shuffle(setup, Random(seed), [Player(player) for player in players.split()])
    numbers = iter(range(len(setup.cards)))
    seats = [
        replace(
            seat,
            box=replace(
                seat.box, cards=tuple(BoxedCard(next(numbers), min(2, n // 2)) for n in range(len(stack)))
            ),
            backpack=tiles(backpacks[number]) if backpacks else seat.backpack,
        )
        for number, (seat, stack) in enumerate(zip(state.seats, stacks, strict=True))
    ]
    return replace(state, seats=tuple(seats))


def play(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


def game_of(state, *actions, practice=False):
    game = Game(opening=state, state=state, practice=practice)
    for action in actions:
        game, _ = game.play(action)
    return game


def refusal(state, action):
    with pytest.raises(RefusalError) as caught:
        apply(state, action)
    return caught.value.reason


def owl_call(state, seat):
    """A draw that points right at the owl."""
    spot = next(spot for spot in scene_in(state, state.seats[seat].box).spots if spot.what is OWL)
    return Draw(seat, (float(spot.x), float(spot.y)))


def random_action(state, chance):
    """Any legal action short of giving up, up to a minute later. Draws are favoured, to get somewhere."""
    actions = [action for action in legal_actions(state) if action != GiveUp()]
    action = chance.choices(actions, [6 if isinstance(action, Draw) else 1 for action in actions])[0]
    if isinstance(action, Draw) and action.owl_at and scene_in(state, state.seats[action.seat].box).card.owl:
        action = owl_call(state, action.seat)
    return replace(action, at=state.clock + chance.choice([0, 500, 3000, 60_000]))
