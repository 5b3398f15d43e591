"""`rulespal print`: sheets and rulebooks as PDF files, without a window."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from rulespal_desktop.cli.console import Commands, Console, Run
from rulespal_desktop.cli.display import require_libraries
from rulespal_desktop.games import bonus_page
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.profiles import ProfileStore

if TYPE_CHECKING:
    from rulespal_desktop.ui.services.printout import Printout


def register(commands: Commands) -> None:
    group = commands.group(
        "print", translate("PrintCommand", "write the bonus page or a rulebook as a PDF file")
    )
    bonus = _add(
        group, "bonus", translate("PrintCommand", "the bonus page, with a profile’s marks"), print_bonus
    )
    whose = bonus.add_mutually_exclusive_group()
    about = translate("PrintCommand", "whose marks to print (default: the profile last used)")
    whose.add_argument("--profile", metavar="NAME", help=commands.text(about))
    about = translate("PrintCommand", "print an empty sheet")
    whose.add_argument("--blank", action="store_true", help=commands.text(about))
    summary = translate("PrintCommand", "a whole rulebook, with contents and page numbers")
    rulebook = _add(group, "rulebook", summary, print_rulebook)
    about = translate("PrintCommand", "the book’s id, as “rulespal books” lists it")
    rulebook.add_argument("book", metavar="BOOK", help=commands.text(about))
    about = translate("PrintCommand", "leave out RulesPal’s own notes")
    rulebook.add_argument("--no-notes", action="store_true", help=commands.text(about))
    about = translate("PrintCommand", "print an imported PDF’s text instead of its pages")
    rulebook.add_argument("--text", action="store_true", help=commands.text(about))


def print_bonus(options: argparse.Namespace, console: Console) -> None:
    profile = None if options.blank else ProfileStore(console.folders).find(options.profile)
    _start_qt()
    _write(bonus_page(profile), options, console)


def print_rulebook(options: argparse.Namespace, console: Console) -> None:
    library = Library(console.folders.books)
    entry = library.entry(options.book)
    _start_qt()
    from rulespal_desktop.ui.rulebook.booklet import Booklet

    _write(Booklet(library, entry), options, console, notes=not options.no_notes, as_text=options.text)


def _add(group: Commands, name: str, summary: Phrase, run: Run) -> argparse.ArgumentParser:
    parser = group.add(name, summary, run, reports=True)
    about = translate("PrintCommand", "the PDF file to write")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.pdf", help=group.text(about))
    about = translate("PrintCommand", "the paper size (default: the one used in your country)")
    parser.add_argument("--paper", choices=("a4", "letter"), type=str.lower, help=group.text(about))
    about = translate("PrintCommand", "print outlines only, to save ink")
    parser.add_argument("--outline", action="store_true", help=group.text(about))
    return parser


def _start_qt() -> None:
    """Fonts need an application object, but no display."""
    require_libraries()
    from PySide6.QtGui import QGuiApplication

    from rulespal_desktop.ui.kit.fonts import load_fonts

    if QGuiApplication.instance() is None:
        # Elsewhere Qt's own platform needs no display, and only it finds the system's fonts.
        if sys.platform == "linux":
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication(["rulespal"])
    load_fonts()


def _write(
    printout: "Printout",
    options: argparse.Namespace,
    console: Console,
    *,
    notes: bool = True,
    as_text: bool = False,
) -> None:
    from rulespal_desktop.ui.printing.paper import layout_of, local_paper
    from rulespal_desktop.ui.printing.print_job import PrintJob
    from rulespal_desktop.ui.services.printout import Options

    paper = options.paper or local_paper()
    chosen = Options(console.language, outline=options.outline, notes=notes, as_text=as_text)
    job = PrintJob(printout, chosen, layout_of(paper))
    path, pages = options.out, len(job.pages)
    with console.progress_bar() as progress:
        job.save_pdf(path, progress)
    done = translate("PrintCommand", "Wrote %n page(s) to {path}.", "", pages).format(path=path)
    console.report({"file": str(path), "paper": paper, "pages": pages}, done)
