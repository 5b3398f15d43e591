"""The house rule, the assists, the clumsy bot and a best of three."""

import msgspec
import pytest
from msgspec.structs import replace
from support.koettel import BLUE, HUMAN, RED, YELLOW, about_to_roll, game_at, position, run

from rulespal_desktop.koettel_alarm import pacing
from rulespal_desktop.koettel_alarm.bots.simulation import holds_by_round, play, play_out, summarise
from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pieces import Face
from rulespal_desktop.koettel_alarm.record import Choices, Record
from rulespal_desktop.koettel_alarm.replay import replay
from rulespal_desktop.koettel_alarm.rules.actions import (
    Fall,
    Knock,
    NextRound,
    PassFork,
    PutInCorner,
    PutInHole,
    Roll,
)
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.koettel_alarm.rules.state import Assists, Mode, Phase

LONG = Mode.LONG_TURNS
HASTY = Player.HASTY


def seconds_held(match):
    seat = match.state.sweeper
    while match.state.sweeper == seat:
        match.tick()
    return match.clock / 1000


def test_in_the_printed_game_only_the_die_passes_the_fork():
    with pytest.raises(RefusedError):
        apply(position(sweeper=RED), PassFork())


def test_a_rolled_pitchfork_cuts_the_hold_to_the_least_time_and_the_next_seat_follows():
    match = Match(game_at(about_to_roll(position(sweeper=RED, roller=YELLOW, mode=LONG), Face.FORK)))
    match.play(Roll(YELLOW))
    assert seconds_held(match) == pytest.approx(pacing.LEAST_HOLD, abs=0.05)
    assert (match.state.sweeper, match.state.roller) == (BLUE, YELLOW)


def test_without_a_pitchfork_the_fork_goes_on_all_the_same():
    match = Match(game_at(about_to_roll(position(sweeper=RED, mode=LONG), Face.PURPLE)))
    assert seconds_held(match) == pytest.approx(pacing.LONGEST_HOLD, abs=0.05)


def test_while_the_sweeper_gets_ready_the_fork_stays_up_and_nobody_rolls():
    match = Match(game_at(position(mode=LONG), players=(HUMAN, HASTY, HASTY)))
    run(match, 0.1)
    match.hand.lower()
    run(match, 0.85)
    assert (match.state.sweeper, match.meadow.fork.down, match.tumble) == (RED, False, None)
    run(match, 0.2)
    assert match.meadow.fork.down


def test_whoever_is_behind_opens_the_second_round():
    state, _ = apply(position(sweeper=RED, left=(1, 5, 9, 12), mode=LONG), Fall(RED, sunk=(0,)))
    assert apply(state, NextRound())[0].roller == YELLOW


@pytest.mark.parametrize("mode", [Mode.CLASSIC, LONG])
@pytest.mark.parametrize("sweeper", [RED, BLUE])
def test_longer_turns_are_for_their_seat_alone(mode, sweeper):
    state = about_to_roll(position(2, sweeper=sweeper, mode=mode), Face.FORK)
    assisted = replace(state, setup=replace(state.setup, assists=(Assists(long_turns=True),)))
    plain, longer = (seconds_held(Match(game_at(each, players=(HASTY, HASTY)))) for each in (state, assisted))
    assert longer - plain == pytest.approx(pacing.EXTRA_HOLD[mode] * (sweeper == RED), abs=0.05)


def test_holds_are_long_and_waits_are_short():
    games = [play((HASTY,) * 3, seed, LONG) for seed in range(2)]
    summary = summarise(games)
    assert summary.median_hold_seconds >= 5
    assert 14 < summary.longest_wait_seconds <= 18
    held = [hold for holds, _ in holds_by_round(games[0].game) for hold in holds]
    assert 0 < sum(hold.sunk for hold in held) <= sum(tally.sunk for tally in games[0].game.state.tallies)
    assert replay(games[0].game).outcome != "running"


def test_a_match_saved_while_getting_ready_plays_on():
    match = Match(new_game((HASTY, HASTY), usual_setup(2, 1, LONG, meadow=4)))
    run(match, 8.4)
    loaded = Match(msgspec.json.decode(msgspec.json.encode(match.game), type=Game))
    assert loaded.getting_ready
    assert loaded.game == match.game
    assert loaded.meadow.flock.positions[0] == pytest.approx(match.meadow.flock.positions[0], abs=0.01)
    assert replay(play_out(loaded).game).outcome != "running"


def test_the_clumsy_bot_loses_and_has_all_three_mishaps():
    summary = summarise(games := [play((Player.CLUMSY, HASTY), seed, LONG) for seed in range(3)])
    done = {
        type(action) for game, _ in games for action in game.actions if getattr(action, "seat", None) == 0
    }
    assert done >= {Knock, PutInCorner, PutInHole}
    assert summary.wins[0] < summary.wins[1]


def test_long_turns_are_suggested_to_one_person_and_to_small_children():
    family = Choices(players=(HUMAN, HUMAN))
    assert family.suggested_mode() is Mode.CLASSIC
    assert family.suggested_mode((Assists(wide_fork=True),)) is Choices().suggested_mode() is LONG


def won_by(seat, game):
    left = tuple(0 if each == seat else 9 for each in game.state.seats)
    return replace(game, state=replace(game.state, phase=Phase.OVER, results=(left, left)))


@pytest.mark.parametrize(
    ("winners", "champions"), [((0, 0), (0,)), ((0, 1, 1), (1,)), ((0, 1, 2), (0, 1, 2))]
)
def test_a_best_of_three_runs_until_it_is_decided(winners, champions):
    record = Record(running=Choices(best_of_three=True).game(seed=1, people=("a",)))
    for seat in winners:
        record = record.after(game := won_by(seat, record.running))
    assert (record.running, game.champions()) == (None, champions)
    assert (record.career("a").played, record.career("a").won) == (len(winners), winners.count(0))
