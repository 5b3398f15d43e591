"""A sweep against the clock, alone and without the die."""

from typing import Final

from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Player, new_game
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.rules.state import Setup, Sweep

PRACTICE_SECONDS: Final = 20


class Practice(Match):
    """`setup` has one seat. `tempo` slows the clock, which starts when the fork first comes down."""

    def __init__(self, setup: Setup, tempo: float = 1.0, person: str = "") -> None:
        game = new_game((Player.HUMAN,), setup, people=(person,))
        super().__init__(replace(game, state=replace(game.state, sweep=Sweep(0))), tempo)
        self._began: int | None = None

    @property
    def seconds_left(self) -> float:
        used = 0 if self._began is None else (self.clock - self._began) / 1000 * self.tempo
        return max(0.0, PRACTICE_SECONDS - used)

    @property
    def sunk(self) -> int:
        return self.state.tallies[0].sunk

    @property
    def playing(self) -> bool:
        return super().playing and self.seconds_left > 0

    @property
    def waiting(self) -> bool:
        return not self.playing or (self._began is None and self.meadow.fork_has_reached(self.hand.grip))

    def _run_die(self) -> None:
        if self._began is None and self.meadow.fork.down:
            self._began = self.clock
