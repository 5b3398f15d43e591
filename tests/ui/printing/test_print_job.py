import errno
import os

import pytest
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter
from support import pdfs, poppler
from support.imports import saved

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.printing.paper import layout_of, local_paper
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.printing.runner import PrintRunner
from rulespal_desktop.ui.rulebook.booklet import Booklet
from rulespal_desktop.ui.services.printout import Options


@pytest.fixture
def send(loop, run_async, qapp):
    runner = PrintRunner(Tasks(loop), qapp)

    async def work(job, printer, anew=False):
        await runner.send(await runner.finish(job.on(printer.pageLayout())) if anew else job, printer)

    yield lambda *arguments, **more: run_async(work(*arguments, **more))
    runner.deleteLater()


@pytest.fixture
def job(fonts):
    return PrintJob(ScoreSheet(), Options("en", outline=True), layout_of("a4"))


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("de_DE.UTF-8", "a4"),
        ("en_GB.UTF-8", "a4"),
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("C", "a4"),
    ],
)
def test_the_paper_is_that_of_the_country(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert local_paper() == paper


@pytest.mark.parametrize(
    ("size", "orientation", "millimetres"),
    [
        (QPageSize.PageSizeId.A5, QPageLayout.Orientation.Portrait, (148, 210)),
        (QPageSize.PageSizeId.A4, QPageLayout.Orientation.Landscape, (297, 210)),
    ],
)
def test_the_layout_follows_the_printer_s_page_and_margins(
    job, send, tmp_path, size, orientation, millimetres
):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(pdf := tmp_path / "spool.pdf"))
    printer.setPageLayout(
        QPageLayout(QPageSize(size), orientation, QMarginsF(20, 20, 20, 20), QPageLayout.Unit.Millimeter)
    )
    send(job, printer, anew=True)
    assert poppler.page_sizes(pdf) == [millimetres]
    assert poppler.margins_are_clear(poppler.render(pdf), 19)
    assert "Game 3" in poppler.text(pdf)


def test_a_range_of_pages_is_printed_in_the_order_asked_for(fonts, send, tmp_path):
    library = Library(tmp_path)
    job = PrintJob(
        Booklet(library, library.entry("koettel-alarm")), Options("en", outline=True), layout_of("a4")
    )
    printer = QPrinter()
    printer.setOutputFileName(str(pdf := tmp_path / "spool.pdf"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    job.keep(QPageRanges.fromString("2,4"))
    send(job, printer)
    assert [text.split()[-3] for text in poppler.page_texts(pdf)] == ["4", "2"]


def test_a_range_without_any_page_is_refused(job):
    with pytest.raises(UserError, match="no pages with those numbers"):
        job.keep(QPageRanges.fromString("7-9"))


@pytest.mark.qt_log_ignore("QPainter::begin")
def test_a_printer_that_takes_no_job_is_reported(job, send, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "gone" / "spool.pdf"))
    with pytest.raises(UserError, match="did not take the job"):
        send(job, printer)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(job, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (old := tmp_path / "sheet.pdf").write_text("before")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="the disk is full"):
        job.save_pdf(old)
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "before"


def test_the_chosen_original_pages_reach_the_printer_and_the_file(fonts, send, tmp_path):
    library = Library(tmp_path / "books")
    pages = [
        pdfs.prose(5, 830, f"{name} rolls the die and moves. " * 30, 130) for name in ("Ann", "Bo", "Cy")
    ]
    entry = import_file(library, saved(tmp_path, "a.pdf", pdfs.pdf(*pages))).entry
    job = PrintJob(Booklet(library, entry), Options("en"), layout_of("a4"))
    job.keep(QPageRanges.fromString("2-3"))
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    send(job, printer)
    job.save_pdf(tmp_path / "copy.pdf")
    assert [page.split()[0] for page in poppler.page_texts(tmp_path / "copy.pdf")] == ["Bo", "Cy"]
    for name in ("spool.pdf", "copy.pdf"):
        assert poppler.ink(second := poppler.render(tmp_path / name, 2)) > 0
        assert poppler.margins_are_clear(second)
