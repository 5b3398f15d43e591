"""The conditions under which `simulate` and the balance benchmark let companions play a chapter."""

from collections.abc import Sequence
from typing import NamedTuple

from rulespal_desktop.schattenwald.bots.simulation import USUAL_LOOK_SECONDS, simulate, simulate_blind
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter
from rulespal_desktop.schattenwald.campaign.retry import offer_after
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Player


class Conditions(NamedTuple):
    look_seconds: int = USUAL_LOOK_SECONDS
    blind: bool = False
    losses: int = 0
    """The team takes the help that is suggested after so many losses in a row, the last one to `cause`."""
    cause: Cause = Cause.CARDS

    def play(self, chapter: Chapter, players: Sequence[Player], seed: int, number: int | None = None) -> Game:
        """`number` is what the game keeps as its place in the book."""
        offer = offer_after(chapter, chapter.setup(len(players)), self.losses, self.cause)
        setup = offer.granted(offer.suggestion)
        if self.blind:
            return simulate_blind(setup, players, seed, number)
        return simulate(setup, players, seed, number, self.look_seconds)
