"""Collects reference cycles on the window's thread alone.

Python collects on whichever thread happens to allocate, such as the one that saves. A Qt object in a
cycle would then be destroyed on a thread that is not its own, which Qt does not survive for long.
"""

import contextlib
import gc
from collections.abc import Iterator

from PySide6.QtCore import QAbstractEventDispatcher, QObject

# For the young, middle and old objects, as `gc.get_count` counts them.
_DUE_AFTER = (2000, 10, 10)


def collect_if_due() -> None:
    due = [count > limit for count, limit in zip(gc.get_count(), _DUE_AFTER, strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else 1 if due[1] else 0)


@contextlib.contextmanager
def collecting_between_events() -> Iterator[None]:
    """Collects when the event loop is about to wait, so that no timer has to run at rest."""
    was_automatic = gc.isenabled()
    gc.disable()
    connection = QAbstractEventDispatcher.instance().aboutToBlock.connect(collect_if_due)
    try:
        yield
    finally:
        QObject.disconnect(connection)
        if was_automatic:
            gc.enable()
