"""`rulespal simulate schattenwald`: one chapter, or a table of win rates."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import mean

from rulespal_desktop.cli.console import BOT_LEVELS, Console
from rulespal_desktop.cli.schattenwald.campaign import pack_in
from rulespal_desktop.cli.simulate import Simulation
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player


def run(simulation: Simulation, console: Console) -> None:
    pack, number = pack_in(simulation.pack), simulation.chapter
    if simulation.table:
        _table([pack.chapter(number)] if number else pack.chapters, simulation, console)
    else:
        _one_chapter(pack.chapter(number or 1), simulation, console)


def _one_chapter(chapter: Chapter, simulation: Simulation, console: Console) -> None:
    levels = simulation.levels
    outcomes = _outcomes(chapter, levels, simulation, console)
    summary = translate(
        "Simulate",
        "Chapter {chapter}: {won} of {games} games won ({rate}%). "
        "Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.",
    )
    record = _record(chapter, levels, outcomes)
    console.report(record, summary.format(**record, rate=round(100 * outcomes["won"] / outcomes.total())))


def _table(chapters: Sequence[Chapter], simulation: Simulation, console: Console) -> None:
    """Markdown, a row at a time: the whole table takes minutes."""
    levels = BOT_LEVELS[::-1]
    columns = [f"{level} {column}" for level in levels for column in (*SEAT_COUNTS, "Ø")]
    console.say(_row([console.text(translate("Simulate", "Chapter")), *columns]))
    console.say(_row(["--:"] * (len(columns) + 1)))
    for chapter in chapters:
        cells: list[float] = [chapter.number]
        for level in levels:
            for count in SEAT_COUNTS:
                outcomes = _outcomes(chapter, [level] * count, simulation, console)
                cells.append(100 * outcomes["won"] / outcomes.total())
                if console.as_json:
                    console.report(_record(chapter, [level] * count, outcomes), "")
            cells.append(mean(cells[-len(SEAT_COUNTS) :]))
        console.say(_row(f"{cell:.0f}" for cell in cells))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _outcomes(
    chapter: Chapter, levels: Sequence[str], simulation: Simulation, console: Console
) -> Counter[str]:
    setup, players = chapter.setup(len(levels)), [Player(level) for level in levels]
    outcomes = Counter[str]()
    for seed in console.progress(simulation.seeds):
        game = simulate(setup, players, seed, chapter.number)
        outcomes[str(game.outcome)] += 1
        simulation.keep(game, f"schattenwald-chapter-{chapter.number}-seed-{seed}")
    return outcomes


def _record(chapter: Chapter, levels: Sequence[str], outcomes: Counter[str]) -> dict[str, object]:
    return {
        "games": outcomes.total(),
        "won": outcomes["won"],
        "out_of_cards": outcomes["out-of-cards"],
        "out_of_drops": outcomes["out-of-drops"],
        "chapter": chapter.number,
        "seats": list(levels),
    }
