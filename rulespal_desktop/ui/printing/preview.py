"""The ways into the print dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.campaign.pack import Rank
from rulespal_desktop.ui.printing.catalogue import printouts
from rulespal_desktop.ui.printing.dialog import PreviewDialog
from rulespal_desktop.ui.rulebook.booklet import Booklet
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet
from rulespal_desktop.ui.schattenwald.printouts.diploma import Diploma
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.printout import Printout


def open_preview(services: Services, parent: QWidget, printout: Printout) -> PreviewDialog:
    profile = services.profiles.checked()
    dialog = PreviewDialog(
        printouts(profile, services.rulebooks.library, printout), printout, _unfolded(services), parent
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


def print_bonus_page(services: Services, parent: QWidget) -> PreviewDialog:
    return open_preview(services, parent, BonusSheet(services.profiles.checked()))


def print_diploma(services: Services, parent: QWidget, rank: Rank) -> PreviewDialog:
    return open_preview(services, parent, Diploma(services.profiles.checked(), rank))


def print_rulebook(services: Services, parent: QWidget, book_id: str) -> PreviewDialog:
    library = services.rulebooks.library
    return open_preview(services, parent, Booklet(library, library.entry(book_id)))


def _unfolded(services: Services) -> frozenset[str]:
    """Paper keeps the same secrets as the rulebook on screen."""
    book = services.rulebooks.library.book("schattenwald")
    folded = services.rulebooks.spoilers.folded(book)
    return frozenset(milestone for section, milestone in book.spoilers.items() if section not in folded)
