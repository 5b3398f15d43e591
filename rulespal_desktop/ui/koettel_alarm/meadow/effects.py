"""The short-lived motion that events set off. It is only for the eye: the game never waits for it."""

from collections.abc import Callable, Hashable, Iterable
from math import cos, exp, pi, sin, tau
from typing import Final, NamedTuple

from rulespal_desktop.koettel_alarm.physics.layout import DROPPING_RADIUS, Point
from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.ui.koettel_alarm.meadow.shout import Shout
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Drawable, Sprite

# The picture has a margin for its curl and its shadow.
DROPPING_WIDTH: Final = 2 * DROPPING_RADIUS * 116 / 78
_WOBBLE_SECONDS: Final = 0.9
_SHOUT_SECONDS: Final = 1.4

Frames = Callable[[float], Iterable[Drawable]]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def ease(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def approach(value: float, goal: float, seconds: float, rate: float) -> float:
    """Close in on `goal`, and in the end be exactly there, so that the picture comes to rest."""
    value = goal + (value - goal) * exp(-rate * seconds)
    return goal if abs(value - goal) < 0.02 else value


class _Running(NamedTuple):
    began: float
    seconds: float
    frames: Frames


class Effects:
    """With `calm`, which is reduced motion, only the banner and the animals' faces are left."""

    def __init__(self) -> None:
        self.calm = False
        self._now = 0.0
        self._running: list[_Running] = []
        self._shout: _Running | None = None
        self._wobbles: dict[Hashable, tuple[float, float]] = {}
        self._moods: dict[Hashable, tuple[float, str]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running or self._wobbles or self._moods or self._shout)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        self._running = [effect for effect in self._running if self._share(effect) < 1]
        if self._shout and self._share(self._shout) >= 1:
            self._shout = None
        self._moods = {who: mood for who, mood in self._moods.items() if self._now < mood[0]}
        self._wobbles = {
            figure: wobble
            for figure, wobble in self._wobbles.items()
            if self._now - wobble[0] < _WOBBLE_SECONDS
        }

    def drawables(self) -> list[Drawable]:
        running = (*self._running, self._shout) if self._shout else self._running
        return [drawable for effect in running for drawable in effect.frames(self._share(effect))]

    def feel(self, who: Hashable, mood: str) -> None:
        """An animal pulls a face, and jumps."""
        self._moods[who] = self._now + _WOBBLE_SECONDS, mood
        self.wobble(who, 0.4)

    def mood(self, who: Hashable) -> str:
        return self._moods[who][1] if who in self._moods else ""

    def wobble(self, figure: Hashable, strength: float) -> None:
        if not self.calm:
            self._wobbles[figure] = self._now, min(1.0, 0.3 + strength)

    def sway(self, figure: Hashable) -> float:
        """By how many degrees the figure leans just now."""
        if figure not in self._wobbles:
            return 0.0
        began, strength = self._wobbles[figure]
        share = (self._now - began) / _WOBBLE_SECONDS
        return 20 * strength * sin(3.5 * tau * share) * (1 - share) ** 2

    def shout(self, text: str, colour: Colour, emblem: str, x: float) -> None:
        def frames(share: float) -> Iterable[Drawable]:
            if self.calm:
                return [Shout(text, colour, emblem, x)]
            pop = min(1.0, share / 0.16)
            scale = 1.0 if pop == 1 else 0.5 + 0.5 * ease(pop) + 0.1 * sin(pi * pop)
            return [Shout(text, colour, emblem, x, scale, min(1.0, (1 - share) / 0.14))]

        self._shout = _Running(self._now, _SHOUT_SECONDS, frames)

    def sink(self, name: str, start: Point, hole: Point) -> None:
        def frames(share: float) -> Iterable[Drawable]:
            at = between(start, (hole[0], hole[1] + 0.4), 0.85 * ease(share))
            return [Sprite(name, at, DROPPING_WIDTH, 160 * share, 1 - 0.7 * share, 1 - share**2)]

        self._start(0.45, frames)

    def burst(self, at: Point, name: str = "signs/sparkle") -> None:
        def frames(share: float) -> Iterable[Drawable]:
            reach = 1.2 + 2.6 * ease(share)
            for angle in (tau * (ray + 0.3) / 5 for ray in range(5)):
                point = at[0] + reach * cos(angle), at[1] + reach * sin(angle)
                yield Sprite(name, point, 1.1, opacity=min(1.0, 2.5 * (1 - share)))

        self._start(0.55, frames)

    def stink(self, at: Point) -> None:
        """A cloud rises, and a fly comes to look."""

        def frames(share: float) -> Iterable[Drawable]:
            fading = min(1.0, 3 * (1 - share))
            yield Sprite(
                "things/puff",
                (at[0], at[1] - 1 - 2.5 * share),
                3.0,
                0,
                0.4 + 0.6 * ease(share),
                0.8 * (1 - share),
            )
            yield Sprite(
                "things/fly",
                (at[0] + 1.2 * cos(3 * tau * share), at[1] - 1.2 + 0.5 * sin(6 * tau * share)),
                0.9,
                opacity=fading,
            )

        self._start(1.6, frames)

    def toss(self, name: str, start: Point, end: Point) -> None:
        """A piece is picked up and flies to `end`."""

        def frames(share: float) -> Iterable[Drawable]:
            x, y = between(start, end, share * share * (3 - 2 * share))
            arc = sin(pi * share)
            return [
                Sprite(
                    name, (x, y - 2.5 * arc), 2 * DROPPING_WIDTH, 0, 0.5 + 0.45 * arc, min(1, 6 * (1 - share))
                )
            ]

        self._start(0.55, frames)

    def _start(self, seconds: float, frames: Frames) -> None:
        if not self.calm:
            self._running.append(_Running(self._now, seconds, frames))

    def _share(self, effect: _Running) -> float:
        return (self._now - effect.began) / effect.seconds
