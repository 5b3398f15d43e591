from itertools import combinations
from math import dist, hypot, pi
from random import Random
from statistics import fmean

import pytest
from support.koettel import BLUE, RED, Undisturbed, about_to_roll, game_at, piece, position, run, stroke

from rulespal_desktop.koettel_alarm.physics import fork, meadow
from rulespal_desktop.koettel_alarm.physics.fork import Hand
from rulespal_desktop.koettel_alarm.physics.layout import (
    CORNERS,
    DROPPING_RADIUS,
    EDGE,
    HOLE_RADIUS,
    SLOTS,
)
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.physics.scatter import scatter
from rulespal_desktop.koettel_alarm.pieces import COLOURS, Corner, Face, Figure, droppings_of
from rulespal_desktop.koettel_alarm.rules.actions import Knock, PutInCorner, Roll
from rulespal_desktop.koettel_alarm.rules.state import Place, Setup

UP, DOWN = -pi / 2, pi / 2


def sweeping(*reds, lying=False, face=Face.FORK):
    """Red has the fork and these droppings. One more red and one blue lie out of the way."""
    state = about_to_roll(position(2, sweeper=RED, left=(len(reds) + 1, 1, 0, 0), lying=lying), face)
    return Undisturbed(game_at(state, dict(enumerate((*reds, (-13, -4)))) | {piece(BLUE): (13, -4)}))


@pytest.mark.parametrize("seed", range(5))
def test_the_scatter_keeps_clear_of_the_hole_and_is_fair(seed):
    spots = scatter(Setup(COLOURS, seed), 1).droppings
    assert all(hypot(*spot) > 2 * HOLE_RADIUS and max(map(abs, spot)) < EDGE - 1 for spot in spots)
    assert min(dist(a, b) for a, b in combinations((*spots, *SLOTS.values()), 2)) > 2.2
    means = [fmean(hypot(*spots[dropping]) for dropping in droppings_of(colour)) for colour in COLOURS]
    assert max(means) <= 1.1 * min(means)
    assert spots == scatter(Setup(COLOURS, seed), 1).droppings != scatter(Setup(COLOURS, seed), 2).droppings


def test_a_gentle_stroke_herds_several_droppings_into_the_hole():
    match = sweeping((0, 11), (0.8, 9), (-0.7, 7))
    stroke(match, (0, 13), (0, 1.5), speed=15)
    assert match.state.places[:3] == (Place.HOLE,) * 3


def test_a_wild_stroke_flings_a_dropping_far_beyond_the_fork():
    def overshoot(speed, lying=False):
        match = sweeping((-10, 11), lying=lying)
        stroke(match, (-13, 11), (-7, 11), speed, angle=0)
        return match.meadow.droppings[0][0] + 7

    assert overshoot(12) < 1.6
    assert overshoot(200) > 4
    assert overshoot(30, lying=True) > overshoot(30) + 2


def test_a_lifted_fork_pushes_nothing():
    match = sweeping((0, 11))
    stroke(match, (0, 13), (0, -12), speed=15, down=False)
    assert (match.meadow.droppings[0], match.state.halted) == ((0, 11), False)


def test_a_dropping_falls_when_its_centre_crosses_the_edge():
    match = sweeping((0, 13))
    stroke(match, (0, 11), (0, EDGE - 1.1), speed=4, angle=DOWN)
    assert match.state.places[0] is Place.MEADOW
    assert match.meadow.droppings[0][1] > EDGE - DROPPING_RADIUS
    stroke(match, (0, 13), (0, EDGE), speed=4, angle=DOWN)
    assert match.state.off_edge == (0,)


def test_a_taken_corner_gives_the_nearest_free_spot():
    corner = CORNERS[Corner.TOP_RIGHT]
    match = sweeping((0, 13), corner)
    stroke(match, (0, 11), (0, 16), speed=15, angle=DOWN)
    match.play(PutInCorner(RED, 0, Corner.TOP_RIGHT))
    assert 2 * DROPPING_RADIUS < dist(match.meadow.droppings[0], corner) < 2


def test_a_graze_only_wobbles_a_figure():
    match = sweeping()
    stroke(match, (3.35, -13), (3.35, -5), speed=15, angle=DOWN)
    assert any(isinstance(news, Bump) and news.figure is Figure.DOGS for news in match.take_news())
    assert not match.state.halted


