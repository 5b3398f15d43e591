"""Who sits round the meadow, and how they stand."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.names import MARK_NAMES
from rulespal_desktop.koettel_alarm.pieces import Colour, Seat
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.rules.scoring import tokens
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.koettel_alarm.models import prompts


class Role(Enum):
    WAITS = auto()
    ROLLS = auto()
    SWEEPS = auto()


class SeatFacts(NamedTuple):
    """`note` is the seat's key, or what kind of bot it is."""

    name: str
    portrait: str
    colour: Colour
    left: int
    left_text: str
    tokens: int | None
    role: Role
    note: str


class MatchSeatsModel(RowsModel[SeatFacts]):
    def show_match(self, match: Match, names: Sequence[str]) -> None:
        self.set_rows([self._facts(match, seat, name) for seat, name in enumerate(names)])

    def row_data(self, row: SeatFacts, role: int) -> object:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            won = self.tr("%n token(s)", "", row.tokens or 0)
            return f"{say(MARK_NAMES[row.colour])}, {row.left_text}, {won}"
        return row.name if role == Qt.ItemDataRole.DisplayRole else None

    def _facts(self, match: Match, seat: Seat, name: str) -> SeatFacts:
        state = match.state
        player, colour = match.players[seat], state.setup.colours[seat]
        rolls = seat == state.roller and match.playing
        if not match.is_human(seat):
            note = say(prompts.LEVEL_NAMES[player])
        elif match.solo:
            note = self.tr("Space") if rolls and not match.is_human(state.sweeper) else ""
        else:
            note = self.tr("Key {key}").format(key=prompts.roll_key(seat))
        return SeatFacts(
            name=name,
            portrait=prompts.portrait(player, colour),
            colour=colour,
            left=state.left(seat),
            left_text=self.tr("{count} left").format(count=state.left(seat)),
            tokens=None if isinstance(match, Practice) else tokens(state, seat),
            role=Role.SWEEPS if seat == state.sweeper else Role.ROLLS if rolls else Role.WAITS,
            note=note,
        )
