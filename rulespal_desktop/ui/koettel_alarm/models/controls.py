"""What the mouse and the keys mean at this moment of a match."""

from enum import Enum, auto
from math import cos, dist, hypot, sin
from typing import Final, NamedTuple

from PySide6.QtCore import Qt

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import REACH
from rulespal_desktop.koettel_alarm.physics.layout import CORNERS, EDGE, HOLE, Point
from rulespal_desktop.koettel_alarm.pieces import Dropping, Seat
from rulespal_desktop.koettel_alarm.rules.actions import Action, Lift, PutInCorner, PutInHole, StandUp

# Far apart on any keyboard, so that elbows are too.
ROLL_KEYS: Final = (Qt.Key.Key_A, Qt.Key.Key_V, Qt.Key.Key_J, Qt.Key.Key_P)
_DIGITS: Final = (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3, Qt.Key.Key_4)
_ACT: Final = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROWS: Final[dict[int, Point]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_TURNS: Final[dict[int, int]] = {Qt.Key.Key_Q: -1, Qt.Key.Key_E: 1}
_PUSH: Final = Qt.Key.Key_W
NEXT_DROPPING: Final = Qt.Key.Key_S
KEYS: Final = frozenset((*ROLL_KEYS, *_DIGITS, *_ACT, *_ARROWS, *_TURNS, _PUSH, NEXT_DROPPING))

# Centimetres and radians a second. A tap moves the fork a little; a held key gathers speed.
_KEY_SPEED_DOWN: Final = 15.0
_KEY_SPEED_UP: Final = 32.0
_KEY_RAMP_SECONDS: Final = 0.35
_KEY_TURN: Final = 3.0


class InputMode(Enum):
    """What the person at the mouse is doing. Others may roll meanwhile, each by their seat's key."""

    WATCHING = auto()
    ROLLING = auto()
    PICKING = auto()
    SWEEPING = auto()
    REPAIRING = auto()
    CARRYING = auto()


class Option(NamedTuple):
    """Something to pick by clicking within `reach` of `point`."""

    point: Point
    reach: float
    action: Action


class Controls:
    """Methods that act raise `RefusedError` when the rules say no."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.pointer: Point = HOLE
        self.aimed_at: Dropping | None = None
        self._carried: Dropping | None = None
        self._picked: Action | None = None
        self._held: set[int] = set()
        self._held_for = 0.0

    @property
    def mode(self) -> InputMode:
        match, state = self._match, self._match.state
        if match.playing and match.is_human(state.sweeper):
            if not state.halted:
                return InputMode.SWEEPING
            return InputMode.REPAIRING if self.carried is None else InputMode.CARRYING
        if match.playing and match.is_human(state.roller):
            return InputMode.PICKING if state.lifting else InputMode.ROLLING
        return InputMode.WATCHING

    @property
    def sweeping(self) -> bool:
        return self.mode is InputMode.SWEEPING

    @property
    def pointer_is_fork(self) -> bool:
        return self.sweeping and max(map(abs, self.pointer)) <= REACH

    @property
    def steering(self) -> bool:
        return self.sweeping and bool(self._held)

    @property
    def carried(self) -> Dropping | None:
        return self._carried if self._carried in self._match.state.off_edge else None

    def highlighted(self) -> tuple[Dropping, ...]:
        """The droppings that the person is to sweep or pick from."""
        state, mode = self._match.state, self.mode
        seat = state.roller if mode is InputMode.PICKING else state.sweeper
        return (
            () if seat is None or mode in (InputMode.WATCHING, InputMode.ROLLING) else state.on_meadow(seat)
        )

    def options(self) -> list[Option]:
        """The repairs or the droppings that a person has to choose from, the likeliest first."""
        match, state, mode = self._match, self._match.state, self.mode
        if state.sweeper is not None and mode in (InputMode.REPAIRING, InputMode.CARRYING):
            return self._repairs(state.sweeper)
        if mode is not InputMode.PICKING:
            return []
        lifts = (
            Option(match.meadow.droppings[dropping], 2.5, Lift(state.roller, dropping))
            for dropping in state.on_meadow(state.roller)
        )
        return sorted(lifts, key=lambda option: -hypot(*option.point))

    def picked(self, options: list[Option]) -> Option:
        return next((option for option in options if option.action == self._picked), options[0])

    def resting_place(self, dropping: Dropping) -> Point:
        """Where a dropping lies after going over the edge."""
        x, y = self._match.meadow.droppings[dropping]
        outwards = (EDGE + 0.9) / max(abs(x), abs(y), 1)
        return x * outwards, y * outwards

    def point_at(self, point: Point) -> None:
        self.pointer = point
        self._match.hand.move_to(point)
        if option := self._under_pointer():
            self._picked = option.action

    def press(self) -> None:
        match self.mode:
            case InputMode.SWEEPING:
                self._match.hand.lower()
            case InputMode.ROLLING:
                self._match.throw()
            case InputMode.REPAIRING if (dropping := self._loose_under_pointer()) is not None:
                self._carried = dropping
            case InputMode.PICKING | InputMode.REPAIRING | InputMode.CARRYING:
                self._put_down()

    def release(self) -> None:
        self._match.hand.lift()
        # Letting go where it was picked up keeps it in the hand: click, then click.
        if self.carried is not None and dist(self.pointer, self.resting_place(self.carried)) > 1.5:
            self._put_down()

    def turn(self, angle: float) -> None:
        self._match.hand.turn(angle)

    def cancel(self) -> bool:
        """Let go of everything. Says whether a dropping was being carried."""
        carrying = self.carried is not None
        self._carried = None
        self._held.clear()
        self._match.hand.lift()
        return carrying

    def key_down(self, key: int) -> None:
        match, options = self._match, self.options()
        if key in (ROLL_KEYS[match.state.roller], _DIGITS[match.state.roller]):
            self._seat_key(options)
        elif key in _ACT:
            if self.sweeping:
                match.hand.lower()
            elif options:
                match.play(self.picked(options).action)
            else:
                self._throw()
        elif key in _ARROWS and options:
            following = options.index(self.picked(options)) + round(sum(_ARROWS[key]))
            self._picked = options[following % len(options)].action
        elif key == NEXT_DROPPING and self.sweeping:
            self._aim_at_next()
        elif key in (*_ARROWS, *_TURNS, _PUSH):
            self._held.add(key)

    def key_up(self, key: int) -> None:
        self._held.discard(key)
        if key in _ACT:
            self._match.hand.lift()

    def steer(self, seconds: float) -> None:
        """Move the hand as the held keys say."""
        if not self.steering:
            self._held_for = 0.0
            return
        hand = self._match.hand
        self._held_for += seconds
        top_speed = _KEY_SPEED_DOWN if hand.grip.down else _KEY_SPEED_UP
        way = seconds * top_speed * min(1.0, 0.3 + self._held_for / _KEY_RAMP_SECONDS)
        ways = [_ARROWS[key] for key in self._held if key in _ARROWS]
        if _PUSH in self._held:
            ways.append((cos(hand.grip.angle), sin(hand.grip.angle)))
        right, down = sum(x for x, _ in ways), sum(y for _, y in ways)
        if (length := hypot(right, down)) > 0.1:
            hand.move_by(way * right / length, way * down / length)
        if turning := sum(_TURNS.get(key, 0) for key in self._held):
            hand.turn(turning * _KEY_TURN * seconds)

    def _throw(self) -> None:
        if self._match.playing and self._match.is_human(self._match.state.roller):
            self._match.throw()

    def _seat_key(self, options: list[Option]) -> None:
        if options and isinstance(action := self.picked(options).action, Lift):
            self._match.play(action)
        else:
            self._throw()

    def _repairs(self, seat: Seat) -> list[Option]:
        state, meadow = self._match.state, self._match.meadow
        repairs = [Option(meadow.figures[figure], 4.6, StandUp(seat, figure)) for figure in state.knocked]
        if state.off_edge:
            dropping = state.off_edge[0] if self.carried is None else self.carried
            own = state.owner(dropping) == seat
            places = self._places_for(seat, dropping)
            repairs += [place for place in places if isinstance(place.action, PutInCorner) == own]
        return repairs

    def _places_for(self, seat: Seat, dropping: Dropping) -> list[Option]:
        corners = [
            Option(point, 3.2, PutInCorner(seat, dropping, corner)) for corner, point in CORNERS.items()
        ]
        corners.sort(key=lambda option: dist(option.point, self._match.meadow.droppings[dropping]))
        return [*corners, Option(HOLE, 4.4, PutInHole(seat, dropping))]

    def _put_down(self) -> None:
        """A carried dropping may be offered to the wrong place too, so that the rules say why not."""
        options, sweeper = self.options(), self._match.state.sweeper
        if self.carried is not None and sweeper is not None:
            options = self._places_for(sweeper, self.carried)
        self._carried = None
        if option := self._nearest(options):
            self._match.play(option.action)

    def _under_pointer(self) -> Option | None:
        return self._nearest(self.options())

    def _nearest(self, options: list[Option]) -> Option | None:
        near = (option for option in options if dist(option.point, self.pointer) <= option.reach)
        return min(near, key=lambda option: dist(option.point, self.pointer), default=None)

    def _loose_under_pointer(self) -> Dropping | None:
        loose = self._match.state.off_edge
        return next((one for one in loose if dist(self.resting_place(one), self.pointer) <= 1.5), None)

    def _aim_at_next(self) -> None:
        match = self._match
        own = match.state.on_meadow(match.state.sweeper or 0)
        self.aimed_at = next(
            (one for one in own if self.aimed_at is not None and one > self.aimed_at), own[0]
        )
        match.hand.line_up(match.meadow.droppings[self.aimed_at])
