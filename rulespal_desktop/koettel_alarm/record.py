"""What a profile keeps of Köttel-Alarm: the running game, the last choices, the trail and the records."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.game import Game, Player, new_game, usual_setup
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MIN_SEATS, Colour, Count, MeadowNumber
from rulespal_desktop.koettel_alarm.rules.scoring import winners
from rulespal_desktop.koettel_alarm.rules.state import Assists, Mode, Setup, Tally
from rulespal_desktop.koettel_alarm.score_pad import ScorePad
from rulespal_desktop.koettel_alarm.trail import Progress

# A lucky second with the fork should not set a rate that nobody can beat.
RATE_NEEDS_MS = 10_000


class Pace(StrEnum):
    SNAIL = "snail"
    SHEEP = "sheep"
    HARE = "hare"


class Steering(StrEnum):
    POINTER = "pointer"
    WASD = "wasd"
    ARROWS = "arrows"


class SeatInput(Struct, frozen=True):
    """`key` is Qt's code of the seat's own key, which for a letter is its capital's."""

    key: Annotated[int, Meta(gt=0, lt=2**25)]
    steering: Steering = Steering.POINTER


# Far apart on any keyboard, so that elbows are too.
USUAL_INPUTS: Final = tuple(SeatInput(ord(letter)) for letter in "AVJP")


class Choices(Struct, frozen=True):
    """How the last match was set up. `starter` None draws lots, and `mode` None takes the suggestion."""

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
    mode: Mode | None = None
    meadow: MeadowNumber = 0
    best_of_three: bool = False
    inputs: Annotated[tuple[SeatInput, ...], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)] = USUAL_INPUTS

    def __post_init__(self) -> None:
        if sorted(self.colours) != sorted(COLOURS):
            raise ValueError("each colour must be there once")
        if self.mode is Mode.TRAIL:
            raise ValueError("the trail is no match")

    def suggested_mode(self, assists: tuple[Assists, ...] = ()) -> Mode:
        """Long turns for one person, and wherever a small child seems to be playing."""
        alone = self.solo or self.players.count(Player.HUMAN) < 2
        small_child = Player.CLUMSY in self.players or any(each != Assists() for each in assists)
        return Mode.LONG_TURNS if alone or small_child else Mode.CLASSIC

    def game(self, seed: int, assists: tuple[Assists, ...] = (), people: tuple[str, ...] = ()) -> Game:
        seats, mode = len(self.players), self.mode or self.suggested_mode(assists)
        setup = usual_setup(seats, seed, mode, self.meadow)
        setup = replace(
            setup,
            colours=self.colours[:seats],
            starter=self.starter if self.starter is not None and self.starter < seats else setup.starter,
            lying=self.lying,
            tie_break=self.tie_break or setup.tie_break,
            assists=assists,
        )
        return replace(
            new_game(self.players, setup, self.solo, people), series=() if self.best_of_three else None
        )

    def practice(self, seed: int, assists: tuple[Assists, ...] = ()) -> Setup:
        return Setup(self.colours[:1], seed, lying=self.lying, assists=assists)


class Bests(Struct, frozen=True):
    """Of people, not bots. `sweep`: most sunk in one go. `per_minute`: sunk for each minute with the fork."""

    sweep: Count = 0
    per_minute: Count = 0
    fewest_mishaps: Count | None = None
    practice: Count = 0

    def after(self, tally: Tally) -> "Bests":
        bests = replace(self, sweep=max(self.sweep, tally.best_sweep))
        if tally.fork_ms < RATE_NEEDS_MS or not tally.sunk:
            return bests
        return replace(
            bests,
            per_minute=max(self.per_minute, round(60_000 * tally.sunk / tally.fork_ms)),
            fewest_mishaps=min(
                tally.mishaps, tally.mishaps if self.fewest_mishaps is None else self.fewest_mishaps
            ),
        )

    def after_practice(self, sunk: int) -> "Bests":
        return replace(self, practice=max(self.practice, sunk))


class Career(Struct, frozen=True):
    played: Count = 0
    won: Count = 0
    bests: Bests = Bests()


class Record(Struct, frozen=True):
    """`played`, `won` and `bests` are of all the profile's people together, and `careers` by person's id."""

    running: Game | None = None
    choices: Choices = Choices()
    played: Count = 0
    won: Count = 0
    bests: Bests = Bests()
    score_pad: ScorePad = ScorePad()
    """The table helper's, for the printed game."""
    careers: dict[str, Career] = {}
    trail: Progress = field(default_factory=Progress)

    def career(self, person: str) -> Career:
        return self.careers.get(person, Career())

    def after(self, game: Game, tempo: float = 1.0) -> "Record":
        """The record once `game` stands as given. When it is over, only the next of a series runs."""
        if game.state.setup.mode is Mode.TRAIL:
            return replace(self, trail=self.trail.after(game, tempo))
        if not game.over:
            return replace(self, running=game)
        record = replace(self, running=game.next_of_series())
        seats = [seat for seat, player in enumerate(game.players) if player is Player.HUMAN]
        if not seats:
            return record
        bests, careers, best = self.bests, dict(self.careers), winners(game.state)
        for seat in seats:
            tally = game.state.tallies[seat]
            bests = bests.after(tally)
            if person := game.person_at(seat):
                old = self.career(person)
                careers[person] = Career(old.played + 1, old.won + (seat in best), old.bests.after(tally))
        won = not set(seats).isdisjoint(best)
        return replace(record, played=self.played + 1, won=self.won + won, bests=bests, careers=careers)

    def choosing(self, **changes: object) -> "Record":
        return replace(self, choices=replace(self.choices, **changes))

    def choosing_for_trail(self, **changes: object) -> "Record":
        return replace(self, trail=replace(self.trail, **changes))

    def after_practice(self, person: str, sunk: int) -> "Record":
        career = replace(self.career(person), bests=self.career(person).bests.after_practice(sunk))
        return replace(self, bests=self.bests.after_practice(sunk), careers={**self.careers, person: career})
