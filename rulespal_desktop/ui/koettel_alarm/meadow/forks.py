"""The fork's sprites: its shadow and inner tines below the droppings, its head and handle above."""

from collections.abc import Iterator
from math import degrees
from typing import Final

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.layout import HOLE, Point
from rulespal_desktop.koettel_alarm.trail import Handle
from rulespal_desktop.ui.koettel_alarm.meadow.effects import approach
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Sprite

_SHADOW: Final = Sprite("", HOLE, 11.6, aspect=116 / 62, pivot=(92 / 116, 0.5), smooth=False)
_HANDLE: Final = Sprite("", HOLE, 7.4, aspect=74 / 30, pivot=(92 / 74, 0.5))
_HEAD: Final = Sprite("", HOLE, 5.6, aspect=56 / 62, pivot=(32 / 56, 0.5))
_TINES: Final = Sprite("", HOLE, 2.4, aspect=24 / 28, pivot=(1 / 24, 0.5))


class ForkSprites:
    """People sweep with the `handle` that they have earned, and bots with the plain one."""

    def __init__(self, match: Match, handle: Handle) -> None:
        self._match, self._handle = match, handle
        self._height = 1.0

    def advance(self, seconds: float) -> None:
        lying = self._match.meadow.fork.down or self._match.state.sweeper is None
        self._height = approach(self._height, 0.0 if lying else 1.0, seconds, 30)

    def below(self) -> Iterator[Sprite]:
        yield self._placed(
            _SHADOW, f"shadow{self._width}", (0.08 + 0.45 * self._height, 0.15 + 0.55 * self._height)
        )
        if self._height < 0.5:
            yield self._placed(_TINES, f"tines{self._width}")

    def above(self) -> Iterator[Sprite]:
        state = self._match.state
        colour = "nobody" if state.sweeper is None else state.setup.colours[state.sweeper]
        handle = self._handle if self._match.is_human(state.sweeper) else Handle.WOOD
        parts = (
            (_TINES, f"tines{self._width}"),
            (_HANDLE, f"handles/{handle}"),
            (_HEAD, f"{colour}{self._width}"),
        )
        for part, name in parts[self._height < 0.5 :]:
            yield self._placed(part, name)._replace(scale=1 + 0.1 * self._height)

    @property
    def _width(self) -> str:
        state = self._match.state
        return (
            "-wide" if state.sweeper is not None and state.setup.assists_of(state.sweeper).wide_fork else ""
        )

    def _placed(self, part: Sprite, name: str, shift: Point = HOLE) -> Sprite:
        (x, y), angle, _ = self._match.meadow.fork
        # Rounded, or a fork at rest would be painted again for ever.
        at = round(x + shift[0], 2), round(y + shift[1], 2)
        idle = self._match.state.halted or self._match.getting_ready
        return part._replace(
            name=f"forks/{name}", at=at, turn=round(degrees(angle), 1), opacity=0.5 if idle else 1
        )
