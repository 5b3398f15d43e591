"""Tells a view's own scrolling from the reader's."""

from collections.abc import Iterator
from contextlib import contextmanager


class Steering:
    """Mix in before a scroll area."""

    _steering = False

    @contextmanager
    def _steered(self) -> Iterator[None]:
        """Scrolling in here is our own doing, and must not change the reader's place."""
        before, self._steering = self._steering, True
        try:
            yield
        finally:
            self._steering = before
