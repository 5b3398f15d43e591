"""The companions at one table. Ask for their next move after every change, and play it when it is due."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import (
    Action,
    Collect,
    Complete,
    Draw,
    EndTurn,
    FlipHourglass,
    Glimpse,
    LookAway,
    Pin,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.bots import talk
from rulespal_desktop.schattenwald.bots.choosing import DESPERATE, Advice, Chooser, finish_turn
from rulespal_desktop.schattenwald.bots.dividing import next_claim
from rulespal_desktop.schattenwald.bots.eyes import CAREFUL_TILTS, HASTY_TILTS, Eyes, roll
from rulespal_desktop.schattenwald.bots.hints import Hint, hint
from rulespal_desktop.schattenwald.pieces import Player, SpecialRule
from rulespal_desktop.schattenwald.senses import Senses
from rulespal_desktop.schattenwald.state import Peek, PeekKind, Report
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.schattenwald.words.log import Names, numbered_seats

# Milliseconds. Beside a person, companions are as quick as can be followed.
_PAUSE = 900
_SHORT_PAUSE = 350
_SIGNAL = 1500
_OWN_CLOCK = (4000, 8000)
# Among themselves they take as long as people would, so that the hourglass matters.
LOOK = 5000
_HANDLING = 2000

_LOW_SAND = 0.15
_WARNING_CHANCE = 0.5


class Move(NamedTuple):
    action: Action
    seat: int
    """Who acts or speaks."""
    delay: int
    """Milliseconds between announcing it and playing it."""
    says: talk.Saying | None = None
    waits_for_person: bool = False
    """Under Eyes Closed the person is the helper: let them take the glimpse, or finish pinning, first."""


class Companions:
    """Keeps only what has been seen. Asking twice gives the same move, so a stale one can just be dropped."""

    def __init__(self, senses: Senses, names: Names = (), look_ms: int = LOOK) -> None:
        self._look_ms = look_ms
        self._own_clock = [ms * look_ms // LOOK for ms in _OWN_CLOCK]
        self._players = senses.players
        self._names = names or numbered_seats(len(self._players))
        self._seed = senses.seed
        self._bots = [seat for seat, player in enumerate(self._players) if player is not Player.HUMAN]
        self._people = [seat for seat, player in enumerate(self._players) if player is Player.HUMAN]
        # Hints have eyes of their own, shared by all the person's seats.
        person = Eyes(self._seed, CAREFUL_TILTS)
        self._eyes = [
            person
            if player is Player.HUMAN
            else Eyes(self._seed + 1 + seat, CAREFUL_TILTS if player is Player.CAREFUL else HASTY_TILTS)
            for seat, player in enumerate(self._players)
        ]
        self._looking_until = 0

    def next_move(self, senses: Senses, now: int = 0, hands_off: Collection[int] = ()) -> Move | None:
        """None while it is up to the person. `hands_off` names the seat whose box they are tilting."""
        if not self._bots:
            return None
        # Turn, talk, peeks and pins look the same from every seat.
        seen = senses.view(senses.turn if senses.turn in self._bots else self._bots[0])
        now = max(now, seen.clock)
        if seen.outcome:
            return None
        self._watch(senses, seen, now)
        if report := self._report(seen):
            return report
        if seen.peek:
            return self._end_peek(seen.peek)
        for seat in self._bots:
            if seen.seats[seat].in_the_forest:
                # Without turns, looking is part of each companion's own clock.
                return self._move(senses, seat, now, 0, (), _SHORT_PAUSE if seen.turn is None else None)
        if claim := next_claim(_as_all_see_it(senses, seen)):
            says = talk.claiming(seen.tasks[claim.task].animal, mine=claim.owner is not None)
            return Move(claim, claim.seat, _SHORT_PAUSE if self._people else 0, says)
        if seen.turn is None:
            return self._first_ready(senses, now, hands_off)
        if seen.turn in self._bots:
            return self._move(senses, seen.turn, now, _rounds_waited(senses, seen.turn), ())
        return self._help_person(senses, seen.turn)

    def answer(self, senses: Senses, seat: int) -> talk.Saying:
        """What a companion says when asked about its box."""
        seen = senses.view(seat)
        box = seen.seats[seat].box
        self._watch(senses, seen, seen.clock)
        if not seen.may_talk:
            return talk.HUSH
        if not box.compartments:
            return talk.BOX_EMPTY
        notes = self._eyes[seat].notes.get(box.face)
        return talk.NOT_SEEN if notes is None else talk.report(notes)

    def hint(self, senses: Senses, seat: int, now: int = 0) -> Hint | None:
        """Advice for the person, who is looking as `seat`."""
        seen = senses.recalling(seat)
        now = max(now, seen.clock)
        self._watch(senses, seen, now, seat)
        waited = 0 if seen.turn is None else _rounds_waited(senses, seen.turn)
        return hint(seen, self._eyes[seat], self._names, now, waited)

    def look_along(self, senses: Senses, seat: int) -> None:
        """Let the hints see what shows to the person now, and may be covered by the time they ask."""
        seen = senses.view(seat)
        self._watch(senses, seen, seen.clock, seat)

    def _watch(self, senses: Senses, seen: View, now: int, person: int | None = None) -> None:
        glimpse = seen.peek is not None and seen.peek.kind is PeekKind.GLIMPSE
        brief = glimpse and not seen.helpers_look_freely
        looked = False
        for seat in self._bots + (self._people[:1] if person is None else [person]):
            for holder in range(len(seen.seats)) if glimpse or seat in self._people else (seat,):
                box = seen.seats[holder].box
                if box.compartments and (sight := senses.sight_of(seat, holder)):
                    peer = partial(senses.look, seat, holder)
                    looked |= self._eyes[seat].watch(box.face, sight, peer, briefly=brief)
        if looked and not glimpse:
            self._looking_until = max(self._looking_until, now) + self._look_ms

    def _report(self, seen: View) -> Move | None:
        """Companions say what they see, and pin it on the box for all to go by."""
        if not seen.may_talk:
            return None
        shown = seen.peek.holder if seen.peek and seen.peek.kind is PeekKind.GLIMPSE else None
        for seat in self._bots:
            holder = seat if shown is None else shown
            box = seen.seats[holder].box
            notes = self._eyes[seat].notes.get(box.face)
            if notes is not None and Report(seat, notes) not in box.reports:
                says = talk.report(notes, self._names, None if holder == seat else holder)
                return Move(Pin(seat, holder, notes), seat, _SHORT_PAUSE if self._people else 0, says)
        return None

    def _end_peek(self, peek: Peek) -> Move | None:
        if peek.kind is PeekKind.GLIMPSE and set(self._people) <= {peek.holder}:
            return Move(LookAway(), self._bots[0], _SHORT_PAUSE if self._people else _HANDLING)
        return None if self._people else Move(LookAway(), self._bots[0], 0)

    def _help_person(self, senses: Senses, seat: int) -> Move | None:
        """A person with closed eyes and no other seat has only companions to look for them."""
        if self._people != [seat] or not senses.allows(Glimpse(seat)):
            return None
        return Move(Glimpse(seat), seat, _SHORT_PAUSE)

    def _first_ready(self, senses: Senses, now: int, hands_off: Collection[int]) -> Move | None:
        """Without turns each companion has a clock of its own, and grows bolder while nothing happens."""
        last_draw = next((action.at for action in reversed(senses.moves) if isinstance(action, Draw)), 0)
        for waited in (0, 1, DESPERATE):
            for ready, seat in sorted((self._ready_at(senses, seat), seat) for seat in self._bots):
                ready = max(ready, last_draw + waited * self._own_clock[1], now + _SIGNAL)
                boldness = max(waited, _rounds_waited(senses, seat))
                move = self._move(senses, seat, now, boldness, hands_off, ready - now)
                if senses.allows(move.action):
                    return move
        return None

    def _ready_at(self, senses: Senses, seat: int) -> int:
        since = 0
        for place in reversed(range(len(senses.moves))):
            action = senses.moves[place]
            if isinstance(action, Draw | Swap | StandStill) and action.seat == seat:
                # The latest to swap goes on first, or two could snatch a card from each other for ever.
                if isinstance(action, Swap):
                    return -place - 1
                since = action.at
                break
        soonest, latest = self._own_clock
        return since + soonest + int((latest - soonest) * roll(self._seed, seat, since))

    def _move(
        self,
        senses: Senses,
        seat: int,
        now: int,
        waited: int,
        hands_off: Collection[int],
        delay: int | None = None,
    ) -> Move:
        seen = senses.view(seat)
        # Amulets that have always been a seat's own are not forgotten in the silence. Swapped ones are.
        if seen.silent and SpecialRule.AMULET_SWAP not in seen.rules:
            seen = senses.recalling(seat)
        luck = partial(roll, self._seed, seat, len(seen.discard), waited, seen.seats[seat].swaps, seen.turn)
        advice = self._advice(seen, waited, hands_off)
        action = advice.action if advice else _any_move(seen, hands_off, luck(len(seen.actions)))
        delay = self._delay(action, now) if delay is None else delay
        says = advice and talk.saying(advice, self._names)
        if seen.hourglass and isinstance(action, Draw):
            sand = seen.hourglass.left(now + delay)
            if self._people and sand < _LOW_SAND * seen.hourglass.capacity and luck() < _WARNING_CHANCE:
                says = talk.MIND_THE_SAND
            if not self._people and not sand and seen.drops and advice:
                return Move(FlipHourglass(seat), seat, delay, None if seen.silent else talk.FLIPPING)
        # The person's glimpses of this card are worth nothing until they are pinned.
        helped = bool(self._people) and (
            isinstance(action, Glimpse) or (_just_glimpsed(senses) and not seen.helpers_look_freely)
        )
        return Move(action, seat, delay, None if seen.silent else says, helped)

    def _advice(self, seen: View, waited: int, hands_off: Collection[int]) -> Advice | None:
        seat, player = seen.seat, self._players[seen.seat]
        if player is Player.RANDOM:
            return None
        if seen.seats[seat].in_the_forest:
            return finish_turn(seen, seat)
        thorough = player is Player.CAREFUL
        return Chooser(
            seen, seat, self._eyes[seat], thorough=thorough, waited=waited, hands_off=hands_off
        ).advise()

    def _delay(self, action: Action, now: int) -> int:
        if self._people:
            return _PAUSE
        return max(0, self._looking_until - now) + _HANDLING * isinstance(action, Draw | Swap)


def _as_all_see_it(senses: Senses, seen: View) -> View:
    """Claims go by this, or companions who each know only their own amulets would never agree."""
    if SpecialRule.AMULET_SWAP not in seen.rules:
        return seen
    onlooker = senses.view((seen.seat + 1) % len(seen.seats))
    seats = list(seen.seats)
    seats[seen.seat] = onlooker.seats[seen.seat]
    return replace(seen, seats=tuple(seats))


def _any_move(seen: View, hands_off: Collection[int], luck: float) -> Action:
    """Any legal move of a turn that spends no drop on purpose."""
    moves: list[Action] = [
        action
        for action in seen.actions
        if isinstance(action, Draw | StandStill | Collect | Complete | EndTurn)
        or (
            isinstance(action, Swap) and action.other not in hands_off and not seen.seats[seen.seat].swap_cost
        )
    ]
    return moves[int(luck * len(moves))] if moves else StandStill(seen.seat)


def _since_news(senses: Senses) -> Iterator[Action]:
    """The latest actions, back to the last one that showed or told anything."""
    for action in reversed(senses.moves):
        if isinstance(action, Draw | Pin | Glimpse):
            return
        yield action


def _rounds_waited(senses: Senses, seat: int) -> int:
    return sum(isinstance(action, StandStill) and action.seat == seat for action in _since_news(senses))


def _just_glimpsed(senses: Senses) -> bool:
    moves = (
        action for action in reversed(senses.moves) if isinstance(action, Glimpse | Draw | Swap | StandStill)
    )
    return isinstance(next(moves, None), Glimpse)
