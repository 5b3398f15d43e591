"""Schattenwald's screen: the adventure book, the table, and the way from one to the other."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QStackedLayout

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.free_play import Mix
from rulespal_desktop.schattenwald.campaign.novelties import topics_won
from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.ui.kit.dialogs import QuestionPictures, confirm
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.book import AdventureBook
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import RULEBOOK
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import DAILY, ENDLESS, FREE_PLAY, Kind
from rulespal_desktop.ui.schattenwald.printouts.campaign_sheet import CampaignSheet
from rulespal_desktop.ui.schattenwald.printouts.diploma import Diploma
from rulespal_desktop.ui.schattenwald.table.free_ending import FreeEnding
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.table import Table
from rulespal_desktop.ui.schattenwald.tableau import ending_of
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.services.occupants import Occupant
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import PlayCommand, Screen

_SECTIONS = {
    Kind.CONTENTS: "goal-of-the-game",
    Kind.CHAPTER: "game-flow",
    Kind.ENDING: "chapter-end",
    Kind.DIPLOMA: "sorcerers",
    Kind.BONUS: "the-bonus",
    Kind.FREE_PLAY: "adjustments",
    Kind.ENDLESS: "game-flow",
    Kind.DAILY: "game-flow",
}
_GUIDE_SECTIONS = {
    Kind.ENDING: "after-a-chapter",
    Kind.BONUS: "bonus-page",
    Kind.FREE_PLAY: "free-play",
    Kind.ENDLESS: "endless-forest",
    Kind.DAILY: "endless-forest",
}


def open_screen(services: Services, request: PlayRequest | None) -> "SchattenwaldScreen":
    screen = SchattenwaldScreen(services)
    if request:
        screen.play(request)
    return screen


class SchattenwaldScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._interrupted = False
        self._teaches = True
        """Not in a game from the command line, whose first key must be a move."""
        self.adventure = Adventure(services.profiles, services.navigator.notify, self)
        # The app may have ended between a chapter's last move and its ending.
        self.adventure.settle()
        self.book = AdventureBook(self.adventure, services)
        self.table: Table | None = None
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.book)
        self.adventure.table_wanted.connect(self._sit_down)
        self.adventure.replay_wanted.connect(self._watch)
        self.adventure.pack_changed.connect(self.commands_changed)

    def play(self, request: PlayRequest) -> None:
        chapter = self.adventure.pack.chapter(request.chapter or 1)
        team = Team(tuple(map(Player, request.seats))) if request.seats else Team()
        team = replace(team, strict_turns=self.adventure.team.strict_turns)
        self._teaches = False
        self.adventure.start_free_play(Mix.of(chapter), team, request.seed)
        self._teaches = True

    def resume(self) -> None:
        if self.adventure.record.running and not self.table:
            self._sit_down()

    def retranslate(self) -> None:
        self.commands_changed.emit()

    def title(self) -> str:
        return "Schattenwald"

    def help_link(self) -> RuleLink | None:
        return self.table.help_link() if self.table else RuleLink(RULEBOOK, _SECTIONS[self.book.page.kind])

    def guide_section(self) -> str:
        return "table" if self.table else _GUIDE_SECTIONS.get(self.book.page.kind, "adventure-book")

    def undo_text(self) -> str | None:
        return self.table.undo_text() if self.table else None

    def redo_text(self) -> str | None:
        return self.table.redo_text() if self.table else None

    def undo(self) -> None:
        if self.table:
            self.table.session.undo()

    def redo(self) -> None:
        if self.table:
            self.table.session.redo()

    def play_commands(self) -> dict[PlayCommand, Callable[[], object]]:
        commands = self.table.play_commands() if self.table else {}
        if self.table and not commands:
            return {}
        if self.table and self.adventure.may_restart:
            commands[PlayCommand.RESTART] = self._ask_to_restart
        return {**commands, PlayCommand.NEW_GAME: self._open_free_play}

    def shortcuts(self) -> list[tuple[str, str]]:
        if self.table:
            return self.table.shortcuts()
        return [(self.tr("Page Up / Page Down"), self.tr("Leaf through the adventure book"))]

    def printout(self) -> Printout | None:

        page, profile = self.book.page, self._services.profiles.current
        if self.table is None and page.kind is Kind.DIPLOMA:
            return Diploma(profile, self.adventure.pack.chapter(page.chapter).rank)
        return CampaignSheet(profile) if self.table is None and page.kind is Kind.CONTENTS else None

    def set_interrupted(self, interrupted: bool) -> None:
        self._interrupted = interrupted
        if self.table:
            self.table.set_interrupted(interrupted)

    def leave(self) -> None:
        if self.table:
            self.table.leave()
        self.adventure.settle()

    def _open_free_play(self) -> None:
        self._clear_table()
        self.book.turn_to(FREE_PLAY)
        self._get_up()

    def _ask_to_restart(self) -> None:
        question = (
            self.tr("Deal this game again? The moves so far are lost.")
            if self.adventure.record.in_free_play
            else self.tr("Deal this chapter again? This try counts as lost and earns no bonus marks.")
        )
        shown = QuestionPictures(pictures.tool("nothing"), pictures.AGAIN, pictures.START)
        confirm(self, question, self.tr("Deal again"), self._restart, shown)

    def _restart(self) -> None:
        # Companions play on behind the question, and may have ended the game.
        if self.adventure.may_restart:
            self._clear_table()
            self.adventure.restart()

    def _sit_down(self) -> None:
        game = self.adventure.record.running
        if game is None or not self._is_sound(game):
            return
        table = self._lay_table(game, self.adventure.occupants(game.players), guided=self.adventure.is_guided)
        table.changed.connect(self.adventure.keep_game)
        table.finished.connect(self._finish)
        table.guide_ended.connect(self.adventure.end_guide)
        if self._teaches:
            table.teacher.teach_what_is_new(topics_won(self.adventure.pack, self.adventure.progress))

    def _is_sound(self, game: Game) -> bool:
        try:
            game.verify()
        except UserError as error:
            question = self.tr("This game cannot be continued. {cause} Put it away? Your progress is kept.")
            confirm(self, question.format(cause=say(error.phrase)), self.tr("Put it away"), self._drop_game)
            return False
        return True

    def _drop_game(self) -> None:
        self.adventure.drop_game()
        self.book.rebuild()

    def _watch(self, chapter: int) -> None:
        save = self._services.profiles.finished_game(self.adventure.progress.tally(chapter).last_game)
        if not isinstance(save.game, Game):
            raise UserError(translate("Adventure", "This is not a game of Schattenwald."))
        save.game.verify()
        occupants = self.adventure.occupants(save.game.players)
        if len(save.seat_names) == len(occupants):
            named = zip(occupants, save.seat_names, strict=True)
            occupants = tuple(occupant._replace(name=name) for occupant, name in named)
        self._lay_table(save.game, occupants, watching=True).finished.connect(self._get_up)

    def _finish(self, game: Game) -> None:
        was_free = self.adventure.record.in_free_play
        chapter, forest = self.adventure.chapter_of(game), self.adventure.forest_of(game)
        self.adventure.keep_game(game)
        self._clear_table()
        self.adventure.settle()
        self.book.open_at_bookmark()
        if forest:
            self.book.turn_to(DAILY if forest.day else ENDLESS)
        elif was_free:
            self.book.turn_to(FREE_PLAY)
        self._get_up()
        if was_free:
            FreeEnding(chapter, game, self.book.metrics, self).open()
        else:
            self.book.present_ending()

    def _get_up(self) -> None:
        self._clear_table()
        self._stack.setCurrentWidget(self.book)
        self.commands_changed.emit()

    def _lay_table(self, game: Game, occupants: Sequence[Occupant], **options: bool) -> Table:
        self._clear_table()
        self.table = table = Table(self._services, game, self._page_of(game), occupants, self, **options)
        table.commands_changed.connect(self.commands_changed)
        self._stack.addWidget(table)
        self._stack.setCurrentWidget(table)
        table.set_interrupted(self._interrupted)
        self.commands_changed.emit()
        return table

    def _clear_table(self) -> None:
        table, self.table = self.table, None
        if table:
            table.leave()
            table.blockSignals(True)
            table.deleteLater()

    def _page_of(self, game: Game) -> ChapterPage:
        chapter = self.adventure.chapter_of(game)
        heading, forest = self.adventure.heading_of(game), self.adventure.forest_of(game)
        return ChapterPage(
            heading,
            chapter.words.title,
            chapter.words.story,
            pictures.ENDLESS_FOREST if forest else pictures.vignette(chapter),
            chapter.setting,
            ending_of(chapter, won=True),
            ending_of(chapter, won=False),
            earns_marks=chapter.bonus and not self.adventure.record.in_free_play,
        )
