"""The games that the shell knows. A third game is two new folders and one entry here."""

import importlib
from dataclasses import dataclass

from rulespal_desktop.ui.launch import PlayRequest
from rulespal_desktop.ui.screen import Screen
from rulespal_desktop.ui.services import Services


@dataclass(frozen=True)
class GameEntry:
    """`module` has `open_screen(services, request) -> Screen` and is imported on first play."""

    id: str
    module: str

    def open(self, services: Services, request: PlayRequest | None) -> Screen:
        screen: Screen = importlib.import_module(self.module).open_screen(services, request)
        return screen


GAMES = (
    GameEntry("schattenwald", "rulespal_desktop.ui.schattenwald.screen"),
    GameEntry("koettel-alarm", "rulespal_desktop.ui.koettel_alarm.screen"),
)
