import re

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QDesktopServices, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QScrollArea
from support import poppler
from support.imports import saved
from support.pdfs import pdf, prose, text
from support.screens import close_dialogs, press
from support.waiting import eventually

from rulespal_desktop.schattenwald.record import Campaign, Record
from rulespal_desktop.storage.books.importing import import_file
from rulespal_desktop.ui.printing.dialog import PreviewDialog
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet
from rulespal_desktop.ui.services.launch import RuleLink


def print_bonus_page(window):
    window.print_bonus_page()
    return window.findChild(PreviewDialog)


def finish(dialog):
    def is_done():
        QCoreApplication.processEvents()
        return not dialog.progress.isVisible()

    eventually(is_done)


@pytest.fixture
def dialog(window):
    yield print_bonus_page(window)
    close_dialogs()


def choose(dialog, title):
    model = dialog.sheets.model()
    (index,) = model.match(model.index(0), Qt.ItemDataRole.DisplayRole, title)
    dialog.sheets.setCurrentIndex(index)


def save(dialog, path):
    dialog.save.click()
    chooser = [child for child in dialog.findChildren(QFileDialog) if child.isVisible()][-1]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    finish(dialog)


def test_it_lists_every_sheet_and_rulebook(dialog, services, qtmodeltester):
    model = dialog.sheets.model()
    qtmodeltester.check(model)
    assert dialog.printout == BonusSheet(services.profiles.current)
    assert [model.index(row).data() for row in range(model.rowCount())] == [
        "Bonus page",
        "Blank bonus page",
        "Campaign sheet",
        "Schattenwald: rules in brief",
        "Köttel-Alarm: rules in brief",
        "Köttel-Alarm: score sheet",
        "Köttel-Alarm: rulebook",
        "Schattenwald: rulebook",
        "Guide to RulesPal",
    ]


def test_the_pdf_follows_the_choices(dialog, tmp_path):
    choose(dialog, "Köttel-Alarm: score sheet")
    dialog.paper.setCurrentText("US Letter")
    dialog.language.setCurrentText("Deutsch")
    dialog.outline.click()
    save(dialog, tmp_path / "scores")
    pdf = tmp_path / "scores.pdf"
    assert dialog.status.text() == f"Saved as {pdf}."
    assert poppler.page_sizes(pdf) == [poppler.MILLIMETRES["letter"]]
    assert "Punkteblatt" in poppler.text(pdf)
    assert poppler.is_grey(poppler.render(pdf))


def test_cancelling_says_that_nothing_was_saved(dialog):
    dialog.save.click()
    dialog.findChild(QFileDialog).reject()
    assert dialog.status.text() == "Cancelled. Nothing was saved."


def test_an_unwritable_path_is_named(dialog, tmp_path):
    save(dialog, tmp_path / "gone" / "bonus.pdf")
    assert "its folder does not exist" in dialog.findChild(QMessageBox).text()
    assert not (tmp_path / "gone").exists()


