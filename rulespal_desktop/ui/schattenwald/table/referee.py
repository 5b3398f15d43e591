"""Takes the person's moves to the rules, and keeps what there is to say about the last one."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import (
    Action,
    Draw,
    FlipHourglass,
    Glimpse,
    SendTile,
    StandStill,
    Swap,
)
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import Perk
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules import apply
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.ui.schattenwald.table.chronicle import only_notes
from rulespal_desktop.ui.schattenwald.table.sitting import Sitting


@dataclass(frozen=True)
class Remark:
    """It stands in place of the usual prompt until the person does something else."""

    text: Phrase
    section: str | None = None
    """The rule to read, after a refusal."""
    anyway: tuple[Action, ...] = ()
    """The move that was held back by a warning, or that is suggested."""
    picture: str = ""
    """Only a suggestion has one."""


class Referee(QObject):
    changed = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._sitting = sitting
        self.remark: Remark | None = None
        sitting.moved.connect(self._outdate)

    def would_allow(self, actions: Sequence[Action]) -> bool:
        return bool(actions) and self._sitting.playable and self._objection(actions) is None

    def attempt(self, *actions: Action, warned: bool = False) -> bool:
        """Play all of these or none."""
        if not (actions and self._sitting.playable):
            return False
        if objection := self._objection(actions):
            self._sitting.services.sounds.play("schattenwald/refuse")
        if remark := objection or (None if warned else self._warning(actions)):
            self.say(remark)
            return False
        self.say(None)
        for action in actions:
            self._sitting.play(action)
        return True

    def say(self, remark: Remark | None) -> None:
        if remark != self.remark:
            self.remark = remark
            self.changed.emit()

    def _outdate(self, happened: Events) -> None:
        if happened and not only_notes(happened) and self._sitting.view.turn is not None:
            self.say(None)

    def _objection(self, actions: Sequence[Action]) -> Remark | None:
        state = self._sitting.game.state
        for action in actions:
            if isinstance(action, SendTile) and Perk.SNAIL_MAIL not in state.setup.perks:
                text = translate("Referee", "Ingredients stay in the backpack of whoever collected them.")
                return Remark(text, "completing-a-task")
            if getattr(action, "seat", self._sitting.seat) not in self._sitting.humans and not isinstance(
                action, Glimpse
            ):
                return Remark(translate("Referee", "Companions make their own moves."), "game-flow")
            try:
                state, _ = apply(state, action)
            except RefusalError as refusal:
                return Remark(refusal.phrase, refusal.section)
        return None

    def _warning(self, actions: tuple[Action, ...]) -> Remark | None:
        view, first = self._sitting.view, actions[0]
        moves_on = isinstance(first, Draw | Swap | StandStill | Glimpse)
        if moves_on and view.tasks_at_stake:
            text = translate(
                "Referee",
                "Wait! You could complete a task first. Otherwise it has to wait until you collect again.",
            )
            return Remark(text, anyway=actions)
        if moves_on and self._sitting.busy_seat is not None and _offers_a_wish(view, self._sitting.busy_seat):
            text = translate("Referee", "Wait! The open card has something that an animal needs.")
            return Remark(text, anyway=actions)
        glass, now = view.hourglass, self._sitting.clock.now
        if isinstance(first, FlipHourglass) and glass and glass.flipped(now).left(now) < glass.left(now):
            text = translate(
                "Referee", "Most of the sand is still on top. Turning it now leaves you less time."
            )
            return Remark(text, anyway=actions)
        if isinstance(first, Swap) and view.seats[first.seat].swap_cost:
            return Remark(
                translate("Referee", "A second swap counts as speaking and costs a drop."), anyway=actions
            )
        return None


def _offers_a_wish(view: View, seat: int) -> bool:
    waiting = (task for task, helper in zip(view.tasks, view.done_by, strict=True) if helper is None)
    return any(tile in task.ingredients for task in waiting for tile in view.seats[seat].offer)
