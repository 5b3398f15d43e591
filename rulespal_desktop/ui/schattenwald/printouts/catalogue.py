"""Everything of Schattenwald that a profile can print."""

import contextlib

from rulespal_desktop.errors import UserError
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet
from rulespal_desktop.ui.schattenwald.printouts.campaign_sheet import CampaignSheet
from rulespal_desktop.ui.schattenwald.printouts.diploma import earned_diplomas
from rulespal_desktop.ui.schattenwald.printouts.reference import SchattenwaldReference
from rulespal_desktop.ui.services.printout import Printout


def printouts(profile: Profile) -> list[Printout]:
    sheets: list[Printout] = [BonusSheet(profile), BonusSheet(), CampaignSheet(profile)]
    # Somebody's own campaign may have been moved. Its sheet says so when it is chosen.
    with contextlib.suppress(UserError):
        sheets += earned_diplomas(profile)
    return [*sheets, SchattenwaldReference()]