def test_without_a_printer_it_points_to_the_pdf(dialog, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog.send.click()
    assert dialog.findChild(QMessageBox).text().startswith("No printer is set up")


def test_the_system_s_dialog_decides_on_the_paper_or_cancels(dialog, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Kitchen"])
    choose(dialog, "Köttel-Alarm: score sheet")
    dialog.send.click()
    dialog.findChild(QPrintDialog).reject()
    assert dialog.status.text() == "Cancelled. Nothing was printed."
    dialog.send.click()
    (chooser,) = (child for child in dialog.findChildren(QPrintDialog) if child.isVisible())
    chooser.printer().setOutputFileName(str(tmp_path / "a5.pdf"))
    chooser.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    chooser.done(QPrintDialog.DialogCode.Accepted)
    finish(dialog)
    assert poppler.page_sizes(tmp_path / "a5.pdf") == [(148, 210)]


def test_print_to_file_on_windows_asks_for_a_name(dialog, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Kitchen"])
    monkeypatch.chdir(tmp_path)
    dialog.send.click()
    chooser = dialog.findChild(QPrintDialog)
    chooser.printer().setOutputFileName("FILE:")
    chooser.done(QPrintDialog.DialogCode.Accepted)
    finish(dialog)
    assert any(child.isVisible() for child in dialog.findChildren(QFileDialog))
    assert not list(tmp_path.glob("FILE*"))


def test_ctrl_p_in_the_reader_previews_that_book_with_the_same_secrets(window):
    window.read(RuleLink("schattenwald"))
    press(window, "Ctrl+P")
    dialog = window.findChild(PreviewDialog)
    folded = len(dialog.job.pages)
    assert dialog.job.title == "Schattenwald: rulebook"
    dialog.spoilers.click()
    assert len(dialog.job.pages) > folded
    dialog.pager.turn(99)
    dialog.spoilers.click()
    assert dialog.pager.index == folded - 1
    close_dialogs()


def test_a_campaign_that_has_been_moved_away_spoils_only_its_own_sheet(window, services, tmp_path):
    services.profiles.keep(Record(Campaign("mine", str(tmp_path / "moved"))))
    dialog = print_bonus_page(window)
    assert dialog.send.isEnabled()
    choose(dialog, "Campaign sheet")
    assert not dialog.send.isEnabled()
    assert "moved" in dialog.status.text()
    close_dialogs()


def test_the_reader_prints_the_edition_on_screen_and_paper_says_what_it_lacks(window, tmp_path):
    window.read(RuleLink("schattenwald"))
    window.page.reader.state.set_language("de")
    window.dialog_commands.print_for(window.page)
    window.findChild(PreviewDialog).job.save_pdf(tmp_path / "a.pdf")
    close_dialogs()
    contents = poppler.page_texts(tmp_path / "a.pdf")[0]
    assert "Spielmaterial" in contents
    assert "ohne die Regeln, die noch geheim sind" in contents


def test_a_saved_pdf_can_be_opened_from_the_notice(dialog, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or True)
    assert not dialog.open_saved.isVisible()
    save(dialog, tmp_path / "my #1.pdf")
    assert dialog.open_saved.isVisible()
    dialog.open_saved.click()
    assert opened == [(tmp_path / "my #1.pdf").as_posix()]


def preview(window, file):
    window.print_rulebook(import_file(window.services.rulebooks.library, file).entry.id)
    return window.findChild(PreviewDialog)


def test_a_long_book_is_done_in_steps_that_can_be_called_off(window, tmp_path):
    rules = "".join(
        f"## Rule{n}x\n\n{'Roll the die and move that far. ' * 40}End{n}x.\n\n" for n in range(70)
    )
    dialog = preview(window, saved(tmp_path, "long.md", f"# Long\n\n{rules}"))
    assert dialog.progress.isVisible()
    assert not dialog.save.isEnabled()
    finish(dialog)
    save(dialog, tmp_path / "long.pdf")
    contents, *pages = poppler.page_texts(tmp_path / "long.pdf")
    for number in range(70):
        assert sum(page.count(f"End{number}x") for page in pages) == 1
    for name, page in re.findall(r"(Rule\d+x)\s+(\d+)", contents) or [("no contents", 2)]:
        assert name in pages[int(page) - 2]

    dialog.save.click()
    chooser = [child for child in dialog.findChildren(QFileDialog) if child.isVisible()][-1]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "never.pdf"))
    chooser.accept()
    eventually(lambda: QCoreApplication.processEvents() or dialog.progress.bar.value())
    dialog.progress.cancel.click()
    assert dialog.status.text() == "Cancelled."
    save(dialog, tmp_path / "again.pdf")
    assert not (tmp_path / "never.pdf").exists()
    close_dialogs()


def test_a_pdf_prints_as_its_pages_or_on_request_as_text(window, tmp_path):
    pages = [
        text(50, 780, name, 20) + prose(50, 750, "Roll the die and move. " * 9) for name in ("Goal", "End")
    ]
    dialog = preview(window, saved(tmp_path, "a.pdf", pdf(*pages)))
    dialog.paper.setCurrentText("US Letter")
    paper = dialog.pager.findChild(QScrollArea).widget()
    blank = paper.grab().toImage()
    eventually(lambda: QCoreApplication.processEvents() or paper.grab().toImage() != blank)
    save(dialog, tmp_path / "pages.pdf")
    assert [page.split()[0] for page in poppler.page_texts(tmp_path / "pages.pdf")] == ["Goal", "End"]
    assert set(poppler.page_sizes(tmp_path / "pages.pdf")) == {poppler.MILLIMETRES["letter"]}
    dialog.as_text.click()
    save(dialog, tmp_path / "text.pdf")
    assert "Page 1 of" in poppler.text(tmp_path / "text.pdf")
    close_dialogs()


def test_a_bundled_book_prints_without_our_notes(dialog, tmp_path):
    choose(dialog, "Köttel-Alarm: rulebook")
    with_notes = len(dialog.job.pages)
    dialog.without_notes.click()
    assert len(dialog.job.pages) < with_notes
    save(dialog, tmp_path / "a.pdf")
    assert "RulesPal note" not in poppler.text(tmp_path / "a.pdf")
