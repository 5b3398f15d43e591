"""What a chapter brings that no earlier one had: for its page, the envelope before it, and the rulebook."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack, Rank
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.pieces import SpecialRule, Spirit
from rulespal_desktop.schattenwald.record import Record


class LastingRule(StrEnum):
    NEW_CARDS = "new-cards"
    SPIRITS = "spirits"
    AMULETS = "amulets"
    DROPS = "drops"
    HOURGLASS = "hourglass"


Topic = LastingRule | SpecialRule


class Novelties(NamedTuple):
    topics: tuple[Topic, ...] = ()
    card_sets: tuple[str, ...] = ()
    spirits: tuple[Spirit, ...] = ()


def novelties(pack: Pack, chapter: Chapter) -> Novelties:
    earlier = pack.chapters[: chapter.number - 1]
    card_sets = tuple(new for new in chapter.card_sets if all(new not in old.card_sets for old in earlier))
    spirits = tuple(new for new in chapter.spirits if all(new not in old.spirits for old in earlier))
    topics = [new for new in _topics(chapter) if all(new not in _topics(old) for old in earlier)]
    if card_sets and earlier:
        topics.insert(0, LastingRule.NEW_CARDS)
    return Novelties(tuple(topics), card_sets, spirits)


def contents_of_parcel(pack: Pack, chapter: Chapter) -> Novelties:
    """An envelope holds what the next chapter needs."""
    following = pack.after(chapter)
    return novelties(pack, following) if following else Novelties()


def topics_won(pack: Pack, progress: Progress) -> frozenset[Topic]:
    """The rules that this team has won a chapter with, and so needs no lesson in."""
    return frozenset(
        topic for chapter in filter(progress.has_won, pack.chapters) for topic in _topics(chapter)
    )


def milestones(pack: Pack, progress: Progress) -> frozenset[str]:
    """The names under which the rulebook unfolds the sections that this team has reached."""
    reached = list(filter(progress.may_read, pack.chapters))
    topics = {topic for chapter in reached for topic in novelties(pack, chapter).topics}
    headings = {
        "new-rules": bool(topics),
        "single-rules": any(chapter.rules for chapter in reached),
        "sorcerer": any(chapter.rank is Rank.SORCERER for chapter in reached),
    }
    return frozenset((*(topic.value for topic in topics), *(name for name, met in headings.items() if met)))


def milestones_of(record: Record) -> frozenset[str]:
    """Somebody's own pack has chapters of its own, but the rulebook folds by ours."""
    ours = next((campaign for campaign in (record.campaign, *record.shelved) if not campaign.pack), None)
    furthest = max(
        ours.progress if ours else Progress(), record.tabletop.progress, key=lambda it: it.chapters_won
    )
    # The first chapter has no later rules, and so the campaign need not be loaded.
    return _bundled_milestones(furthest) if furthest.chapters_won else frozenset()


@lru_cache(maxsize=4)
def _bundled_milestones(progress: Progress) -> frozenset[str]:
    return milestones(bundled_pack(), progress)


def _topics(chapter: Chapter) -> tuple[Topic, ...]:
    lasting = {
        LastingRule.SPIRITS: bool(chapter.spirits),
        LastingRule.AMULETS: bool(chapter.spirits),
        LastingRule.DROPS: chapter.drops is not None,
        LastingRule.HOURGLASS: chapter.hourglass_seconds is not None,
    }
    return (*(rule for rule, holds in lasting.items() if holds), *chapter.rules)
