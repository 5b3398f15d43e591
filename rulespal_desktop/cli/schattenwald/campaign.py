"""`rulespal chapters` and `rulespal check`: the campaign, for scripts and for authors of packs."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from rulespal_desktop.cli.console import Console
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.checking import Findings, total, try_deals
from rulespal_desktop.schattenwald.campaign.defects import FaultyPackError
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.solver.teamwork import single_seat
from rulespal_desktop.schattenwald.words.names import name_of


def list_chapters(options: argparse.Namespace, console: Console) -> None:
    pack = pack_in(options.pack)
    console.say(pack.title)
    for chapter in pack.chapters:
        drops = {str(seats): chapter.drops_at(seats) or 0 for seats in SEAT_COUNTS}
        record = {
            "number": chapter.number,
            "title": console.text(chapter.words.title),
            "story": console.text(chapter.words.story),
            "goal": console.text(chapter.words.goal),
            "rank": chapter.rank,
            "card_sets": chapter.card_sets,
            "drops": drops[str(min(SEAT_COUNTS))],
            "drops_by_seats": drops,
            "rules": chapter.rules,
            "hourglass_seconds": chapter.hourglass_seconds,
            "bonus": chapter.bonus,
        }
        console.report(record, f"{chapter.number:>2}  {record['title']}\n    {_facts(chapter, console)}")


def _facts(chapter: Chapter, console: Console) -> str:
    facts = [translate("Campaign", "cards {sets}").format(sets=" ".join(chapter.card_sets))]
    if drops := chapter.drops:
        counts = drops if len(set(drops)) > 1 else drops[:1]
        facts.append(translate("Campaign", "drops {count}").format(count="/".join(map(str, counts))))
    if chapter.hourglass_seconds:
        facts.append(translate("Campaign", "hourglass {seconds} s").format(seconds=chapter.hourglass_seconds))
    facts += map(name_of, chapter.rules)
    if chapter.bonus:
        facts.append(translate("Campaign", "bonus"))
    return " · ".join(map(console.text, facts))


def check(options: argparse.Namespace, console: Console) -> None:
    try:
        chapters = pack_in(options.pack).chapters
    except FaultyPackError as error:
        chapters, findings = (), Findings(defects=error.defects)
    else:
        trials = console.progress(list(product(chapters, SEAT_COUNTS)))
        findings = total(try_deals(chapter, seats, options.deals) for chapter, seats in trials)
    defects = [
        {
            "file": defect.file,
            "place": ", ".join(map(console.text, defect.place)),
            "problem": console.text(defect.problem),
        }
        for defect in findings.defects
    ]
    for defect in findings.defects:
        console.say(defect.phrase)
    summary = translate(
        "Campaign", "Deals: {deals}. Unwinnable: {unwinnable}. Unfindable: {unfindable}. Defects: {defects}."
    )
    counts, figures = findings._asdict(), {"single_seat": _single_seat(chapters, console)}
    console.report(
        counts | {"defects": defects} | figures, summary.format(**counts | {"defects": len(defects)})
    )
    if findings.defects:
        raise FaultyPackError(findings.defects)


def _single_seat(chapters: Sequence[Chapter], console: Console) -> list[dict[str, int]]:
    """A figure and no defect: a first chapter, or one for small children, need not ask for teamwork."""
    rows = [
        {"chapter": chapter.number, "seats": seats, **single_seat(chapter.setup(seats))._asdict()}
        for chapter, seats in product(chapters, SEAT_COUNTS)
        if chapter.tasks or chapter.ingredient_path
    ]
    alone = tuple(dict.fromkeys(row["chapter"] for row in rows if row["tiles"] == row["needed"]))
    if alone:
        about = translate(
            "Campaign", "Chapters in which one seat can gather every tile by itself: {chapters}."
        )
        console.say(about.format(chapters=tuple(map(str, alone))))
    elif rows:
        console.say(translate("Campaign", "In no chapter can one seat gather every tile by itself."))
    return rows


def pack_in(folder: Path | None) -> Pack:
    return load_pack(folder) if folder else bundled_pack()
