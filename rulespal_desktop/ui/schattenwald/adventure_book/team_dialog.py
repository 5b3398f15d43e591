"""Who plays, and how. Every change takes effect at once and is kept for the next chapter."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QWidget

from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.storage.profile import MAX_NAME_LENGTH, seat_name
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.parchment_dialog import ParchmentDialog
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import (
    BookButton,
    CheckBox,
    MainButton,
    field,
)
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics

_PLAYERS = (Player.HUMAN, Player.CAREFUL, Player.HASTY, Player.RANDOM)


class TeamDialog(ParchmentDialog):
    def __init__(self, adventure: Adventure, metrics: Metrics, parent: QWidget) -> None:
        super().__init__(metrics, parent)
        self._adventure = adventure
        self.setWindowTitle(self.tr("Who plays?"))
        self._counts = {seats: self._count_button(seats) for seats in SEAT_COUNTS}
        self._rows = [self._seat_row(seat) for seat in range(max(SEAT_COUNTS))]
        self._starter = field(QComboBox(), metrics, "starter", self.tr("Who begins"))
        self._starter.setFixedWidth(metrics.control_px(250))
        self._starter.activated.connect(lambda: self._choose(starter=self._starter.currentData()))
        practice = CheckBox(metrics, "practice", self.tr("Practice mode"))
        practice.clicked.connect(lambda on: self._choose(practice=on))
        practice.setChecked(adventure.team.practice)
        strict = CheckBox(metrics, "strict-turns", self.tr("Take turns strictly: nobody is skipped"))
        strict.clicked.connect(lambda on: self._choose(strict_turns=on))
        strict.setChecked(adventure.team.strict_turns)
        done = MainButton(metrics, self.tr("Done"), self.accept)
        done.setDefault(True)
        title = elements.label(self.windowTitle(), metrics.font(22, bold=True), metrics.accent, wrap=False)
        begins = elements.label(self.tr("Who begins"), metrics.font(15), metrics.ink, wrap=False)
        how = self.tr(
            "One person can play all the seats. Or give a seat to a companion: the computer plays it."
        )
        layout = elements.column(
            metrics.px(6),
            elements.row(metrics.px(2), title, None, *self._counts.values()),
            elements.remark(metrics, how),
            *self._rows,
            elements.row(metrics.px(10), begins, self._starter, None),
            strict,
            practice,
            elements.remark(
                metrics, self.tr("You may take back a drawn card. The result then counts as assisted.")
            ),
            done,
        )
        layout.setContentsMargins(metrics.px(24), metrics.px(18), metrics.px(24), metrics.px(18))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        adventure.changed.connect(self._refresh)
        self._refresh()

    def _count_button(self, seats: int) -> BookButton:
        text = self.tr("%n seat(s)", "", seats)
        button = BookButton(self._metrics, f"seats-{seats}", text, partial(self._seat, seats))
        button.setCheckable(True)
        button.setAutoExclusive(True)
        return button

    def _seat_row(self, seat: int) -> QWidget:
        metrics, profile = self._metrics, self._adventure.profiles.current
        name = field(
            QLineEdit(), metrics, f"name-{seat}", self.tr("Name at seat {number}").format(number=seat + 1)
        )
        name.setMaxLength(MAX_NAME_LENGTH)
        name.setMinimumWidth(metrics.control_px(190))
        name.setPlaceholderText(say(seat_name((), seat)))
        name.setText("".join(profile.seat_names[seat : seat + 1]))
        name.textEdited.connect(partial(self._adventure.name_seat, seat))
        about = self.tr("Who plays seat {number}").format(number=seat + 1)
        player = field(QComboBox(), metrics, f"player-{seat}", about)
        player.setMinimumWidth(metrics.control_px(250))
        player.addItems([say(name_of(each)) for each in _PLAYERS])
        player.activated.connect(lambda place: self._give(seat, _PLAYERS[place]))
        portrait = elements.BookPicture(pictures.portrait(seat), metrics.px(48))
        line = QWidget()
        line.setLayout(elements.row(metrics.px(8), portrait, name, player))
        return line

    def _seat(self, seats: int) -> None:
        self._adventure.set_team(self._adventure.team.with_seats(seats))

    def _give(self, seat: int, player: Player) -> None:
        self._adventure.set_team(self._adventure.team.with_player(seat, player))

    def _choose(self, **changes: object) -> None:
        self._adventure.set_team(replace(self._adventure.team, **changes))

    def _refresh(self) -> None:
        team = self._adventure.team
        self._counts[team.seats].setChecked(True)
        for seat, line in enumerate(self._rows):
            line.setVisible(seat < team.seats)
            if seat < team.seats and (player := line.findChild(QComboBox)):
                player.setCurrentIndex(_PLAYERS.index(team.players[seat]))
        self._starter.clear()
        for seat, name in enumerate(self._adventure.profiles.seat_names(team.seats)):
            self._starter.addItem(name, seat)
        self._starter.addItem(self.tr("Draw lots"))
        self._starter.setCurrentIndex(team.seats if team.starter is None else min(team.starter, team.seats))
