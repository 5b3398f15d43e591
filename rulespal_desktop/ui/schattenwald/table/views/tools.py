"""The small buttons that are always there: note, hint, undo, pause and give up."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.table.prompter import Cast
from rulespal_desktop.ui.schattenwald.table.referee import Remark
from rulespal_desktop.ui.schattenwald.table.views.controls import Command


class TableTools(QObject):
    def __init__(self, cast: Cast, board: QWidget) -> None:
        super().__init__(board)
        self._cast, self._sitting, self._board = cast, cast.sitting, board

    def commands(self) -> list[Command]:
        sitting, tray, tool = self._sitting, self._cast.tray, pictures.tool
        if sitting.watching or not sitting.humans:
            return []
        playable, step = sitting.playable, sitting.undo_name
        may_hint = playable and not (sitting.memorising or self._cast.company.request)
        undo = self.tr("Undo {step}").format(step=say(step)) if step else self.tr("Undo")
        pin = partial(tray.set_open, not tray.is_open)
        pause = partial(sitting.set_paused, not sitting.paused)
        return [
            Command("note", self.tr("Pin a note"), pin, "N", pictures.piece("pin"), enabled=tray.may_open),
            Command("hint", self.tr("Hint"), self._hint, "H", tool("hint"), enabled=may_hint),
            Command("undo", undo, sitting.undo, "", tool("undo"), enabled=bool(step), repeats=True),
            Command("pause", self.tr("Pause"), pause, "P", tool("pause"), enabled=not sitting.view.outcome),
            Command("give-up", self.tr("Give up"), self._give_up, "", tool("give-up"), enabled=playable),
        ]

    def _hint(self) -> None:
        hint = self._cast.company.hint()
        if hint is None:
            self._cast.referee.say(Remark(translate("Tools", "There is nothing for you to do just now.")))
            return
        self._cast.tray.set_open(False)
        self._sitting.look_at(getattr(hint.action, "seat", self._sitting.holder))
        self._cast.referee.say(Remark(hint.reason, anyway=(hint.action,), picture=pictures.tool("hint")))

    def _give_up(self) -> None:
        question = self.tr("Give up this chapter? It counts as lost and earns no bonus marks.")
        confirm(self._board, question, self.tr("Give up"), self._end)

    def _end(self) -> None:
        if not self._sitting.view.outcome:
            self._sitting.play(GiveUp())
