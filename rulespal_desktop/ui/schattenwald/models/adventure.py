"""The current profile's way through its pack: what the book shows, and every step that it can take."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.schattenwald.campaign.defects import FaultyPackError
from rulespal_desktop.schattenwald.campaign.free_play import MAX_SEED, Mix
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, load_pack, pack_of
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic, novelties
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.campaign.retry import RetryHelp
from rulespal_desktop.schattenwald.campaign.team import Team, handed_over, remembering, setup_for
from rulespal_desktop.schattenwald.endless.generator import chapter_in, start_in
from rulespal_desktop.schattenwald.endless.progress import Endless, Forest
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.record import Campaign, Record
from rulespal_desktop.schattenwald.setup import Amulets
from rulespal_desktop.ui.services.occupants import Occupant
from rulespal_desktop.ui.services.profiles import Profiles

GAME = "schattenwald"


class Adventure(QObject):
    # The record or the people.
    changed = Signal()
    pack_changed = Signal()
    secrets_shown = Signal()
    # The record's running game is to be played.
    table_wanted = Signal()
    # The latest try at this chapter is to be watched.
    replay_wanted = Signal(int)

    def __init__(
        self, profiles: Profiles, notify: Callable[[Phrase], None], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.profiles = profiles
        self.pack = self._remembered_pack(notify)
        self._asked_for_secrets = False
        profiles.changed.connect(self.changed)

    @property
    def record(self) -> Record:
        return self.profiles.record(Record)

    @property
    def progress(self) -> Progress:
        return self.record.progress

    @property
    def team(self) -> Team:
        return self.record.team

    @property
    def is_guided(self) -> bool:
        """Whether the guide is still to accompany the running game."""
        game = None if self.record.in_free_play else self.record.campaign.game
        return game is not None and game.chapter == 1 and not self.record.was_guided

    @property
    def keeps_secrets(self) -> bool:
        """Whether what the campaign has not reached stays out of free play."""
        return not (self._asked_for_secrets or self.progress.is_complete(self.pack))

    @property
    def known_chapters(self) -> tuple[Chapter, ...]:
        reached = self.progress.current(self.pack).number
        return self.pack.chapters[:reached] if self.keeps_secrets else self.pack.chapters

    @property
    def known_topics(self) -> set[Topic]:
        if not self.keeps_secrets:
            return {*SpecialRule, *LastingRule}
        return {topic for each in self.known_chapters for topic in novelties(self.pack, each).topics}

    @property
    def mix(self) -> Mix:
        """Free play's last choice, unless that would give a secret away."""
        mix, known = self.record.mix, self.known_chapters
        topics: set[Topic] = {*mix.rules, *([LastingRule.HOURGLASS] if mix.hourglass else [])}
        is_known = mix.chapter_in(self.pack).number <= len(known) and topics <= self.known_topics
        return mix if is_known else Mix.of(known[-1], mix.seed)

    @property
    def forest_is_open(self) -> bool:
        """It holds every spirit and rule. A team that has once gone in is not asked again."""
        return not self.keeps_secrets or self.record.endless != Endless()

    @property
    def may_restart(self) -> bool:
        """Not at a depth of the endless forest, where a try that is given up leads back to camp."""
        record = self.record
        if record.running is None or record.running.outcome:
            return False
        forest = record.endless.running
        return not record.in_free_play or bool(record.free_mix or (forest and forest.day))

    def show_secrets(self) -> None:
        """Until the game is left."""
        self._asked_for_secrets = True
        self.secrets_shown.emit()

    def end_guide(self) -> None:
        self._keep(replace(self.record, was_guided=True))

    def set_progress(self, progress: Progress) -> None:
        self._keep(self.record.with_progress(progress))

    def set_team(self, team: Team) -> None:
        self._keep(replace(self.record, team=team))

    def set_mix(self, mix: Mix) -> None:
        self._keep(replace(self.record, mix=mix))

    def occupants(self, players: Sequence[Player] | None = None) -> tuple[Occupant, ...]:
        """At the seats of a game, or else of the team."""
        return self.profiles.occupants(GAME, players or self.team.players)

    def occupant(self, seat: int) -> Occupant:
        """Also of a seat that the team has given up since."""
        return self.occupants(self.team.with_seats(max(seat + 1, self.team.seats)).players)[seat]

    def hand_over(self, amulets: Amulets, spirit: Spirit, seat: int) -> None:
        owners = remembering(self.progress.amulets, handed_over(amulets, spirit, seat))
        self.set_progress(replace(self.progress, amulets=owners))

    def start_chapter(
        self, chapter: Chapter, retry: RetryHelp | None = None, *, guided: bool = False
    ) -> None:
        setup = setup_for(chapter, self.team, self.progress, retry)
        game = Game.start(setup, self.team.players, _new_seed(), self.team.practice, chapter.number)
        self._keep(self.record.with_chapter_begun(game, guided=guided))
        self.table_wanted.emit()

    def start_free_play(self, mix: Mix, team: Team, seed: int | None) -> None:
        setup = mix.setup(self.pack, team, self.progress)
        number = mix.chapter_in(self.pack).number
        game = Game.start(setup, team.players, _new_seed() if seed is None else seed, team.practice, number)
        self._keep(self.record.with_free_play_begun(game, mix))
        self.table_wanted.emit()

    def next_forest(self) -> Forest:
        """The endless forest's next chapter. Each profile has a forest of its own."""
        return self.record.endless.next_forest(self.profiles.current.id)

    def todays_forest(self) -> Forest:
        """Or an earlier day's, while that is still being played."""
        running = self.record.endless.running
        return running if running and running.day else Forest.of_the_day(date.today())

    def start_forest(self, forest: Forest) -> None:
        self._keep(self.record.with_forest_begun(start_in(forest, self.team, _new_seed()), forest))
        self.table_wanted.emit()

    def restart(self) -> None:
        """Deal the running game again. The campaign counts it as given up: there is no way round losing."""
        record, guided = self.record, self.is_guided
        if (game := record.running) is None:
            return
        if not record.in_free_play:
            self.keep_game(game.play(GiveUp())[0])
            self.settle()
            self.start_chapter(self.chapter_of(game), guided=guided)
        elif mix := record.free_mix:
            self.start_free_play(mix, replace(record.team, players=game.players), mix.seed)
        elif forest := record.endless.running:
            self.start_forest(forest)

    def go_on(self, *, free: bool) -> None:
        self._keep(replace(self.record, in_free_play=free))
        self.table_wanted.emit()

    def keep_game(self, game: Game) -> None:
        # A game that has been settled must not come back, or it would count twice.
        if self.record.running:
            self._keep(self.record.with_game(game, free=self.record.in_free_play))

    def drop_game(self) -> None:
        self._keep(self.record.without_game(free=self.record.in_free_play))

    def chapter_of(self, game: Game) -> Chapter:
        if forest := self.forest_of(game):
            return chapter_in(forest)
        # A pack may have lost chapters since the game began.
        return self.pack.chapter(max(1, min(game.chapter or 1, len(self.pack.chapters))))

    def heading_of(self, game: Game) -> Phrase:
        forest = self.forest_of(game)
        return forest.heading if forest else self.pack.heading(self.chapter_of(game))

    def forest_of(self, game: Game) -> Forest | None:
        return self.record.endless.running if game.chapter is None else None

    def settle(self) -> None:
        """Archive the games that are over, and give the campaign what it has earned."""
        record = self.record
        if (game := record.free_game) and game.outcome:
            self._archive(game)
            record = self._counted(record, game).with_free_game_ended(self.chapter_of(game))
        if (game := record.campaign.game) and game.outcome:
            key = self._archive(game)
            record = self._counted(record, game).with_chapter_ended(self.chapter_of(game), key)
        self._keep(record)

    def load_pack(self, folder: Path) -> None:
        """Raises `FaultyPackError`, and then changes nothing."""
        self._switch(load_pack(folder), str(folder.absolute()))

    def take_up(self, campaign: Campaign) -> None:
        if campaign.pack:
            self.load_pack(Path(campaign.folder))
        else:
            self._switch(bundled_pack(), "")

    def _archive(self, game: Game) -> str:
        return self.profiles.archive(game, [occupant.name for occupant in self.occupants(game.players)])

    def _counted(self, record: Record, game: Game) -> Record:
        people = (each.person.id for each in self.occupants(game.players) if each.person)
        return record.with_game_counted(game, people)

    def _switch(self, pack: Pack, folder: str) -> None:
        self.pack = pack
        # Nobody may hear of the new record while still showing the old pack's pages.
        self.blockSignals(True)
        self._keep(self.record.switched_to(pack.id, folder))
        self.settle()
        self.blockSignals(False)
        self.pack_changed.emit()

    def _remembered_pack(self, notify: Callable[[Phrase], None]) -> Pack:
        try:
            return pack_of(self.record)
        except FaultyPackError as error:
            notice = translate(
                "Adventure", "Your own campaign cannot be opened, but its progress is kept. {cause}"
            )
            notify(notice.format(cause=error.phrase))
            self._keep(self.record.switched_to(bundled_pack().id))
            return bundled_pack()

    def _keep(self, record: Record) -> None:
        if record != self.record:
            self.profiles.keep(record)


def _new_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)
