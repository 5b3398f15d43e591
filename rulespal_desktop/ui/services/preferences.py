"""The settings as the window sees them: one current value, saved whenever it changes."""

from functools import partial

import msgspec
from PySide6.QtCore import QObject, Signal

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.settings import Settings, open_settings, save_settings
from rulespal_desktop.ui.services.saving import Saving


class Preferences(QObject):
    changed = Signal()

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folders = folders
        self._value, notice, self._writable = open_settings(folders)
        self.notices = [notice] if notice else []
        """What the player must be told about loading."""
        self.saving = Saving(self)

    @property
    def value(self) -> Settings:
        return self._value

    def update(self, **changes: object) -> None:
        value = msgspec.structs.replace(self._value, **changes)
        if value == self._value:
            return
        self._value = value
        if self._writable:
            self.saving.submit("settings", partial(save_settings, self._folders, value))
        self.changed.emit()

    def close(self) -> None:
        self.saving.close()
