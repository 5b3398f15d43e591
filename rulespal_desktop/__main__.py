"""`python -m rulespal_desktop` and the `rulespal` command: all that must be settled before any import."""

import os
import signal
import sys
from types import FrameType

INTERRUPTED = 130


def start() -> int:
    signal.signal(signal.SIGINT, _interrupt)
    try:
        from rulespal_desktop.cli.streams import run_with_streams

        return run_with_streams(_main)
    except KeyboardInterrupt:
        return INTERRUPTED


def _main() -> int:
    from rulespal_desktop.cli.main import main

    return main()


def _interrupt(number: int, frame: FrameType | None) -> None:
    """An exception in the middle of an import makes Qt's libraries abort, or is swallowed."""
    while frame:
        if "importlib._bootstrap" in frame.f_code.co_filename:
            os._exit(INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt


if __name__ == "__main__":
    sys.exit(start())
