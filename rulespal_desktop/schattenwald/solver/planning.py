"""Which card serves which need.

Planning ignores the few ways in which the rules can spoil a plan, such as a path that takes a card meant for
a task. So a position without a plan is surely lost, and one with a plan is only very likely winnable.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.special.paths import ways_ahead
from rulespal_desktop.schattenwald.state import State

Stacks = Sequence[Sequence[int]]
"""The cards within reach in each box, foremost first."""


class OutOfEffortError(Exception):
    pass


class Effort:
    """Counts steps and not seconds, so that a seed gives the same deal on every machine."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise OutOfEffortError


class Need(NamedTuple):
    """An owl or an ingredient for a seat. With neither, any tile that earns the right to complete a task."""

    seat: int
    cards: tuple[int, ...]
    ingredient: Ingredient | None = None
    owl: bool = False


Matching = dict[int, Need]

_THE_PATH = -1


class Plan(Struct, frozen=True):
    path: tuple[int, ...]
    """A card for each step ahead."""
    uses: Matching
    tasks: dict[int, int]
    """Who completes each open task."""


class Planner:
    """`mailed` is a card whose tile the snail mail may carry from its amulet's owner to anyone."""

    def __init__(self, state: State, effort: Effort, *, with_mail: bool = False, mailed: int | None = None):
        self._state, self._effort = state, effort
        self._with_mail, self._mailed = with_mail, mailed
        self._cards = state.setup.cards
        self._owners = amulet_owners(state)
        self._open_tasks = [number for number, seat in enumerate(state.done_by) if seat is None]

    def plan(self) -> Plan | None:
        for stacks in self._affordable_stacks():
            cards = sorted((depth, card) for stack in stacks for depth, card in enumerate(stack))
            pool = [card for _, card in cards]
            if not self._share_out(pool, {}):
                continue
            for path in self._walks(stacks):
                if shared := self._share_out([card for card in pool if card not in path], {}):
                    return Plan(path, *shared)
        return None

    def could_serve(self, pool: list[int], *, one_backpack: bool = False) -> bool:
        """Whether these cards would do if they came in the best order, whatever that is."""
        matching = Matching()
        for step in next(iter(ways_ahead(self._state)), ()):
            cards = tuple([card for card in pool if self._shows(card, step)])
            if not match(Need(_THE_PATH, cards), matching, set()):
                return False
        if one_backpack:
            return self._enough_in_all(pool, matching)
        return self._share_out(pool, matching) is not None

    def _affordable_stacks(self) -> Iterator[Stacks]:
        """How deep the drops reach: a spirit without any amulet costs one, and so does one flip."""
        state = self._state
        stacks = [[card.number for card in seat.box.cards] for seat in state.seats]
        late = state.hourglass is not None and not state.hourglass.left(state.clock)
        tolls = {n for n, card in enumerate(self._cards) if card.spirit and card.spirit not in self._owners}
        glasses = {n for n, card in enumerate(self._cards) if late and card.hourglass}

        def affordable(cut: Stacks) -> bool:
            drawn = {card for stack in cut for card in stack}
            return len(drawn & tolls) + bool(drawn & glasses) <= state.drops

        if affordable(stacks):
            yield stacks
            return
        ends = [
            [d for d, n in enumerate(stack) if n in tolls or n in glasses] + [len(stack)] for stack in stacks
        ]
        for depths in product(*map(reversed, ends)):
            self._effort.spend()
            cut = [stack[:depth] for stack, depth in zip(stacks, depths, strict=True)]
            if affordable(cut):
                yield cut

    def _walks(self, stacks: Stacks) -> Iterator[tuple[int, ...]]:
        ways = ways_ahead(self._state)
        if not ways:
            yield ()
        for way in ways:
            places = [
                [
                    (box, d)
                    for box, stack in enumerate(stacks)
                    for d, n in enumerate(stack)
                    if self._shows(n, step)
                ]
                for step in way
            ]
            if len(ways) > 1 and way[0] != way[-1]:
                places[0] = [
                    (box, d) for box, d in places[0] if not self._turns_round(stacks[box][:d], way[-1])
                ]
            for walk in _in_order(places, len(stacks), self._effort):
                yield tuple(stacks[box][depth] for box, depth in walk)

    def _shows(self, number: int, step: Ingredient | Spirit) -> bool:
        card = self._cards[number]
        return card.spirit == step or (
            step in card.ingredients and (not card.spirit or card.spirit in self._owners)
        )

    def _turns_round(self, cards_before: Sequence[int], other_end: Ingredient | Spirit) -> bool:
        """Whether one of these must start the spirit path from its other end: an owl can be kept instead."""
        owls_count = self._state.setup.owls_per_seat > 0
        cards = (self._cards[number] for number in cards_before)
        return any(card.spirit == other_end and not (owls_count and card.owl) for card in cards)

    def _share_out(self, pool: list[int], matching: Matching) -> tuple[Matching, dict[int, int]] | None:
        self._effort.spend()
        seats = self._state.seats
        usable = [
            [c for c in pool if self._is_safe(c, seat) or c == self._mailed] for seat in range(len(seats))
        ]
        for number, seat in enumerate(seats):
            owls = tuple(card for card in pool if self._cards[card].owl and self._is_safe(card, number))
            for _ in range(self._state.setup.owls_per_seat - len(seat.owls)):
                if not match(Need(number, owls, owl=True), matching, set()):
                    return None
        if not self._enough_in_all(pool, matching):
            return None
        return self._assign(usable, matching, {}, [list(seat.backpack) for seat in seats])

    def _is_safe(self, card: int, seat: int) -> bool:
        spirit = self._cards[card].spirit
        return spirit is None or self._owners.get(spirit) == seat

    def _enough_in_all(self, pool: list[int], matching: Matching) -> bool:
        """A quick way to most lost positions: not even one shared backpack would do."""
        held = [tile for seat in self._state.seats for tile in seat.backpack]
        tiles = [tile for task in self._open_tasks for tile in self._state.setup.tasks[task].ingredients]
        return self._find(tiles, held, 0, pool, dict(matching))

    def _assign(
        self,
        usable: list[list[int]],
        matching: Matching,
        tasks: dict[int, int],
        packs: list[list[Ingredient]],
    ) -> tuple[Matching, dict[int, int]] | None:
        if len(tasks) == len(self._open_tasks):
            return (matching, tasks) if self._with_mail or self._earn_turns(usable, matching, tasks) else None
        task = self._open_tasks[len(tasks)]
        tiles = self._state.setup.tasks[task].ingredients
        for seat in sorted(range(len(packs)), key=lambda seat: -sum(tile in packs[seat] for tile in tiles)):
            self._effort.spend()
            trial, pack = dict(matching), list(packs[seat])
            if self._find(tiles, pack, seat, usable[seat], trial):
                rest = [*packs[:seat], pack, *packs[seat + 1 :]]
                if assigned := self._assign(usable, trial, {**tasks, task: seat}, rest):
                    return assigned
        return None

    def _find(
        self,
        tiles: Sequence[Ingredient],
        pack: list[Ingredient],
        seat: int,
        pool: list[int],
        matching: Matching,
    ) -> bool:
        """Take each tile out of `pack`, or else match a card to it."""
        for tile in tiles:
            if tile in pack:
                pack.remove(tile)
                continue
            cards = tuple([card for card in pool if tile in self._cards[card].ingredients])
            if not match(Need(seat, cards, tile), matching, set()):
                return False
        return True

    def _earn_turns(self, usable: list[list[int]], matching: Matching, tasks: dict[int, int]) -> bool:
        """Each task takes a collection of its own, even one whose tiles are all there."""
        for seat, cards in enumerate(usable):
            collections = sum(need.seat == seat and not need.owl for need in matching.values())
            for _ in range(list(tasks.values()).count(seat) - collections):
                if not match(Need(seat, tuple(cards)), matching, set()):
                    return False
        return True


