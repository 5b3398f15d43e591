"""All play at once, so the friends of a lone person do not wait: one who is left alone too long draws."""

import asyncio

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.special.simultaneous import patience_ends
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.remarks import Remark

# Milliseconds after any move, so that two draws never come as one.
_GRACE = 4000


class RestlessSeats(QObject):
    changed = Signal()

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._interaction, self._session = interaction, interaction.session
        self._waiting: asyncio.Task[None] | None = None
        self._ends: dict[int, int] = {}
        if not self._session.watching and patience_ends(self._session.game.opening, ()):
            self._session.position_changed.connect(self._follow)
            self._session.pause_changed.connect(self._plan)
            interaction.lost.changed.connect(self._plan)
            self._plan()

    @property
    def counting(self) -> bool:
        return bool(self._ends) and self._session.clock.running

    def patience(self, seat: int) -> float | None:
        """The share that is left; None for a seat that will not draw by itself."""
        whole = self._session.game.setup.patience_seconds
        if seat not in self._ends or not whole:
            return None
        return max(0, min(1, (self._ends[seat] - self._session.clock.now) / (1000 * whole)))

    def _follow(self, happened: Events) -> None:
        if not only_notes(happened):
            self._plan()

    def _plan(self) -> None:
        session = self._session
        if self._waiting:
            self._waiting.cancel()
        over = session.view.outcome or self._interaction.lost.shortage
        ends = {} if over else patience_ends(session.game.state, session.game.actions)
        self._ends = {seat: max(end, session.clock.now + _GRACE) for seat, end in ends.items()}
        # An open card must not be lost to another's draw.
        free = self.counting and session.busy_seat is None and not session.unlaid
        self._waiting = session.tasks.spawn(self._draw_when_due(), self) if free else None
        self.changed.emit()

    async def _draw_when_due(self) -> None:
        session, seat = self._session, min(self._ends, key=self._ends.__getitem__)
        await asyncio.sleep((self._ends[seat] - session.clock.now) / 1000 / session.speed)
        self._waiting = None
        self._interaction.escape()
        session.play(Draw(seat))
        words = translate("RestlessSeats", "{name} could not wait any longer, and has drawn.")
        hurry = pictures.of(SpecialRule.SIMULTANEOUS)
        self._interaction.say(
            Remark(words.format(name=session.names[seat]), picture=session.portraits[seat], sign=hurry)
        )
