"""Seats people and bots by portraits alone: tap a seat, then whoever is to sit there."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from rulespal_desktop.storage.people import MAX_PEOPLE, SEATS
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.people.person_dialog import PersonDialog
from rulespal_desktop.ui.people.portrait import PortraitButton
from rulespal_desktop.ui.services.occupants import HUMAN
from rulespal_desktop.ui.services.profiles import Profiles

_FEWEST_SEATS = 2
_COLUMNS = 9
_POINT = 10
_COG = "people/signs/cog"


class Bot(NamedTuple):
    key: str
    """The game's own value for it."""
    name: str
    picture: str


class SeatPicker(Retranslating, QWidget):
    """It seats people itself. Which seats are bots is the game's to keep, and to hand to `show_players`."""

    players_chosen = Signal(object)
    """For each seat "human" or a bot's key."""

    def __init__(self, profiles: Profiles, game: str, bots: Sequence[Bot], seat: int = 0) -> None:
        super().__init__()
        self._profiles, self._game, self._bots, self._seat = profiles, game, bots, seat
        self._players: tuple[str, ...] = (HUMAN,) * SEATS
        self._seats = [PortraitButton(f"place-{each}", 4.8) for each in range(SEATS)]
        self._people = [PortraitButton(f"person-{each}", 3.3) for each in range(MAX_PEOPLE)]
        self._levels = [PortraitButton(f"bot-{bot.key}", 3.3) for bot in bots]
        self._new, self._free = PortraitButton("new-person", 3.3), PortraitButton("free-seat", 3.3)
        self._edit = PortraitButton("edit-person", 3.3)
        for buttons, act in (
            (self._seats, self._choose_seat),
            (self._people, self._seat_person),
            (self._levels, self._seat_bot),
        ):
            for place, button in enumerate(buttons):
                button.setCheckable(True)
                button.clicked.connect(partial(act, place))
        self._new.clicked.connect(self._add_person)
        self._free.clicked.connect(self._free_seat)
        self._edit.clicked.connect(self._edit_person)
        self._bench = QGridLayout()
        self._bench.setSpacing(2)
        self._bench.setContentsMargins(8, 8, 8, 8)
        self._bench.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        top = hbox(STRETCH, *self._seats, 12, self._edit, self._free, STRETCH, spacing=4)
        vbox(top, self._bench, on=self, margins=0, spacing=_POINT + 2)
        self._offered: list[PortraitButton] = []
        for button in (*self._people, self._new):
            button.setParent(self)
        profiles.changed.connect(self.retranslate)
        self.retranslate()

    def show_players(self, players: Sequence[str]) -> None:
        self._players = tuple(players)
        self._seat = min(self._seat, len(players) - 1)
        self.retranslate()

    def retranslate(self) -> None:
        profile, player = self._profiles.current, self._players[self._seat]
        self._show_seats()
        sitting = profile.seated(self._game)[self._seat] if player == HUMAN else None
        for button, person in zip(self._people, profile.people, strict=False):
            button.show_as(person.picture, say(profile.name_of(person)))
            button.setChecked(person == sitting)
        for button, bot in zip(self._levels, self._bots, strict=True):
            button.show_as(bot.picture, bot.name, badge=_COG)
            button.setChecked(bot.key == player)
        self._new.show_as("people/signs/newcomer", self.tr("New"), about=self.tr("Add a person"))
        self._edit.show_as("people/signs/brush", self.tr("Change"), about=self.tr("Figure, name and help"))
        self._edit.setEnabled(sitting is not None)
        self._free.show_as("people/signs/leave", self.tr("Get up"), about=self.tr("Leave this seat empty"))
        self._free.setEnabled(len(self._players) > _FEWEST_SEATS)
        count = len(profile.people)
        self._offer([*self._people[:count], *[self._new] * (count < MAX_PEOPLE), *self._levels])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The bench is a speech bubble that points at the seat that it fills."""
        bench, x = QRectF(self._bench.geometry()), self._seats[self._seat].geometry().center().x()
        bench.setLeft(0)
        bench.setRight(self.width())
        colour = blend(self.palette().base().color(), self.palette().accent().color(), 0.4)
        corners = ((-1.4 * _POINT, 1), (0, -_POINT), (1.4 * _POINT, 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.rounded(painter, bench, 14, colour)
            painter.drawPolygon([QPointF(x + dx, bench.top() + dy) for dx, dy in corners])

    def _show_seats(self) -> None:
        occupants = self._profiles.occupants(self._game, self._players)
        bots = {bot.key: bot for bot in self._bots}
        for seat, button in enumerate(self._seats):
            button.setChecked(seat == self._seat)
            button.setEnabled(seat <= len(occupants))
            if seat >= len(occupants):
                button.show_as("people/signs/chair", self.tr("Free"), about=self.tr("Add a seat"))
                continue
            name, picture, _ = occupants[seat]
            badge = ""
            if bot := bots.get(self._players[seat]):
                name, picture, badge = bot.name, bot.picture, _COG
            about = self.tr("Seat {number}: {name}").format(number=seat + 1, name=name)
            button.show_as(picture, name, badge=badge, about=about)

    def _offer(self, buttons: list[PortraitButton]) -> None:
        if buttons == self._offered:
            return
        self._offered = buttons
        for button in (*self._people, self._new, *self._levels):
            self._bench.removeWidget(button)
            if button in buttons:
                self._bench.addWidget(button, *divmod(buttons.index(button), _COLUMNS))
            button.setVisible(button in buttons)
        for before, after in zip((self._free, *buttons), buttons, strict=False):
            self.setTabOrder(before, after)

    def _choose(self, players: Sequence[str]) -> None:
        self.show_players(players)
        self.players_chosen.emit(self._players)
        announce(self, self._seats[self._seat].accessibleName())

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._choose((*self._players, HUMAN) if seat == len(self._players) else self._players)

    def _put(self, player: str) -> None:
        self._choose([player if seat == self._seat else old for seat, old in enumerate(self._players)])

    def _seat_person(self, place: int) -> None:
        self._profiles.seat(self._game, self._seat, self._profiles.current.people[place].id)
        self._put(HUMAN)

    def _seat_bot(self, place: int) -> None:
        self._put(self._bots[place].key)

    def _free_seat(self) -> None:
        """Those behind move up."""
        seat, players = self._seat, self._players
        leaving = self._profiles.current.seated(self._game)[seat]
        for later in range(seat + 1, SEATS):
            self._profiles.seat(self._game, later, leaving.id)
        self._choose(players[:seat] + players[seat + 1 :])

    def _add_person(self) -> None:
        self._profiles.add_person(self._profiles.current.id)
        self._seat_person(-1)
        self._edit_person()

    def _edit_person(self) -> None:
        profile = self._profiles.current
        PersonDialog(
            self._profiles, profile.id, profile.seated(self._game)[self._seat].id, self.window()
        ).open()
