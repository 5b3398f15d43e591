"""The dialog that asks which files to import."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary


def choose_files(rulebooks: RulebookLibrary, parent: QWidget) -> QFileDialog:
    from rulespal_desktop.rulebook.importers.files import SUFFIXES  # The launch needs no importer.

    def import_chosen(names: list[str]) -> None:
        rulebooks.import_folder = str(Path(names[0]).parent)
        rulebooks.imports.add(map(Path, names))

    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    books, anything = say(translate("Import", "Rulebooks")), say(translate("Import", "All files"))
    # Qt would take a folder that is not there for a file's name.
    folder = rulebooks.import_folder if Path(rulebooks.import_folder).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, say(translate("Import", "Import rulebooks")), folder)
    dialog.setNameFilters([f"{books} ({patterns})", f"{anything} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.filesSelected.connect(import_chosen)
    dialog.open()
    return dialog
