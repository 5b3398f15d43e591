"""Setting up a match: who plays, in which colour, by which rules and how fast."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.names import COLOUR_NAMES
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, Seat
from rulespal_desktop.koettel_alarm.record import Pace
from rulespal_desktop.koettel_alarm.rules.state import Mode
from rulespal_desktop.koettel_alarm.terrain import terrain_of
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import add, hbox, vbox
from rulespal_desktop.ui.koettel_alarm.models import players
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import (
    PacePicker,
    Step,
    WoodButton,
    WoodPictureButton,
    label,
)
from rulespal_desktop.ui.koettel_alarm.signs.options import STEERING_PICTURES
from rulespal_desktop.ui.koettel_alarm.signs.sign import ChoiceSign
from rulespal_desktop.ui.services.occupants import Occupant
from rulespal_desktop.ui.services.profiles import Profiles


class SetupSteps(NamedTuple):
    back: Step
    start: Step
    seats: Callable[[Seat], object]
    keys: Callable[[Seat], object]
    meadow: Step
    more: Step


class _SeatPanel(QFrame):
    def __init__(self, seat: Seat, steps: SetupSteps, next_colour: Step) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.who = WoodPictureButton(f"seat-{seat + 1}", 3.4, partial(steps.seats, seat))
        self.tile = WoodPictureButton(f"colour-{seat + 1}", 2.1, next_colour, "bare")
        self.keys = WoodPictureButton(f"keys-{seat + 1}", 1.7, partial(steps.keys, seat), "tight")
        hbox((self.who, 1), vbox(self.tile, self.keys), on=self, margins=6)


class SetupSign(ChoiceSign):
    def __init__(self, profiles: Profiles, steps: SetupSteps) -> None:
        super().__init__(profiles, WoodButton("back", "back", steps.back))
        self._seats = [_SeatPanel(seat, steps, partial(self._next_colour, seat)) for seat in range(MAX_SEATS)]
        self._classic = WoodPictureButton("classic", 2.2, partial(self.choose, mode=Mode.CLASSIC))
        self._long = WoodPictureButton("long-turns", 2.2, partial(self.choose, mode=Mode.LONG_TURNS))
        pace = PacePicker(self.record.choices.pace)
        pace.chosen.connect(self._choose_pace)
        self._meadow = WoodPictureButton("meadow-choice", 2.2, steps.meadow)
        self._series = WoodPictureButton("best-of-three", 2.2, self._toggle_series)
        self._more = WoodPictureButton("more", 2.2, steps.more)
        self._about = label(wrap=True)
        self._start = WoodButton("start", "play", steps.start, "main")
        options = hbox(self._classic, self._long, 10, pace, 10, self._meadow, self._series, self._more)
        add(self.body, hbox(*((panel, 1) for panel in self._seats)), options, self._about)
        self.add_buttons(self.back, self._start)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        choices = self.record.choices
        seated = players.occupants(self.profiles.current, choices.players, choices.colours)
        mode, terrain = (
            choices.mode or choices.suggested_mode(players.assists_of(seated)),
            terrain_of(choices.meadow),
        )
        self.set_title(self.tr("Sweeping Match"))
        for seat, panel in enumerate(self._seats):
            self._show_seat(seat, panel, seated[seat] if seat < len(seated) else None)
        self._classic.show_as(picture("icons/die"), self.tr("Classic"), chosen=mode is Mode.CLASSIC)
        self._long.show_as(picture("icons/long-turns"), self.tr("Long turns"), chosen=mode is Mode.LONG_TURNS)
        about_meadow = self.tr("Meadow: {name}").format(name=say(terrain.name))
        self._meadow.show_as(picture(f"emblems/{terrain.id}"), self.tr("Meadow"), about=about_meadow)
        self._series.show_as(
            picture("icons/best-of-three"), self.tr("Best of 3"), chosen=choices.best_of_three
        )
        self._more.show_as(picture("icons/more"), self.tr("More"))
        self._about.setText(
            self.tr("The printed rules: whoever rolls the pitchfork takes it at once.")
            if mode is Mode.CLASSIC
            else self.tr(
                "A house rule for one person or small children: the fork goes round, with time for all."
            )
        )
        self._start.setText(self.tr("Let’s go!"))

    def _show_seat(self, seat: Seat, panel: _SeatPanel, occupant: Occupant | None) -> None:
        choices = self.record.choices
        panel.who.setEnabled(seat <= len(choices.players))
        panel.tile.setVisible(occupant is not None)
        panel.keys.setVisible(occupant is not None and choices.players[seat] is Player.HUMAN)
        if occupant is None:
            panel.who.show_as("people/signs/chair", self.tr("Free"), about=self.tr("Add a seat"))
            return
        colour, name = choices.colours[seat], occupant.name
        caption = short_name(name, 10) if occupant.person else say(players.LEVELS[choices.players[seat]].name)
        about_seat = self.tr("Seat {number}: {name}").format(
            number=seat + 1, name=name if occupant.person else caption
        )
        panel.who.show_as(occupant.picture, caption, about=about_seat)
        about_tile = self.tr("Seat {number} plays {colour}. Press for the next colour.")
        panel.tile.show_as(
            picture(f"tiles/{colour}"),
            about=about_tile.format(number=seat + 1, colour=say(COLOUR_NAMES[colour])),
        )
        panel.keys.show_as(
            STEERING_PICTURES[choices.inputs[seat].steering],
            about=self.tr("Controls for {name}").format(name=name),
        )

    def _choose_pace(self, pace: Pace) -> None:
        self.choose(pace=pace)

    def _toggle_series(self) -> None:
        self.choose(best_of_three=not self.record.choices.best_of_three)

    def _next_colour(self, seat: Seat) -> None:
        """Whoever had that colour gets this seat's."""
        colours = self.record.choices.colours
        old = colours[seat]
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        self.choose(colours=tuple({old: new, new: old}.get(colour, colour) for colour in colours))
