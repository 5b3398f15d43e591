"""The first sign, which leads to everything else, and the pause."""

from typing import NamedTuple

from rulespal_desktop.koettel_alarm.record import Pace, Record
from rulespal_desktop.ui.kit.layouts import add, hbox
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import (
    PacePicker,
    Step,
    WoodButton,
    WoodPictureButton,
    label,
)
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign


class Ways(NamedTuple):
    match: Step
    trail: Step
    practice: Step
    records: Step
    resume: Step


class HomeSign(Sign):
    def __init__(self, record: Record, ways: Ways) -> None:
        super().__init__()
        self._motto = label(wrap=True)
        self._match = WoodPictureButton("match", 7, ways.match, "large")
        self._trail = WoodPictureButton("trail", 7, ways.trail, "large")
        self._practise = WoodButton("practise", "practice", ways.practice)
        self._records = WoodButton("records", "trophy", ways.records)
        self._continue = WoodButton("continue", "play", ways.resume, "main")
        add(self.body, self._motto, hbox((self._match, 1), (self._trail, 1)))
        self.add_buttons(self._practise, self._records, self._continue)
        if not (record.running or record.trail.running):
            self._continue.hide()
            self.main_button = self._match
        self.retranslate()

    def retranslate(self) -> None:
        self.set_title("Köttel-Alarm")
        self._motto.setText(
            self.tr("Race each other with the pitchfork, or clean up the whole farm together.")
        )
        self._match.show_as(picture("icons/match"), self.tr("Sweeping Match"))
        self._trail.show_as(picture("icons/map"), self.tr("Farm Trail"))
        self._practise.setText(self.tr("Practise"))
        self._records.setText(self.tr("Records"))
        self._continue.setText(self.tr("Continue the game"))


class PauseSign(Sign):
    def __init__(self, pace: Pace, leave: Step, restart: Step, resume: Step, *, to_map: bool) -> None:
        super().__init__()
        self.pace, self._to_map = PacePicker(pace), to_map
        self._leave, self._restart = (
            WoodButton("set-up", "map" if to_map else "home", leave),
            WoodButton("restart", "again", restart),
        )
        self._resume = WoodButton("resume", "play", resume, "main")
        self.body.addWidget(self.pace)
        self.lessons = WoodButton("lessons", "touch")
        self.body.addWidget(self.lessons)
        self.add_buttons(self._leave, self._restart, self._resume)
        self.escaped.connect(self._resume.click)
        self.retranslate()

    def retranslate(self) -> None:
        self.set_title(self.tr("Pause"))
        self.lessons.setText(self.tr("Show me how"))
        self._leave.setText(self.tr("Map") if self._to_map else self.tr("Game menu"))
        self._restart.setText(self.tr("Start again"))
        self._resume.setText(self.tr("Play on"))


class GiveUpSign(Sign):
    """Asked before a game is lost. It shows the two ways as pictures."""

    def __init__(self, keep: Step, give_up: Step) -> None:
        super().__init__()
        self._give_up = WoodPictureButton("give-up", 4, give_up, "large")
        self._keep = WoodPictureButton("keep", 4, keep, "large")
        self.add_buttons(self._give_up, self._keep)
        self.escaped.connect(self._keep.click)
        self.retranslate()

    def retranslate(self) -> None:
        self.set_title(self.tr("A game is still under way"))
        self._give_up.show_as(picture("icons/again"), self.tr("Give it up and start afresh"))
        self._keep.show_as(picture("icons/play"), self.tr("Continue the game"))
