"""Whether a chapter needs its team: how far one seat would get by itself."""

from itertools import combinations
from math import ceil
from typing import NamedTuple

from rulespal_desktop.schattenwald.pieces import Spirit
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.solver.planning import Matching, Need, match


class SingleSeat(NamedTuple):
    tiles: int
    """The most that one seat can gather, with the best amulets that a fair share could give it."""
    needed: int
    """Those of the tasks and the ingredient path."""

    @property
    def suffices(self) -> bool:
        return self.tiles == self.needed


def single_seat(setup: Setup) -> SingleSeat:
    """It holds for every deal, since swapping brings any card to any seat."""
    needed = [*(tile for task in setup.tasks for tile in task.ingredients), *setup.ingredient_path]

    def gathered(amulets: tuple[Spirit, ...]) -> int:
        safe = [(n, card) for n, card in enumerate(setup.cards) if card.spirit in (None, *amulets)]
        needs = (Need(0, tuple(n for n, card in safe if tile in card.ingredients), tile) for tile in needed)
        matching = Matching()
        return sum(match(need, matching, set()) for need in needs)

    spirits = [spirit for hand in setup.amulets for spirit in hand]
    shares = combinations(spirits, ceil(len(spirits) / setup.seats))
    return SingleSeat(max(map(gathered, shares)), len(needed))
