"""Whether a state that was read from a file is one that a deal could have made."""

from itertools import chain
from random import Random

from msgspec.structs import replace

from rulespal_desktop.schattenwald.rules.deal import shuffle
from rulespal_desktop.schattenwald.rules.mixes import objections
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.sight import FRAME_COUNT
from rulespal_desktop.schattenwald.state import Box, State


def is_sound_opening(state: State) -> bool:
    setup, seats = state.setup, state.seats
    if objections(setup) or len(seats) != setup.seats or not _swap_is_sound(setup):
        return False
    fresh = shuffle(setup, Random(0), [seat.player for seat in seats])
    # All but what chance decides must be as in any other deal.
    alike = replace(
        fresh,
        seed=state.seed,
        turn=state.turn,
        seats=tuple(replace(usual, box=seat.box) for usual, seat in zip(fresh.seats, seats, strict=True)),
    )
    cards = sorted(card.number for seat in seats for card in seat.box.cards)
    return (
        state == alike
        and state.turn in ([None] if fresh.turn is None else range(setup.seats))
        and cards == list(range(len(setup.cards)))
        and all(_is_fresh(seat.box, number) for number, seat in enumerate(seats))
    )


def _swap_is_sound(setup: Setup) -> bool:
    before, after = setup.amulets, setup.swapped_amulets
    return not after or (len(after) == len(before) and sorted(chain(*after)) == sorted(chain(*before)))


def _is_fresh(box: Box, number: int) -> bool:
    return (
        box == Box(number, box.frames, box.cards)
        and all(0 <= frame < FRAME_COUNT for frame in box.frames)
        and all(0 <= card.compartment < len(box.frames) for card in box.cards)
    )
