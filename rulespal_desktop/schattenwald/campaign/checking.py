"""Dealing a pack's chapters on trial, to find what reading its files cannot."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.defects import Defect, in_chapter
from rulespal_desktop.schattenwald.campaign.loading import CHAPTERS_FILE
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.solver.review import unfindable
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Outcome, State


class Findings(NamedTuple):
    deals: int = 0
    unwinnable: int = 0
    unfindable: int = 0
    """Ingredients, spirits and owls that show from no view that their chapter allows."""
    defects: tuple[Defect, ...] = ()


def try_deals(chapter: Chapter, seats: int, count: int) -> Findings:
    """The seeds are 0 to `count` - 1, so a finding can be played again as that deal number."""
    return total(_until_refused(chapter, seats, count))


def total(findings: Iterable[Findings]) -> Findings:
    each = list(findings)
    return Findings(
        sum(one.deals for one in each),
        sum(one.unwinnable for one in each),
        sum(one.unfindable for one in each),
        tuple(defect for one in each for defect in one.defects),
    )


def _until_refused(chapter: Chapter, seats: int, count: int) -> Iterator[Findings]:
    setup = chapter.setup(seats)
    for seed in range(count):
        try:
            opening = deal(setup, seed)
        except UserError as error:
            # The dealer has tried many shuffles already, and would take as long for every seed.
            yield Findings(1, 1, 0, (_defect(chapter, seats, seed, error.phrase),))
            return
        lost, hidden = not _can_be_won(opening), unfindable(opening)
        problems = [translate("Pack", "This deal cannot be won.")] * lost
        problems += [translate("Pack", "%n thing(s) cannot be seen from any angle.", "", hidden)] * bool(
            hidden
        )
        yield Findings(1, int(lost), hidden, tuple(_defect(chapter, seats, seed, each) for each in problems))


def _can_be_won(state: State) -> bool:
    """The solver's word is not taken for it: its moves are played by the rules."""
    for action in solve(state).line:
        state, _ = apply(state, action)
    return state.outcome is Outcome.WON


def _defect(chapter: Chapter, seats: int, seed: int, problem: Phrase) -> Defect:
    place = translate("Pack", "{seats} seats, deal {seed}").format(seats=seats, seed=seed)
    return Defect(CHAPTERS_FILE, (in_chapter(chapter.number), place), problem)
