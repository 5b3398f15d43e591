"""Prepared positions of Köttel-Alarm, and a match that watches its own physics."""

from itertools import count, pairwise
from math import cos, dist, sin

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import OUTLINE, THICKNESS
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    FIGURE_RADIUS,
    Layout,
    distance_to_path,
    scatter,
)
from rulespal_desktop.koettel_alarm.pieces import COLOURS, PER_COLOUR
from rulespal_desktop.koettel_alarm.rules.apply import next_face
from rulespal_desktop.koettel_alarm.rules.state import Place, Setup, Sweep, opening

RED, BLUE, YELLOW, PURPLE = range(4)
HUMAN = Player.HUMAN


def piece(colour, number=0):
    return colour * PER_COLOUR + number


def position(seats=3, *, left=(12, 12, 12, 12), sweeper=None, roller=None, seed=0, **changes):
    """Each colour has its first so many droppings on the meadow, and the rest in the hole."""
    options = {key: changes.pop(key) for key in ("lying", "tie_break") if key in changes}
    return replace(
        opening(Setup(COLOURS[:seats], seed, **options)),
        places=tuple(Place.MEADOW if n < many else Place.HOLE for many in left for n in range(PER_COLOUR)),
        sweep=None if sweeper is None else Sweep(sweeper),
        roller=roller if roller is not None else 0 if sweeper is None else (sweeper + 1) % seats,
        **changes,
    )


def about_to_roll(state, face):
    return next(ready for rolls in count() if next_face(ready := replace(state, rolls=rolls)) is face)


def game_at(state, spots=None, players=None, solo=False):
    """`spots` says where some droppings lie."""
    droppings = dict(enumerate(scatter(state.setup.seed, 1).droppings)) | (spots or {})
    return Game(players or (HUMAN,) * len(state.seats), state, Layout(tuple(droppings.values())), solo=solo)


def run(match, seconds):
    for _ in range(round(60 * seconds)):
        match.tick()


class WatchedMatch(Match):
    """Fails as soon as a dropping goes missing, or its centre gets into the fork or a figure."""

    _beneath_the_fork = frozenset()

    def tick(self):
        meadow = self.meadow
        fork_before, before = meadow.fork, list(meadow.droppings)
        moved_by_hand = set(self.state.off_edge)
        super().tick()
        if not self.playing:
            return
        on_meadow = {dropping for dropping, place in enumerate(self.state.places) if place is Place.MEADOW}
        assert meadow.present == on_meadow, "the rules and the physics disagree"
        for dropping in on_meadow.intersection(meadow.moving) - moved_by_hand:
            path = before[dropping], meadow.droppings[dropping]
            for figure in meadow.figures.values():
                assert distance_to_path(figure, *path) > FIGURE_RADIUS, "a dropping entered a figure"
        if meadow.fork.down:
            self._watch_the_fork(fork_before, before)

    def _watch_the_fork(self, fork_before, before):
        meadow = self.meadow
        near = [one for one in meadow.present if dist(meadow.droppings[one], meadow.fork.point) < 4]
        seen = {one: _seen_from(meadow.fork, meadow.droppings[one]) for one in near}
        # The fork may be set down on top of a dropping, which then slips out on either side.
        touching = {one for one in near if _gap(seen[one]) < THICKNESS + DROPPING_RADIUS - 0.1}
        if fork_before.down:
            for one in set(near) - self._beneath_the_fork:
                path = _seen_from(fork_before, before[one]), seen[one]
                crossed = any(_cross(*path, *tine) for tine in pairwise(OUTLINE))
                assert not crossed, "a dropping passed through the fork"
                assert _gap(seen[one]) > THICKNESS, "a dropping entered the fork"
            touching &= self._beneath_the_fork
        self._beneath_the_fork = frozenset(touching)


def _seen_from(fork, point):
    x, y = point[0] - fork.point[0], point[1] - fork.point[1]
    return x * cos(fork.angle) + y * sin(fork.angle), y * cos(fork.angle) - x * sin(fork.angle)


def _gap(point):
    return min(distance_to_path(point, *tine) for tine in pairwise(OUTLINE))


def _cross(a, b, c, d):
    def left_of(start, end, point):
        return (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0])

    return left_of(a, b, c) != left_of(a, b, d) and left_of(c, d, a) != left_of(c, d, b)
