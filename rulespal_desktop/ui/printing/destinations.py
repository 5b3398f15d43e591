"""Asking where a printout is to go, and saying what came of it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit import dialogs
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.printing.runner import PrintRunner

_UNSAFE_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*\s]+')
_LONGEST_NAME = 60
# What Windows' dialog gives for “Print to file”, instead of a name.
_WINDOWS_FILE_PORT = "FILE:"


class Destinations(QObject):
    reported = Signal(str)
    saved = Signal(object)  # The path.

    def __init__(self, runner: PrintRunner, window: QWidget) -> None:
        super().__init__(window)
        self._runner = runner
        runner.failed.connect(self._tell_failure)
        self._folder = dialogs.documents_folder()

    @property
    def _window(self) -> QWidget:
        return cast(QWidget, self.parent())

    def ask_for_file(self, job: PrintJob) -> None:
        name = _UNSAFE_IN_A_FILE_NAME.sub(" ", job.title)[:_LONGEST_NAME].strip(" .")
        chooser = QFileDialog(
            self._window, self.tr("Save as PDF"), str(self._folder), self.tr("PDF files (*.pdf)")
        )
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("pdf")
        chooser.selectFile(f"{name}.pdf")
        self._ask(
            chooser,
            lambda: self._runner.start(partial(self._save, job, Path(chooser.selectedFiles()[0]))),
            self.tr("Cancelled. Nothing was saved."),
        )

    def ask_for_printer(self, job: PrintJob) -> None:
        if not QPrinterInfo.availablePrinterNames():
            self._fail(
                self.tr("No printer is set up on this computer. You can save a PDF and print it elsewhere.")
            )
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(job.layout.pageSize())
        printer.setDocName(job.title)
        chooser = QPrintDialog(printer, self._window)
        chooser.setMinMax(1, len(job.pages))
        work = partial(self._runner.start, partial(self._print, job, printer))
        self._ask(chooser, work, self.tr("Cancelled. Nothing was printed."))

    def _ask(self, chooser: QDialog, work: Callable[[], None], cancelled: str) -> None:
        def finish(result: int) -> None:
            if result == QDialog.DialogCode.Accepted:
                work()
            else:
                self.reported.emit(cancelled)

        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.finished.connect(finish)
        # PySide hides this form of `open` on a print dialog.
        QDialog.open(chooser)

    async def _print(self, previewed: PrintJob, printer: QPrinter) -> None:
        """The dialog has the last word on paper, orientation and pages."""
        self.reported.emit(self.tr("Printing…"))
        job = await self._runner.finish(previewed.on(printer.pageLayout()))
        # CUPS picks a list of pages itself, and wants them all for that.
        if printer.printRange() == QPrinter.PrintRange.PageRange or printer.outputFileName():
            job.keep(printer.pageRanges())
        if printer.outputFileName() == _WINDOWS_FILE_PORT:
            self.ask_for_file(job)
        elif printer.outputFileName():
            await self._save(job, Path(printer.outputFileName()))
        else:
            await self._runner.send(job, printer)
            self.reported.emit(self.tr("Sent to {printer}.").format(printer=printer.printerName()))

    async def _save(self, job: PrintJob, path: Path) -> None:
        self.reported.emit(self.tr("Saving…"))
        await self._runner.save(job, path)
        self._folder = path.parent
        self.reported.emit(self.tr("Saved as {path}.").format(path=path))
        self.saved.emit(path)

    def _fail(self, text: str) -> None:
        self.reported.emit("")
        dialogs.tell(self._window, text)

    def _tell_failure(self, cause: Phrase) -> None:
        self._fail(say(cause))
