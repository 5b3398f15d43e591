"""Dialogs that never call `exec`: its nested loop would leave other coroutines stuck."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QLabel, QMessageBox, QWidget
from shiboken6 import isValid

from rulespal_desktop.ui.kit.controls import em

# Qt wraps a message at this width however large its text, and not at all if told a smaller minimum.
_USUAL_WIDTH = 500
# Beyond this, Qt would break the lines in the middle of words.
_WIDEST = 640


async def answered(dialog: QDialog) -> int:
    """Open the dialog and wait for its result. It is deleted afterwards, so read its fields at once."""
    result: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def finish(code: int) -> None:
        if not result.done():
            result.set_result(code)

    dialog.finished.connect(finish)
    dialog.open()
    try:
        return await result
    finally:
        if isValid(dialog):  # It may have gone with its parent.
            dialog.deleteLater()


def tell(parent: QWidget, text: str) -> QMessageBox:
    box = _message(parent, text, QMessageBox.Icon.Warning)
    box.open()
    return box


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> QMessageBox:
    """Ask before a step that cannot be taken back. `verb` is the caption of the button that takes it."""
    box = _message(parent, question, QMessageBox.Icon.Question)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()
    return box


def documents_folder() -> Path:
    """Where a file dialog starts."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


def _message(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIcon(icon)
    box.setText(text)
    width = min(box.fontMetrics().horizontalAdvance(text), em(box, 22), parent.window().width() // 2, _WIDEST)
    if width > _USUAL_WIDTH and (label := box.findChild(QLabel, "qt_msgbox_label")):
        label.setMinimumWidth(width)
    return box
