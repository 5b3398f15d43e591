"""What a profile keeps of Schattenwald. It is saved in one write, so each method is one step on disk too."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.progress import Progress, Result
from rulespal_desktop.schattenwald.campaign.team import Team, remembering
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.tabletop.timekeeper import Timekeeper


class Campaign(Struct, frozen=True):
    """A team's way through one pack. `pack` and `folder` are empty for the bundled one."""

    pack: str = ""
    folder: str = ""
    progress: Progress = Progress()
    game: Game | None = None


class Tabletop(Struct, frozen=True):
    """What the table helper remembers of the printed game, besides the bookmark and the bonus page."""

    seats: Annotated[int, Meta(ge=min(SEAT_COUNTS), le=max(SEAT_COUNTS))] = min(SEAT_COUNTS)
    timekeeper: Timekeeper = Timekeeper()


class Record(Struct, frozen=True):
    campaign: Campaign = Campaign()
    shelved: tuple[Campaign, ...] = ()
    """The campaigns of other packs, as they were left."""
    team: Team = Team()
    was_guided: bool = False
    """Whether the guide has been finished, skipped or turned down."""
    mix: Mix = Mix()
    free_game: Game | None = None
    in_free_play: bool = False
    """Which of the two games was at the table last."""
    tabletop: Tabletop = Tabletop()

    @property
    def progress(self) -> Progress:
        return self.campaign.progress

    @property
    def running(self) -> Game | None:
        """The game that Continue leads to."""
        return self.free_game if self.in_free_play else self.campaign.game

    def with_progress(self, progress: Progress) -> "Record":
        return replace(self, campaign=replace(self.campaign, progress=progress))

    def with_tabletop(self, **changes: object) -> "Record":
        return replace(self, tabletop=replace(self.tabletop, **changes))

    def with_game(self, game: Game, *, free: bool) -> "Record":
        if free:
            return replace(self, free_game=game, in_free_play=True)
        return replace(self, campaign=replace(self.campaign, game=game), in_free_play=False)

    def with_chapter_begun(self, game: Game, *, guided: bool = False) -> "Record":
        progress = self.progress.page_turned()
        progress = replace(progress, amulets=remembering(progress.amulets, game.setup.amulets))
        begun = self.with_progress(progress).with_game(game, free=False)
        return replace(begun, was_guided=not guided)

    def with_chapter_ended(self, chapter: Chapter, archived_as: str = "") -> "Record":
        """Trade the finished game for its bookmark, marks and envelope. Done twice, it changes nothing."""
        game = self.campaign.game
        if game is None or game.outcome is None:
            return self
        result = Result(
            won=game.outcome is Outcome.WON,
            backpacks=[seat.backpack for seat in game.state.seats],
            given_up=game.outcome is Outcome.GAVE_UP,
            assisted=game.assisted,
            archived_as=archived_as,
        )
        return self.without_game(free=False).with_progress(self.progress.after(chapter, result))

    def without_game(self, *, free: bool) -> "Record":
        if free:
            return replace(self, free_game=None, in_free_play=False)
        return replace(self, campaign=replace(self.campaign, game=None))

    def switched_to(self, pack: str, folder: str = "") -> "Record":
        """Take up that pack's campaign where it was left, and shelve this one."""
        campaigns = (self.campaign, *self.shelved)
        chosen = next((campaign for campaign in campaigns if campaign.pack == pack), Campaign(pack))
        return replace(
            self,
            campaign=replace(chosen, folder=folder),
            shelved=tuple(campaign for campaign in campaigns if campaign.pack != pack),
            mix=self.mix if pack == self.campaign.pack else Mix(),
        )
