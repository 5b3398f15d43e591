"""All that lives on a meadow and round it: sheep, mole, gates, toadstools, water, wind and night."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, degrees, dist, sin
from typing import Final

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import heading
from rulespal_desktop.koettel_alarm.physics.layout import HOLE, Point
from rulespal_desktop.koettel_alarm.rules.state import Place
from rulespal_desktop.koettel_alarm.terrain import BROOK_SPEED, BUMPER_RADIUS, GUST_SECONDS
from rulespal_desktop.ui.koettel_alarm.meadow.effects import Effects, approach, between
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Sprite

AUDIENCE: Final = "audience"
_FEET: Final = (0.5, 0.94)
_GATE_OPEN: Final = 172.0
_LANTERN_RADIUS: Final = 7.0
# So many seconds before it happens, a sheep strains, the mole peeps out and the wind gets up.
_WARNING: Final = 1.2


class Wildlife:
    def __init__(self, match: Match, effects: Effects) -> None:
        self._match, self._effects, self._terrain = match, effects, match.meadow.terrain
        self._swings = dict.fromkeys(self._terrain.gates, 0.0)
        self.advance(60)

    def advance(self, seconds: float) -> None:
        for gate, swing in self._swings.items():
            goal = 0.0 if gate in self._match.meadow.ground.shut else _GATE_OPEN
            self._swings[gate] = approach(swing, goal, seconds, 22)

    def light(self, point: Point) -> float:
        """How well a dropping shows there, from 0 to 1."""
        if not self._terrain.night or self._match.state.sweeper is None:
            return 1.0
        return round(
            min(1.0, max(0.0, (_LANTERN_RADIUS - dist(point, self._match.meadow.fork.point)) / 2)), 1
        )

    def below(self) -> Iterator[Sprite]:
        """Nothing here may hide a dropping."""
        meadow = self._match.meadow
        if self._terrain.night:
            x, y = meadow.fork.point
            yield Sprite("things/lantern", (round(x, 1), round(y, 1)), 2 * _LANTERN_RADIUS)
            # Light does not fill a hole.
            yield from (Sprite("icons/hole", hole, 6.7) for hole in meadow.holes)
        yield from self._ripples()
        yield from self._molehills()
        for gate, swing in self._swings.items():
            turn = degrees(heading(*gate)) - swing
            yield Sprite(
                "things/gate", gate[0], 1.1 * dist(*gate), turn, aspect=110 / 16, pivot=(7 / 110, 0.5)
            )
        for at in self._terrain.bumpers:
            yield Sprite("things/toadstool", at, 2.5 * BUMPER_RADIUS, scale=1 + self._effects.sway(at) / 45)
        yield from self._sheep()

    def above(self) -> Iterator[Sprite]:
        yield from self._wind()
        yield from self._fireflies()

    def audience(self, scattering: bool) -> Iterator[Sprite]:
        """A sheep by the fence, with her lamb or whoever lives on this meadow."""
        mood, hop = self._effects.mood(AUDIENCE), abs(self._effects.sway(AUDIENCE)) / 12
        usual = "-straining" if scattering else "-asleep" if self._terrain.night else ""
        sheep = f"figures/sheep{f'-{mood}' if mood else usual}"
        yield Sprite(sheep, (-27.0, 15.9 - hop), 5.2, pivot=_FEET)
        if self._match.state.setup.meadow:
            yield Sprite(f"mascots/{self._terrain.id}", (-21.0, 15.9 - 1.5 * hop), 5.6, pivot=_FEET)
        else:
            yield Sprite(sheep, (-21.6, 15.9 - 1.5 * hop), 3.6, pivot=_FEET, mirrored=True)

    @property
    def _seconds(self) -> float:
        return self._match.swept / 1000

    def _sheep(self) -> Iterator[Sprite]:
        seconds, full = self._seconds, Place.SHEEP in self._match.state.places
        for number, (sheep, (x, y)) in enumerate(
            zip(self._terrain.sheep, self._match.meadow.flock.positions, strict=True)
        ):
            straining = full and -seconds % sheep.every < _WARNING < seconds
            usual = "straining" if straining else "asleep" if self._terrain.night else ""
            mood, leftwards = self._effects.mood(number) or usual, sheep.position(seconds + 0.3)[0] < x
            step = 0 if self._effects.calm else 0.12 * abs(sin(seconds * (30 if straining else 6)))
            at = x + (-1.0 if leftwards else 1.0), y + 1.3 - step - abs(self._effects.sway(number)) / 9
            dim = max(0.45, self.light((x, y)))
            yield Sprite(
                f"figures/sheep{mood and '-'}{mood}", at, 5.0, opacity=dim, pivot=_FEET, mirrored=leftwards
            )

    def _molehills(self) -> Iterator[Sprite]:
        """The mole peeps out of the one that opens next."""
        soon = self._terrain.open_holes(self._seconds + 1.5 * _WARNING)
        for x, y in self._terrain.holes:
            if (x, y) not in self._match.meadow.holes:
                yield Sprite("things/molehill", (x, y + 0.2), 6.6)
                if (x, y) in soon:
                    yield Sprite("mascots/molehills", (x, y + 0.8), 5.4, pivot=_FEET)

    def _ripples(self) -> Iterator[Sprite]:
        """They move in steps, each at its own moment, which spares most frames their painting."""
        for number, (start, end) in enumerate(pairwise(self._terrain.brook)):
            steps = int(8 * self._seconds + number / 5)
            share = 0.5 if self._effects.calm else steps / 8 * BROOK_SPEED / 2 / dist(start, end) % 1
            if dist(at := between(start, end, share), self._terrain.holes[0]) > 3 and at[0] > -12:
                yield Sprite("signs/chevron", at, 1.7, degrees(heading(start, end)) - 90, opacity=0.8)

    def _wind(self) -> Iterator[Sprite]:
        terrain = self._terrain
        share = 1 - (terrain.period - self._seconds % terrain.period) / (GUST_SECONDS + _WARNING)
        if not terrain.gusts or share < 0:
            return
        angle = heading(HOLE, terrain.next_gust(self._seconds))
        for lane in range(-3, 4):
            along = -13 if self._effects.calm else -13 + 26 * share**2.5 + lane % 2
            at = along * cos(angle) - 4 * lane * sin(angle), along * sin(angle) + 4 * lane * cos(angle)
            opacity = min(1.0, 6 * share, 6 * (1 - share))
            if lane % 2:
                yield Sprite("things/swish", at, 3.4, degrees(angle), opacity=opacity)
            else:
                yield Sprite(
                    "things/leaf",
                    at,
                    1.4,
                    0 if self._effects.calm else 900 * share + 50 * lane,
                    opacity=opacity,
                )

    def _fireflies(self) -> Iterator[Sprite]:
        """Now and then one blinks over a dropping in the dark, so that none is lost for good."""
        meadow = self._match.meadow
        for dropping in meadow.present if self._terrain.night else ():
            blinks = (self._seconds / 4 + 0.37 * dropping) % 1 < 0.25
            if blinks and not self.light(at := meadow.droppings[dropping]):
                yield Sprite("things/firefly", at, 1.0)
