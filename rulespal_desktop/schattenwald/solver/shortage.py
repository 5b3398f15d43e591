"""Proof that a chapter is lost, from what lies open.

Which cards a chapter has is no secret, and so neither is which are left. Where they lie is, so the proof
lets them come in the best order: it is never wrong, and it tells nothing of any box.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from rulespal_desktop.schattenwald.pieces import Ingredient, Perk, Spirit
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.solver.planning import Effort, OutOfEffortError, Planner, amulet_owners
from rulespal_desktop.schattenwald.special.paths import ways_ahead
from rulespal_desktop.schattenwald.state import FLIP_COST, State

_EFFORT = 1500


class Lack(Enum):
    THINGS = auto()
    """Too few of the cards that are left show these things."""
    CARDS = auto()
    """Each card gives one thing only, and too few are left."""
    ONE_BACKPACK = auto()
    """There are enough of these tiles, but they can no longer come together in one backpack."""
    SAND = auto()
    """The sand has run out, no drop is left to turn it, and a card with the hourglass is needed."""


class Shortage(NamedTuple):
    lack: Lack
    things: tuple[Thing, ...] = ()


def shortage(state: State) -> Shortage | None:
    """None while the open cards leave hope, though the hidden ones may not."""
    pool = sorted(card.number for seat in state.seats for card in seat.box.cards)
    stopped = state.hourglass and not state.hourglass.left(state.clock) and state.drops < FLIP_COST
    if not _has_hope(state, pool):
        return _what_ran_out(state, pool)
    if stopped and not _has_hope(state, [card for card in pool if not state.setup.cards[card].hourglass]):
        return Shortage(Lack.SAND)
    return None


def _has_hope(state: State, pool: list[int], *, one_backpack: bool = False) -> bool:
    try:
        return any(each.could_serve(pool, one_backpack=one_backpack) for each in _planners(state, pool))
    except OutOfEffortError:
        return True


def _planners(state: State, pool: list[int]) -> Iterator[Planner]:
    """One for each tile that an open card may yet give, and each use of the snail mail."""
    effort, has_mail = Effort(_EFFORT), Perk.SNAIL_MAIL in state.perks_left
    # `with_mail` also waives the tile that must be collected before each task is completed.
    lenient = has_mail or any(seat.in_the_forest for seat in state.seats)
    choices: list[list[tuple[Ingredient, ...]]] = [
        [(tile,) for tile in seat.offer] or [()] for seat in state.seats
    ]
    for taken in product(*choices):
        packs = [seat.backpack + tiles for seat, tiles in zip(state.seats, taken, strict=True)]
        chosen = _with_backpacks(state, packs)
        yield Planner(chosen, effort, with_mail=lenient)
        if has_mail:
            yield from (
                Planner(_with_backpacks(state, sent), effort, with_mail=True) for sent in _mailed(packs)
            )
            owners = amulet_owners(state)
            warded = (card for card in pool if state.setup.cards[card].spirit in owners)
            yield from (Planner(chosen, effort, with_mail=True, mailed=card) for card in warded)


def _mailed(packs: list[tuple[Ingredient, ...]]) -> Iterator[list[tuple[Ingredient, ...]]]:
    for giver, taker in product(range(len(packs)), repeat=2):
        for place in map(packs[giver].index, dict.fromkeys(packs[giver])) if giver != taker else ():
            sent = list(packs)
            sent[giver] = packs[giver][:place] + packs[giver][place + 1 :]
            sent[taker] += (packs[giver][place],)
            yield sent


def _with_backpacks(state: State, packs: list[tuple[Ingredient, ...]]) -> State:
    seats = zip(state.seats, packs, strict=True)
    return replace(state, seats=tuple([replace(seat, backpack=pack) for seat, pack in seats]))


def _what_ran_out(state: State, pool: list[int]) -> Shortage:
    needed = _needs(state)
    if used_up := needed - _at_hand(state, pool):
        return Shortage(Lack.THINGS, tuple(used_up))
    # The fewest kinds of tile that the tasks would have to do without.
    waived = [thing for thing in needed if isinstance(thing, Ingredient)]
    if not _has_hope(_doing_without(state, waived), pool):
        return Shortage(Lack.CARDS)
    for kind in tuple(waived):
        if _has_hope(_doing_without(state, set(waived) - {kind}), pool):
            waived.remove(kind)
    if _has_hope(state, pool, one_backpack=True):
        return Shortage(Lack.ONE_BACKPACK, tuple(waived))
    held = Counter[Thing](tile for seat in state.seats for tile in seat.backpack)
    too_few = (needed - held).total() > len(pool) + sum(bool(seat.offer) for seat in state.seats)
    return Shortage(Lack.CARDS) if too_few else Shortage(Lack.THINGS, tuple(waived))


def _needs(state: State) -> Counter[Thing]:
    needed = Counter[Thing](next(iter(ways_ahead(state)), ()))
    for task, seat in zip(state.setup.tasks, state.done_by, strict=True):
        needed.update(task.ingredients if seat is None else ())
    needed[OWL] = sum(state.setup.owls_per_seat - len(seat.owls) for seat in state.seats)
    return +needed


def _at_hand(state: State, pool: list[int]) -> Counter[Thing]:
    found = Counter[Thing]()
    for card in (state.setup.cards[number] for number in pool):
        spirits: list[Spirit] = [card.spirit] if card.spirit else []
        found.update({*card.ingredients, *spirits, *[OWL] * card.owl})
    # A tile never goes from a backpack to the path.
    for_tasks = Counter[Thing]()
    for task, seat in zip(state.setup.tasks, state.done_by, strict=True):
        for_tasks.update(task.ingredients if seat is None else ())
    held = Counter[Thing](tile for seat in state.seats for tile in (*seat.backpack, *seat.offer))
    return found + (held & for_tasks)


def _doing_without(state: State, kinds: Collection[Ingredient]) -> State:
    tasks = (
        replace(task, ingredients=tuple([tile for tile in task.ingredients if tile not in kinds]))
        for task in state.setup.tasks
    )
    return replace(state, setup=replace(state.setup, tasks=tuple(tasks)))
