"""Who plays, in which colour, and how fast."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QSizePolicy

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.names import COLOUR_NAMES
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MIN_SEATS, Seat
from rulespal_desktop.koettel_alarm.practice import PRACTICE_SECONDS
from rulespal_desktop.koettel_alarm.record import Choices, Record
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import STRETCH, add, hbox, vbox
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import picture
from rulespal_desktop.ui.koettel_alarm.models import prompts
from rulespal_desktop.ui.koettel_alarm.signs.controls import (
    PacePicker,
    Pictures,
    WoodButton,
    WoodPictureButton,
    label,
)
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign
from rulespal_desktop.ui.services.profiles import Profiles

_SITTERS = (Player.HUMAN, Player.RANDOM, Player.HASTY, Player.CAREFUL, None)


def _fill(box: QComboBox, texts: list[str], current: int) -> None:
    box.clear()
    box.addItems(texts)
    box.setCurrentIndex(current)


class _SeatPanel(QFrame):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.portrait = Pictures(2.8)
        self.tile = WoodPictureButton(2.6)
        self.tile.setObjectName(f"colour-{seat + 1}")
        self.tile.setProperty("variant", "bare")
        self.name = label("strong")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.sitter = QComboBox()
        self.sitter.setObjectName(f"seat-{seat + 1}")
        self.sitter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        pictures = hbox(STRETCH, self.portrait, self.tile, STRETCH)
        vbox((pictures, 1), self.name, self.sitter, on=self)


class SetupSign(Sign):
    """Every change goes straight into the profile, and the sign shows what the profile then says."""

    start_wanted = Signal()
    practice_wanted = Signal()
    continue_wanted = Signal()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._motto = label(wrap=True)
        self._seats = [_SeatPanel(seat) for seat in range(MAX_SEATS)]
        self._pace = PacePicker()
        self._starter, self._company = QComboBox(), QComboBox()
        self._lying, self._tie_break = QCheckBox(), QCheckBox()
        self._bests = label(wrap=True)
        self._practise = WoodButton("practise", self.practice_wanted.emit)
        running = self._record.running is not None
        self._start = WoodButton("start", self.start_wanted.emit, "" if running else "main")
        self._continue = WoodButton("continue", self.continue_wanted.emit, "main")

        options = vbox(self._starter, self._company, self._lying, self._tie_break)
        lower = hbox((self._pace, 1), (options, 1))
        lower.setAlignment(self._pace, Qt.AlignmentFlag.AlignTop)
        add(self.body, self._motto, hbox(*((panel, 1) for panel in self._seats)), lower, self._bests)
        for seat, panel in enumerate(self._seats):
            panel.tile.clicked.connect(partial(self._next_colour, seat))
            panel.sitter.activated.connect(partial(self._seat, seat))
        self.add_buttons(self._practise, self._start, *([self._continue] if running else []))

        self._pace.chosen.connect(lambda: self._choose(pace=self._pace.pace))
        self._starter.activated.connect(lambda index: self._choose(starter=index - 1 if index else None))
        self._company.activated.connect(lambda index: self._choose(solo=bool(index)))
        self._lying.clicked.connect(lambda on: self._choose(lying=on))
        self._tie_break.clicked.connect(lambda on: self._choose(tie_break=on))
        profiles.list_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        choices = self._choices
        self.set_title("Köttel-Alarm")
        self._motto.setText(
            self.tr("Roll the pitchfork, then sweep your colour into the hole before somebody takes it!")
        )
        people = self._profiles.seat_names()
        names = list(map(prompts.seat_name, choices.players, choices.colours, people))
        for seat, panel in enumerate(self._seats):
            self._show_seat(seat, panel, names[seat] if seat < len(names) else "")
        self._pace.show_pace(choices.pace)
        starters = [self.tr("{name} begins").format(name=name) for name in names]
        starter = 0 if choices.starter is None or choices.starter >= len(names) else choices.starter + 1
        _fill(self._starter, [self.tr("Draw lots for who begins"), *starters], starter)
        self._starter.setAccessibleName(self.tr("Who begins"))
        companies = [
            self.tr("Everyone rolls with a key of their own"),
            self.tr("One person plays for everyone"),
        ]
        _fill(self._company, companies, choices.solo)
        self._company.setAccessibleName(self.tr("How the people share the computer"))
        self._company.setVisible(choices.players.count(Player.HUMAN) > 1)
        self._lying.setText(self.tr("Droppings lie down and roll (harder)"))
        self._lying.setChecked(choices.lying)
        self._tie_break.setText(self.tr("House rule: fewest left breaks a tie"))
        self._tie_break.setChecked(choices.tie_break)
        self._bests.setText(" · ".join(self._records()))
        self._bests.setVisible(bool(self._bests.text()))
        self._practise.setText(self.tr("Practise for {seconds} seconds").format(seconds=PRACTICE_SECONDS))
        self._start.setText(self.tr("New game") if self._record.running else self.tr("Let’s go!"))
        self._continue.setText(self.tr("Continue the game"))

    @property
    def _record(self) -> Record:
        return self._profiles.record(Record)

    @property
    def _choices(self) -> Choices:
        return self._record.choices

    def _show_seat(self, seat: Seat, panel: _SeatPanel, name: str) -> None:
        players, colour = self._choices.players, self._choices.colours[seat]
        player = players[seat] if seat < len(players) else None
        panel.portrait.show_pictures(prompts.portrait(player, colour) if player else "scenery/tree")
        panel.tile.setIcon(art.icon(picture(f"tiles/{colour}")))
        panel.tile.setVisible(player is not None)
        about_tile = self.tr("Seat {number} plays {colour}. Press for the next colour.")
        panel.tile.setAccessibleName(about_tile.format(number=seat + 1, colour=say(COLOUR_NAMES[colour])))
        panel.tile.setToolTip(plain_tooltip(panel.tile.accessibleName()))
        panel.name.setText(short_name(name, 13))
        texts = [self.tr("Person"), self.tr("Dreamy bot"), self.tr("Hasty bot"), self.tr("Careful bot")]
        _fill(
            panel.sitter, texts if seat < MIN_SEATS else [*texts, self.tr("Nobody")], _SITTERS.index(player)
        )
        panel.sitter.setEnabled(seat <= len(players))
        panel.sitter.setAccessibleName(self.tr("Who plays at seat {number}").format(number=seat + 1))

    def _records(self) -> list[str]:
        record, bests = self._record, self._record.bests
        lines = (
            (record.played, self.tr("Won {won} of {played}").format(won=record.won, played=record.played)),
            (bests.sweep, self.tr("Best sweep: {count}").format(count=bests.sweep)),
            (bests.per_minute, self.tr("Sunk per minute: {count}").format(count=bests.per_minute)),
            (
                bests.fewest_mishaps is not None,
                self.tr("Fewest mishaps: {count}").format(count=bests.fewest_mishaps),
            ),
            (bests.practice, self.tr("Practice: {count}").format(count=bests.practice)),
        )
        return [line for known, line in lines if known]

    def _choose(self, **changes: object) -> None:
        self._profiles.keep(self._record.choosing(**changes))
        self.retranslate()

    def _seat(self, seat: Seat, index: int) -> None:
        players, player = self._choices.players, _SITTERS[index]
        self._choose(players=(*players[:seat], player, *players[seat + 1 :]) if player else players[:seat])

    def _next_colour(self, seat: Seat) -> None:
        """Whoever had that colour gets this seat's."""
        old = self._choices.colours[seat]
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        self._choose(
            colours=tuple({old: new, new: old}.get(colour, colour) for colour in self._choices.colours)
        )
