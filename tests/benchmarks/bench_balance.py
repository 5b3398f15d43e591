"""Whether the campaign and the endless forest are as hard as they are meant to be.

python tests/benchmarks/bench_balance.py [--games N] [--jobs N] [--seed N]

The targets are for 200 games a cell, which takes about 15 minutes of one core.
The default of 5 is only a rough look.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, pairwise
from statistics import mean
from time import process_time
from typing import NamedTuple

from rulespal_desktop.schattenwald.campaign.balance import Conditions
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.stars import Star, cause_of, score_of
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.endless.generator import chapter_in, start_in
from rulespal_desktop.schattenwald.endless.progress import Forest
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player
from rulespal_desktop.schattenwald.solver.teamwork import single_seat
from rulespal_desktop.schattenwald.state import Outcome

FULL_SAMPLE = 200
SLOW_LOOK_SECONDS = 15
# What "about" and "steadily" allow: the difference of two rates of 600 games each is good to about 5 points.
TOLERANCE = 5


class Row(NamedTuple):
    """Percentages. None where a figure was not taken."""

    by_seats: list[float]
    three_stars: float
    blind: float | None
    slow: float | None
    helped: float | None

    @property
    def rate(self):
        return mean(self.by_seats)


def percent_won(games):
    return 100 * mean(game.outcome is Outcome.WON for game in games)


def measure_chapter(number, seeds):
    chapter = bundled_pack().chapter(number)
    teams = [[Player.CAREFUL] * seats for seats in SEAT_COUNTS]

    def rate(conditions):
        return percent_won(conditions.play(chapter, team, seed) for team in teams for seed in seeds)

    by_seats, causes, three_stars = [], [], 0
    for team in teams:
        games = [Conditions().play(chapter, team, seed) for seed in seeds]
        by_seats.append(percent_won(games))
        causes.append([cause for game in games if (cause := cause_of(game))])
        three_stars += sum(len(s.stars) == len(Star) for game in games if (s := score_of(game, chapter)))
    # Each second try follows one of the first tries' losses, so a cause weighs as often as it came.
    retries = (
        Conditions(losses=1, cause=cause).play(chapter, team, seed)
        for team, lost_to in zip(teams, causes, strict=True)
        for seed, cause in zip(seeds, cycle(lost_to))
    )
    return Row(
        by_seats,
        100 * three_stars / len(seeds) / len(teams),
        rate(Conditions(blind=True)) if number >= 4 and chapter.spirits else None,
        rate(Conditions(look_seconds=SLOW_LOOK_SECONDS)) if chapter.hourglass_seconds else None,
        percent_won(retries) if mean(by_seats) < 80 else None,
    )


def measure_depth(depth, seeds):
    """The rates by seats, and the most milliseconds of processor time until a chapter was made and dealt."""
    games, slowest = {seats: [] for seats in SEAT_COUNTS}, 0
    bundled_pack()
    for seed in seeds:
        start = process_time()
        start_in(forest := Forest(seed, depth), Team().with_seats(2 + seed % 3), seed)
        slowest = max(slowest, 1000 * (process_time() - start))
        for seats, played in games.items():
            played.append(Conditions().play(chapter_in(forest), [Player.CAREFUL] * seats, seed))
    return list(map(percent_won, games.values())), slowest


def targets(rows, depths):
    """Each as its words, the measured figure and whether it holds."""
    chapters, rates = bundled_pack().chapters, {number: row.rate for number, row in rows.items()}
    alone = [
        chapter.number
        for chapter in chapters[3:]
        if chapter.tasks
        and chapter.spirits
        and any(single_seat(chapter.setup(n)).suffices for n in SEAT_COUNTS)
    ]
    yield "From chapter 4 on, no single seat can gather all tiles; exceptions", len(alone), not alone
    blind = max(row.blind for row in rows.values() if row.blind is not None)
    yield "Drawing without looking wins under 25%; highest", blind, blind < 25
    gentle = min(rates[number] for number in (1, 2, 3))
    yield "Chapters 1 to 3 are won at least 90% of the time; lowest", gentle, gentle >= 90
    rise = max(rates[b.number] - rates[a.number] for a, b in pairwise(chapters) if a.rank is b.rank)
    yield (
        f"The rate falls within each rank, rising nowhere by over {TOLERANCE}; largest step up",
        rise,
        rise <= TOLERANCE,
    )
    for number, target in ((10, 70), (18, 50)):
        yield (
            f"Chapter {number} is won {target} ± {TOLERANCE}%",
            rates[number],
            abs(rates[number] - target) <= TOLERANCE,
        )
    spread = max(max(row.by_seats) - min(row.by_seats) for row in rows.values())
    yield "Numbers of seats differ by at most 20 points; widest", spread, spread <= 20
    cost = mean(row.rate - row.slow for row in rows.values() if row.slow is not None)
    yield f"For sorcerers, {SLOW_LOOK_SECONDS} s a look costs at least 20 points", cost, cost >= 20
    gain = min((row.helped - row.rate for row in rows.values() if row.helped is not None), default=100)
    yield "Under 80%, the first help gains at least 10 points; least", gain, gain >= 10
    first, deep = mean(depths[1][0]), mean(depths[20][0])
    yield "Depth 1 is won at least 85% of the time", first, first >= 85
    yield "Depth 20 is won 20 to 45% of the time", deep, 20 <= deep <= 45
    slowest = max(slowest for _, slowest in depths.values())
    yield "An endless chapter is ready within 300 ms; slowest", slowest, slowest <= 300


def show(*cells):
    texts = (cell if isinstance(cell, str) else "" if cell is None else f"{cell:.0f}" for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--games", 5), ("--jobs", 1), ("--seed", 0)):
        parser.add_argument(name, type=int, default=default)
    options = parser.parse_args()
    seeds, rows, depths = range(options.seed, options.seed + options.games), {}, {}
    show("Chapter", "2 seats", "3 seats", "4 seats", "Ø", "Three stars", "Blind", "15 s a look", "First help")
    show(*["--:"] * 9)
    with ProcessPoolExecutor(options.jobs) as pool:
        chapters = {c.number: pool.submit(measure_chapter, c.number, seeds) for c in bundled_pack().chapters}
        forests = {depth: pool.submit(measure_depth, depth, seeds) for depth in (1, 20)}
        for number, future in chapters.items():
            row = rows[number] = future.result()
            show(number, *row.by_seats, row.rate, *row[1:])
        for depth, future in forests.items():
            by_seats, _ = depths[depth] = future.result()
            show(f"Depth {depth}", *by_seats, mean(by_seats), *[None] * 4)
    print()
    for words, figure, holds in targets(rows, depths):
        print(f"{'held  ' if holds else 'missed'}  {words}: {figure:.1f}")
    if options.games < FULL_SAMPLE:
        print(f"With fewer than {FULL_SAMPLE} games a cell, chance alone makes targets miss.")


if __name__ == "__main__":
    main()
