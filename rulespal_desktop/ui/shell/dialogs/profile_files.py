"""Exporting a profile to a file and importing one, off the window's thread."""

import asyncio
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage import exports
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.dialogs import documents_folder, tell
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.container import Services


class ProfileFiles(QObject):
    # With a Phrase that says what was done.
    done = Signal(object)
    # With the new profile's id.
    imported = Signal(str)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._profiles = services.profiles
        self._tasks = services.tasks

    @property
    def _window(self) -> QWidget:
        return cast(QWidget, self.parent())

    def ask_export(self, profile: Profile) -> None:
        dialog = self._file_dialog(self.tr("Export the Profile"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(exports.SUFFIX)
        dialog.selectFile(exports.file_name(profile))
        dialog.fileSelected.connect(lambda chosen: self.export_to(profile, Path(chosen)))
        dialog.open()

    def ask_import(self) -> None:
        dialog = self._file_dialog(self.tr("Import a Profile"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda chosen: self.import_from(Path(chosen)))
        dialog.open()

    def export_to(self, profile: Profile, path: Path) -> None:
        self._tasks.spawn(self._export(profile, path), self)

    def import_from(self, path: Path) -> None:
        self._tasks.spawn(self._import(path), self)

    async def _export(self, profile: Profile, path: Path) -> None:
        self._profiles.saving.flush()  # A game that has just ended belongs in the file.
        try:
            await asyncio.to_thread(
                exports.export_profile, profile, self._profiles.archive_of(profile.id), path
            )
        except UserError as error:
            tell(self._window, say(error.phrase))
            return
        message = translate("ProfileFiles", "“{name}” was exported to {file}.")
        self.done.emit(message.format(name=profile.name, file=path.name))

    async def _import(self, path: Path) -> None:
        try:
            export = await asyncio.to_thread(exports.read_export, path)
        except UserError as error:
            tell(self._window, say(error.phrase))
            return
        profile = self._profiles.adopt(export)
        self.imported.emit(profile.id)
        self.done.emit(
            translate("ProfileFiles", "The profile “{name}” was imported.").format(name=profile.name)
        )

    def _file_dialog(self, title: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(documents_folder()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        profiles = self.tr("RulesPal profiles (*{suffix})").format(suffix=exports.SUFFIX)
        dialog.setNameFilters([profiles, self.tr("All files (*)")])
        return dialog
