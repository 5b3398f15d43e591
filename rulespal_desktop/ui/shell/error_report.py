"""What happens to an error that nothing caught: it is logged and shown calmly, and the app goes on."""

import asyncio
import contextlib
import sys
import threading
import traceback
from collections.abc import Iterator
from types import TracebackType
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.dialogs import tell
from rulespal_desktop.ui.kit.language import say


class ErrorReport(QObject):
    _caught = Signal(object)

    def __init__(self, folders: Folders, window: QWidget) -> None:
        super().__init__(window)
        self._folders = folders
        self._window = window
        self._seen: set[tuple[tuple[str, int | None], ...]] = set()
        self._dialog_is_open = False
        # Queued: the error may come from another thread, or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @contextlib.contextmanager
    def catching(self, loop: asyncio.AbstractEventLoop) -> Iterator[None]:
        """Take over the errors of slots, threads and tasks."""
        before = sys.excepthook, threading.excepthook, loop.get_exception_handler()
        sys.excepthook = self._from_slot
        threading.excepthook = lambda caught: self.report(caught.exc_value)
        loop.set_exception_handler(self._from_loop)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook, handler = before
            loop.set_exception_handler(handler)

    def report(self, error: BaseException | None) -> None:
        if error is not None:
            self._caught.emit(error)

    def _from_slot(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        self.report(error)

    def _from_loop(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context:
            self.report(context["exception"])
        else:
            loop.default_exception_handler(context)

    def _show(self, error: BaseException) -> None:
        # With Python's log handlers and Qt's text editor, these would delay every launch.
        from rulespal_desktop.storage.error_log import describe, log_error
        from rulespal_desktop.ui.shell.dialogs.error import ErrorDialog

        parent = QApplication.activeModalWidget() or self._window
        if isinstance(error, UserError):
            tell(parent, say(error.phrase))
            return
        # An error in a paint or a timer comes again many times a second. Once is enough.
        place = tuple((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
        if place in self._seen:
            return
        self._seen.add(place)
        details = describe(error)
        if sys.stderr:
            print(details, file=sys.stderr)
        log_file = log_error(self._folders, details)
        if not self._dialog_is_open:
            self._dialog_is_open = True
            dialog = ErrorDialog(details, log_file, parent)
            dialog.destroyed.connect(self._note_closed)
            dialog.open()

    def _note_closed(self) -> None:
        self._dialog_is_open = False
