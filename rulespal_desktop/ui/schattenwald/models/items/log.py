"""What has happened and been said, a line to a row."""

from dataclasses import dataclass

from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.items.rows import ItemModel
from rulespal_desktop.ui.schattenwald.models.session import Session


@dataclass(frozen=True)
class LogLine:
    name: str


class LogModel(ItemModel[LogLine]):
    def __init__(self, session: Session, companions: CompanionRunner) -> None:
        super().__init__(session)
        self._session, self._companions = session, companions
        self._source: object = None

    def catch_up(self) -> None:
        """Append what is new. Only a jump, or a silence that falls or lifts, rewrites earlier lines."""
        if self._source == (self._session.history, self._hushed()):
            self.set_rows([*self.rows, *self._lines_from(*self._told)])
        else:
            self.refresh()

    def _hushed(self) -> bool:
        return self._session.view.silent and not self._session.view.outcome

    def build(self) -> list[LogLine]:
        self._source = self._session.history, self._hushed()
        return self._lines_from(0, 0)

    def _lines_from(self, first_event: int, first_said: int) -> list[LogLine]:
        happened, talk = self._session.history.events, self._companions.talk
        self._told = len(happened), len(talk)
        told = [
            (number + 0.5, describe(event, self._session.names, self._hushed()))
            for number, event in enumerate(happened[first_event:], first_event)
        ]
        merged = sorted([*told, *talk[first_said:]], key=lambda entry: entry[0])
        return [LogLine(say(line)) for _, line in merged if line]
