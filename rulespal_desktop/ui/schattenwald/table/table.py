"""The table as the game's screen uses it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.schattenwald.events import ChapterEnded
from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.schattenwald.words.names import section_of
from rulespal_desktop.ui.kit.dialogs import QuestionPictures, confirm
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.result_guard import ResultGuard
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.replay import rewound
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.animation.choreography import Choreography
from rulespal_desktop.ui.schattenwald.table.input.keyboard import Keyboard
from rulespal_desktop.ui.schattenwald.table.overlays import add_overlays
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.review import Review
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.teaching.narrator import TableNarrator
from rulespal_desktop.ui.schattenwald.table.teaching.pointer import Pointer
from rulespal_desktop.ui.schattenwald.table.teaching.teacher import TableTeacher
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.occupants import Occupant
from rulespal_desktop.ui.services.screen import PlayCommand


class Table(Retranslating, QWidget):
    changed = Signal(object)
    """The game, after every action."""
    finished = Signal(object)
    """The game, when the player leaves an ended chapter or a replay."""
    guide_ended = Signal()
    commands_changed = Signal()

    def __init__(
        self,
        services: Services,
        game: Game,
        page: ChapterPage,
        occupants: Sequence[Occupant],
        parent: QWidget,
        *,
        guided: bool = False,
        watching: bool = False,
    ) -> None:
        super().__init__(parent)
        self._services, self._watched = services, game if watching else None
        start = rewound(game) if watching else game
        self.session = session = Session(
            services.preferences,
            services.tasks,
            start,
            occupants,
            self,
            setting=page.setting,
            earns_marks=page.earns_marks,
            watching=watching,
        )
        self.models = models = TableModels(session, guided=guided, watched=self._watched)
        self.view = TableView(models, page, services.preferences, self)
        self._keyboard = Keyboard(self.view, models)
        self._choreography = Choreography(self.view, models, services.sounds)
        services.devices.changed.connect(self._follow_the_device)
        services.devices.acted.connect(self._choreography.end_moments)
        self._follow_the_device()
        add_overlays(self.view, models)
        self.guard = ResultGuard(self.view.commands)
        session.moved.connect(self._guard_the_result)
        self.pointer = Pointer(self.view, models, services.devices)
        self.teacher = TableTeacher(services, self.view, models)
        self.teacher.finished.connect(self._keyboard.focus_next_move)
        self._narrator = TableNarrator(services, self.view, models, page, self.teacher)
        session.played.connect(self.changed)
        session.moved.connect(self.commands_changed)
        session.pause_changed.connect(self.commands_changed)
        models.guide.ended.connect(self.guide_ended)
        models.interaction.rule_wanted.connect(self._show_rule)
        models.buttons.leave_wanted.connect(self._finish)
        models.buttons.review_wanted.connect(self._review)
        models.tools.give_up_wanted.connect(self._ask_to_give_up)

    def leave(self) -> None:
        """Save the sand's level, and nothing after that."""
        self.session.set_interrupted(True)
        self.session.blockSignals(True)
        self.view.hide()

    def set_interrupted(self, interrupted: bool) -> None:
        self.models.interaction.put_back()
        self.session.set_interrupted(interrupted)

    def undo_text(self) -> str | None:
        return say(step) if (step := self.session.undo_name) else None

    def redo_text(self) -> str | None:
        return say(step) if (step := self.session.redo_name) else None

    def play_commands(self) -> dict[PlayCommand, Callable[[], object]]:
        return {} if self.session.view.outcome or self._watched else {PlayCommand.PAUSE: self._pause_or_go_on}

    def help_link(self) -> RuleLink:
        """The rule behind the last refusal, else the one for what is going on."""
        view, remark = self.session.view, self.models.interaction.remark
        if remark and remark.section:
            section = remark.section
        elif view.outcome:
            section = "chapter-end"
        elif any(seat.may_complete for seat in view.seats):
            section = "completing-a-task"
        else:
            section = section_of(view.rules[0]) if view.rules else "your-turn"
        return RuleLink("schattenwald", section)

    def shortcuts(self) -> list[tuple[str, str]]:
        return self._keyboard.shortcuts()

    def retranslate(self) -> None:
        self.models.retranslate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._keyboard.handle(event))

    def focusNextPrevChild(self, forward: bool) -> bool:
        self._keyboard.order_the_stops()
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._keyboard.focus_next_move()
            if not self.session.game.actions:
                self._choreography.deal()
            if self.teacher.player:
                self.teacher.player.setFocus()
            QTimer.singleShot(0, self._narrator, self._narrator.read_the_prompt)

    def _follow_the_device(self) -> None:
        self.models.interaction.set_device(self._services.devices.current)

    def _pause_or_go_on(self) -> None:
        self.session.set_paused(not self.session.paused)

    def _guard_the_result(self, happened: Events) -> None:
        if not self._watched and any(isinstance(event, ChapterEnded) for event in happened):
            self.guard.hold()

    def _show_rule(self, section: str) -> None:
        self._services.navigator.show_rule(RuleLink("schattenwald", section))

    def _review(self) -> None:
        Review(self.session, self.view.metrics(), self.view).open()

    def _ask_to_give_up(self) -> None:
        question = (
            self.tr("Give up this chapter? It counts as lost and earns no bonus marks.")
            if self.session.earns_marks
            else self.tr("Give up this chapter? It counts as lost.")
        )
        shown = QuestionPictures(pictures.ending(False), pictures.bookmark(False), pictures.START)
        confirm(self, question, self.tr("Give up"), self._give_up, shown)

    def _give_up(self) -> None:
        if not self.session.view.outcome:
            self.session.play(GiveUp())

    def _finish(self) -> None:
        self.finished.emit(self._watched or self.session.game)
