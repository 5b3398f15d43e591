"""`rulespal chapters` and `rulespal check`: the campaign, for scripts and for authors of packs."""

import argparse
from itertools import product
from pathlib import Path

from rulespal_desktop.cli.console import Console
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.checking import Findings, total, try_deals
from rulespal_desktop.schattenwald.campaign.defects import FaultyPackError
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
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
    findings = _examine(options.pack, options.deals, console)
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
    counts = findings._asdict()
    console.report(counts | {"defects": defects}, summary.format(**counts | {"defects": len(defects)}))
    if findings.defects:
        raise FaultyPackError(findings.defects)


def _examine(folder: Path | None, deals: int, console: Console) -> Findings:
    try:
        trials = list(product(pack_in(folder).chapters, SEAT_COUNTS))
    except FaultyPackError as error:
        return Findings(defects=error.defects)
    return total(try_deals(chapter, seats, deals) for chapter, seats in console.progress(trials))


def pack_in(folder: Path | None) -> Pack:
    return load_pack(folder) if folder else bundled_pack()
