"""The log of unexpected errors. It stays on this computer, and never grows beyond three small files."""

import logging
import platform
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path

from rulespal_desktop import __version__
from rulespal_desktop.storage.folders import Folders

MAX_BYTES = 256 * 1024
OLDER_FILES = 2


def describe(error: BaseException) -> str:
    """All that a bug report needs."""
    system = f"RulesPal {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{system}\n{''.join(traceback.format_exception(error))}"


def log_error(folders: Folders, details: str) -> Path | None:
    """Returns the log file, or None if it cannot be written."""
    path = folders.logs / "errors.log"
    try:
        folders.logs.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", MAX_BYTES, OLDER_FILES, "utf-8", errors="backslashreplace")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.handle(logging.makeLogRecord({"msg": details}))
        handler.close()
    except OSError:
        return None
    return path
