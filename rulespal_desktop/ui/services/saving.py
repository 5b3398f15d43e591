"""The background writer, with its reports turned into a signal on the window's thread."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Qt, Signal

from rulespal_desktop.files import explain
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.storage.writer import BackgroundWriter, Write


class Saving(QObject):
    trouble_changed = Signal()
    _reported = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.trouble: Phrase | None = None
        """Why saving fails at the moment, if it does. It is tried again every few seconds."""
        self._reported.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._writer = BackgroundWriter(self._reported.emit)

    def submit(self, key: Hashable, write: Write) -> None:
        self._writer.submit(key, write)

    def flush(self) -> OSError | None:
        return self._writer.flush()

    def close(self) -> None:
        self._writer.close()

    def _note(self, failure: OSError | None) -> None:
        self.trouble = explain(failure) if failure else None
        self.trouble_changed.emit()
