"""Runs a match at the farm, frame by frame. The timer stops whenever nothing moves."""

from math import ceil

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from rulespal_desktop.koettel_alarm.match import LONGEST_FRAME, Match
from rulespal_desktop.koettel_alarm.names import MARK_NAMES
from rulespal_desktop.koettel_alarm.pacing import TEMPO
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.pieces import ROUNDS, Seat
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.record import Choices, Record
from rulespal_desktop.koettel_alarm.replay import describe
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.koettel_alarm.rules.scoring import tokens
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.koettel_alarm import prompts
from rulespal_desktop.ui.koettel_alarm.controls import NEXT_DROPPING, Controls
from rulespal_desktop.ui.koettel_alarm.meadow.farm import Farm
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import card_centre
from rulespal_desktop.ui.koettel_alarm.meadow.plank import Plank
from rulespal_desktop.ui.koettel_alarm.meadow.scene import Scene
from rulespal_desktop.ui.koettel_alarm.meadow.seat_card import Role, SeatFacts
from rulespal_desktop.ui.koettel_alarm.sounds import noise_for
from rulespal_desktop.ui.services.container import Services

FRAME_MS = 16
# A frame can fall between two ticks and so show nothing new; only a few in a row mean rest.
_STILL_FRAMES = 4


class MatchSession(Retranslating, QWidget):
    # An action has been played.
    changed = Signal()
    # The round or the practice is over, and its last motion has been shown.
    ended = Signal()
    pause_wanted = Signal()

    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._services = services
        self.farm = Farm()
        self.view = self.farm.view
        self.plank = Plank()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.farm, 1)
        layout.addWidget(self.plank)

        self.running = False
        self._still = 0
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.step(self._lap()))
        self.view.moved.connect(self._wake)
        self.view.pressed.connect(self._pressed)
        self.view.refused.connect(self._refused)
        self.view.pause_wanted.connect(self.pause_wanted)
        self.plank.pause.clicked.connect(self.pause_wanted)
        services.preferences.changed.connect(self._follow_settings)
        services.profiles.list_changed.connect(self.retranslate)
        self.clear()

    @property
    def ticking(self) -> bool:
        return self._timer.isActive()

    def lay_out(self, match: Match, *, scatter: bool = False) -> None:
        """Show `match`, standing still until `run`."""
        self.stop()
        self.match = match
        self.controls = Controls(match)
        self.scene = Scene(match, self.controls)
        self.farm.seat(len(match.players))
        if scatter:
            self.scene.scatter = 0.0
            self._sound("scatter")
        self._follow_settings()

    def clear(self) -> None:
        """A freshly scattered meadow that nobody sits at yet."""
        self.lay_out(Match(Choices().game(0)))
        self.farm.seat(0)
        self.scene.shows_die = False
        self._follow_settings()

    def run(self) -> None:
        self.running = True
        self._follow_settings()
        self._wake()

    def stop(self) -> None:
        self.running = False
        self._timer.stop()
        if self.view.controls:
            self.view.controls.cancel()
        self.view.controls = None
        self.view.unsetCursor()

    def step(self, seconds: float) -> None:
        """One frame, `seconds` after the last."""
        match, scene, seconds = self.match, self.scene, min(seconds, LONGEST_FRAME)
        tumbled, was_live = match.tumble is not None, self.view.controls is not None
        if was_live:
            self.controls.steer(seconds)
            match.advance(seconds)
        if match.tumble is not None and not tumbled:
            self._sound("roll")
        acted = self._tell(match.take_news())
        scene.advance(seconds)
        live = scene.scatter >= 1
        self.view.controls = self.controls if live else None
        if acted or live != was_live:
            self._show_standing()
        if isinstance(match, Practice):
            self._show_heading()
        self._still = 0 if self.view.show_frame(scene.drawables()) else self._still + 1
        if acted:
            self.changed.emit()
        if not match.playing and not scene.busy:
            self.stop()
            self._show_standing()
            self.ended.emit()
        elif self._still >= _STILL_FRAMES and match.waiting and not (scene.busy or self.controls.steering):
            self._timer.stop()

    def retranslate(self) -> None:
        match = self.match
        people = self._services.profiles.seat_names(len(match.players))
        self.names = tuple(map(prompts.seat_name, match.players, match.state.setup.colours, people))
        self.view.setAccessibleName(self.tr("Meadow"))
        self._show_standing()

    def _lap(self) -> float:
        seconds = self._stopwatch.nsecsElapsed() / 1e9
        self._stopwatch.start()
        return seconds

    def _wake(self) -> None:
        self._still = 0
        if self.running and not self.ticking:
            self._stopwatch.start()
            self._timer.start()

    def _pressed(self, key: int) -> None:
        if self.running and self.view.controls is None:
            self.scene.scatter = 1.0
        elif key == NEXT_DROPPING and self.controls.sweeping and self.controls.aimed_at is not None:
            announce(self.view, prompts.whereabouts(self.match.meadow.droppings[self.controls.aimed_at]))

    def _refused(self, refusal: RefusedError) -> None:
        self._sound("refuse")
        self.plank.line.setText(say(refusal.phrase))
        announce(self.view, say(refusal.phrase))

    def _follow_settings(self) -> None:
        settings = self._services.preferences.value
        pace = self._services.profiles.record(Record).choices.pace
        # A practice has no bots to pace, and its record should mean the same at any pace.
        self.match.tempo = settings.clock_speed * (1 if isinstance(self.match, Practice) else TEMPO[pace])
        self.scene.effects.calm = settings.reduced_motion
        self.scene.high_contrast = settings.high_contrast
        self.farm.set_plain(settings.high_contrast)
        self.view.show_frame(self.scene.drawables())
        self.retranslate()

    def _sound(self, name: str) -> None:
        self._services.sounds.play(f"koettel-alarm/{name}")

    def _tell(self, news: list[events.Event | Bump]) -> bool:
        """Show, sound and say what has happened. Says whether the game itself has changed."""
        match, colours = self.match, self.match.state.setup.colours
        for item in news:
            self.scene.note(item)
            if isinstance(item, events.Alarm):
                self.scene.effects.shout(self.tr("Droppings Panic!"), colours[item.seat], "fork")
            elif isinstance(item, events.Scored):
                self.scene.effects.shout(self.tr("I’m done!"), colours[item.left.index(0)], "token")
        for noise in {noise_for(item, match) for item in news}:
            if noise:
                self._sound(noise)
        happened = [item for item in news if not isinstance(item, Bump)]
        # Speech could not keep up with every bot's roll.
        spoken = (
            item for item in happened if not isinstance(item, events.Rolled) or match.is_human(item.seat)
        )
        announce(self.view, " ".join(say(describe(item, self.names)) for item in spoken))
        return bool(happened)

    def _show_standing(self) -> None:
        match, state = self.match, self.match.state
        self.farm.lay_cloth(None if state.sweeper is None else state.setup.colours[state.sweeper])
        for seat, card in enumerate(self.farm.cards):
            facts = self._facts(seat)
            card.show_facts(facts)
            card.setAccessibleName(facts.name)
            won = self.tr("%n token(s)", "", tokens(state, seat))
            card.setAccessibleDescription(f"{say(MARK_NAMES[facts.colour])}, {facts.left_text}, {won}")
        self._show_heading()
        self.plank.set_in_game(bool(self.farm.cards))
        if not self.farm.cards:
            line = self.tr(
                "Two rounds: the fewer droppings you leave on the meadow, the more tokens you get."
            )
        elif self.scene.scatter < 1:
            line = self.tr("The sheep have been here! The dogs guard the hole while the droppings fall.")
        else:
            line = prompts.prompt(match, self.names)
        if line != self.plank.line.text():
            self.plank.line.setText(line)
            self.view.setAccessibleDescription(line)
            if self.running and (match.is_human(state.roller) or match.is_human(state.sweeper)):
                announce(self.view, line)

    def _show_heading(self) -> None:
        if isinstance(self.match, Practice):
            heading = self.tr("%n second(s)", "", ceil(self.match.seconds_left))
        else:
            heading = self.tr("Round {number} of {rounds}").format(
                number=self.match.state.round, rounds=ROUNDS
            )
        self.plank.heading.setText(heading)

    def _facts(self, seat: Seat) -> SeatFacts:
        match, state = self.match, self.match.state
        player, colour = match.players[seat], state.setup.colours[seat]
        rolls = seat == state.roller and match.playing
        if not match.is_human(seat):
            note = say(prompts.LEVEL_NAMES[player])
        elif match.solo:
            note = self.tr("Space") if rolls and not match.is_human(state.sweeper) else ""
        else:
            note = self.tr("Key {key}").format(key=prompts.roll_key(seat))
        return SeatFacts(
            name=self.names[seat],
            portrait=prompts.portrait(player, colour),
            colour=colour,
            left=state.left(seat),
            left_text=self.tr("{count} left").format(count=state.left(seat)),
            tokens=None if isinstance(match, Practice) else tokens(state, seat),
            role=Role.SWEEPS if seat == state.sweeper else Role.ROLLS if rolls else Role.WAITS,
            note=note,
            tray_on_right=card_centre(seat, len(match.players))[0] < 0,
            text_scale=self._services.preferences.value.text_scale,
        )
