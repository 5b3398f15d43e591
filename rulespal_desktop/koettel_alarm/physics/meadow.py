"""The physics: a board seen from above, on which a fork pushes droppings and figures."""

from collections.abc import KeysView
from functools import partial
from math import dist
from typing import Final, NamedTuple
from weakref import proxy

import pymunk

from rulespal_desktop.koettel_alarm.physics import fork
from rulespal_desktop.koettel_alarm.physics.flock import Flock
from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.fork_body import ForkBody
from rulespal_desktop.koettel_alarm.physics.ground import Cause, Ground, Stir
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    EDGE,
    FIGURE_RADIUS,
    HOLE_RADIUS,
    SLOTS,
    Layout,
    Point,
    distance_to_path,
    free_spot,
    nearest_corner,
)
from rulespal_desktop.koettel_alarm.physics.piece import Piece
from rulespal_desktop.koettel_alarm.physics.scatter import spot_near
from rulespal_desktop.koettel_alarm.pieces import Dropping, Figure, Seat
from rulespal_desktop.koettel_alarm.rules.actions import Drop, Fall, Knock
from rulespal_desktop.koettel_alarm.rules.events import (
    Alarm,
    Cornered,
    Dropped,
    Event,
    Knocked,
    Lifted,
    StoodUp,
)
from rulespal_desktop.koettel_alarm.rules.state import Place, State
from rulespal_desktop.koettel_alarm.terrain import terrain_of

TICKS_PER_SECOND: Final = 60
TICK: Final = 1 / TICKS_PER_SECOND
# 600 steps a second: with far fewer, a hard stroke passes through a dropping.
STEPS: Final = 10

# A dropping has the mass 1, so these are forces and, for a dropping, centimetres a second squared.
STANDING_FRICTION: Final = 260.0
LYING_FRICTION: Final = 85.0
FIGURE_MASS: Final = 5.0
SLOT_FORCE: Final = 6_000.0
LOOSE_FIGURE_FRICTION: Final = 2_000.0
# A figure topples when the fork meets it this fast, and has shifted when it is this far from its slot.
TOPPLE_SPEED: Final = 26.0
SHIFT_DISTANCE: Final = 0.5
DROPPING_PUNCH: Final = 0.55
# For a seat with steady figures, both the slots' force and the toppling speed are so many times as high.
STEADY: Final = 2.3

# What is left of a gap after a second, when three tenths of it close in each tick.
_BRISKLY = 0.7**TICKS_PER_SECOND
_DROPPING, _FIGURE, _FORK = 1, 2, 3


class Bump(NamedTuple):
    """A touch to be heard and seen. At a `strength` of 1 a figure falls."""

    figure: Figure | None
    strength: float


