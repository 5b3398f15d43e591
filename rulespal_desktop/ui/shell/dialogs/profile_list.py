"""The profiles as rows: those in use, then the deleted ones that can still be restored."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QApplication

from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.services.profiles import Profiles


class ProfileRow(NamedTuple):
    profile: Profile
    playing: bool = False
    deleted: bool = False


class ProfileList(RowsModel[ProfileRow]):
    def __init__(self, profiles: Profiles, parent: QObject) -> None:
        super().__init__(parent)
        self._profiles = profiles
        self.refreshing = False
        profiles.list_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        current = self._profiles.current.id
        in_use = [ProfileRow(profile, playing=profile.id == current) for profile in self._profiles.all]
        deleted = [ProfileRow(profile, deleted=True) for profile in self._profiles.store.deleted()]
        self.refreshing = True
        self.set_rows(in_use + deleted)
        self.refreshing = False

    def row_of(self, profile_id: str | None) -> int | None:
        return next((number for number, row in enumerate(self.rows) if row.profile.id == profile_id), None)

    def row_data(self, row: ProfileRow, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return f"{row.profile.name}\n{self._standing(row)}"
            case Qt.ItemDataRole.SizeHintRole:
                return QSize(0, round(2.8 * QFontMetrics(QApplication.font()).height()))
            case Qt.ItemDataRole.FontRole:
                font = QFont(QApplication.font())
                font.setBold(row.playing)
                font.setItalic(row.deleted)
                return font
        return None

    def _standing(self, row: ProfileRow) -> str:
        if row.deleted:
            return self.tr("Deleted")
        if row.playing:
            return self.tr("Playing now")
        return self.tr("On this computer")
