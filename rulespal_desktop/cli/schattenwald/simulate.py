"""`rulespal simulate schattenwald`: one chapter or depth, or a table of win rates."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import mean
from typing import Any

from rulespal_desktop.cli.console import BOT_LEVELS, Console
from rulespal_desktop.cli.schattenwald.campaign import pack_in
from rulespal_desktop.cli.simulate import Simulation
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.bots.simulation import USUAL_LOOK_SECONDS
from rulespal_desktop.schattenwald.campaign.balance import Conditions
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter
from rulespal_desktop.schattenwald.campaign.stars import cause_of
from rulespal_desktop.schattenwald.endless.generator import chapter_in
from rulespal_desktop.schattenwald.endless.progress import Forest
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player
from rulespal_desktop.schattenwald.state import Outcome

Place = Chapter | int
"""A chapter, or a depth of the endless forest."""


def run(simulation: Simulation, console: Console) -> None:
    pack, number = pack_in(simulation.pack), simulation.chapter
    chosen = simulation.endless or pack.chapter(number or 1)
    if simulation.table:
        _table([chosen] if number or simulation.endless else pack.chapters, simulation, console)
    else:
        _one(chosen, simulation, console)


def _one(place: Place, simulation: Simulation, console: Console) -> None:
    record = _play(place, simulation.levels, simulation, console)
    summary = (
        translate(
            "Simulate",
            "Depth {depth}: {won} of {games} games won ({rate}%). "
            "Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.",
        )
        if simulation.endless
        else translate(
            "Simulate",
            "Chapter {chapter}: {won} of {games} games won ({rate}%). "
            "Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.",
        )
    )
    console.report(record, summary.format(**record, rate=round(100 * record["won"] / record["games"])))


def _table(places: Sequence[Place], simulation: Simulation, console: Console) -> None:
    """Markdown, a row at a time: the whole table takes minutes."""
    companions = BOT_LEVELS[::-1]
    columns = [f"{companion} {column}" for companion in companions for column in (*SEAT_COUNTS, "Ø")]
    first = translate("Simulate", "Depth") if simulation.endless else translate("Simulate", "Chapter")
    console.say(_row([console.text(first), *columns]))
    console.say(_row(["--:"] * (len(columns) + 1)))
    for place in places:
        cells: list[float] = [place if isinstance(place, int) else place.number]
        for companion in companions:
            for count in SEAT_COUNTS:
                record = _play(place, [companion] * count, simulation, console)
                cells.append(100 * record["won"] / record["games"])
                if console.as_json:
                    console.report(record, "")
            cells.append(mean(cells[-len(SEAT_COUNTS) :]))
        console.say(_row(f"{cell:.0f}" for cell in cells))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _play(place: Place, seats: Sequence[str], simulation: Simulation, console: Console) -> dict[str, Any]:
    conditions = Conditions(
        USUAL_LOOK_SECONDS if simulation.look_seconds is None else simulation.look_seconds,
        simulation.blind,
        simulation.losses or 0,
        Cause(simulation.cause or Cause.CARDS),
    )
    players, outcomes, causes = (
        [Player(seat) for seat in seats],
        Counter[Outcome | None](),
        Counter[Cause | None](),
    )
    number = None if isinstance(place, int) else place.number
    for seed in console.progress(simulation.seeds):
        chapter = chapter_in(Forest(seed, place)) if isinstance(place, int) else place
        game = conditions.play(chapter, players, seed, number)
        outcomes[game.outcome] += 1
        causes[cause_of(game)] += 1
        name = f"chapter-{number}" if number else f"depth-{place}"
        simulation.keep(game, f"schattenwald-{name}-seed-{seed}")
    return {
        "games": outcomes.total(),
        "won": outcomes[Outcome.WON],
        "out_of_cards": outcomes[Outcome.OUT_OF_CARDS],
        "out_of_drops": outcomes[Outcome.OUT_OF_DROPS],
        "chapter": number,
        "seats": list(seats),
        "depth": simulation.endless,
        "causes": {cause.value: causes[cause] for cause in Cause},
    }
