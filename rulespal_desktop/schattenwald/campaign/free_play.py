"""Any chapter with any mix of rules, apart from the campaign: no perks, no help and no marks."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.campaign.progress import ChapterNumber, Progress
from rulespal_desktop.schattenwald.campaign.stars import Score
from rulespal_desktop.schattenwald.campaign.team import Team, setup_for
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.setup import Setup

MAX_SEED = 999_999_999
USUAL_HOURGLASS_SECONDS = 180


class Mix(Struct, frozen=True):
    chapter: ChapterNumber = 1
    rules: tuple[SpecialRule, ...] = ()
    hourglass: bool = False
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    """None deals anew each time."""

    @classmethod
    def of(cls, chapter: Chapter, seed: int | None = None) -> "Mix":
        """The chapter as it is written."""
        return cls(chapter.number, chapter.rules, chapter.hourglass_seconds is not None, seed)

    def chapter_in(self, pack: Pack) -> Chapter:
        return pack.chapter(min(self.chapter, len(pack.chapters)))

    @property
    def unseeded(self) -> "Mix":
        """Under this a best result is kept."""
        return replace(self, seed=None)

    def setup(self, pack: Pack, team: Team, progress: Progress) -> Setup:
        """Possibly one that `mixes.objections` blocks. Only the amulets' owners come from `progress`."""
        chapter = self.chapter_in(pack)
        seating = replace(team, without_hourglass=not self.hourglass)
        setup = setup_for(chapter, seating, Progress(amulets=progress.amulets)).with_rules(self.rules)
        if self.hourglass and setup.hourglass_seconds is None:
            return setup.with_hourglass(USUAL_HOURGLASS_SECONDS)
        return setup


class MixResult(Struct, frozen=True):
    mix: Mix
    score: Score
