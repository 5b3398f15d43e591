"""The physics: a board seen from above, on which a fork pushes droppings and figures.

A joint with a limited force ties each piece to the ground, and that is its friction. Another pulls the fork
after the hand, so the fork has weight and cannot shoot a piece off faster than it moves itself.
"""

from collections.abc import KeysView
from functools import partial
from itertools import pairwise
from math import dist, hypot, inf
from typing import Final, NamedTuple
from weakref import proxy

import pymunk

from rulespal_desktop.koettel_alarm.physics import fork
from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    EDGE,
    FIGURE_RADIUS,
    HOLE,
    HOLE_RADIUS,
    SLOTS,
    Layout,
    Point,
    distance_to_path,
    free_spot,
    nearest_corner,
)
from rulespal_desktop.koettel_alarm.pieces import Dropping, Figure, Seat
from rulespal_desktop.koettel_alarm.rules.actions import Fall, Knock
from rulespal_desktop.koettel_alarm.rules.events import Cornered, Event, Knocked, Lifted, StoodUp
from rulespal_desktop.koettel_alarm.rules.state import Place, State

TICKS_PER_SECOND: Final = 60
TICK: Final = 1 / TICKS_PER_SECOND
# 600 steps a second: with far fewer, a hard stroke passes through a dropping.
STEPS: Final = 10

# A dropping has the mass 1, so these are forces and, for a dropping, centimetres a second squared.
STANDING_FRICTION: Final = 260.0
LYING_FRICTION: Final = 85.0
FORK_MASS: Final = 6.0
FORK_FORCE_DOWN: Final = 9_000.0
FORK_FORCE_UP: Final = 26_000.0
FIGURE_MASS: Final = 5.0
SLOT_FORCE: Final = 6_000.0
LOOSE_FIGURE_FRICTION: Final = 2_000.0
# A figure topples when the fork meets it this fast, and has shifted when it is this far from its slot.
TOPPLE_SPEED: Final = 26.0
SHIFT_DISTANCE: Final = 0.5
DROPPING_PUNCH: Final = 0.55

# What is left of a gap after a second, when three tenths of it close in each tick.
_BRISKLY = 0.7**TICKS_PER_SECOND
_DROPPING, _FIGURE, _FORK = 1, 2, 3
_TOUCHES_ALL = pymunk.ShapeFilter()
_TOUCHES_NOTHING = pymunk.ShapeFilter(mask=0)


class Bump(NamedTuple):
    """A touch to be heard and seen. At a `strength` of 1 a figure falls."""

    figure: Figure | None
    strength: float


class _Piece:
    def __init__(self, ground: pymunk.Body, point: Point, mass: float, radius: float, kind: int) -> None:
        self.body = pymunk.Body(mass, inf)
        self.body.position = point
        self.shape = pymunk.Circle(self.body, radius)
        self.shape.collision_type = kind
        self.shape.elasticity = 0.55
        self.shape.friction = 0.25
        self.tie = pymunk.PivotJoint(ground, self.body, point, (0, 0))
        self.tie.max_bias = 0
        self.tie.error_bias = _BRISKLY
        self.pusher: Seat = 0

    @property
    def space_objects(self) -> tuple[pymunk.Body, pymunk.Shape, pymunk.Constraint]:
        return self.body, self.shape, self.tie


