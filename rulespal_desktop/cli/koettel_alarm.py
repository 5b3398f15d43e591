"""`rulespal simulate koettel-alarm`."""

from rulespal_desktop.cli.console import Console
from rulespal_desktop.cli.simulate import Simulation
from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.bots.simulation import play, summarise
from rulespal_desktop.koettel_alarm.game import Player


def simulate(simulation: Simulation, console: Console) -> None:
    games, levels = [], simulation.levels
    for seed in console.progress(simulation.seeds):
        games.append(play(tuple(Player(level) for level in levels), seed))
        simulation.keep(games[-1].game, f"koettel-alarm-seed-{seed}")
    summary = summarise(games)
    text = translate(
        "Simulate", "Games: {games}. Wins by seat: {wins}. Shared: {ties}. Median round: {seconds} s."
    )
    wins = tuple(f"{level} {count}" for level, count in zip(levels, summary.wins, strict=True))
    console.report(
        summary._asdict(),
        text.format(
            games=summary.games, wins=wins, ties=summary.ties, seconds=round(summary.median_round_seconds)
        ),
    )
