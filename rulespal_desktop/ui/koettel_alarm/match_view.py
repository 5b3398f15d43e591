"""Shows and sounds a match, frame by frame. The timer stops whenever nothing moves."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.match import LONGEST_FRAME
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.replay import describe
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.koettel_alarm.meadow.farm import Farm
from rulespal_desktop.ui.koettel_alarm.meadow.plank import Plank
from rulespal_desktop.ui.koettel_alarm.meadow.scene import Scene
from rulespal_desktop.ui.koettel_alarm.models import prompts
from rulespal_desktop.ui.koettel_alarm.models.controls import NEXT_DROPPING, InputMode
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.sounds import noise_for
from rulespal_desktop.ui.services.container import Services

FRAME_MS = 16
# A frame can fall between two ticks and so show nothing new; only a few in a row mean rest.
_STILL_FRAMES = 4


class MatchView(Retranslating, QWidget):
    def __init__(self, session: MatchSession, services: Services) -> None:
        super().__init__()
        self._session, self._services = session, services
        self.farm = Farm(session)
        self.meadow = self.farm.meadow
        self.plank = Plank()
        vbox((self.farm, 1), self.plank, on=self, margins=0, spacing=0)

        self._still = 0
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.meadow.key_pressed.connect(self._tell_aim)
        self.plank.pause.clicked.connect(session.pause)
        session.laid_out.connect(self._lay_out)
        session.changed.connect(self._show_standing)
        session.happened.connect(self._tell)
        session.stirred.connect(self._wake)
        session.refused.connect(self._refused)
        services.preferences.changed.connect(self._follow_settings)
        self._lay_out()
        self.retranslate()

    @property
    def ticking(self) -> bool:
        return self._timer.isActive()

    def step(self, seconds: float) -> None:
        """One frame, `seconds` after the last."""
        session, scene, seconds = self._session, self.scene, min(seconds, LONGEST_FRAME)
        match = session.match
        tumbled = match.tumble is not None
        session.advance(seconds)
        if match.tumble is not None and not tumbled:
            self._sound("roll")
        scene.advance(seconds)
        self.plank.heading.setText(session.heading)
        self._still = 0 if self.meadow.show_frame(scene.drawables()) else self._still + 1
        if not match.playing and not scene.busy:
            session.end()
        elif self._still >= _STILL_FRAMES and match.waiting and not (scene.busy or session.controls.steering):
            self._timer.stop()

    def retranslate(self) -> None:
        self.meadow.setAccessibleName(self.tr("Meadow"))
        self._session.refresh()

    def _tick(self) -> None:
        seconds = self._stopwatch.nsecsElapsed() / 1e9
        self._stopwatch.start()
        self.step(seconds)

    def _wake(self) -> None:
        self._still = 0
        if self._session.running and not self.ticking:
            self._stopwatch.start()
            self._timer.start()

    def _lay_out(self) -> None:
        self.scene = Scene(self._session)
        if self._session.scatter < 1:
            self._sound("scatter")
        self._follow_settings()

    def _tell_aim(self, key: int) -> None:
        controls = self._session.controls
        if key == NEXT_DROPPING and controls.sweeping and controls.aimed_at is not None:
            announce(
                self.meadow, prompts.whereabouts(self._session.match.meadow.droppings[controls.aimed_at])
            )

    def _refused(self, refusal: RefusedError) -> None:
        self._sound("refuse")
        self.plank.line.setText(say(refusal.phrase))
        announce(self.meadow, say(refusal.phrase))

    def _follow_settings(self) -> None:
        settings = self._services.preferences.value
        self.scene.effects.calm = settings.reduced_motion
        self.scene.high_contrast = settings.high_contrast
        self.farm.set_plain(settings.high_contrast)
        self.farm.set_text_scale(settings.text_scale)
        self.meadow.show_frame(self.scene.drawables())

    def _sound(self, name: str) -> None:
        self._services.sounds.play(f"koettel-alarm/{name}")

    def _tell(self, news: list[events.Event | Bump]) -> None:
        """Show, sound and say what has happened."""
        match = self._session.match
        colours = match.state.setup.colours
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
        announce(self.meadow, " ".join(say(describe(item, self._session.names)) for item in spoken))

    def _show_standing(self) -> None:
        session, state = self._session, self._session.match.state
        if not session.running:
            self._timer.stop()
            self.meadow.unsetCursor()
        self.farm.lay_cloth(None if state.sweeper is None else state.setup.colours[state.sweeper])
        self.plank.heading.setText(session.heading)
        self.plank.set_in_game(session.seated)
        if (line := session.prompt) != self.plank.line.text():
            self.plank.line.setText(line)
            self.meadow.setAccessibleDescription(line)
            if session.running and session.controls.mode is not InputMode.WATCHING:
                announce(self.meadow, line)
