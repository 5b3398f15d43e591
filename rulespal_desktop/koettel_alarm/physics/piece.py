"""A dropping or a figure as a body. A joint of limited force ties it to the ground, and is its friction."""

from math import inf

import pymunk

from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.koettel_alarm.pieces import Seat


class Piece:
    def __init__(
        self, ground: pymunk.Body, point: Point, mass: float, radius: float, kind: int, error_bias: float
    ) -> None:
        self.body = pymunk.Body(mass, inf)
        self.body.position = point
        self.shape = pymunk.Circle(self.body, radius)
        self.shape.collision_type = kind
        self.shape.elasticity = 0.55
        self.shape.friction = 0.25
        self.tie = pymunk.PivotJoint(ground, self.body, point, (0, 0))
        self.tie.max_bias = 0
        self.tie.error_bias = error_bias
        self.pusher: Seat = 0

    @property
    def space_objects(self) -> tuple[pymunk.Body, pymunk.Shape, pymunk.Constraint]:
        return self.body, self.shape, self.tie
