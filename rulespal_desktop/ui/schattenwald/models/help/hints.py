"""Each press of the bulb tells one step more: where to look, what is there, and the move."""

from collections import Counter
from collections.abc import Hashable

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.bots.clues import Clue, Target
from rulespal_desktop.schattenwald.bots.hints import Hint
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.session import Session

_BULB = pictures.tool("hint")
_HEADINGS = (
    translate("Hints", "Hint 1 of 3: where to look"),
    translate("Hints", "Hint 2 of 3: what is there"),
    translate("Hints", "Hint 3 of 3: the move"),
)
_MOVES: dict[type[actions.Action], str] = {
    actions.Draw: pictures.tool("draw"),
    actions.Swap: pictures.tool("swap"),
    actions.StandStill: pictures.tool("stand-still"),
    actions.Glimpse: pictures.tool("eye"),
    actions.Collect: pictures.piece("backpack"),
    actions.Complete: pictures.piece("tick"),
    actions.EndTurn: pictures.tool("nothing"),
    actions.FlipHourglass: pictures.piece("hourglass"),
}


class HintSteps:
    """A card that has been pointed out is not pointed out again, wherever its box has gone meanwhile."""

    def __init__(self, session: Session, companions: CompanionRunner) -> None:
        self._session, self._companions = session, companions
        self._told = Counter[Hashable]()
        self._last: Hashable = None

    def next(self) -> Remark:
        hint = self._companions.hint()
        if hint is None:
            nothing = translate("Hints", "There is nothing for you to do just now.")
            return Remark(nothing, picture=_BULB, sign=pictures.tool("stand-still"))
        subject = self._subject(hint.clues[0])
        step = min(self._told[subject], len(hint.clues) - 1)
        self._told[subject] += 1
        if (told := (subject, step, hint.action)) != self._last:
            self._last = told
            self._session.note_hint(step)
        return self._remark(hint, step)

    def _subject(self, where: Clue) -> Hashable:
        view = self._session.view
        if where.target is Target.BOX:
            return view.seats[where.number].box.face
        return where.target, tuple(sorted(seat.box.face for seat in view.seats))

    def _remark(self, hint: Hint, step: int) -> Remark:
        clue = hint.clues[step]
        if clue is hint.clues[-1]:
            seat = self._session.portraits[getattr(hint.action, "seat", self._session.seat)]
            picture, sign, move = seat, _MOVES[type(hint.action)], (hint.action,)
            return Remark(
                clue.words, anyway=move, picture=picture, sign=sign, heading=_HEADINGS[step], clue=clue
            )
        picture = pictures.of(clue.things[0]) if clue.things else _BULB
        sign = pictures.of(clue.things[1]) if len(set(clue.things[:2])) > 1 else pictures.tool("eye")
        return Remark(clue.words, picture=picture, sign=sign, heading=_HEADINGS[step], clue=clue)
