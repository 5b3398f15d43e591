"""The lines about the team, under a sheet's head."""

from datetime import date

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing.canvas import Canvas
from rulespal_desktop.ui.printing.layout import columns, rows
from rulespal_desktop.ui.printing.letterhead import long_date

TEAM_HEIGHT = 46


def draw_team(canvas: Canvas, rect: QRectF, profile: Profile | None, day: date) -> None:
    """Without a profile the lines are left for a pen."""
    upper, lower = rows(inset(rect, 2, 0), None, None, gap=4)
    name, when = columns(upper, None, 200, gap=16)
    players, bookmark, ribbon = columns(lower, None, 176, 8, gap=16)
    progress = progress_of(profile)
    canvas.entry(name, translate("Printing", "Team"), profile.name if profile else "")
    canvas.entry(when, translate("Printing", "Date"), long_date(day, canvas.language) if profile else "")
    canvas.entry(players, translate("Printing", "Players"), player_names(profile))
    canvas.entry(bookmark.adjusted(0, 0, 4, 0), translate("Printing", "Bookmark"), _bookmark(progress) or "")
    if progress.bookmark:
        side = "green" if progress.bookmark.won else "red"
        canvas.art(f"schattenwald/pieces/bookmark-{side}", ribbon.adjusted(-12, -1, 4, 2))


def progress_of(profile: Profile | None) -> Progress:
    record = profile.record(Record) if profile else Record()
    return record.tabletop.progress if record.is_only_on_paper else record.progress


def is_printed(profile: Profile) -> bool:
    """Whether its sheets are those of the boxed game."""
    return profile.record(Record).is_only_on_paper


def player_names(profile: Profile | None) -> str:
    return ", ".join(filter(None, (each.name for each in profile.seated("schattenwald")))) if profile else ""


def _bookmark(progress: Progress) -> Phrase | None:
    if progress.bookmark is None:
        return None
    green = translate("Printing", "Chapter {number}, green")
    red = translate("Printing", "Chapter {number}, red")
    return (green if progress.bookmark.won else red).format(number=progress.bookmark.chapter)
