"""The time of play, which stands still in a pause and can run slow."""

import time


class PlayClock:
    def __init__(self, start: int) -> None:
        self._played = float(start)
        self._since = time.monotonic()
        self._speed = 0.0

    @property
    def now(self) -> int:
        """In milliseconds."""
        return round(self._played + (time.monotonic() - self._since) * 1000 * self._speed)

    @property
    def running(self) -> bool:
        return self._speed > 0

    def run_at(self, speed: float) -> None:
        self._played, self._since, self._speed = self.now, time.monotonic(), speed

    def set_to(self, milliseconds: int) -> None:
        self._played, self._since = milliseconds, time.monotonic()
