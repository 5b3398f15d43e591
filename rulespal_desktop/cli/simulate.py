"""`rulespal simulate`: companions play among themselves, without a window."""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING

from rulespal_desktop.cli.console import BOT_LEVELS, GAMES, Commands, Console
from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate

if TYPE_CHECKING:
    from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
    from rulespal_desktop.storage.saved_game import AnyGame

_USUAL_SEATS = ("careful", "careful", "careful")
_USUAL_GAMES = 20


def register(commands: Commands) -> None:
    about = translate("Simulate", "let companions play, without a window")
    parser = commands.add("simulate", about, _simulate, reports=True)
    parser.add_argument("game", choices=GAMES)
    options = {
        "--chapter": (
            commands.number(1),
            "N",
            translate("Simulate", "the chapter of Schattenwald (default: 1)"),
        ),
        "--seats": (
            commands.seats(*BOT_LEVELS),
            "LEVEL,LEVEL",
            translate("Simulate", "2 to 4 of random, hasty and careful (default: three careful ones)"),
        ),
        "--games": (commands.number(1), "N", translate("Simulate", "how many games (default: 20)")),
        "--seed": (
            int,
            "N",
            translate("Simulate", "the first game’s seed; the others count up (default: 0)"),
        ),
        "--record": (Path, "DIR", translate("Simulate", "keep each game as a save in this folder")),
        "--pack": (Path, "DIR", translate("Simulate", "play this campaign pack")),
    }
    for name, (kind, placeholder, about) in options.items():
        parser.add_argument(name, type=kind, metavar=placeholder, help=commands.text(about))
    about = translate("Simulate", "a table of win rates: each chapter and level, at 2, 3 and 4 seats")
    parser.add_argument("--table", action="store_true", help=commands.text(about))
    parser.set_defaults(games=_USUAL_GAMES, seed=0)


def _simulate(options: argparse.Namespace, console: Console) -> None:
    seeds = range(options.seed, options.seed + options.games)
    if options.game != "schattenwald":
        if options.chapter or options.pack or options.table:
            raise UserError(translate("Simulate", "Only Schattenwald has chapters."))
        _koettel_alarm(options.seats or _USUAL_SEATS, seeds, options.record, console)
        return
    pack = _pack(options.pack)
    if not options.table:
        _one_chapter(
            pack.chapter(options.chapter or 1), options.seats or _USUAL_SEATS, seeds, options.record, console
        )
    elif options.seats or options.record:
        raise UserError(translate("Simulate", "--table goes with neither --seats nor --record."))
    else:
        _table([pack.chapter(options.chapter)] if options.chapter else pack.chapters, seeds, console)


def _pack(folder: Path | None) -> "Pack":
    from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack

    return load_pack(folder) if folder else bundled_pack()


def _one_chapter(
    chapter: "Chapter", levels: Sequence[str], seeds: range, folder: Path | None, console: Console
) -> None:
    outcomes = _outcomes(chapter, levels, console.progress(seeds), folder)
    summary = translate(
        "Simulate",
        "Chapter {chapter}: {won} of {games} games won ({rate}%). "
        "Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.",
    )
    record = _record(chapter, levels, outcomes)
    console.report(record, summary.format(**record, rate=round(100 * outcomes["won"] / len(seeds))))


def _table(chapters: Sequence["Chapter"], seeds: range, console: Console) -> None:
    """Markdown, a row at a time: the whole table takes minutes."""
    from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS

    levels = BOT_LEVELS[::-1]
    columns = [f"{level} {column}" for level in levels for column in (*SEAT_COUNTS, "Ø")]
    console.say(_row([console.text(translate("Simulate", "Chapter")), *columns]))
    console.say(_row(["--:"] * (len(columns) + 1)))
    for chapter in chapters:
        cells: list[float] = [chapter.number]
        for level in levels:
            for count in SEAT_COUNTS:
                outcomes = _outcomes(chapter, [level] * count, console.progress(seeds), None)
                cells.append(100 * outcomes["won"] / len(seeds))
                if console.as_json:
                    console.report(_record(chapter, [level] * count, outcomes), "")
            cells.append(mean(cells[-len(SEAT_COUNTS) :]))
        console.say(_row(f"{cell:.0f}" for cell in cells))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _outcomes(
    chapter: "Chapter", levels: Sequence[str], seeds: Iterable[int], folder: Path | None
) -> Counter[str]:
    from rulespal_desktop.schattenwald.bots.simulation import simulate
    from rulespal_desktop.schattenwald.pieces import Player

    setup, players = chapter.setup(len(levels)), [Player(level) for level in levels]
    outcomes = Counter[str]()
    for seed in seeds:
        game = simulate(setup, players, seed, chapter.number)
        outcomes[str(game.outcome)] += 1
        _keep(game, folder, f"schattenwald-chapter-{chapter.number}-seed-{seed}")
    return outcomes


def _record(chapter: "Chapter", levels: Sequence[str], outcomes: Counter[str]) -> dict[str, object]:
    return {
        "games": outcomes.total(),
        "won": outcomes["won"],
        "out_of_cards": outcomes["out-of-cards"],
        "out_of_drops": outcomes["out-of-drops"],
        "chapter": chapter.number,
        "seats": list(levels),
    }


def _koettel_alarm(levels: Sequence[str], seeds: range, folder: Path | None, console: Console) -> None:
    from rulespal_desktop.koettel_alarm.bots.simulation import play, summarise
    from rulespal_desktop.koettel_alarm.game import Player

    games = []
    for seed in console.progress(seeds):
        games.append(play(tuple(Player(level) for level in levels), seed))
        _keep(games[-1].game, folder, f"koettel-alarm-seed-{seed}")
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


def _keep(game: "AnyGame", folder: Path | None, name: str) -> None:
    if folder is not None:
        from rulespal_desktop.storage.saved_game import write_game

        folder.mkdir(parents=True, exist_ok=True)
        write_game(folder / f"{name}.json", game)