@pytest.mark.parametrize(
    ("speed", "shifted", "toppled"), [(10, (Figure.DOGS,), ()), (60, (), (Figure.DOGS,))]
)
def test_a_push_shifts_a_figure_and_a_blow_topples_it(speed, shifted, toppled):
    match = sweeping()
    stroke(match, (0, -13), (0, -5), speed, angle=DOWN)
    assert (match.state.shifted, match.state.toppled) == (shifted, toppled)
    match.play(match.next_repair())
    run(match, 1)
    assert match.meadow.figures[Figure.DOGS] == pytest.approx(SLOTS[Figure.DOGS], abs=0.05)
    assert not match.state.halted


def test_a_flung_dropping_can_topple_a_figure():
    match = sweeping((-9.5, -7.2), lying=True)
    stroke(match, (-14, -7.2), (-5.5, -7.2), speed=200, angle=0)
    assert match.state.toppled == (Figure.DOGS,)


def test_the_fork_cannot_be_set_down_on_a_figure():
    match = sweeping()
    stroke(match, SLOTS[Figure.CAT], SLOTS[Figure.CAT], speed=1)
    assert not match.meadow.fork.down
    assert not match.state.halted


def test_the_fork_pushes_nothing_until_the_figure_stands_again():
    match = sweeping((0, 11))
    match.play(Knock(RED, Figure.CAT, toppled=True))
    stroke(match, (0, 13), (0, 1.5), speed=15)
    assert match.meadow.droppings[0] == (0, 11)
    match.play(match.next_repair())
    stroke(match, (0, 13), (0, 1.5), speed=15)
    assert match.state.places[0] is Place.HOLE


def test_at_a_handover_the_fork_stops_and_what_rolls_on_is_the_old_sweepers():
    match = sweeping((8, 11), lying=True)
    stroke(match, (4, 11), (9, 11), speed=50, angle=0, settle=0.05)
    match.play(Roll(BLUE))
    assert match.state.off_edge == ()
    run(match, 2)
    assert (match.meadow.fork.down, match.state.halted, match.state.left(RED)) == (False, False, 2)
    assert match.meadow.droppings[0] == CORNERS[Corner.BOTTOM_RIGHT]
    assert [tally.mishaps for tally in match.state.tallies] == [1, 0]


def thrash(seed, lying):
    """The hardest strokes there are: the hand leaps about a full meadow with the fork down."""
    match, random = Undisturbed(game_at(position(2, sweeper=RED, seed=seed, lying=lying))), Random(seed)
    for _ in range(12):
        while repair := match.playing and match.next_repair():
            match.play(repair)
        match.hand.lower()
        match.hand.move_to((random.uniform(-14, 14), random.uniform(-14, 14)))
        run(match, 0.35)
    return match


@pytest.mark.parametrize("lying", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_after_the_hardest_strokes_everything_rests_within_two_seconds(seed, lying):
    match = thrash(seed, lying)
    match.hand.lift()
    run(match, 2)
    assert match.meadow.at_rest
    resting = match.meadow.layout
    run(match, 0.5)
    assert match.meadow.layout == resting != scatter(Setup(COLOURS, seed), 1)


def test_the_watch_would_notice_a_dropping_passing_through(monkeypatch):
    monkeypatch.setattr(meadow, "STEPS", 1)
    with pytest.raises(AssertionError, match=r"the fork|a figure"):
        thrash(0, lying=False)


def test_a_fork_lowered_in_mid_flight_brakes_and_comes_down():
    match = sweeping()
    match.hand.move_to((-14, 13))
    run(match, 0.08)
    match.hand.lower()
    run(match, 0.07)
    assert match.meadow.fork.down
    assert match.meadow.fork.point[0] > 0


def test_the_fork_has_a_top_speed():
    match = sweeping()
    stroke(match, (-12, 12), (-12, 12), speed=1, angle=0, settle=0.1)
    match.hand.move_to((12, 12))
    run(match, 0.2)
    assert -12 + 0.1 * fork.TOP_SPEED_DOWN < match.meadow.fork.point[0] <= -12 + 0.2 * fork.TOP_SPEED_DOWN


def test_a_lifted_fork_faces_the_hole_and_a_lowered_one_follows_the_stroke():
    hand = Hand()
    hand.move_to((0, -10))
    assert hand.grip.angle == pytest.approx(DOWN)
    hand.lower()
    for _ in range(20):
        hand.move_by(0.5, 0)
    assert hand.grip.angle == pytest.approx(0, abs=0.05)


def test_the_wheel_overrules_the_heading_for_one_stroke():
    hand = Hand()
    hand.turn(0.5)
    hand.lower()
    hand.move_by(5, 0)
    assert hand.grip.angle == pytest.approx(UP + 0.5)
    hand.lift()
    hand.move_to((-10, 0))
    assert hand.grip.angle == pytest.approx(0)
