"""`rulespal simulate koettel-alarm`."""

from rulespal_desktop.cli.console import Console
from rulespal_desktop.cli.simulate import Simulation
from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.bots.simulation import Played, play, summarise, summarise_trail
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.rules.state import Mode


def simulate(simulation: Simulation, console: Console) -> None:
    players, meadow = tuple(map(Player, simulation.levels)), simulation.meadow or 0
    if max(simulation.assisted, default=1) > len(players):
        raise UserError(translate("Simulate", "--assists names a seat that nobody has."))
    mode = Mode(simulation.mode) if simulation.mode else Mode.TRAIL if meadow else Mode.CLASSIC
    games = []
    for seed in console.progress(simulation.seeds):
        games.append(play(players, seed, mode, meadow, [number - 1 for number in simulation.assisted]))
        simulation.keep(games[-1].game, f"koettel-alarm-seed-{seed}")
    if mode is Mode.TRAIL:
        _report_trail(games, console)
    else:
        _report_matches(games, console)


def _report_trail(games: list[Played], console: Console) -> None:
    summary = summarise_trail(games)
    text = translate("Simulate", "Games: {games}. Cleared: {cleared}. Median: {stars} stars in {seconds} s.")
    stars, seconds = f"{summary.median_stars:g}", round(summary.median_seconds)
    console.report(
        summary._asdict(),
        text.format(games=summary.games, cleared=summary.cleared, stars=stars, seconds=seconds),
    )


def _report_matches(games: list[Played], console: Console) -> None:
    summary = summarise(games)
    text = translate(
        "Simulate", "Games: {games}. Wins by seat: {wins}. Shared: {ties}. Median round: {seconds} s."
    )
    wins = tuple(f"{level} {count}" for level, count in zip(games[0].game.players, summary.wins, strict=True))
    console.report(
        summary._asdict(),
        text.format(
            games=summary.games, wins=wins, ties=summary.ties, seconds=round(summary.median_round_seconds)
        ),
    )
    holds = translate(
        "Simulate", "Median hold: {hold} s. Holds that sink nothing: {empty}%. Longest wait: {wait} s."
    )
    console.say(
        holds.format(
            hold=round(summary.median_hold_seconds),
            empty=round(100 * summary.empty_hold_share),
            wait=round(summary.longest_wait_seconds),
        )
    )
