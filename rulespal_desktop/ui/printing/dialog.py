"""The print dialog: what to print and how, beside a preview."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QListView,
    QPushButton,
    QWidget,
)

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import LANGUAGE_NAMES, LANGUAGES
from rulespal_desktop.ui.kit import art, dialogs
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.progress_row import ProgressRow
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.printing.destinations import Destinations
from rulespal_desktop.ui.printing.pager import Pager
from rulespal_desktop.ui.printing.paper import layout_of, local_paper
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.printing.runner import PrintRunner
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
        self,
        printouts: Sequence[Printout],
        chosen: Printout,
        reached: frozenset[str],
        tasks: Tasks,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.job: PrintJob | None = None
        self._reached = reached
        self._first_language = chosen.language or current_language()
        self.setObjectName("print-preview")
        self.setWindowTitle(self.tr("Print"))
        self._saved = Path()
        self._runner = PrintRunner(tasks, self)
        self._runner.changed.connect(self._show_work)
        self._destinations = Destinations(self._runner, self)
        self._destinations.reported.connect(self._report)
        self._destinations.saved.connect(self._offer_to_open)
        self.pager = Pager(tasks)
        self.pager.failed.connect(self._report)
        self.status = plain_label(wrap=True)
        self.progress = ProgressRow("cancel-printing")
        self.progress.set_names(self.tr("Progress"), self.tr("Cancel"))
        self.progress.cancel.setAutoDefault(False)
        self.progress.cancel.clicked.connect(self._cancel)
        self.open_saved = QPushButton(self.tr("Op&en"))
        self.open_saved.setAutoDefault(False)
        self.open_saved.clicked.connect(self._open_saved)

        notice = hbox((self.status, 1), self.open_saved)
        side = vbox((self._list(printouts, chosen), 1), self._choices(), notice, self.progress)
        body = hbox((side, 2), (self.pager, 3), spacing=em(self))
        vbox((body, 1), self._buttons(), on=self)
        window = parent.window().size()
        self.resize(QSize(round(max(window.height(), 620) * 1.35), window.height()).boundedTo(window) * 0.94)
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

    def _choices(self) -> QWidget:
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
        self.without_notes = QCheckBox(self.tr("&Without RulesPal’s notes"))
        self.as_text = QCheckBox(self.tr("Only the &text, not the original pages"))
        self._options = QWidget()
        form = QFormLayout(self._options)
        form.setContentsMargins(0, 0, 0, 0)
        for label, box in ((self.tr("P&aper"), self.paper), (self.tr("&Language"), self.language)):
            form.addRow(label, box)
            box.setAccessibleName(label.replace("&", ""))
            box.currentIndexChanged.connect(self._lay_out)
        for switch in (self.outline, self.spoilers, self.without_notes, self.as_text):
            form.addRow(switch)
            switch.toggled.connect(self._lay_out)
        return self._options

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
        printout, as_text = self.printout, self.as_text.isChecked()
        options = Options(
            self.language.currentData(),
            outline=self.outline.isChecked() and (as_text or not printout.has_original),
            milestones=None if self.spoilers.isChecked() else self._reached,
            notes=not self.without_notes.isChecked(),
            as_text=as_text,
        )
        self.as_text.setVisible(printout.has_original)
        self.outline.setEnabled(as_text or not printout.has_original)
        self.without_notes.setVisible(printout.has_notes)
        self.spoilers.setEnabled(printout.has_spoilers)
        self._runner.cancel()
        steps = PrintJob.in_steps(printout, options, layout_of(self.paper.currentData()))
        try:
            next(steps)
        except StopIteration as done:  # Most printouts need no second step.
            self._show_job(done.value, "")
        except UserError as error:
            self._show_job(None, say(error.phrase))
        else:
            self._show_job(None, self.tr("Laying out the pages…"))
            self._runner.start(partial(self._finish_layout, steps))

    async def _finish_layout(self, steps: Generator[float, None, PrintJob]) -> None:
        self._show_job(await self._runner.finish(steps), "")

    def _show_job(self, job: PrintJob | None, status: str) -> None:
        self.job = job
        self._report(status)
        self.pager.show_job(job)
        self._show_work()

    def _show_work(self) -> None:
        busy = self._runner.is_busy
        self.progress.setVisible(busy)
        self.progress.show_share(self._runner.share)
        for button in (self.save, self.send):
            button.setEnabled(self.job is not None and not busy)
        # Another choice would call off a job that is on its way out.
        for widget in (self.sheets, self._options):
            widget.setEnabled(self.job is None or not busy)

    def _cancel(self) -> None:
        self._runner.cancel()
        self._report(self.tr("Cancelled."))

    def _report(self, text: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))
        self.open_saved.hide()
        announce(self, text)

    def _offer_to_open(self, path: Path) -> None:
        self._saved = path
        self.open_saved.show()

    def _open_saved(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved)):
            dialogs.tell(self, self.tr("No program on this computer opens PDF files."))
