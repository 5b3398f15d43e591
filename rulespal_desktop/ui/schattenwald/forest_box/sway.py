"""How the box moves: a spring for its tilt, and fog that drifts on for a while. Both come to rest."""

import math

from PySide6.QtCore import QAbstractAnimation, QObject, Signal

from rulespal_desktop.schattenwald.sight import STRAIGHT, Tilt

# Radians a second and damping ratio: tight in the hand, with a small bounce when let go.
_FOLLOWING = (26.0, 1.0)
_RELEASED = (13.0, 0.55)
_STEP = 0.004
_LONGEST_GAP = 0.05
_FOG_SPEED = 0.45
_FOG_SECONDS = 4.0


def within_reach(x: float, y: float) -> Tilt:
    return Tilt(max(-1.0, min(1.0, x)), max(-1.0, min(1.0, y)))


class Sway(QAbstractAnimation):
    """Runs only while something moves."""

    moved = Signal()
    arrived = Signal(Tilt)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reduced_motion = False
        self.target = STRAIGHT
        self.fog_phase = 0.0
        self._position = self._velocity = 0j
        self._spring = _FOLLOWING
        self._swinging = False
        self._fog_left = 0.0
        self._last_time = 0

    @property
    def tilt(self) -> Tilt:
        return within_reach(self._position.real, self._position.imag)

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    def turn_to(self, tilt: Tilt, *, bounce: bool = False) -> None:
        if self.reduced_motion:
            self.cut_to(tilt)
        elif tilt != self.target:
            self.target, self._spring, self._swinging = tilt, _RELEASED if bounce else _FOLLOWING, True
            self._wake()

    def cut_to(self, tilt: Tilt) -> None:
        changed = self._swinging or tilt != self.tilt
        self.target, self._position, self._velocity, self._swinging = tilt, complex(tilt.x, tilt.y), 0j, False
        if changed:
            self.moved.emit()
            self.arrived.emit(self.tilt)

    def stir_fog(self) -> None:
        if not self.reduced_motion:
            self._fog_left = _FOG_SECONDS
            self._wake()

    def rest(self) -> None:
        self._fog_left = 0.0
        self.stop()
        self.cut_to(self.target)

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, milliseconds: int) -> None:
        seconds = min((milliseconds - self._last_time) / 1000, _LONGEST_GAP)
        self._last_time = milliseconds
        self.fog_phase += seconds * _FOG_SPEED * min(1.0, self._fog_left / 2)
        self._fog_left = max(0.0, self._fog_left - seconds)
        if self._swinging:
            self._swing(seconds)
        self.moved.emit()
        if not (self._swinging or self._fog_left):
            self.stop()

    def _wake(self) -> None:
        if not self.running:
            self._last_time = 0
            self.start()

    def _swing(self, seconds: float) -> None:
        frequency, damping = self._spring
        goal = complex(self.target.x, self.target.y)
        steps = math.ceil(seconds / _STEP)
        for _ in range(steps):
            force = frequency * (frequency * (goal - self._position) - 2 * damping * self._velocity)
            self._velocity += force * seconds / steps
            self._position += self._velocity * seconds / steps
        if abs(goal - self._position) < 0.003 and abs(self._velocity) < 0.05:
            self.cut_to(self.target)
