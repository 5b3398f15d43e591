"""The farm trail: what a swept meadow earns, and how far a profile has come."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player, new_game
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MEADOWS, Count
from rulespal_desktop.koettel_alarm.rules.state import Assists, Mode, Setup
from rulespal_desktop.koettel_alarm.terrain import terrain_of

STARS_A_MEADOW: Final = 3
# The par time of a team in which someone has longer turns is so many times as long.
LONGER_PAR: Final = 1.5


class Handle(StrEnum):
    """The forks differ only in looks."""

    WOOD = "wood"
    CARROT = "carrot"
    SUNFLOWER = "sunflower"
    CANDY = "candy"
    SAUSAGE_DOG = "sausage-dog"
    GOLD = "gold"


STARS_NEEDED: Final = dict(zip(Handle, (0, 4, 10, 17, 25, 33), strict=True))


class Verdict(NamedTuple):
    """A swept meadow earns one star, a `quick` one another, and a `tidy` one the third."""

    seconds: float
    par: float
    mishaps: int
    allowed: int

    @property
    def quick(self) -> bool:
        return self.seconds <= self.par

    @property
    def tidy(self) -> bool:
        return self.mishaps <= self.allowed

    @property
    def stars(self) -> int:
        return 1 + self.quick + self.tidy


def trail_game(
    meadow: int,
    players: tuple[Player, ...],
    seed: int = 0,
    assists: tuple[Assists, ...] = (),
    people: tuple[str, ...] = (),
) -> Game:
    terrain = terrain_of(meadow)
    setup = Setup(COLOURS[: len(players)], seed, mode=Mode.TRAIL, meadow=meadow, assists=assists)
    return new_game(players, replace(setup, laid=terrain.droppings, spare=terrain.spare), people=people)


def par(setup: Setup, tempo: float = 1.0) -> float:
    longer = any(assists.long_turns for assists in setup.assists)
    return terrain_of(setup.meadow).par * (LONGER_PAR if longer else 1) / tempo


def verdict(game: Game, tempo: float = 1.0) -> Verdict:
    """How it stands so far."""
    setup, mishaps = game.state.setup, sum(tally.mishaps for tally in game.state.tallies)
    return Verdict(game.swept / 1000, par(setup, tempo), mishaps, terrain_of(setup.meadow).mishaps)


class BestTime(Struct, frozen=True):
    """Of one person, or of several together."""

    people: tuple[str, ...]
    milliseconds: Count


class Cleared(Struct, frozen=True):
    """`times` has the fastest first."""

    stars: Annotated[int, Meta(ge=0, le=STARS_A_MEADOW)] = 0
    times: tuple[BestTime, ...] = ()

    def best_of(self, people: Iterable[str]) -> int | None:
        team = tuple(sorted(people))
        return next((time.milliseconds for time in self.times if time.people == team), None)

    def after(self, stars: int, people: Sequence[str], milliseconds: int) -> "Cleared":
        team = tuple(sorted(people))
        best = BestTime(team, min(milliseconds, self.best_of(team) or milliseconds))
        times = (best, *(time for time in self.times if time.people != team))
        return Cleared(max(self.stars, stars), tuple(sorted(times, key=lambda time: time.milliseconds)))


class Progress(Struct, frozen=True):
    """`cleared` goes by the meadow's id. `team` holds the ids of the people who sweep together."""

    running: Game | None = None
    cleared: dict[str, Cleared] = {}
    team: Annotated[tuple[str, ...], Meta(max_length=MAX_SEATS)] = ()
    handle: Handle = Handle.WOOD

    @property
    def stars(self) -> int:
        return sum(cleared.stars for cleared in self.cleared.values())

    @property
    def handles(self) -> tuple[Handle, ...]:
        return tuple(handle for handle, needed in STARS_NEEDED.items() if self.stars >= needed)

    @property
    def next_meadow(self) -> int:
        return next((meadow for meadow in range(1, MEADOWS) if not self.of(meadow).stars), MEADOWS)

    def of(self, meadow: int) -> Cleared:
        return self.cleared.get(terrain_of(meadow).id, Cleared())

    def after(self, game: Game, tempo: float = 1.0) -> "Progress":
        if not game.over:
            return replace(self, running=game)
        meadow = game.state.setup.meadow
        cleared = self.of(meadow).after(verdict(game, tempo).stars, game.people, game.swept)
        after = replace(self, running=None, cleared={**self.cleared, terrain_of(meadow).id: cleared})
        # A fork that has just been earned is taken up at once.
        return after if after.handles == self.handles else replace(after, handle=after.handles[-1])
