"""Amulet Swap: each changes hands, is shown once, and then lies face down until it wards."""

from itertools import islice
from random import Random

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.rules.step import Step
from rulespal_desktop.schattenwald.scene import Scene
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.special.hooks import Rule
from rulespal_desktop.schattenwald.state import Peek, PeekKind, State

_TRIES = 200


class AmuletSwap(Rule):
    def settle(self, setup: Setup, chance: Random) -> Setup:
        """Each amulet goes its own way, to any seat but its owner's, and the shares stay as even."""
        amulets = [spirit for hand in setup.amulets for spirit in hand]
        for _ in range(_TRIES):
            pile = iter(chance.sample(amulets, len(amulets)))
            shares = chance.sample(setup.amulets, len(setup.amulets))
            hands = tuple(tuple(sorted(islice(pile, len(share)), key=amulets.index)) for share in shares)
            if not any(set(old) & set(new) for old, new in zip(setup.amulets, hands, strict=True)):
                return replace(setup, swapped_amulets=hands)
        return replace(setup, swapped_amulets=())

    def prepare(self, state: State) -> State:
        seats = state.seats
        hands = state.setup.swapped_amulets or [seats[number - 1].amulets for number in range(len(seats))]
        return replace(
            state,
            seats=tuple(replace(seat, amulets=hand) for seat, hand in zip(seats, hands, strict=True)),
            face_down=tuple(sorted(spirit for seat in seats for spirit in seat.amulets)),
            peek=Peek(PeekKind.AMULETS),
        )

    def after_draw(self, step: Step, draw: Draw, scene: Scene, startled: bool) -> None:
        if not startled:
            step.change(face_down=tuple(s for s in step.state.face_down if s != scene.card.spirit))
