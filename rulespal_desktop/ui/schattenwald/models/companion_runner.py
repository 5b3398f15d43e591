"""Lets the companions speak and move in their own time."""

import asyncio

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Claim, Pin, StandStill, Swap, Tick
from rulespal_desktop.schattenwald.bots.companions import Companions, Move
from rulespal_desktop.schattenwald.bots.hints import Hint
from rulespal_desktop.schattenwald.bots.talk import Saying
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.ui.schattenwald.models.help.lost_game import LostGame
from rulespal_desktop.ui.schattenwald.models.session import Session

# Milliseconds, so that a child can follow them.
_LEAST_PAUSE = 350
_TIME_TO_READ = 1500


def pause_before(move: Move) -> float:
    """In seconds."""
    reading = move.says and not isinstance(move.action, Pin)
    return max(move.delay, _TIME_TO_READ if reading else _LEAST_PAUSE) / 1000


class CompanionRunner(QObject):
    spoke = Signal()
    planned = Signal()
    """`move` is another one."""

    def __init__(self, session: Session, lost: LostGame) -> None:
        super().__init__(session)
        self._session, self._lost = session, lost
        self._companions = Companions(session.game.senses, session.names)
        self._hands_off: tuple[int, ...] = ()
        self._waiting: asyncio.Task[None] | None = None
        self._planned_for: object = None
        self.move: Move | None = None
        self.talk: list[tuple[int, Phrase]] = []
        """What has been said, each line with the number of events before it."""
        self.saying: tuple[int, Phrase] | None = None
        self.bubbles: dict[int, Saying] = {}
        """The last word of each companion, until a card is drawn or a box moves."""
        self.present = len(session.humans) < len(session.names) and not session.watching
        session.position_changed.connect(self._plan)
        session.position_changed.connect(self._look_along)
        session.pause_changed.connect(self._plan)
        lost.changed.connect(self._plan)
        self._plan()

    @property
    def request(self) -> Move | None:
        """The move of a companion with closed eyes, who waits for the person to look and to pin."""
        return self.move if self.move and self.move.waits_for_person else None

    def hint(self) -> Hint | None:
        return self._companions.hint(self._session.game.senses, self._session.seat, self._session.clock.now)

    def ask(self, seat: int) -> None:
        self._say(seat, self._companions.answer(self._session.game.senses, seat))

    def go_on(self) -> None:
        """Play the move that waits for the person."""
        if self.move:
            self._session.play(self.move.action)

    def hold_box(self, seat: int | None) -> None:
        """No companion takes a box that the person is tilting."""
        self._hands_off = () if seat is None else (seat,)
        if self._session.view.turn is None and (not self.move or isinstance(self.move.action, Swap)):
            self._planned_for = None
            self._plan()

    def _look_along(self) -> None:
        """A hint remembers what showed for a moment, or until the turn moved on, as the person would."""
        session = self._session
        if session.playable and (session.view.peek or session.view.silent):
            self._companions.look_along(session.game.senses, session.seat)

    def _plan(self) -> None:
        session = self._session
        stopped = session.paused or session.interrupted or session.memorising or bool(session.unlaid)
        stopped = stopped or self._lost.offered
        # Time that passes, or a look at another seat, changes no plan.
        position = (stopped, session.view.peek, len(session.history.events))
        if not self.present or position == self._planned_for:
            return
        self._planned_for = position
        self.talk = [line for line in self.talk if line[0] <= len(session.history.events)]
        move = (
            None
            if stopped
            else self._companions.next_move(session.game.senses, session.clock.now, self._hands_off)
        )
        if move and self.move and move.action == self.move.action and self._waiting:
            return
        if self._waiting:
            self._waiting.cancel()
        self.move, self._waiting = move, None
        if not (
            session.game.actions and isinstance(session.game.actions[-1], Pin | Claim | StandStill | Tick)
        ):
            self.bubbles = {}
        if move and move.says:
            self._say(move.seat, move.says)
        elif not (self.saying and session.game.actions and isinstance(session.game.actions[-1], Pin | Claim)):
            self.saying = None
        if move and move.waits_for_person:
            session.look_at(move.seat)
        elif move:
            self._waiting = session.tasks.spawn(self._play(move), self)
        self.planned.emit()

    def _say(self, seat: int, saying: Saying) -> None:
        self.bubbles[seat] = saying
        line = translate("CompanionRunner", "{name}: “{words}”").format(
            name=self._session.names[seat], words=saying.words
        )
        self.saying = seat, line
        if not self.talk or self.talk[-1][1] != line:
            self.talk.append((len(self._session.history.events), line))
        self.spoke.emit()

    async def _play(self, move: Move) -> None:
        await asyncio.sleep(pause_before(move) / self._session.speed)
        self._waiting = self.move = self._planned_for = None
        if refusal_of(self._session.game.state, move.action):
            self._plan()
        else:
            self._session.play(move.action)
