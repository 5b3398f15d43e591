"""What the table shows of its chapter."""

from dataclasses import dataclass

from rulespal_desktop.i18n import Localized, Phrase
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.schattenwald import pictures


@dataclass(frozen=True)
class ChapterPage:
    heading: Phrase | Localized
    title: Localized
    story: Localized
    vignette: str
    setting: Setting = Setting.SCHOOL
    won_picture: str = pictures.ending(True)
