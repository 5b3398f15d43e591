"""All the models of one game, and which of them follows what."""

from typing import Protocol

from PySide6.QtCore import QObject

from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.items.book import (
    SymbolsModel,
    offered_tiles,
    practice_label,
    supplies,
)
from rulespal_desktop.ui.schattenwald.models.items.boxes import BoxesModel
from rulespal_desktop.ui.schattenwald.models.items.commands import ButtonsModel, ToolsModel
from rulespal_desktop.ui.schattenwald.models.items.goals import goal_progress, step_rows, task_rows
from rulespal_desktop.ui.schattenwald.models.items.log import LogModel
from rulespal_desktop.ui.schattenwald.models.items.notes import NoteChoices
from rulespal_desktop.ui.schattenwald.models.items.prompt import PromptModel
from rulespal_desktop.ui.schattenwald.models.items.rows import SessionRows, ValueModel
from rulespal_desktop.ui.schattenwald.models.items.seats import SeatsModel, amulets_to_learn
from rulespal_desktop.ui.schattenwald.models.items.takers import TakersModel
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.special.restless import RestlessSeats
from rulespal_desktop.ui.schattenwald.models.special.second_person import SecondPerson


class _Model(Protocol):
    def refresh(self) -> None: ...


def _refresh(*models: _Model) -> None:
    for model in models:
        model.refresh()


class TableModels(QObject):
    def __init__(self, session: Session, *, guided: bool = False, watched: Game | None = None) -> None:
        super().__init__(session)
        self.session = session
        self.interaction = interaction = Interaction(session, guided=guided, watched=watched)
        self.companions, self.guide = interaction.companions, interaction.guide
        self.restless, self.second_person = RestlessSeats(interaction), SecondPerson(interaction)
        self.seats = seats = SeatsModel(interaction)
        self.boxes = BoxesModel(interaction)
        self.takers = TakersModel(interaction)
        self.note_choices = NoteChoices(interaction)
        self.tasks, self.path = SessionRows(session, task_rows), SessionRows(session, step_rows)
        self.progress = ValueModel(session, goal_progress)
        self.log = LogModel(session, self.companions)
        self.symbols = SymbolsModel(interaction)
        self.card = ValueModel(session, lambda session: session.turned)
        self.offer = SessionRows(session, offered_tiles)
        self.supplies = ValueModel(session, supplies)
        self.practice = ValueModel(session, practice_label)
        self.outcome = ValueModel(session, lambda session: session.view.outcome)
        self.amulets_to_learn = ValueModel(session, amulets_to_learn)
        self.prompt = PromptModel(interaction)
        self.buttons, self.tools = ButtonsModel(interaction), ToolsModel(interaction)
        self._at_the_seats = [*seats.backpacks, *seats.amulets, *seats.owls, *seats.notes]
        self.behind = False
        """While a move is being told. All the models follow it at once, whatever else it changes."""
        self.retranslate()

        session.moving.connect(self._fall_behind)
        session.position_changed.connect(self._follow_the_game)
        session.looked.connect(self._follow_what_shows)
        session.pause_changed.connect(self._follow_what_shows)
        interaction.mode_changed.connect(self._follow_the_mode)
        self.companions.spoke.connect(self.log.catch_up)
        for signal in (self.companions.spoke, self.companions.planned):
            signal.connect(seats.refresh)
        for signal in (self.companions.spoke, self.companions.planned, self.guide.progressed):
            signal.connect(self._refresh_controls)
        if interaction.replay:
            interaction.replay.running_changed.connect(self._refresh_controls)

    def retranslate(self) -> None:
        self.log.refresh()
        self._refresh_the_book()
        self._follow_what_shows()

    def _fall_behind(self) -> None:
        self.behind = True

    def _follow_the_game(self, happened: Events) -> None:
        self.behind = False
        self.prompt.remember(happened)
        self.log.catch_up()
        if not only_notes(happened):
            self._refresh_the_book()
        self._follow_what_shows()

    def _refresh_the_book(self) -> None:
        _refresh(self.path, self.progress)
        _refresh(self.symbols, self.card, self.offer, self.practice, self.outcome)

    def _follow_what_shows(self) -> None:
        """That depends on the seat that looks, and on a pause."""
        _refresh(*self._at_the_seats, self.tasks, self.supplies, self.amulets_to_learn)
        self._follow_the_mode()

    def _follow_the_mode(self) -> None:
        if not self.behind:
            _refresh(self.seats, self.boxes, self.note_choices)
            self._refresh_controls()

    def _refresh_controls(self) -> None:
        if not self.behind:
            _refresh(self.prompt, self.takers, self.buttons, self.tools)
