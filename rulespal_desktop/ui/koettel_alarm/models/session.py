"""The match on the screen: which one it is, whether it runs, and its way into the profile."""

from collections.abc import Callable, Sequence
from math import ceil
from secrets import randbelow

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pacing import TEMPO
from rulespal_desktop.koettel_alarm.physics.ground import Stir
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.pieces import COLOURS, ROUNDS
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.record import Choices, Pace, Record
from rulespal_desktop.koettel_alarm.rules.actions import NextRound
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.koettel_alarm.rules.state import Mode, Setup
from rulespal_desktop.koettel_alarm.trail import Verdict, par, trail_game, verdict
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.koettel_alarm.models import players
from rulespal_desktop.ui.koettel_alarm.models.controls import Controls
from rulespal_desktop.ui.koettel_alarm.models.prompts import MeadowPrompt, Prompter
from rulespal_desktop.ui.koettel_alarm.models.seats import MatchSeatsModel
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.occupants import Occupant, clock_share

SCATTER_SECONDS = 2.6


class MatchSession(QObject):
    """A view calls `advance` once a frame. `scatter` runs from 0 to 1 while the pieces are being set out."""

    # `match` and `controls` are new ones.
    laid_out = Signal()
    # The heading or the prompt, or whether the match runs.
    changed = Signal()
    # A gesture or a start may have set something in motion.
    stirred = Signal()
    # A list of news.
    happened = Signal(object)
    refused = Signal(RefusedError)
    paused = Signal()
    ended = Signal()

    def __init__(self, services: Services, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._profiles, self._preferences, self._devices = (
            services.profiles,
            services.preferences,
            services.devices,
        )
        self.seats = MatchSeatsModel(self)
        self.running = self._is_running_game = False
        self.clear()
        for signal in (self._preferences.changed, self._profiles.list_changed, self._devices.changed):
            signal.connect(self.refresh)

    @property
    def record(self) -> Record:
        return self._profiles.record(Record)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.occupants)

    @property
    def live(self) -> bool:
        """Whether the clock runs and gestures count."""
        return self.running and self.scatter >= 1

    @property
    def verdict(self) -> Verdict:
        return verdict(self.match.game, self.match.tempo)

    @property
    def heading(self) -> str:
        match = self.match
        if isinstance(match, Practice):
            return self.tr("%n second(s)", "", ceil(match.seconds_left))
        if match.on_trail:
            return self.tr("Meadow {number}").format(number=match.state.setup.meadow)
        return self.tr("Round {number} of {rounds}").format(number=match.state.round, rounds=ROUNDS)

    @property
    def prompt(self) -> MeadowPrompt:
        terrain = self.match.meadow.terrain
        if not self.seated:
            return MeadowPrompt()
        # After the first meadow, its own idea matters more than how to sweep, until the first stroke.
        unswept = self.match.on_trail and not self.match.swept and self.match.state.setup.meadow > 1
        if self.scatter == 1 and not unswept:
            return self._prompter.prompt()
        if tip := say(terrain.tip):
            return MeadowPrompt(tip, (picture(f"emblems/{terrain.id}"),), tip)
        text = self.tr("The sheep have been here! The dogs guard the hole while the droppings fall.")
        return MeadowPrompt(text, (picture("figures/sheep-straining"),))

    def clear(self) -> None:
        """A freshly scattered meadow that nobody sits at yet."""
        self._lay_out(Match(Choices().game(0)), seated=False)

    def start(self) -> None:
        """A match as last chosen, in the place of the profile's running one."""
        self._start(self.record.choices, _any_seed(), keep=True)

    def start_classic(self, seats: tuple[Player, ...], seed: int | None) -> None:
        """The printed game, for the command line. It never takes the place of a running match."""
        choices = self.record.choices
        choices = replace(
            choices, players=seats or choices.players, mode=Mode.CLASSIC, meadow=0, best_of_three=False
        )
        self._start(choices, _any_seed() if seed is None else seed, keep=self.record.running is None)

    def start_meadow(self, meadow: int) -> None:
        team = players.trail_team(self._profiles.current, self.record.trail.team)
        humans = (Player.HUMAN,) * len(team)
        self._begin(trail_game(meadow, humans, 0, players.assists_of(team), players.ids_of(team)), keep=True)

    def seconds_for_a_star(self, meadow: int) -> float:
        """For the team as it is chosen now, with its assists."""
        team = players.trail_team(self._profiles.current, self.record.trail.team)
        setup = Setup(COLOURS[: len(team)], 0, meadow=meadow, assists=players.assists_of(team))
        return par(setup, self._trail_tempo(team))

    def practise(self) -> None:
        first = players.occupants(self._profiles.current, [Player.HUMAN], COLOURS)
        setup = self.record.choices.practice(_any_seed(), players.assists_of(first))
        self._lay_out(Practice(setup, person=players.ids_of(first)[0]), scatter=True)

    def resume(self, game: Game) -> None:
        self._lay_out(Match(game), keep=True)

    def restart(self) -> None:
        if isinstance(self.match, Practice):
            self.practise()
        else:
            self._begin(self.match.game.restarted(), keep=self._is_running_game)

    def go_on(self) -> None:
        """From a score to the next round, the next game of a series, or a rematch."""
        game = self.match.game
        if game.over:
            self._begin(game.next_of_series() or game.rematch(_any_seed()), keep=self._is_running_game)
        else:
            self.match.play(NextRound())
            self.scatter = 0.0

    def choose_pace(self, pace: Pace) -> None:
        self._profiles.keep(self.record.choosing(pace=pace))

    def run(self) -> None:
        self.running = True
        self.refresh()
        self.stirred.emit()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self.controls.cancel()
            self._save()
            self.refresh()

    def pause(self) -> None:
        """Once the round is decided there is nothing left to pause, so that shows its result."""
        if self.running and not self.match.playing:
            self.end()
        elif self.running:
            self.stop()
            self.paused.emit()

    def end(self) -> None:
        """The round or the practice is over, and its last motion has been shown."""
        self.stop()
        if isinstance(self.match, Practice):
            self._profiles.keep(self.record.after_practice(self.match.game.person_at(0), self.match.sunk))
        self.ended.emit()

    def advance(self, seconds: float) -> None:
        was = self._stage
        if self.live:
            self.controls.steer(seconds)
            self.match.advance(seconds)
        self.scatter = min(1.0, self.scatter + seconds / SCATTER_SECONDS)
        news = self.match.take_news()
        if news:
            self.happened.emit(news)
        acted = not all(isinstance(item, Bump | Stir) for item in news)
        if acted:
            self._save()
        if acted or self._stage != was:
            self.refresh()

    def use(self, gesture: Callable[[Controls], object], *, press: bool = False) -> None:
        """While the pieces are being set out, a `press` only skips that."""
        if self.live:
            try:
                gesture(self.controls)
            except RefusedError as refusal:
                self.refused.emit(refusal)
        elif self.running and press:
            self.scatter = 1.0
            self.refresh()
        self.stirred.emit()

    def escape(self) -> None:
        """Puts back a dropping that is being carried, or else pauses."""
        if self.live and self.controls.cancel():
            self.stirred.emit()
        else:
            self.pause()

    def refresh(self) -> None:
        """Follow the match, the settings, the people, the device and the language."""
        self.occupants = players.occupants_in(self._profiles.current, self.match.game)
        self.match.tempo = self._tempo()
        if self.seated:
            self.seats.show_match(self._prompter)
        else:
            self.seats.set_rows(())
        self.changed.emit()

    @property
    def _stage(self) -> tuple[bool, ...]:
        """What the prompt depends on that no event reports."""
        return self.live, self.match.getting_ready, self.match.swept > 0

    @property
    def _prompter(self) -> Prompter:
        return Prompter(self.match, self.controls, self.occupants, self._devices.current)

    def _tempo(self) -> float:
        """A person's slower clocks count while they have the fork. Stars and records ignore the pace."""
        match, speed = self.match, self._preferences.value.clock_speed
        if match.on_trail or isinstance(match, Practice):
            return self._trail_tempo(self.occupants)
        sweeping = [] if match.state.sweeper is None else [self.occupants[match.state.sweeper]]
        return speed * TEMPO[self.record.choices.pace] * clock_share(sweeping)

    def _trail_tempo(self, team: Sequence[Occupant]) -> float:
        return self._preferences.value.clock_speed * clock_share(team)

    def _start(self, choices: Choices, seed: int, *, keep: bool) -> None:
        seated = players.occupants(self._profiles.current, choices.players, choices.colours)
        self._begin(choices.game(seed, players.assists_of(seated), players.ids_of(seated)), keep=keep)

    def _begin(self, game: Game, *, keep: bool) -> None:
        self._lay_out(Match(game), keep=keep, scatter=True)
        self._save()

    def _lay_out(
        self, match: Match, *, keep: bool = False, scatter: bool = False, seated: bool = True
    ) -> None:
        """It stands still until `run`."""
        self.stop()
        self.match, self.controls = match, Controls(match, self.record.choices.inputs)
        self.seated, self.scatter = seated, 0.0 if scatter else 1.0
        self.record_before = self.record
        self._is_running_game, self._counted = keep, False
        self.occupants = players.occupants_in(self._profiles.current, match.game)
        self.laid_out.emit()
        self.refresh()

    def _save(self) -> None:
        if isinstance(self.match, Practice) or self._counted:
            return
        game, record = self.match.game, self.record
        if game.over:
            self._counted = True
            self._profiles.archive(game, self.names)
        if self._is_running_game:
            self._profiles.keep(record.after(game, self.match.tempo))
        elif game.over:
            self._profiles.keep(replace(record.after(game), running=record.running))


def _any_seed() -> int:
    return randbelow(1_000_000)
