"""The match on the screen: which one it is, whether it runs, and its way into the profile."""

from collections.abc import Callable
from math import ceil
from secrets import randbelow

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pacing import TEMPO
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.pieces import ROUNDS
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.record import Choices, Pace, Record
from rulespal_desktop.koettel_alarm.rules.actions import NextRound
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.koettel_alarm.rules.state import Mode
from rulespal_desktop.ui.koettel_alarm.models import prompts
from rulespal_desktop.ui.koettel_alarm.models.controls import Controls
from rulespal_desktop.ui.koettel_alarm.models.seats import MatchSeatsModel
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles

SCATTER_SECONDS = 2.6


class MatchSession(QObject):
    """A view calls `advance` once a frame. `scatter` runs from 0 to 1 while the pieces are being set out."""

    # `match` and `controls` are new ones.
    laid_out = Signal()
    # The heading or the prompt, or whether the match runs.
    changed = Signal()
    # A gesture or a start may have set something in motion.
    stirred = Signal()
    # A list of events and bumps.
    happened = Signal(object)
    refused = Signal(RefusedError)
    paused = Signal()
    ended = Signal()

    def __init__(self, profiles: Profiles, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._profiles, self._preferences = profiles, preferences
        self.seats = MatchSeatsModel(self)
        self.running = False
        self.clear()
        preferences.changed.connect(self.refresh)
        profiles.list_changed.connect(self.refresh)

    @property
    def record(self) -> Record:
        return self._profiles.record(Record)

    @property
    def live(self) -> bool:
        """Whether the clock runs and gestures count."""
        return self.running and self.scatter >= 1

    @property
    def heading(self) -> str:
        if isinstance(self.match, Practice):
            return self.tr("%n second(s)", "", ceil(self.match.seconds_left))
        return self.tr("Round {number} of {rounds}").format(number=self.match.state.round, rounds=ROUNDS)

    @property
    def prompt(self) -> str:
        if not self.seated:
            return self.tr(
                "Two rounds: the fewer droppings you leave on the meadow, the more tokens you get."
            )
        if self.scatter < 1:
            return self.tr("The sheep have been here! The dogs guard the hole while the droppings fall.")
        return prompts.prompt(self.match, self.controls.mode, self.names)

    def clear(self) -> None:
        """A freshly scattered meadow that nobody sits at yet."""
        self._lay_out(Match(Choices().game(0)), seated=False)

    def start(self, players: tuple[Player, ...] = (), seed: int | None = None, *, keep: bool = True) -> None:
        """A game as last chosen. With `keep` it takes the place of the profile's running game."""
        choices = replace(
            self.record.choices, players=players or self.record.choices.players, mode=Mode.CLASSIC
        )
        self._begin(choices.game(_any_seed() if seed is None else seed), keep=keep)

    def practise(self) -> None:
        self._lay_out(Practice(self.record.choices.practice(_any_seed())), scatter=True)

    def resume(self, game: Game) -> None:
        self._lay_out(Match(game), keep=True)

    def go_on(self) -> None:
        """From a score to the next round, or to a rematch."""
        if self.match.game.over:
            self._begin(self.match.game.rematch(_any_seed()), keep=self.record.running is None)
        else:
            self.match.play(NextRound())
            self.scatter = 0.0

    def choose_pace(self, pace: Pace) -> None:
        self._keep(self.record.choosing(pace=pace))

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
        if self.running:
            self.stop()
            self.paused.emit()

    def end(self) -> None:
        """The round or the practice is over, and its last motion has been shown."""
        self.stop()
        if isinstance(self.match, Practice):
            self._keep(self.record.after_practice("", self.match.sunk))
        self.ended.emit()

    def advance(self, seconds: float) -> None:
        was_live = self.live
        if was_live:
            self.controls.steer(seconds)
            self.match.advance(seconds)
        self.scatter = min(1.0, self.scatter + seconds / SCATTER_SECONDS)
        news = self.match.take_news()
        if news:
            self.happened.emit(news)
        acted = not all(isinstance(item, Bump) for item in news)
        if acted:
            self._save()
        if acted or self.live != was_live:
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
        """Follow the match, the settings, the seats' names and the language."""
        match = self.match
        # A practice has no bots to pace, and its record should mean the same at any pace.
        pace = 1 if isinstance(match, Practice) else TEMPO[self.record.choices.pace]
        match.tempo = self._preferences.value.clock_speed * pace
        people = self._profiles.seat_names(len(match.players), "koettel-alarm")
        self.names = tuple(map(prompts.seat_name, match.players, match.state.setup.colours, people))
        self.seats.show_match(match, self.names if self.seated else ())
        self.changed.emit()

    def _begin(self, game: Game, *, keep: bool) -> None:
        self._lay_out(Match(game), keep=keep, scatter=True)
        self._save()

    def _lay_out(
        self, match: Match, *, keep: bool = False, scatter: bool = False, seated: bool = True
    ) -> None:
        """It stands still until `run`."""
        self.stop()
        self.match, self.controls = match, Controls(match)
        self.seated, self.scatter = seated, 0.0 if scatter else 1.0
        self.bests_before = self.record.bests
        self._is_running_game, self._counted = keep, False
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
            self._keep(record.after(game))
        elif game.over:
            self._keep(replace(record.after(game), running=record.running))

    def _keep(self, record: Record) -> None:
        self._profiles.keep(record)


def _any_seed() -> int:
    return randbelow(1_000_000)
