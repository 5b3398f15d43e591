"""The games of this build. The rest of RulesPal knows a game only by its entry here."""

from pkgutil import resolve_name
from typing import Any

from rulespal_desktop.games import koettel_alarm, schattenwald
from rulespal_desktop.games.entry import GameEntry

GAMES = [schattenwald.ENTRY, koettel_alarm.ENTRY]


def game_entry(game_id: str) -> GameEntry:
    return next(game for game in GAMES if game.id == game_id)


def owner_of(kind: type) -> GameEntry:
    """The game that has `kind` as its record or its game."""
    name = f"{kind.__module__}:{kind.__qualname__}"
    return next(game for game in GAMES if name in (game.record, game.game))


def bonus_page(profile: object) -> Any:
    """The printout behind “Print the bonus page”. Without a profile it is blank."""
    return resolve_name(next(game.bonus_page for game in GAMES if game.bonus_page))(profile)
