"""Dialogs that never call `exec`: its nested loop would leave other coroutines stuck."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QLabel, QMessageBox, QPushButton, QWidget
from shiboken6 import isValid

from rulespal_desktop.i18n import translate
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import Button, Emphasis, em
from rulespal_desktop.ui.kit.language import say

# Qt wraps a message at this width however large its text, and not at all if told a smaller minimum.
_USUAL_WIDTH = 500
# Beyond this, Qt would break the lines in the middle of words.
_WIDEST, _WIDEST_BESIDE_A_PICTURE = 640, 540
_GO_BACK = "schattenwald/tools/back"
_SUBJECT_SIZE = QSize(190, 125)


class QuestionPictures(NamedTuple):
    """For those who cannot read: what a question is about, and a sign for each answer."""

    subject: str
    yes: str
    no: str = _GO_BACK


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


def confirm(
    parent: QWidget,
    question: str,
    verb: str,
    then: Callable[[], object],
    pictures: QuestionPictures | None = None,
) -> QMessageBox:
    """Ask before a step that cannot be taken back. `verb` is the caption of the button that takes it."""
    widest = _WIDEST_BESIDE_A_PICTURE if pictures else _WIDEST
    box = _message(parent, question, QMessageBox.Icon.Question, widest)
    if pictures:
        size = (
            art.renderer(pictures.subject)
            .defaultSize()
            .scaled(_SUBJECT_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        )
        box.setIconPixmap(art.pixmap(pictures.subject, size, box.devicePixelRatioF()))
        no: QPushButton = _answer(
            box, "answer-no", say(translate("Dialogs", "Cancel")), pictures.no, "strong"
        )
        yes: QPushButton = _answer(box, "answer-yes", verb, pictures.yes, "plain")
        box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
        box.addButton(no, QMessageBox.ButtonRole.RejectRole)
    else:
        yes = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
        no = box.addButton(QMessageBox.StandardButton.Cancel)
    yes.clicked.connect(lambda: then(), Qt.ConnectionType.SingleShotConnection)  # Also for a double click.
    box.setDefaultButton(no)
    box.open()
    return box


def documents_folder() -> Path:
    """Where a file dialog starts."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


def _answer(box: QMessageBox, name: str, caption: str, picture: str, emphasis: Emphasis) -> Button:
    button = Button(name, emphasis=emphasis, lines=2.8)
    button.setParent(box)  # `addButton` does not keep it alive.
    button.for_fingers = True
    button.set_caption(caption)
    button.set_picture(picture)
    return button


def _message(parent: QWidget, text: str, icon: QMessageBox.Icon, widest: int = _WIDEST) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIcon(icon)
    box.setText(text)
    width = min(box.fontMetrics().horizontalAdvance(text), em(box, 22), parent.window().width() // 2, widest)
    if width > _USUAL_WIDTH and (label := box.findChild(QLabel, "qt_msgbox_label")):
        label.setMinimumWidth(width)
    return box
