"""The print dialog: what to print and how, beside a preview."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QFormLayout, QListView, QWidget

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import LANGUAGE_NAMES, LANGUAGES
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.printing.destinations import Destinations
from rulespal_desktop.ui.printing.page_view import Pager
from rulespal_desktop.ui.printing.paper import layout_of, local_paper
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.services.printout import Options, Printout


class PrintoutsModel(RowsModel[Printout]):
    def row_data(self, row: Printout, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.AccessibleTextRole:
                return say(row.title)
            case Qt.ItemDataRole.DecorationRole:
                return art.icon(row.icon)
        return None


class PreviewDialog(QDialog):
    def __init__(
        self, printouts: Sequence[Printout], chosen: Printout, reached: frozenset[str], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.job: PrintJob | None = None
        self._reached = reached
        self._first_language = chosen.language or current_language()
        self.setObjectName("print-preview")
        self.setWindowTitle(self.tr("Print"))
        self._destinations = Destinations(self)
        self._destinations.reported.connect(self._report)
        self.pager = Pager()
        self.status = plain_label(wrap=True)

        side = vbox((self._list(printouts, chosen), 1), self._choices(), self.status)
        body = hbox((side, 2), (self.pager, 3), spacing=em(self))
        vbox((body, 1), self._buttons(), on=self)
        window = parent.window().size()
        self.resize(QSize(round(window.height() * 1.35), window.height()).boundedTo(window) * 0.94)
        self.sheets.setFocus()
        self._lay_out()

    @property
    def printout(self) -> Printout:
        return self._model.rows[self.sheets.currentIndex().row()]

    def _list(self, printouts: Sequence[Printout], chosen: Printout) -> QListView:
        self._model = PrintoutsModel(self)
        self._model.set_rows(printouts)
        self.sheets = QListView()
        self.sheets.setAccessibleName(self.tr("What to print"))
        self.sheets.setUniformItemSizes(True)
        self.sheets.setModel(self._model)
        self.sheets.setIconSize(QSize(em(self, 2), em(self, 2)))
        self.sheets.setSpacing(em(self, 0.12))
        self.sheets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sheets.setCurrentIndex(self._model.index(printouts.index(chosen)))
        self.sheets.selectionModel().currentChanged.connect(self._start_over)
        return self.sheets

    def _choices(self) -> QFormLayout:
        self.paper = QComboBox()
        self.paper.addItem("A4", "a4")
        self.paper.addItem("US Letter", "letter")
        self.paper.setCurrentIndex(self.paper.findData(local_paper()))
        self.language = QComboBox()
        for language in LANGUAGES:
            self.language.addItem(LANGUAGE_NAMES[language], language)
        self.language.setCurrentIndex(self.language.findData(self._first_language))
        self.outline = QCheckBox(self.tr("&Outlines only, to save ink"))
        self.spoilers = QCheckBox(self.tr("&Include what is still a secret"))
        form = QFormLayout()
        for label, box in ((self.tr("P&aper"), self.paper), (self.tr("&Language"), self.language)):
            form.addRow(label, box)
            box.setAccessibleName(label.replace("&", ""))
            box.currentIndexChanged.connect(self._lay_out)
        for switch in (self.outline, self.spoilers):
            form.addRow(switch)
            switch.toggled.connect(self._lay_out)
        return form

    def _buttons(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.save = buttons.addButton(self.tr("Save as P&DF…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.save.setObjectName("save-pdf")
        self.save.clicked.connect(lambda: self._hand_to(self._destinations.ask_for_file))
        self.send = buttons.addButton(self.tr("&Print…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.send.setObjectName("send-to-printer")
        self.send.clicked.connect(lambda: self._hand_to(self._destinations.ask_for_printer))
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(self.send.click)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.save.click)
        return buttons

    def _hand_to(self, destination: Callable[[PrintJob], None]) -> None:
        if self.job:
            destination(self.job)

    def _start_over(self) -> None:
        self.pager.show_job(None)
        self._lay_out()

    def _lay_out(self) -> None:
        options = Options(
            self.language.currentData(),
            outline=self.outline.isChecked(),
            milestones=None if self.spoilers.isChecked() else self._reached,
        )
        self.spoilers.setEnabled(self.printout.has_spoilers)
        try:
            self.job = PrintJob(self.printout, options, layout_of(self.paper.currentData()))
            self._report("")
        except UserError as error:
            self.job = None
            self._report(say(error.phrase))
        self.pager.show_job(self.job)
        self.save.setEnabled(self.job is not None)
        self.send.setEnabled(self.job is not None)

    def _report(self, text: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))
        announce(self, text)
