"""How long the match waits for each seat, in seconds. `None` means for as long as it takes."""

from typing import Final

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.record import Pace

TEMPO: Final = {Pace.SNAIL: 0.5, Pace.SHEEP: 1.0, Pace.HARE: 1.6}

TUMBLE: Final = 0.7
# The die lies still at least this long, so that everybody sees its face.
SHOW_FACE: Final = 0.3
BOT_THROW: Final = 0.8
BOT_LIFT: Final = 0.45
BOT_REPAIR: Final = (1.0, 2.0)
HUMAN_THROW: Final = 2.3
FAMILY_THROW: Final = 4.3
HUMAN_LIFT: Final = 2.0


def patience(game: Game, tempo: float) -> float | None:
    """After how long the roller's next step is taken for them: throwing the die, or lifting a dropping."""
    state = game.state
    if game.players[state.roller] is not Player.HUMAN:
        return (BOT_LIFT if state.lifting else BOT_THROW) / tempo
    if state.sweeper is None:
        return None
    if game.players[state.sweeper] is not Player.HUMAN:
        # Not slowed by the pace: a late throw would only help the bot.
        return HUMAN_LIFT / tempo if state.lifting else HUMAN_THROW
    if state.lifting:
        # The mouse is busy being the fork.
        return 0.0
    return (HUMAN_THROW if game.solo else FAMILY_THROW) / tempo
