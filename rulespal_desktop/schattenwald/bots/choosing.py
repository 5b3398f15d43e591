"""One seat's best move, and the reason for it. Companions play it; a hint tells it."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from rulespal_desktop.schattenwald.actions import Collect, Complete, Draw, EndTurn, Glimpse, StandStill, Swap
from rulespal_desktop.schattenwald.bots.eyes import Eyes
from rulespal_desktop.schattenwald.bots.weighing import USEFUL, Prospect, Scales, Use, believe
from rulespal_desktop.schattenwald.pieces import Animal, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.view import OwlCall, View

Choice = Collect | Complete | Draw | EndTurn | Glimpse | StandStill | Swap

DESPERATE = 3
"""After standing still this often with nothing happening, a seat draws even a card that it fears."""

_SAFE_ENOUGH = 0.3
_SAVES_A_SWAP = 0.05
_UNSEEN_CARD = -0.5


class Why(Enum):
    COMPLETE = auto()
    COLLECT = auto()
    COLLECT_SPARE = auto()
    GLIMPSE = auto()
    DRAW_FOR_TASK = auto()
    DRAW_FOR_PATH = auto()
    DRAW_FOR_OWL = auto()
    DRAW_TO_CLEAR = auto()
    DRAW_AT_RISK = auto()
    FETCH = auto()
    FETCH_TO_CLEAR = auto()
    FETCH_TO_SEE = auto()
    HAND_TO_AMULET = auto()
    HAND_OVER = auto()
    WAIT_FOR_OTHER = auto()
    WAIT_FOR_AMULET = auto()
    WAIT_FOR_VIEW = auto()
    KEEP_FOR_LATER = auto()
    WAIT = auto()


class Advice(NamedTuple):
    action: Choice
    why: Why
    thing: Thing | Animal | None = None
    other: int | None = None
    holder: int | None = None
    """Who has the card that it is all about, if that is not the seat that moves."""


_DRAWS = {Use.TASK: Why.DRAW_FOR_TASK, Use.PATH: Why.DRAW_FOR_PATH, Use.OWL: Why.DRAW_FOR_OWL}


def finish_turn(view: View, me: int) -> Advice:
    """For a seat that has drawn: which tile to take, or which task to complete."""
    seat = view.seats[me]
    if seat.fitting_tasks:
        task = max(seat.fitting_tasks, key=lambda number: len(view.tasks[number].ingredients))
        return Advice(Complete(me, task), Why.COMPLETE, view.tasks[task].animal)
    tiles = [tile for tile in seat.offer if Collect(me, tile) in view.actions]
    if not tiles:
        return Advice(EndTurn(me), Why.WAIT)
    scales = Scales(view, me)
    tile = max(tiles, key=lambda tile: (scales.tile_worth(me, tile), tile not in seat.backpack))
    return Advice(
        Collect(me, tile), Why.COLLECT if scales.tile_worth(me, tile) > USEFUL else Why.COLLECT_SPARE, tile
    )


class Chooser:
    """Thinks for the team: each card should go to the seat that gains most by it, and the best card first.

    `waited` counts the rounds in which this seat has stood still and nothing has happened.
    `hands_off` are seats whose boxes it leaves alone. A `thorough` one wants every view of a card.
    """

    def __init__(
        self,
        view: View,
        me: int,
        eyes: Eyes,
        *,
        thorough: bool,
        waited: int = 0,
        hands_off: Collection[int] = (),
    ) -> None:
        self._view, self._me, self._eyes = view, me, eyes
        self._thorough, self._waited = thorough, waited
        self._scales = Scales(view, me)
        self._seat = view.seats[me]
        may_swap = not self._seat.swap_cost and self._seat.swaps <= 2 * len(view.seats)
        self._in_reach = {me} | {
            other
            for other in range(len(view.seats))
            if may_swap and other not in hands_off and Swap(me, other) in view.actions
        }
        self._prospects: dict[int, list[Prospect]] = {}
        self._unseen: list[int] = []
        for holder, seat in enumerate(view.seats):
            reports = [
                report.notes for report in seat.box.reports if report.author != me or self._is_person(me)
            ]
            if seat.box.face in eyes.notes:
                reports.append(eyes.notes[seat.box.face])
            if reports:
                self._prospects[holder] = self._scales.prospects(holder, believe(reports))
            elif seat.box.compartments:
                self._unseen.append(holder)

    def advise(self) -> Advice:
        box = self._seat.box
        if box.glimpses_left and (self._thorough or self._me in self._unseen):
            return Advice(Glimpse(self._me), Why.GLIMPSE)
        if self._me in self._unseen:
            self._unseen.remove(self._me)
            self._prospects[self._me] = self._scales.prospects(self._me, {})
        if self._waited:
            return self._on_my_own()
        takers = sorted(
            (max(p, key=self._merit) for p in self._prospects.values()), key=self._merit, reverse=True
        )
        if not takers or (self._unseen and takers[0].worth < _UNSEEN_CARD):
            return self._wait(None)
        # Useful cards may go in any order, but only the least useful one should be spent to get past it.
        due = [t for t in takers if t.worth >= USEFUL] or [t for t in takers if t.worth == takers[0].worth]
        for taker in due:
            if not self._seen_enough(taker.holder):
                return self._second_view(taker.holder)
            if taker.seat == self._me and taker.holder in self._in_reach:
                return self._go_for(taker)
        return self._hand_over(takers) or self._wait(due[0])

    def _merit(self, prospect: Prospect) -> tuple[float, bool]:
        return prospect.worth + _SAVES_A_SWAP * (prospect.seat == prospect.holder), prospect.seat == self._me

    def _is_person(self, seat: int) -> bool:
        return self._view.seats[seat].player is Player.HUMAN

    def _on_my_own(self) -> Advice:
        """The others have not done what seemed best, so do the least harm alone."""
        mine = [
            (2 * prospects[self._me].worth - max(p.worth for p in prospects), prospects[self._me])
            for holder, prospects in self._prospects.items()
            if holder in self._in_reach
            and (prospects[self._me].risk < _SAFE_ENOUGH or self._waited >= DESPERATE)
        ]
        merit, best = max(mine, key=lambda pair: (pair[0], pair[1].holder == self._me), default=(0, None))
        if best is None or merit < _UNSEEN_CARD:
            for holder in self._unseen:
                if holder in self._in_reach:
                    return Advice(Swap(self._me, holder), Why.FETCH_TO_SEE, other=holder, holder=holder)
        return self._go_for(best) if best else self._wait(None)

    def _seen_enough(self, holder: int) -> bool:
        """With stiff necks a spirit may show to one seat only, so a card goes round until one is found."""
        view, box = self._view, self._view.seats[holder].box
        stiff = SpecialRule.NECK_STIFFENING in view.rules and SpecialRule.EYES_CLOSED not in view.rules
        if not (self._thorough and stiff and any(seat.amulets for seat in view.seats)) or view.silent:
            return True
        if any(prospect.risk == 1 for prospect in self._prospects[holder]):
            return True
        lookers = (n for n in range(len(view.seats)) if self._is_person(n) == self._is_person(self._me))
        return all(n == holder or n in box.earlier_holders for n in lookers)

    def _second_view(self, holder: int) -> Advice:
        seen = holder == self._me or self._me in self._view.seats[holder].box.earlier_holders
        if seen or holder not in self._in_reach:
            return Advice(StandStill(self._me), Why.WAIT_FOR_VIEW, holder=holder)
        return Advice(Swap(self._me, holder), Why.FETCH_TO_SEE, other=holder, holder=holder)

    def _go_for(self, prospect: Prospect) -> Advice:
        useful = prospect.worth >= USEFUL
        if prospect.holder != self._me:
            why = Why.FETCH if useful else Why.FETCH_TO_CLEAR
            return Advice(
                Swap(self._me, prospect.holder), why, prospect.thing, prospect.holder, prospect.holder
            )
        draw = Draw(self._me, self._owl_call(prospect), self._seat.box.face)
        if prospect.risk >= _SAFE_ENOUGH:
            return Advice(draw, Why.DRAW_AT_RISK, prospect.threat)
        return (
            Advice(draw, _DRAWS[prospect.use], prospect.thing) if useful else Advice(draw, Why.DRAW_TO_CLEAR)
        )

    def _owl_call(self, prospect: Prospect) -> tuple[float, float] | None:
        if prospect.thing is not OWL:
            return None
        if self._view.owl_call is OwlCall.BLIND:
            return CARD_CENTRE
        owl = self._eyes.sightings.get(self._seat.box.face, {}).get(OWL)
        return None if owl is None else (owl.x, owl.y)

    def _hand_over(self, takers: list[Prospect]) -> Advice | None:
        """Pass my box to its taker, who might otherwise not hear of it or have to ask."""
        taker = next((t for t in takers if t.holder == self._me and t.seat != self._me), None)
        if taker is None or self._seat.swaps or taker.seat not in self._in_reach:
            return None
        # A person fetches a box from another of their seats at no cost.
        if self._is_person(self._me) and self._is_person(taker.seat):
            return None
        if any(t.holder == t.seat == taker.seat and t.worth >= taker.worth for t in takers):
            return None
        swap, threat, useful = Swap(self._me, taker.seat), self._my_threat(), taker.worth >= USEFUL
        if threat:
            wards = self._scales.owner_of(threat) == taker.seat and (useful or taker is takers[0])
            return Advice(swap, Why.HAND_TO_AMULET, threat, taker.seat) if wards else None
        # Companions who may talk fetch from each other.
        unheard = self._view.silent or self._is_person(self._me) or self._is_person(taker.seat)
        return Advice(swap, Why.HAND_OVER, taker.thing, taker.seat) if useful and unheard else None

    def _my_threat(self) -> Spirit | None:
        return self._prospects[self._me][self._me].threat if self._me in self._prospects else None

    def _wait(self, due: Prospect | None) -> Advice:
        wait = StandStill(self._me)
        if due and due.worth >= USEFUL and due.seat != self._me:
            return Advice(wait, Why.WAIT_FOR_OTHER, due.thing, due.seat, due.holder)
        if threat := self._my_threat():
            return Advice(wait, Why.WAIT_FOR_AMULET, threat)
        seen = [note.what for note in self._eyes.notes.get(self._seat.box.face, ())]
        later = next((step for way in self._view.ways_ahead for step in way[1:] if step in seen), None)
        return Advice(wait, Why.KEEP_FOR_LATER, later) if later else Advice(wait, Why.WAIT)
