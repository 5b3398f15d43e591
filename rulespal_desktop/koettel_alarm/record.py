"""What a profile keeps of Köttel-Alarm: the running game, the last choices and the personal bests."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MIN_SEATS, Colour, Count
from rulespal_desktop.koettel_alarm.rules.scoring import winners
from rulespal_desktop.koettel_alarm.rules.state import Setup
from rulespal_desktop.koettel_alarm.score_pad import ScorePad

# A lucky second with the fork should not set a rate that nobody can beat.
RATE_NEEDS_MS = 10_000


class Pace(StrEnum):
    SNAIL = "snail"
    SHEEP = "sheep"
    HARE = "hare"


class Choices(Struct, frozen=True):
    """How the last game was set up. `starter` is a seat, or None to draw lots."""

    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)] = (
        Player.HUMAN,
        Player.HASTY,
        Player.HASTY,
    )
    colours: tuple[Colour, ...] = COLOURS
    starter: Count | None = None
    solo: bool = False
    pace: Pace = Pace.SHEEP
    lying: bool = False
    tie_break: bool = False

    def __post_init__(self) -> None:
        if sorted(self.colours) != sorted(COLOURS):
            raise ValueError("each colour must be there once")

    def game(self, seed: int) -> Game:
        seats = len(self.players)
        chosen = self.starter is not None and self.starter < seats
        starter = self.starter if chosen else usual_setup(seats, seed).starter
        setup = Setup(self.colours[:seats], seed, starter or 0, self.lying, self.tie_break)
        return new_game(self.players, setup, self.solo)

    def practice(self, seed: int) -> Setup:
        return Setup(self.colours[:1], seed, lying=self.lying)


class Bests(Struct, frozen=True):
    """Of people, not bots. `sweep`: most sunk in one go. `per_minute`: sunk for each minute with the fork."""

    sweep: Count = 0
    per_minute: Count = 0
    fewest_mishaps: Count | None = None
    practice: Count = 0


class Record(Struct, frozen=True):
    running: Game | None = None
    choices: Choices = Choices()
    played: Count = 0
    won: Count = 0
    bests: Bests = Bests()
    score_pad: ScorePad = ScorePad()
    """The table helper's, for the printed game."""

    def after(self, game: Game) -> "Record":
        """The record once `game` stands as given. A game that is over is counted and no longer runs."""
        if not game.over:
            return replace(self, running=game)
        people = [seat for seat, player in enumerate(game.players) if player is Player.HUMAN]
        if not people:
            return replace(self, running=None)
        bests = self.bests
        for tally in (game.state.tallies[seat] for seat in people):
            bests = replace(bests, sweep=max(bests.sweep, tally.best_sweep))
            if tally.fork_ms >= RATE_NEEDS_MS and tally.sunk:
                fewest = tally.mishaps if bests.fewest_mishaps is None else bests.fewest_mishaps
                bests = replace(
                    bests,
                    per_minute=max(bests.per_minute, round(60_000 * tally.sunk / tally.fork_ms)),
                    fewest_mishaps=min(fewest, tally.mishaps),
                )
        won = not set(people).isdisjoint(winners(game.state))
        return replace(self, running=None, played=self.played + 1, won=self.won + won, bests=bests)

    def choosing(self, **changes: object) -> "Record":
        return replace(self, choices=replace(self.choices, **changes))

    def after_practice(self, sunk: int) -> "Record":
        return replace(self, bests=replace(self.bests, practice=max(self.bests.practice, sunk)))
