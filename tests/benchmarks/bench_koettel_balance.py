"""Whether Köttel-Alarm's modes, meadows and assists play as they are meant to, in games of bots.

python tests/benchmarks/bench_koettel_balance.py [GAMES]

The figures in the docs are of 200 games, which take some minutes. A meadow gets a twentieth of them.
"""

import sys
from collections import Counter
from statistics import fmean

from rulespal_desktop.koettel_alarm.bots.simulation import play, summarise, summarise_trail
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.pieces import MEADOWS
from rulespal_desktop.koettel_alarm.rules.actions import Fall, Knock
from rulespal_desktop.koettel_alarm.rules.state import Mode


def report(held, text):
    print("held  " if held else "MISSED", text, flush=True)


def long_turns(games):
    summary = summarise([play((Player.HASTY,) * 3, seed, Mode.LONG_TURNS) for seed in range(games)])
    report(summary.median_hold_seconds >= 5, f"median hold {summary.median_hold_seconds} s (at least 5)")
    report(summary.empty_hold_share <= 0.15, f"empty holds {summary.empty_hold_share:.1%} (at most 15%)")
    report(summary.longest_wait_seconds <= 18, f"longest wait {summary.longest_wait_seconds} s (at most 18)")
    print(f"       wins {summary.wins}, {summary.ties} shared, median round {summary.median_round_seconds} s")


def trail(games):
    def sweep(player, meadows):
        return [
            summarise_trail([play((player,), seed, Mode.TRAIL, n) for seed in range(games)]) for n in meadows
        ]

    careful = sweep(Player.CAREFUL, range(1, MEADOWS + 1))
    cleared = [each.cleared for each in careful]
    report(
        set(cleared) == {games},
        f"careful clears {cleared} of {games}, in {[each.median_seconds for each in careful]} s",
    )
    stars = [each.median_stars for each in sweep(Player.HASTY, (1, 2, 3, MEADOWS - 2, MEADOWS - 1, MEADOWS))]
    report(fmean(stars[3:]) < fmean(stars[:3]), f"hasty's median stars: first {stars[:3]}, last {stars[3:]}")


def clumsy(games):
    played = [play((Player.CLUMSY, Player.RANDOM), seed) for seed in range(games)]
    mishaps = Counter()
    for game, _ in played:
        for action in game.actions:
            if isinstance(action, Knock) and action.seat == 0:
                mishaps["figure"] += 1
            elif isinstance(action, Fall) and action.seat == 0:
                mishaps.update("own" if game.state.is_own(one, 0) else "other" for one in action.off_edge)
    rates = {kind: round(count / games, 1) for kind, count in mishaps.items()}
    report(len(rates) == 3, f"clumsy's mishaps a game {rates}; wins against random {summarise(played).wins}")


def assists(games):
    for mode in (Mode.CLASSIC, Mode.LONG_TURNS):
        summary = summarise(
            [play((Player.HASTY, Player.CAREFUL), seed, mode, assisted=[0]) for seed in range(games)]
        )
        share = (summary.wins[0] - summary.ties / 2) / games
        text = f"{mode}: hasty with all assists wins {share:.1%} (40 to 60%), a shared win counting half"
        report(0.4 <= share <= 0.6, f"{text}; wins {summary.wins}, {summary.ties} shared")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20
    long_turns(count)
    trail(max(3, count // 20))
    clumsy(max(3, count // 20))
    assists(count)
