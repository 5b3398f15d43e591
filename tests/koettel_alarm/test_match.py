from math import dist, hypot

import pytest
from support.koettel import BLUE, HUMAN, RED, WatchedMatch, about_to_roll, game_at, position, run

from rulespal_desktop.koettel_alarm.bots.simulation import play, play_out, summarise
from rulespal_desktop.koettel_alarm.game import Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import TOP_SPEED_DOWN, TOP_SPEED_UP
from rulespal_desktop.koettel_alarm.pieces import COLOURS, Face, Figure
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.replay import replay
from rulespal_desktop.koettel_alarm.rules.actions import Knock, Roll
from rulespal_desktop.koettel_alarm.rules.state import Place, Setup

CAREFUL, HASTY, RANDOM = Player.CAREFUL, Player.HASTY, Player.RANDOM


def seconds_until(match, condition):
    while not condition():
        match.tick()
        assert match.clock < 30_000
    return match.clock / 1000


def test_before_the_first_pitchfork_the_table_waits_for_a_persons_throw():
    match = Match(game_at(position()))
    run(match, 10)
    assert match.waiting
    assert match.state.rolls == 0
    match.throw()
    assert not match.waiting
    run(match, 1)
    assert match.state.rolls == 1


@pytest.mark.parametrize(
    ("players", "solo", "tempo", "seconds"),
    [
        ((HUMAN, HASTY), False, 1, 1.5),
        ((HUMAN, HASTY), False, 0.5, 2.3),
        ((HASTY, HUMAN), False, 0.5, 3.0),
        ((HUMAN, HUMAN), True, 1, 3.0),
        ((HUMAN, HUMAN), False, 1, 5.0),
    ],
)
def test_during_a_sweep_the_die_goes_on_by_itself(players, solo, tempo, seconds):
    match = Match(game_at(position(2, sweeper=RED), players=players, solo=solo), tempo)
    assert seconds_until(match, lambda: match.state.rolls) == pytest.approx(seconds, abs=0.06)


def test_an_eager_person_rolls_once_a_second_and_no_faster():
    match = Match(game_at(about_to_roll(position(2, sweeper=RED), Face.RED), players=(HASTY, HUMAN)))
    before = match.state.rolls
    assert seconds_until(match, lambda: match.throw() or match.state.rolls > before) == pytest.approx(
        1, abs=0.06
    )


@pytest.mark.parametrize(("sweeper", "seconds"), [(HUMAN, 0), (RANDOM, 2)])
def test_if_nobody_picks_the_farthest_dropping_is_lifted(sweeper, seconds):
    match = Match(game_at(position(2, sweeper=RED, lifting=True), players=(sweeper, HUMAN)))
    assert seconds_until(match, lambda: not match.state.lifting) == pytest.approx(seconds, abs=0.06)
    (kept,) = match.state.at(Place.KEPT, BLUE)
    assert hypot(*match.meadow.droppings[kept]) == max(hypot(*spot) for spot in match.meadow.droppings[12:24])


def test_a_bot_loses_time_over_a_mishap_while_the_rolling_goes_on():
    match = Match(game_at(about_to_roll(position(2, sweeper=RED), Face.RED), players=(CAREFUL, HUMAN)))
    match.play(Knock(RED, Figure.CAT))
    match.throw()
    assert 1 <= seconds_until(match, lambda: not match.state.halted) <= 2.05
    assert any(isinstance(action, Roll) for action in match.game.actions)


def test_the_game_is_the_same_at_any_frame_rate():
    def after_ten_seconds(rate):
        match = Match(new_game((HASTY, CAREFUL), usual_setup(2, 1)))
        for _ in range(10 * rate):
            match.advance(1 / rate)
        return match.game

    slow = after_ten_seconds(7)
    assert slow.clock == 10_000
    assert slow.state.tallies[0].sunk + slow.state.tallies[1].sunk > 0
    assert slow == after_ten_seconds(60) == after_ten_seconds(144)


def test_bots_move_droppings_only_by_pushing_them():
    match = Match(new_game((HASTY, CAREFUL), usual_setup(2, 2)))
    moves = 0
    for _ in range(1200):
        fork, before, off = match.meadow.fork, list(match.meadow.droppings), match.state.off_edge
        match.tick()
        assert 60 * dist(fork.point, match.meadow.fork.point) <= 1.01 * (
            TOP_SPEED_DOWN if fork.down else TOP_SPEED_UP
        )
        steps = [
            dist(before[one], match.meadow.droppings[one]) for one in match.meadow.present if one not in off
        ]
        assert 60 * max(steps) < 2 * TOP_SPEED_DOWN
        moves += max(steps) > 0
    assert moves > 100


@pytest.mark.parametrize("players", [(CAREFUL, HASTY), (HASTY, RANDOM, CAREFUL), (HASTY,) * 4])
def test_a_game_of_bots_ends_with_every_dropping_accounted_for_and_replays(players):
    game = play_out(WatchedMatch(new_game(players, usual_setup(len(players), 7)))).game
    assert all(0 in left for left in game.state.results)
    checked = replay(game)
    assert len(checked.log) == len(game.actions)
    assert checked.outcome in ("won", "shared")


def test_careful_beats_hasty():
    summary = summarise([play((HASTY, CAREFUL), seed) for seed in range(4)])
    assert summary.wins[1] >= 3 > summary.wins[0]
    assert 30 <= summary.median_round_seconds <= 120


def test_a_simulation_does_not_wait_for_people():
    with pytest.raises(ValueError, match="only bots"):
        play((HUMAN, HASTY), 0)


@pytest.mark.parametrize(("tempo", "seconds"), [(1, 20), (0.8, 25)])
def test_a_practice_runs_from_the_first_stroke_and_nobody_rolls(tempo, seconds):
    practice = Practice(Setup(COLOURS[:1]), tempo)
    run(practice, 2)
    assert (practice.seconds_left, practice.waiting) == (20, True)
    practice.hand.lower()
    assert seconds_until(practice, lambda: not practice.playing) == pytest.approx(2 + seconds, abs=0.06)
    assert practice.state.rolls == 0
