"""What each box's foremost card is worth to each seat, going by what has been seen and said."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rulespal_desktop.schattenwald.bots.dividing import Division, divide
from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.schattenwald.view import View

Belief = dict[Thing, float]
"""How likely each thing is to be on a card."""

USEFUL = 3.0
"""A card that is worth less is drawn only to get past it."""

_MAYBE = 0.45

_PATH_STEP = 12.0
_OWN_TASK = 10.0
_LAST_TILE = 2.0
_OWL = 11.0
_NEW_TASK = 7.0
_SPARE_TILE = 1.0
_PER_CARD_GONE = 0.3
_LATER_STEP = 6.0
_DROP = 30.0


class Use(Enum):
    PATH = auto()
    OWL = auto()
    TASK = auto()
    NONE = auto()


class Prospect(NamedTuple):
    """What would come of it if `seat` drew the card that `holder` has."""

    seat: int
    holder: int
    worth: float
    use: Use
    thing: Thing | None
    threat: Spirit | None
    """The likeliest spirit that this seat could not ward off."""
    risk: float


def believe(reports: Sequence[Sequence[Note]]) -> Belief:
    """A sure word counts in full; a doubt counts for less the more others saw nothing of it."""
    belief: Belief = {}
    for notes in reports:
        for note in notes:
            thing = note.what
            belief[thing] = 1.0 if note.sure else min(1.0, belief.get(thing, 0) + _MAYBE / len(reports))
    # No card has two spirits.
    doubts = [thing for thing, chance in belief.items() if chance < 1 and isinstance(thing, Spirit)]
    if doubts and any(chance == 1 and isinstance(thing, Spirit) for thing, chance in belief.items()):
        for thing in doubts:
            del belief[thing]
    return belief


class Scales:
    """Weighs cards as `me` sees the table."""

    def __init__(self, view: View, me: int) -> None:
        self._view, self._me = view, me
        self._wishes = _wishes(divide(view))
        self._gone = [tile for card in view.discard for tile in card.ingredients] if view.tasks else []
        self._next = {way[0] for way in view.ways_ahead}
        self._owners = {amulet: n for n, seat in enumerate(view.seats) for amulet in seat.amulets if amulet}

    def tile_worth(self, seat: int, tile: Ingredient) -> float:
        """The more cards with an ingredient are gone, the fewer chances are left."""
        wish = self._wishes[seat].get(tile, 0.0)
        return wish + _PER_CARD_GONE * self._gone.count(tile) if wish > _SPARE_TILE else wish

    def task_for(self, seat: int, tile: Ingredient) -> int | None:
        """The task that `seat` would put this tile to."""
        shares = [share for share in divide(self._view).shares if tile in share.tiles]
        own = [share for share in shares if tile in dict(share.gatherers).get(seat, ())]
        return next((share.task for share in own or shares), None)

    def owner_of(self, spirit: Spirit) -> int | None:
        return self._owners.get(spirit)

    def prospects(self, holder: int, belief: Belief) -> list[Prospect]:
        """One for each seat."""
        spirits = [(chance, thing) for thing, chance in belief.items() if isinstance(thing, Spirit)]
        loss = self._needed_later(belief)
        prospects = []
        for seat in range(len(self._view.seats)):
            worth, use, found = 0.0, Use.NONE, None
            for thing, chance in belief.items():
                gain, purpose = self._gain(seat, thing)
                if gain * chance > worth:
                    worth, use, found = gain * chance, purpose, thing
            threats = [(chance, spirit) for chance, spirit in spirits if not self._may_ward(seat, spirit)]
            risk, threat = max(threats) if threats else (0.0, None)
            worth = worth * (1 - risk) - risk * _DROP - (loss if worth < USEFUL else loss / 4)
            prospects.append(Prospect(seat, holder, worth, use, found, threat, risk))
        return prospects

    def _gain(self, seat: int, thing: Thing) -> tuple[float, Use]:
        if thing in self._next:
            return _PATH_STEP, Use.PATH
        if isinstance(thing, Ingredient):
            return self.tile_worth(seat, thing), Use.TASK
        if thing is OWL and self._view.seats[seat].owls < self._view.owls_per_seat:
            return _OWL, Use.OWL
        return 0.0, Use.NONE

    def _needed_later(self, belief: Belief) -> float:
        """The sooner the path needs what a card shows, the better it is left where it is."""
        loss = 0.0
        for way in self._view.ways_ahead:
            for ahead, step in enumerate(way[1:], 1):
                loss += _LATER_STEP * belief.get(step, 0) / ahead / len(self._view.ways_ahead)
        return loss

    def _may_ward(self, seat: int, spirit: Spirit) -> bool:
        owner = self._owners.get(spirit)
        if owner is None:
            return seat != self._me and None in self._view.seats[seat].amulets
        return owner == seat


@lru_cache(maxsize=16)
def _wishes(division: Division) -> list[Mapping[Ingredient, float]]:
    common = {tile: _SPARE_TILE for share in division.shares for tile in share.tiles}
    wishes = [dict(common) for _ in range(division.seats)]
    for share in division.shares:
        for seat in share.able if share.owner is None else ():
            wishes[seat] |= dict.fromkeys(share.tiles, _NEW_TASK)
    for share in division.shares:
        for seat, missing in share.gatherers:
            worth = _OWN_TASK + _LAST_TILE * (len(missing) <= 1)
            # A task that is all there waits only for some tile to be collected.
            for tile in missing or Ingredient:
                wishes[seat][tile] = max(worth, wishes[seat].get(tile, 0))
    return list(wishes)
