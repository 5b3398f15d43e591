"""The games that the shell knows. A third game is two new folders and one entry here."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass

from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.services.screen import Screen
from rulespal_desktop.ui.shell import blurbs


@dataclass(frozen=True)
class GameEntry:
    """`id` also names the game's rulebook and its cover.

    `module` has `open_screen(services, request) -> Screen` and is imported on first play.
    """

    id: str
    title: str
    module: str
    blurb: Callable[[Profile], blurbs.Blurb]

    def open(self, services: Services, request: PlayRequest | None) -> Screen:
        screen: Screen = importlib.import_module(self.module).open_screen(services, request)
        return screen


GAMES = (
    GameEntry("schattenwald", "Schattenwald", "rulespal_desktop.ui.schattenwald.screen", blurbs.schattenwald),
    GameEntry(
        "koettel-alarm", "Köttel-Alarm", "rulespal_desktop.ui.koettel_alarm.screen", blurbs.koettel_alarm
    ),
)


def game_entry(game_id: str) -> GameEntry:
    return next(game for game in GAMES if game.id == game_id)
