"""What a screen reader and the voice are told during play: little, and the urgent first."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.match import News
from rulespal_desktop.koettel_alarm.replay import describe
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.koettel_alarm.models.controls import InputMode
from rulespal_desktop.ui.koettel_alarm.models.prompts import MeadowPrompt
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.services.speech import Speech


class MeadowNarrator(QObject):
    """A prompt is said in full once, and from then on in a word or two. The sounds tell the rest."""

    def __init__(self, session: MatchSession, speech: Speech, meadow: QWidget) -> None:
        super().__init__(meadow)
        self._session, self._speech = session, speech
        self._explained: set[InputMode] = set()
        self._last = ""
        session.happened.connect(self._report)

    def prompt(self, prompt: MeadowPrompt) -> None:
        last, self._last = self._last, prompt.brief
        if not prompt.brief or prompt.brief == last:
            return
        mode = self._session.controls.mode
        known = mode in self._explained or not self._session.live
        if self._session.live:
            self._explained.add(mode)
        chatter = known and mode is InputMode.ROLLING and self._session.live
        self.say(prompt.brief if known else prompt.text, Priority.LOW if chatter else Priority.HIGH)

    def say(self, text: str, priority: Priority) -> None:
        self.announce(text, priority)
        self._speech.say(text, priority)

    def announce(self, text: str, priority: Priority) -> None:
        """For what the eye sees anyway."""
        if isinstance(meadow := self.parent(), QWidget):
            announce(meadow, text, priority)

    def _report(self, news: list[News]) -> None:
        match, names = self._session.match, self._session.names
        for item in news:
            match item:
                case events.Alarm(seat) if not match.is_human(seat):
                    self.announce(self.tr("{name} sweeps.").format(name=names[seat]), Priority.NORMAL)
                case events.Rolled(seat) if match.is_human(seat) and not match.is_human(match.state.sweeper):
                    self.announce(say(describe(item, names)), Priority.LOW)
                case events.Sunk(seat, dropping) if match.is_human(seat) and match.state.is_own(
                    dropping, seat
                ):
                    self.announce(self.tr("{count} left").format(count=match.state.left(seat)), Priority.LOW)
