import msgspec
import pytest
from msgspec.structs import replace
from support.koettel import BLUE, HUMAN, RED, WatchedMatch, run

from rulespal_desktop.games import game_entry
from rulespal_desktop.koettel_alarm.bots.simulation import play_out
from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pieces import MEADOWS
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.koettel_alarm.replay import replay
from rulespal_desktop.koettel_alarm.rules.actions import Fall, PutInCorner
from rulespal_desktop.koettel_alarm.rules.state import Assists, Mode, Tally
from rulespal_desktop.koettel_alarm.terrain import trail
from rulespal_desktop.koettel_alarm.trail import STARS_A_MEADOW, STARS_NEEDED, Handle, trail_game, verdict

EVERY_MEADOW = pytest.mark.parametrize("meadow", range(1, MEADOWS + 1))


def swept(meadow=1, seconds=10, mishaps=0, people=("a",), assists=()):
    game = trail_game(meadow, (HUMAN,) * len(people), assists=assists, people=people)
    game, _ = game.play(Fall(RED, sunk=game.state.on_meadow(RED)))
    tallies = (Tally(mishaps=mishaps), *game.state.tallies[1:])
    return replace(game, swept=1000 * seconds, state=replace(game.state, tallies=tallies))


def test_the_trail_is_as_long_as_all_say_and_its_stars_unlock_every_fork():
    assert len({terrain.id for terrain in trail()}) == MEADOWS == game_entry("koettel-alarm").meadows
    assert max(STARS_NEEDED.values()) <= STARS_A_MEADOW * MEADOWS


@EVERY_MEADOW
def test_a_careful_bot_clears_the_meadow_from_a_save_with_three_stars(meadow):
    match = Match(trail_game(meadow, (Player.CAREFUL,), seed=1))
    run(match, 5)
    loaded = WatchedMatch(msgspec.json.decode(msgspec.json.encode(match.game), type=Game))
    assert loaded.game == match.game
    game = play_out(loaded).game
    assert (replay(game).outcome, verdict(game).stars) == ("won", 3)


@EVERY_MEADOW
def test_a_match_can_be_played_on_the_meadow(meadow):
    match = WatchedMatch(new_game((Player.CAREFUL, Player.HASTY), usual_setup(2, 3, Mode.LONG_TURNS, meadow)))
    assert match.state.left(RED) == match.state.left(BLUE)
    run(match, 12)
    assert sum(tally.sunk for tally in match.state.tallies)


def test_the_clock_waits_for_the_first_stroke_and_nobody_rolls():
    match = Match(trail_game(4, (HUMAN,)))
    run(match, 3)
    assert (match.swept, match.waiting) == (0, True)
    match.hand.lower()
    run(match, 2)
    assert (match.swept, match.state.rolls) == (pytest.approx(2000, abs=40), 0)


def test_a_team_passes_the_fork_round_and_the_clock_stops_meanwhile():
    match = Match(trail_game(1, (HUMAN, HUMAN)))
    match.hand.lower()
    run(match, 10.8)
    assert (match.state.sweeper, match.swept) == (BLUE, pytest.approx(10_000, abs=40))


def test_every_dropping_is_everybodys():
    match = Match(trail_game(2, (HUMAN,)))
    match.play(Fall(RED, off_edge=(12,)))
    assert isinstance(match.next_repair(), PutInCorner)


def test_speed_and_care_each_earn_a_star_and_longer_turns_give_more_time():
    stars = [
        verdict(swept(seconds=seconds, mishaps=mishaps)).stars for seconds in (30, 31) for mishaps in (0, 1)
    ]
    assert stars == [3, 2, 2, 1]
    assert verdict(swept(seconds=40, assists=(Assists(long_turns=True),))).quick


def test_the_record_keeps_the_most_stars_and_each_persons_best_time():
    match = new_game((HUMAN, HUMAN), usual_setup(2, 0))
    record = Record(running=match).after(trail_game(1, (HUMAN,)))
    assert record.trail.running
    for game in (
        swept(seconds=20),
        swept(seconds=50),
        swept(seconds=40, people=("b",)),
        swept(people=("b", "a")),
    ):
        record = record.after(game)
    cleared = record.trail.of(1)
    assert [cleared.best_of(team) for team in ("a", "b", "ab", "c")] == [20_000, 40_000, 10_000, None]
    assert (cleared.stars, record.trail.next_meadow, record.trail.running, record.running) == (
        3,
        2,
        None,
        match,
    )
    assert record.trail.handles == (Handle.WOOD,)
    assert record.after(swept(2)).trail.handles == (Handle.WOOD, Handle.CARROT)
