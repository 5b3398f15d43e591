"""A finished chapter, watched again step by step."""

import asyncio

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.actions import Tick
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.ui.schattenwald.models.session import Session

_SECONDS_A_STEP = 1.4


def rewound(game: Game, actions: int = 0) -> Game:
    start = Game(chapter=game.chapter, opening=game.opening, state=game.opening)
    for action in game.actions[:actions]:
        start, _ = start.play(action)
    return start


class Replay(QObject):
    running_changed = Signal()

    def __init__(self, session: Session, whole: Game) -> None:
        super().__init__(session)
        self._session, self._whole = session, whole
        self._ends = [n + 1 for n, action in enumerate(whole.actions) if not isinstance(action, Tick)]
        self._running: asyncio.Task[None] | None = None
        self.step = 0
        self.steps = len(self._ends)

    @property
    def running(self) -> bool:
        return self._running is not None

    def forward(self) -> None:
        if self.step < self.steps:
            start, self.step = self._position(), self.step + 1
            for action in self._whole.actions[start : self._position()]:
                self._session.play(action)

    def back(self) -> None:
        self.step = max(0, self.step - 1)
        self._session.put(rewound(self._whole, self._position()))

    def run_or_stop(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = None if self._running else self._session.tasks.spawn(self._run(), self)
        self.running_changed.emit()

    def _position(self) -> int:
        return self._ends[self.step - 1] if self.step else 0

    async def _run(self) -> None:
        while self.step < self.steps:
            self.forward()
            await asyncio.sleep(_SECONDS_A_STEP / self._session.settings.clock_speed)
        self._running = None
        self.running_changed.emit()
