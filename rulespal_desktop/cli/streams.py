"""Standard streams that may be missing, closed by their reader, or on a full disk."""

import ctypes
import errno
import io
import os
import sys
import traceback
from collections.abc import Callable

_ERROR_ICON = 0x10
_LONGEST_MESSAGE = 2000


def run_with_streams(command: Callable[[], int]) -> int:
    """Windows gives a program without a console no streams, so its last words go into a message box."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or io.StringIO()
    if sys.stderr:
        return command()
    sys.stderr = errors = io.StringIO()
    try:
        status = command()
    except SystemExit as stop:
        status = int(stop.code or 0)
    except Exception:
        traceback.print_exc()
        status = 1
    if status and errors.getvalue() and sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, errors.getvalue()[-_LONGEST_MESSAGE:], "RulesPal", _ERROR_ICON)
    return status


def use_utf8() -> None:
    """JSON is UTF-8 whatever the console's code page."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        os.environ["LC_ALL"] = "C.UTF-8"  # Qt would make the same change, with four lines of warning.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def reader_has_left(error: OSError) -> bool:
    """Such as `head`, once it has all that it wants. Windows reports that as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def drop_unwritable_output() -> None:
    """Python would try again at exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
