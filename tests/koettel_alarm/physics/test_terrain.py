"""Each meadow's own idea, and the assists that change the physics."""

from math import dist, pi

import pytest
from msgspec.structs import replace
from support.koettel import BLUE, RED, Undisturbed, game_at, piece, position, run, stroke

from rulespal_desktop.koettel_alarm.physics.fork import Grip
from rulespal_desktop.koettel_alarm.physics.ground import Cause, Stir
from rulespal_desktop.koettel_alarm.pieces import Figure
from rulespal_desktop.koettel_alarm.rules.state import Assists, Place
from rulespal_desktop.koettel_alarm.terrain import trail

NUMBERS = {terrain.id: number for number, terrain in enumerate(trail(), 1)}


def on(name, *reds, sweeper=RED, assists=(), swept=0):
    state = position(
        2, sweeper=sweeper, left=(len(reds) + 1, 1, 0, 0), meadow=NUMBERS.get(name, 0), assists=assists
    )
    spots = dict(enumerate((*reds, (-13, 13)))) | {piece(BLUE): (13, -13)}
    return Undisturbed(replace(game_at(state, spots), swept=swept))


def causes(match):
    return [news.cause for news in match.take_news() if isinstance(news, Stir)]


def test_a_fence_all_round_keeps_the_hardest_stroke_on_the_meadow():
    match = on("daisies", (11, 0))
    stroke(match, (8, 0), (17, 0), speed=200, angle=0)
    assert match.state.places[0] is Place.MEADOW


def test_mud_holds_the_fork_back():
    match = on("wallow")
    stroke(match, (-1, 8), (6, 8), speed=60, angle=0, settle=0.4)
    assert match.meadow.fork.point[0] < 2.5
    assert causes(match) == [Cause.SQUELCH]


def test_a_sheep_leaves_droppings_as_it_goes_and_one_more_when_poked():
    match = on("pasture")
    places = tuple(Place.SHEEP if one in (5, 6) else place for one, place in enumerate(match.state.places))
    match = Undisturbed(replace(match.game, state=replace(match.state, places=places)))
    run(match, 4.05)
    assert dist(match.meadow.droppings[5], match.meadow.flock.positions[0]) < 1
    assert match.state.places[5:7] == (Place.MEADOW, Place.SHEEP)
    match.meadow.put_fork_at(grip := Grip(match.meadow.flock.positions[1], 0, down=True))
    match.hand.grip = grip
    run(match, 0.2)
    assert (causes(match), match.state.places[6]) == ([Cause.FRIGHT], Place.MEADOW)
    run(match, 10)
    assert match.state.left(RED) == 3


def test_the_brook_carries_a_dropping_from_its_spring_to_the_hole():
    match = on("brook", (-13, -8))
    run(match, 8)
    assert match.state.places[0] is Place.HOLE


@pytest.mark.parametrize(("swept", "through"), [(0, True), (7000, False)])
def test_a_gate_lets_droppings_through_only_while_it_is_open(swept, through):
    match = on("paddock", (-2, -8), swept=swept)
    stroke(match, (-2, -10), (-2, -4.5), speed=15, angle=pi / 2, settle=0.5)
    assert (match.meadow.droppings[0][1] > -5) == through


def test_a_gust_blows_droppings_along_and_then_they_rest():
    match = on("windmill", (-10, 8))
    run(match, 3.5)
    assert match.meadow.droppings[0] == (-10, 8)
    run(match, 2)
    assert (match.meadow.droppings[0][0] > -6, match.meadow.at_rest) == (True, True)


def test_a_dropping_on_a_molehill_falls_only_when_that_hole_opens():
    match = on("molehills", (7.5, 5.5))
    run(match, 6.5)
    assert match.state.places[0] is Place.MEADOW
    run(match, 1)
    assert match.state.places[0] is Place.HOLE


def test_a_toadstool_kicks_a_dropping_away():
    match = on("toadstools", (-4, 11.8))
    stroke(match, (-6, 11.8), (-2.7, 11.8), speed=15, angle=0, settle=0.2)
    assert Cause.BOING in causes(match)


def slide(name, start, way):
    match = on(name, start)
    behind, end = ((start[0], start[1] + way * length) for length in (-2, 1))
    stroke(match, behind, end, speed=16, angle=way * pi / 2)
    return dist(start, match.meadow.droppings[0])


def test_droppings_roll_farther_downhill_and_on_ice():
    assert slide("hill", (11, 0), 1) > slide("hill", (11, 0), -1) + 1.5
    assert slide("pond", (11, 0), 1) > slide("printed", (11, 0), 1) + 1.5


@pytest.mark.parametrize("sweeper", [RED, BLUE])
def test_the_wide_fork_is_for_its_seat_alone(sweeper):
    match = on("printed", (2, 10), sweeper=sweeper, assists=(Assists(wide_fork=True),))
    stroke(match, (0, 13), (0, 6), speed=12)
    assert (match.meadow.droppings[0][1] < 6) == (sweeper == RED)


@pytest.mark.parametrize("sweeper", [RED, BLUE])
def test_steady_figures_are_for_their_seat_alone(sweeper):
    match = on("printed", sweeper=sweeper, assists=(Assists(steady_figures=True),))
    stroke(match, (0, -13), (0, -8), speed=30, angle=pi / 2)
    assert match.state.knocked == (() if sweeper == RED else (Figure.DOGS,))
