"""Companions play a chapter among themselves, as fast as they can think."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulespal_desktop.schattenwald.actions import Draw, Swap
from rulespal_desktop.schattenwald.bots.choosing import finish_turn
from rulespal_desktop.schattenwald.bots.companions import Companions
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.view import view

USUAL_LOOK_SECONDS = 5


def simulate(
    setup: Setup,
    players: Sequence[Player],
    seed: int,
    chapter: int | None = None,
    look_seconds: int = USUAL_LOOK_SECONDS,
) -> Game:
    game = Game.start(setup, players, seed, chapter=chapter)
    return play_on(game, Companions(game.senses, look_ms=1000 * look_seconds))


def simulate_blind(setup: Setup, players: Sequence[Player], seed: int, chapter: int | None = None) -> Game:
    """Nobody looks into a box. The seats draw in turn, in no time, and choose their tiles with care."""
    game = Game.start(setup, players, seed, chapter=chapter)
    while not game.outcome:
        state = game.state
        seat = len(state.discard) % setup.seats if state.turn is None else state.turn
        fullest = max(range(setup.seats), key=lambda holder: len(state.seats[holder].box.cards))
        if not state.seats[seat].box.cards:
            game, _ = game.play(Swap(seat, fullest))
        game, _ = game.play(Draw(seat))
        while not game.outcome and game.state.seats[seat].in_the_forest:
            game, _ = game.play(finish_turn(view(game.state, seat), seat).action)
    return game


def play_on(game: Game, companions: Companions) -> Game:
    """Until the chapter ends or it is up to a person."""
    while move := companions.next_move(game.senses):
        game, _ = game.play(replace(move.action, at=game.state.clock + move.delay))
    return game
