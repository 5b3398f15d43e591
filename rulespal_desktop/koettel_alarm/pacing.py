"""How long the match waits for each seat, in seconds. `None` means for as long as it takes."""

from typing import Final

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.record import Pace
from rulespal_desktop.koettel_alarm.rules.state import Mode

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

# In Long turns. Two of the longest holds and three beats to get ready stay under 18 s.
LEAST_HOLD: Final = 6.8
LONGEST_HOLD: Final = 7.4
# On the trail, when several share the fork.
RELAY_HOLD: Final = 10.0
# What the assist of longer turns adds. The die rests for that long.
EXTRA_HOLD: Final = {Mode.CLASSIC: 1.0, Mode.LONG_TURNS: 2.2, Mode.TRAIL: 5.0}


def die_rests(game: Game, tempo: float) -> float:
    """For how much of the sweeper's hold nobody rolls."""
    setup, seat = game.state.setup, game.state.sweeper
    if seat is None or not setup.assists_of(seat).long_turns:
        return 0.0
    return EXTRA_HOLD[setup.mode] * _stretch(game, tempo)


def hold(game: Game, tempo: float, *, longest: bool = False) -> float | None:
    """After how long the fork goes on by itself. In Long turns a rolled pitchfork makes that sooner."""
    state = game.state
    if state.sweep is None or state.setup.mode is Mode.CLASSIC or len(state.seats) < 2:
        return None
    if state.setup.mode is Mode.TRAIL:
        seconds = RELAY_HOLD
    else:
        seconds = LEAST_HOLD if state.sweep.called and not longest else LONGEST_HOLD
    return seconds * _stretch(game, tempo) + die_rests(game, tempo)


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


def _stretch(game: Game, tempo: float) -> float:
    """A slow pace lengthens only people's holds, so it never lengthens their wait for a bot."""
    return min(2.0, max(1.0, 1 / tempo)) if game.players[game.state.sweeper or 0] is Player.HUMAN else 1.0
