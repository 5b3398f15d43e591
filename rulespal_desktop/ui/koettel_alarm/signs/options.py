"""The small signs behind a match's set-up: the seats, a seat's controls, the meadow, and the rest."""

from functools import partial
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.pieces import MEADOWS, Seat
from rulespal_desktop.koettel_alarm.record import Steering
from rulespal_desktop.koettel_alarm.terrain import terrain_of
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import add, hbox
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.koettel_alarm.models import keys, players
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import Step, WoodButton, WoodPictureButton, label
from rulespal_desktop.ui.koettel_alarm.signs.sign import ChoiceSign
from rulespal_desktop.ui.people.seat_picker import Bot, SeatPicker
from rulespal_desktop.ui.services.profiles import Profiles

STEERING_PICTURES: Final = {
    Steering.POINTER: picture("icons/mouse"),
    Steering.WASD: picture("icons/wasd"),
    Steering.ARROWS: picture("icons/arrows"),
}


class OptionSign(ChoiceSign):
    """Its one button leads back."""

    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, WoodButton("done", "done", back, "main"))

    def retranslate(self) -> None:
        self.back.setText(self.tr("Done"))


class SeatsSign(OptionSign):
    def __init__(self, profiles: Profiles, back: Step, seat: Seat) -> None:
        super().__init__(profiles, back)
        if seat == len(self.record.choices.players):
            self.choose(players=(*self.record.choices.players, Player.HUMAN))
        bots = [Bot(player, say(level.name), level.picture) for player, level in players.LEVELS.items()]
        picker = SeatPicker(profiles, players.GAME, bots, seat)
        picker.show_players(self.record.choices.players)
        picker.players_chosen.connect(self._seat)
        self.body.addWidget(picker)
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self.set_title(self.tr("Who is playing?"))

    def _seat(self, chosen: tuple[str, ...]) -> None:
        self.choose(players=tuple(map(Player, chosen)))


class KeysSign(OptionSign):
    """Any letter that is pressed while it shows becomes the seat's own key."""

    def __init__(self, profiles: Profiles, back: Step, seat: Seat) -> None:
        super().__init__(profiles, back)
        self._seat = seat
        self._ways = {
            way: WoodPictureButton(f"steer-{way}", 3.6, partial(self._steer_by, way)) for way in Steering
        }
        self._key, self._about = label("key"), label(wrap=True)
        add(
            self.body,
            hbox(*((button, 1) for button in self._ways.values())),
            hbox(self._key, (self._about, 1)),
        )
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        choices = self.record.choices
        own = choices.inputs[self._seat]
        name = players.occupants(self.profiles.current, choices.players, choices.colours)[self._seat].name
        self.set_title(self.tr("Controls for {name}").format(name=name))
        captions = self.tr("Mouse or finger"), self.tr("W, A, S and D"), self.tr("Arrow keys")
        for (way, button), caption in zip(self._ways.items(), captions, strict=True):
            button.show_as(STEERING_PICTURES[way], caption, chosen=way is own.steering)
        self._key.setText(keys.key_name(own.key))
        about = self.tr(
            "{key} is your key. It rolls, and when held it sweeps. Press another letter to change it."
        )
        self._about.setText(about.format(key=self._key.text()))
        self.setAccessibleDescription(self._about.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            not event.text().isprintable()
            or not event.text().strip()
            or event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            super().keyPressEvent(event)
            return
        if inputs := keys.with_key(self.record.choices.inputs, self._seat, event.key()):
            self.choose(inputs=inputs)
        else:
            self._about.setText(self.tr("That key is needed for something else. Try another letter."))
        announce(self, self._about.text())

    def _steer_by(self, way: Steering) -> None:
        self.choose(inputs=keys.with_steering(self.record.choices.inputs, self._seat, way))


class MeadowSign(OptionSign):
    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, back)
        self._meadows = [
            WoodPictureButton(f"meadow-{n}", 3.4, partial(self.choose, meadow=n), "tight")
            for n in range(MEADOWS + 1)
        ]
        self._about, grid = label(wrap=True), QGridLayout()
        grid.addWidget(self._meadows[0], 0, 0, 2, 1)
        for index, button in enumerate(self._meadows[1:]):
            grid.addWidget(button, index // 6, 1 + index % 6)
        add(self.body, grid, self._about)
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        chosen = self.record.choices.meadow
        self.set_title(say(terrain_of(chosen).name))
        self._about.setText(self.tr("Clear a meadow on the farm trail, and you can play a match on it."))
        for number, button in enumerate(self._meadows):
            terrain, is_open = terrain_of(number), not number or bool(self.record.trail.of(number).stars)
            button.show_as(
                picture(f"emblems/{terrain.id}" if is_open else "icons/lock"),
                about=say(terrain.name),
                chosen=number == chosen,
            )
            button.setEnabled(is_open)


class MoreSign(OptionSign):
    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, back)
        seats = (None, *range(len(self.record.choices.players)))
        self._starters = {
            seat: WoodPictureButton(f"starter-{seat}", 2.6, partial(self.choose, starter=seat))
            for seat in seats
        }
        self._switches = {
            name: WoodPictureButton(name, 2.6, partial(self._toggle, name))
            for name in ("lying", "tie_break", "solo")
        }
        self._rules = label("strong")
        rows = (hbox(*((button, 1) for button in row.values())) for row in (self._starters, self._switches))
        add(self.body, next(rows), self._rules, next(rows))
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        choices = self.record.choices
        seated = players.occupants(self.profiles.current, choices.players, choices.colours)
        starter = choices.starter if choices.starter in self._starters else None
        self.set_title(self.tr("Who begins?"))
        for seat, button in self._starters.items():
            name, art_name = (
                (self.tr("Draw lots"), picture("faces/unrolled")) if seat is None else seated[seat][:2]
            )
            button.show_as(art_name, short_name(name, 12), chosen=seat == starter)
        self._rules.setText(self.tr("House rules"))
        switches = {
            "lying": (picture("icons/lying"), self.tr("Droppings lie down\nand roll (harder)")),
            "tie_break": (
                picture("icons/scales"),
                self.tr("Fewest left breaks a tie\n(always in Long turns)"),
            ),
            "solo": (seated[0].picture, self.tr("One person\nplays for everyone")),
        }
        for name, (art_name, caption) in switches.items():
            self._switches[name].show_as(art_name, caption, chosen=getattr(choices, name))
        self._switches["solo"].setHidden(choices.players.count(Player.HUMAN) < 2)

    def _toggle(self, name: str) -> None:
        self.choose(**{name: not getattr(self.record.choices, name)})
