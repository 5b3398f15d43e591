"""The small buttons that are always there: note, hint, undo, pause and give up."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import GiveUp
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.table.controls import Command
from rulespal_desktop.ui.schattenwald.table.notes import NoteTray
from rulespal_desktop.ui.schattenwald.table.prompter import Cast
from rulespal_desktop.ui.schattenwald.table.referee import Remark


class Tools(QObject):
    def __init__(self, cast: Cast, tray: NoteTray, board: QWidget) -> None:
        super().__init__(board)
        self._cast, self._sitting, self._tray, self._board = cast, cast.sitting, tray, board

    def commands(self) -> list[Command]:
        sitting, view, tool = self._sitting, self._sitting.view, pictures.tool
        if sitting.watching:
            return []
        playable, step = sitting.playable, sitting.undo_name
        may_pin = playable and view.may_talk and bool(view.seats[sitting.holder].box.compartments)
        undo = self.tr("Undo {step}").format(step=say(step)) if step else self.tr("Undo")
        pause = partial(sitting.set_paused, not sitting.paused)
        return [
            Command(
                "note", self.tr("Pin a note"), self._toggle_tray, "N", pictures.piece("pin"), enabled=may_pin
            ),
            Command("hint", self.tr("Hint"), self._hint, "H", tool("hint"), enabled=playable),
            Command("undo", undo, sitting.undo, "", tool("undo"), enabled=bool(step), repeats=True),
            Command("pause", self.tr("Pause"), pause, "P", tool("pause"), enabled=not view.outcome),
            Command("give-up", self.tr("Give up"), self._give_up, "", tool("give-up"), enabled=playable),
        ]

    def _toggle_tray(self) -> None:
        self._tray.setVisible(self._tray.isHidden())
        self._sitting.changed.emit()
        if not self._tray.isHidden():
            self._tray.choices.pieces[0].setFocus()

    def _hint(self) -> None:
        hint = self._cast.company.hint()
        if hint is None:
            self._cast.referee.say(Remark(translate("Tools", "There is nothing for you to do just now.")))
            return
        self._sitting.look_at(getattr(hint.action, "seat", self._sitting.holder))
        self._cast.referee.say(Remark(hint.reason, anyway=(hint.action,), picture=pictures.tool("hint")))

    def _give_up(self) -> None:
        question = self.tr("Give up this chapter? It counts as lost and earns no bonus marks.")
        confirm(self._board, question, self.tr("Give up"), self._end)

    def _end(self) -> None:
        if not self._sitting.view.outcome:
            self._sitting.play(GiveUp())
