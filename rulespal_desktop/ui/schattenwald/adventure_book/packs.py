"""Loading somebody's own campaign, and going back and forth between campaigns."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QPlainTextEdit,
    QWidget,
)

from rulespal_desktop.schattenwald.campaign.defects import FaultyPackError
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, field
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics


class PackChooser(QWidget):
    def __init__(self, adventure: Adventure, metrics: Metrics) -> None:
        super().__init__()
        self._adventure = adventure
        record = adventure.record
        self._campaigns = (record.campaign, *record.shelved)
        self._choice = field(QComboBox(), metrics, "campaign", self.tr("Campaign"))
        own = self.tr("RulesPal’s campaign")
        self._choice.addItems([PurePath(each.folder).name if each.pack else own for each in self._campaigns])
        self._choice.activated.connect(self._take_up)
        load = BookButton(
            metrics, "load-pack", self.tr("Own campaign…"), self._ask_for_folder, pictures.tool("folder")
        )
        self.setLayout(elements.column(metrics.px(4), self._choice, load))
        self._choice.setVisible(bool(record.shelved))

    def _take_up(self, place: int) -> None:
        self._choice.setCurrentIndex(0)
        _attempt(partial(self._adventure.take_up, self._campaigns[place]), self.window())

    def _ask_for_folder(self) -> None:
        adventure, window = self._adventure, self.window()
        dialog = QFileDialog(
            window, self.tr("Choose the campaign’s folder"), adventure.record.campaign.folder
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(
            lambda chosen: _attempt(partial(adventure.load_pack, Path(chosen)), window)
        )
        dialog.open()


def _attempt(load: Callable[[], None], window: QWidget) -> None:
    try:
        load()
    except FaultyPackError as error:
        dialog = DefectsDialog(error, window)
        dialog.accepted.connect(partial(_attempt, load, window))
        dialog.open()


class DefectsDialog(QDialog):
    """Accepted to try again: an author corrects the files beside the app."""

    def __init__(self, error: FaultyPackError, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("The campaign cannot be loaded"))
        summary = self.tr("%n defect(s) to put right:", "", len(error.defects))
        listing = QPlainTextEdit("\n\n".join(say(defect.phrase) for defect in error.defects))
        listing.setReadOnly(True)
        listing.setTabChangesFocus(True)
        listing.setAccessibleName(summary)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Retry | QDialogButtonBox.StandardButton.Close
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        vbox(plain_label(summary), listing, buttons, on=self)
        self.resize(em(self, 40), em(self, 22))
