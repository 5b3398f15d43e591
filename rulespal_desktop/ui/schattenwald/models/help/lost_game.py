"""Once the open cards prove that no win is left: say what ran out, and offer to end there."""

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Concede
from rulespal_desktop.schattenwald.events import CardDrawn, Swapped
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.solver.shortage import Lack, Shortage, shortage
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import listed

_WORDS = {
    Lack.THINGS: translate("LostGame", "Too few cards are left that show: {things}."),
    Lack.CARDS: translate("LostGame", "Too few cards are left for all that is still needed."),
    Lack.ONE_BACKPACK: translate("LostGame", "This can no longer get into the right backpack: {things}."),
    Lack.SAND: translate("LostGame", "The sand has run out, and no drop is left to turn the hourglass."),
}
_SYMBOLS = {Lack.CARDS: pictures.piece("card-back"), Lack.SAND: pictures.piece("hourglass")}


def words_for(short: Shortage) -> Phrase:
    return _WORDS[short.lack].format(things=listed(short.things))


def pictures_for(short: Shortage) -> list[str]:
    return [pictures.of(thing) for thing in short.things] or [_SYMBOLS.get(short.lack, _SYMBOLS[Lack.CARDS])]


class LostGame(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.shortage: Shortage | None = None
        self._playing_on = False
        # A position that was set up without any hope has none to lose.
        if not session.watching and shortage(session.game.opening) is None:
            self._follow(())
            session.position_changed.connect(self._follow)

    @property
    def offered(self) -> bool:
        """The offer waits until an open card has been dealt with: its tile may still earn a mark."""
        session = self._session
        return bool(self.shortage) and not (self._playing_on or session.unlaid) and session.busy_seat is None

    def end_here(self) -> None:
        if self.shortage:
            self._session.play(Concede())

    def play_on(self) -> None:
        self._playing_on = True
        self.changed.emit()

    def offer_again(self) -> None:
        self._playing_on = False
        self.changed.emit()

    def _follow(self, happened: Events) -> None:
        if only_notes(happened):
            return
        state = self._session.game.state
        moved = any(isinstance(e, CardDrawn | Swapped) and e.seat in self._session.humans for e in happened)
        ignored = self.shortage is not None and moved
        self.shortage = None if state.outcome else shortage(state)
        self._playing_on = self.shortage is not None and (self._playing_on or ignored)
        self.changed.emit()
