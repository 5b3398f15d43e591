"""All the models of one game, and which of them follows what."""

from functools import partial

from PySide6.QtCore import QObject

from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.guide import Guide
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.items.book import (
    SymbolsModel,
    offered_tiles,
    practice_label,
    supplies,
)
from rulespal_desktop.ui.schattenwald.models.items.boxes import BoxesModel
from rulespal_desktop.ui.schattenwald.models.items.commands import Commands
from rulespal_desktop.ui.schattenwald.models.items.goals import Goals
from rulespal_desktop.ui.schattenwald.models.items.log import LogModel
from rulespal_desktop.ui.schattenwald.models.items.notes import NoteChoices
from rulespal_desktop.ui.schattenwald.models.items.prompt import PromptModel
from rulespal_desktop.ui.schattenwald.models.items.rows import ItemModel, ValueModel
from rulespal_desktop.ui.schattenwald.models.items.seats import SeatsModel, amulets_to_learn
from rulespal_desktop.ui.schattenwald.models.replay import Replay
from rulespal_desktop.ui.schattenwald.models.session import Session


class TableModels(QObject):
    def __init__(self, session: Session, *, guided: bool = False, watched: Game | None = None) -> None:
        super().__init__(session)
        self.session = session
        self.companions = companions = CompanionRunner(session)
        self.interaction = interaction = Interaction(session, companions)
        self.guide = Guide(session, companions, active=guided)
        self.replay = Replay(session, watched) if watched else None

        self.seats = seats = SeatsModel(session, interaction)
        self.boxes = BoxesModel(session, interaction, companions)
        self.note_choices = NoteChoices(session, interaction)
        self.goals = Goals(session)
        self.log = LogModel(session, companions)
        self.symbols = SymbolsModel(session, interaction)
        self.card = ValueModel(self, lambda: session.turned)
        self.offer = ItemModel(self, partial(offered_tiles, session))
        self.supplies = ValueModel(self, partial(supplies, session))
        self.practice = ValueModel(self, lambda: practice_label(session.game))
        self.outcome = ValueModel(self, lambda: session.view.outcome)
        self.amulets_to_learn = ValueModel(self, partial(amulets_to_learn, session))
        self.prompt = PromptModel(session, interaction, companions, self.guide, self.replay)
        self.commands = Commands(session, interaction, companions, self.guide, self.replay)
        self._at_the_seats = [*seats.backpacks, *seats.amulets, *seats.owls, *seats.notes]

        session.position_changed.connect(self._follow_the_game)
        session.looked.connect(self._follow_what_shows)
        session.pause_changed.connect(self._follow_what_shows)
        interaction.mode_changed.connect(self._follow_the_mode)
        companions.spoke.connect(self.log.catch_up)
        for signal in (companions.spoke, companions.planned, self.guide.progressed):
            signal.connect(self._refresh_controls)
        if self.replay:
            self.replay.running_changed.connect(self._refresh_controls)

    def retranslate(self) -> None:
        self.log.refresh()
        self._refresh_the_book()
        self._follow_what_shows()

    def _follow_the_game(self, happened: Events) -> None:
        self.prompt.remember(happened)
        self.log.catch_up()
        if not only_notes(happened):
            self._refresh_the_book()
        self._follow_what_shows()

    def _refresh_the_book(self) -> None:
        for model in (self.goals, self.symbols, self.card, self.offer, self.practice, self.outcome):
            model.refresh()

    def _follow_what_shows(self) -> None:
        """That depends on the seat that looks, and on a pause."""
        for model in (*self._at_the_seats, self.supplies, self.amulets_to_learn):
            model.refresh()
        self._follow_the_mode()

    def _follow_the_mode(self) -> None:
        for model in (self.seats, self.boxes, *self.boxes.notes, self.note_choices):
            model.refresh()
        self._refresh_controls()

    def _refresh_controls(self) -> None:
        for model in (self.prompt, self.commands.buttons, self.commands.tools):
            model.refresh()
