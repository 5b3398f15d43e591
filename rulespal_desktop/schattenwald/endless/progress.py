"""A team's way down into the endless forest, and its forests of the day."""

from datetime import date
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.pack import Cause
from rulespal_desktop.schattenwald.campaign.progress import Count
from rulespal_desktop.schattenwald.campaign.stars import Score, better

MAX_DEPTH = 999
DEPTHS_BETWEEN_CAMPS = 5
DAYS_KEPT = 366
_DEPTH_BY_WEEKDAY = (2, 4, 6, 8, 10, 12, 14)

Depth = Annotated[int, Meta(ge=1, le=MAX_DEPTH)]


class Forest(Struct, frozen=True):
    """All that the generator needs to make a chapter."""

    seed: int
    depth: Depth
    day: date | None = None

    @classmethod
    def of_the_day(cls, day: date) -> "Forest":
        """Gentle on Monday, hardest on Sunday."""
        return cls(day.toordinal(), _DEPTH_BY_WEEKDAY[day.weekday()], day)

    @property
    def heading(self) -> Phrase:
        if self.day:
            return translate("Endless", "Forest of the day")
        return translate("Endless", "Endless forest, depth {depth}").format(depth=self.depth)


class ForestResult(Struct, frozen=True):
    forest: Forest
    score: Score | None = None
    """None if it was lost."""
    cause: Cause | None = None


class Endless(Struct, frozen=True):
    """A win leads one deeper. A loss leads back to the last camp, and the forest grows anew."""

    depth: Depth = 1
    """The one to play next."""
    deepest: Count = 0
    """The deepest that was ever won."""
    losses: Count = 0
    running: Forest | None = None
    """Where the record's free game is being played."""
    last: ForestResult | None = None
    """How the latest forest ended, until another is entered."""
    days: tuple[ForestResult, ...] = ()
    """The best win of each day's forest, the latest day at the end."""

    @property
    def camp(self) -> int:
        """The depth that a loss leads back to."""
        return self.depth - (self.depth - 1) % DEPTHS_BETWEEN_CAMPS

    def next_forest(self, owner: str) -> Forest:
        """The same until it has been played, so that its page can show it."""
        return Forest(crc32(f"{owner} {self.losses}".encode()), self.depth)

    def best_on(self, day: date) -> Score | None:
        return next((result.score for result in self.days if result.forest.day == day), None)

    def entered(self, forest: Forest) -> "Endless":
        return replace(self, running=forest, last=None)

    def after(self, score: Score | None, cause: Cause | None) -> "Endless":
        """The running forest is over, if there is one."""
        forest = self.running
        if forest is None:
            return self
        ended = replace(self, running=None, last=ForestResult(forest, score, cause))
        if forest.day:
            return ended._with_day_won(forest, forest.day, score) if score else ended
        if score:
            return replace(
                ended, depth=min(MAX_DEPTH, forest.depth + 1), deepest=max(self.deepest, forest.depth)
            )
        return replace(ended, depth=self.camp, losses=self.losses + 1)

    def _with_day_won(self, forest: Forest, day: date, score: Score) -> "Endless":
        days = [result for result in self.days if result.forest.day != day]
        days.append(ForestResult(forest, better(self.best_on(day), score)))
        days.sort(key=lambda result: result.forest.day or day)
        return replace(self, days=tuple(days[-DAYS_KEPT:]))
