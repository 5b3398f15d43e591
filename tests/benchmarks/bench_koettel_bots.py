"""200 seeded games of Köttel-Alarm's bots at two to four seats, with the physics watched at every tick.

It fails if a dropping goes missing or gets into the fork, a figure or a fence, or if a save does not replay.
The games go round all meadows, and every fourth has the droppings lying.
For who wins how often, see `rulespal simulate`.
"""

import sys
from multiprocessing import Pool
from pathlib import Path
from random import Random

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.bots.simulation import play_out
from rulespal_desktop.koettel_alarm.game import Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.pieces import MEADOWS
from rulespal_desktop.koettel_alarm.replay import replay

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.koettel import WatchedMatch

GAMES = 200


def watch(seed):
    seats = 2 + seed % 3
    players = tuple(Random(seed).choices((Player.RANDOM, Player.HASTY, Player.CAREFUL), k=seats))
    setup = replace(usual_setup(seats, seed, meadow=seed % (MEADOWS + 1)), lying=seed % 4 == 0)
    try:
        played = play_out(WatchedMatch(new_game(players, setup)))
    except AssertionError as fault:
        print(f"seed {seed}: {fault}")
        return None
    replay(played.game)
    return max(played.round_seconds)


if __name__ == "__main__":
    with Pool() as pool:
        sound = [longest for longest in pool.map(watch, range(GAMES)) if longest]
    print(f"{len(sound)} of {GAMES} games ended without a fault; the longest round took {max(sound):.0f} s")
    sys.exit(len(sound) != GAMES)
