"""How long a checked deal takes, and how many chapters careful companions play a second on one core."""

from statistics import quantiles
from time import process_time

from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player
from rulespal_desktop.schattenwald.rules.deal import deal

DEAL_TARGET_MS = 100
CHAPTERS_TARGET = 10
SEEDS = range(10)


def main():
    setups = [chapter.setup(seats) for chapter in bundled_pack().chapters for seats in SEAT_COUNTS]
    deal(setups[0], 0)

    times = []
    for setup in setups:
        for seed in SEEDS:
            start = process_time()
            deal(setup, seed)
            times.append(1000 * (process_time() - start))
    p95 = quantiles(times, n=20)[-1]
    print(
        f"deal with its check: {p95:.1f} ms (p95 of {len(times)}; slowest {max(times):.0f} ms), "
        f"target {DEAL_TARGET_MS} ms, ratio {p95 / DEAL_TARGET_MS:.2f}"
    )

    start = process_time()
    games = [simulate(setup, [Player.CAREFUL] * setup.seats, seed) for setup in setups for seed in SEEDS]
    rate = len(games) / (process_time() - start)
    print(
        f"careful companions, dealing included: {rate:.0f} chapters a second ({len(games)} games), "
        f"target {CHAPTERS_TARGET}, ratio {rate / CHAPTERS_TARGET:.1f}"
    )


if __name__ == "__main__":
    main()
