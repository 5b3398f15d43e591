"""The commands that open a dialog over the window. Each loads its code only when it is first used."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from rulespal_desktop.games import bonus_page
from rulespal_desktop.storage.exports import SUFFIX
from rulespal_desktop.ui.rulebook.file_dialog import choose_files
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.printout import Printout
from rulespal_desktop.ui.services.screen import Screen
from rulespal_desktop.ui.shell.language_switch import LanguageSwitch

if TYPE_CHECKING:
    from rulespal_desktop.ui.shell.dialogs.profile_files import ProfileFiles


class DialogCommands:
    def __init__(self, window: QWidget, services: Services) -> None:
        self._window = window
        self._services = services

    @cached_property
    def _profile_files(self) -> "ProfileFiles":
        from rulespal_desktop.ui.shell.dialogs.profile_files import ProfileFiles

        files = ProfileFiles(self._services, self._window)
        files.done.connect(self._services.navigator.notify)
        return files

    def import_books(self) -> None:
        chooser = choose_files(self._services.rulebooks, self._window)
        # An import shows its progress in the library.
        chooser.filesSelected.connect(lambda: self._services.navigator.show_library())

    def take_in(self, paths: list[Path]) -> None:
        """Files that were dropped or opened: exported profiles by their ending, and all else as rulebooks."""
        if books := [path for path in paths if path.suffix.lower() != SUFFIX]:
            self._services.navigator.show_library()
            self._services.rulebooks.imports.add(books)
        for path in paths:
            if path not in books:
                self._profile_files.import_from(path)

    def export_current_profile(self) -> None:
        self._profile_files.ask_export(self._services.profiles.checked())

    def show_print_preview(self, printout: Printout) -> None:
        from rulespal_desktop.ui.shell.dialogs.print_preview import preview_dialog

        _open(preview_dialog(self._services, self._window, printout))

    def print_for(self, page: Screen | None) -> None:
        if page and (printout := page.printout()):
            self.show_print_preview(printout)
        else:
            self.print_bonus_page()

    def print_bonus_page(self) -> None:
        self.show_print_preview(bonus_page(self._services.profiles.checked()))

    def print_rulebook(self, book: str) -> None:
        from rulespal_desktop.ui.rulebook.booklet import Booklet

        library = self._services.rulebooks.library
        self.show_print_preview(Booklet(library, library.entry(book)))

    def manage_profiles(self) -> None:
        from rulespal_desktop.ui.shell.dialogs.profiles import ProfilesDialog

        _open(ProfilesDialog(self._services, self._window))

    def new_profile(self) -> None:
        from rulespal_desktop.ui.shell.dialogs.profiles import ProfilesDialog

        _open(dialog := ProfilesDialog(self._services, self._window))
        dialog.add_profile()

    def show_settings(self, languages: LanguageSwitch) -> None:
        from rulespal_desktop.ui.shell.dialogs.settings import SettingsDialog

        _open(SettingsDialog(self._services, languages, self._window))

    def show_shortcuts(self, actions: list[QAction], page: Screen | None) -> None:
        from rulespal_desktop.ui.shell.dialogs.shortcuts import ShortcutsDialog

        _open(ShortcutsDialog(actions, page, self._window))

    def show_about(self) -> None:
        from rulespal_desktop.ui.shell.dialogs.about import AboutDialog

        _open(AboutDialog(self._services.folders, self._window))


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
