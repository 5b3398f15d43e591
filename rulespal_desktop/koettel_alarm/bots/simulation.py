"""Whole games of bots, as fast as the machine goes."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.rules.actions import NextRound
from rulespal_desktop.koettel_alarm.rules.scoring import winners


class Played(NamedTuple):
    game: Game
    round_seconds: tuple[float, ...]


class Summary(NamedTuple):
    """`wins` goes by seat and counts a shared win for each; `ties` is how many games ended so."""

    games: int
    wins: list[int]
    median_round_seconds: float
    ties: int


def play(players: tuple[Player, ...], seed: int) -> Played:
    return play_out(Match(new_game(players, usual_setup(len(players), seed))))


def play_out(match: Match) -> Played:
    if Player.HUMAN in match.players:
        raise ValueError("only bots play by themselves")
    seconds = []
    while True:
        while match.playing:
            match.tick()
        seconds.append(match.clock / 1000)
        if match.game.over:
            return Played(match.game, tuple(seconds))
        match.play(NextRound())


def summarise(games: Sequence[Played]) -> Summary:
    won = [winners(played.game.state) for played in games]
    return Summary(
        games=len(games),
        wins=[sum(seat in seats for seats in won) for seat in games[0].game.state.seats],
        median_round_seconds=round(median(length for played in games for length in played.round_seconds), 1),
        ties=sum(len(seats) > 1 for seats in won),
    )
