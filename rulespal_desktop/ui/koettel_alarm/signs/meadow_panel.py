"""Beside the trail's map: a meadow, what its stars ask for, and its best times."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from rulespal_desktop.koettel_alarm.terrain import terrain_of
from rulespal_desktop.koettel_alarm.trail import BestTime, Progress
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.trail.stars import STAR
from rulespal_desktop.ui.koettel_alarm.models.records import duration
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import Pictures, label

_TIMES_SHOWN: Final = 3


class _MeadowPreview(Pictures):
    """As large as the words leave room for, and gone where that is less than its `lines`."""

    def __init__(self) -> None:
        super().__init__(1.5)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def side(self) -> int:
        side = min(self.height(), self.width() // max(1, len(self.names)))
        return side if side >= super().side() else 0


class _PanelRow(QWidget):
    def __init__(self, sign: str, *pictures: str) -> None:
        super().__init__()
        self.pictures, self.text = Pictures(1.4, *pictures), label()
        self.text.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        hbox(self.pictures, (self.text, 1), Pictures(1.4, sign), on=self, margins=0)


class MeadowPanel(QFrame):
    def __init__(self, go: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._name, self._preview, self._tip = label("strong", wrap=True), _MeadowPreview(), label(wrap=True)
        self.goals = [_PanelRow(STAR, picture(f"icons/{icon}")) for icon in ("clean", "stopwatch", "tidy")]
        self.times = [_PanelRow(picture("icons/trophy")) for _ in range(_TIMES_SHOWN)]
        vbox(self._name, (self._preview, 1), self._tip, *self.goals, *self.times, go, on=self)

    def show_meadow(self, number: int, progress: Progress, profile: Profile, par: float) -> None:
        terrain, locked = terrain_of(number), number > progress.next_meadow
        self._name.setText(say(terrain.name))
        self._preview.show_pictures(
            picture(f"mascots/{terrain.id}"), picture("icons/lock" if locked else f"boards/{terrain.id}")
        )
        self._tip.setText(self.tr("Sweep the meadows before this one first.") if locked else say(terrain.tip))
        goals = (
            self.tr("Sweep it clean"),
            self.tr("Within {seconds} s").format(seconds=round(par)),
            self.tr("At most %n mishap(s)", "", terrain.mishaps) if terrain.mishaps else self.tr("No mishap"),
        )
        for row, goal in zip(self.goals, goals, strict=True):
            row.text.setText(goal)
            row.setVisible(not locked)
        self._show_times(progress.of(number).times, profile)

    def _show_times(self, all_times: tuple[BestTime, ...], profile: Profile) -> None:
        roster = {person.id: person for person in profile.people}
        times = [time for time in all_times if roster.keys() >= set(time.people)]
        for rank, row in enumerate(self.times):
            row.setVisible(rank < len(times))
        for row, time in zip(self.times, times, strict=False):
            team = [roster[each] for each in time.people]
            row.pictures.show_pictures(*(person.picture for person in team))
            row.text.setText(duration(time.milliseconds))
            row.text.setAccessibleName(
                ", ".join([*(say(profile.name_of(each)) for each in team), row.text.text()])
            )
