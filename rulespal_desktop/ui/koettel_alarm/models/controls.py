"""What the mouse, the fingers and the keys mean at this moment of a match."""

from enum import Enum, auto
from math import cos, dist, hypot, sin
from typing import Final, NamedTuple

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.fork import REACH
from rulespal_desktop.koettel_alarm.physics.layout import CORNERS, EDGE, HOLE, Point
from rulespal_desktop.koettel_alarm.pieces import Dropping, Seat
from rulespal_desktop.koettel_alarm.record import USUAL_INPUTS, SeatInput, Steering
from rulespal_desktop.koettel_alarm.rules.actions import Action, Lift, PutInCorner, PutInHole, StandUp
from rulespal_desktop.ui.koettel_alarm.models.keys import ARROWS, DIGITS, KEY_SETS, Inputs, Key, claimed

# Centimetres and radians a second. A tap moves the fork a little; a held key gathers speed.
_KEY_SPEED_DOWN: Final = 15.0
_KEY_SPEED_UP: Final = 32.0
_KEY_RAMP_SECONDS: Final = 0.35
_KEY_TURN: Final = 3.0
# In centimetres, and wide enough for a fingertip in the smallest window.
FINGER_REACH: Final = 1.9


class InputMode(Enum):
    """What a person has to do now. While one sweeps, others may roll, each by their seat's key or card."""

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

    def __init__(self, match: Match, inputs: Inputs = USUAL_INPUTS) -> None:
        self._match = match
        self.inputs = inputs[: len(match.players)]
        self.pointer: Point = HOLE
        self.aimed_at: Dropping | None = None
        self.swept_by_keys = False
        """Whether the fork was last moved by a key."""
        self._carried: Dropping | None = None
        self._picked: Action | None = None
        self._held: set[int] = set()
        self._held_for = 0.0
        self._finger_offset: Point = HOLE
        self._people = [each for seat, each in enumerate(self.inputs) if match.is_human(seat)]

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
    def sweeper_input(self) -> SeatInput:
        return self.inputs[self._match.state.sweeper or 0]

    @property
    def pointer_is_fork(self) -> bool:
        return self.sweeping and self._pointer_steers and max(map(abs, self.pointer)) <= REACH

    @property
    def steering(self) -> bool:
        return self.sweeping and bool(self._held)

    @property
    def carried(self) -> Dropping | None:
        return self._carried if self._carried in self._match.state.off_edge else None

    def highlighted(self) -> tuple[Dropping, ...]:
        """The droppings that the person is to sweep or pick from, where not all are theirs."""
        state, mode = self._match.state, self.mode
        seat = state.roller if mode is InputMode.PICKING else state.sweeper
        idle = mode not in (InputMode.SWEEPING, InputMode.PICKING)
        return () if seat is None or idle or self._match.on_trail else state.on_meadow(seat)

    def options(self) -> list[Option]:
        """The repairs or the droppings that a person has to choose from, the likeliest first."""
        match, state, mode = self._match, self._match.state, self.mode
        if state.sweeper is not None and mode in (InputMode.REPAIRING, InputMode.CARRYING):
            return self._repairs(state.sweeper)
        if mode is not InputMode.PICKING:
            return []
        own = sorted(state.on_meadow(state.roller), key=match.way_to_hole, reverse=True)
        return [Option(match.meadow.droppings[one], 2.5, Lift(state.roller, one)) for one in own]

    def picked(self, options: list[Option]) -> Option:
        return next((option for option in options if option.action == self._picked), options[0])

    def resting_place(self, dropping: Dropping) -> Point:
        """Where a dropping lies after going over the edge."""
        x, y = self._match.meadow.droppings[dropping]
        outwards = (EDGE + 0.9) / max(abs(x), abs(y), 1)
        return x * outwards, y * outwards

    def point_at(self, point: Point) -> None:
        self.pointer = point
        if self._pointer_steers or not self.sweeping:
            self.swept_by_keys = False
            self._match.hand.move_to((point[0] + self._finger_offset[0], point[1] + self._finger_offset[1]))
        if option := self._nearest(self.options()):
            self._picked = option.action

    def touch(self, point: Point) -> None:
        """A finger comes down. The fork is there at once, and behind the dropping that it was put on."""
        match = self._match
        self.point_at(point)
        if self.sweeping and self._pointer_steers:
            own = (match.meadow.droppings[one] for one in match.state.on_meadow(match.state.sweeper or 0))
            if dist(spot := min(own, key=lambda spot: dist(spot, point)), point) < FINGER_REACH:
                match.hand.line_up(spot)
                self._finger_offset = match.hand.grip.point[0] - point[0], match.hand.grip.point[1] - point[1]
            match.meadow.put_fork_at(match.hand.grip)
        self.press()

    def press(self) -> None:
        match self.mode:
            case InputMode.SWEEPING | InputMode.ROLLING:
                self._act()
            case InputMode.REPAIRING if (dropping := self._loose_under_pointer()) is not None:
                self._carried = dropping
            case InputMode.PICKING | InputMode.REPAIRING | InputMode.CARRYING:
                self._put_down()

    def release(self) -> None:
        self._finger_offset = HOLE
        if self._pointer_steers:
            self._match.hand.lift()
        # Letting go where it was picked up keeps it in the hand: click, then click.
        if self.carried is not None and dist(self.pointer, self.resting_place(self.carried)) > FINGER_REACH:
            self._put_down()

    def roll_for(self, seat: Seat) -> None:
        """The seat's own key or card. After its own colour, that takes a dropping."""
        match = self._match
        if match.playing and seat == match.state.roller and match.is_human(seat):
            if self.mode is InputMode.PICKING:
                match.play(self.picked(self.options()).action)
            else:
                match.throw()

    def turn(self, angle: float) -> None:
        if self._pointer_steers:
            self._match.hand.turn(angle)

    def cancel(self) -> bool:
        """Let go of everything. Says whether a dropping was being carried."""
        carrying = self.carried is not None
        self._carried, self._finger_offset = None, HOLE
        self._held.clear()
        self._match.hand.lift()
        return carrying

    def plays(self, key: int) -> bool:
        steers = any(key in keys.keys for keys in KEY_SETS.values())
        return steers or key in (Key.Key_Space, *DIGITS) or any(each.key == key for each in self._people)

    def key_down(self, key: int) -> None:
        match, state, options = self._match, self._match.state, self.options()
        own_key = match.is_human(state.sweeper) and key == self.sweeper_input.key
        moves = ARROWS | KEY_SETS[self.sweeper_input.steering].moves
        if options and (own_key or key == Key.Key_Space):
            match.play(self.picked(options).action)
        elif own_key:
            self._held.add(key)
            match.hand.lower()
        elif key in (self.inputs[state.roller].key, DIGITS[state.roller]):
            self.roll_for(state.roller)
        elif key == Key.Key_Space:
            self._act()
        elif options and key in moves:
            following = options.index(self.picked(options)) + round(sum(moves[key]))
            self._picked = options[following % len(options)].action
        elif self.lines_up(key):
            self._aim_at_next()
        else:
            self._held.add(key)

    def key_up(self, key: int) -> None:
        self._held.discard(key)
        if key == self.sweeper_input.key or (key == Key.Key_Space and self._pointer_steers):
            self._match.hand.lift()

    def lines_up(self, key: int) -> bool:
        return (
            self.sweeping and key == KEY_SETS[self.sweeper_input.steering].line_up and self._is_sweepers(key)
        )

    def steer(self, seconds: float) -> None:
        """Move the hand as the held keys say. The seat's own key alone pushes straight ahead."""
        if not self.steering:
            self._held_for = 0.0
            return
        hand, keys = self._match.hand, KEY_SETS[self.sweeper_input.steering]
        held = set(filter(self._is_sweepers, self._held))
        self._held_for += seconds
        top_speed = _KEY_SPEED_DOWN if hand.grip.down else _KEY_SPEED_UP
        way = seconds * top_speed * min(1.0, 0.3 + self._held_for / _KEY_RAMP_SECONDS)
        ways = [keys.moves[key] for key in held if key in keys.moves]
        pushing = self.sweeper_input.key in self._held and not ways and self._match.meadow.fork.down
        if pushing or keys.push in held:
            ways.append((cos(hand.grip.angle), sin(hand.grip.angle)))
        right, down = sum(x for x, _ in ways), sum(y for _, y in ways)
        if (length := hypot(right, down)) > 0.1:
            self.swept_by_keys = True
            hand.move_by(way * right / length, way * down / length)
        if turning := (keys.right in held) - (keys.left in held):
            hand.turn(turning * _KEY_TURN * seconds)

    @property
    def _pointer_steers(self) -> bool:
        return self.sweeper_input.steering is Steering.POINTER

    def _is_sweepers(self, key: int) -> bool:
        """The keys that go with the pointer yield to those that somebody has chosen."""
        taken = claimed(self._people) | {each.key for each in self._people}
        return not self._pointer_steers or key not in taken

    def _act(self) -> None:
        """A click or Space. While somebody sweeps by keys of their own, it belongs to the others."""
        if self.sweeping and self._pointer_steers:
            self._match.hand.lower()
        else:
            self.roll_for(self._match.state.roller)

    def _repairs(self, seat: Seat) -> list[Option]:
        state, meadow = self._match.state, self._match.meadow
        repairs = [Option(meadow.figures[figure], 4.6, StandUp(seat, figure)) for figure in state.knocked]
        if state.off_edge:
            dropping = state.off_edge[0] if self.carried is None else self.carried
            own = state.is_own(dropping, seat)
            places = self._places_for(seat, dropping)
            repairs += [place for place in places if isinstance(place.action, PutInCorner) == own]
        return repairs

    def _places_for(self, seat: Seat, dropping: Dropping) -> list[Option]:
        meadow = self._match.meadow
        corners = [
            Option(point, 3.2, PutInCorner(seat, dropping, corner)) for corner, point in CORNERS.items()
        ]
        corners.sort(key=lambda option: dist(option.point, meadow.droppings[dropping]))
        return [*corners, *(Option(hole, 4.4, PutInHole(seat, dropping)) for hole in meadow.holes)]

    def _put_down(self) -> None:
        """A carried dropping may be offered to the wrong place too, so that the rules say why not."""
        options, sweeper = self.options(), self._match.state.sweeper
        if self.carried is not None and sweeper is not None:
            options = self._places_for(sweeper, self.carried)
        self._carried = None
        if option := self._nearest(options):
            self._match.play(option.action)

    def _nearest(self, options: list[Option]) -> Option | None:
        near = (option for option in options if dist(option.point, self.pointer) <= option.reach)
        return min(near, key=lambda option: dist(option.point, self.pointer), default=None)

    def _loose_under_pointer(self) -> Dropping | None:
        loose = self._match.state.off_edge
        return next(
            (one for one in loose if dist(self.resting_place(one), self.pointer) <= FINGER_REACH), None
        )

    def _aim_at_next(self) -> None:
        match = self._match
        own = match.state.on_meadow(match.state.sweeper or 0)
        self.aimed_at = next(
            (one for one in own if self.aimed_at is not None and one > self.aimed_at), own[0]
        )
        match.hand.line_up(match.meadow.droppings[self.aimed_at])
