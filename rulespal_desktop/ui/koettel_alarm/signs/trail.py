"""The map of the farm trail, and the forks that its stars unlock."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QTimer, Signal

from rulespal_desktop.koettel_alarm.pieces import MAX_SEATS, MEADOWS
from rulespal_desktop.koettel_alarm.terrain import trail
from rulespal_desktop.koettel_alarm.trail import STARS_A_MEADOW, STARS_NEEDED, Handle
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import STRETCH, add, hbox
from rulespal_desktop.ui.kit.trail.map import MapStyle, TrailMap
from rulespal_desktop.ui.kit.trail.places import MapPlace, MapPlacesModel
from rulespal_desktop.ui.kit.trail.stars import STAR
from rulespal_desktop.ui.koettel_alarm.models import players
from rulespal_desktop.ui.koettel_alarm.models.records import HANDLE_NAMES
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, INK, STRAW, picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import (
    Pictures,
    Step,
    WoodButton,
    WoodPictureButton,
    label,
)
from rulespal_desktop.ui.koettel_alarm.signs.meadow_panel import MeadowPanel
from rulespal_desktop.ui.koettel_alarm.signs.options import OptionSign
from rulespal_desktop.ui.koettel_alarm.signs.sign import ChoiceSign
from rulespal_desktop.ui.services.profiles import Profiles

_STYLE: Final = MapStyle(picture("trail-map"), INK, CREAM, STRAW, "#ff9c2b")
_POSITIONS: Final = (
    *((0.17, 0.84), (0.38, 0.82), (0.59, 0.84), (0.80, 0.81)),
    *((0.88, 0.50), (0.66, 0.50), (0.42, 0.51), (0.14, 0.50)),
    *((0.22, 0.17), (0.47, 0.18), (0.72, 0.16), (0.91, 0.17)),
)
_PEOPLE_BESIDE_CAPTIONS: Final = 8


class TrailSign(ChoiceSign):
    """A press on a meadow shows it, and a second one sets off."""

    meadow_wanted = Signal(int)

    def __init__(
        self,
        profiles: Profiles,
        seconds_for_a_star: Callable[[int], float],
        back: Step,
        forks: Step,
        start: Callable[[int], object],
    ) -> None:
        super().__init__(profiles, WoodButton("back", "back", back), large=True)
        self.title.hide()
        self._places, self._just_moved = MapPlacesModel(self), False
        self.map = TrailMap(self._places, _STYLE)
        self._seconds_for_a_star = seconds_for_a_star
        self._who, self._stars = label(), label("strong")
        self._people = [
            WoodPictureButton(f"walker-{n}", 1.9, partial(self._toggle, person.id), "tight")
            for n, person in enumerate(profiles.current.people)
        ]
        self._forks = WoodPictureButton("forks", 1.9, forks, "tight")
        self._go = WoodButton("start", "play", self._set_off, "main")
        self.panel = MeadowPanel(self._go)
        star = Pictures(1.6, STAR)
        bottom = hbox(self.back, STRETCH, self._who, *self._people, STRETCH, self._forks, star, self._stars)
        # A large family needs the whole row in the smallest window.
        self._crowded = len(self._people) > _PEOPLE_BESIDE_CAPTIONS
        for extra in (self._who, star) if self._crowded else ():
            extra.hide()
        add(self.body, (hbox((self.map, 5), (self.panel, 2)), 1), bottom)
        self.main_button = self._go
        self.meadow_wanted.connect(start)
        self.retranslate()
        progress = self.record.trail
        self.map.current_changed.connect(self._moved)
        self.map.chosen.connect(self._pressed)
        self.map.refused.connect(self._refused)
        self.map.set_current(
            (progress.running.state.setup.meadow if progress.running else progress.next_meadow) - 1
        )

    def retranslate(self) -> None:
        super().retranslate()
        progress, profile = self.record.trail, self.profiles.current
        self.set_title(self.tr("Farm Trail"))
        self._places.set_rows(
            [
                MapPlace(
                    say(each.name),
                    at,
                    picture(f"emblems/{each.id}"),
                    progress.of(n).stars,
                    n > progress.next_meadow,
                )
                for n, (each, at) in enumerate(zip(trail(), _POSITIONS, strict=True), 1)
            ]
        )
        if self._crowded:
            self.back.setAccessibleName(self.back.text())
            self.back.setText("")
        self._who.setText(self.tr("Who sweeps?"))
        team = players.ids_of(players.trail_team(profile, progress.team))
        for button, person in zip(self._people, profile.people, strict=False):
            button.show_as(person.picture, about=say(profile.name_of(person)), chosen=person.id in team)
        self._forks.show_as(picture(f"forks/whole/{progress.handle}"), about=self.tr("Choose a fork"))
        self._stars.setText(f"{progress.stars} / {STARS_A_MEADOW * MEADOWS}")
        self._stars.setAccessibleName(self.tr("%n star(s)", "", progress.stars))
        self._show_meadow()

    def _show_meadow(self) -> None:
        number, progress = self.map.current + 1, self.record.trail
        self.panel.show_meadow(number, progress, self.profiles.current, self._seconds_for_a_star(number))
        begun = progress.running is not None and progress.running.state.setup.meadow == number
        self._go.setText(self.tr("Play on") if begun else self.tr("Let’s go!"))
        self._go.setEnabled(number <= progress.next_meadow)

    def _moved(self) -> None:
        """If a press has moved it, that press is still to be reported."""
        self._just_moved = True
        QTimer.singleShot(0, self, self._settle)
        self._show_meadow()

    def _settle(self) -> None:
        self._just_moved = False

    def _pressed(self) -> None:
        if not self._just_moved:
            self._set_off()

    def _refused(self) -> None:
        self.noise_wanted.emit("refuse")

    def _set_off(self) -> None:
        self.meadow_wanted.emit(self.map.current + 1)

    def _toggle(self, person: str) -> None:
        team = set(players.ids_of(players.trail_team(self.profiles.current, self.record.trail.team))) ^ {
            person
        }
        if 1 <= len(team) <= MAX_SEATS:
            self.profiles.keep(self.record.choosing_for_trail(team=tuple(sorted(team))))
        else:
            self._refused()


class ForksSign(OptionSign):
    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, back)
        self._forks = {
            handle: WoodPictureButton(f"fork-{handle}", 4.6, partial(self._take, handle)) for handle in Handle
        }
        self.body.addLayout(hbox(*self._forks.values()))
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        progress = self.record.trail
        self.set_title(self.tr("Choose a fork"))
        for handle, button in self._forks.items():
            earned = handle in progress.handles
            caption = say(HANDLE_NAMES[handle]) if earned else self.tr("%n star(s)", "", STARS_NEEDED[handle])
            button.show_as(picture(f"forks/whole/{handle}"), caption, chosen=handle is progress.handle)
            button.setEnabled(earned)

    def _take(self, handle: Handle) -> None:
        self.profiles.keep(self.record.choosing_for_trail(handle=handle))
