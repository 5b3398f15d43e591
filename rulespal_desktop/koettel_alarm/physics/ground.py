"""What a terrain does to the droppings: fences stop them, bumpers kick them, water and wind carry them."""

from enum import StrEnum
from math import dist
from typing import Final, NamedTuple

import pymunk

from rulespal_desktop.koettel_alarm.physics.layout import DROPPING_RADIUS, Line, Point, distance_to_path
from rulespal_desktop.koettel_alarm.terrain import BUMPER_RADIUS, FENCE_RADIUS, Terrain

# Shape categories. The fork's tines reach between a fence's rails, so it can never be caught behind one.
FORK: Final = 0b01
SCENERY: Final = 0b10

_MUD_GRIP: Final = 5.0
_ICE_FRICTION: Final = 38.0
_KICK_SPEED: Final = 48.0
# The share of the difference to the water's or the wind's velocity that a dropping makes up in a tick.
_DRIFT: Final = 0.16
_SOLID: Final = pymunk.ShapeFilter(categories=SCENERY, mask=pymunk.ShapeFilter.ALL_MASKS() ^ FORK)
_OPEN: Final = pymunk.ShapeFilter(mask=0)


class Cause(StrEnum):
    BOING = "boing"
    SPLASH = "splash"
    SQUELCH = "squelch"
    GUST = "gust"
    GATE = "gate"
    MOLE = "mole"
    FRIGHT = "fright"


class Stir(NamedTuple):
    """Something that the meadow does, to be heard and seen. The rules do not care."""

    cause: Cause
    at: Point


class Ground:
    """`shut` holds the gates that are closed now."""

    def __init__(self, terrain: Terrain, space: pymunk.Space, friction: float) -> None:
        self._terrain, self._friction = terrain, friction
        self.is_plain = not (
            terrain.mud
            or terrain.ice
            or terrain.brook
            or terrain.gusts
            or terrain.bumpers
            or any(terrain.slope)
        )
        self.shut: set[Line] = set()
        self._gates = {gate: pymunk.Segment(space.static_body, *gate, FENCE_RADIUS) for gate in terrain.gates}
        fences = [pymunk.Segment(space.static_body, *fence, FENCE_RADIUS) for fence in terrain.all_fences]
        bumpers = [pymunk.Circle(space.static_body, BUMPER_RADIUS, at) for at in terrain.bumpers]
        for shape in (*fences, *bumpers, *self._gates.values()):
            shape.elasticity, shape.filter = 0.6, _OPEN if shape in self._gates.values() else _SOLID
            space.add(shape)

    def swing_gates(self, seconds: float, droppings: list[Point]) -> list[Stir]:
        """A gate waits with closing until no dropping is in it."""
        stirs = []
        for gate, shape in self._gates.items():
            if gate == self._terrain.open_gate(seconds):
                if gate in self.shut:
                    self.shut.remove(gate)
                    shape.filter = _OPEN
                    stirs.append(Stir(Cause.GATE, gate[0]))
            elif gate not in self.shut and all(
                distance_to_path(point, *gate) > FENCE_RADIUS + 0.8 * DROPPING_RADIUS for point in droppings
            ):
                self.shut.add(gate)
                shape.filter = _SOLID
        return stirs

    def act_on(
        self, body: pymunk.Body, tie: pymunk.Constraint, point: Point, gust: Point | None, tick: float
    ) -> Stir | None:
        """Once a tick for each dropping that is awake."""
        terrain, velocity = self._terrain, body.velocity
        x, y = velocity
        if flow := gust or terrain.current(point):
            body.velocity = x + (flow[0] - x) * _DRIFT, y + (flow[1] - y) * _DRIFT
            if not tie.max_force:
                return None
            tie.max_force = 0
            return None if gust else Stir(Cause.SPLASH, point)
        if (friction := self._friction_at(point)) != tie.max_force:
            tie.max_force = friction
        for bumper in terrain.bumpers:
            outwards = (pymunk.Vec2d(*point) - bumper).normalized()
            touching = dist(point, bumper) < BUMPER_RADIUS + DROPPING_RADIUS + 0.12
            if touching and velocity.dot(outwards) < _KICK_SPEED / 2:
                body.velocity = outwards * _KICK_SPEED
                return Stir(Cause.BOING, bumper)
        # One that lies still stays where it is.
        if any(terrain.slope) and velocity.length > 1:
            body.velocity = velocity + pymunk.Vec2d(*terrain.slope) * friction * tick
        return None

    def _friction_at(self, point: Point) -> float:
        if any(patch.holds(point) for patch in self._terrain.ice):
            return _ICE_FRICTION
        return self._friction * (_MUD_GRIP if self._terrain.in_mud(point) else 1)
