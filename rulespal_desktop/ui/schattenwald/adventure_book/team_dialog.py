"""Who plays, and how. Every change takes effect at once and is kept for the next chapter."""

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.people.seat_picker import Bot, SeatPicker
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.parchment_dialog import ParchmentDialog
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import (
    CheckBox,
    MainButton,
    field,
)
from rulespal_desktop.ui.schattenwald.models.adventure import GAME, Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics

_BOTS = {
    Player.CAREFUL: (translate("TeamDialog", "Careful"), "tortoise"),
    Player.HASTY: (translate("TeamDialog", "Hasty"), "hare"),
    Player.RANDOM: (translate("TeamDialog", "Scatty"), "die"),
}


class TeamDialog(ParchmentDialog):
    def __init__(self, adventure: Adventure, metrics: Metrics, parent: QWidget, seat: int = 0) -> None:
        super().__init__(metrics, parent)
        self._adventure = adventure
        self.setWindowTitle(self.tr("Who plays?"))
        bots = [Bot(level, say(name), f"people/signs/{sign}") for level, (name, sign) in _BOTS.items()]
        self.picker = SeatPicker(adventure.profiles, GAME, bots, seat)
        self.picker.setFont(display_font(min(max(metrics.control_px(14), 14), 16)))
        self.picker.players_chosen.connect(self._set_players)
        self._starter = field(QComboBox(), metrics, "starter", self.tr("Who begins"))
        self._starter.setFixedWidth(metrics.control_px(220))
        self._starter.activated.connect(lambda: self._choose(starter=self._starter.currentData()))
        practice = CheckBox(metrics, "practice", self.tr("Practice mode"), pictures.tool("back"))
        practice.clicked.connect(lambda on: self._choose(practice=on))
        practice.setChecked(adventure.team.practice)
        strict = CheckBox(
            metrics,
            "strict-turns",
            self.tr("Take turns strictly: nobody is skipped"),
            pictures.tool("step-on"),
        )
        strict.clicked.connect(lambda on: self._choose(strict_turns=on))
        strict.setChecked(adventure.team.strict_turns)
        done = MainButton(metrics, self.tr("Done"), self.accept, pictures.tool("yes"))
        done.picture = pictures.piece("tick")
        done.setDefault(True)
        begins = elements.label(self.tr("Who begins"), metrics.font(15), metrics.ink, wrap=False)
        about = self.tr("You may take back a drawn card. The result then counts as assisted.")
        practice.setToolTip(about)
        practice.setAccessibleDescription(about)
        layout = elements.column(
            metrics.px(6),
            self.picker,
            elements.row(metrics.px(10), begins, self._starter, None, practice),
            elements.row(metrics.px(10), strict, done),
        )
        layout.setContentsMargins(metrics.px(24), metrics.px(18), metrics.px(24), metrics.px(18))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        adventure.changed.connect(self._refresh)
        self._refresh()

    def _set_players(self, players: tuple[str, ...]) -> None:
        team = self._adventure.team.with_seats(len(players))
        self._adventure.set_team(replace(team, players=tuple(map(Player, players))))

    def _choose(self, **changes: object) -> None:
        self._adventure.set_team(replace(self._adventure.team, **changes))

    def _refresh(self) -> None:
        team = self._adventure.team
        self.picker.show_players(team.players)
        self._starter.clear()
        for seat, occupant in enumerate(self._adventure.occupants()):
            self._starter.addItem(art.icon(occupant.picture), occupant.name, seat)
        self._starter.addItem(art.icon("people/signs/die"), self.tr("Draw lots"))
        self._starter.setCurrentIndex(team.seats if team.starter is None else min(team.starter, team.seats))
