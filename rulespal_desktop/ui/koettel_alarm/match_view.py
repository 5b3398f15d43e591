"""Shows and sounds a match, frame by frame. The timer stops whenever nothing moves."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.match import LONGEST_FRAME, News
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.koettel_alarm.meadow.farm import Farm
from rulespal_desktop.ui.koettel_alarm.meadow.plank import Plank
from rulespal_desktop.ui.koettel_alarm.meadow.scene import Scene
from rulespal_desktop.ui.koettel_alarm.models import prompts
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.narrator import MeadowNarrator
from rulespal_desktop.ui.koettel_alarm.sounds import noises_for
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

        self._narrator = MeadowNarrator(session, services.speech, self.meadow)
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
        tumbled, getting_ready = match.tumble is not None, match.getting_ready
        session.advance(seconds)
        if match.tumble is not None and not tumbled:
            self.sound("roll")
        if getting_ready and not match.getting_ready:
            self.sound("go")
        scene.advance(seconds)
        self._show_clock()
        self._still = 0 if self.meadow.show_frame(scene.drawables()) else self._still + 1
        if not match.playing and not scene.busy:
            session.end()
        elif self._still >= _STILL_FRAMES and match.waiting and not (scene.busy or session.controls.steering):
            self._timer.stop()

    def sound(self, name: str) -> None:
        self._services.sounds.play(f"koettel-alarm/{name}")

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
        self.farm.lay_board(self._session.match.meadow.terrain)
        self.farm.goals.setVisible(self._session.match.on_trail)
        if self._session.scatter < 1:
            self.sound("scatter")
        self._follow_settings()

    def _tell_aim(self, key: int) -> None:
        controls, meadow = self._session.controls, self._session.match.meadow
        if controls.lines_up(key) and controls.aimed_at is not None:
            self._narrator.announce(
                prompts.whereabouts(meadow, meadow.droppings[controls.aimed_at]), Priority.HIGH
            )

    def _refused(self, refusal: RefusedError) -> None:
        self.sound("refuse")
        self.plank.show_prompt(prompt := prompts.refusal(refusal.reason))
        self._narrator.say(prompt.text, Priority.HIGH)

    def _follow_settings(self) -> None:
        settings = self._services.preferences.value
        self.scene.effects.calm = settings.reduced_motion
        self.scene.high_contrast = settings.high_contrast
        self.farm.set_plain(settings.high_contrast)
        self.farm.set_text_scale(settings.text_scale)
        self.meadow.show_frame(self.scene.drawables())

    def _tell(self, news: list[News]) -> None:
        """Show and sound what has happened."""
        match = self._session.match
        for item in news:
            self.scene.note(item)
            if isinstance(item, events.Alarm):
                self.scene.shout(self.tr("Droppings Panic!"), item.seat, "fork")
            elif isinstance(item, events.Scored):
                self.scene.shout(self.tr("I’m done!"), item.left.index(0), "icons/done")
        for noise in {noise for item in news for noise in noises_for(item, match)}:
            self.sound(noise)

    def _show_clock(self) -> None:
        session = self._session
        self.plank.heading.setText(session.heading)
        if session.match.on_trail:
            self.farm.goals.show_verdict(say(session.match.meadow.terrain.name), session.verdict)

    def _show_standing(self) -> None:
        session, state = self._session, self._session.match.state
        if not session.running:
            self._timer.stop()
            self.meadow.unsetCursor()
        self.farm.lay_cloth(None if state.sweeper is None else state.setup.colours[state.sweeper])
        self._show_clock()
        self.plank.set_in_game(session.seated)
        self.plank.show_prompt(prompt := session.prompt)
        self.meadow.setAccessibleDescription(prompt.text)
        if session.running:
            self._narrator.prompt(prompt)
