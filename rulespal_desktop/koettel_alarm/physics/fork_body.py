"""The fork as a body. A joint of limited force pulls it after the hand, so it has weight and a top speed."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

import pymunk

from rulespal_desktop.koettel_alarm.physics import fork
from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.ground import FORK
from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS, Point

MASS: Final = 6.0
FORCE_DOWN: Final = 9_000.0
FORCE_UP: Final = 26_000.0

_TOUCHES_ALL: Final = pymunk.ShapeFilter(categories=FORK)
_TOUCHES_NOTHING: Final = pymunk.ShapeFilter(mask=0)


class ForkBody:
    def __init__(self, space: pymunk.Space, grip: Grip, collision_type: int, error_bias: float) -> None:
        self.body = body = pymunk.Body(MASS, 2 * MASS)
        body.position, body.angle = grip.point, grip.angle
        self._tines = [pymunk.Segment(body, *ends, fork.THICKNESS) for ends in pairwise(fork.OUTLINE)]
        for tine in self._tines:
            tine.collision_type, tine.elasticity, tine.friction = collision_type, 0.4, 0.4
        self._pull = pymunk.PivotJoint(space.static_body, body, grip.point, (0, 0))
        self._twist = pymunk.GearJoint(space.static_body, body, grip.angle, 1)
        self._pull.error_bias = self._twist.error_bias = error_bias
        self._twist.max_force = 9_000
        space.add(body, *self._tines, self._pull, self._twist)
        self._lower(False)

    @property
    def grip(self) -> Grip:
        x, y = self.body.position
        return Grip((x, y), self.body.angle, self.down)

    def widen(self, wide: bool) -> None:
        for tine, ends in zip(self._tines, pairwise(fork.outline(wide)), strict=True):
            tine.unsafe_set_endpoints(*ends)

    def put_at(self, grip: Grip) -> None:
        """Lifted, and without the way there: a finger does not travel."""
        self._lower(False)
        self.body.position, self.body.angle, self.body.velocity = grip.point, grip.angle, (0, 0)
        self.steer(grip._replace(down=False), (), fork.TOP_SPEED_DOWN)

    def steer(self, grip: Grip, figures: Iterable[Point], top_speed_down: float) -> None:
        down = grip.down and (self.down or self._can_lower(figures))
        if down != self.down:
            self._lower(down)
        # It brakes as soon as the hand presses, so that it can come down.
        self._pull.max_bias = top_speed_down if grip.down else fork.TOP_SPEED_UP
        self._pull.anchor_a = grip.point
        angle = self.body.angle
        self._twist.phase = angle + fork.turn_between(angle, grip.angle)

    def _can_lower(self, figures: Iterable[Point]) -> bool:
        """Not on top of a figure, and not in mid-flight."""
        return self.body.velocity.length <= fork.TOP_SPEED_DOWN + 1 and not any(
            tine.point_query(point).distance < FIGURE_RADIUS for point in figures for tine in self._tines
        )

    def _lower(self, down: bool) -> None:
        self.down = down
        self._pull.max_force = FORCE_DOWN if down else FORCE_UP
        self._twist.max_bias = fork.TOP_TURN_DOWN if down else fork.TOP_TURN_UP
        for tine in self._tines:
            tine.filter = _TOUCHES_ALL if down else _TOUCHES_NOTHING
