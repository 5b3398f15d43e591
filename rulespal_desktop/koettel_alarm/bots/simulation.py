"""Whole games of bots, as fast as the machine goes."""

from collections.abc import Collection, Iterator, Sequence
from statistics import median
from typing import Final, NamedTuple

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pieces import Seat
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.actions import NextRound
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.scoring import winners
from rulespal_desktop.koettel_alarm.rules.state import ALL_ASSISTS, Assists, Mode, opening
from rulespal_desktop.koettel_alarm.trail import trail_game, verdict

# A bot that has not cleared a meadow of the trail by then gives up.
GIVE_UP_MS: Final = 300_000


class Played(NamedTuple):
    game: Game
    round_seconds: tuple[float, ...]


class Hold(NamedTuple):
    """One seat's time with the fork, in milliseconds of its round, and how many of its own it sank."""

    seat: Seat
    since: int
    until: int
    sunk: int


class Summary(NamedTuple):
    """`wins` goes by seat and counts a shared win for each; `ties` is how many games ended so.

    A wait lasts from a seat's hold to its next, or from the round's start or to its end.
    """

    games: int
    wins: list[int]
    median_round_seconds: float
    ties: int
    median_hold_seconds: float
    empty_hold_share: float
    longest_wait_seconds: float


class TrailSummary(NamedTuple):
    """A meadow that was given up counts with no stars, and with the time until then."""

    games: int
    cleared: int
    median_stars: float
    median_seconds: float


def play(
    players: tuple[Player, ...],
    seed: int,
    mode: Mode = Mode.CLASSIC,
    meadow: int = 0,
    assisted: Collection[Seat] = (),
) -> Played:
    assists = tuple(ALL_ASSISTS if seat in assisted else Assists() for seat in range(len(players)))
    if mode is Mode.TRAIL:
        return play_out(Match(trail_game(meadow, players, seed, assists)))
    setup = replace(usual_setup(len(players), seed, mode, meadow), assists=assists)
    return play_out(Match(new_game(players, setup)))


def play_out(match: Match) -> Played:
    if Player.HUMAN in match.players:
        raise ValueError("only bots play by themselves")
    seconds = []
    while True:
        while match.playing and not (match.on_trail and match.clock >= GIVE_UP_MS):
            match.tick()
        seconds.append(match.clock / 1000)
        if match.game.over or match.on_trail:
            return Played(match.game, tuple(seconds))
        match.play(NextRound())


def holds_by_round(game: Game) -> Iterator[tuple[list[Hold], int]]:
    """From the log: each finished round's holds, and its length."""
    state, holds = opening(game.state.setup), list[Hold]()
    for action in game.actions:
        sweep = state.sweep
        state, happened = apply(state, action)
        scored = any(isinstance(event, events.Scored) for event in happened)
        if sweep and (scored or any(isinstance(event, events.Alarm) for event in happened)):
            last = (event for event in happened if isinstance(event, events.Sunk))
            sunk = sweep.sunk + sum(state.is_own(event.dropping, sweep.seat) for event in last)
            # A round can end before whoever is getting ready has had the fork.
            if action.at > sweep.since:
                holds.append(Hold(sweep.seat, sweep.since, action.at, sunk))
        if scored:
            yield holds, action.at
            holds = []


def summarise(games: Sequence[Played]) -> Summary:
    won, seats = [winners(played.game.state) for played in games], games[0].game.state.seats
    rounds = [each for played in games for each in holds_by_round(played.game)]
    holds = [hold for each, _ in rounds for hold in each]
    waits = (_longest_wait(seat, each, length) for each, length in rounds for seat in seats)
    return Summary(
        games=len(games),
        wins=[sum(seat in best for best in won) for seat in seats],
        median_round_seconds=round(median(length for played in games for length in played.round_seconds), 1),
        ties=sum(len(best) > 1 for best in won),
        median_hold_seconds=round(median(hold.until - hold.since for hold in holds) / 1000, 1),
        empty_hold_share=round(sum(not hold.sunk for hold in holds) / len(holds), 3),
        longest_wait_seconds=round(max(waits) / 1000, 1),
    )


def summarise_trail(games: Sequence[Played]) -> TrailSummary:
    return TrailSummary(
        games=len(games),
        cleared=sum(game.over for game, _ in games),
        median_stars=median(verdict(game).stars if game.over else 0 for game, _ in games),
        median_seconds=round(median(game.swept for game, _ in games) / 1000, 1),
    )


def _longest_wait(seat: Seat, holds: Sequence[Hold], length: int) -> int:
    own = [hold for hold in holds if hold.seat == seat]
    starts, ends = [0, *(hold.until for hold in own)], [*(hold.since for hold in own), length]
    return max(end - start for start, end in zip(starts, ends, strict=True))