class Meadow:
    """Read `droppings`, `figures`, `fork`, `moving` and `bumps` after each `tick`."""

    def __init__(self, layout: Layout, state: State) -> None:
        self.droppings = list(layout.droppings)
        self.figures = dict(zip(Figure, layout.figures, strict=True))
        self.fork = fork.BESIDE_THE_MEADOW
        self.moving: list[Dropping] = []
        self.bumps: list[Bump] = []

        self._space = space = pymunk.Space()
        space.sleep_time_threshold = 0.05
        space.idle_speed_threshold = 0.05
        space.collision_slop = 0.02
        space.collision_bias = 0.8**60
        self._friction = LYING_FRICTION if state.setup.lying else STANDING_FRICTION
        self._sweeper = state.sweeper or 0
        self._pieces: dict[pymunk.Body, _Piece] = {}
        self._on_meadow: dict[Dropping, _Piece] = {}
        self._figures: dict[Figure, _Piece] = {}
        self._loose: set[Figure] = set()
        self._returning: set[Figure] = set()
        self._toppling: set[Figure] = set()
        self._figures_moving = False

        self._add_fork()
        for dropping, place in enumerate(state.places):
            if place is Place.MEADOW:
                self._add_dropping(dropping)
        for figure, point in self.figures.items():
            self._figures[figure] = self._add(point, FIGURE_MASS, FIGURE_RADIUS, _FIGURE)
            self._figures[figure].tie.anchor_a = SLOTS[figure]
            self._set_loose(figure, figure in state.knocked)
        # Asleep, they cost nothing and stay exactly where a save had them.
        for piece in self._pieces.values():
            piece.body.sleep()
        for figure, point in self.figures.items():
            if state.sweep and figure not in state.knocked and dist(point, SLOTS[figure]) > 0.01:
                self.follow(StoodUp(figure))
        # Bound methods would tie the meadow and its space into a reference cycle.
        space.on_collision(_FIGURE, None, begin=partial(Meadow._figure_touched, proxy(self)))
        space.on_collision(_DROPPING, _FORK, begin=partial(Meadow._dropping_touched, proxy(self)))

    @property
    def layout(self) -> Layout:
        return Layout(tuple(self.droppings), tuple(self.figures.values()))

    @property
    def present(self) -> KeysView[Dropping]:
        return self._on_meadow.keys()

    @property
    def at_rest(self) -> bool:
        return not (self.moving or self._figures_moving)

    def fork_has_reached(self, grip: Grip) -> bool:
        point, angle, down = self.fork
        return (
            down == grip.down and dist(point, grip.point) + abs(fork.turn_between(angle, grip.angle)) < 0.01
        )

    def tick(self, grip: Grip, sweeper: Seat | None, at: int) -> list[Fall | Knock]:
        """Run for one tick with the fork in that grip. Gives what the rules must hear of."""
        self.bumps.clear()
        down = self._steer(grip)
        if down and sweeper is not None:
            self._sweeper = sweeper
        steps = STEPS if down or not self.at_rest else 1
        for _ in range(steps):
            self._space.step(TICK / steps)
        x, y = self._fork.position
        self.fork = Grip((x, y), self._fork.angle, down)
        return [*self._knocks(at), *self._falls(at)]

    def follow(self, event: Event) -> None:
        """Do with the pieces what the rules say has been done with them."""
        match event:
            case Lifted(dropping=dropping):
                self._remove(dropping)
            case Cornered(dropping, corner):
                taken = (self.droppings[other] for other in self.present)
                self.droppings[dropping] = free_spot(
                    corner or nearest_corner(self.droppings[dropping]), taken
                )
                self._add_dropping(dropping)
            case Knocked(figure=figure):
                self._set_loose(figure, True)
            case StoodUp(figure):
                self._set_loose(figure, False)
                self._figures_moving = True

    def _add(self, point: Point, mass: float, radius: float, kind: int) -> _Piece:
        piece = _Piece(self._space.static_body, point, mass, radius, kind)
        piece.pusher = self._sweeper
        self._pieces[piece.body] = piece
        self._space.add(*piece.space_objects)
        return piece

    def _add_dropping(self, dropping: Dropping) -> None:
        self._on_meadow[dropping] = self._add(self.droppings[dropping], 1.0, DROPPING_RADIUS, _DROPPING)
        self._on_meadow[dropping].tie.max_force = self._friction

    def _remove(self, dropping: Dropping) -> None:
        piece = self._on_meadow.pop(dropping)
        del self._pieces[piece.body]
        self._space.remove(*reversed(piece.space_objects))

    def _add_fork(self) -> None:
        ground = self._space.static_body
        self._fork = body = pymunk.Body(FORK_MASS, 2 * FORK_MASS)
        body.position, body.angle = self.fork.point, self.fork.angle
        self._tines = [pymunk.Segment(body, *ends, fork.THICKNESS) for ends in pairwise(fork.OUTLINE)]
        for tine in self._tines:
            tine.collision_type, tine.elasticity, tine.friction = _FORK, 0.4, 0.4
        self._pull = pymunk.PivotJoint(ground, body, self.fork.point, (0, 0))
        self._twist = pymunk.GearJoint(ground, body, self.fork.angle, 1)
        self._pull.error_bias = self._twist.error_bias = _BRISKLY
        self._twist.max_force = 9_000
        self._space.add(body, *self._tines, self._pull, self._twist)
        self._lower(False)

    def _steer(self, grip: Grip) -> bool:
        down = grip.down and (self.fork.down or self._can_lower())
        if down != self.fork.down:
            self._lower(down)
        # It brakes as soon as the hand presses, so that it can come down.
        self._pull.max_bias = fork.TOP_SPEED_DOWN if grip.down else fork.TOP_SPEED_UP
        self._pull.anchor_a = grip.point
        self._twist.phase = self.fork.angle + fork.turn_between(self.fork.angle, grip.angle)
        return down

    def _can_lower(self) -> bool:
        """Not on top of a figure, and not in mid-flight."""
        return self._fork.velocity.length <= fork.TOP_SPEED_DOWN + 1 and not any(
            tine.point_query(point).distance < FIGURE_RADIUS
            for tine in self._tines
            for point in self.figures.values()
        )

    def _lower(self, down: bool) -> None:
        self._pull.max_force = FORK_FORCE_DOWN if down else FORK_FORCE_UP
        self._twist.max_bias = fork.TOP_TURN_DOWN if down else fork.TOP_TURN_UP
        for tine in self._tines:
            tine.filter = _TOUCHES_ALL if down else _TOUCHES_NOTHING

    def _set_loose(self, figure: Figure, loose: bool) -> None:
        """A slot pulls its figure back. Out of it, the figure slides like any other piece."""
        tie = self._figures[figure].tie
        tie.max_force, tie.max_bias = (LOOSE_FIGURE_FRICTION, 0) if loose else (SLOT_FORCE, 16)
        if loose:
            self._loose.add(figure)
        else:
            self._loose.discard(figure)
            self._returning.add(figure)

    def _figure_touched(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        body, other = arbiter.bodies
        figure = next(figure for figure, piece in self._figures.items() if piece.body is body)
        speed = -other.velocity.dot(arbiter.normal)
        if other is self._fork:
            self._figures[figure].pusher = self._sweeper
        else:
            self._figures[figure].pusher = self._pieces[other].pusher
            speed *= DROPPING_PUNCH
        self.bumps.append(Bump(figure, max(0.0, speed) / TOPPLE_SPEED))
        if speed >= TOPPLE_SPEED:
            self._toppling.add(figure)

    def _dropping_touched(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        body = arbiter.bodies[0]
        self._pieces[body].pusher = self._sweeper
        self.bumps.append(Bump(None, (self._fork.velocity - body.velocity).length / TOPPLE_SPEED))

    def _knocks(self, at: int) -> list[Knock]:
        knocks = []
        self._figures_moving = False
        for figure, piece in self._figures.items():
            if not piece.body.is_sleeping:
                self._figures_moving = True
                x, y = piece.body.position
                self.figures[figure] = x, y
            shifted = dist(self.figures[figure], SLOTS[figure]) > SHIFT_DISTANCE
            if not shifted:
                self._returning.discard(figure)
            toppled = figure in self._toppling
            if figure not in self._loose and (toppled or (shifted and figure not in self._returning)):
                knocks.append(Knock(piece.pusher, figure, toppled, at=at))
        self._toppling.clear()
        return knocks

    def _falls(self, at: int) -> list[Fall]:
        """A dropping falls when its centre crosses the line."""
        awake = [dropping for dropping, piece in self._on_meadow.items() if not piece.body.is_sleeping]
        falls, sunk, sinker = [], [], self._sweeper
        for dropping in awake:
            piece, before = self._on_meadow[dropping], self.droppings[dropping]
            x, y = piece.body.position
            self.droppings[dropping] = x, y
            # Set going by another dropping: that is the doing of whoever last had the fork down.
            if dropping not in self.moving:
                piece.pusher = self._sweeper
            if max(abs(x), abs(y)) > EDGE:
                falls.append(Fall(piece.pusher, off_edge=(dropping,), at=at))
                self._remove(dropping)
            elif hypot(x, y) < 2 * HOLE_RADIUS and distance_to_path(HOLE, before, (x, y)) < HOLE_RADIUS:
                sunk.append(dropping)
                sinker = piece.pusher
                self._remove(dropping)
        self.moving = awake
        return [*falls, Fall(sinker, sunk=tuple(sunk), at=at)] if sunk else falls
