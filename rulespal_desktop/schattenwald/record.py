"""What a profile keeps of Schattenwald. It is saved in one write, so each method is one step on disk too."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.free_play import Mix, MixResult
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.progress import Progress, Result
from rulespal_desktop.schattenwald.campaign.stars import Score, better, cause_of, score_of
from rulespal_desktop.schattenwald.campaign.team import Team, remembering
from rulespal_desktop.schattenwald.endless.progress import Endless, Forest
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.tabletop.timekeeper import Timekeeper

MAX_FREE_BESTS = 500


class Campaign(Struct, frozen=True):
    """A team's way through one pack. `pack` and `folder` are empty for the bundled one."""

    pack: str = ""
    folder: str = ""
    progress: Progress = Progress()
    game: Game | None = None
    free_bests: tuple[MixResult, ...] = ()
    """The best win of each mix, the one won last at the end."""

    def best_of(self, mix: Mix) -> Score | None:
        return next((best.score for best in self.free_bests if best.mix == mix.unseeded), None)

    def with_free_win(self, mix: Mix, score: Score) -> "Campaign":
        others = [best for best in self.free_bests if best.mix != mix.unseeded]
        best = MixResult(mix.unseeded, better(self.best_of(mix), score) or score)
        return replace(self, free_bests=(*others, best)[-MAX_FREE_BESTS:])


class Tabletop(Struct, frozen=True):
    """What the table helper remembers of the printed game. The campaign on screen knows nothing of it."""

    seats: Annotated[int, Meta(ge=min(SEAT_COUNTS), le=max(SEAT_COUNTS))] = min(SEAT_COUNTS)
    timekeeper: Timekeeper = Timekeeper()
    progress: Progress = Progress()


class PersonalRecord(Struct, frozen=True):
    played: Annotated[int, Meta(ge=0)] = 0
    won: Annotated[int, Meta(ge=0)] = 0


class Record(Struct, frozen=True):
    campaign: Campaign = Campaign()
    shelved: tuple[Campaign, ...] = ()
    """The campaigns of other packs, as they were left."""
    team: Team = Team()
    was_guided: bool = False
    """Whether the guide has been finished, skipped or turned down."""
    mix: Mix = Mix()
    free_game: Game | None = None
    """The one game apart from the campaign: free play's, or the endless forest's."""
    free_mix: Mix | None = None
    """What `free_game` was dealt from, unless it is a forest's or belongs to a pack that is shelved now."""
    endless: Endless = Endless()
    in_free_play: bool = False
    """Which of the two games was at the table last."""
    tabletop: Tabletop = Tabletop()
    people: dict[str, PersonalRecord] = {}
    """By the person's id."""

    @property
    def progress(self) -> Progress:
        return self.campaign.progress

    @property
    def running(self) -> Game | None:
        """The game that Continue leads to."""
        return self.free_game if self.in_free_play else self.campaign.game

    @property
    def is_only_on_paper(self) -> bool:
        """Then the printed game is what this team means by its bookmark and its bonus page."""
        on_screen = self.campaign.game or self.progress.bookmark or any(self.progress.bonus_page.sections)
        return not on_screen and self.tabletop.progress != Progress()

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
            score=score_of(game, chapter),
            cause=cause_of(game),
        )
        return self.without_game(free=False).with_progress(self.progress.after(chapter, result))

    def with_free_play_begun(self, game: Game, mix: Mix) -> "Record":
        return replace(self.without_game(free=True), free_mix=mix).with_game(game, free=True)

    def with_forest_begun(self, game: Game, forest: Forest) -> "Record":
        return replace(self, free_mix=None, endless=self.endless.entered(forest)).with_game(game, free=True)

    def with_free_game_ended(self, chapter: Chapter) -> "Record":
        """Trade the finished game for its best result or its step through the endless forest."""
        game = self.free_game
        if game is None or game.outcome is None:
            return self
        score, campaign = score_of(game, chapter), self.campaign
        if score and self.free_mix:
            campaign = campaign.with_free_win(self.free_mix, score)
        ended = replace(self, campaign=campaign, endless=self.endless.after(score, cause_of(game)))
        return ended.without_game(free=True)

    def with_game_counted(self, game: Game, people: Iterable[str]) -> "Record":
        before = {person: self.people.get(person, PersonalRecord()) for person in people}
        won = game.outcome is Outcome.WON
        after = {person: PersonalRecord(old.played + 1, old.won + won) for person, old in before.items()}
        return replace(self, people=self.people | after)

    def without_game(self, *, free: bool) -> "Record":
        if free:
            endless = replace(self.endless, running=None)
            return replace(self, free_game=None, free_mix=None, endless=endless, in_free_play=False)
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
            free_mix=self.free_mix if pack == self.campaign.pack else None,
        )


def records_of(record: Record, person: str) -> list[Phrase]:
    own = record.people.get(person)
    line = translate("Record", "Chapters won: {won} of {played}")
    return [line.format(won=own.won, played=own.played)] if own else []
