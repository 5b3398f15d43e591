"""What the adventure book's left page says at the table."""

from dataclasses import dataclass

from rulespal_desktop.i18n import Localized, Phrase


@dataclass(frozen=True)
class ChapterPage:
    heading: Phrase | Localized
    title: Localized
    story: Localized
    vignette: str
