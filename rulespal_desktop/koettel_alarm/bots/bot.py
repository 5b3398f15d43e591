"""A bot at the fork. It has a hand like anyone's: all it can do is say where that hand is, tick by tick."""

from collections.abc import Iterator
from math import ceil, cos, dist, pi
from random import Random
from typing import Final, NamedTuple, Protocol

from rulespal_desktop.koettel_alarm.bots.strokes import Judgement, Planner, Stroke, wild_stroke
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.physics.fork import Grip, half_width, heading
from rulespal_desktop.koettel_alarm.physics.layout import HOLE, Point
from rulespal_desktop.koettel_alarm.physics.meadow import TICK, Meadow
from rulespal_desktop.koettel_alarm.pieces import Seat
from rulespal_desktop.koettel_alarm.rules.state import State


class Temper(NamedTuple):
    """Seconds to look before a stroke, centimetres a second in one, and by how many centimetres it misses.

    `blunders` is the share of strokes that go the wrong way altogether.
    """

    look: float
    speed: float
    aim: float
    judgement: Judgement
    blunders: float = 0.0


TEMPERS: Final = {
    Player.CLUMSY: Temper(
        look=1.7, speed=13, aim=1.4, judgement=Judgement(margin=-2.5, thought=0), blunders=0.2
    ),
    Player.RANDOM: Temper(look=1.2, speed=14, aim=1.3, judgement=Judgement(margin=-1.4, thought=0)),
    Player.HASTY: Temper(look=0.8, speed=30, aim=1.15, judgement=Judgement(margin=-0.9, thought=0.1)),
    Player.CAREFUL: Temper(look=0.45, speed=12.5, aim=0.25, judgement=Judgement(margin=0.15, thought=1)),
}
GRAB_SECONDS: Final = (0.4, 1.0)
CARRY_SPEED: Final = 34.0
# A bot sees in the dark, so it is made to search instead.
NIGHT_LOOK: Final = 1.8


class MatchState(Protocol):
    @property
    def state(self) -> State: ...

    @property
    def meadow(self) -> Meadow: ...

    @property
    def getting_ready(self) -> bool: ...

    @property
    def tempo(self) -> float: ...


class Bot:
    def __init__(self, seat: Seat, temper: Temper, match: MatchState, random: Random) -> None:
        self._seat = seat
        self._temper = temper
        self._match = match
        self._random = random

    def sweep(self) -> Iterator[Grip]:
        """A grip for every tick, from reaching for the fork for as long as the bot keeps it."""
        yield from self._hold(self._random.uniform(*GRAB_SECONDS))
        look = self._temper.look * (NIGHT_LOOK if self._match.meadow.terrain.night else 1)
        while True:
            start, end, angle = self._aim()
            yield from self._move(start, angle, CARRY_SPEED, down=False)
            yield from self._hold(0.4 * look, Grip(start, angle))
            while self._match.getting_ready:
                yield Grip(start, angle)
            yield from self._move(end, angle, self._temper.speed, down=True)
            yield from self._wade(Grip(end, angle, down=True))
            yield from self._hold(0.1, Grip(end, angle, down=True))
            yield from self._hold(0.6 * look)

    def _aim(self) -> Stroke:
        state, meadow, temper = self._match.state, self._match.meadow, self._temper
        mine = state.on_meadow(self._seat)
        theirs = (one for seat in state.seats for one in state.on_meadow(seat) if one not in mine)
        own, rivals = [meadow.droppings[one] for one in mine], [meadow.droppings[one] for one in theirs]
        own = [point for point in own if not meadow.terrain.current(point)] or own
        if temper.blunders and self._random.random() < temper.blunders:
            point = self._random.choice(own + rivals)
            start, end, angle = wild_stroke(point, heading(HOLE, point), 6.0)
        else:
            width = half_width(state.setup.assists_of(self._seat).wide_fork)
            planner = Planner(meadow.terrain, meadow.holes, meadow.ground.shut, width, temper.judgement)
            start, end, angle = planner.choose(own, rivals, meadow.fork.point, self._random)
        return Stroke(self._miss(start), self._miss(end), angle + self._random.gauss(0, temper.aim / 5))

    def _wade(self, grip: Grip) -> Iterator[Grip]:
        """Mud holds the fork back, and the hand waits for it."""
        meadow = self._match.meadow
        for _ in range(self._ticks(2.5) if meadow.terrain.mud else 0):
            if dist(meadow.fork.point, grip.point) < 0.5:
                break
            yield grip

    def _miss(self, point: Point) -> Point:
        return self._random.gauss(point[0], self._temper.aim), self._random.gauss(point[1], self._temper.aim)

    def _hold(self, seconds: float, grip: Grip | None = None) -> Iterator[Grip]:
        grip = grip or self._match.meadow.fork._replace(down=False)
        for _ in range(self._ticks(seconds)):
            yield grip

    def _move(self, end: Point, angle: float, speed: float, *, down: bool) -> Iterator[Grip]:
        x, y = self._match.meadow.fork.point
        ticks = self._ticks(dist((x, y), end) / speed)
        for tick in range(1, ticks + 1):
            share = (1 - cos(pi * tick / ticks)) / 2
            yield Grip((x + share * (end[0] - x), y + share * (end[1] - y)), angle, down)

    def _ticks(self, seconds: float) -> int:
        return ceil(seconds / self._match.tempo / TICK)
