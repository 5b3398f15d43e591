"""Who sits round the meadow, and how they stand."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt

from rulespal_desktop.koettel_alarm.names import MARK_NAMES
from rulespal_desktop.koettel_alarm.pieces import IN_TURN, PER_COLOUR, Colour, Seat, colour_of
from rulespal_desktop.koettel_alarm.rules.scoring import tokens
from rulespal_desktop.koettel_alarm.rules.state import Place
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.koettel_alarm.models.players import LEVELS
from rulespal_desktop.ui.koettel_alarm.models.prompts import Prompter
from rulespal_desktop.ui.services.devices import Device
from rulespal_desktop.ui.services.occupants import Occupant


class Role(Enum):
    WAITS = auto()
    ROLLS = auto()
    SWEEPS = auto()


class SeatFacts(NamedTuple):
    """`droppings` are those left of `total`. `note` is what the seat rolls with, or the bot's level.

    `next_up` is who gets the fork next, where a team shares one card.
    """

    name: str
    portrait: str
    colour: Colour
    droppings: tuple[Colour, ...]
    total: int
    left_text: str
    tokens: int | None
    role: Role
    note: str
    next_up: Occupant | None


class MatchSeatsModel(RowsModel[SeatFacts]):
    def show_match(self, prompter: Prompter) -> None:
        """On the trail all share one card, which shows whoever has the fork."""
        match = prompter.match
        seats = [match.state.sweeper or 0] if match.on_trail else match.state.seats
        self.set_rows([self._facts(prompter, seat) for seat in seats])

    def row_data(self, row: SeatFacts, role: int) -> object:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            if row.next_up:
                return ", ".join((row.left_text, self.tr("then {name}").format(name=row.next_up.name)))
            won = self.tr("%n token(s)", "", row.tokens or 0)
            return (
                row.left_text
                if row.tokens is None
                else f"{say(MARK_NAMES[row.colour])}, {row.left_text}, {won}"
            )
        return row.name if role == Qt.ItemDataRole.DisplayRole else None

    def _facts(self, prompter: Prompter, seat: Seat) -> SeatFacts:
        match, state = prompter.match, prompter.match.state
        alone = match.on_trail or len(state.seats) == 1
        in_relay = match.on_trail and match.playing and len(state.seats) > 1
        rolls = seat == state.roller and match.playing
        own = [one for one in IN_TURN if state.is_own(one, seat)]
        return SeatFacts(
            name=prompter.occupants[seat].name,
            portrait=prompter.occupants[seat].picture,
            colour=state.setup.colours[seat],
            droppings=tuple(colour_of(one) for one in own if state.places[one] in (Place.MEADOW, Place.OFF)),
            total=sum(state.places[one] not in (Place.BOX, Place.SHEEP) for one in own)
            if match.on_trail
            else PER_COLOUR,
            left_text=self.tr("{count} left").format(count=state.left(seat)),
            tokens=None if alone else tokens(state, seat),
            role=Role.SWEEPS if seat == state.sweeper or alone else Role.ROLLS if rolls else Role.WAITS,
            note=self._note(prompter, seat, rolls),
            next_up=prompter.occupants[(seat + 1) % len(state.seats)] if in_relay else None,
        )

    def _note(self, prompter: Prompter, seat: Seat, rolls: bool) -> str:
        match = prompter.match
        if not match.is_human(seat):
            return say(LEVELS[match.players[seat]].name)
        if match.solo and (not rolls or match.is_human(match.state.sweeper)):
            return ""
        device, key, _ = prompter.to_roll(seat)
        if device is Device.KEYS:
            return key if len(key) > 1 else self.tr("Key {key}").format(key=key)
        return self.tr("Tap") if device is Device.TOUCH else self.tr("Click")
