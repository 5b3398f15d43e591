"""What the table shows of its chapter."""

from dataclasses import dataclass

from rulespal_desktop.i18n import Localized, Phrase
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.tableau import Tableau

_WON, _LOST = Tableau(pictures.ending(True)), Tableau(pictures.ending(False))


@dataclass(frozen=True)
class ChapterPage:
    heading: Phrase | Localized
    title: Localized
    story: Localized
    vignette: str
    setting: Setting = Setting.SCHOOL
    won_picture: Tableau = _WON
    lost_picture: Tableau = _LOST
    earns_marks: bool = True
    """On the bonus page. Free play, the endless forest and chapters without the star earn none."""
