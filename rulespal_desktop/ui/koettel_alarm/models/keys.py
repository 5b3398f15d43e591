"""Whose keys are whose. Every seat has one key of its own, and may have four to steer by."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.koettel_alarm.pieces import Seat
from rulespal_desktop.koettel_alarm.record import SeatInput, Steering

Key = Qt.Key
Inputs = tuple[SeatInput, ...]

DIGITS: Final = (Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4)
ARROWS: Final[dict[int, Point]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_WASD: Final[dict[int, Point]] = {
    Key.Key_A: (-1, 0),
    Key.Key_D: (1, 0),
    Key.Key_W: (0, -1),
    Key.Key_S: (0, 1),
}
_SPARE: Final = (Key.Key_X, Key.Key_V, Key.Key_J, Key.Key_P, Key.Key_C)


class KeySet(NamedTuple):
    """`line_up` puts the fork behind the next dropping. `push` moves it the way it points."""

    moves: dict[int, Point]
    line_up: int
    push: int | None = None
    left: int | None = None
    right: int | None = None

    @property
    def keys(self) -> set[int]:
        return {*self.moves, *filter(None, (self.line_up, self.push, self.left, self.right))}


KEY_SETS: Final = {
    Steering.POINTER: KeySet(ARROWS, Key.Key_S, Key.Key_W, Key.Key_Q, Key.Key_E),
    Steering.WASD: KeySet(_WASD, Key.Key_E),
    Steering.ARROWS: KeySet(ARROWS, Key.Key_Period),
}


def key_name(key: int) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def claimed(inputs: Sequence[SeatInput]) -> set[int]:
    """The keys that somebody has chosen to steer by."""
    return {
        key
        for each in inputs
        if each.steering is not Steering.POINTER
        for key in KEY_SETS[each.steering].keys
    }


def with_key(inputs: Inputs, seat: Seat, key: int) -> Inputs | None:
    """Whoever had that key gets this seat's. None if it does not print or has another use."""
    if not Key.Key_Space < key <= Key.Key_ydiaeresis or key in (*DIGITS, *claimed(inputs)):
        return None
    exchange = {key: inputs[seat].key, inputs[seat].key: key}
    return tuple(replace(each, key=exchange.get(each.key, each.key)) for each in inputs)


def with_steering(inputs: Inputs, seat: Seat, steering: Steering) -> Inputs:
    """A seat whose own key now steers gets another."""
    changed = [
        replace(each, steering=steering) if index == seat else each for index, each in enumerate(inputs)
    ]
    spare = (int(key) for key in _SPARE if all(each.key != key for each in inputs))
    return tuple(replace(each, key=next(spare)) if each.key in claimed(changed) else each for each in changed)
