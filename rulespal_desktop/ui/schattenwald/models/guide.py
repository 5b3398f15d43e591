"""The guided first chapter: each move is taught when it comes up, and learnt by making it."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Action, Draw, Swap
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.services.devices import Device

_REAL_TILT = 0.5


class Lesson(Enum):
    """Each is named by its picture."""

    TILT = pictures.tool("tilt")
    DRAW = pictures.tool("draw")
    COLLECT = pictures.piece("backpack")
    SWAP = pictures.tool("swap")
    COMPLETE = pictures.piece("tick")
    GIVE = pictures.tool("pointer")

    def words(self, device: Device) -> Phrase:
        by_hand, by_keys = _WORDS[self]
        if self is Lesson.TILT and device is Device.TOUCH:
            return translate(
                "Guide", "Things hide behind the trees. Slide a finger left and right in the box."
            )
        return by_keys if device is Device.KEYS else by_hand


_WORDS = {
    Lesson.TILT: (
        translate(
            "Guide", "Things hide behind the trees. Hold the mouse button in the box and move left and right."
        ),
        translate("Guide", "Things hide behind the trees. Tilt the box with the arrow keys."),
    ),
    Lesson.DRAW: (
        translate("Guide", "Seen something that an animal needs? Pull the tab up to draw the card."),
        translate("Guide", "Seen something that an animal needs? Press D to draw the card."),
    ),
    Lesson.COLLECT: (
        translate("Guide", "You may keep one thing. Drag one that an animal needs into the backpack."),
        translate("Guide", "You may keep one thing. Choose one that an animal needs, and press Enter twice."),
    ),
    Lesson.SWAP: (
        translate("Guide", "Friends can swap boxes. Drag your small box onto another seat."),
        translate("Guide", "Friends can swap boxes. Press W, then another seat’s number."),
    ),
    Lesson.COMPLETE: (
        translate("Guide", "Your backpack has all that an animal needs! Drag it onto the glowing circle."),
        translate("Guide", "Your backpack has all that an animal needs! Press Enter on the glowing circle."),
    ),
    Lesson.GIVE: (
        translate("Guide", "A friend can use this card. Press their portrait under the box."),
        translate("Guide", "A friend can use this card. Press C, then their seat’s number."),
    ),
}
MOVES = frozenset(Lesson) - {Lesson.GIVE}
_LEARNT_BY: dict[type, Lesson] = {
    events.CardDrawn: Lesson.DRAW,
    events.Collected: Lesson.COLLECT,
    events.Swapped: Lesson.SWAP,
    events.TaskCompleted: Lesson.COMPLETE,
}


class Guide(QObject):
    progressed = Signal()
    ended = Signal()
    """All is learnt, or the person wants no more of it."""

    def __init__(self, session: Session, companions: CompanionRunner, *, active: bool) -> None:
        super().__init__(session)
        self._session, self._companions = session, companions
        self._to_learn = set(MOVES) if active else set()
        self.just_finished = False
        self.completed = False
        """Every move has been made; a skipped guide never is."""
        if active:
            self._learn_from(tuple(session.history.events))
            # Tilts are not saved. Whoever comes back after a draw is past that lesson.
            if Lesson.DRAW not in self._to_learn:
                self._learn({Lesson.TILT})
            session.position_changed.connect(self._learn_from)

    @property
    def active(self) -> bool:
        return bool(self._to_learn) and self._session.playable

    @property
    def learnt(self) -> int:
        return len(MOVES) - len(self._to_learn)

    @property
    def lesson(self) -> Lesson | None:
        """What to show now. The moves come up again until a task has been completed."""
        session = self._session
        if not self.active:
            return None
        seats = [session.view.seats[seat] for seat in session.humans]
        if any(seat.offer for seat in seats):
            return Lesson.COLLECT
        if any(seat.may_complete for seat in seats):
            return Lesson.COMPLETE
        if not any(session.allows(Draw(seat)) for seat in session.humans):
            return None
        if Lesson.TILT in self._to_learn:
            return Lesson.TILT
        if Lesson.DRAW in self._to_learn:
            return Lesson.DRAW
        advice = self.advice
        if isinstance(advice, Draw | Swap) and advice.seat != session.seat:
            return Lesson.GIVE
        return Lesson.SWAP if Lesson.SWAP in self._to_learn or isinstance(advice, Swap) else Lesson.DRAW

    @property
    def advice(self) -> Action | None:
        """The hint's move, so that the guide leads to a task by a short way."""
        hint = self._companions.hint()
        return hint.action if hint else None

    def skip(self) -> None:
        self._to_learn.clear()
        self.ended.emit()
        self.progressed.emit()

    def notice_tilt(self, tilt: Tilt) -> None:
        if Lesson.TILT in self._to_learn and max(abs(tilt.x), abs(tilt.y)) >= _REAL_TILT:
            self._learn({Lesson.TILT})

    def _learn_from(self, happened: Events) -> None:
        own = (event for event in happened if getattr(event, "seat", None) in self._session.humans)
        self._learn({_LEARNT_BY[type(event)] for event in own if type(event) in _LEARNT_BY})

    def _learn(self, lessons: set[Lesson]) -> None:
        self.just_finished = bool(self._to_learn) and self._to_learn <= lessons
        self._to_learn -= lessons
        if self.just_finished:
            self.completed = True
            self.ended.emit()
        self.progressed.emit()
