"""The sheep of a meadow: where they are, and when one of them leaves a dropping."""

from math import dist
from typing import Final

from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.koettel_alarm.terrain import Sheep

_POKE_DISTANCE: Final = 2.0
_CALM_SECONDS: Final = 3.0


class Flock:
    """They step over everything, so no mishap is ever a sheep's doing."""

    def __init__(self, sheep: tuple[Sheep, ...], seconds: float) -> None:
        self._sheep, self._seconds = sheep, seconds
        self._calm_at = [0.0] * len(sheep)
        self.positions: list[Point] = [one.position(seconds) for one in sheep]

    def walk(self, seconds: float) -> list[int]:
        """Gives those whose time has come."""
        before, self._seconds = self._seconds, seconds
        self.positions = [one.position(seconds) for one in self._sheep]
        return [n for n, one in enumerate(self._sheep) if seconds // one.every > before // one.every]

    def poked_by(self, fork: Grip) -> list[int]:
        near = (
            n for n, at in enumerate(self.positions) if fork.down and dist(at, fork.point) < _POKE_DISTANCE
        )
        poked = [n for n in near if self._seconds >= self._calm_at[n]]
        for number in poked:
            self._calm_at[number] = self._seconds + _CALM_SECONDS
        return poked
