"""Fills the print dialog with everything that the games and the rulebooks can put on paper."""

from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from rulespal_desktop.games import GAMES
from rulespal_desktop.ui.printing.dialog import PreviewDialog
from rulespal_desktop.ui.rulebook.booklet import Booklet
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.printout import Printout


def preview_dialog(services: Services, parent: QWidget, wanted: Printout) -> PreviewDialog:
    """`wanted` is always on the list: a filled-in score sheet takes the place of the empty one."""
    profile, library = services.profiles.checked(), services.rulebooks.library
    sheets = (sheet for game in GAMES if game.printouts for sheet in resolve_name(game.printouts)(profile))
    printouts = [wanted if sheet.title == wanted.title else sheet for sheet in sheets]
    printouts += [Booklet(library, entry) for entry in library.entries()]
    if wanted not in printouts:
        printouts.insert(0, wanted)
    return PreviewDialog(printouts, wanted, _unfolded(services), services.tasks, parent)


def _unfolded(services: Services) -> frozenset[str]:
    """Paper keeps the same secrets as the rulebook on screen."""
    unfolded = set[str]()
    for book in (services.rulebooks.library.book(game.id) for game in GAMES if game.milestones):
        folded = services.rulebooks.spoilers.folded(book)
        unfolded |= {milestone for section, milestone in book.spoilers.items() if section not in folded}
    return frozenset(unfolded)