class Meadow:
    """Read `droppings`, `figures`, `fork`, `holes`, `moving` and `news` after each `tick`.

    `seconds` is how long it has been swept. That is the clock of its sheep, gates, gusts and mole.
    """

    def __init__(self, layout: Layout, state: State, seconds: float = 0.0) -> None:
        self.terrain = terrain = terrain_of(state.setup.meadow)
        self.droppings = list(layout.droppings)
        self.figures = {f: at for f, at in zip(Figure, layout.figures, strict=True) if f in terrain.slots}
        self.fork = fork.BESIDE_THE_MEADOW
        self.holes = terrain.open_holes(seconds)
        self.flock = Flock(terrain.sheep, seconds)
        self.moving: list[Dropping] = []
        self.news: list[Bump | Stir] = []

        self._space = space = pymunk.Space()
        space.sleep_time_threshold = 0.05
        space.idle_speed_threshold = 0.05
        space.collision_slop = 0.02
        space.collision_bias = 0.8**60
        self._setup = state.setup
        self._friction = LYING_FRICTION if state.setup.lying else STANDING_FRICTION
        self._sweeper = state.sweeper or 0
        self._pieces: dict[pymunk.Body, Piece] = {}
        self._on_meadow: dict[Dropping, Piece] = {}
        self._figures: dict[Figure, Piece] = {}
        self._loose = set(state.knocked)
        self._returning = set(self.figures)
        self._toppling: set[Figure] = set()
        self._figures_moving = self._bogged = False
        self._gust: Point | None = None

        self._fork = ForkBody(space, self.fork, _FORK, _BRISKLY)
        self.ground = Ground(terrain, space, self._friction)
        for dropping, place in enumerate(state.places):
            if place is Place.MEADOW:
                self._add_dropping(dropping)
        for figure, point in self.figures.items():
            self._figures[figure] = self._add(point, FIGURE_MASS, FIGURE_RADIUS, _FIGURE)
            self._figures[figure].tie.anchor_a = terrain.slots[figure]
        self._hand_to(self._sweeper)
        self.ground.swing_gates(seconds, self._spots())
        # Asleep, they cost nothing and stay exactly where a save had them.
        for piece in self._pieces.values():
            piece.body.sleep()
        for figure, point in self.figures.items():
            if state.sweep and figure not in state.knocked and dist(point, terrain.slots[figure]) > 0.01:
                self.follow(StoodUp(figure))
        self._wake([one for one in self.present if terrain.current(self.droppings[one])])
        # Bound methods would tie the meadow and its space into a reference cycle.
        space.on_collision(_FIGURE, None, begin=partial(Meadow._figure_touched, proxy(self)))
        space.on_collision(_DROPPING, _FORK, begin=partial(Meadow._dropping_touched, proxy(self)))

    @property
    def layout(self) -> Layout:
        return Layout(tuple(self.droppings), tuple((SLOTS | self.figures).values()))

    @property
    def present(self) -> KeysView[Dropping]:
        return self._on_meadow.keys()

    @property
    def at_rest(self) -> bool:
        return not (self.moving or self._figures_moving)

    def nearest_hole(self, point: Point) -> Point:
        return fork.nearest(point, self.holes)

    def fork_has_reached(self, grip: Grip) -> bool:
        point, angle, down = self.fork
        return (
            down == grip.down and dist(point, grip.point) + abs(fork.turn_between(angle, grip.angle)) < 0.01
        )

    def put_fork_at(self, grip: Grip) -> None:
        self._fork.put_at(grip)
        self.fork = self._fork.grip

    def tick(self, grip: Grip, sweeper: Seat | None, at: int, seconds: float) -> list[Fall | Knock | Drop]:
        """Run for one tick with the fork in that grip. Gives what the rules must hear of."""
        self.news.clear()
        bogged = self.fork.down and self.terrain.in_mud(self.fork.point)
        if bogged and not self._bogged:
            self.news.append(Stir(Cause.SQUELCH, self.fork.point))
        self._bogged = bogged
        self._fork.steer(grip, self.figures.values(), fork.TOP_SPEED_MUD if bogged else fork.TOP_SPEED_DOWN)
        if self._fork.down and sweeper is not None:
            self._sweeper = sweeper
        drops = self._live(seconds, at) if seconds and self._setup.meadow else []
        quiet = self.at_rest and not self._fork.down
        for _ in range(1 if quiet else STEPS):
            self._space.step(TICK if quiet else TICK / STEPS)
        self.fork = self._fork.grip
        return [*drops] if quiet else [*self._knocks(at), *self._falls(at), *drops]

    def follow(self, event: Event) -> None:
        """Do with the pieces what the rules say has been done with them."""
        match event:
            case Alarm(seat):
                self._hand_to(seat)
            case Lifted(dropping=dropping):
                self._remove(dropping)
            case Cornered(dropping, corner):
                self._put(
                    dropping, free_spot(corner or nearest_corner(self.droppings[dropping]), self._spots())
                )
            case Dropped(sheep, dropping):
                self._put(dropping, spot_near(self.flock.positions[sheep], self.terrain, self._spots()))
            case Knocked(figure=figure):
                self._loose.add(figure)
                self._tie(figure)
            case StoodUp(figure):
                self._loose.discard(figure)
                self._returning.add(figure)
                self._tie(figure)
                self._figures_moving = True

    def _live(self, seconds: float, at: int) -> list[Drop]:
        """All that the meadow does by itself."""
        terrain = self.terrain
        self.news += self.ground.swing_gates(seconds, self._spots()) if terrain.gates else ()
        if (holes := terrain.open_holes(seconds)) != self.holes:
            self.holes = holes
            self.news.append(Stir(Cause.MOLE, holes[0]))
            self._wake(list(self.present))
        if (gust := terrain.gust(seconds)) and not self._gust:
            self.news.append(Stir(Cause.GUST, gust))
            self._wake(list(self.present))
        self._gust = gust
        for dropping in () if self.ground.is_plain else self.moving:
            if (piece := self._on_meadow.get(dropping)) and (
                stir := self.ground.act_on(piece.body, piece.tie, self.droppings[dropping], gust, TICK)
            ):
                self.news.append(stir)
        due, poked = self.flock.walk(seconds), self.flock.poked_by(self.fork)
        self.news += (Stir(Cause.FRIGHT, self.flock.positions[sheep]) for sheep in poked)
        return [Drop(sheep, at=at) for sheep in (*due, *poked)]

    def _spots(self) -> list[Point]:
        return [self.droppings[dropping] for dropping in self.present]

    def _wake(self, droppings: list[Dropping]) -> None:
        for dropping in droppings:
            self._on_meadow[dropping].body.activate()
        self.moving = list(dict.fromkeys((*self.moving, *droppings)))

    def _hand_to(self, seat: Seat) -> None:
        assists = self._setup.assists_of(seat)
        self._steadiness = STEADY if assists.steady_figures else 1.0
        self._fork.widen(assists.wide_fork)
        for figure in self._figures:
            self._tie(figure)

    def _tie(self, figure: Figure) -> None:
        """A slot pulls its figure back. Out of it, the figure slides like any other piece."""
        tie, held = self._figures[figure].tie, (SLOT_FORCE * self._steadiness, 16)
        tie.max_force, tie.max_bias = (LOOSE_FIGURE_FRICTION, 0) if figure in self._loose else held

    def _add(self, point: Point, mass: float, radius: float, kind: int) -> Piece:
        piece = Piece(self._space.static_body, point, mass, radius, kind, _BRISKLY)
        piece.pusher = self._sweeper
        self._pieces[piece.body] = piece
        self._space.add(*piece.space_objects)
        return piece

    def _add_dropping(self, dropping: Dropping) -> None:
        self._on_meadow[dropping] = self._add(self.droppings[dropping], 1.0, DROPPING_RADIUS, _DROPPING)
        self._on_meadow[dropping].tie.max_force = self._friction

    def _put(self, dropping: Dropping, point: Point) -> None:
        self.droppings[dropping] = point
        self._add_dropping(dropping)
        self._wake([dropping])

    def _remove(self, dropping: Dropping) -> None:
        piece = self._on_meadow.pop(dropping)
        del self._pieces[piece.body]
        self._space.remove(*reversed(piece.space_objects))

    def _figure_touched(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        body, other = arbiter.bodies
        figure = next(figure for figure, piece in self._figures.items() if piece.body is body)
        speed = -other.velocity.dot(arbiter.normal) / self._steadiness
        if other in self._pieces:
            self._figures[figure].pusher = self._pieces[other].pusher
            speed *= DROPPING_PUNCH
        else:
            self._figures[figure].pusher = self._sweeper
        self.news.append(Bump(figure, max(0.0, speed) / TOPPLE_SPEED))
        if speed >= TOPPLE_SPEED:
            self._toppling.add(figure)

    def _dropping_touched(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        body = arbiter.bodies[0]
        self._pieces[body].pusher = self._sweeper
        self.news.append(Bump(None, (self._fork.body.velocity - body.velocity).length / TOPPLE_SPEED))

    def _knocks(self, at: int) -> list[Knock]:
        knocks = []
        self._figures_moving = False
        for figure, piece in self._figures.items():
            if not piece.body.is_sleeping:
                self._figures_moving = True
                x, y = piece.body.position
                self.figures[figure] = x, y
            shifted = dist(self.figures[figure], self.terrain.slots[figure]) > SHIFT_DISTANCE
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
            elif self._passes_a_hole(before, (x, y)):
                sunk.append(dropping)
                sinker = piece.pusher
                self._remove(dropping)
        self.moving = awake
        return [*falls, Fall(sinker, sunk=tuple(sunk), at=at)] if sunk else falls

    def _passes_a_hole(self, start: Point, end: Point) -> bool:
        for hole in self.holes:
            if dist(hole, end) < 2 * HOLE_RADIUS and distance_to_path(hole, start, end) < HOLE_RADIUS:
                return True
        return False
