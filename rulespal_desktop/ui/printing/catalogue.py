"""Everything that a profile can print."""

import contextlib

from PySide6.QtCore import Qt

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.printing.references import KoettelReference, SchattenwaldReference
from rulespal_desktop.ui.rulebook.booklet import Booklet
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet
from rulespal_desktop.ui.schattenwald.printouts.campaign_sheet import CampaignSheet
from rulespal_desktop.ui.schattenwald.printouts.diploma import earned_diplomas
from rulespal_desktop.ui.services.printout import Printout


class PrintoutsModel(RowsModel[Printout]):
    def row_data(self, row: Printout, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.AccessibleTextRole:
                return say(row.title)
            case Qt.ItemDataRole.DecorationRole:
                return art.icon(row.icon)
        return None


def printouts(profile: Profile, library: Library, wanted: Printout) -> list[Printout]:
    """`wanted` is always among them: a filled-in score sheet takes the place of the empty one."""
    sheets: list[Printout] = [BonusSheet(profile), BonusSheet(), CampaignSheet(profile)]
    # Somebody's own campaign may have been moved. Its sheet says so when it is chosen.
    with contextlib.suppress(UserError):
        sheets += earned_diplomas(profile)
    sheets += [
        SchattenwaldReference(),
        KoettelReference(),
        wanted if isinstance(wanted, ScoreSheet) else ScoreSheet(),
    ]
    sheets += [Booklet(library, entry) for entry in library.entries()]
    return sheets if wanted in sheets else [wanted, *sheets]
