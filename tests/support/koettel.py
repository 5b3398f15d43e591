"""Prepared positions of Köttel-Alarm, and a match that watches its own physics."""

from itertools import count, pairwise
from math import cos, dist, pi, sin

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import THICKNESS, Grip, outline
from rulespal_desktop.koettel_alarm.physics.layout import (
    DROPPING_RADIUS,
    FIGURE_RADIUS,
    Layout,
    crosses,
    distance_to_path,
)
from rulespal_desktop.koettel_alarm.physics.scatter import scatter
from rulespal_desktop.koettel_alarm.pieces import COLOURS, PER_COLOUR
from rulespal_desktop.koettel_alarm.rules.apply import next_face
from rulespal_desktop.koettel_alarm.rules.state import Place, Setup, Sweep, opening

RED, BLUE, YELLOW, PURPLE = range(4)
HUMAN = Player.HUMAN


def piece(colour, number=0):
    return colour * PER_COLOUR + number


def position(seats=3, *, left=(12, 12, 12, 12), sweeper=None, roller=None, seed=0, **changes):
    """Each colour has its first so many droppings on the meadow, and the rest in the hole."""
    options = {
        key: changes.pop(key) for key in ("lying", "tie_break", "mode", "meadow", "assists") if key in changes
    }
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
    layout = scatter(state.setup, 1)
    droppings = dict(enumerate(layout.droppings)) | (spots or {})
    return Game(
        players or (HUMAN,) * len(state.seats),
        state,
        Layout(tuple(droppings.values()), layout.figures),
        solo=solo,
    )


def run(match, seconds):
    for _ in range(round(60 * seconds)):
        match.tick()


class WatchedMatch(Match):
    """Fails as soon as a dropping goes missing, or its centre gets into the fork, a figure or a fence."""

    _beneath_the_fork = frozenset()

    def tick(self):
        meadow = self.meadow
        fork_before, before = meadow.fork, list(meadow.droppings)
        moved_by_hand = set(range(len(before))) - meadow.present
        super().tick()
        if not self.playing:
            return
        on_meadow = {dropping for dropping, place in enumerate(self.state.places) if place is Place.MEADOW}
        assert meadow.present == on_meadow, "the rules and the physics disagree"
        for dropping in on_meadow.intersection(meadow.moving) - moved_by_hand:
            path = before[dropping], meadow.droppings[dropping]
            for figure in meadow.figures.values():
                assert distance_to_path(figure, *path) > FIGURE_RADIUS, "a dropping entered a figure"
            assert not any(crosses(path, fence) for fence in meadow.terrain.all_fences), (
                "a dropping passed a fence"
            )
        if meadow.fork.down:
            self._watch_the_fork(fork_before, before, moved_by_hand)

    def _watch_the_fork(self, fork_before, before, just_put_down):
        meadow = self.meadow
        tines = list(pairwise(outline(self.state.setup.assists_of(self.state.sweeper).wide_fork)))
        self._beneath_the_fork |= just_put_down
        near = [one for one in meadow.present if dist(meadow.droppings[one], meadow.fork.point) < 4]
        seen = {one: _seen_from(meadow.fork, meadow.droppings[one]) for one in near}
        # The fork may be set down on top of a dropping, which then slips out on either side.
        touching = {one for one in near if _gap(seen[one], tines) < THICKNESS + DROPPING_RADIUS - 0.1}
        if fork_before.down:
            for one in set(near) - self._beneath_the_fork:
                path = _seen_from(fork_before, before[one]), seen[one]
                crossed = any(crosses(path, tine) for tine in tines)
                assert not crossed, "a dropping passed through the fork"
                assert _gap(seen[one], tines) > THICKNESS, "a dropping entered the fork"
            touching &= self._beneath_the_fork
        self._beneath_the_fork = frozenset(touching)


class Undisturbed(WatchedMatch):
    def _run_die(self):
        """Nobody rolls."""


def stroke(match, start, end, speed, angle=-pi / 2, down=True, settle=2.0):
    match.hand.grip = Grip(start, angle)
    run(match, 0.7)
    match.hand.grip = Grip(start, angle, down)
    ticks = max(1, round(60 * dist(start, end) / speed))
    for tick in range(ticks + 1):
        point = tuple(a + (b - a) * tick / ticks for a, b in zip(start, end, strict=True))
        match.hand.grip = match.hand.grip._replace(point=point)
        match.tick()
    run(match, settle)


def _seen_from(fork, point):
    x, y = point[0] - fork.point[0], point[1] - fork.point[1]
    return x * cos(fork.angle) + y * sin(fork.angle), y * cos(fork.angle) - x * sin(fork.angle)


def _gap(point, tines):
    return min(distance_to_path(point, *tine) for tine in tines)
