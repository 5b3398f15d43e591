"""Companions play a chapter among themselves, as fast as they can think."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.setup import Setup


def simulate(setup: Setup, players: Sequence[Player], seed: int, chapter: int | None = None) -> Game:
    game = Game.start(setup, players, seed, chapter=chapter)
    return play_on(game, Companions(game.senses))


def play_on(game: Game, companions: Companions) -> Game:
    """Until the chapter ends or it is up to a person."""
    while move := companions.next_move(game.senses):
        game, _ = game.play(replace(move.action, at=game.state.clock + move.delay))
    return game
