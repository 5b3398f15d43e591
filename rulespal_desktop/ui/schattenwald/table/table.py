"""The table as the game's screen uses it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.words.names import section_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald.models.replay import rewound
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.animation.choreography import Choreography
from rulespal_desktop.ui.schattenwald.table.animation.pointer import Pointer
from rulespal_desktop.ui.schattenwald.table.board import Board
from rulespal_desktop.ui.schattenwald.table.input.keyboard import Keyboard
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink


class Table(Retranslating, QWidget):
    changed = Signal(object)
    """The game, after every action."""
    finished = Signal(object)
    """The game, when the player leaves an ended chapter or a replay."""
    guide_ended = Signal()
    commands_changed = Signal()

    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._services = services
        self.board: Board | None = None
        self._keyboard: Keyboard | None = None
        self._choreography: Choreography | None = None
        self._watched: Game | None = None
        self._interrupted = False

    def open(self, game: Game, page: ChapterPage, seat_names: Sequence[str], guided: bool = False) -> None:
        self._lay(game, page, seat_names, guided=guided, watched=None)

    def watch(self, game: Game, page: ChapterPage, seat_names: Sequence[str]) -> None:
        self._lay(rewound(game), page, seat_names, guided=False, watched=game)

    def leave(self) -> None:
        """Save the sand's level and clear the table."""
        if board := self.board:
            board.sitting.set_interrupted(True)
            board.sitting.blockSignals(True)
            self.board = self._keyboard = self._choreography = None
            board.hide()
            board.deleteLater()

    def set_interrupted(self, interrupted: bool) -> None:
        self._interrupted = interrupted
        if self.board:
            self.board.cast.hand.cancel()
            self.board.sitting.set_interrupted(interrupted)

    def undo_text(self) -> str | None:
        step = self.board and self.board.sitting.undo_name
        return say(step) if step else None

    def redo_text(self) -> str | None:
        step = self.board and self.board.sitting.redo_name
        return say(step) if step else None

    def undo(self) -> None:
        if self.board:
            self.board.sitting.undo()

    def redo(self) -> None:
        if self.board:
            self.board.sitting.redo()

    def help_link(self) -> RuleLink:
        """The rule behind the last refusal, else the one for what is going on."""
        section = "your-turn"
        if self.board:
            view, remark = self.board.sitting.view, self.board.cast.referee.remark
            if remark and remark.section:
                section = remark.section
            elif view.outcome:
                section = "chapter-end"
            elif any(seat.may_complete for seat in view.seats):
                section = "completing-a-task"
            elif view.rules:
                section = section_of(view.rules[0])
        return RuleLink("schattenwald", section)

    def shortcuts(self) -> list[tuple[str, str]]:
        return self._keyboard.shortcuts() if self._keyboard else []

    def retranslate(self) -> None:
        if self.board:
            self.board.sitting.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._keyboard and self._keyboard.handle(event)):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.board:
            self.board.setGeometry(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._begin()

    def _lay(
        self, game: Game, page: ChapterPage, names: Sequence[str], *, guided: bool, watched: Game | None
    ) -> None:
        self.leave()
        self._watched = watched
        sitting = Session(self._services, game, names, self, watching=watched is not None)
        sitting.set_interrupted(self._interrupted)
        self.board = board = Board(sitting, page, self, guided=guided, watched=watched)
        sitting.setParent(board)
        self._keyboard, self._choreography = Keyboard(board), Choreography(board)
        if guided:
            Pointer(board)
            board.cast.guide.ended.connect(self.guide_ended)
        sitting.played.connect(self.changed)
        sitting.changed.connect(self.commands_changed)
        board.prompter.leaving.connect(self._finish)
        board.setGeometry(self.rect())
        board.show()
        self.commands_changed.emit()
        if self.isVisible():
            self._begin()

    def _begin(self) -> None:
        if self.board and self._keyboard and self._choreography:
            self._keyboard.focus_next_move()
            if not self.board.sitting.game.actions:
                self._choreography.deal()

    def _finish(self) -> None:
        if self.board:
            self.finished.emit(self._watched or self.board.sitting.game)
