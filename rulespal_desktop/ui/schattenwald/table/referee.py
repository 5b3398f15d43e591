"""Takes the person's moves to the rules, and keeps what there is to say about the last one."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Action, Glimpse, SendTile
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import Perk
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.cautions import caution_for
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.chronicle import only_notes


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

    def __init__(self, sitting: Session) -> None:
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
            actor = getattr(action, "seat", self._sitting.seat)
            if actor not in self._sitting.humans and not isinstance(action, Glimpse):
                return Remark(translate("Referee", "Companions make their own moves."), "game-flow")
            try:
                state, _ = apply(state, action)
            except RefusalError as refusal:
                return Remark(refusal.phrase, refusal.section)
        return None

    def _warning(self, actions: tuple[Action, ...]) -> Remark | None:
        caution = caution_for(self._sitting.view, actions[0], self._sitting.clock.now)
        return Remark(caution, anyway=actions) if caution else None