def amulet_owners(state: State) -> dict[Spirit, int]:
    return {amulet: number for number, seat in enumerate(state.seats) for amulet in seat.amulets}


def match(need: Need, matching: Matching, tried: set[int]) -> bool:
    """Give `need` a card, moving earlier needs to other cards if it must: one augmenting path."""
    for card in need.cards:
        if card not in matching:
            matching[card] = need
            return True
    for card in need.cards:
        if card not in tried:
            tried.add(card)
            if match(matching[card], matching, tried):
                matching[card] = need
                return True
    return False


Place = tuple[int, int]


def _in_order(places: list[list[Place]], boxes: int, effort: Effort) -> Iterator[tuple[Place, ...]]:
    """Each choice of one (box, depth) a step in which no card lies before that of an earlier step."""

    def onward(step: int, drawn: tuple[int, ...]) -> Iterator[tuple[Place, tuple[int, ...]]]:
        for box, depth in places[step]:
            after = (*drawn[:box], depth + 1, *drawn[box + 1 :])
            if depth >= drawn[box] and can_finish(step + 1, after):
                yield (box, depth), after

    @cache
    def can_finish(step: int, drawn: tuple[int, ...]) -> bool:
        effort.spend()
        return step == len(places) or any(onward(step, drawn))

    def walks(step: int, drawn: tuple[int, ...]) -> Iterator[tuple[Place, ...]]:
        if step == len(places):
            yield ()
            return
        for place, after in onward(step, drawn):
            yield from ((place, *rest) for rest in walks(step + 1, after))

    return walks(0, (0,) * boxes)
